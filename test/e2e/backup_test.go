package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestFiveBackupsAtOnceOfAnUnmanagedClusterEachTakeTheirOwnSnapshot(t *testing.T) {
	s := begin(t)
	legacy := &provv1.Cluster{
		ObjectMeta: s.Meta("legacy"),
		Spec:       provv1.ClusterSpec{KubernetesVersion: harness.Version, RKEConfig: &provv1.RKEConfig{}},
	}
	var backups []*v1alpha1.EtcdBackup
	for i := range 5 {
		backups = append(backups, s.Backup(legacy, fmt.Sprint("backup-", i)))
		s.Create(backups[i])
	}
	s.AwaitStalled(backups[0], v1alpha1.ReasonClusterNotFound, "legacy")
	s.Create(legacy)
	s.AwaitReconciling(backups[0], v1alpha1.ReasonQueued)
	env.Rancher.RegisterNode(harness.Key(legacy), simrancher.Roles{Etcd: true, ControlPlane: true, Worker: true})

	snapshots := sets.New[string]()
	for _, backup := range backups {
		s.AwaitReady(backup)
		require.Len(t, backup.Status.Snapshots, 1, backup.Name)
		snapshot := s.AwaitStamp(s.Copy(backup, "local"), harness.Version)
		require.Equal(t, backup.Name, snapshot.Annotations[v1alpha1.BackupAnnotation])
		snapshots.Insert(snapshot.Name)
	}
	require.Len(t, snapshots, 5)
	s.AwaitCount(legacy, simrancher.SnapshotRequested, 5)

	s.Apply(s.Restore(legacy, "rollback", v1alpha1.RestoreNone, harness.FromBackup(backups[2].Name)))
	require.Equal(t, []string{s.Copy(backups[2], "local")}, restored(legacy))
	s.Refresh(legacy)
	require.NotContains(t, legacy.Annotations, "drover.dev/record", "a backup or restore took the cluster over")
}

func TestBackupWaitsItsTurnAndTimesOut(t *testing.T) {
	s := begin(t)
	skip := s.OwnClock()
	prod, _ := s.SingleNode(`rollout: {snapshotBeforeUpgrade: false}`)

	t.Log("a snapshot from Rancher's UI is neither superseded nor claimed")
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{HangingNodes: 1})
	s.Patch(s.RancherRef(prod), `rkeConfig: {etcdSnapshotCreate: {generation: 7}}`)
	s.AwaitCount(prod, simrancher.SnapshotRequested, 1)
	polite, impatient := s.Backup(prod, "polite"), s.Backup(prod, "impatient", `timeout: 1s`)
	s.Create(polite, impatient)
	s.AwaitReconciling(polite, v1alpha1.ReasonQueued)
	s.AwaitStalled(impatient, v1alpha1.ReasonTimedOut)
	require.EqualValues(t, 7, s.RancherField(prod, "rkeConfig", "etcdSnapshotCreate", "generation"))
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{})
	s.AwaitReady(polite)
	s.AwaitCount(prod, simrancher.SnapshotTaken, 2)
	require.Len(t, polite.Status.Snapshots, 1)
	own := s.AwaitStamp(s.Copy(polite, "local"), harness.Version)
	require.Equal(t, env.Rancher.Log(harness.Key(prod), simrancher.SnapshotTaken)[1].Snapshot, own.SnapshotFile.Name)

	t.Log("an upgrade is waited out, so that the stamp is the version that runs")
	const unreleased = "v1.34.99+rke2r1"
	env.Rancher.MarkVersionNonexistent(harness.Key(prod), unreleased)
	s.Patch(prod, `kubernetesVersion: `+unreleased)
	s.AwaitSynced(prod)
	patient := s.Backup(prod, "patient")
	s.WritesNothing(func() {
		s.Create(patient)
		s.AwaitReconciling(patient, v1alpha1.ReasonQueued, "upgrade")
	})
	s.Patch(prod, `kubernetesVersion: `+harness.NextVersion)
	s.AwaitReady(patient, prod)
	require.Equal(t, harness.NextVersion, patient.Status.KubernetesVersion)

	t.Log("a request that hangs is withdrawn, and holds up nothing")
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{HangingNodes: 1})
	hanging := s.Backup(prod, "hanging", `timeout: 5m`)
	s.Create(hanging)
	s.AwaitCount(prod, simrancher.SnapshotRequested, 4)
	s.AwaitReconciling(hanging, v1alpha1.ReasonSnapshotting, "etcd node")
	skip(5 * time.Minute)
	s.AwaitStalled(hanging, v1alpha1.ReasonTimedOut, "etcd node")
	s.Until("the request to be withdrawn", func() bool {
		return s.RancherField(prod, "rkeConfig", "etcdSnapshotCreate") == nil
	})
	s.AwaitReady(prod)
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{})
	s.ReadyBackup(prod, "afterwards")
	s.AwaitStalled(hanging, v1alpha1.ReasonTimedOut)
	s.AwaitCount(prod, simrancher.SnapshotRequested, 5)
}

func TestEverySnapshotGetsAVersionHoweverLateOrBare(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode()

	t.Log("objects that come late, from a node whose clock is behind")
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{HoldObjects: true, ClockSkew: -time.Minute})
	late := s.Backup(prod, "late")
	s.Create(late)
	s.AwaitCount(prod, simrancher.SnapshotTaken, 1)
	s.AwaitQuiet()
	s.AwaitReconciling(late, v1alpha1.ReasonSnapshotting)
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{})
	s.AwaitReady(late)
	snapshot := s.AwaitStamp(s.Copy(late, "local"), harness.Version)
	require.Equal(t, "v1.33.4_rke2r1", snapshot.Labels[v1alpha1.KubernetesVersionKey])
	file := snapshot.SnapshotFile
	require.Equal(t, []v1alpha1.Snapshot{{
		Name: snapshot.Name, Node: file.NodeName, Storage: "local", Size: file.Size, CreatedAt: *file.CreatedAt,
		KubernetesVersion: harness.Version,
	}}, late.Status.Snapshots)

	t.Log("a scheduled snapshot")
	scheduled := s.AwaitStamp(takeScheduledSnapshot(s, prod), harness.Version)
	require.NotContains(t, scheduled.Annotations, v1alpha1.BackupAnnotation)
	s.Until("status.lastSnapshot", func() bool {
		s.Refresh(prod)
		return prod.Status.LastSnapshot != nil && prod.Status.LastSnapshot.Name == scheduled.Name
	})
	require.Equal(t, harness.Version, prod.Status.LastSnapshot.KubernetesVersion)

	t.Log("snapshots without metadata")
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{NoMetadata: true})
	unknown := &rkev1.ETCDSnapshot{ObjectMeta: s.Meta(takeScheduledSnapshot(s, prod))}
	bare := s.ReadyBackup(prod, "bare")
	require.Equal(t, harness.Version, bare.Status.KubernetesVersion)
	require.Equal(t, v1alpha1.VersionFromRequest, bare.Status.VersionSource)
	s.AwaitStamp(s.Copy(bare, "local"), harness.Version)
	requireRefused(s,
		refusal{
			s.Restore(prod, "version", v1alpha1.RestoreKubernetesVersion, harness.FromBackup("bare")),
			v1alpha1.ReasonSnapshotUnusable, "none",
		},
		refusal{
			s.Restore(prod, "all", v1alpha1.RestoreAll, harness.FromBackup("bare")), v1alpha1.ReasonSnapshotUnusable,
			"none",
		},
	)
	s.Apply(s.Restore(prod, "data", v1alpha1.RestoreNone, harness.FromBackup("bare")))
	require.Equal(t, []string{s.Copy(bare, "local")}, restored(prod))
	s.Refresh(unknown)
	require.NotContains(t, unknown.Annotations, v1alpha1.KubernetesVersionKey, "a version was guessed")
}

func TestBackupFailsIfTheUploadOrANodeFails(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode(harness.WithS3)

	s.SetEtcdFaults(prod, simrancher.EtcdFaults{S3Error: "Access Denied"})
	upload := s.Backup(prod, "upload")
	s.Create(upload)
	s.AwaitStalled(upload, v1alpha1.ReasonSnapshotFailed, "Access Denied")
	failed := awaitSnapshot(s, func(snapshot rkev1.ETCDSnapshot) bool {
		return snapshot.SnapshotFile.Status == "failed"
	})
	requireRefused(s, refusal{
		s.Restore(prod, "rollback", v1alpha1.RestoreNone, harness.FromSnapshot(failed)),
		v1alpha1.ReasonSnapshotUnusable, failed,
	})

	s.SetEtcdFaults(prod, simrancher.EtcdFaults{FailingNodes: 1})
	node := s.Backup(prod, "node")
	s.Create(node)
	s.AwaitStalled(node, v1alpha1.ReasonSnapshotFailed)

	s.SetEtcdFaults(prod, simrancher.EtcdFaults{})
	require.Len(t, s.ReadyBackup(prod, "good").Status.Snapshots, 2)
	s.AwaitStalled(upload, v1alpha1.ReasonSnapshotFailed, "Access Denied")
	s.AwaitStalled(node, v1alpha1.ReasonSnapshotFailed)
	s.AwaitCount(prod, simrancher.SnapshotRequested, 3)
}

// takeScheduledSnapshot returns the name of the snapshot's object.
func takeScheduledSnapshot(s *harness.Scope, cluster client.Object) string {
	s.T.Helper()
	files := env.Rancher.TakeScheduledSnapshot(harness.Key(cluster))
	return awaitSnapshot(s, func(snapshot rkev1.ETCDSnapshot) bool {
		return slices.Contains(files, snapshot.SnapshotFile.Name)
	})
}

func awaitSnapshot(s *harness.Scope, matches func(rkev1.ETCDSnapshot) bool) (name string) {
	s.T.Helper()
	s.Until("a snapshot's object", func() bool {
		snapshots := s.Snapshots()
		if i := slices.IndexFunc(snapshots, matches); i >= 0 {
			name = snapshots[i].Name
		}
		return name != ""
	})
	return name
}
