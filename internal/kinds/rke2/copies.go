package rke2

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// copies says where the files of some snapshots are.
type copies struct {
	inS3 bool
	// local counts them by machine. A file whose machine is gone, or on its way out, is not among them.
	local map[*rancher.Machine]int32
}

// reachableIn counts the machines of a pool that hold a copy and are not dead.
func (c copies) reachableIn(pool string) (machines int32) {
	for machine := range c.local {
		if machine.Pool == pool && !machine.Dead() {
			machines++
		}
	}
	return machines
}

// mostOn returns the most files that so many machines of a pool can hold.
func (c copies) mostOn(pool string, machines int32) (files int32) {
	var counts []int32
	for machine, count := range c.local {
		if machine.Pool == pool {
			counts = append(counts, count)
		}
	}
	slices.Sort(counts)
	for _, count := range counts[max(0, len(counts)-int(machines)):] {
		files += count
	}
	return files
}

// outlast reports whether a copy is left, whichever machines go.
// For example, copies on two machines of a pool outlast the departure of one, but not of two.
func (c copies) outlast(leaving departures) bool {
	for machine := range c.local {
		if c.reachableIn(machine.Pool) > leaving[machine.Pool] {
			return true
		}
	}
	return c.inS3
}

// locate returns where the good snapshots that match are, and those of the receipts that Rancher has yet to list.
func (in Input) locate(matches func(*rancher.Snapshot) bool, receipts []record.BackupReceipt) copies {
	found := copies{local: map[*rancher.Machine]int32{}}
	addLocal := func(machineName, node string) {
		for _, machine := range in.Machines {
			onItsNode := machineName == "" && node != "" && machine.Node == node
			holds := machine.Name == machineName || onItsNode
			if holds && !machine.Deleting {
				found.local[machine]++
			}
		}
	}
	for _, snapshot := range in.Snapshots {
		if !snapshot.Successful || snapshot.Deleting || !matches(snapshot) {
			continue
		}
		if snapshot.Storage == rancher.StorageS3 {
			found.inS3 = true
		} else {
			addLocal(snapshot.Machine, snapshot.Node)
		}
	}
	for _, receipt := range receipts {
		found.inS3 = found.inS3 || receipt.Unlisted.S3
		for _, node := range receipt.Unlisted.Nodes {
			addLocal("", node)
		}
	}
	return found
}

func (in Input) backupReceipts() []record.BackupReceipt {
	receipts, _ := record.ReadReceipts(in.Live.Object) // The backups report damaged ones.
	return receipts.Backups
}

// allCopies locates every snapshot of the cluster, but for those that are being pruned.
func (in Input) allCopies() copies {
	var kept []record.BackupReceipt
	pruned := sets.New[string]()
	for _, receipt := range in.backupReceipts() {
		if receipt.Discarded {
			pruned.Insert(receipt.Files...)
		} else {
			kept = append(kept, receipt)
		}
	}
	return in.locate(func(snapshot *rancher.Snapshot) bool { return !pruned.Has(snapshot.File) }, kept)
}

// backupCopies locates the files of each EtcdBackup, by its name.
func (in Input) backupCopies() map[string]copies {
	receipts := map[string]record.BackupReceipt{}
	located := map[string]copies{}
	for _, receipt := range in.backupReceipts() {
		receipts[receipt.Name] = receipt
	}
	for _, backup := range in.Backups {
		receipt := receipts[backup.Name]
		if decision.Deleting(backup) || receipt.Discarded {
			continue
		}
		stampedAs := func(snapshot *rancher.Snapshot) bool {
			return snapshot.Stamps.Backup == backup.Name
		}
		hasEnded := !receipt.Open() || !backup.Status.CompletedAt.IsZero()
		if !hasEnded && !slices.ContainsFunc(in.Snapshots, stampedAs) {
			located[backup.Name] = in.comingCopies()
			continue
		}
		isIts := func(snapshot *rancher.Snapshot) bool { return receipt.Took(snapshot.File) || stampedAs(snapshot) }
		located[backup.Name] = in.locate(isIts, []record.BackupReceipt{receipt})
	}
	return located
}

// comingCopies is where an unfinished backup will put its files, as when it shares a commit with a change of machines.
func (in Input) comingCopies() copies {
	s3 := jsontree.Get[jsontree.Object](in.Live.Spec(), rancher.S3Credential.Parent())
	coming := copies{
		inS3:  !jsontree.IsEmpty(s3["bucket"]) || !jsontree.IsEmpty(s3["cloudCredentialName"]),
		local: map[*rancher.Machine]int32{},
	}
	for _, machine := range in.Machines {
		if machine.Roles.Has(rancher.Etcd) && machine.Node != "" && !machine.Deleting {
			coming.local[machine] = 1
		}
	}
	return coming
}
