package etcd

import (
	"cmp"
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// planner is the protocol of RKE2 and K3s: requests go on the Cluster, and answers appear on its control plane.
type planner struct {
	*pass
	snapshot, restore rancher.Operation
}

func newPlanner(p *pass) *planner {
	snapshot, restore := p.Cluster.Operations(p.ControlPlane)
	p.moment.History = p.moment.History.Seeing(jsontree.Digest(snapshot), p.moment.Now)
	p.result.History = p.moment.History
	return &planner{pass: p, snapshot: snapshot, restore: restore}
}

func (p *planner) kubernetesVersion() string {
	return jsontree.Get[string](p.Cluster.Spec(), rancher.KubernetesVersion)
}

func (p *planner) usesS3() bool {
	s3 := jsontree.Get[jsontree.Object](p.Cluster.Spec(), rancher.S3Credential.Parent())
	return slices.ContainsFunc([]string{"bucket", "endpoint", "folder", "region", "cloudCredentialName"}, func(key string) bool { return !jsontree.IsEmpty(s3[key]) })
}

func (p *planner) machinesWith(role rancher.Roles) []*rancher.Machine {
	return slices.DeleteFunc(slices.Clone(p.Machines), func(machine *rancher.Machine) bool { return !machine.Roles.Has(role) })
}

// restoreMustWait also holds for backups: Rancher would keep the request and act on it at some later time.
func (p *planner) restoreMustWait() *plan.Problem {
	switch {
	case p.restore.Running():
		return queued("waiting for the restore from %s to finish", p.restore.Snapshot)
	case p.Cluster.Generated.IsFalse():
		return queued("Rancher cannot act on the cluster: %s", p.Cluster.Generated.Message)
	case p.ControlPlane == nil:
		return queued("waiting for Rancher to create the cluster's control plane")
	}
	for _, role := range rancher.AllRoles {
		if len(p.Machines) > 0 && !slices.ContainsFunc(p.machinesWith(role), func(machine *rancher.Machine) bool { return !machine.Deleting }) {
			return queued("Rancher does nothing until the cluster has a machine with the %s role; add one", role)
		}
	}
	return nil
}

func (p *planner) backupMustWait() *plan.Problem {
	if problem := p.restoreMustWait(); problem != nil {
		return problem
	}
	open := slices.IndexFunc(p.receipts.Backups, func(receipt rancher.BackupReceipt) bool { return receipt.Open() })
	changing := slices.IndexFunc(p.Machines, func(machine *rancher.Machine) bool {
		return machine.Roles.Has(rancher.Etcd) && (machine.Deleting || !machine.Healthy && !machine.Dead())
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
	case p.snapshot.Present && p.now.Before(p.moment.SettledAt()):
		// Files are told apart by the second in which they were made.
		p.wakeAt(p.moment.SettledAt().Truncate(time.Second).Add(time.Second))
		return queued("waiting a moment after the last snapshot")
	default:
		return nil
	}
}

func (p *planner) requestBackup(name string, deadline time.Time) {
	generation := p.snapshot.LastGeneration
	for _, receipt := range p.receipts.Backups {
		generation = max(generation, receipt.Generation)
	}
	generation++
	p.addBackupReceipt(rancher.BackupReceipt{
		Receipt: rancher.Receipt{Name: name, Generation: generation, KubernetesVersion: p.kubernetesVersion(), RequestedAt: p.now},
		Awaited: p.expect(deadline),
	})
	p.setSlot(rancher.SnapshotRequest, jsontree.Object{"generation": generation})
}

func (p *planner) setSlot(path jsontree.Path, request jsontree.Object) {
	p.edits = append(p.edits, func(cluster jsontree.Object) { jsontree.Set(cluster, rancher.Spec+path, request) })
}

// withdrawSnapshot empties the slot, because an unfinished snapshot holds up restores, repairs and upgrades.
func (p *planner) withdrawSnapshot() {
	p.edits = append(p.edits, func(cluster jsontree.Object) { jsontree.Remove(cluster, rancher.Spec+rancher.SnapshotRequest) })
}

var cancelledByRestore = plan.Stall(v1alpha1.ReasonCancelled, "a restore of the cluster cancelled the unfinished snapshot; to try again, use a new name")

func (p *planner) unreachable(snapshot *rancher.Snapshot) string {
	if snapshot.Storage == rancher.StorageS3 {
		switch {
		case !p.usesS3():
			return "Rancher reads it with the cluster's S3 settings, and rkeConfig.etcd.s3 is not set"
		case p.S3CredentialMissing:
			return "the cluster's S3 credential does not exist"
		default:
			return ""
		}
	}
	for _, machine := range p.machinesWith(rancher.Etcd) {
		if machine.Name == snapshot.Machine || snapshot.Machine == "" && snapshot.Node != "" && machine.Node == snapshot.Node {
			// An unhealthy node is no obstacle: broken etcd makes every node look so.
			if !machine.Deleting {
				return ""
			}
		}
	}
	return "it is stored on machine " + cmp.Or(snapshot.Machine, snapshot.Node) + ", which is gone"
}

func (p *planner) requestRestore(snapshot *rancher.Snapshot, mode v1alpha1.RestoreMode) (int64, *plan.Problem) {
	if len(p.Machines) == 0 {
		// Rancher would keep the request until there are some, however long after notAfter.
		return 0, queued("Rancher does nothing until the cluster has machines; add them")
	}
	generation := p.restore.LastGeneration
	for _, receipt := range p.receipts.Restores {
		generation = max(generation, receipt.Generation)
	}
	generation++
	p.setSlot(rancher.RestoreRequest, jsontree.Object{"name": snapshot.Name, "generation": generation, "restoreRKEConfig": string(mode)})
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

func (p *planner) restoreProgress(receipt rancher.RestoreReceipt) (phase, detail string, present bool) {
	if p.ControlPlane != nil && !p.ControlPlane.Ready.IsTrue() {
		detail = p.ControlPlane.Ready.Message
	}
	return p.restore.Phase, detail, p.restore.Generation == receipt.Generation && p.restore.Snapshot == receipt.Snapshot
}
