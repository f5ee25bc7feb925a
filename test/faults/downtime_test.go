package faults

import (
	"testing"
	"time"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestARestoreFromTheUIWhileTheManagerIsDownIsNotUndone(t *testing.T) {
	t.Parallel()
	for _, s := range []story{
		{name: "unseen-manifest", tell: tellUnseenManifest},
		{name: "unseen-rke1-restore", tell: tellUnseenRKE1Restore},
	} {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			_, ended := play(t, s, fault{}, nil)
			require.NoError(t, ended.violation)
			score.add("manager-down", true)
		})
	}
}

func TestAPauseEndsThoughEveryManifestWentWhileTheManagerWasDown(t *testing.T) {
	t.Parallel()
	_, ended := play(t, story{name: "unseen-withdrawal", tell: tellUnseenWithdrawal}, fault{}, nil)
	require.NoError(t, ended.violation)
	score.add("manager-down", true)
}

// tellUnseenWithdrawal leaves the new manager nothing but the receipt on Rancher's Cluster.
func tellUnseenWithdrawal(r *run) {
	c := r.provision("main")
	manifests := []client.Object{c.cluster, c.pools[0], c.credential}
	r.step(nil, func() {
		for _, manifest := range manifests {
			r.Patch(manifest, `deletionPolicy: Orphan`)
		}
	})
	env.Rancher.SetRotationFaults(r.key(), simrancher.RotationFaults{Hold: true})
	rotation := r.Operation(c.cluster, "certificates", harness.RotateCertificates)
	r.Create(rotation)
	r.Until("the pause", func() bool { return env.Rancher.Paused(r.key()) })
	require.NoError(r.T, r.restart(func() error {
		r.Delete(append(manifests, rotation)...)
		r.AwaitGone(append(manifests, rotation)...)
		return nil
	}))
	r.Until("the end of the pause", func() bool { return !env.Rancher.Paused(r.key()) })
}

// tellUnseenManifest creates an EtcdRestore, and then restores from Rancher's UI, before the manager sees either.
func tellUnseenManifest(r *run) {
	c := r.provision("main")
	backup := r.Backup(c.cluster, "nightly")
	r.step(effects{snapshotRequested: 1}, func() { r.Create(backup) })
	r.Refresh(backup)
	waiting := r.Restore(c.cluster, "rollback", v1alpha1.RestoreNone, harness.FromBackup("nightly"))
	r.monitor.allow(effects{restoreStarted: 1, machineRestarted("main"): 1})
	r.whileDown(c.cluster, func() {
		r.Create(waiting)
		r.Until("the next second", func() bool { return time.Since(waiting.CreationTimestamp.Time) > time.Second })
		snapshot := r.Copy(backup, "local")
		r.Patch(r.RancherRef(c.cluster), `rkeConfig: {etcdSnapshotRestore: {generation: 1, name: `+snapshot+`}}`)
	})
	r.AwaitStalled(waiting, v1alpha1.ReasonCancelled)
	r.Delete(waiting)
}

// tellUnseenRKE1Restore has a restore from Rancher's UI start and end while an EtcdRestore waits for its backup.
func tellUnseenRKE1Restore(r *run) {
	rke1 := simrancher.RKE1Cluster{Workspace: r.Namespace, Version: "v1.30.4-rancher1-1"}
	key, err := env.Rancher.AddRKE1Cluster(r.T.Context(), rke1)
	require.NoError(r.T, err)
	cluster := &provv1.Cluster{ObjectMeta: r.Meta(key.Name)}
	snapshot := key.Name + ":" + r.Copy(r.ReadyBackup(cluster, "nightly"), "local")
	waiting := r.Restore(cluster, "rollback", v1alpha1.RestoreNone, harness.FromBackup("later"))
	r.Create(waiting)
	r.AwaitStalled(waiting, v1alpha1.ReasonSnapshotNotFound)
	r.whileDown(cluster, func() {
		management := r.Object(managementKind.GroupVersion().String(), managementKind.Kind, key.Name, "")
		management.SetNamespace("")
		r.Patch(management, `rancherKubernetesEngineConfig: {restore: {restore: true, snapshotName: "`+snapshot+`"}}`)
	})
	r.AwaitStalled(waiting, v1alpha1.ReasonCancelled)
	r.Delete(waiting)
}

// whileDown stops the manager until the restore that someone asks for has finished.
func (r *run) whileDown(cluster client.Object, restore func()) {
	require.NoError(r.T, r.restart(func() error {
		restore()
		r.AwaitCount(cluster, simrancher.RestoreFinished, 1)
		return nil
	}))
}
