package operation

import (
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

// readMarks has the cluster answer with its marks.
func (w *world) readMarks() {
	w.AsksCluster, w.Marks, w.Listing = true, &Answer[rancher.Marks]{Value: w.marks}, &Listing{}
}

// forget wipes the manifests' statuses and the cluster's answers.
func (w *world) forget() {
	for _, backup := range w.Backups {
		backup.Status = v1alpha1.EtcdBackupStatus{}
	}
	for _, restore := range w.Restores {
		restore.Status = v1alpha1.EtcdRestoreStatus{}
	}
	w.Marks = nil
}

func TestNothingRunsAgainAfterAnOlderBackupOfTheManagementCluster(t *testing.T) {
	w := newWorld(t)
	w.readMarks()
	older := jsontree.Copy(w.Cluster.Object.Object)
	w.takeBackup("b")
	w.addRestore("r", "").BackupRef = &v1alpha1.LocalReference{Name: "b"}
	w.want("r", "Restoring")
	w.answer(rancher.PhaseFinished)
	w.want("r", "Succeeded")

	w.Cluster, w.ControlPlane = rancher.ReadCluster(older), &rancher.ControlPlane{Initialized: true}
	w.Snapshots[0].Stamps = rancher.Stamps{}
	w.forget()
	w.want("b", "Queued")
	w.want("r", "Queued")
	w.readMarks()
	w.want("r", "Succeeded")
	w.wantOnly("b", w.Snapshots[0])
	if snapshot, restore := w.Cluster.Operations(nil); snapshot.Present || restore.Present {
		t.Errorf("the slots hold %+v and %+v", snapshot, restore)
	}
}

func TestAnRKE1BackupDoesNotRunAgainOnceRanchersObjectIsLost(t *testing.T) {
	w := newRKE1World(t)
	w.readMarks()
	w.addBackup("b")
	w.settle()
	w.Snapshots[0].Successful, w.Snapshots[0].RKE1.CompletedAt = true, w.now
	w.want("b", "Succeeded")
	w.settle()
	w.Snapshots = nil
	w.forget()
	w.readMarks()
	w.want("b", "SnapshotsGone")
}

func TestMoreMarkedBackupsThanReceiptsAllRecover(t *testing.T) {
	w := newWorld(t)
	for i := range maxReceipts + 2 {
		w.marks.Backups = append(w.marks.Backups, rancher.Mark{
			Name: w.addBackup(fmt.Sprint(i)).Name, CompletedAt: w.now,
		})
	}
	w.readMarks()
	w.settle()
	for name, verdict := range w.settle() {
		if !strings.HasPrefix(verdict, "SnapshotsGone") {
			t.Errorf("%s: %s", name, verdict)
		}
	}
}

func TestTheMarksAreReadAgainAfterARestoreFromRanchersUI(t *testing.T) {
	w := newWorld(t)
	w.takeBackup("b")
	before := w.observed().marksQuestion()
	w.set(rancher.RestoreRequest, jsontree.Object{"name": "theirs"})
	during := w.observed().marksQuestion()
	w.answer(rancher.PhaseFinished)
	if after := w.observed().marksQuestion(); before == "" || during != "" || after == "" || after == before {
		t.Errorf("the questions are %q, %q and %q", before, during, after)
	}
}

func TestHowLongARestoreWaitsForTheClustersAnswer(t *testing.T) {
	for name, test := range map[string]struct {
		healthy bool
		age     time.Duration
		// first is the state at once, and later that after two minutes of silence.
		first, later string
	}{
		"a machine is healthy":           {true, 2 * reconnecting, "answered 503", "Restoring"},
		"the cluster is down":            {false, 2 * reconnecting, "Restoring", "Restoring"},
		"Rancher has just been restored": {false, time.Minute, "answered 503", "Rancher's UI"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.Cluster.SetCreationTimestamp(metav1.NewTime(w.now.Add(-test.age)))
			w.Machines[0].Healthy = test.healthy
			w.AsksCluster = true
			w.Marks = &Answer[rancher.Marks]{Err: noAnswer.Err}
			w.addSnapshot("s", -3*reconnecting)
			w.addRestore("r", "s")
			w.want("r", test.first)
			w.Marks.Silence = marksPatience
			w.want("r", test.later)
			w.Cluster.SetCreationTimestamp(metav1.NewTime(w.now.Add(-reconnecting)))
			w.want("r", "Restoring")
		})
	}
}

func TestAnRKE1ClusterIsGivenTimeToAnswer(t *testing.T) {
	w := newRKE1World(t)
	w.Machines, w.AsksCluster, w.Marks = nil, true, &Answer[rancher.Marks]{Err: noAnswer.Err}
	w.addBackup("b")
	w.want("b", "answered 503")
}

func TestARestoreThatRanIsNotTakenForExpired(t *testing.T) {
	w := newWorld(t)
	w.readMarks()
	older := jsontree.Copy(w.Cluster.Object.Object)
	w.addSnapshot("s", 0)
	w.addRestore("r", "s")
	w.want("r", "Restoring")
	w.answer(rancher.PhaseFinished)
	w.want("r", "Succeeded")

	w.Cluster, w.now = rancher.ReadCluster(older), w.now.Add(longestNotice)
	w.ControlPlane = &rancher.ControlPlane{Initialized: true}
	w.forget()
	w.want("r", "Queued")
	w.readMarks()
	w.want("r", "Succeeded")
}

func TestANotAfterMoreThanADayAheadIsRefusedForGood(t *testing.T) {
	for ahead, want := range map[time.Duration]string{24 * time.Hour: "Restoring", 25 * time.Hour: "InvalidSpec"} {
		w := newWorld(t)
		w.addSnapshot("s", 0)
		w.addRestore("r", "s").NotAfter.Time = w.now.Add(ahead)
		w.want("r", want)

		w.now = w.now.Add(2 * time.Hour)
		w.Restores[0].CreationTimestamp, w.Restores[0].Status = metav1.NewTime(w.now), v1alpha1.EtcdRestoreStatus{}
		w.want("r", want)
	}
}

func TestRefusedRestoresLeaveRoomForOthers(t *testing.T) {
	w := newWorld(t)
	w.addSnapshot("s", 0)
	for i := range maxReceipts {
		w.Restores = nil
		w.addRestore(jsontree.Digest(i), "s").NotAfter.Time = w.now.AddDate(100, 0, 0)
		w.want(jsontree.Digest(i), "InvalidSpec")
	}
	w.addRestore("r", "s")
	w.want("r", "Restoring")
}
