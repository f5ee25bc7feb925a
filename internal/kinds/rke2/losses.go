package rke2

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// RKE2 and K3s keep a local snapshot on its etcd node's own disk, so it goes with the machine.

// departures is, by pool, the most machines that may go although they are not dead.
type departures map[string]int32

const everyMachine = math.MaxInt32

// weighLosses adds to each step the snapshots that it may destroy. It judges the steps together,
// as a backup can outlast each of them and not all.
func (p *planner) weighLosses(steps []*plan.Step, pools map[string]poolPlan) {
	takers := slices.DeleteFunc(slices.Clone(steps), func(step *plan.Step) bool { return !p.takesEtcdMachines(step) })
	if len(takers) == 0 {
		return
	}
	groups := p.takeCensus(pools)
	leaving := p.departuresUnderWay(groups)
	for _, step := range takers {
		leaving[step.Pool] = max(leaving[step.Pool], p.mostTakenBy(step, groups.pool(step.Pool)))
	}
	all := p.allCopies()
	backups := p.backupCopies()
	for _, step := range takers {
		step.Loss.Snapshots = all.mostOn(step.Pool, step.Machines)
		// Nothing may hold up the removal of dead machines, or the repair of a rollout that was let through.
		if p.mostTakenBy(step, groups.pool(step.Pool)) == 0 || p.beingReplaced(p.Live.Pool(step.Pool)) {
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(backups)) {
			if backups[name].reachableIn(step.Pool) > 0 && !backups[name].outlast(leaving) {
				step.Loss.Backups = append(step.Loss.Backups, name)
			}
		}
		if len(step.Loss.Backups) > 0 && step.Impact == v1alpha1.ImpactReplace && !step.StartsOperation() {
			keepUpgradeBehind(step, steps)
		}
	}
}

func (p *planner) takesEtcdMachines(step *plan.Step) bool {
	pool := p.Live.Pool(step.Pool)
	takesMachines := step.Shrinks || step.Impact == v1alpha1.ImpactReplace
	hasEtcd := pool != nil && pool.Roles.Has(rancher.Etcd)
	return takesMachines && step.Machines > 0 && !step.Blocked.IsStalled() && hasEtcd
}

// keepUpgradeBehind stops an upgrade from overtaking a replacement that waits, which would destroy its snapshot too.
func keepUpgradeBehind(replacement *plan.Step, steps []*plan.Step) {
	for _, step := range steps {
		if step.UpgradeTo != "" && !step.Repair {
			step.Caution = cmp.Or(step.Caution, "the replacement of pool "+replacement.Pool+" does, and comes first")
		}
	}
}

// departuresUnderWay returns the departures of etcd machines that Rancher has been asked for already.
func (p *planner) departuresUnderWay(groups census) departures {
	leaving := departures{}
	for _, machine := range p.Machines {
		if machine.Pool == plan.CustomNodes || !machine.Roles.Has(rancher.Etcd) {
			continue
		}
		if pool := p.Live.Pool(machine.Pool); pool == nil || p.beingReplaced(pool) {
			leaving[machine.Pool] = everyMachine
		} else {
			shrinking := p.mostLostAtSize(groups.pool(pool.Name), pool.Quantity)
			leaving[machine.Pool] = max(shrinking, p.operations.Leaving(pool.Name))
		}
	}
	return leaving
}

// beingReplaced reports whether a pool still has machines that an earlier step has given up.
func (p *planner) beingReplaced(pool *rancher.Pool) bool {
	if !p.scope.Record.Pools[pool.Name].Rolling {
		return false
	}
	deployment := p.deploymentOf(pool.Name)
	return deployment == nil || !p.poolReceived(pool) || p.hasOutdatedMachines(deployment)
}

// hasOutdatedMachines reports whether a deployment is in mid-rollout, whoever started that.
func (in Input) hasOutdatedMachines(deployment *rancher.Deployment) bool {
	return deployment.UpToDate < deployment.Total ||
		slices.ContainsFunc(in.MachineSets, func(set *rancher.MachineSet) bool { return set.IsOutdatedIn(deployment) })
}

// mostTakenBy returns the most machines, apart from dead ones, that a step takes from its pool.
func (p *planner) mostTakenBy(step *plan.Step, pool group) int32 {
	switch {
	case step.Shrinks:
		return p.mostLostAtSize(pool, pool.now-step.Machines)
	case step.StartsOperation() && step.Repair:
		return 0
	case step.StartsOperation():
		return step.Machines
	default:
		return everyMachine
	}
}

// mostLostAtSize returns the most machines, apart from dead ones, that go when a pool is brought down to a size.
// Cluster API takes marked machines first, and then, in no certain order, those that ail or have not joined.
func (p *planner) mostLostAtSize(pool group, size int32) int32 {
	staying := max(pool.now, int32(len(p.stayingIn(pool.name))))
	switch {
	case pool.steered || pool.mixed:
		// A working machine may go before a dead one.
		return max(0, staying-size)
	case pool.doubtful() > 0:
		return max(0, staying-pool.dead-size)
	default:
		return max(0, pool.healthy-size)
	}
}
