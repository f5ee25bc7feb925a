package operation

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func beforeUpgrade(i int) string { return fmt.Sprint("prod-before-v1-34-3-00000", i) }

func upgradeLabel(upgrade int) map[string]string {
	return map[string]string{v1alpha1.BeforeUpgradeLabel: fmt.Sprint("digest-", upgrade)}
}

// newUpgradedWorld has a backup from before each of the upgrades, by default of four.
func newUpgradedWorld(t *testing.T, upgrades ...int) *world {
	t.Helper()
	if upgrades == nil {
		upgrades = []int{0, 1, 2, 3}
	}
	w := newWorld(t)
	w.suspend(true) // Nothing is pruned before the test begins.
	for i, upgrade := range upgrades {
		backup := w.addBackup(beforeUpgrade(i))
		backup.Labels = upgradeLabel(upgrade)
		w.completeBackup(backup.Name)
	}
	w.suspend(false)
	return w
}

func TestAttemptsAtOneUpgradeReplaceOnlyEachOther(t *testing.T) {
	w := newUpgradedWorld(t, 0, 1, 2, 2)
	w.wantDeleted(beforeUpgrade(2))
}

func TestSnapshotsThatFormat1TookAreNotPruned(t *testing.T) {
	w := newWorld(t)
	for i := range 5 {
		w.takeBackup(beforeUpgrade(i))
		w.Backups[i].Labels = upgradeLabel(i) // Its receipt does not say so.
	}
	w.wantDeleted()
}

func TestFilesThatMayBeSomeoneElsesAreNeverDeleted(t *testing.T) {
	for name, interfere := range map[string]func(*world){
		"a save by hand": func(w *world) { w.addSnapshot("theirs", 0) },
		"a request in the UI": func(w *world) {
			w.set(rancher.SnapshotRequest, jsontree.Object{"generation": int64(7)})
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.addBackup("b").Spec.DeletionPolicy = "Delete"
			w.settle()
			interfere(w)
			w.addSnapshot("b", time.Second)
			w.answer(rancher.PhaseFinished)
			w.want("b", "Succeeded")
			w.deleteBackup()
			w.now = w.now.Add(time.Hour)
			w.wantDeleted()
		})
	}
}

// wantDeleted names the snapshots whose files node n is told to delete.
func (w *world) wantDeleted(names ...string) {
	w.t.Helper()
	w.settle()
	var got []string
	for _, snapshot := range w.Snapshots {
		if slices.Contains(w.jobs["n"], snapshot.File) {
			got = append(got, snapshot.Name)
		}
	}
	if !slices.Equal(got, names) || len(w.jobs) > 1 {
		w.t.Fatalf("the files of %v are deleted, by %v; want those of %v", got, w.jobs, names)
	}
}

func TestWhichSnapshotsFromBeforeUpgradesAreKept(t *testing.T) {
	oldest := beforeUpgrade(0)
	waitingRestore := func(w *world) *v1alpha1.EtcdRestoreSpec {
		w.Snapshots[0].HasConfig = false
		return w.addRestore("r", oldest)
	}
	byBackup := func(w *world) {
		spec := waitingRestore(w)
		spec.SnapshotName, spec.BackupRef = "", &v1alpha1.LocalReference{Name: oldest}
	}
	for name, test := range map[string]struct {
		change  func(*world)
		deleted bool
		says    string
	}{
		"the fourth goes":         {func(*world) {}, true, "Deleting"},
		"someone else's file":     {func(w *world) { w.addSnapshot("theirs", -time.Hour) }, true, "Deleting"},
		"a newer one has no copy": {func(w *world) { w.removeSnapshot(beforeUpgrade(3)) }, false, "Succeeded"},
		"it is someone's own":     {func(w *world) { w.Backups[0].Labels = nil }, false, "Succeeded"},
		"it says Orphan": {
			func(w *world) { w.Backups[0].Spec.DeletionPolicy = "Orphan" }, false, "Succeeded",
		},
		"a restore names its copy": {func(w *world) { waitingRestore(w) }, false, "EtcdRestore r"},
		"a restore names it":       {byBackup, false, "EtcdRestore r"},
		"that restore has expired": {
			func(w *world) { byBackup(w); w.now = w.now.Add(2 * time.Hour) }, true, "Deleting",
		},
		"another is restored": {func(w *world) { w.addRestore("r", beforeUpgrade(3)) }, false, "EtcdRestore r"},
		"a restore from the UI": {
			func(w *world) { w.set(rancher.RestoreRequest, jsontree.Object{"name": "ui"}) }, false, "restore",
		},
		"it is suspended":     {func(w *world) { w.suspend(true) }, false, "suspended"},
		"the cluster is down": {func(w *world) { w.Machines[0].Healthy = false }, false, "no etcd machine"},
		"its node is down": {func(w *world) {
			w.Machines = append(w.Machines, &rancher.Machine{Name: "dead", Node: "d", Roles: rancher.Etcd})
			w.Snapshots[0].Machine = "dead"
		}, false, "machine dead"},
		"only its S3 copy is left": {func(w *world) {
			w.set(rancher.S3Credential, "c")
			w.Snapshots[0].Storage, w.Snapshots[0].Machine = rancher.StorageS3, ""
		}, true, "Deleting"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newUpgradedWorld(t)
			test.change(w)
			w.want(oldest, test.says)
			if test.deleted {
				w.wantDeleted(oldest)
			} else {
				w.wantDeleted()
			}
		})
	}
}

func TestASurplusBackupGoesWithItsFilesAndIsNotRestoredMeanwhile(t *testing.T) {
	w := newUpgradedWorld(t)
	oldest := beforeUpgrade(0)
	w.wantDeleted(oldest)
	w.addRestore("r", oldest)
	w.want("r", "SnapshotUnusable")
	w.wantDeleted()

	w.Restores = nil
	resurrected := w.Snapshots[0]
	w.removeSnapshot(oldest)
	if w.wantDeleted(); w.backupManifest(oldest) != nil || len(w.Backups) != 3 {
		t.Fatalf("%d manifests are left", len(w.Backups))
	}
	// A restore of etcd brings back the cluster's old records of files.
	w.Snapshots = append(w.Snapshots, resurrected)
	w.wantDeleted(oldest)
}

func TestASnapshotFromBeforeAnUpgradeIsPrunedWithoutItsManifest(t *testing.T) {
	for policy, want := range map[v1alpha1.DeletionPolicy][]string{"": {beforeUpgrade(0)}, "Orphan": nil} {
		w := newWorld(t)
		for i := range 4 {
			backup := w.addBackup(beforeUpgrade(i))
			backup.Labels = upgradeLabel(i)
			w.completeBackup(backup.Name)
			backup.Spec.DeletionPolicy = policy
			w.settle()
			w.Backups = nil
		}
		w.wantDeleted(want...)
	}
}

func TestACopyOfDroversManifestIsNotDroversOwn(t *testing.T) {
	w := newWorld(t)
	for i := range 4 {
		w.addBackup(fmt.Sprint("mine-", i)).Labels = upgradeLabel(i)
		w.completeBackup(fmt.Sprint("mine-", i))
	}
	w.wantDeleted()
}

// deleteBackup plays the API server, which keeps a manifest for as long as it has a finalizer.
func (w *world) deleteBackup() {
	const name = "b"
	w.t.Helper()
	w.settle()
	backup := w.backupManifest(name)
	backup.DeletionTimestamp = new(metav1.NewTime(w.now))
	if w.settle(); len(backup.Finalizers) > 0 {
		w.t.Fatal("the finalizer stays")
	}
	w.removeBackup(name)
}

func TestDeletionPolicy(t *testing.T) {
	for name, test := range map[string]struct {
		policy    v1alpha1.DeletionPolicy
		meanwhile func(*world)
		deleted   []string
	}{
		"omitted":              {},
		"Orphan":               {policy: "Orphan"},
		"Delete":               {policy: "Delete", deleted: []string{"b"}},
		"Delete, and put back": {policy: "Delete", meanwhile: func(w *world) { w.addBackup("b") }},
		"put back, and orphaned": {policy: "Delete", meanwhile: func(w *world) {
			w.addBackup("b")
			w.deleteBackup()
		}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.takeBackup("b")
			w.Backups[0].Spec.DeletionPolicy = test.policy
			if w.settle(); (len(w.Backups[0].Finalizers) > 0) != (test.policy == "Delete") {
				t.Errorf("the finalizers are %v", w.Backups[0].Finalizers)
			}
			w.deleteBackup()
			w.now = w.now.Add(10*time.Minute - time.Second)
			if test.meanwhile != nil {
				test.meanwhile(w)
			}
			w.wantDeleted()
			w.now = w.now.Add(time.Second)
			w.wantDeleted(test.deleted...)
		})
	}
}

func TestABackupThatIsPutBackTooLateDoesNotRunAgain(t *testing.T) {
	for name, newWorld := range map[string]func(*testing.T) *world{"RKE2": newWorld, "RKE1": newRKE1World} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.addBackup("b").Spec.DeletionPolicy = "Delete"
			if w.RKE1 == nil {
				w.completeBackup("b")
			}
			w.settle()
			w.Snapshots[0].Successful = true
			w.deleteBackup()
			w.now = w.now.Add(time.Hour)
			if w.settle(); len(w.jobs) > 0 {
				w.Snapshots = nil
			}
			w.addBackup("b")
			w.want("b", "SnapshotsGone: the backup succeeded, and Drover has since deleted its files")
			if len(w.Snapshots) > 0 {
				t.Errorf("Rancher has %s", w.Snapshots[0].Name)
			}
		})
	}
}

func TestNoFinalizerOfABackupHangs(t *testing.T) {
	for name, spoil := range map[string]func(*world){
		"the cluster is gone":  func(w *world) { w.Cluster = rancher.ReadCluster(jsontree.Object{}) },
		"the cluster is down":  func(w *world) { w.Machines[0].Healthy = false },
		"the receipt is gone":  func(w *world) { w.Cluster.SetAnnotations(nil) },
		"a restore is running": func(w *world) { w.addRestore("r", "b") },
		"damaged receipts": func(w *world) {
			w.Cluster.SetAnnotations(map[string]string{record.ReceiptsAnnotation: "{"})
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.addBackup("b").Spec.DeletionPolicy = "Delete"
			w.completeBackup("b")
			spoil(w)
			w.deleteBackup()
		})
	}
}

// The manager may have been away, and the manifest applied again meanwhile. Or Rancher keeps rejecting the receipt.
func TestABackupWhoseDeletionIsSeenLateKeepsItsFiles(t *testing.T) {
	w := newWorld(t)
	backup := w.addBackup("b")
	backup.Spec.DeletionPolicy = "Delete"
	w.completeBackup("b")
	backup.DeletionTimestamp = new(metav1.NewTime(w.now))
	w.now = w.now.Add(2 * time.Minute)
	w.settle()
	receipts := w.Cluster.Annotation(record.ReceiptsAnnotation)
	if len(backup.Finalizers) > 0 || strings.Contains(receipts, "discard") {
		t.Errorf("the finalizers are %v, and the receipts %s", backup.Finalizers, receipts)
	}
}

func TestTheReceiptOfFilesThatAreYetToGoIsNotDropped(t *testing.T) {
	w := newWorld(t)
	w.addBackup("b").Spec.DeletionPolicy = "Delete"
	w.completeBackup("b")
	w.deleteBackup()
	for i := range maxReceipts {
		w.Backups = nil
		w.takeBackup(fmt.Sprint(i))
	}
	w.now = w.now.Add(time.Hour)
	w.wantDeleted("b")
}
