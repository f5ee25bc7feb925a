package operation

import (
	"errors"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/rancher"
)

const plannersWait = "non-ready worker machine(s) w"

var noAnswer = &Listing{Err: errors.New("cluster prod answered 503")}

// keepBeacon ends the snapshot request, and leaves the planner waiting.
func (w *world) keepBeacon() {
	w.answer(rancher.PhaseFinished)
	w.Beacon = &rancher.Beacon{Owner: "planner"}
	w.ControlPlane.Ready = rancher.Condition{Status: "Unknown", Message: plannersWait}
}

func (w *world) releaseBeacon() {
	w.Beacon, w.ControlPlane.Ready, w.Listing = &rancher.Beacon{}, rancher.Condition{Status: "True"}, nil
}

// file returns a snapshot, taken now, as the cluster itself lists it.
func (w *world) file(storage string) *rancher.Snapshot {
	return &rancher.Snapshot{
		Snapshot: v1alpha1.Snapshot{
			Node: "n", Storage: storage, CreatedAt: metav1.NewTime(w.now), KubernetesVersion: current,
		},
		Cluster: "prod", File: "on-demand-n-1", Successful: true, HasConfig: true,
	}
}

// mirror gives a file its ETCDSnapshot.
func (w *world) mirror(file *rancher.Snapshot) *rancher.Snapshot {
	snapshot := w.addSnapshot(file.Storage+"-"+file.File, 0)
	snapshot.File = file.File
	snapshot.Node = file.Node
	snapshot.Storage = file.Storage
	snapshot.CreatedAt = file.CreatedAt
	return snapshot
}

// newBlockedWorld has a backup "b" that Rancher has carried out and cannot list.
func newBlockedWorld(t *testing.T, withS3 bool) *world {
	t.Helper()
	w := newWorld(t)
	if withS3 {
		w.set(rancher.S3Credential, "c")
	}
	w.addSilentWorker()
	w.addBackup("b")
	w.settle()
	w.keepBeacon()
	w.want("b", "its planner waits ("+plannersWait+"). Drover is asking the cluster")
	return w
}

func TestWhenTheClusterItselfIsAsked(t *testing.T) {
	idlePass := func(w *world) { w.ControlPlane.Ready.Status = "True" }
	for name, test := range map[string]struct {
		change func(*world)
		after  time.Duration
		asked  bool
	}{
		"a worker is not ready":           {change: func(w *world) { w.addSilentWorker() }, asked: true},
		"the request has only just ended": {after: mirrorDelay - time.Second},
		"the planner goes on waiting":     {after: mirrorDelay, asked: true},
		"an idle pass of the planner":     {change: idlePass, after: 10 * time.Minute},
		"held for no visible reason":      {change: idlePass, after: defaultTimeout, asked: true},
		"the request is still running": {
			change: func(w *world) { w.addSilentWorker(); w.answer("Started") }, after: 10 * time.Minute,
		},
		"a Rancher that has no Beacon": {
			change: func(w *world) { w.addSilentWorker(); w.Beacon = nil }, after: 10 * time.Minute,
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.addBackup("b")
			w.settle()
			if w.keepBeacon(); test.change != nil {
				test.change(w)
			}
			w.settle()
			w.now = w.now.Add(test.after)
			w.want("b", "Snapshotting")
			if asked := w.observed().filesQuestion() != ""; asked != test.asked {
				t.Errorf("asked is %t", asked)
			}
		})
	}
}

func TestARequestThatHangsTimesOutThoughItHoldsTheBeacon(t *testing.T) {
	w := newWorld(t)
	w.addBackup("b")
	w.settle()
	w.keepBeacon()
	w.answer("Started")
	w.now = w.now.Add(defaultTimeout)
	w.want("b", "TimedOut")
}

func TestABackupGoesByTheClustersOwnFiles(t *testing.T) {
	for name, test := range map[string]struct {
		change func(local, inS3 *rancher.Snapshot)
		after  time.Duration
		want   string
	}{
		"both copies": {change: func(_, _ *rancher.Snapshot) {}, want: "Succeeded: 2 snapshots"},
		"a failed upload": {change: func(_, s *rancher.Snapshot) {
			s.Successful = false
			s.Failure = "denied"
		}, want: "the s3 copy on-demand-n-1 failed: denied"},
		"not uploaded yet": {
			change: func(_, s *rancher.Snapshot) { s.Successful = false }, want: "the cluster lists 0 of 1 S3",
		},
		"never uploaded": {
			change: func(_, s *rancher.Snapshot) { s.Successful = false }, after: defaultTimeout, want: "TimedOut",
		},
		"a scheduled file": {
			change: func(s, _ *rancher.Snapshot) { s.File = "etcd-snapshot-n-1" }, want: "0 of 1 local",
		},
		"a file being lost": {change: func(s, _ *rancher.Snapshot) { s.Deleting = true }, want: "0 of 1 local"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newBlockedWorld(t, true)
			local, inS3 := w.file(rancher.StorageLocal), w.file(rancher.StorageS3)
			test.change(local, inS3)
			w.Listing, w.now = &Listing{Value: []*rancher.Snapshot{local, inS3}}, w.now.Add(test.after)
			w.want("b", test.want)
			if snapshot, _ := w.Cluster.Operations(nil); snapshot.Generation != 1 {
				t.Errorf("the slot holds %+v", snapshot)
			}
		})
	}
}

func TestTheClockStopsWhileNobodyCanListTheFiles(t *testing.T) {
	for want, listed := range map[string]bool{"Succeeded": true, "TimedOut": false} {
		t.Run(want, func(t *testing.T) {
			w := newBlockedWorld(t, false)
			file := w.file(rancher.StorageLocal)
			w.Listing, w.now = noAnswer, w.now.Add(48*time.Hour)
			w.want("b", "cannot be read, as cluster prod answered 503")
			w.releaseBeacon()
			w.settle()
			w.now = w.now.Add(defaultTimeout - time.Second)
			w.want("b", "Rancher lists 0 of 1")
			if listed {
				w.mirror(file)
			}
			w.now = w.now.Add(time.Second)
			w.want("b", want)
		})
	}
}

func TestWhatBecomesOfUnlistedCopies(t *testing.T) {
	for name, test := range map[string]struct {
		change           func(w *world, local, inS3 *rancher.Snapshot)
		listed, unlisted int
		restore          string
	}{
		"the planner still waits": {
			func(*world, *rancher.Snapshot, *rancher.Snapshot) {}, 0, 2, "Rancher has yet to list on-demand-n-1",
		},
		"their machine is gone": {
			func(w *world, _, _ *rancher.Snapshot) { w.Machines[0].Node = "other" }, 0, 1, plannersWait,
		},
		"one is listed": {func(w *world, _, inS3 *rancher.Snapshot) { w.mirror(inS3) }, 1, 1, "Restoring"},
		"both are listed": {
			func(w *world, local, inS3 *rancher.Snapshot) { w.mirror(local); w.mirror(inS3) }, 2, 0, "Restoring",
		},
		"Rancher never finds any": {
			func(w *world, _, _ *rancher.Snapshot) { w.releaseBeacon() }, 0, 0, "SnapshotNotFound",
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newBlockedWorld(t, true)
			local, inS3 := w.file(rancher.StorageLocal), w.file(rancher.StorageS3)
			w.Listing = &Listing{Value: []*rancher.Snapshot{local, inS3}}
			w.want("b", "Succeeded")
			w.Listing, w.Machines = nil, w.Machines[:1]
			test.change(w, local, inS3)
			w.settle()
			w.now = w.now.Add(listingLimit)
			w.settle()
			status := w.Backups[0].Status
			if len(status.Snapshots) != test.listed || int(status.Unlisted) != test.unlisted {
				t.Errorf("got %+v", status)
			}
			for _, snapshot := range w.Snapshots {
				if got := snapshot.Stamps.Backup; got != "b" {
					t.Errorf("%s is stamped %q", snapshot.Name, got)
				}
			}
			w.addRestore("r", "").BackupRef = &v1alpha1.LocalReference{Name: "b"}
			w.want("r", test.restore)
		})
	}
}
