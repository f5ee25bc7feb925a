package simrancher

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// A planStep works on the control plane's status and machines. It returns what it waits for, which
// becomes the Ready condition's message and holds back the steps after it, or "" when it is done.
type planStep func(context.Context) (waiting string, err error)

// plannerState is what Rancher keeps on the Secrets that hold the nodes' plans.
type plannerState struct {
	initNode string
	joinedTo map[string]string // by machine, the server in the configuration that it runs
	inputs   map[string]string // by machine, a digest of what its plan takes from Secrets and ConfigMaps
	s3Folder string            // the default of the S3 credential
	failing  bool
}

// planSteps is the planner's order. It is a priority, not a queue: a request interrupts those after it.
func (p *pass) planSteps() []planStep {
	return []planStep{
		p.awaitRoles, p.readPlanInputs, p.takeSnapshot, p.restoreSnapshot, p.rotateCertificates, p.rotateKeys,
		p.awaitUnpause, p.awaitEtcd, p.configureNodes,
	}
}

// plan plays Rancher's planner.
func (p *pass) plan(ctx context.Context) error {
	if p.controlPlane == nil {
		return nil
	}
	status := &p.controlPlane.Status
	if status.ObservedGeneration != p.controlPlane.Generation {
		// The generation is acknowledged at once, while the conditions still describe the last one.
		status.ObservedGeneration, p.planDue = p.controlPlane.Generation, time.Now().Add(p.lag())
	}
	if !p.reached(p.planDue) {
		return nil
	}
	p.takeBeacon()
	for _, step := range p.planSteps() {
		waiting, err := step(ctx)
		if errors.Is(err, errPlanner) {
			p.retryLater() // The status of this pass is thrown away, so the last one's stands.
			return nil
		} else if err != nil {
			return err
		}
		if waiting != "" {
			setConditions(&status.Conditions, waitingFor("Ready", waiting), isFalse("Stable"), isTrue("Provisioned"),
				waitingFor("Reconciled", "RKEControlPlane has not been fully reconciled yet"))
			return nil
		}
	}
	p.returnBeacon()
	status.AppliedSpec, status.Ready = p.specAsRendered(), true
	setConditions(&status.Conditions, isTrue("Ready"), isTrue("Stable"), isTrue("Provisioned"), isTrue("Reconciled"))
	return nil
}

// lookAgain returns a message that lasts only until the planner's next pass.
func (p *pass) lookAgain(waiting string) string {
	p.wakeAt(time.Now().Add(p.lag()))
	return waiting
}

func (p *pass) publishControlPlane(ctx context.Context) error {
	if p.controlPlane == nil {
		return nil
	}
	err := p.setStatus(ctx, ref{p.controlPlane.GroupVersionKind(), p.key.Namespace, p.key.Name}, &p.controlPlane.Status)
	if err != nil {
		p.generatedFor = 0 // apply it again, in case it was deleted
	}
	return err
}

// roles returns those that some matching machine has.
func (s *site) roles(match func(*machine) bool) (roles Roles) {
	for _, m := range filter(s.machines, match) {
		roles = Roles{
			roles.Etcd || m.roles.Etcd, roles.ControlPlane || m.roles.ControlPlane, roles.Worker || m.roles.Worker,
		}
	}
	return roles
}

func (p *pass) awaitRoles(context.Context) (string, error) {
	if p.roles((*machine).staying) != (Roles{true, true, true}) {
		return "waiting for at least one control plane, etcd, and worker node to be registered", nil
	}
	return "", nil
}

// awaitEtcd holds a cluster that only a restore can bring back.
func (p *pass) awaitEtcd(context.Context) (string, error) {
	if p.wiped {
		return "waiting for probes: etcd, kube-apiserver", nil
	}
	if p.controlPlane.Status.Initialized && !p.roles((*machine).joined).Etcd {
		return "rkecontrolplane was already initialized but no etcd machines exist that have plans, " +
			"indicating the etcd plane has been entirely replaced. Restoration from etcd snapshot is required.", nil
	}
	return "", nil
}

var tierNames = []string{"etcd", "control plane", "worker"}

func (m *machine) tier() int {
	return slices.Index([]bool{m.roles.Etcd, m.roles.ControlPlane, true}, true)
}

// configureNodes joins new machines, and restarts outdated ones one at a time: etcd, control plane, workers.
func (p *pass) configureNodes(context.Context) (string, error) {
	p.deliveredSpec = p.controlPlane.Annotations[clusterSpecAnnotation]
	machines := slices.Clone(p.machines)
	slices.SortStableFunc(machines, func(a, b *machine) int { return cmp.Compare(a.tier(), b.tier()) })
	first, mayRestart := "", true
	for _, m := range machines {
		p.unassign(m)
		waiting := m.providerMessage(p.key.Namespace)
		switch {
		case waiting != "":
		case m.dead():
			waiting, mayRestart = "waiting for probes: kubelet", false
		case !m.joined():
			waiting = p.join(m)
		case m.plan == p.nodePlan(m) && p.joinedTo[m.name] == p.joinServer(m):
			m.restartedAt = time.Time{}
		case mayRestart && p.restart(m):
		default:
			waiting, mayRestart = "waiting for plan to be applied", false
		}
		if waiting != "" && first == "" {
			first = fmt.Sprintf("configuring %s node(s) %s: %s", tierNames[m.tier()], m.name, waiting)
		}
	}
	if !p.controlPlane.Status.Initialized && !p.roles(func(m *machine) bool { return m.booted }).Etcd {
		return "waiting for viable init node", nil
	}
	return first, nil
}

func (p *pass) join(m *machine) (waiting string) {
	status, up := &p.controlPlane.Status, p.roles((*machine).running)
	switch {
	case !up.Etcd && (status.Initialized || !m.roles.Etcd), !up.ControlPlane && m.tier() == 2:
		return "waiting for control plane to be available"
	case !p.installable():
		return "waiting for plan to be applied"
	}
	p.adoptPlan(m)
	status.Initialized, status.Initialization.ControlPlaneInitialized = true, new(true)
	p.record(Ready, m)
	return ""
}

// restart reports whether the machine now runs its plan. A version that cannot be installed leaves the old one running.
func (p *pass) restart(m *machine) bool {
	if !p.installable() {
		return false
	}
	if m.restartedAt.IsZero() {
		m.restartedAt = time.Now()
	}
	if !p.reached(m.restartedAt.Add(p.bootTime)) {
		return false
	}
	action := Restarted
	if m.plan == p.nodePlan(m) {
		action = Rejoined
	}
	p.adoptPlan(m)
	m.restartedAt = time.Time{}
	p.record(action, m)
	return true
}

func (p *pass) installable() bool {
	return !slices.Contains(p.nonexistent, p.controlPlane.Spec.KubernetesVersion)
}
