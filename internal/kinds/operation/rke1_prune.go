package operation

import (
	"cmp"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// receiptOfFiles first gives the backup a receipt: Rancher's object has served as one, and is about to go.
func (r rke1) receiptOfFiles(name string) *record.BackupReceipt {
	if state := r.backup(name); state != nil && r.backupReceipt(name) == nil {
		receipt := record.BackupReceipt{Receipt: state.Receipt, Files: []string{r.objectName(name)}}
		receipt.Name = name
		receipt.CompletedAt = cmp.Or(state.CompletedAt, r.now)
		if state.problem.IsStalled() {
			setFailure(&receipt.Receipt, state.problem)
		}
		r.addBackupReceipt(receipt)
	}
	return r.backupReceipt(name)
}

func (r rke1) backupFromReceipt(name string) *backupState {
	receipt := r.backupReceipt(name)
	if receipt == nil {
		return nil
	}
	return &backupState{
		Receipt: receipt.Receipt, source: v1alpha1.VersionFromRequest, problem: failureOf(receipt.Receipt),
	}
}

func (r rke1) deletable(receipt *record.BackupReceipt) []*rancher.Snapshot {
	return slices.DeleteFunc(r.listed(receipt), func(snapshot *rancher.Snapshot) bool { return snapshot.Deleting })
}

func (rke1) clusterIsDown() *problem.Problem { return nil }

func (rke1) copiesMustWait([]*rancher.Snapshot) *problem.Problem { return nil }

// deleteCopies deletes Rancher's objects, on which Rancher removes the files.
func (r rke1) deleteCopies(copies []*rancher.Snapshot) {
	for _, snapshot := range copies {
		r.result.Writes = append(r.result.Writes, plan.Write{Before: snapshot.RKE1.Stub})
	}
}
