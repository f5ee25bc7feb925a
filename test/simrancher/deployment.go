package simrancher

import (
	"cmp"
	"context"
	"slices"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/rand"
)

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
func (p *pass) scale(context.Context) error {
	for _, d := range p.deployments {
		if !d.pool.Paused {
			d.active = d.desired
		}
		if d.active.deployment == "" {
			continue
		}
		for _, m := range p.machinesOf(d) {
			m.roles, m.labels, m.annotations = d.active.roles, d.active.labels, d.active.annotations
			if timeout := d.pool.UnhealthyNodeTimeout; m.dead() && timeout != nil && timeout.Duration > 0 && p.reached(m.diedAt.Add(timeout.Duration)) {
				p.retire(m)
			}
		}
		p.roll(d)
	}
	return nil
}

func (p *pass) roll(d *deployment) {
	all := p.machinesOf(d)
	staying := filter(all, (*machine).staying)
	// Unhealthy machines go first, then the oldest.
	slices.SortStableFunc(staying, func(a, b *machine) int { return cmp.Compare(count(a.running()), count(b.running())) })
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
	spare := len(old) + len(filter(fresh, (*machine).running)) - (d.replicas - unavailable)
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
