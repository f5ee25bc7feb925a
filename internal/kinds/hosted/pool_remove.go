package hosted

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// removePool returns the step that takes a pool out of the list, or nil once only the cloud still has it.
func (p *planner) removePool(name string, staying []string) *plan.Step {
	entries := p.incarnations(p.view, name)
	if len(entries) == 0 {
		return nil
	}
	var machines int32
	for _, entry := range entries {
		listed, _ := p.nodeCounts(entry)
		machines += max(listed, p.counts(entry).Machines)
	}
	step := plan.Removal(plan.Address{Pool: name}, name, machines)
	step.Edit = p.removeEntries(entries...)
	step.Partial = true // The record keeps the pool until the cloud has let go of it.
	// An entry that the cloud never made has no workloads, and may be what blocks the others.
	if neverMade := p.upstream != nil && len(p.incarnations(p.upstream, name)) == 0; !neverMade {
		step.Blocked = p.awaitOthers(staying, machines)
	}
	if step.Blocked == nil && !p.keepsEssentialPool() {
		step.Blocked = problem.Stall(v1alpha1.ReasonLastMachine,
			"refused to remove the cluster's last pool of %s; add another first, or keep this one",
			p.cloud.Wording.Essential)
	}
	return step
}

func (p *planner) keepsEssentialPool() bool {
	return slices.ContainsFunc(p.poolsOf(p.view), func(entry jsontree.Object) bool {
		return p.scope.Removed[p.poolOf(entry)] == nil && p.cloud.Rules.Essential(entry)
	})
}

// awaitOthers holds the removal of some nodes until the pools that stay can take their workloads.
func (p *planner) awaitOthers(others []string, removed int32) *problem.Problem {
	staying := make([]jsontree.Object, len(others))
	for i, other := range others {
		staying[i] = p.incumbentOf(other, p.scope.Record.Pools[other].Fields)
	}
	runs := func(entry jsontree.Object) bool { return p.counts(entry).ReadyMachines > 0 }
	anyRuns := slices.ContainsFunc(staying, runs)
	operatorBusy := !p.updated.IsTrue() && !p.failing()
	for i, entry := range staying {
		idleByDesign := anyRuns && p.scaledToZero(entry)
		inService := runs(entry) || idleByDesign
		asReadyAsItGets := inService && !operatorBusy
		ready := p.creationFailed() || p.canTakeOver(entry, removed) || asReadyAsItGets
		if entry == nil || !ready {
			return problem.Wait(v1alpha1.ReasonAwaitingMachines,
				"its nodes are removed once those of pool %s are ready", others[i])
		}
	}
	return nil
}
