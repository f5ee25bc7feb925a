package rke2

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// guardShrinking refuses or paces the steps that take machines away.
func (p *planner) guardShrinking(steps []*plan.Step, pools map[string]poolPlan) {
	if !slices.ContainsFunc(steps, func(step *plan.Step) bool { return step.Shrinks }) {
		return
	}
	groups := p.takeCensus(pools)
	surplusInEtcd := groups.sum(rancher.Etcd, func(g group) int32 { return max(0, g.present-g.now) })
	etcdBusy := !p.received() || surplusInEtcd > 0
	for _, step := range steps {
		if !step.Shrinks || step.Blocked != nil || step.Machines == 0 {
			continue
		}
		pool := groups.pool(step.Pool)
		hasEtcd := pool.roles.Has(rancher.Etcd) && p.hasBeenUp()
		groups.guardEmptying(step, pool, hasEtcd)

		// Etcd that is lost, or as good as lost, goes at once, so that a restore can start.
		lost := pool.final == 0 && pool.looksDown() && pool.ailing == 0
		leaving := step.Machines
		if step.Blocked == nil && hasEtcd && !lost {
			step.Blocked = problem.Worst(p.refuseWithoutConfig(step), groups.etcdHold(pool, etcdBusy))
			removeOneMachine(step, pool)
			p.narrowToFirstNamed(step, pool)
			etcdBusy = true
			leaving = 1
		}
		p.markLeavers(step, pool, leaving)
		plan.RefuseTogether(plan.Plan{Steps: steps}.For(step.Pool))
	}
}

// guardEmptying tells whether a step is a repair, and guards one that takes all of a pool's machines.
func (c census) guardEmptying(step *plan.Step, pool group, hasEtcd bool) {
	switch {
	case pool.final > 0:
		step.Repair = pool.isDown() || pool.losesOnlyDead(step.Machines)
	case pool.looksDown():
		step.Repair = true
		requireApproval(step, c.riskOfEmptying(pool))
	default:
		step.Blocked = problem.Worst(c.refuseLastMachine(pool), c.awaitArrivals(pool))
		noHealthyEtcd := c.sum(rancher.Etcd, func(g group) int32 { return g.healthy }) == 0
		if hasEtcd && noHealthyEtcd && pool.present > 0 {
			requireApproval(step, "it removes the last etcd machines, whose nodes Cluster API does not know")
		}
	}
}

// losesOnlyDead reports whether that many machines can go without a working one among them.
func (g group) losesOnlyDead(machines int32) bool {
	return machines <= g.dead && !g.steered && !g.mixed
}

// refuseWithoutConfig refuses to remove a pool machine by machine while its missing config freezes the cluster.
func (p *planner) refuseWithoutConfig(step *plan.Step) *problem.Problem {
	config := p.Live.Pool(step.Pool).Config
	removesStepwise := step.Impact == v1alpha1.ImpactDestroy && step.Machines != 1
	configMissing := config.Driver() != "" && p.Configs[config] == nil
	if !removesStepwise || !configMissing {
		return nil
	}
	return problem.Stall(v1alpha1.ReasonMachineConfigNotFound,
		"etcd shrinks one machine at a time, which Rancher cannot do while %s is missing; "+
			"declare the pool with a machine config, then delete it", config)
}

// riskOfEmptying says why a person has to decide on a pool that looks down, or returns "" if it can simply go.
// From outside, a network outage looks the same as the loss of the machines.
func (c census) riskOfEmptying(pool group) string {
	for _, role := range rancher.AllRoles {
		if !pool.roles.Has(role) {
			continue
		}
		noneRemains := c.sum(role, func(g group) int32 { return g.final }) == 0
		noHealthyRemains := c.sum(role, func(g group) int32 { return min(g.final, g.healthy) }) == 0
		holdsEtcdData := role == rancher.Etcd && pool.dead+pool.doubtful() > 0
		mayBeMissed := holdsEtcdData || pool.waited
		riskyWithoutHealthy := noHealthyRemains && mayBeMissed
		if noneRemains || riskyWithoutHealthy {
			return "it removes the last " + role.String() + " machines, which are unhealthy but may recover"
		}
	}
	if pool.doubtful() > 0 {
		return "it removes machines that are unhealthy, but may well be running"
	}
	return ""
}

// requireApproval makes a step wait for approval, unless why is empty. It also changes the step's goal: someone who
// approved the removal of healthy machines has not approved their removal during an outage.
func requireApproval(step *plan.Step, why string) {
	if why != "" {
		step.NeedsApproval = why
		step.Goal = jsontree.Digest(step.Goal, "dead")
	}
}

// refuseLastMachine refuses to empty a pool if that leaves one of its roles with no machine that works, or yet may.
func (c census) refuseLastMachine(pool group) *problem.Problem {
	for _, role := range rancher.AllRoles {
		viable := c.sum(role, func(g group) int32 { return max(min(g.final, g.healthy), g.final-g.dead) })
		if pool.roles.Has(role) && viable == 0 {
			return problem.Stall(v1alpha1.ReasonLastMachine,
				"refused to remove the last healthy %s machine; "+
					"add another pool with that role first, or keep this one", role)
		}
	}
	return nil
}

// awaitArrivals makes a pool that is being emptied wait for the machines that are to take over.
func (c census) awaitArrivals(pool group) *problem.Problem {
	for _, other := range c {
		if pool.waitsFor(other) {
			return problem.Wait(v1alpha1.ReasonAwaitingMachines,
				"its machines are removed once those of pool %s are ready", other.name)
		}
	}
	return nil
}

// waitsFor reports whether a pool that is being emptied keeps its machines until those of another are ready.
func (g group) waitsFor(other group) bool {
	notReady := other.final - other.healthy - other.dead
	if standsIn := other.roles.Has(g.roles); standsIn {
		// A node that has just joined is not ready either, so here an ailing machine counts as still to come.
		hasReasonToWait := g.healthy > 0 || !other.live
		return notReady > 0 && hasReasonToWait
	}
	return notReady > other.ailing && g.healthy > 0 && other.live && other.declared
}

// etcdHold returns why a pool may not lose an etcd machine now: one that works stays while etcd cannot spare it.
func (c census) etcdHold(pool group, busy bool) *problem.Problem {
	if busy {
		return problem.Wait(v1alpha1.ReasonAwaitingMachines,
			"etcd shrinks one machine at a time; waiting for the last change to finish")
	}
	unwell := c.sum(rancher.Etcd, func(g group) int32 { return max(0, g.now-g.healthy) })
	emptiesUnhealthyPool := pool.final == 0 && pool.healthy == 0
	switch {
	case unwell == 0, emptiesUnhealthyPool, pool.losesUnwellFirst(unwell):
		return nil
	case pool.mixed:
		return problem.Wait(v1alpha1.ReasonAwaitingMachines,
			"in mid-rollout Cluster API would remove a working etcd machine; "+
				"delete the unhealthy Machine yourself, or revert the rollout")
	case pool.steered && len(pool.named) == 0:
		return problem.Wait(v1alpha1.ReasonAwaitingMachines,
			"a working etcd machine has the annotation %s, and would go while another is unhealthy; "+
				"remove the annotation",
			rancher.DeleteFirstAnnotation)
	case pool.unknown > 0:
		return problem.Wait(v1alpha1.ReasonAwaitingMachines,
			"Rancher cannot reach the cluster, so it is unknown which etcd machines work; restore its connection first")
	default:
		return problem.Wait(v1alpha1.ReasonAwaitingMachines,
			"a healthy etcd machine is removed only while all the others are healthy; repair or remove those first")
	}
}

// losesUnwellFirst reports whether the next machine to leave is one that etcd does not depend on.
// Cluster API takes marked machines first, and then, in no certain order, those that ail or have not joined.
func (g group) losesUnwellFirst(unwellInEtcd int32) bool {
	notJoined := g.now - g.healthy - g.dead - g.doubtful()
	switch {
	case len(g.named) > 0:
		return isDispensable(g.named[0], unwellInEtcd)
	case g.steered, g.mixed:
		return false
	case g.dead > 0:
		return true
	case g.ailing > 0:
		return unwellInEtcd == 1
	default:
		return notJoined > 0
	}
}

// isDispensable reports whether an etcd that is not wholly healthy is no worse off without a machine.
func isDispensable(machine *rancher.Machine, unwellInEtcd int32) bool {
	aloneAils := !machine.Healthy && !machine.Unknown && unwellInEtcd == 1
	return machine.Deleting || machine.Dead() || machine.Booting() || aloneAils
}

// removeOneMachine makes a step go only one machine towards its goal: from 5 to 3, it writes 4.
func removeOneMachine(step *plan.Step, pool group) {
	if pool.now-pool.final > 1 {
		step.Partial = true
		step.Stage = pool.now
		step.Edit = func(cluster jsontree.Object) {
			jsontree.Set(entryOf(pool.name)(cluster), rancher.Quantity, int64(pool.now-1))
		}
	}
}
