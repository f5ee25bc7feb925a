package operation

import (
	"errors"
	"fmt"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestWhatKeepsARotationFromStarting(t *testing.T) {
	const k3s = "v1.33.1+k3s1"
	rollingOut := problem.RollingOut("upgrading")
	for name, test := range map[string]struct {
		fields string
		given  func(*world)
		want   string
	}{
		"an upgrade": {certificates, func(w *world) { w.Rollout.ControlPlane = rollingOut }, "rolled out: upgrading"},
		"a pool":     {keys, func(w *world) { w.Rollout.Pools = rollingOut }, "rolled out: upgrading"},
		"a dead worker": {certificates, func(w *world) { w.kill("workers-0") },
			"MachineUnreachable: machine workers-0 does not answer"},
		"a machine that is going": {certificates, func(w *world) { w.applyToMachine(w.Machines[0], nil) }, "or gone"},
		"no connection":           {keys, func(w *world) { w.ControlPlane.Disconnected = true }, "connection"},
		"someone's pause": {certificates,
			func(w *world) { w.setPlane(waitingFor("CAPI cluster or RKEControlPlane is paused")) }, "paused"},
		"someone's rotation of keys": {certificates, func(w *world) {
			w.set(rancher.KeysRequest, jsontree.Object{"generation": int64(1)})
			w.setPlane(`rotateEncryptionKeys: {generation: 1}, rotateEncryptionKeysPhase: Rotate`)
		}, "someone else"},
		"someone's snapshot": {certificates, func(w *world) {
			w.set(rancher.SnapshotRequest, jsontree.Object{"generation": int64(9)})
		}, "someone else"},
		"a snapshot, whose restart looks like expired certificates": {certificates, func(w *world) {
			w.set(rancher.SnapshotRequest, jsontree.Object{"generation": int64(9)})
			w.setPlane(waitingFor("waiting for probes: kube-scheduler"))
		}, "someone else"},
		"a backup":            {certificates, func(w *world) { w.addBackup("nightly") }, "EtcdBackup nightly"},
		"the other's service": {`rotateCertificates: {services: [k3s-server]}`, func(*world) {}, "write rke2-server"},
		"K3s without encryption": {keys, func(w *world) { w.set(rancher.KubernetesVersion, k3s) },
			"Unsupported: cluster prod does not encrypt"},
		"an unfit release": {keys, func(w *world) { w.CanRotateKeys = &Answer[bool]{} }, "Unsupported"},
		"notAfter":         {certificates, func(w *world) { w.now = w.now.Add(2 * time.Hour) }, "Expired"},
		"a distant notAfter": {certificates,
			func(w *world) { w.Operations[0].Spec.NotAfter = metav1.NewTime(w.now.AddDate(1, 0, 0)) }, "90 days"},
		"a mark of it": {certificates, func(w *world) {
			mark := rancher.Mark{Name: "op", CompletedAt: w.now, Spec: operationDigest(w.Operations[0].Spec)}
			w.Marks = &Answer[rancher.Marks]{Value: rancher.Marks{Operations: []rancher.Mark{mark}}}
		}, "Succeeded"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newPooledWorld(t, 1, 1, 1)
			w.addOperation("op", test.fields)
			test.given(w)
			w.want("op", test.want)
			if w.generation(rancher.CertificatesRequest)+w.generation(rancher.KeysRequest) > 1 {
				t.Error("Rancher was asked")
			}
			if w.readReceipts().OpenOperation() != nil {
				t.Error("it has its turn")
			}
		})
	}
}

func TestExpiredCertificatesAreRotatedThoughTheClusterIsNotReady(t *testing.T) {
	for probes, starts := range map[string]bool{
		"kube-controller-manager, kube-scheduler": true, "kube-scheduler": true, "etcd": false,
		"etcd, kube-apiserver, kube-controller-manager, kube-scheduler": false, // The server is restarting.
	} {
		w := newPooledWorld(t, 1, 1, 1)
		w.setPlane(waitingFor("configuring control plane node(s) control-0: waiting for probes: " + probes))
		w.Rollout.ControlPlane = problem.RollingOut("probes")
		w.addOperation("op", certificates)
		w.settle()
		if got := w.generation(rancher.CertificatesRequest) != 0; got != starts {
			t.Errorf("with failing probes of %s, started is %t", probes, got)
		}
	}
}

func TestNoGenerationIsUsedTwice(t *testing.T) {
	w := newPooledWorld(t, 1, 1, 1)
	used := map[int64]bool{}
	for i := range 4 {
		name := fmt.Sprint("op-", i)
		w.addOperation(name, certificates)
		w.settle()
		generation := w.generation(rancher.CertificatesRequest)
		if generation == 0 || used[generation] {
			t.Fatalf("rotation %d has generation %d", i, generation)
		}
		used[generation] = true
		w.setPlane(fmt.Sprintf("certificateRotationGeneration: %d, %s", generation, waitingFor("rotation done")))
		w.want(name, "Operating")
		w.setPlane(fmt.Sprintf("certificateRotationGeneration: %d, %s", generation, ready))
		w.want(name, "Succeeded")
		if i == 1 { // The management cluster goes back to an older backup.
			jsontree.Remove(w.Cluster.Object.Object, record.Annotations)
			jsontree.Remove(w.Cluster.Spec(), rancher.CertificatesRequest)
			w.setPlane(ready)
			w.now = w.now.Add(time.Minute)
		}
	}
}

// rotating returns a world whose operation "op" has reached machine etcd-0.
func rotating(t *testing.T, fields string) *world {
	t.Helper()
	w := newPooledWorld(t, 1, 1, 1)
	w.addOperation("op", fields)
	w.settle()
	status := waitingFor("waiting for [etcd-0] certificate rotation")
	if fields == keys {
		w.want("op", "AwaitingSnapshot")
		w.succeed(w.Backups[0].Name)
		w.settle()
		status = fmt.Sprintf("rotateEncryptionKeys: {generation: %d}, rotateEncryptionKeysPhase: Rotate, %s",
			w.generation(rancher.KeysRequest),
			waitingFor("waiting for encryption key rotation [Rotate] for machine [etcd-0]"))
	}
	w.setPlane(status)
	w.pause(true)
	w.want("op", "at machine etcd-0 (node node-etcd-0)")
	return w
}

// succeed has Rancher take a backup's snapshot.
func (w *world) succeed(backup string) {
	w.t.Helper()
	w.addSnapshot(backup, 0).Machine = "etcd-0"
	w.answer(rancher.PhaseFinished)
	w.want(backup, "Succeeded")
	jsontree.Remove(w.Cluster.Spec(), rancher.SnapshotRequest)
}

func TestHowARotationIsCalledOff(t *testing.T) {
	timeout := func(w *world) {
		w.now = w.now.Add(patience)
		w.want("op", "NoProgress: no progress for over 15 minutes")
		w.now = w.now.Add(defaultOperationTimeout)
	}
	withdraw := func(w *world) {
		manifests := w.Operations
		w.Operations = nil
		w.settle()
		w.Operations = manifests
	}
	for name, test := range map[string]struct {
		fields string
		end    func(*world)
		want   string
	}{
		"certificates time out": {
			certificates, timeout, "TimedOut: no progress for 2h0m0s: rotating certificates at machine",
		},
		"keys time out":     {keys, timeout, "restore prod --backup prod-before-key-rotation-"},
		"the manifest goes": {certificates, withdraw, "Cancelled: the manifest was deleted"},
		"someone removes the request": {keys, func(w *world) { jsontree.Remove(w.Cluster.Spec(), rancher.KeysRequest) },
			"Cancelled: someone changed or removed rkeConfig.rotateEncryptionKeys"},
	} {
		t.Run(name, func(t *testing.T) {
			w := rotating(t, test.fields)
			test.end(w)
			w.want("op", "waiting for Rancher to drop the request")
			if !jsontree.Get[bool](w.ClusterAPI.Object, rancher.Paused) {
				t.Fatal("unpaused while Rancher can still pause again")
			}
			w.setPlane(waitingFor("waiting for [etcd-0] certificate rotation"))
			w.want("op", "stays unpaused")
			w.pause(true) // A pass of the planner was under way.
			w.settle()
			w.setPlane(ready)
			w.want("op", test.want)
			if jsontree.Get[bool](w.ClusterAPI.Object, rancher.Paused) {
				t.Error("the cluster is left paused")
			}
		})
	}

	t.Run("keys go on without their manifest", func(t *testing.T) {
		w := rotating(t, keys)
		withdraw(w)
		w.want("op", "Operating: rotating encryption keys in phase Rotate")
	})
	t.Run("a restore from Rancher's UI", func(t *testing.T) {
		w := rotating(t, keys)
		w.set(rancher.RestoreRequest, jsontree.Object{"name": "old", "generation": int64(1)})
		w.settle()
		w.setPlane(waitingFor("restoring"))
		w.answer("Restore")
		w.want("op", "Cancelled: a restore")
		if w.generation(rancher.KeysRequest) != 0 || !jsontree.Get[bool](w.ClusterAPI.Object, rancher.Paused) {
			t.Error("the rotation must be withdrawn, and the restore keep its pause")
		}
	})
}

func TestKeysAreNotRotatedWithoutTheirSnapshot(t *testing.T) {
	w := newPooledWorld(t, 1, 1, 1)
	w.addOperation("op", keys)
	w.want("op", "AwaitingSnapshot")
	w.answer(rancher.PhaseFailed)
	w.settle()
	w.want("op", "SnapshotFailed: no key was touched")
	if w.generation(rancher.KeysRequest) != 0 {
		t.Error("Rancher was asked")
	}
}

func TestRancherIsAskedAboutTheReleaseMoreThanOnce(t *testing.T) {
	for silence, want := range map[time.Duration]string{0: "asking Rancher", releasePatience: "AwaitingSnapshot"} {
		w := newPooledWorld(t, 1, 1, 1)
		w.AsksCluster = true
		w.Marks = &Answer[rancher.Marks]{}
		w.CanRotateKeys = &Answer[bool]{Err: errors.New("no answer"), Silence: silence}
		w.addOperation("op", keys)
		w.want("op", want)
	}
}

func TestABackupWaitsForSomeoneElsesRotation(t *testing.T) {
	w := newPooledWorld(t, 1, 1, 1)
	w.set(rancher.CertificatesRequest, jsontree.Object{"generation": int64(1)})
	w.addBackup("nightly")
	w.want("nightly", "Queued: waiting for a rotation")
}

func TestAFinishedRotationIsNoFailureThoughTheClusterIsNotReady(t *testing.T) {
	for name, end := range map[string]func(*world){
		"the timeout": func(w *world) { w.now = w.now.Add(defaultOperationTimeout) },
		"a repair": func(w *world) {
			w.kill("workers-0")
			w.addOperation("repair", replacing("workers-0"))
			w.now = w.now.Add(patience)
		},
		"the manifest goes": func(w *world) { w.Operations[0].DeletionTimestamp = &metav1.Time{Time: w.now} },
	} {
		t.Run(name, func(t *testing.T) {
			w := rotating(t, keys)
			w.setPlane(fmt.Sprintf("rotateEncryptionKeys: {generation: %d}, rotateEncryptionKeysPhase: Done, %s",
				w.generation(rancher.KeysRequest), waitingFor("configuring worker node(s) workers-0")))
			w.want("op", "waiting for the cluster to be ready")
			end(w)
			w.want("op", "Succeeded")
		})
	}
}

func TestOnlyARestorePassesARotation(t *testing.T) {
	for _, running := range []string{certificates, keys} {
		t.Run(running, func(t *testing.T) {
			w := rotating(t, running)
			w.kill("workers-0")
			w.addBackup("nightly")
			w.addOperation("certificates", certificates)
			w.addOperation("keys", keys)
			w.addOperation("repair", replacing("workers-0"))
			for _, name := range []string{"nightly", "certificates", "keys", "repair"} {
				w.want(name, "Queued: waiting for ClusterOperation op")
			}

			w.addSnapshot("old", -time.Hour).Machine = "etcd-0"
			w.addRestore("rollback", "old")
			w.removeMachine("workers-0")
			w.addMachine("workers-new")
			w.want("rollback", "Restoring")
			if w.generation(rancher.CertificatesRequest)+w.generation(rancher.KeysRequest) != 0 {
				t.Error("Rancher would resume the rotation after the restore")
			}
		})
	}
}
