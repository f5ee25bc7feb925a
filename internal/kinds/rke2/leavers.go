package rke2

import (
	"cmp"
	"slices"

	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// Cluster API shrinks a pool by its marked machines first, and otherwise by the oldest, as it takes a host that is
// off for healthy. So Drover marks those that removeFirst names or, without names, the dead ones.

// markLeavers has a mark on that many machines, and Drover's on no others, before their pool shrinks.
// The step waits until Cluster API has seen all of that.
func (p *planner) markLeavers(step *plan.Step, pool group, count int32) {
	if count >= pool.now {
		return
	}
	leavers := pool.named
	if len(leavers) == 0 {
		leavers = p.deadIn(pool.name)
	}
	leavers = leavers[:min(int(count), len(leavers))]
	var notice plan.Notice
	for _, machine := range p.machinesOf(pool.name) {
		writes := p.markingOf(machine, slices.Contains(leavers, machine))
		if len(writes) > 0 || machine.Unnoticed {
			notice.Writes = append(notice.Writes, writes...)
			notice.Awaited = cmp.Or(notice.Awaited, machine.Notice())
			step.Notice = &notice
		}
	}
}

// markingOf returns the write, if any, that a machine needs before its pool shrinks.
func (p *planner) markingOf(machine *rancher.Machine, leaves bool) []plan.Write {
	switch {
	case machine.Deleting:
		return nil
	case leaves && !machine.Marked:
		return []plan.Write{machine.Mark(rancher.MarkedByDrover)}
	case leaves && !machine.IsNudged(): // Someone else's mark may be just as new to Cluster API.
		return []plan.Write{machine.Nudge()}
	case !leaves && machine.OwnMark && !p.isBeingRemoved(machine):
		return []plan.Write{machine.Unmark()}
	default:
		return nil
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
