package rollout

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// report says what the policy as a whole waits for.
func (p *pass) report(report *decision.Report, status v1alpha1.RolloutPolicyStatus) {
	report.Success = "nothing is left to roll out to its " + text.Count(status.Clusters, "cluster")
	switch {
	case status.Halted:
		first := status.Failed[0]
		report.Problem = problem.Stall(v1alpha1.ReasonHalted,
			"nothing new starts, as %s failed (%s: %s). "+
				"Mend the cluster or its template, or suspend the cluster; nothing is rolled back",
			text.Count(status.FailedClusters, "cluster"), first.Cluster, first.Message)
	case p.Policy.Spec.Suspend:
		report.SuccessReason = v1alpha1.ReasonSuspended
		report.Success = "spec.suspend lets nothing new start"
	case p.awaited != nil:
		report.Problem = p.awaited
	case len(status.Running) > 0:
		report.Problem = problem.RollingOut("%s being disrupted, of at most %d",
			text.Count(len(status.Running), "cluster")+text.Agree(len(status.Running), " is", " are"), status.Budget)
	}
}

// notes returns the first few entries, by cluster.
func notes(byCluster map[string]string) (first []v1alpha1.MemberNote) {
	names := slices.Sorted(maps.Keys(byCluster))
	for _, name := range names[:min(len(names), maxNotes)] {
		first = append(first, v1alpha1.MemberNote{Cluster: name, Message: byCluster[name]})
	}
	return first
}
