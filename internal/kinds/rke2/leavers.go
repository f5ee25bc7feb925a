package rke2

import (
	"slices"

	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// Cluster API shrinks a pool by its marked machines first, and otherwise by the oldest, as it takes a host that is
// off for healthy. So Drover marks those that removeFirst names or, without names, the dead ones.

// markLeavers has Drover's mark on that many machines, and on no others, before their pool shrinks. A mark is
// conditional, like every write: if the machine has recovered or gone meanwhile, the step is not written.
func (p *planner) markLeavers(step *plan.Step, pool group, count int32) {
	if count >= pool.now {
		return
	}
	leavers := pool.named
	if len(leavers) == 0 {
		leavers = p.deadIn(pool.name)
	}
	leavers = leavers[:min(int(count), len(leavers))]
	for _, machine := range p.stayingIn(pool.name) {
		switch leaves := slices.Contains(leavers, machine); {
		case leaves && !machine.Marked:
			step.Prepare = append(step.Prepare, machine.Mark(rancher.MarkedByDrover))
		case !leaves && machine.OwnMark && !p.isBeingRemoved(machine):
			step.Prepare = append(step.Prepare, machine.Unmark())
		}
	}
}

// deadIn returns the machines of a pool whose hosts do not answer, the marked ones first.
func (in Input) deadIn(pool string) []*rancher.Machine {
	var marked, unmarked []*rancher.Machine
	for _, machine := range in.stayingIn(pool) {
		if machine.Unreachable && machine.Marked {
			marked = append(marked, machine)
		} else if machine.Unreachable {
			unmarked = append(unmarked, machine)
		}
	}
	return append(marked, unmarked...)
}

// staleMarks takes Drover's mark off machines that have recovered or are no longer named, or whose pool is not to
// shrink after all.
func (p *planner) staleMarks(steps []*plan.Step) (writes []plan.Write) {
	for _, machine := range p.Machines {
		if !machine.OwnMark || machine.Deleting || p.Live.Pool(machine.Pool) == nil {
			continue
		}
		dueToGo := slices.ContainsFunc(steps, func(step *plan.Step) bool {
			if len(step.Leaving) > 0 {
				return slices.Contains(step.Leaving, machine.Name)
			}
			return step.Pool == machine.Pool && step.Shrinks && machine.Unreachable
		})
		if !dueToGo && !p.isBeingRemoved(machine) {
			writes = append(writes, machine.Unmark())
		}
	}
	return writes
}

// isBeingRemoved reports whether Drover has marked a machine and lowered its pool's quantity,
// and Cluster API has yet to follow.
func (p *planner) isBeingRemoved(machine *rancher.Machine) bool {
	shrinking := len(p.stayingIn(machine.Pool)) > int(p.Live.Pool(machine.Pool).Quantity)
	wasNamed := p.isSpent(machine.Pool, machine.Name) || p.isSpent(machine.Pool, machine.Node)
	return machine.OwnMark && shrinking && (wasNamed || !machine.Healthy)
}
