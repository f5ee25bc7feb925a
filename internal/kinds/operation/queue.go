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

// waitingOperations returns those that may yet get their turn, oldest first.
func (in Input) waitingOperations() []*v1alpha1.ClusterOperation {
	oldestFirst := slices.SortedFunc(slices.Values(in.Operations), decision.CompareAge)
	return slices.DeleteFunc(oldestFirst, func(operation *v1alpha1.ClusterOperation) bool {
		return hasRun(&operation.Status.RunStatus) || in.stored.Operation(operation.Name) != nil
	})
}

// unbegunOperations adds to those the one that has its turn, and has asked nothing of Rancher yet.
func (in Input) unbegunOperations() []*v1alpha1.ClusterOperation {
	return slices.DeleteFunc(slices.Clone(in.Operations), func(operation *v1alpha1.ClusterOperation) bool {
		if receipt := in.stored.Operation(operation.Name); receipt != nil {
			return receipt.Stage != record.Preparing
		}
		return hasRun(&operation.Status.RunStatus)
	})
}

// awaitOperation holds a backup, as its request would replace the plans of etcd nodes in mid-rotation.
func (p *pass) awaitOperation(backup *v1alpha1.EtcdBackup) *problem.Problem {
	open := p.receipts.OpenOperation()
	if open != nil && open.Backup == backup.Name && open.Stage == record.Preparing {
		return nil
	}
	return p.awaitOperations(open)
}

// awaitOperations returns a wait while a ClusterOperation is open, or Rancher rotates for someone else.
func (in Input) awaitOperations(open *record.OperationReceipt) *problem.Problem {
	switch {
	case open != nil:
		return queued("waiting for ClusterOperation %s", open.Name)
	case len(in.Cluster.RunningRotations(in.ControlPlane)) > 0:
		return queued("waiting for a rotation that someone else asked for")
	default:
		return nil
	}
}

// awaitEtcdRequests returns the backup or restore that goes before an operation.
// A snapshot may well be hanging on a dead machine, so a repair waits for none.
func (in Input) awaitEtcdRequests(isRepair bool) *problem.Problem {
	snapshot, restore := in.Cluster.Operations(in.ControlPlane)
	if restore.Running() {
		return queued("waiting for the restore from %s to finish", restore.Snapshot)
	}
	if isRepair {
		return nil
	}
	for _, waiting := range in.waitingRestores() {
		if !meta.IsStatusConditionTrue(waiting.Status.Conditions, v1alpha1.ConditionStalled) {
			return queued("waiting for EtcdRestore %s", waiting.Name)
		}
	}
	for _, receipt := range in.stored.Backups {
		if receipt.Open() {
			return queued("waiting for EtcdBackup %s", receipt.Name)
		}
	}
	if waiting := in.waitingBackups(); len(waiting) > 0 && in.stored.OpenOperation() == nil {
		return queued("waiting for EtcdBackup %s", waiting[0].Name)
	}
	if snapshot.Running() {
		return queued("waiting for a snapshot that someone else asked for")
	}
	return nil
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
		return queued("waiting for an earlier backup, restore or operation")
	}
	return nil
}

// tookTurn notes that this pass's write carries a manifest's request.
func (p *pass) tookTurn(report *decision.Report, event string) {
	p.result.Attempted = []decision.Attempt{{Key: requestKey(report.Seen)}}
	report.Writing = true
	report.Events = []decision.Event{{Reason: v1alpha1.EventApplied, Message: event}}
}
