package provisioning

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// guardShrinking refuses or paces the steps that take machines away.
func (p *planner) guardShrinking(steps []*plan.Step, pools map[string]poolPlan) {
	if !slices.ContainsFunc(steps, func(step *plan.Step) bool { return step.Shrinks }) {
		return
	}
	groups := p.takeCensus(pools)
	etcdBusy := !p.received() || groups.sum(rancher.Etcd, func(g group) int32 { return max(0, g.present-g.now) }) > 0
	for _, step := range steps {
		if !step.Shrinks || step.Hold != nil || step.Machines == 0 {
			continue
		}
		pool := groups[slices.IndexFunc(groups, func(g group) bool { return g.name == step.Pool })]
		step.Repair = pool.allDead() || step.Machines <= pool.dead
		switch {
		case pool.final > 0:
		case pool.allDead():
			groups.guardDeadPool(step, pool)
			continue
		default:
			step.Hold = plan.Worst(groups.refuseLastMachine(pool), groups.awaitArrivals(pool))
		}
		if step.Hold == nil && pool.roles.Has(rancher.Etcd) && p.hasBeenUp() {
			step.Hold, etcdBusy = plan.Worst(p.refuseWithoutConfig(step), groups.etcdHold(pool, etcdBusy)), true
			removeOneMachine(step, pool)
		}
		plan.RefuseTogether(plan.Plan{Steps: steps}.For(step.Pool))
	}
}

// refuseWithoutConfig refuses to remove a pool machine by machine while its missing config freezes the cluster.
func (p *planner) refuseWithoutConfig(step *plan.Step) *plan.Problem {
	config := p.Live.Pool(step.Pool).Config
	if step.Impact != v1alpha1.ImpactDestroy || step.Machines == 1 || config.Driver() == "" || p.Configs[config] != nil {
		return nil
	}
	return plan.Stall(v1alpha1.ReasonMachineConfigNotFound,
		"etcd shrinks one machine at a time, which Rancher cannot do while %s is missing; declare the pool with a machine config, then delete it", config)
}

// guardDeadPool lets dead machines go. But machines also look dead during a network outage, which
// must not by itself empty a role, or release a removal that was being held while they were healthy.
func (c census) guardDeadPool(step *plan.Step, pool group) {
	for _, role := range rancher.AllRoles {
		remaining := c.sum(role, func(g group) int32 { return g.final })
		healthy := c.sum(role, func(g group) int32 { return min(g.final, g.healthy) })
		if pool.roles.Has(role) && (remaining == 0 || healthy == 0 && pool.waited) {
			step.NeedsApproval = "it removes the last " + role.String() + " machines, which are unhealthy but may recover"
			step.Goal = jsontree.Digest(step.Goal, "dead")
			return
		}
	}
}

func (c census) refuseLastMachine(pool group) *plan.Problem {
	for _, role := range rancher.AllRoles {
		viable := c.sum(role, func(g group) int32 { return max(min(g.final, g.healthy), g.final-g.dead) })
		if pool.roles.Has(role) && viable == 0 {
			return plan.Stall(v1alpha1.ReasonLastMachine,
				"refused to remove the last healthy %s machine; add another pool with that role first, or keep this one", role)
		}
	}
	return nil
}

// awaitArrivals makes a pool that is being emptied wait for the machines that are to take over.
func (c census) awaitArrivals(pool group) *plan.Problem {
	for _, other := range c {
		standsIn := other.roles.Has(pool.roles)
		if other.arriving() && (standsIn && !other.live || pool.healthy > 0 && other.live && (standsIn || other.declared)) {
			return plan.Wait(v1alpha1.ReasonAwaitingMachines, "its machines are removed once those of pool %s are ready", other.name)
		}
	}
	return nil
}

func (c census) etcdHold(pool group, busy bool) *plan.Problem {
	switch unhealthy := c.sum(rancher.Etcd, func(g group) int32 { return max(0, g.now-g.healthy) }); {
	case busy:
		return plan.Wait(v1alpha1.ReasonAwaitingMachines, "etcd shrinks one machine at a time; waiting for the last change to finish")
	case unhealthy > 0 && pool.healthy >= pool.now:
		return plan.Wait(v1alpha1.ReasonAwaitingMachines, "a healthy etcd machine is removed only while all the others are healthy; repair or remove those first")
	default:
		return nil
	}
}

// removeOneMachine makes a step go only one machine towards its goal.
func removeOneMachine(step *plan.Step, pool group) {
	if pool.now-pool.final > 1 {
		step.Partial, step.Stage = true, pool.now
		step.Edit = func(cluster jsontree.Object) {
			jsontree.Set(entryOf(pool.name)(cluster), rancher.Quantity, int64(pool.now-1))
		}
	}
}
