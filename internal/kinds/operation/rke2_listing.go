package operation

import (
	"cmp"
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// From 2.15 Rancher lists no new snapshot while its Beacon is held, and the planner holds it for as long as it waits
// for anything, such as one worker that is not ready. A backup then goes by the cluster's own list of files.

// awaitsFiles reports whether Rancher has yet to list the files of some backup. Only then does the Beacon matter.
func (in Input) awaitsFiles() bool {
	return slices.ContainsFunc(in.stored.Backups, awaitsFiles)
}

func awaitsFiles(receipt record.BackupReceipt) bool { return receipt.Open() || receipt.Unlisted.Any() }

// filesQuestion changes whenever the cluster's own list of files must be read again. It is "" unless a backup
// needs that list: to know the files from before its request, or because Rancher cannot list those after it.
func (in Input) filesQuestion() string {
	if !in.hasEtcd() || in.ControlPlane == nil {
		return ""
	}
	for _, receipt := range in.stored.Backups {
		if !receipt.Open() {
			continue
		}
		if receipt.Awaited.Blocked() && in.Beacon.Held() {
			return jsontree.Digest(receipt.Generation)
		}
		return ""
	}
	snapshot, restore := in.Cluster.Operations(in.ControlPlane)
	if snapshot.Running() || restore.Running() || len(in.waitingBackups()) == 0 {
		return ""
	}
	// The question changes with rancherCanList, so that Listing.Silence also says for how long that has held.
	return jsontree.Digest(snapshot, restore, in.rancherCanList())
}

func (in Input) rancherCanList() bool {
	return in.ControlPlane.Ready.IsTrue() && !in.ControlPlane.Disconnected
}

// plannerWaits reports whether the planner keeps the Beacon while it waits, and not just for the moment of a pass.
func (p *rke2) plannerWaits() bool {
	return p.Beacon.Held() && p.ControlPlane != nil && !p.ControlPlane.Ready.IsTrue()
}

// listingIsBlocked reports whether it is no use to wait for Rancher's list. Every request ends with the Beacon
// held, and a backup that did not wait then would let an upgrade take the Beacon, and keep its own snapshot unlisted.
func (p *rke2) listingIsBlocked(awaited record.Awaited) bool {
	switch {
	case !p.Beacon.Held() || p.snapshot.Running():
		return false
	case !p.now.Before(awaited.Until):
		return true
	case !p.plannerWaits():
		return false
	}
	// Etcd nodes may look ill for a moment after a snapshot.
	otherNodeAils := slices.ContainsFunc(p.Machines, func(machine *rancher.Machine) bool {
		return !machine.Roles.Has(rancher.Etcd) && machine.Node != "" && !machine.Healthy && !machine.Deleting
	})
	if overdueAt := p.stillSince().Add(mirrorDelay); !otherNodeAils && p.moment.Now.Before(overdueAt) {
		p.result.WakeBy(overdueAt)
		return false
	}
	return true
}

// stopClock keeps a backup from timing out while Rancher cannot list its files.
func (p *rke2) stopClock(awaited *record.Awaited) {
	if !awaited.Blocked() && p.listingIsBlocked(*awaited) {
		awaited.BlockedSince = p.now
	}
}

// restartClock gives a backup back the time for which the Beacon was held, and enough for Rancher to notice.
func (p *rke2) restartClock(awaited *record.Awaited) {
	if !awaited.Blocked() || p.Beacon.Held() {
		return
	}
	left := max(awaited.Until.Sub(awaited.BlockedSince), mirrorDelay)
	// The files of earlier requests turn up only now, too.
	awaited.Until = p.now.Add(left)
	awaited.BlockedSince = time.Time{}
	awaited.EndedAt = time.Time{}
}

// blind reports whether neither Rancher nor the cluster can say which files there are.
func (p *rke2) blind(awaited record.Awaited) bool { return awaited.Blocked() && !p.Listing.answered() }

// knownFiles returns the best list that there is of the cluster's snapshots.
func (p *rke2) knownFiles(awaited record.Awaited) []*rancher.Snapshot {
	if !awaited.Blocked() || !p.Listing.answered() {
		return p.own()
	}
	return slices.DeleteFunc(slices.Clone(p.Listing.Value), func(file *rancher.Snapshot) bool { return file.Deleting })
}

// awaitingList says why a backup that Rancher has carried out is not complete.
func (p *rke2) awaitingList() *problem.Problem {
	own := "Drover is asking the cluster itself"
	if p.Listing != nil {
		own = "The cluster's own list cannot be read, as " + p.Listing.Err.Error()
	}
	return problem.Wait(v1alpha1.ReasonSnapshotting, "Rancher has carried out the request, but %s. %s. "+
		"Mend either, and the backup completes; spec.timeout does not run meanwhile", p.whyUnlisted(), own)
}

// whyUnlisted completes a sentence about a snapshot that has no ETCDSnapshot yet.
func (p *rke2) whyUnlisted() string {
	switch {
	case !p.Beacon.Held():
		return "it lists a snapshot a minute or two after its planner has nothing left to wait for"
	case !p.Beacon.HeldByPlanner():
		return "it lists no snapshot while " + p.Beacon.Owner + " holds the cluster's Beacon"
	case p.plannerWaits():
		return "it lists no snapshot while its planner waits (" +
			cmp.Or(p.ControlPlane.Ready.Message, "no reason given") + ")"
	default:
		return "it lists no snapshot while its planner holds the cluster's Beacon; if that lasts, see Rancher's log"
	}
}

// noteUnlisted remembers, of a backup that the cluster's own list has completed, which copies Rancher has yet to list.
func (p *rke2) noteUnlisted(receipt *record.BackupReceipt, files []*rancher.Snapshot) {
	for _, file := range files {
		if file.Storage == rancher.StorageS3 {
			receipt.Unlisted.S3 = true
		} else {
			receipt.Unlisted.Nodes = append(receipt.Unlisted.Nodes, file.Node)
		}
	}
	p.trackUnlisted(receipt)
}

// trackUnlisted forgets the copies that Rancher has listed, and those that it never will.
func (p *rke2) trackUnlisted(receipt *record.BackupReceipt) {
	unlisted := &receipt.Unlisted
	if !unlisted.Any() {
		return
	}
	listed := p.listed(receipt)
	unlisted.S3 = unlistedInS3(receipt, listed) > 0
	unlisted.Nodes = slices.DeleteFunc(unlisted.Nodes, func(node string) bool {
		return !p.mayHaveEtcdNode(node) || slices.ContainsFunc(listed, func(snapshot *rancher.Snapshot) bool {
			return snapshot.Storage == rancher.StorageLocal && snapshot.Node == node
		})
	})
	free := !p.Beacon.Held()
	givenUpAt := p.stillSince().Add(listingLimit)
	givenUp := free && !p.moment.Now.Before(givenUpAt)
	switch {
	case !unlisted.Any(), givenUp:
		*unlisted = record.Unlisted{}
	case free:
		p.result.WakeBy(givenUpAt)
	}
}

// mayHaveEtcdNode is false once a node, and every file on it, is known to be gone.
func (p *rke2) mayHaveEtcdNode(node string) bool {
	return slices.ContainsFunc(p.machinesWith(rancher.Etcd), func(machine *rancher.Machine) bool {
		mayBeIt := machine.Node == "" && machine.Healthy
		hasNode := machine.Node == node || mayBeIt
		return hasNode && !machine.Deleting
	})
}

func unlistedInS3(receipt *record.BackupReceipt, listed []*rancher.Snapshot) int {
	if !receipt.Unlisted.S3 {
		return 0
	}
	inS3 := slices.DeleteFunc(slices.Clone(listed), func(snapshot *rancher.Snapshot) bool {
		return snapshot.Storage != rancher.StorageS3
	})
	return max(0, len(receipt.Files)-len(inS3))
}
