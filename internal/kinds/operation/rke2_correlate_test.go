package operation

import (
	"fmt"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// fileAt returns a local file, as the cluster lists it, whose node's clock is that far from Drover's.
func (w *world) fileAt(offset time.Duration) *rancher.Snapshot {
	file, at := w.file(rancher.StorageLocal), w.now.Add(offset)
	file.File, file.CreatedAt = fmt.Sprintf("on-demand-n-%d.zip", at.Unix()), metav1.NewTime(at)
	return file
}

func (w *world) requestFromUI() {
	w.set(rancher.SnapshotRequest, jsontree.Object{"generation": int64(7)})
	w.answer(rancher.PhaseFinished)
}

func (w *world) wantOnly(backup string, snapshot *rancher.Snapshot) {
	w.t.Helper()
	w.want(backup, "Succeeded")
	if got := w.backupManifest(backup).Status.Snapshots; len(got) != 1 || got[0].Name != snapshot.Name {
		w.t.Errorf("%s has %+v, want %s", backup, got, snapshot.Name)
	}
}

func TestABackupTakesNoFileOfTheRequestBeforeWhateverTheClocksSay(t *testing.T) {
	for _, skew := range []time.Duration{0, time.Minute, -time.Minute, 24 * time.Hour, -24 * time.Hour} {
		t.Run(skew.String(), func(t *testing.T) {
			w := newWorld(t)
			w.requestFromUI()
			theirs := w.fileAt(skew)
			w.Listing, w.now = &Listing{Value: []*rancher.Snapshot{theirs}}, w.now.Add(time.Second)
			w.addBackup("b")
			w.settle()
			ours := w.fileAt(skew)
			w.answer(rancher.PhaseFinished)
			w.mirror(theirs)
			w.now = w.now.Add(10 * time.Minute)
			w.want("b", "0 of 1")
			w.mirror(w.fileAt(skew))
			w.wantOnly("b", w.mirror(ours))
		})
	}
}

func TestABackupCompletesAfterAClockWasSetBack(t *testing.T) {
	w := newWorld(t)
	w.mirror(w.fileAt(24 * time.Hour))
	w.addBackup("b")
	w.settle()
	w.answer(rancher.PhaseFinished)
	w.want("b", "0 of 1")
	ours := w.mirror(w.fileAt(0))
	w.want("b", "0 of 1")
	w.now = w.now.Add(mirrorDelay)
	w.wantOnly("b", ours)
}

func TestABackupTakesNoOldFileThatIsListedLate(t *testing.T) {
	w := newWorld(t)
	w.set(rancher.S3Credential, "c")
	inS3 := func(file *rancher.Snapshot) *rancher.Snapshot {
		uploaded := *file
		uploaded.Storage = rancher.StorageS3
		return &uploaded
	}
	w.mirror(w.fileAt(-time.Minute))
	backup := w.addBackup("b")
	w.settle()
	w.answer(rancher.PhaseFinished)
	old, ours := w.fileAt(-2*time.Minute), w.fileAt(0)
	w.mirror(old)
	w.mirror(inS3(old))
	w.want("b", "0 of 1 local")
	w.mirror(ours)
	w.want("b", "0 of 1 S3")
	w.mirror(inS3(ours))
	w.want("b", "2 snapshots")
	for _, snapshot := range backup.Status.Snapshots {
		if !snapshot.CreatedAt.Equal(&ours.CreatedAt) {
			t.Errorf("it took %s", snapshot.Name)
		}
	}
}

func TestABackupTakesNoFileThatWasTooOldToNote(t *testing.T) {
	w := newWorld(t)
	for i := range 2 * notedPerNode {
		w.addSnapshot(fmt.Sprint(i), 0)
	}
	w.addBackup("b")
	w.settle()
	w.answer(rancher.PhaseFinished)
	w.settle()
	w.now = w.now.Add(mirrorDelay)
	w.want("b", "0 of 1")
}

func TestWithoutTheClustersOwnListABackupWaitsForRanchers(t *testing.T) {
	withdrawn := func(w *world) {
		w.addBackup("hung").Spec.Timeout = &metav1.Duration{Duration: time.Minute}
		w.settle()
		w.now = w.now.Add(time.Minute)
		w.want("hung", "TimedOut")
	}
	for name, test := range map[string]struct {
		before     func(*world)
		now, later string
	}{
		"no request so far":    {func(*world) {}, "Snapshotting", "Snapshotting"},
		"Drover's own":         {func(w *world) { w.takeBackup("a") }, "Snapshotting", "Snapshotting"},
		"someone else's":       {(*world).requestFromUI, "Queued", "Snapshotting"},
		"one that was dropped": {withdrawn, "Queued", "Snapshotting"},
		"the Beacon is held":   {func(w *world) { w.requestFromUI(); w.keepBeacon() }, "Queued", "Queued"},
		"no connection": {
			func(w *world) { w.requestFromUI(); w.ControlPlane.Disconnected = true }, "Queued", "Queued",
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.releaseBeacon()
			test.before(w)
			w.AsksCluster, w.Marks = true, &Answer[rancher.Marks]{}
			w.addBackup("b")
			w.want("b", "asking the cluster which snapshots")
			w.Listing = noAnswer
			w.want("b", test.now)
			w.Listing = &Listing{Err: noAnswer.Err, Silence: mirrorDelay}
			w.want("b", test.later)
		})
	}
}

func TestABackupThatFormat1AskedForFinishes(t *testing.T) {
	for name, test := range map[string]struct {
		awaited       string
		offset, waits time.Duration
		want          string
	}{
		"on time":      {want: "Succeeded"},
		"slow clock":   {offset: -time.Minute, want: "Succeeded"},
		"too old":      {offset: -time.Hour, want: "0 of 1"},
		"there before": {awaited: `,"earlier":["on-demand-n-0"]`, want: "0 of 1"},
		"straggler":    {awaited: `,"stragglers":true`, offset: -time.Minute, want: "0 of 1"},
		"a slow clock after all": {
			awaited: `,"stragglers":true`, offset: -time.Minute, waits: mirrorDelay, want: "Succeeded",
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.Cluster.SetAnnotations(map[string]string{
				record.ReceiptsAnnotation: `{"version":1,"object":"prod","backups":[` +
					`{"name":"b","generation":7,"kubernetesVersion":"` + current +
					`","requestedAt":"2027-01-01T00:00:00Z",` +
					`"awaited":{"until":"2027-01-01T00:30:00Z","nodes":1` + test.awaited + `}}]}`,
			})
			w.requestFromUI()
			w.addBackup("b")
			w.addSnapshot("s", test.offset)
			w.settle()
			w.now = w.now.Add(test.waits)
			w.want("b", test.want)
		})
	}
}
