package operation

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

func queued(format string, args ...any) *problem.Problem {
	return problem.Wait(v1alpha1.ReasonQueued, format, args...)
}

// waitingBackups returns those that may yet start.
func (in Input) waitingBackups() []*v1alpha1.EtcdBackup {
	return slices.DeleteFunc(slices.Clone(in.Backups), func(backup *v1alpha1.EtcdBackup) bool {
		isIts := func(receipt record.BackupReceipt) bool { return receipt.Name == backup.Name }
		return hasRun(&backup.Status.RunStatus) || slices.ContainsFunc(in.stored.Backups, isIts)
	})
}

// waitingRestores returns those that may yet start.
func (in Input) waitingRestores() []*v1alpha1.EtcdRestore {
	return slices.DeleteFunc(slices.Clone(in.Restores), func(restore *v1alpha1.EtcdRestore) bool {
		isIts := func(receipt record.RestoreReceipt) bool { return receipt.Name == restore.Name }
		ready := meta.FindStatusCondition(restore.Status.Conditions, v1alpha1.ConditionReady)
		expired := ready != nil && ready.Reason == v1alpha1.ReasonExpired
		return expired || hasRun(&restore.Status.RunStatus) || slices.ContainsFunc(in.stored.Restores, isIts)
	})
}

// requestKey stands for a manifest's request in the history of rejections.
func requestKey(manifest v1alpha1.Manifest) string {
	return jsontree.Digest(record.OwnerOf(manifest), manifest.GetUID())
}

// awaitTurn returns why a manifest may not make its request in this pass, which makes one at most.
// A request that Rancher has rejected stands aside for a while, so that it holds up no other.
func (p *pass) awaitTurn(manifest v1alpha1.Manifest) *problem.Problem {
	if decision.Deleting(manifest) {
		return problem.Stall(v1alpha1.ReasonCancelled,
			"the manifest was deleted before its turn came, and nothing was written")
	}
	if message, retryAt := p.moment.History.Rejection(requestKey(manifest), p.moment.Now); message != "" {
		p.result.WakeBy(retryAt)
		return problem.Stall(v1alpha1.ReasonRejected, "Rancher rejected the request: %s", message)
	}
	if len(p.result.Attempted) > 0 {
		return queued("waiting for an earlier backup or restore")
	}
	return nil
}

// tookTurn notes that this pass's write carries a manifest's request.
func (p *pass) tookTurn(report *decision.Report, event string) {
	p.result.Attempted = []decision.Attempt{{Key: requestKey(report.Seen)}}
	report.Writing = true
	report.Events = []decision.Event{{Reason: v1alpha1.EventApplied, Message: event}}
}
