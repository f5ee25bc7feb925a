package operation

import (
	"cmp"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// A machine is replaced by deleting it. If its successor must come first, the pool grows by one,
// the machine is marked to go first, and the pool shrinks again.

// replace takes the machine in hand one step further.
func (p *pass) replace(receipt *record.OperationReceipt) progress {
	if receipt.Stage == record.Running && !receipt.Ending() {
		// One that has died meanwhile would keep the others waiting for the cluster to be rolled out.
		slices.SortStableFunc(receipt.Machines, func(a, b string) int {
			return rancher.UnwellFirst(p.machine(a), p.machine(b))
		})
	}
	pool := p.Cluster.Pool(receipt.Pool)
	machine := p.machine(receipt.Machines[0])
	subject := describeProgress(receipt)
	at := progress{machine: receipt.Machines[0]}
	switch {
	case pool == nil && !receipt.Ending():
		p.callOff(receipt, problem.Stall(v1alpha1.ReasonCancelled, "pool %s was removed", receipt.Pool))
	case p.suspended() && !receipt.Ending():
		at.wait, at.exempt = p.awaitResume(), true
	case pool != nil && receipt.Stage == record.Growing:
		at.wait = p.shrinkAgain(receipt, pool, machine)
	case receipt.Ending():
		p.endReplacement(receipt)
	case machine == nil:
		at.wait, at.phase = p.finishMachine(receipt, pool), "gone"
	case machine.Deleting, receipt.Stage == record.Shrinking:
		at.wait, at.phase = operating("waiting for it to go; a disruption budget can hold up its drain"), "going"
	default:
		at.wait, at.phase = p.beginMachine(receipt, pool, machine)
	}
	at.wait = at.wait.About(subject)
	return at
}

func (p *pass) beginMachine(
	receipt *record.OperationReceipt, pool *rancher.Pool, machine *rancher.Machine,
) (wait *problem.Problem, phase string) {
	switch trouble := p.obstacle(receipt); {
	case trouble != nil:
		// Even a machine that seems dead may only be restarting, as do those that joined through the last one.
		return operating("%s", trouble.Message()), ""
	case p.needsSuccessorFirst(machine):
		receipt.Stage = record.Growing
		receipt.Quantity = pool.Quantity
		p.resize(pool, pool.Quantity+1)
		return nil, ""
	case machine.Stub != nil: // A preview has none.
		p.result.Writes = append(p.result.Writes, plan.Write{Before: machine.Stub.Object})
	}
	return operating("deleting it"), "going"
}

func (p *pass) resize(pool *rancher.Pool, quantity int32) {
	p.edits = append(p.edits, func(cluster jsontree.Object) {
		entry := jsontree.Entry(cluster, record.Spec+rancher.MachinePools, "name", pool.Name)
		jsontree.Set(entry, rancher.Quantity, int64(quantity))
	})
}

// shrinkAgain takes away the old machine once its successor is ready.
// If the operation is called off before that, it takes away the successor.
func (p *pass) shrinkAgain(
	receipt *record.OperationReceipt, pool *rancher.Pool, old *rancher.Machine,
) *problem.Problem {
	if pool.Quantity != receipt.Quantity+1 {
		if !receipt.Ending() {
			p.callOff(receipt, problem.Stall(v1alpha1.ReasonCancelled,
				"someone resized pool %s while it had a machine more", pool.Name))
		}
		receipt.Stage = record.Running
		return nil
	}
	if wait := p.awaitEtcdRequests(true); wait != nil {
		return wait
	}
	leaver, wait := p.chooseLeaver(receipt, pool, old)
	if leaver != nil {
		wait = cmp.Or(p.awaitOtherEtcdMembers(leaver), p.awaitExactRemoval(leaver))
	}
	if wait != nil {
		return wait
	}
	// The pool shrinks in a later pass, once Cluster API has seen the mark.
	if marks := p.markOnly(leaver); len(marks) > 0 {
		p.result.Writes = append(p.result.Writes, marks...)
		return operating("marking the machine that goes")
	}
	for _, machine := range p.Machines {
		if machine.Pool == pool.Name && machine.Unnoticed {
			return operating("waiting for %s", machine.Notice())
		}
	}
	p.resize(pool, receipt.Quantity)
	receipt.Stage = record.Shrinking
	receipt.Quantity = 0
	return nil
}

// chooseLeaver returns the machine that goes when the pool shrinks again. With neither a machine nor a wait, the pool
// has none to spare, and shrinking takes none that is staying.
func (p *pass) chooseLeaver(
	receipt *record.OperationReceipt, pool *rancher.Pool, old *rancher.Machine,
) (*rancher.Machine, *problem.Problem) {
	oldStays := old != nil && !old.Deleting
	if oldStays {
		wait := p.awaitSuccessor(pool, old)
		if wait == nil && old.Healthy && p.Rollout.ControlPlane != nil {
			wait = p.awaitRollout()
		}
		if wait == nil {
			return old, nil
		}
		if !receipt.Ending() {
			return nil, wait
		}
	}
	staying := p.stayingIn(pool.Name)
	if len(staying) > int(receipt.Quantity) {
		return newestOf(without(staying, old)), nil
	}
	ails := func(machine *rancher.Machine) bool { return machine.Node != "" && !machine.Healthy }
	if slices.ContainsFunc(staying, ails) {
		// Cluster API may be creating the spare one just now, and could then take one that ails in its place.
		return nil, operating("waiting for the spare machine to be created, so that no other goes in its place")
	}
	return nil, nil
}

// awaitOtherEtcdMembers keeps a member until all that stay are healthy. Without it they might have no quorum.
func (in Input) awaitOtherEtcdMembers(leaver *rancher.Machine) *problem.Problem {
	if !leaver.Roles.Has(rancher.Etcd) || leaver.Node == "" {
		return nil
	}
	for _, other := range without(in.Machines, leaver) {
		if other.Roles.Has(rancher.Etcd) && !other.Healthy {
			return operating("waiting for etcd machine %s to be ready, or gone", other.Name)
		}
	}
	return nil
}

// newestOf returns nil for no machines. Of those that were created in one second, it takes the least healthy.
func newestOf(machines []*rancher.Machine) *rancher.Machine {
	if len(machines) == 0 {
		return nil
	}
	return slices.MinFunc(machines, func(a, b *rancher.Machine) int {
		return cmp.Or(byAge(b, a), rancher.UnwellFirst(a, b))
	})
}

func byAge(a, b *rancher.Machine) int { return a.CreatedAt.Compare(b.CreatedAt) }

func without(machines []*rancher.Machine, one *rancher.Machine) []*rancher.Machine {
	return slices.DeleteFunc(slices.Clone(machines), func(machine *rancher.Machine) bool { return machine == one })
}

// awaitSuccessor waits until a pool has all its machines, and the newest is healthy. Older ones may be broken, and
// waiting for their own turn. The old machine may be nil.
func (in Input) awaitSuccessor(pool *rancher.Pool, old *rancher.Machine) *problem.Problem {
	staying := in.stayingIn(pool.Name)
	if len(staying) < int(pool.Quantity) {
		if failing := in.Rollout.Pools; failing.IsStalled() {
			return failing
		}
		return operating("waiting for its successor to be created")
	}
	switch successor := newestOf(without(staying, old)); {
	case successor == nil:
		return nil // The pool has been emptied.
	case successor.Failure != "":
		return problem.Stall(v1alpha1.ReasonMachineFailed, "machine %s failed: %s",
			successor.Name, text.Shorten(successor.Failure, maxFailureLength))
	case !successor.Healthy:
		return operating("waiting for its successor, %s, to be ready", describeMachine(successor))
	default:
		return nil
	}
}

// finishMachine moves on to the next machine once the one that is gone has been made up for.
func (p *pass) finishMachine(receipt *record.OperationReceipt, pool *rancher.Pool) *problem.Problem {
	if wait := p.awaitSuccessor(pool, nil); wait != nil {
		return wait
	}
	receipt.Stage = record.Running
	receipt.Replaced++
	if len(receipt.Machines) == 1 {
		p.endReplacement(receipt)
	} else {
		receipt.Machines = receipt.Machines[1:]
	}
	return nil
}

// endReplacement leaves no mark to pick the victim of some later change, unless the pool has yet to shrink.
func (p *pass) endReplacement(receipt *record.OperationReceipt) {
	pool := p.Cluster.Pool(receipt.Pool)
	if isShrinking := pool != nil && len(p.stayingIn(pool.Name)) > int(pool.Quantity); !isShrinking {
		p.result.Writes = append(p.result.Writes, p.markOnly(nil)...)
	}
	if pool != nil && receipt.Stage == record.Growing {
		receipt.FailureMessage += ". Pool " + pool.Name + " is left with a machine more, as it was not safe to " +
			"remove one; unless a MachinePool does that, lower its quantity in Rancher"
	}
	p.closeOperation(receipt)
}

// markOnly returns the writes after which one machine, or with nil none, has an operation's mark.
func (in Input) markOnly(leaver *rancher.Machine) (writes []plan.Write) {
	for _, machine := range in.Machines {
		isLeaver := machine == leaver
		if machine.Stub == nil || machine.Deleting || machine.IsMarkedByOperation() == isLeaver {
			continue
		}
		if isLeaver {
			writes = append(writes, machine.Mark(rancher.MarkedByOperation))
		} else {
			writes = append(writes, machine.Unmark())
		}
	}
	return writes
}
