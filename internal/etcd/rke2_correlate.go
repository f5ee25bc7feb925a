package etcd

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	// clockSkew is how far a node's clock may be from Drover's.
	clockSkew = 5 * time.Minute
	// mirrorDelay is how long after a request has ended its objects can take: Rancher retries mirroring each minute.
	mirrorDelay = 2 * time.Minute
	// listingLimit is how long Rancher may be free to list a file before the file counts as gone.
	listingLimit = 10 * time.Minute
)

// expect describes the snapshots that a request made now will give.
func (p *rke2) expect(deadline time.Time) rancher.Awaited {
	awaited := rancher.Awaited{Until: deadline, S3: p.usesS3(), Stragglers: p.snapshot.Present}
	for _, machine := range p.machinesWith(rancher.Etcd) {
		if machine.Healthy || machine.Node != "" {
			awaited.Nodes++
		}
	}
	awaited.Nodes = max(1, awaited.Nodes)
	for _, snapshot := range p.own() {
		if snapshot.OnDemand() && !snapshot.CreatedAt.Time.Before(p.now.Add(-clockSkew)) {
			awaited.Earlier = append(awaited.Earlier, snapshot.File)
		}
	}
	slices.Sort(awaited.Earlier)
	awaited.Earlier = slices.Compact(awaited.Earlier)
	for _, receipt := range p.receipts.Backups {
		switch {
		case receipt.FailureReason != "" && p.now.Before(receipt.CompletedAt.Add(clockSkew)):
			awaited.Stragglers = true // Even if it was withdrawn, and the slot is empty.
		case receipt.FailureReason == "" && receipt.Generation == p.snapshot.Generation:
			awaited.Stragglers = false // Every file of the last request is accounted for.
		}
	}
	return awaited
}

// earliestFile returns the oldest date that a file of an open backup may have. A slow clock
// is allowed for only once no file of an earlier request can still turn up.
func (p *rke2) earliestFile(receipt *rancher.BackupReceipt) time.Time {
	awaited := receipt.Awaited
	switch trustedAt := cmp.Or(awaited.EndedAt, p.now).Add(mirrorDelay); {
	case awaited.Stragglers && p.now.Before(trustedAt):
		p.result.WakeBy(trustedAt)
		return receipt.RequestedAt
	case awaited.Stragglers && p.blind(awaited):
		// Objects may show before the Beacon's release does, and an earlier request's first.
		return receipt.RequestedAt
	default:
		return receipt.RequestedAt.Add(-clockSkew)
	}
}

// arrived returns the snapshots that an open backup has given so far: for each node and storage,
// the first new one after the request, or failing that the last one that only a slow clock puts before it.
func (p *rke2) arrived(receipt *rancher.BackupReceipt) []*rancher.Snapshot {
	earliest := p.earliestFile(receipt)
	distance := func(snapshot *rancher.Snapshot) time.Duration {
		offset := snapshot.CreatedAt.Sub(receipt.RequestedAt)
		// A file from the request's own second may be the last request's.
		if offset < 0 || offset == 0 && receipt.Awaited.Stragglers {
			return receipt.Awaited.Until.Add(clockSkew).Sub(receipt.RequestedAt) - offset
		}
		return offset
	}
	best := map[string]*rancher.Snapshot{}
	for _, snapshot := range p.knownFiles(receipt.Awaited) {
		inWindow := !snapshot.CreatedAt.Time.Before(earliest) && !snapshot.CreatedAt.After(receipt.Awaited.Until.Add(clockSkew))
		if !snapshot.OnDemand() || !inWindow || slices.Contains(receipt.Awaited.Earlier, snapshot.File) || p.claimant(snapshot) != nil {
			continue
		}
		// A file is named on-demand-<node>-<time>; an S3 copy may have no node name otherwise.
		source := snapshot.Storage + snapshot.File[:strings.LastIndex(snapshot.File, "-")]
		if best[source] == nil || distance(snapshot) < distance(best[source]) {
			best[source] = snapshot
		}
	}
	return slices.SortedFunc(maps.Values(best), func(a, b *rancher.Snapshot) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.File, b.File), cmp.Compare(a.Storage, b.Storage))
	})
}

// judge returns why an open backup has not succeeded; a stalled problem ends it.
// A request that someone has superseded is served by theirs, which came later.
func (p *rke2) judge(receipt *rancher.BackupReceipt) *plan.Problem {
	counts := map[string]int{}
	var failure *plan.Problem
	for _, snapshot := range p.arrived(receipt) {
		if snapshot.Failure != "" {
			failure = plan.Stall(v1alpha1.ReasonSnapshotFailed, "the %s copy %s failed: %s",
				snapshot.Storage, cmp.Or(snapshot.Name, snapshot.File), snapshot.Failure)
		}
		if snapshot.Successful || snapshot.Failure != "" {
			counts[snapshot.Storage]++
		}
	}
	missing := shortfall(counts, receipt.Awaited)
	switch ours := p.snapshot.Generation == receipt.Generation; {
	case p.snapshot.Phase == rancher.PhaseFailed && (ours || missing != ""):
		return plan.Worst(failure, plan.Stall(v1alpha1.ReasonSnapshotFailed, "Rancher reports that a node failed to take the snapshot; see the log of rancher-system-agent there"))
	case p.snapshot.Running() && (ours || missing != ""):
		return plan.Wait(v1alpha1.ReasonSnapshotting, "waiting for every etcd node to take the snapshot (Rancher's phase: %s)", cmp.Or(p.snapshot.Phase, "none yet"))
	case missing != "" && p.blind(receipt.Awaited):
		return p.awaitingList()
	case missing != "":
		return plan.Wait(v1alpha1.ReasonSnapshotting, "%s", missing)
	default:
		return failure
	}
}

// shortfall says which copies have yet to appear, given how many each storage has, or returns "".
func shortfall(counts map[string]int, awaited rancher.Awaited) string {
	lister := "Rancher"
	if awaited.Blocked() {
		lister = "the cluster"
	}
	switch local, inS3 := counts[rancher.StorageLocal], counts[rancher.StorageS3]; {
	case local < awaited.Nodes:
		return fmt.Sprintf("%s lists %d of %s", lister, local, plan.Count(awaited.Nodes, "local snapshot"))
	case awaited.S3 && inS3 < awaited.Nodes:
		return fmt.Sprintf("%s lists %d of %s", lister, inS3, plan.Count(awaited.Nodes, "S3 snapshot"))
	default:
		return ""
	}
}
