package simrancher

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/rand"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const deleteMachineAnnotation = "cluster.x-k8s.io/delete-machine"

// standIn imitates Cluster API's MachineDeployment, MachineSet, Machine and MachineHealthCheck controllers,
// where the real ones cannot serve. conformance_test.go holds it to what they do.
type standIn struct{ *pass }

// imitated is what the stand-in knows of a machine.
type imitated struct {
	seen       nodeState // its Node, as last seen over a working connection
	mirrored   verdict   // the driver's last failure, which a Machine never clears
	marked     bool      // its Machine has the delete-machine annotation
	generation int64     // that of its Machine in the cache
	observed   int64     // the last generation that was reconciled without an error
	status     object    // its Machine's, as last worked out, without the Paused condition
}

// applyCompanions writes Cluster API's Cluster, which is here only to be paused.
func (s standIn) applyCompanions(ctx context.Context, _ []generatedPool) error {
	cluster := s.capiObject("Cluster", s.key.Namespace, s.key.Name)
	controlPlane := ref{s.controlPlane.GroupVersionKind(), s.key.Namespace, s.key.Name}
	cluster.Object["spec"] = object{"controlPlaneRef": s.capiReference(controlPlane)}
	_, err := s.apply(ctx, s.owned(cluster, "rke-cluster"))
	return err
}

func (standIn) abandon(context.Context) error { return nil }

func (s standIn) dismantle(ctx context.Context) (bool, error) {
	for name := range s.deployments {
		if err := s.removeDeployment(ctx, name); err != nil {
			return false, err
		}
	}
	for _, m := range s.machines {
		s.retire(m)
	}
	return true, nil
}

func (s standIn) observe(ctx context.Context) error {
	for _, m := range slices.Clone(s.machines) {
		if err := s.observeMachine(ctx, m); err != nil {
			return err
		}
	}
	if s.paused {
		return nil
	}
	for _, d := range s.deployments {
		if !d.pool.Paused {
			d.active = d.desired
		}
		if d.active.deployment == "" || s.cluster.DeletionTimestamp != nil {
			continue
		}
		for _, m := range s.machinesOf(d) {
			m.roles, m.labels, m.annotations = d.active.roles, d.active.labels, d.active.annotations
			if s.failsHealthCheck(d, m) {
				s.retire(m)
			}
		}
		s.roll(d)
	}
	return nil
}

func (s standIn) observeMachine(ctx context.Context, m *machine) error {
	cached := s.capiObject("Machine", s.key.Namespace, m.name)
	if err := s.client.Get(ctx, client.ObjectKeyFromObject(cached), cached); client.IgnoreNotFound(err) != nil {
		return err
	}
	_, m.marked = cached.GetAnnotations()[deleteMachineAnnotation]
	m.generation = cmp.Or(cached.GetGeneration(), m.generation)
	lostItsPool := m.pool != "" && s.deployments[m.deployment] == nil && !s.paused
	if lostItsPool || cached.GetDeletionTimestamp() != nil {
		s.retire(m)
	}
	switch {
	case s.paused:
	case m.destroyed:
		return s.removeMachine(ctx, m)
	case m.deleteSent && !s.awaitsVolumes(m):
		m.dismiss()
	}
	return nil
}

// awaitsVolumes reports whether a deletion is held up for want of a connection. Before a host goes, Cluster API
// looks for volumes on its Node, unless the whole control plane is going too.
func (s standIn) awaitsVolumes(m *machine) bool {
	mustLook := m.seen.registered() && !m.forced && s.roles((*machine).staying).ControlPlane
	return mustLook && !s.connected()
}

func (s standIn) removeMachine(ctx context.Context, m *machine) error {
	if m.node.registered() {
		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: m.name}}
		if err := s.managed.Delete(ctx, node); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	for _, key := range []ref{
		m.infrastructure(s.key.Namespace), refOf(s.capiObject("Machine", s.key.Namespace, m.name)),
	} {
		if err := s.remove(ctx, key); err != nil {
			return err
		}
	}
	s.forget(m)
	return nil
}

// failsHealthCheck is false without a connection, since the check reads the Node.
func (s standIn) failsHealthCheck(d *deployment, m *machine) bool {
	checked := hasHealthCheck(d.pool) && s.connected()
	return checked && m.dead() && s.reached(m.diedAt.Add(d.pool.UnhealthyNodeTimeout.Duration))
}

// deletionRank is lowest for the machine that goes first. Among equals the oldest does. A host that is off
// or out of reach is of unknown health, which counts as healthy.
func (s standIn) deletionRank(m *machine) int {
	knownUnhealthy := s.connected() && m.seen.pressure && !m.seen.off
	return slices.Index([]bool{m.marked, !m.seen.registered() || knownUnhealthy, true}, true)
}

// available is what Cluster API counts as a working machine.
func (s standIn) available(m *machine) bool { return s.connected() && m.seen.healthy() && m.staying() }

func (s standIn) roll(d *deployment) {
	all := s.machinesOf(d)
	staying := filter(all, (*machine).staying)
	slices.SortStableFunc(staying, func(a, b *machine) int { return cmp.Compare(s.deletionRank(a), s.deletionRank(b)) })
	fresh := filter(staying, func(m *machine) bool { return m.template == d.active.template })
	old := filter(staying, func(m *machine) bool { return m.template != d.active.template })
	surge, unavailable := d.limits()

	for ; len(fresh) > d.replicas; fresh = fresh[1:] {
		s.retire(fresh[0])
	}
	// A machine that is being deleted keeps its place until it has gone.
	places := d.replicas - len(filter(all, func(m *machine) bool { return m.template == d.active.template }))
	for range min(places, d.replicas+surge-len(all)) {
		s.add(&machine{name: d.active.setName() + "-" + rand.String(5), blueprint: d.active})
	}
	if d.pool.Paused {
		return
	}
	spare := len(old) + len(filter(fresh, s.available)) - (d.replicas - unavailable)
	for _, m := range old[:max(0, min(spare, len(old)))] {
		s.retire(m)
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

// setName names the MachineSet that a blueprint would have. The stand-in writes none.
func (b blueprint) setName() string {
	return b.deployment[:min(len(b.deployment), 51)] + "-" + rand.SafeEncodeString(digest(b.template.name)[:5])
}
