package operation

import (
	"cmp"
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// Rancher wipes etcd if the file of a restore has gone, and a deletion that has been sent to a node cannot be
// recalled. So a receipt first says Discarded, in a write that conflicts with any restore's, and only then are
// its files deleted.

// prune deletes the files of the backups that are no longer wanted.
func (p *pass) prune() {
	surplus := p.surplus()
	var copies []*rancher.Snapshot
	for i := range p.receipts.Backups {
		receipt := &p.receipts.Backups[i]
		switch {
		case receipt.Discarded:
			copies = append(copies, p.pruneDiscarded(receipt)...)
		case receipt.Doubtful:
			// The files may be someone else's. The manifest may have been deleted before that was known.
			receipt.DiscardAt = time.Time{}
		case receipt.Open():
			continue
		case p.heldLongEnough(receipt), slices.Contains(surplus, receipt.Name):
			p.discard(receipt)
		}
	}
	if len(copies) > 0 {
		p.deleteCopies(copies)
	}
}

func (p *pass) discard(receipt *record.BackupReceipt) {
	report := p.reportOn(receipt.Name)
	if trouble := p.pruneMustWait(receipt); trouble != nil {
		report.Success += ". It is due to be deleted; " + trouble.Message()
		return
	}
	receipt.Discarded = true
	receipt.DiscardAt = time.Time{}
	report.Writing = true
}

// pruneDiscarded returns the copies to delete now.
func (p *pass) pruneDiscarded(receipt *record.BackupReceipt) []*rancher.Snapshot {
	copies := p.deletable(receipt)
	if len(copies) == 0 && !receipt.Unlisted.Any() {
		p.removeOwnManifest(p.backupManifest(receipt.Name))
		return nil
	}
	report := p.reportOn(receipt.Name)
	report.Problem = problem.Wait(v1alpha1.ReasonDeleting, "deleting the backup's files")
	if trouble := cmp.Or(p.pruneMustWait(receipt), p.copiesMustWait(copies)); trouble != nil {
		report.Problem = report.Problem.Adding("; " + trouble.Message())
		return nil
	}
	return copies
}

func (p *pass) pruneMustWait(receipt *record.BackupReceipt) *problem.Problem {
	if p.suspended() {
		return queued("waiting while ClusterV2 %s is suspended", p.Name)
	}
	for _, restore := range p.receipts.Restores {
		if restore.Open() {
			return queued("waiting for EtcdRestore %s", restore.Name)
		}
	}
	for _, restore := range p.Restores {
		if p.mayYetStart(restore) && p.names(restore.Spec, receipt) {
			return queued("waiting for EtcdRestore %s, which names it", restore.Name)
		}
	}
	return cmp.Or(p.restoreMustWait(), p.clusterIsDown())
}

func (p *pass) mayYetStart(restore *v1alpha1.EtcdRestore) bool {
	over := p.restoreReceipt(restore.Name) != nil || hasRun(&restore.Status.RunStatus)
	return !over && !decision.Deleting(restore) && !p.now.After(restore.Spec.NotAfter.Time)
}

func (p *pass) names(restore v1alpha1.EtcdRestoreSpec, backup *record.BackupReceipt) bool {
	if restore.BackupRef != nil {
		return restore.BackupRef.Name == backup.Name
	}
	return slices.ContainsFunc(p.listed(backup), func(snapshot *rancher.Snapshot) bool {
		return snapshot.Name == restore.SnapshotName
	})
}

func (p *pass) discarded(snapshot *rancher.Snapshot) bool {
	receipt := p.claimant(snapshot)
	return receipt != nil && receipt.Discarded
}

// reportOn returns the report on the backup of that name. Without a manifest, it is one that nobody reads.
func (p *pass) reportOn(name string) *decision.Report {
	for _, report := range p.result.Reports {
		if backup, isBackup := report.Seen.(*v1alpha1.EtcdBackup); isBackup && backup.Name == name {
			return report
		}
	}
	return &decision.Report{}
}

// owesPruning reports whether a receipt is all that remembers files which are, or will be, due to go.
func (p *pass) owesPruning(receipt record.BackupReceipt) bool {
	dueToGo := condemned(receipt) || p.underRetention(&receipt)
	return dueToGo && len(p.deletable(&receipt)) > 0
}

// prunes reports whether Rancher lists a file that is being deleted.
func (in Input) prunes() bool {
	return slices.ContainsFunc(in.stored.Backups, func(receipt record.BackupReceipt) bool {
		isIts := func(snapshot *rancher.Snapshot) bool { return receipt.Took(snapshot.File) }
		return receipt.Discarded && slices.ContainsFunc(in.Snapshots, isIts)
	})
}
