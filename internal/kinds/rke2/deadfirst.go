package rke2

import (
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

var deleteFirst = record.Annotations.Child(rancher.DeleteFirstAnnotation)

// removeDeadFirst marks dead machines before their pool shrinks. To Cluster API a host that is off counts
// as healthy, so it would take the oldest machine instead. The mark is conditional, like every write: if the
// machine has recovered meanwhile, the step is not written.
func (p *planner) removeDeadFirst(step *plan.Step, leaving int32) {
	if leaving >= p.Live.Pool(step.Pool).Quantity {
		return
	}
	var unmarked []*rancher.Machine
	for _, machine := range p.stayingIn(step.Pool) {
		if machine.Unreachable && machine.Marked {
			leaving--
		} else if machine.Unreachable {
			unmarked = append(unmarked, machine)
		}
	}
	for _, machine := range unmarked[:max(0, min(int(leaving), len(unmarked)))] {
		write := plan.Edit(machine.Stub, nil)
		jsontree.Set(write.After, deleteFirst, rancher.MarkedByDrover)
		step.Prepare = append(step.Prepare, write)
	}
}

// staleMarks takes Drover's mark off machines that have recovered, or whose pool is not to shrink after all.
func (p *planner) staleMarks(steps []*plan.Step) (writes []plan.Write) {
	for _, machine := range p.Machines {
		pool := p.Live.Pool(machine.Pool)
		if !machine.OwnMark || machine.Deleting || pool == nil {
			continue
		}
		aboutToShrink := slices.ContainsFunc(steps, func(step *plan.Step) bool {
			return step.Pool == pool.Name && step.Shrinks
		})
		shrinking := len(p.stayingIn(pool.Name)) > int(pool.Quantity)
		dueToGo := aboutToShrink && machine.Unreachable
		beingRemoved := shrinking && !machine.Healthy
		if !dueToGo && !beingRemoved {
			write := plan.Edit(machine.Stub, nil)
			jsontree.Remove(write.After, deleteFirst)
			writes = append(writes, write)
		}
	}
	return writes
}
