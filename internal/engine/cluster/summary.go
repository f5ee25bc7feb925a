package cluster

import (
	"fmt"
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// sumUp tells a cluster of its pools, and its pools of what stalls the cluster. Each has been assessed alone.
func (p *pass) sumUp(claimed claims, proposal Proposal) {
	unsynced := []*problem.Problem{p.report.Sync.Problem}
	unfinished := []*problem.Problem{proposal.Cluster.Progress}
	pools := claimed.reports()
	for _, name := range slices.Sorted(maps.Keys(pools)) {
		unsynced = append(unsynced, aboutPool(name, pools[name].Sync.Problem))
		unfinished = append(unfinished, aboutPool(name, proposal.Pools[name].Progress))
	}
	ownFault := problem.Worst(p.report.Sync.Problem, p.result.Plan.Obstacle)
	progress := problem.Worst(unfinished...)
	stallPools(claimed, ownFault.About("cluster "+p.name), progress.About("cluster "+p.name))

	p.report.Sync.Problem = problem.Worst(unsynced...)
	// That a step waits its turn says less than what it waits for.
	pressing := slices.DeleteFunc(unsynced, func(trouble *problem.Problem) bool {
		return trouble == nil || trouble.Reason == v1alpha1.ReasonAwaitingTurn
	})
	worst := problem.Worst(problem.Worst(pressing...), p.result.Plan.Obstacle, progress)
	if worst != nil && worst == progress && worst.Reason == v1alpha1.ReasonRollingOut {
		worst = p.describeRollout(proposal, progress)
	}
	p.report.Problem = problem.Worst(worst, p.report.Sync.Problem)
}

// aboutPool returns a pool's problem as told on its cluster. A step that waits has named its pool already.
func aboutPool(name string, trouble *problem.Problem) *problem.Problem {
	if trouble != nil && trouble.Step.Pool == name && !trouble.Stalled {
		return trouble
	}
	return trouble.About("pool " + name)
}

// stallPools lets a tool that waits for every manifest fail at once. It holds no step. A fault in the cluster's own
// manifest reaches all pools, a failure in Rancher those that wait, and a fault in a pool's manifest no other.
func stallPools(claimed claims, ownFault, progress *problem.Problem) {
	for _, pool := range claimed.declared {
		switch report := pool.report; {
		case ownFault.IsStalled():
			report.Problem = problem.Worst(report.Problem, ownFault)
		case progress.IsStalled() && waitsForRancher(report.Problem):
			report.Problem = progress
		}
	}
}

func waitsForRancher(trouble *problem.Problem) bool {
	return trouble != nil && slices.Contains([]string{
		v1alpha1.ReasonRollingOut, v1alpha1.ReasonAwaitingTurn, v1alpha1.ReasonAwaitingCluster,
		v1alpha1.ReasonAwaitingMachines, v1alpha1.ReasonRefreshing,
	}, trouble.Reason)
}

// describeRollout says which pools are being replaced, and what comes after them.
func (p *pass) describeRollout(proposal Proposal, progress *problem.Problem) *problem.Problem {
	var replacing []string
	for _, name := range slices.Sorted(maps.Keys(proposal.Pools)) {
		if replaced := proposal.Pools[name].Replaced; replaced != "" {
			replacing = append(replacing, fmt.Sprintf("%s (%s)", name, replaced))
		}
	}
	var following string
	if queue := gate.Queue(p.result.Plan); len(queue) > 0 {
		following = "; " + text.List(queue) + text.Agree(len(queue), " follows", " follow")
	}
	if len(replacing) == 0 {
		return progress.Adding(following)
	}
	rollout := problem.RollingOut("replacing %s%s", text.List(replacing), following)
	if own := proposal.Cluster.Progress; own != nil {
		return rollout.Adding(". Now: " + own.Message())
	}
	return rollout
}
