package simrancher

import (
	"cmp"
	"context"
	"slices"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/rand"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const deleteMachineAnnotation = "cluster.x-k8s.io/delete-machine"

// deployment is a MachineDeployment as last applied. It keeps working while its cluster is frozen.
type deployment struct {
	name       string
	generation int64
	pool       *provv1.RKEMachinePool
	replicas   int
	desired    blueprint
	// active is what new machines are made from. Pausing holds it back, so a paused deployment still
	// scales but does not roll, and one that starts paused has no machines.
	active blueprint
}

// scale plays Cluster API's MachineDeployment, MachineSet and MachineHealthCheck controllers.
func (p *pass) scale(ctx context.Context) error {
	for _, m := range p.machines {
		cached := p.capiObject("Machine", p.key.Namespace, m.name)
		if err := p.client.Get(ctx, client.ObjectKeyFromObject(cached), cached); client.IgnoreNotFound(err) != nil {
			return err
		}
		_, m.marked = cached.GetAnnotations()[deleteMachineAnnotation]
	}
	for _, d := range p.deployments {
		if !d.pool.Paused {
			d.active = d.desired
		}
		if d.active.deployment == "" {
			continue
		}
		for _, m := range p.machinesOf(d) {
			m.roles, m.labels, m.annotations = d.active.roles, d.active.labels, d.active.annotations
			if p.failsHealthCheck(d, m) {
				p.retire(m)
			}
		}
		p.roll(d)
	}
	return nil
}

// failsHealthCheck is false without a connection, since the check reads the Node.
func (p *pass) failsHealthCheck(d *deployment, m *machine) bool {
	timeout := d.pool.UnhealthyNodeTimeout
	checked := timeout != nil && timeout.Duration > 0 && p.connected()
	return checked && m.dead() && p.reached(m.diedAt.Add(timeout.Duration))
}

// deletionRank is lowest for the machine that goes first. Among equals the oldest does. A host that is off
// or out of reach is of unknown health, which counts as healthy.
func (s *site) deletionRank(m *machine) int {
	knownUnhealthy := s.connected() && m.seen.pressure && !m.seen.off
	return slices.Index([]bool{m.marked, !m.seen.registered() || knownUnhealthy, true}, true)
}

// available is what Cluster API counts as a working machine.
func (s *site) available(m *machine) bool { return s.connected() && m.seen.healthy() && m.staying() }

func (p *pass) roll(d *deployment) {
	all := p.machinesOf(d)
	staying := filter(all, (*machine).staying)
	slices.SortStableFunc(staying, func(a, b *machine) int { return cmp.Compare(p.deletionRank(a), p.deletionRank(b)) })
	fresh := filter(staying, func(m *machine) bool { return m.template == d.active.template })
	old := filter(staying, func(m *machine) bool { return m.template != d.active.template })
	surge, unavailable := d.limits()

	for ; len(fresh) > d.replicas; fresh = fresh[1:] {
		p.retire(fresh[0])
	}
	for range min(d.replicas-len(fresh), d.replicas+surge-len(all)) {
		p.add(&machine{name: machineName(d), blueprint: d.active})
	}
	if d.pool.Paused {
		return
	}
	spare := len(old) + len(filter(fresh, p.available)) - (d.replicas - unavailable)
	for _, m := range old[:max(0, min(spare, len(old)))] {
		p.retire(m)
	}
}

func (d *deployment) limits() (surge, unavailable int) {
	maxSurge, maxUnavailable := rollingLimits(d.pool)
	// A malformed percentage counts as zero.
	surge, _ = intstr.GetScaledValueFromIntOrPercent(maxSurge, d.replicas, true)
	unavailable, _ = intstr.GetScaledValueFromIntOrPercent(maxUnavailable, d.replicas, false)
	if surge == 0 && unavailable == 0 {
		unavailable = 1
	}
	return surge, unavailable
}

func rollingLimits(pool *provv1.RKEMachinePool) (surge, unavailable *intstr.IntOrString) {
	update := cmp.Or(pool.RollingUpdate, &provv1.RKEMachinePoolRollingUpdate{})
	return cmp.Or(update.MaxSurge, new(intstr.FromInt32(1))), cmp.Or(update.MaxUnavailable, new(intstr.FromInt32(0)))
}

func machineName(d *deployment) string {
	return d.name[:min(len(d.name), 51)] + "-" + rand.SafeEncodeString(digest(d.active.template.name)[:5]) + "-" + rand.String(5)
}

func (s *site) machinesOf(d *deployment) []*machine {
	return filter(s.machines, func(m *machine) bool { return m.deployment == d.name })
}

// removeDeployment takes all its machines at once, whatever their roles.
func (p *pass) removeDeployment(ctx context.Context, name string) error {
	if err := p.remove(ctx, refOf(p.capiObject("MachineDeployment", p.key.Namespace, name))); err != nil {
		return err
	}
	for _, m := range p.machinesOf(p.deployments[name]) {
		p.retire(m)
	}
	delete(p.deployments, name)
	return nil
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
