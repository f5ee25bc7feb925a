package operation

import (
	"context"
	"slices"
	"time"

	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// pruneInterval is how often a deletion is looked after until Rancher no longer lists its files.
const pruneInterval = time.Minute

func (p *rke2) receiptOfFiles(name string) *record.BackupReceipt { return p.backupReceipt(name) }

// deletable leaves out the objects that no deletion on a node would remove.
func (p *rke2) deletable(receipt *record.BackupReceipt) []*rancher.Snapshot {
	return slices.DeleteFunc(p.listed(receipt), func(snapshot *rancher.Snapshot) bool {
		inFormerBucket := snapshot.Storage == rancher.StorageS3 && !p.usesS3()
		return snapshot.ByHand || snapshot.Failure != "" || inFormerBucket
	})
}

func (p *rke2) workingEtcdMachines() []*rancher.Machine {
	return slices.DeleteFunc(p.machinesWith(rancher.Etcd), func(machine *rancher.Machine) bool {
		return !machine.Healthy || machine.Node == ""
	})
}

func (p *rke2) clusterIsDown() *problem.Problem {
	if len(p.workingEtcdMachines()) == 0 {
		return queued("waiting for the cluster, as no etcd machine is known to be healthy")
	}
	return nil
}

// deleterOf returns the node that can delete a copy, or "". Any etcd node reaches S3, but the one
// that has the same file on its disk deletes both at once.
func (p *rke2) deleterOf(snapshot *rancher.Snapshot, copies []*rancher.Snapshot) string {
	working := p.workingEtcdMachines()
	for _, machine := range working {
		hasFile := func(other *rancher.Snapshot) bool { return other.File == snapshot.File && holds(machine, other) }
		if slices.ContainsFunc(copies, hasFile) {
			return machine.Node
		}
	}
	if snapshot.Storage == rancher.StorageS3 && len(working) > 0 {
		return working[0].Node
	}
	return ""
}

func (p *rke2) copiesMustWait(copies []*rancher.Snapshot) *problem.Problem {
	for _, snapshot := range copies {
		if p.deleterOf(snapshot, copies) == "" {
			return queued("waiting for machine %s, which holds a copy, to be healthy or gone", snapshot.Machine)
		}
	}
	return nil
}

func (p *rke2) deleteCopies(copies []*rancher.Snapshot) {
	filesByNode := map[string][]string{}
	for _, snapshot := range copies {
		if node := p.deleterOf(snapshot, copies); !slices.Contains(filesByNode[node], snapshot.File) {
			filesByNode[node] = append(filesByNode[node], snapshot.File)
		}
	}
	distribution := rancher.Distribution(p.kubernetesVersion())
	p.result.Errands = append(p.result.Errands, func(ctx context.Context) error {
		return p.Managed.DeleteSnapshots(ctx, distribution, filesByNode)
	})
	p.result.WakeBy(p.now.Add(pruneInterval))
}
