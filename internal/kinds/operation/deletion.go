package operation

import (
	"fmt"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/record"
)

// A deleted manifest is let go as soon as its receipt holds the intent. So no finalizer waits for a cluster, and
// a manifest that is applied again is a new object, which Drover can see.

// followDeletionPolicy brings a backup's receipt in line with its manifest.
func (p *pass) followDeletionPolicy(report *decision.Report, manifest *v1alpha1.EtcdBackup) {
	deletes := manifest.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete
	if deletes && decision.Deleting(manifest) {
		p.scheduleDiscard(report, manifest)
		return
	}
	report.Finalizer = deletes
	receipt := p.backupReceipt(manifest.Name)
	if receipt == nil {
		return
	}
	if !p.madeBeforeUpgrade(manifest) {
		receipt.Upgrade = ""
	}
	if !receipt.DiscardAt.IsZero() {
		receipt.DiscardAt = time.Time{}
		report.Writing = true
		report.Events = append(report.Events, decision.Event{
			Reason: v1alpha1.EventApplied, Message: "the manifest is back, so the backup's files stay",
		})
	}
}

func (p *pass) scheduleDiscard(report *decision.Report, manifest *v1alpha1.EtcdBackup) {
	if p.blocked != nil {
		orphan(report, p.blocked.Message())
		return
	}
	old := p.backupReceipt(manifest.Name)
	if old != nil && condemned(*old) {
		return
	}
	if ownership.SeenLate(manifest.DeletionTimestamp.Time, p.now) {
		orphan(report,
			"Drover could not act on the deletion in time, and cannot tell whether the manifest was applied again")
		return
	}
	receipt := p.receiptOfFiles(manifest.Name)
	if receipt == nil {
		orphan(report, "no receipt lists any")
		return
	}
	if receipt.Doubtful {
		orphan(report, "someone else took a snapshot at the same time, and Drover cannot tell whose the files are")
		return
	}
	receipt.DiscardAt = p.now.Add(ownership.DefaultGracePeriod)
	report.Finalizer = true
	report.Writing = true
	report.Events = append(report.Events, decision.Event{
		Reason: v1alpha1.ReasonDeleting, Warning: true,
		Message: fmt.Sprintf("the backup's files are deleted at %s, unless the manifest is back by then",
			receipt.DiscardAt.Format(time.RFC3339)),
	})
}

// condemned reports whether a backup's files are being deleted, or have a time set for that.
func condemned(receipt record.BackupReceipt) bool {
	return receipt.Discarded || !receipt.DiscardAt.IsZero()
}

func orphan(report *decision.Report, why string) {
	event := decision.Event{Reason: v1alpha1.EventOrphaned, Warning: true, Message: "no file is deleted: " + why}
	report.Farewells = []decision.Farewell{{Event: event, Regarding: report.Seen}}
}

// heldLongEnough reports whether the time to take back the deletion of a backup's manifest is up.
func (p *pass) heldLongEnough(receipt *record.BackupReceipt) bool {
	if p.now.Before(receipt.DiscardAt) {
		p.result.WakeBy(receipt.DiscardAt)
		return false
	}
	return !receipt.DiscardAt.IsZero()
}

// awaitedBack names the deleted backups whose files stay if their manifests come back.
func (in Input) awaitedBack() (names []string) {
	for _, receipt := range in.stored.Backups {
		if !receipt.DiscardAt.IsZero() && in.backupManifest(receipt.Name) == nil {
			names = append(names, receipt.Name)
		}
	}
	return names
}
