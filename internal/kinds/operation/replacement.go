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

// operationMark is the value of an operation's DeleteFirstAnnotation. A cluster's plan leaves it alone.
const operationMark = "drover-operation"

func hasOurMark(machine *rancher.Machine) bool {
	return machine.Stub != nil && machine.Stub.Annotation(rancher.DeleteFirstAnnotation) == operationMark
}

// replace takes the machine in hand one step further.
func (p *pass) replace(receipt *record.OperationReceipt) progress {
	pool := p.Cluster.Pool(receipt.Pool)
	name := receipt.Machines[0]
	machine := p.machine(name)
	var wait *problem.Problem
	switch {
	case pool == nil && !receipt.Ending():
		p.callOff(receipt, problem.Stall(v1alpha1.ReasonCancelled, "pool %s was removed", receipt.Pool))
	case pool != nil && receipt.Stage == record.Growing:
		wait = p.shrinkAgain(receipt, pool, machine)
	case receipt.Ending():
		p.endReplacement(receipt)
	case machine == nil:
		wait = p.awaitSuccessor(receipt, pool)
	case machine.Deleting, receipt.Stage == record.Shrinking:
		wait = operating("waiting for it to go; a disruption budget can hold up its drain")
	case p.suspended():
		return progress{wait: p.awaitResume(), machine: name, unlimited: true}
	default:
		wait = p.beginMachine(receipt, pool, machine)
	}
	if wait == nil {
		return progress{}
	}
	at := progress{wait: wait.About(doing(receipt)), machine: name}
	if machine == nil {
		at.phase = "gone"
	}
	return at
}

func (p *pass) beginMachine(
	receipt *record.OperationReceipt, pool *rancher.Pool, machine *rancher.Machine,
) *problem.Problem {
	switch trouble := p.obstacle(receipt); {
	case trouble.IsStalled():
		// Its turn would hold up the very operation that mends this.
		p.callOff(receipt, trouble)
		return nil
	case trouble != nil:
		return trouble
	case p.needsSuccessorFirst(machine):
		receipt.Stage = record.Growing
		receipt.Quantity = pool.Quantity
		p.resize(pool, pool.Quantity+1)
		return nil
	case machine.Stub != nil: // A preview has none.
		p.result.Writes = append(p.result.Writes, plan.Write{Before: machine.Stub.Object})
	}
	return operating("deleting it")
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
		wait = p.checkChoice(leaver)
	}
	if wait != nil {
		return wait
	}
	// Cluster API has to see the mark before the quantity, so they go in two passes.
	if marks := p.markOnly(leaver); len(marks) > 0 {
		p.result.Writes = append(p.result.Writes, marks...)
		return operating("marking the machine that goes")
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
	staying := p.stayingIn(pool.Name)
	oldIsLeaving := old == nil || old.Deleting
	if !oldIsLeaving {
		wait := cmp.Or(p.awaitNewMachines(pool, old), p.checkEtcdAfterGrowing(old))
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
	if len(staying) <= int(receipt.Quantity) {
		return nil, nil
	}
	newest := slices.MaxFunc(without(staying, old), byAge)
	if !oldIsLeaving && newest.Healthy && !old.Healthy {
		return old, nil
	}
	return newest, nil
}

// checkEtcdAfterGrowing makes sure that every member that stays is healthy.
func (in Input) checkEtcdAfterGrowing(old *rancher.Machine) *problem.Problem {
	for _, other := range without(in.machinesWith(rancher.Etcd), old) {
		if old.Roles.Has(rancher.Etcd) && !other.Healthy {
			return operating("waiting for etcd machine %s to be ready", other.Name)
		}
	}
	return nil
}

func byAge(a, b *rancher.Machine) int { return a.CreatedAt.Compare(b.CreatedAt) }

func without(machines []*rancher.Machine, one *rancher.Machine) []*rancher.Machine {
	return slices.DeleteFunc(slices.Clone(machines), func(machine *rancher.Machine) bool { return machine == one })
}

// awaitNewMachines waits until a pool has all its machines, and the newest are healthy. Older ones may be dead, and
// waiting for their own turn. The old machine, which may be nil, counts but need not be healthy.
func (in Input) awaitNewMachines(pool *rancher.Pool, old *rancher.Machine) *problem.Problem {
	staying := in.stayingIn(pool.Name)
	if len(staying) < int(pool.Quantity) {
		if failing := in.Rollout.Pools; failing.IsStalled() {
			return failing
		}
		return operating("waiting for its successor to be created")
	}
	others := without(staying, old)
	for _, machine := range others {
		isNewest := byAge(machine, slices.MaxFunc(others, byAge)) == 0
		switch {
		case machine.Failure != "":
			return problem.Stall(v1alpha1.ReasonMachineFailed, "machine %s failed: %s",
				machine.Name, text.Shorten(machine.Failure, maxFailureLength))
		case machine.Booting(), isNewest && !machine.Healthy:
			return operating("waiting for its successor, %s, to be ready", describeMachine(machine))
		}
	}
	return nil
}

// awaitSuccessor moves on to the next machine once the one that is gone has been made up for.
func (p *pass) awaitSuccessor(receipt *record.OperationReceipt, pool *rancher.Pool) *problem.Problem {
	if wait := p.awaitNewMachines(pool, nil); wait != nil {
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
	p.closeOperation(receipt)
}

// markOnly returns the writes after which one machine, or with nil none, has an operation's mark.
func (in Input) markOnly(leaver *rancher.Machine) (writes []plan.Write) {
	for _, machine := range in.Machines {
		isLeaver := machine == leaver
		if machine.Stub == nil || machine.Deleting || hasOurMark(machine) == isLeaver {
			continue
		}
		if isLeaver {
			writes = append(writes, machine.Mark(operationMark))
		} else {
			writes = append(writes, machine.Unmark())
		}
	}
	return writes
}
