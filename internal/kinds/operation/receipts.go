package operation

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	// maxReceipts of each sort keep the annotation within a few tens of kilobytes.
	maxReceipts      = 50
	maxFailureLength = 300
)

// readReceipts returns the receipts that Rancher has. Decide reports damaged ones.
func (in Input) readReceipts() (receipts record.Receipts) {
	switch {
	case in.RKE1 != nil:
		receipts, _ = record.ReadReceipts(in.RKE1)
	case in.Cluster != nil:
		receipts, _ = record.ReadReceipts(in.Cluster.Object)
	}
	return receipts
}

func (p *pass) backupReceipt(name string) *record.BackupReceipt {
	for i, receipt := range p.receipts.Backups {
		if receipt.Name == name {
			return &p.receipts.Backups[i]
		}
	}
	return nil
}

func (p *pass) restoreReceipt(name string) *record.RestoreReceipt {
	for i, receipt := range p.receipts.Restores {
		if receipt.Name == name {
			return &p.receipts.Restores[i]
		}
	}
	return nil
}

func (p *pass) complete(receipt *record.Receipt, failure *problem.Problem) {
	receipt.CompletedAt = p.now
	if failure != nil {
		p.fail(receipt, failure)
	}
	p.completed = append(p.completed, *receipt)
}

// fail masks secrets now, as the receipt may outlast the values.
func (p *pass) fail(receipt *record.Receipt, failure *problem.Problem) {
	setFailure(receipt, problem.Stall(failure.Reason, "%s", p.result.Secrets.Scrub(failure.Message())))
}

func setFailure(receipt *record.Receipt, failure *problem.Problem) {
	receipt.FailureReason = failure.Reason
	receipt.FailureMessage = text.Shorten(failure.Message(), maxFailureLength)
}

// justCompleted reports whether an operation ended only in this pass. Its result shows once the receipt is written.
func (p *pass) justCompleted(receipt record.Receipt) bool {
	return slices.Contains(p.completed, receipt)
}

func failureOf(receipt record.Receipt) *problem.Problem {
	if receipt.FailureReason == "" {
		return nil
	}
	return problem.Stall(receipt.FailureReason, "%s", receipt.FailureMessage)
}

func (p *pass) addBackupReceipt(receipt record.BackupReceipt) {
	if len(p.receipts.Backups) >= maxReceipts {
		spare := p.spareBackupReceipt()
		p.receipts.Backups = slices.Delete(p.receipts.Backups, spare, spare+1)
	}
	p.receipts.Backups = append(p.receipts.Backups, receipt)
}

// spareBackupReceipt returns the index of the oldest receipt among those that are least needed.
func (p *pass) spareBackupReceipt() int {
	unowing := func(old record.BackupReceipt) bool { return !p.owesPruning(old) }
	forgotten := func(old record.BackupReceipt) bool { return p.backupManifest(old.Name) == nil && unowing(old) }
	if i := slices.IndexFunc(p.receipts.Backups, forgotten); i >= 0 {
		return i
	}
	return max(0, slices.IndexFunc(p.receipts.Backups, unowing))
}

// spareRestoreReceipt returns the index of a receipt that can make room, because its manifest can no longer fire.
// Failing that, it takes one whose manifest would be refused for its notAfter.
func (p *pass) spareRestoreReceipt() int {
	expired := func(old record.RestoreReceipt) bool { return !old.Open() && p.now.After(old.NotAfter) }
	if i := slices.IndexFunc(p.receipts.Restores, expired); i >= 0 {
		return i
	}
	return slices.IndexFunc(p.receipts.Restores, func(old record.RestoreReceipt) bool {
		unreported := slices.ContainsFunc(p.Restores, func(manifest *v1alpha1.EtcdRestore) bool {
			return manifest.Name == old.Name && !hasRun(&manifest.Status.RunStatus)
		})
		return !old.Open() && !unreported && old.NotAfter.After(p.now.Add(longestNotice))
	})
}

func (p *pass) checkRoomForRestore() *problem.Problem {
	if len(p.receipts.Restores) < maxReceipts || p.spareRestoreReceipt() >= 0 {
		return nil
	}
	return problem.Stall(v1alpha1.ReasonForbidden,
		"cluster %s has receipts of %d restores whose notAfter is still to come; "+
			"delete their manifests, then remove the annotation %s from Rancher's cluster",
		p.Name, maxReceipts, record.ReceiptsAnnotation)
}

func (p *pass) addRestoreReceipt(receipt record.RestoreReceipt) {
	if spare := p.spareRestoreReceipt(); len(p.receipts.Restores) >= maxReceipts {
		p.receipts.Restores = slices.Delete(p.receipts.Restores, spare, spare+1)
	}
	p.receipts.Restores = append(p.receipts.Restores, receipt)
}

// addOperationReceipt makes room by dropping a receipt whose manifest cannot run again: the oldest that is gone or
// shows its result, or else the oldest of all, which still has its mark.
func (in Input) addOperationReceipt(receipts *record.Receipts, receipt record.OperationReceipt) {
	kept := slices.DeleteFunc(slices.Clone(receipts.Operations), func(old record.OperationReceipt) bool {
		return old.Name == receipt.Name
	})
	if len(kept) >= maxReceipts {
		spare := max(0, slices.IndexFunc(kept, func(old record.OperationReceipt) bool {
			manifest := in.operationManifest(old.Name)
			isReported := manifest == nil || hasRun(&manifest.Status.RunStatus)
			return !old.Open() && isReported
		}))
		kept = slices.Delete(kept, spare, spare+1)
	}
	receipts.Operations = slices.Concat(kept, []record.OperationReceipt{receipt})
}

// claimant returns the receipt of the backup that took a snapshot, or nil.
func (p *pass) claimant(snapshot *rancher.Snapshot) *record.BackupReceipt {
	for i, receipt := range p.receipts.Backups {
		if receipt.Took(snapshot.File) {
			return &p.receipts.Backups[i]
		}
	}
	return nil
}

func (p *pass) anyOpen() bool {
	unfinished := func(receipt record.BackupReceipt) bool {
		beingPruned := receipt.Discarded && p.owesPruning(receipt)
		return awaitsFiles(receipt) || !receipt.DiscardAt.IsZero() || beingPruned
	}
	return slices.ContainsFunc(p.receipts.Backups, unfinished) || p.receipts.OpenOperation() != nil ||
		slices.ContainsFunc(p.receipts.Restores, func(receipt record.RestoreReceipt) bool { return receipt.Open() })
}
