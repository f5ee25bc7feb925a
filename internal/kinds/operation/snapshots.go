package operation

import (
	"cmp"
	"slices"

	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// own returns the cluster's own snapshots.
func (p *pass) own() []*rancher.Snapshot {
	return slices.DeleteFunc(slices.Clone(p.Snapshots), func(snapshot *rancher.Snapshot) bool {
		return snapshot.Cluster != p.holder.GetName()
	})
}

// listed returns Rancher's objects for the files of a backup that has ended.
func (p *pass) listed(receipt *record.BackupReceipt) []*rancher.Snapshot {
	return slices.DeleteFunc(p.own(), func(snapshot *rancher.Snapshot) bool { return !receipt.Took(snapshot.File) })
}

// Newest returns the latest successful snapshot, in S3 if it has a copy there, or nil.
func Newest(snapshots []*rancher.Snapshot) *rancher.Snapshot {
	var newest *rancher.Snapshot
	for _, snapshot := range snapshots {
		if !snapshot.Successful {
			continue
		}
		if newest == nil || compareRecency(snapshot, newest) > 0 {
			newest = snapshot
		}
	}
	return newest
}

// compareRecency orders snapshots by time, and the local copy of one before its copy in S3.
func compareRecency(a, b *rancher.Snapshot) int {
	return cmp.Or(a.CreatedAt.Compare(b.CreatedAt.Time), cmp.Compare(a.Storage, b.Storage))
}

func (p *pass) newestInS3(matches func(*rancher.Snapshot) bool) *rancher.Snapshot {
	return Newest(slices.DeleteFunc(p.own(), func(snapshot *rancher.Snapshot) bool {
		return snapshot.Storage != rancher.StorageS3 || !matches(snapshot)
	}))
}
