package operation

import (
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// announce says what a backup or restore that has yet to start will do, unless it is refused.
func announce(report *decision.Report, action decision.Action, detail string) {
	if !report.Problem.IsStalled() {
		report.Action = action
		report.Detail = detail
	}
}

func describeRestore(spec v1alpha1.EtcdRestoreSpec) string {
	source := "snapshot " + spec.SnapshotName
	if spec.BackupRef != nil {
		source = "backup " + spec.BackupRef.Name
	}
	return fmt.Sprintf("RESTORES ETCD of cluster %s from %s (restoreRKEConfig: %s). "+
		"Everything written to the cluster since then is lost, and no approval or window holds it back",
		spec.ClusterRef.Name, source, spec.RestoreRKEConfig)
}

func showTimes(status *v1alpha1.RunStatus, receipt record.Receipt) {
	status.RequestedAt = metav1.NewTime(receipt.RequestedAt)
	status.CompletedAt = metav1.NewTime(receipt.CompletedAt)
}

// hasRun reports whether a manifest's own status shows that it has run. It must not run again, even
// if there is no receipt, because the cluster is gone or the receipt was dropped.
func hasRun(status *v1alpha1.RunStatus) bool {
	reported := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady) != nil
	hasTimes := !status.RequestedAt.IsZero() || !status.CompletedAt.IsZero()
	return reported && hasTimes
}

// keepResult repeats the verdict of a manifest that has run and has no receipt.
func (p *pass) keepResult(report *decision.Report, status *v1alpha1.RunStatus) {
	switch ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady); {
	case status.CompletedAt.IsZero():
		report.Problem = problem.Worst(p.blocked, problem.Stall(v1alpha1.ReasonCancelled,
			"Rancher was asked, but cluster %s no longer has the receipt, so the outcome is unknown; "+
				"to run again, use a new name", p.Name))
	case ready.Status == metav1.ConditionTrue:
		report.Success = ready.Message
	default:
		report.Problem = problem.Stall(ready.Reason, "%s", ready.Message)
	}
}
