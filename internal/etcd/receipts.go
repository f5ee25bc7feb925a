package etcd

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	// maxReceipts of each sort keep the annotation within a few tens of kilobytes.
	maxReceipts      = 50
	maxFailureLength = 300
)

func (p *pass) complete(receipt *rancher.Receipt, failure *plan.Problem) {
	receipt.CompletedAt = p.now
	if failure != nil {
		receipt.FailureReason, receipt.FailureMessage = failure.Reason, plan.Shorten(failure.Message, maxFailureLength)
	}
	p.completed = append(p.completed, *receipt)
}

// unrecorded reports whether an operation ended only in this pass. Its result shows once the receipt is written.
func (p *pass) unrecorded(report *decision.Report, receipt rancher.Receipt) bool {
	report.Writing = slices.Contains(p.completed, receipt)
	return report.Writing
}

func failureOf(receipt rancher.Receipt) *plan.Problem {
	if receipt.FailureReason == "" {
		return nil
	}
	return plan.Stall(receipt.FailureReason, "%s", receipt.FailureMessage)
}

func showTimes(status *v1alpha1.RunStatus, receipt rancher.Receipt) {
	status.RequestedAt, status.CompletedAt = metav1.NewTime(receipt.RequestedAt), metav1.NewTime(receipt.CompletedAt)
}

// keptResult deals with a manifest whose own status shows that it has run, although there is no
// receipt: the cluster is gone, or the receipt was dropped. It must not run again.
func (p *pass) keptResult(report *decision.Report, status *v1alpha1.RunStatus) bool {
	ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	switch {
	case ready == nil || status.RequestedAt.IsZero() && status.CompletedAt.IsZero():
		return false
	case status.CompletedAt.IsZero():
		report.Problem = plan.Worst(p.blocked, plan.Stall(v1alpha1.ReasonCancelled,
			"Rancher was asked, but cluster %s no longer has the receipt, so the outcome is unknown; to run again, use a new name", p.Name))
	case ready.Status == metav1.ConditionTrue:
		report.Success = ready.Message
	default:
		report.Problem = plan.Stall(ready.Reason, "%s", ready.Message)
	}
	return true
}

// addBackupReceipt makes room by dropping the oldest, if possible one whose manifest is gone.
func (p *pass) addBackupReceipt(receipt rancher.BackupReceipt) {
	if len(p.receipts.Backups) >= maxReceipts {
		oldest := max(0, slices.IndexFunc(p.receipts.Backups, func(old rancher.BackupReceipt) bool {
			return !slices.ContainsFunc(p.Backups, func(backup *v1alpha1.EtcdBackup) bool { return backup.Name == old.Name })
		}))
		p.receipts.Backups = slices.Delete(p.receipts.Backups, oldest, oldest+1)
	}
	p.receipts.Backups = append(p.receipts.Backups, receipt)
}

// spareRestoreReceipt returns the index of a receipt that can make room, because its manifest can no longer fire.
func (p *pass) spareRestoreReceipt() int {
	return slices.IndexFunc(p.receipts.Restores, func(old rancher.RestoreReceipt) bool { return !old.Open() && p.now.After(old.NotAfter) })
}

func (p *pass) addRestoreReceipt(receipt rancher.RestoreReceipt) {
	if spare := p.spareRestoreReceipt(); len(p.receipts.Restores) >= maxReceipts {
		p.receipts.Restores = slices.Delete(p.receipts.Restores, spare, spare+1)
	}
	p.receipts.Restores = append(p.receipts.Restores, receipt)
}
