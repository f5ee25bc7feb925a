package operation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func (p *rke2) backupMustWait() *problem.Problem {
	if trouble := p.restoreMustWait(); trouble != nil {
		return trouble
	}
	open := slices.IndexFunc(p.receipts.Backups, func(receipt record.BackupReceipt) bool { return receipt.Open() })
	changing := slices.IndexFunc(p.Machines, func(machine *rancher.Machine) bool {
		inTransit := machine.Deleting || machine.Booting()
		return inTransit && machine.Roles.Has(rancher.Etcd)
	})
	switch applied := p.ControlPlane.AppliedVersion; {
	case open >= 0:
		return queued("waiting for EtcdBackup %s", p.receipts.Backups[open].Name)
	case p.snapshot.Running():
		return queued("waiting for a snapshot that someone else asked for")
	case p.kubernetesVersion() == "":
		return queued("waiting for the cluster to have a spec.kubernetesVersion")
	case applied == "" && !p.ControlPlane.Initialized:
		return queued("waiting for the cluster to come up")
	case applied != "" && applied != p.kubernetesVersion():
		return queued("waiting for the upgrade from %s to %s to finish", applied, p.kubernetesVersion())
	case changing >= 0:
		return queued("waiting for etcd machine %s to join or go", p.Machines[changing].Name)
	case len(p.completed) > 0:
		return queued("waiting for an earlier backup or restore") // The cluster has yet to be asked what that has left.
	default:
		return p.awaitEarlierFiles()
	}
}

func (p *rke2) requestBackup(manifest *v1alpha1.EtcdBackup) {
	generation := p.snapshot.LastGeneration
	for _, receipt := range p.receipts.Backups {
		generation = max(generation, receipt.Generation)
	}
	generation++
	p.addBackupReceipt(record.BackupReceipt{
		Receipt: record.Receipt{
			Name: manifest.Name, Generation: generation, KubernetesVersion: p.kubernetesVersion(), RequestedAt: p.now,
		},
		Awaited: p.expect(deadlineOf(manifest)),
		Upgrade: p.upgradeOf(manifest),
	})
	p.setSlot(rancher.SnapshotRequest, jsontree.Object{"generation": generation})
}

// withdrawSnapshot empties the slot, because an unfinished snapshot holds up restores, repairs and upgrades.
func (p *rke2) withdrawSnapshot() { p.emptySlot(rancher.SnapshotRequest) }

var cancelledByRestore = problem.Stall(v1alpha1.ReasonCancelled,
	"a restore of the cluster cancelled the unfinished snapshot; to try again, use a new name")

func (p *rke2) trackBackups() {
	for i := range p.receipts.Backups {
		if receipt := &p.receipts.Backups[i]; receipt.Open() {
			p.trackOpenBackup(receipt)
		} else {
			p.trackUnlisted(receipt)
		}
	}
}

func (p *rke2) trackOpenBackup(receipt *record.BackupReceipt) {
	awaited := &receipt.Awaited
	p.restartClock(awaited)
	p.noteDoubt(receipt)
	trouble := p.judge(receipt)
	stillOpen := trouble != nil && !trouble.Stalled
	hanging := p.snapshot.Running() && p.snapshot.Generation == receipt.Generation
	if stillOpen {
		p.stopClock(awaited)
		switch {
		case hanging && p.restore.Running():
			trouble = cancelledByRestore
		case p.blind(*awaited):
			return
		case !p.now.Before(awaited.Until):
			trouble = problem.Stall(v1alpha1.ReasonTimedOut,
				"not complete within spec.timeout: %s. To try again, use a new name", trouble.Message())
		default:
			p.result.WakeBy(awaited.Until)
			return
		}
	}
	p.closeBackup(receipt, trouble)
	if hanging {
		p.withdrawSnapshot()
	}
}

func (p *rke2) closeBackup(receipt *record.BackupReceipt, failure *problem.Problem) {
	files := p.arrived(receipt)
	receipt.Doubtful = p.mayBeAnothers(receipt, files)
	for _, snapshot := range files {
		if !slices.Contains(receipt.Files, snapshot.File) {
			receipt.Files = append(receipt.Files, snapshot.File)
		}
		if snapshot.KubernetesVersion != "" {
			receipt.KubernetesVersion = snapshot.KubernetesVersion
			receipt.FromMetadata = true
		}
	}
	if failure == nil && receipt.Awaited.Blocked() {
		p.noteUnlisted(receipt, files)
	}
	receipt.Awaited = record.Awaited{}
	p.complete(&receipt.Receipt, failure)
}

func (p *rke2) backup(name string) *backupState {
	receipt := p.backupReceipt(name)
	if receipt == nil {
		return p.backupFromStamps(name)
	}
	state := &backupState{
		Receipt: receipt.Receipt, source: v1alpha1.VersionFromRequest, problem: failureOf(receipt.Receipt),
	}
	if receipt.FromMetadata {
		state.source = v1alpha1.VersionFromMetadata
	}
	if receipt.Open() {
		state.problem = cmp.Or(p.judge(receipt),
			problem.Wait(v1alpha1.ReasonSnapshotting, "asking Rancher for a snapshot"))
	}
	state.snapshots = p.listed(receipt)
	state.unlisted = len(receipt.Unlisted.Nodes) + unlistedInS3(receipt, state.snapshots)
	if state.unlisted > 0 {
		state.whyUnlisted = fmt.Sprintf("Rancher has yet to list %s: %s",
			strings.Join(receipt.Files, ", "), p.whyUnlisted())
	}
	return state
}
