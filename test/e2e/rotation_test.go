package e2e

import (
	"testing"
	"time"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func holdRotations(cluster *v1alpha1.ClusterV2, hold bool) {
	env.Rancher.SetRotationFaults(harness.Key(cluster), simrancher.RotationFaults{Hold: hold})
}

func awaitPause(s *harness.Scope, cluster *v1alpha1.ClusterV2, paused bool) {
	s.T.Helper()
	s.Until("the pause to change", func() bool { return env.Rancher.Paused(harness.Key(cluster)) == paused })
}

// Rancher would let each of these interrupt the rotation, or ride inside it.
func TestNothingOverlapsARotation(t *testing.T) {
	s := begin(t)
	prod, nodes := s.SingleNode(`rollout: {snapshotBeforeUpgrade: false}`)

	// An upgrade goes first.
	certificates := s.Operation(prod, "certificates", harness.RotateCertificates)
	holdRotations(prod, true)
	s.Patch(prod, "kubernetesVersion: "+harness.NextVersion)
	s.Create(certificates)
	awaitPause(s, prod, true)
	require.Equal(t, harness.NextVersion, s.Running(prod))
	s.AwaitReconciling(certificates, v1alpha1.ReasonOperating, "at machine prod-nodes-")

	backup := s.Backup(prod, "nightly")
	keys := s.Operation(prod, "keys", harness.RotateKeys)
	workers := s.Pool(prod, "workers", harness.Worker)
	s.WritesNothing(func() {
		s.Create(backup, keys, workers)
		s.Patch(prod, `rkeConfig: {machineGlobalConfig: {kubelet-arg: [max-pods=200]}}`)
		s.AwaitReconciling(backup, v1alpha1.ReasonQueued, "ClusterOperation certificates")
		s.AwaitReconciling(keys, v1alpha1.ReasonQueued, "ClusterOperation certificates")
		s.AwaitReconciling(workers, v1alpha1.ReasonOperating, "ClusterOperation certificates")
		s.AwaitReconciling(prod, v1alpha1.ReasonOperating, "rotating certificates")
	})

	holdRotations(prod, false)
	s.AwaitReady(certificates, backup, keys, workers, nodes, prod)
	require.Equal(t, 1, s.Count(prod, simrancher.CertificatesRotated))
	require.Equal(t, 1, s.Count(prod, simrancher.KeysRotated))
	require.Empty(t, env.Rancher.Log(harness.Key(prod), simrancher.Interrupted, simrancher.Reconfigured))
	ordered := env.Rancher.Log(harness.Key(prod), simrancher.SnapshotTaken, simrancher.KeyCommandRun)
	require.Equal(t, simrancher.SnapshotTaken, ordered[1].Action, "the rotation of keys has a snapshot of its own")
	s.AwaitReady(s.Backup(prod, keys.Status.Backup))

	// A manifest that comes back does not run again.
	s.WritesNothing(func() {
		s.Delete(certificates)
		again := s.Operation(prod, "certificates", harness.RotateCertificates)
		again.Spec = certificates.Spec
		s.Apply(again)
	})
}

func TestRotationThatIsStuckOrWithdrawnLeavesNoPause(t *testing.T) {
	s := shell{begin(t)}
	skip := s.OwnClock()
	prod, _ := s.SingleNode()
	key := harness.Key(prod)
	// Nodes remember this number, and Rancher's Cluster then loses it.
	s.EditRancher(prod, func(live *provv1.Cluster) {
		live.Spec.RKEConfig.RotateCertificates = &rkev1.RotateCertificates{Generation: 1}
	})
	s.AwaitCount(prod, simrancher.CertificatesRotated, 1)
	awaitPause(s.Scope, prod, false)
	s.AwaitReady(prod)

	holdRotations(prod, true)
	stuck := s.Operation(prod, "stuck", harness.RotateCertificates, `timeout: 3m`)
	s.Create(stuck)
	s.AwaitReconciling(stuck, v1alpha1.ReasonOperating, "at machine prod-nodes-")
	skip(3 * time.Minute)
	s.AwaitStalled(stuck, v1alpha1.ReasonTimedOut, "at machine prod-nodes-", "mend or replace")
	require.False(t, env.Rancher.Paused(key))
	require.EqualValues(t, 1, s.RancherField(prod, "rkeConfig", "rotateCertificates", "generation"),
		"Rancher's UI counts on from this")

	withdrawn := s.Operation(prod, "withdrawn", harness.RotateCertificates)
	s.Create(withdrawn)
	awaitPause(s.Scope, prod, true)
	s.Delete(withdrawn)
	awaitPause(s.Scope, prod, false)
	holdRotations(prod, false)
	s.AwaitReady(prod)

	s.Patch(s.RancherRef(prod), `rkeConfig: {rotateCertificates: null}`)
	before := s.Count(prod, simrancher.CertificatesRotated)
	s.fails("rotate certificates prod", "--yes")
	s.fails("rotate certificates prod --yes --service apiserver", "api-server")
	s.fails("rotate certificates prod --yes --service k3s-server", "rke2-server", "was deleted")
	s.succeeds("rotate certificates prod --yes", "rotated the certificates")
	require.Equal(t, before+1, s.Count(prod, simrancher.CertificatesRotated))
}

func TestKeyRotationNeverFailsSilently(t *testing.T) {
	t.Parallel()
	t.Run("a release that cannot rotate", func(t *testing.T) {
		s := shell{begin(t)}
		const unable = "v1.33.2+rke2r9"
		prod, _ := s.SingleNode("kubernetesVersion: " + unable)
		env.Rancher.MarkVersionUnableToRotateKeys(harness.Key(prod), unable)
		s.fails("rotate keys prod --yes", v1alpha1.ReasonUnsupported, unable)
		require.Zero(t, s.Count(prod, simrancher.SnapshotRequested))
		require.Nil(t, s.RancherField(prod, "rkeConfig", "rotateEncryptionKeys"))
	})
	t.Run("a node that fails, with etcd on machines of its own", func(t *testing.T) {
		s := begin(t)
		skip := s.OwnClock()
		prod := s.Cluster("prod", harness.Using(s.ReadyCredential("aws")))
		s.Apply(s.Pool(prod, "etcd", harness.Etcd), s.Pool(prod, "rest", `controlPlaneRole: true`, harness.Worker),
			prod)
		s.Apply(s.Operation(prod, "sound", harness.RotateKeys))
		require.Equal(t, 2, s.Count(prod, simrancher.KeysRotated))

		env.Rancher.SetRotationFaults(harness.Key(prod),
			simrancher.RotationFaults{FailKeysIn: rkev1.RotateEncryptionKeysPhasePostRotateRestart})
		failing := s.Operation(prod, "failing", harness.RotateKeys, `timeout: 3m`)
		s.Create(failing)
		s.AwaitReconciling(failing, v1alpha1.ReasonOperating, "PostRotateRestart", "machine prod-etcd-")
		skip(3 * time.Minute)
		s.AwaitStalled(failing, v1alpha1.ReasonTimedOut, "PostRotateRestart", "machine prod-etcd-",
			"restore prod --backup prod-before-key-rotation-")
		require.False(t, env.Rancher.Paused(harness.Key(prod)))
	})
	t.Run("a restore", func(t *testing.T) {
		s := begin(t)
		prod, _ := s.SingleNode()
		env.Rancher.SetRotationFaults(harness.Key(prod),
			simrancher.RotationFaults{HoldKeysIn: rkev1.RotateEncryptionKeysPhaseRotate})
		keys := s.Operation(prod, "keys", harness.RotateKeys)
		s.Create(keys)
		s.AwaitReconciling(keys, v1alpha1.ReasonOperating, "in phase Rotate")
		s.Apply(s.Restore(prod, "rollback", v1alpha1.RestoreNone, harness.FromBackup(keys.Status.Backup)))
		env.Rancher.SetRotationFaults(harness.Key(prod), simrancher.RotationFaults{})
		s.AwaitStalled(keys, v1alpha1.ReasonCancelled, "restore")
		s.AwaitReady(prod)
		require.Equal(t, 1, s.Count(prod, simrancher.KeyCommandRun), "the rotation resumed after the restore")
	})
}

func testPlanCountsWhatAnOperationRestarts(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode(`rollout: {approval: Disruptive}`)
	s.Apply(s.Pool(prod, "workers", harness.Worker))
	user := readOnlyUser(s, "planner", false)
	etcd := s.Operation(prod, "etcd", `rotateCertificates: {services: [etcd]}`)
	workers := s.Operation(prod, "workers", `replaceMachine: {pool: workers}`)

	result, text := user.plan(2, asInGit(s, etcd, workers))
	require.EqualValues(t, 1, result.Totals().Restarted, text)
	require.EqualValues(t, 1, result.Totals().Replaced, text)
	require.Contains(t, text, "rotates certificates of cluster prod")
	_, text = user.plan(1, asInGit(s, s.Operation(prod, "typo", `replaceMachine: {pool: worker}`)))
	require.Contains(t, text, `did you mean "workers"?`)

	s.Create(etcd, workers)
	s.AwaitReconciling(workers, v1alpha1.ReasonAwaitingApproval, "drover")
	s.AwaitPlan(prod, 2)
	s.Annotate(prod, v1alpha1.ApproveAnnotation, result.Clusters[0].PlanID)
	s.AwaitReady(etcd, workers, prod)
	require.Equal(t, []string{"nodes"}, s.History(prod, simrancher.CertificatesRotated))
	require.Equal(t, []string{"workers"}, s.History(prod, simrancher.Deleted))
}
