package hosted

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// removePool returns the step that takes a pool out of the list, or nil once only GKE still has it.
func (p *planner) removePool(name string, staying []string) *plan.Step {
	members := p.members(p.view, name)
	if len(members) == 0 {
		return nil
	}
	var machines int32
	for _, member := range members {
		listed, _ := p.nodeCounts(member)
		machines += max(listed, p.counts(member).Machines)
	}
	step := plan.Removal(plan.Address{Pool: name}, name, machines)
	step.Edit = p.removeMembers(members...)
	step.Partial = true // The record keeps the pool until GKE has let go of it.
	// An entry that GKE never made has no workloads, and may be what blocks the others.
	if len(p.members(p.upstream, name)) > 0 || p.upstream == nil {
		step.Blocked = p.awaitOthers(staying, machines)
	}
	if step.Blocked == nil && !p.keepsLinuxPool() {
		step.Blocked = problem.Stall(v1alpha1.ReasonLastMachine, "refused to remove the cluster's last pool of Linux nodes; add another first, or keep this one")
	}
	return step
}

func (p *planner) keepsLinuxPool() bool {
	return slices.ContainsFunc(poolsOf(p.view), func(entry jsontree.Object) bool {
		return p.scope.Removed[p.poolOf(entry)] == nil && isLinux(jsontree.Get[string](entry, imageType))
	})
}

// awaitOthers holds a removal until the pools that stay can take the workloads.
func (p *planner) awaitOthers(others []string, removed int32) *problem.Problem {
	staying := make([]jsontree.Object, len(others))
	for i, other := range others {
		staying[i] = p.incumbent(other, p.scope.Record.Pools[other].Fields)
	}
	anyRuns := slices.ContainsFunc(staying, func(member jsontree.Object) bool { return p.counts(member).ReadyMachines > 0 })
	busy := !p.updated.IsTrue() && !p.failing()
	for i, member := range staying {
		inService := p.counts(member).ReadyMachines > 0 || anyRuns && p.scaledToZero(member)
		if member == nil || !p.creationFailed() && !p.canTakeOver(member, removed) && (busy || !inService) {
			return problem.Wait(v1alpha1.ReasonAwaitingMachines, "its nodes are removed once those of pool %s are ready", others[i])
		}
	}
	return nil
}
