package operation

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// A backup's files are those that the nodes did not have when it asked. A file is named on-demand-<node>-<time>,
// by its own node's clock, so one node's files are in order whatever that clock says.

const (
	// notedPerNode is how many of each node's newest files a request notes.
	// A file that is older than all of those is from before the request too.
	notedPerNode = 20
	// format1Skew is how far the receipts that note only recent files allowed a node's clock to be behind.
	format1Skew = 5 * time.Minute
)

// standing says whether a file was made before or after a request.
type standing int

const (
	later standing = iota
	// doubtful is a file that was not noted, yet is dated before one that was: listed late, or its clock was set back.
	doubtful
	earlier
)

// splitFileName returns what one node's files have in common, and the second at which this one was made.
func splitFileName(file string) (source string, second int64) {
	cut := strings.LastIndex(file, "-") + 1
	digits, _, _ := strings.Cut(file[cut:], ".")
	second, _ = strconv.ParseInt(digits, 10, 64) // Zero stands for unknown.
	return file[:cut], second
}

func compareFileNames(a, b string) int {
	_, secondOfA := splitFileName(a)
	_, secondOfB := splitFileName(b)
	return cmp.Or(cmp.Compare(secondOfA, secondOfB), cmp.Compare(a, b))
}

func isLocalOnDemand(snapshot *rancher.Snapshot) bool {
	return snapshot.OnDemand() && snapshot.Storage == rancher.StorageLocal
}

// newestFiles returns each node's newest files, oldest first.
func (p *rke2) newestFiles() (newest []string) {
	known := p.own()
	if p.Listing.answered() {
		known = append(known, p.Listing.Value...)
	}
	bySource := map[string][]string{}
	for _, snapshot := range known {
		if isLocalOnDemand(snapshot) {
			source, _ := splitFileName(snapshot.File)
			bySource[source] = append(bySource[source], snapshot.File)
		}
	}
	for _, source := range slices.Sorted(maps.Keys(bySource)) {
		files := slices.Compact(slices.SortedFunc(slices.Values(bySource[source]), compareFileNames))
		newest = append(newest, files[max(0, len(files)-notedPerNode):]...)
	}
	return newest
}

// awaitEarlierFiles returns why the files that the nodes have now are not all known.
func (p *rke2) awaitEarlierFiles() *problem.Problem {
	switch {
	case !p.AsksCluster, p.Listing.answered():
		return nil
	case p.Listing == nil:
		return queued("asking the cluster which snapshots it has")
	case p.lastRequestIsAccountedFor():
		return nil
	case p.rancherCanList() && p.Listing.Silence >= mirrorDelay:
		return nil
	default:
		return queued("waiting until Rancher has had two idle minutes to list the snapshots of an earlier request. "+
			"The cluster's own list cannot be read, as %v", p.Listing.Err)
	}
}

// lastRequestIsAccountedFor reports whether no file of an earlier request can still turn up.
func (p *rke2) lastRequestIsAccountedFor() bool {
	if len(p.receipts.Backups) == 0 {
		return !p.snapshot.Present
	}
	last := p.receipts.Backups[len(p.receipts.Backups)-1]
	return last.FailureReason == "" && last.Generation == p.snapshot.Generation
}

func standingOf(file *rancher.Snapshot, receipt *record.BackupReceipt) standing {
	if slices.Contains(receipt.Awaited.Earlier, file.File) {
		return earlier
	}
	if !receipt.Awaited.ByOrder {
		return standingByClock(file, receipt)
	}
	source, _ := splitFileName(file.File)
	noted := slices.DeleteFunc(slices.Clone(receipt.Awaited.Earlier), func(other string) bool {
		otherSource, _ := splitFileName(other)
		return otherSource != source
	})
	switch {
	case len(noted) == 0, compareFileNames(file.File, noted[len(noted)-1]) > 0:
		return later
	case len(noted) >= notedPerNode && compareFileNames(file.File, noted[0]) < 0:
		return earlier
	default:
		return doubtful
	}
}

// standingByClock finishes a backup that format 1 asked for.
func standingByClock(file *rancher.Snapshot, receipt *record.BackupReceipt) standing {
	switch made := file.CreatedAt.Time; {
	case made.Before(receipt.RequestedAt.Add(-format1Skew)):
		return earlier
	case receipt.Awaited.Stragglers && !made.After(receipt.RequestedAt):
		return doubtful
	default:
		return later
	}
}
