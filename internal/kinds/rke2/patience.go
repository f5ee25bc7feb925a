package rke2

import (
	"maps"
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/problem"
)

const (
	// A planner that works ends a pass within seconds, if only by saying what it waits for.
	plannerLimit = 2 * time.Minute
	// Booting or draining one machine can take long, but each shows in the messages when it ends.
	rolloutLimit = 30 * time.Minute

	plannerLog = "The planner tells its errors only to Rancher's log: " +
		"kubectl -n cattle-system logs -l app=rancher --tail=-1 | grep 'error during plan processing'"
)

// patience limits the wait for Rancher. On an error its planner throws away the status of that pass,
// so the only sign is that nothing changes.
func (in Input) patience(proposal cluster.Proposal) *cluster.Patience {
	if !in.owned() || in.restoring() != nil {
		return nil
	}
	waits := []*problem.Problem{proposal.Cluster.Progress}
	for _, name := range slices.Sorted(maps.Keys(proposal.Pools)) {
		if pool := proposal.Pools[name]; !pool.Unwritten {
			waits = append(waits, pool.Progress.About("pool "+name))
		}
	}
	wait := problem.Worst(waits...)
	switch {
	case wait.IsStalled():
		return nil
	case in.plannerIsSilent():
		stall := problem.Stall(v1alpha1.ReasonNoProgress,
			"Rancher's planner is failing, or not running: it has ended no pass in %.0f minutes. %s",
			plannerLimit.Minutes(), plannerLog)
		return &cluster.Patience{State: in.Live.Digests.Whole, Limit: plannerLimit, Then: stall}
	case wait != nil:
		status := text.ShellWords("drover", "-n", in.Namespace, "status", in.Name)
		stall := problem.Stall(v1alpha1.ReasonNoProgress,
			"nothing has changed in %.0f minutes: %s. To see the machines: %s. %s",
			rolloutLimit.Minutes(), wait.Message(), status, plannerLog)
		return &cluster.Patience{State: jsontree.Digest(in.Live.Digests.Whole, waits), Limit: rolloutLimit, Then: stall}
	default:
		return nil
	}
}

// plannerIsSilent reports whether the planner has work, and still shows the verdict of an earlier pass.
// Every pass that waits makes Ready unknown, and every one that succeeds applies the spec and returns the Beacon.
func (in Input) plannerIsSilent() bool {
	if !in.received() {
		return false
	}
	hasWork := !in.ControlPlane.Applied || in.Beacon.HeldByPlanner()
	return hasWork && in.ControlPlane.Ready.IsTrue()
}
