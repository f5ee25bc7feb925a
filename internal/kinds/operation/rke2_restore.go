package operation

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// restoreMustWait also holds for backups: Rancher would keep the request and act on it at some later time.
func (p *rke2) restoreMustWait() *problem.Problem {
	switch {
	case p.restore.Running():
		return queued("waiting for the restore from %s to finish", p.restore.Snapshot)
	case p.Cluster.Generated.IsFalse():
		return queued("Rancher cannot act on the cluster: %s", p.Cluster.Generated.Message)
	case p.ControlPlane == nil:
		return queued("waiting for Rancher to create the cluster's control plane")
	}
	isStaying := func(machine *rancher.Machine) bool { return !machine.Deleting }
	for _, role := range rancher.AllRoles {
		if len(p.Machines) > 0 && !slices.ContainsFunc(p.machinesWith(role), isStaying) {
			return queued("Rancher does nothing until the cluster has a machine with the %s role; add one", role)
		}
	}
	return nil
}

func (p *rke2) unreachable(snapshot *rancher.Snapshot) string {
	if snapshot.Storage == rancher.StorageS3 {
		switch {
		case !p.usesS3():
			return "Rancher reads it with the cluster's S3 settings, and rkeConfig.etcd.s3 is not set"
		case p.S3CredentialMissing && p.RenewedS3Credential == "":
			return "the cluster's S3 credential does not exist"
		case snapshot.Folder == "" && snapshot.Credential == "" && p.S3DefaultFolder != "":
			return "it lies at the top of its bucket, but Rancher would look in the S3 credential's defaultFolder; " +
				"move that setting to rkeConfig.etcd.s3.folder"
		default:
			return ""
		}
	}
	for _, machine := range p.machinesWith(rancher.Etcd) {
		// An unhealthy node is no obstacle: broken etcd makes every node look so.
		if holds(machine, snapshot) && !machine.Deleting {
			return ""
		}
	}
	return "it is stored on machine " + cmp.Or(snapshot.Machine, snapshot.Node) + ", which is gone"
}

func (p *rke2) requestRestore(snapshot *rancher.Snapshot, mode v1alpha1.RestoreMode) (int64, *problem.Problem) {
	if len(p.Machines) == 0 {
		// Rancher would keep the request until there are some, however long after notAfter.
		return 0, queued("Rancher does nothing until the cluster has machines; add them")
	}
	if trouble := p.holdForSilentMachines(snapshot); trouble != nil {
		return 0, trouble
	}
	generation := p.restore.LastGeneration
	for _, receipt := range p.receipts.Restores {
		generation = max(generation, receipt.Generation)
	}
	generation++
	p.setSlot(rancher.RestoreRequest, jsontree.Object{
		"name": snapshot.Name, "generation": generation, "restoreRKEConfig": string(mode),
	})
	if snapshot.Storage == rancher.StorageS3 && p.RenewedS3Credential != "" {
		// The old key may be revoked, and Rancher removes etcd's data before it downloads. The move
		// waited only because it restarts machines, which the restore does anyway.
		p.edits = append(p.edits, func(cluster jsontree.Object) {
			jsontree.Set(cluster, record.Spec+rancher.S3Credential, p.RenewedS3Credential)
		})
	}
	p.makeWayForRestore()
	if p.snapshot.Running() {
		p.withdrawSnapshot()
		for i, receipt := range p.receipts.Backups {
			if receipt.Open() {
				p.closeBackup(&p.receipts.Backups[i], cancelledByRestore)
			}
		}
	}
	return generation, nil
}

func (p *rke2) restoreProgress(receipt record.RestoreReceipt) (phase, detail string, present bool) {
	if p.ControlPlane != nil && !p.ControlPlane.Ready.IsTrue() {
		detail = p.ControlPlane.Ready.Message
	}
	return p.restore.Phase, detail, p.restore.Generation == receipt.Generation && p.restore.Snapshot == receipt.Snapshot
}

func (p *rke2) restoreRequest() string {
	if !p.restore.Present {
		return ""
	}
	return fmt.Sprintf("%d %s %s", p.restore.Generation, p.restore.Snapshot, p.restore.Mode)
}
