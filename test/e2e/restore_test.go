package e2e

import (
	"errors"
	"io"
	"net/http"
	"testing"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestRestoreOfAWrongOrUnreachableSnapshotWritesNothing(t *testing.T) {
	s := begin(t)
	prod, nodes := s.SingleNode(harness.WithS3)
	nightly := s.ReadyBackup(prod, "nightly")
	local, s3 := s.Copy(nightly, "local"), s.Copy(nightly, "s3")

	foreign := &rkev1.ETCDSnapshot{
		ObjectMeta: s.Meta("staging-snapshot"), Spec: rkev1.ETCDSnapshotSpec{ClusterName: "staging"},
		SnapshotFile: s.AwaitStamp(s3, harness.Version).SnapshotFile,
	}
	foreign.Labels = map[string]string{"rke.cattle.io/cluster-name": "staging"}
	staging := s.Cluster("staging")
	s.Create(foreign, s.Backup(staging, "of-staging"))
	restore := func(name string, fields ...string) *v1alpha1.EtcdRestore {
		return s.Restore(prod, name, v1alpha1.RestoreNone, fields...)
	}
	requireRefused(s,
		refusal{restore("mistyped-snapshot", harness.FromSnapshot(s3+"x")), v1alpha1.ReasonSnapshotNotFound, s3 + "x"},
		refusal{restore("mistyped-backup", harness.FromBackup("nighty")), v1alpha1.ReasonSnapshotNotFound, "nighty"},
		refusal{
			restore("foreign-snapshot", harness.FromSnapshot(foreign.Name)), v1alpha1.ReasonSnapshotUnusable,
			"not a snapshot of cluster prod",
		},
		refusal{
			restore("foreign-backup", harness.FromBackup("of-staging")), v1alpha1.ReasonSnapshotNotFound, "of-staging",
		},
		refusal{
			restore("forgotten", harness.FromBackup("nightly"), `notAfter: "2020-01-01T12:00:00Z"`),
			v1alpha1.ReasonExpired, "notAfter",
		},
		refusal{
			s.Restore(staging, "no-cluster", v1alpha1.RestoreNone, harness.FromSnapshot(foreign.Name)),
			v1alpha1.ReasonClusterNotFound, "staging",
		},
	)

	t.Log("a local snapshot whose machine is gone points to the S3 copy")
	s.Patch(nodes, `machineConfig: {values: {instanceType: m7i.large}}`)
	s.AwaitReady(nodes, prod)
	s.AwaitGone(&rkev1.ETCDSnapshot{ObjectMeta: s.Meta(local)})
	requireRefused(s, refusal{restore("lost", harness.FromSnapshot(local)), v1alpha1.ReasonSnapshotNotFound, s3})
	s.Apply(restore("rollback", harness.FromBackup("nightly")))
	require.Equal(t, []string{s3}, restored(prod))
}

func TestRecreatedBackupAndRestoreShowTheirResultsAndDoNotRunAgain(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode()
	// As in a crash, the manager never learns that its writes to the Cluster went through.
	s.Intercept(func(w harness.Write, send func() (*http.Response, error)) (*http.Response, error) {
		response, err := send()
		if err != nil || w.Resource != "clusters" {
			return response, err
		}
		return nil, errors.Join(io.ErrUnexpectedEOF, response.Body.Close())
	})
	backup := s.ReadyBackup(prod, "nightly")
	restore := s.Restore(prod, "rollback", v1alpha1.RestoreNone, harness.FromBackup("nightly"))
	sameBackup, sameRestore := s.Backup(prod, "nightly"), restore.DeepCopy()
	s.Apply(restore)
	s.AwaitReady(prod)
	s.AwaitQuiet()

	s.WritesNothing(func() {
		s.Delete(backup, restore)
		s.AwaitQuiet()
		s.Apply(sameRestore, sameBackup)
	})
	backup.Status.Conditions, sameBackup.Status.Conditions = nil, nil
	require.Equal(t, backup.Status, sameBackup.Status)
	require.Equal(t, restore.Status.RequestedAt, sameRestore.Status.RequestedAt)
	require.Equal(t, restore.Status.CompletedAt, sameRestore.Status.CompletedAt)
	require.Equal(t, s.Copy(backup, "local"), sameRestore.Status.SnapshotName)

	s.Delete(sameRestore)
	requireRefused(s, refusal{
		s.Restore(prod, "rollback", v1alpha1.RestoreAll, harness.FromBackup("nightly")), v1alpha1.ReasonNameConflict,
		"name",
	})
	s.AwaitCount(prod, simrancher.SnapshotRequested, 1)
	require.Len(t, restored(prod), 1)
}

func TestRestoresRunOneAtATimeAndOutliveTheirManifests(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode()
	older, newer := s.ReadyBackup(prod, "older"), s.ReadyBackup(prod, "newer")
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{HangRestoreIn: rkev1.ETCDSnapshotPhaseRestore})
	first := s.Restore(prod, "first", v1alpha1.RestoreNone, harness.FromBackup("older"))
	s.Create(first)
	s.Until("Rancher's phase", func() bool {
		s.Refresh(first)
		return first.Status.RancherPhase == string(rkev1.ETCDSnapshotPhaseRestore)
	})
	s.AwaitReconciling(first, v1alpha1.ReasonRestoring)
	// The manager's clock is shared, so the phase is backdated instead.
	backdate := client.RawPatch(types.MergePatchType, []byte(`{"status":{"rancherPhaseSince":"2020-01-01T12:00:00Z"}}`))
	require.NoError(t, env.Client.Status().Patch(t.Context(), first, backdate))
	s.Annotate(first, "example.com/touched", "true")
	s.AwaitStalled(first, v1alpha1.ReasonNoProgress, "phase Restore")

	second := s.Restore(prod, "second", v1alpha1.RestoreNone, harness.FromBackup("newer"))
	backup := s.Backup(prod, "meanwhile")
	s.WritesNothing(func() {
		s.Create(second, backup)
		s.AwaitReconciling(second, v1alpha1.ReasonQueued)
		s.AwaitReconciling(backup, v1alpha1.ReasonQueued)
		s.Delete(first)
	})

	s.SetEtcdFaults(prod, simrancher.EtcdFaults{})
	s.AwaitReady(second, backup, prod)
	require.Equal(t, []string{s.Copy(older, "local"), s.Copy(newer, "local")}, restored(prod))
	require.Equal(t,
		[]simrancher.Action{
			simrancher.RestoreStarted, simrancher.RestoreFinished, simrancher.RestoreStarted,
			simrancher.RestoreFinished,
		},
		actions(env.Rancher.Log(harness.Key(prod), simrancher.RestoreStarted, simrancher.RestoreFinished)))
}

func TestClusterThatLostEveryEtcdMachineIsRestoredFromS3(t *testing.T) {
	s := begin(t)
	prod, nodes := s.SingleNode(harness.WithS3)
	s.Patch(nodes, harness.Deletable)
	s.AwaitFinalizer(nodes)
	nightly := s.ReadyBackup(prod, "nightly")
	s3 := s.Copy(nightly, "s3")

	s.SetEtcdFaults(prod, simrancher.EtcdFaults{HangingNodes: 1})
	hanging := s.Backup(prod, "hanging")
	s.Create(hanging)
	s.AwaitCount(prod, simrancher.SnapshotRequested, 2)
	env.Rancher.Kill(harness.Key(prod), "", -1)
	s.Until("the loss to show", func() bool {
		return !s.Is(nodes, v1alpha1.ConditionReady) && nodes.Status.ReadyMachines == 0
	})

	replacement := s.Pool(prod, "replacement", harness.AllRoles)
	s.Create(replacement)
	s.Delete(nodes)
	s.AwaitDeletion(nodes, v1alpha1.ReasonAwaitingApproval, "last etcd machines")
	s.Approve(prod)
	s.AwaitGone(nodes)
	s.Apply(s.Restore(prod, "recovery", v1alpha1.RestoreNone, harness.FromBackup("nightly")))

	s.AwaitReady(replacement, prod)
	s.AwaitStalled(hanging, v1alpha1.ReasonCancelled)
	require.Equal(t, []string{s3}, restored(prod))
	require.Equal(t, []string{"replacement"}, s.PoolNames(prod))
}

func TestAbandonedRestoreSaysHowToEndThePause(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode()
	s.ReadyBackup(prod, "nightly")
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{HangRestoreIn: "PostRestorePodCleanup"})
	stuck := s.Restore(prod, "stuck", v1alpha1.RestoreNone, harness.FromBackup("nightly"))
	s.Create(stuck)
	s.AwaitReconciling(stuck, v1alpha1.ReasonRestoring, "PostRestorePodCleanup")

	s.Patch(s.RancherRef(prod), `rkeConfig: {etcdSnapshotRestore: null}`)
	s.AwaitStalled(stuck, v1alpha1.ReasonCancelled)
	s.AwaitReconciling(prod, v1alpha1.ReasonRollingOut, "Cluster API is paused", "patch clusters.cluster.x-k8s.io prod")
	s.Patch(s.Object("cluster.x-k8s.io/"+string(env.Loaded.ClusterAPI), "Cluster", prod.Name, ""), `paused: false`)

	s.SetEtcdFaults(prod, simrancher.EtcdFaults{})
	s.Apply(s.Restore(prod, "again", v1alpha1.RestoreNone, harness.FromBackup("nightly")))
	s.AwaitReady(prod)
}

// refusal is a restore that must stall for that reason, with that phrase in its message.
type refusal struct {
	restore        *v1alpha1.EtcdRestore
	reason, phrase string
}

// requireRefused also deletes the restores, so that none starts once its obstacle is gone.
func requireRefused(s *harness.Scope, refusals ...refusal) {
	s.T.Helper()
	s.AwaitQuiet()
	s.WritesNothing(func() {
		for _, r := range refusals {
			s.Create(r.restore)
		}
		for _, r := range refusals {
			s.AwaitStalled(r.restore, r.reason, r.phrase)
		}
	})
	for _, r := range refusals {
		s.Delete(r.restore)
	}
}

// restored lists the snapshots that Rancher has started to restore, oldest first.
func restored(cluster client.Object) (snapshots []string) {
	for _, event := range env.Rancher.Log(harness.Key(cluster), simrancher.RestoreStarted) {
		snapshots = append(snapshots, event.Snapshot)
	}
	return snapshots
}
