package operation

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	// mirrorDelay is how long after a request has ended its objects can take: Rancher retries mirroring each minute.
	mirrorDelay = 2 * time.Minute
	// listingLimit is how long Rancher may be free to list a file before the file counts as gone.
	listingLimit = 10 * time.Minute
)

// expect describes the snapshots that a request made now will give.
func (p *rke2) expect(deadline time.Time) record.Awaited {
	awaited := record.Awaited{Until: deadline, S3: p.usesS3(), Earlier: p.newestFiles(), ByOrder: true}
	for _, machine := range p.machinesWith(rancher.Etcd) {
		if machine.Healthy || machine.Node != "" {
			awaited.Nodes++
		}
	}
	awaited.Nodes = max(1, awaited.Nodes)
	return awaited
}

// candidateFiles returns the local files of one standing to an open backup, but for those that another has taken.
func (p *rke2) candidateFiles(receipt *record.BackupReceipt, wanted standing) []*rancher.Snapshot {
	files := slices.DeleteFunc(p.knownFiles(receipt.Awaited), func(file *rancher.Snapshot) bool {
		return !isLocalOnDemand(file) || p.claimant(file) != nil || standingOf(file, receipt) != wanted
	})
	slices.SortFunc(files, func(a, b *rancher.Snapshot) int { return compareFileNames(a.File, b.File) })
	return files
}

// noteDoubt starts the wait after which a doubtful file is taken, as no better one is coming.
func (p *rke2) noteDoubt(receipt *record.BackupReceipt) {
	if receipt.Awaited.EndedAt.IsZero() && !p.snapshot.Running() && len(p.candidateFiles(receipt, doubtful)) > 0 {
		receipt.Awaited.EndedAt = p.now
	}
}

func (p *rke2) takesDoubtfulFiles(awaited record.Awaited) bool {
	// Objects may show before the Beacon's release does, and an earlier request's first.
	if awaited.EndedAt.IsZero() || p.blind(awaited) {
		return false
	}
	trustedAt := awaited.EndedAt.Add(mirrorDelay)
	if p.now.Before(trustedAt) {
		p.result.WakeBy(trustedAt)
	}
	return !p.now.Before(trustedAt)
}

// arrived returns the snapshots that an open backup has given so far: each node's first later file,
// or failing that its last doubtful one, and the copies of those in S3.
func (p *rke2) arrived(receipt *record.BackupReceipt) []*rancher.Snapshot {
	var worstFirst []*rancher.Snapshot
	if p.takesDoubtfulFiles(receipt.Awaited) {
		worstFirst = p.candidateFiles(receipt, doubtful)
	}
	for _, file := range slices.Backward(p.candidateFiles(receipt, later)) {
		worstFirst = append(worstFirst, file)
	}
	best := map[string]string{}
	for _, file := range worstFirst {
		source, _ := splitFileName(file.File)
		best[source] = file.File
	}
	copies := slices.DeleteFunc(p.knownFiles(receipt.Awaited), func(snapshot *rancher.Snapshot) bool {
		source, _ := splitFileName(snapshot.File)
		return !snapshot.OnDemand() || best[source] != snapshot.File
	})
	slices.SortFunc(copies, func(a, b *rancher.Snapshot) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.File, b.File), cmp.Compare(a.Storage, b.Storage))
	})
	// A copy that someone has also listed by hand counts once.
	seen := sets.New[string]()
	return slices.DeleteFunc(copies, func(snapshot *rancher.Snapshot) bool {
		repeated := seen.Has(snapshot.Storage + snapshot.File)
		seen.Insert(snapshot.Storage + snapshot.File)
		return repeated
	})
}

// mayBeAnothers reports whether someone else may have asked for one of the files that an open backup is taking.
func (p *rke2) mayBeAnothers(receipt *record.BackupReceipt, taken []*rancher.Snapshot) bool {
	isPassedOver := func(file *rancher.Snapshot) bool {
		return !slices.ContainsFunc(taken, func(own *rancher.Snapshot) bool { return own.File == file.File })
	}
	isUnplaced := func(file *rancher.Snapshot) bool {
		return isLocalOnDemand(file) && standingOf(file, receipt) != later
	}
	superseded := p.snapshot.Present && p.snapshot.Generation != receipt.Generation
	return superseded || slices.ContainsFunc(p.candidateFiles(receipt, later), isPassedOver) ||
		slices.ContainsFunc(taken, isUnplaced)
}

// judge returns why an open backup has not succeeded; a stalled problem ends it.
// A request that someone has superseded is served by theirs, which came later.
func (p *rke2) judge(receipt *record.BackupReceipt) *problem.Problem {
	counts := map[string]int{}
	var failure *problem.Problem
	for _, snapshot := range p.arrived(receipt) {
		if snapshot.Failure != "" {
			failure = problem.Stall(v1alpha1.ReasonSnapshotFailed, "the %s copy %s failed: %s",
				snapshot.Storage, cmp.Or(snapshot.Name, snapshot.File), snapshot.Failure)
		}
		if snapshot.Successful || snapshot.Failure != "" {
			counts[snapshot.Storage]++
		}
	}
	missing := shortfall(counts, receipt.Awaited)
	ours := p.snapshot.Generation == receipt.Generation
	dependsOnRequest := ours || missing != ""
	switch {
	case p.snapshot.Phase == rancher.PhaseFailed && dependsOnRequest:
		return problem.Worst(failure, problem.Stall(v1alpha1.ReasonSnapshotFailed,
			"Rancher reports that a node failed to take the snapshot; see the log of rancher-system-agent there"))
	case p.snapshot.Running() && dependsOnRequest:
		return problem.Wait(v1alpha1.ReasonSnapshotting,
			"waiting for every etcd node to take the snapshot (Rancher's phase: %s)",
			cmp.Or(p.snapshot.Phase, "none yet"))
	case missing != "" && p.blind(receipt.Awaited):
		return p.awaitingList()
	case missing != "":
		return problem.Wait(v1alpha1.ReasonSnapshotting, "%s", missing)
	default:
		return failure
	}
}

// shortfall says which copies have yet to appear, given how many each storage has, or returns "".
func shortfall(counts map[string]int, awaited record.Awaited) string {
	lister := "Rancher"
	if awaited.Blocked() {
		lister = "the cluster"
	}
	switch local, inS3 := counts[rancher.StorageLocal], counts[rancher.StorageS3]; {
	case local < awaited.Nodes:
		return fmt.Sprintf("%s lists %d of %s", lister, local, text.Count(awaited.Nodes, "local snapshot"))
	case awaited.S3 && inS3 < awaited.Nodes:
		return fmt.Sprintf("%s lists %d of %s", lister, inS3, text.Count(awaited.Nodes, "S3 snapshot"))
	default:
		return ""
	}
}
