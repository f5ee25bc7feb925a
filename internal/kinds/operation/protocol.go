package operation

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// protocol is one of Rancher's two ways to take and restore snapshots.
type protocol interface {
	// trackBackups closes the backups that have ended.
	trackBackups()
	// backup returns the state of the backup of that name, or nil if it was never asked for.
	backup(name string) *backupState
	// backupMustWait returns why no backup can be asked for now.
	backupMustWait() *problem.Problem
	requestBackup(*v1alpha1.EtcdBackup)

	// unreachable returns why Rancher could not get at a snapshot, or "".
	unreachable(*rancher.Snapshot) string
	// restoreMustWait returns why no restore can be asked for now.
	restoreMustWait() *problem.Problem
	requestRestore(*rancher.Snapshot, v1alpha1.RestoreMode) (generation int64, trouble *problem.Problem)
	// restoreProgress returns Rancher's phase and any word on it. It returns false if the request is no longer there.
	restoreProgress(record.RestoreReceipt) (phase, detail string, present bool)
	// restoreRequest describes the request that Rancher holds, whoever made it, or returns "".
	restoreRequest() string
	// restoreObstacle returns what someone must do if the restore stays as it is, where that is known.
	restoreObstacle(record.RestoreReceipt) *problem.Problem
	kubernetesVersion() string

	// receiptOfFiles returns the receipt that lists a backup's files, or nil.
	receiptOfFiles(name string) *record.BackupReceipt
	// deletable returns the copies of a backup that are left for Drover to delete.
	deletable(*record.BackupReceipt) []*rancher.Snapshot
	// clusterIsDown returns why no file can be deleted now, and copiesMustWait why these cannot.
	clusterIsDown() *problem.Problem
	copiesMustWait([]*rancher.Snapshot) *problem.Problem
	deleteCopies([]*rancher.Snapshot)
}
