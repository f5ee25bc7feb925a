package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestUpgradeWaitsForItsSnapshot(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode()
	onlyBackup := func() *v1alpha1.EtcdBackup {
		backups := s.List(v1alpha1.GroupVersion.Group, "EtcdBackup")
		require.Len(t, backups, 1)
		return &v1alpha1.EtcdBackup{ObjectMeta: s.Meta(backups[0].GetName())}
	}

	s.SetEtcdFaults(prod, simrancher.EtcdFaults{FailingNodes: 1})
	s.Patch(prod, "kubernetesVersion: "+harness.NextVersion)
	s.AwaitStalled(prod, v1alpha1.ReasonSnapshotFailed, "approve --expedite prod")
	failed := onlyBackup()
	s.AwaitEvent(v1alpha1.ReasonSnapshotFailed, "delete etcdbackups.drover.dev "+failed.Name)
	require.Equal(t, harness.Version, s.RancherField(prod, "kubernetesVersion"))

	s.SetEtcdFaults(prod, simrancher.EtcdFaults{HoldObjects: true})
	s.Delete(failed)
	s.AwaitCount(prod, simrancher.SnapshotTaken, 1)
	retried := onlyBackup()
	s.AwaitReconciling(prod, v1alpha1.ReasonAwaitingSnapshot, retried.Name, "approve --expedite prod")
	s.AwaitEvent(v1alpha1.ReasonAwaitingSnapshot, retried.Name)
	s.AwaitQuiet()
	require.Equal(t, harness.Version, s.RancherField(prod, "kubernetesVersion"))

	s.SetEtcdFaults(prod, simrancher.EtcdFaults{})
	s.AwaitReady(prod, retried)
	require.Equal(t, harness.NextVersion, s.Running(prod))
	require.Equal(t, harness.Version, retried.Status.KubernetesVersion)
	require.Equal(t, 2, s.Count(prod, simrancher.SnapshotRequested))
}

func TestMistypedVersionIsTakenBackAtOnce(t *testing.T) {
	s := begin(t)
	const mistyped = "v1.34.33+rke2r1"
	prod, _ := s.SingleNode()
	env.Rancher.MarkVersionNonexistent(harness.Key(prod), mistyped)
	s.Patch(prod, "kubernetesVersion: "+mistyped)
	s.AwaitSynced(prod)

	s.Patch(prod,
		`rollout: {windows: [{schedule: "0 0 29 2 *", duration: 1m}], upgradeAfter: [{name: absent}]}, kubernetesVersion: `+harness.Version)
	s.AwaitReady(prod)
	require.Equal(t, harness.Version, s.RancherField(prod, "kubernetesVersion"))
	require.Equal(t, 1, s.Count(prod, simrancher.SnapshotRequested))
	require.Zero(t, s.Count(prod, simrancher.Restarted))
}

func TestUpgradeFollowsItsCanary(t *testing.T) {
	s := begin(t)
	const noSnapshot = `rollout: {snapshotBeforeUpgrade: false}`
	prod, _ := s.SingleNode(noSnapshot, `rollout: {upgradeAfter: [{name: staging}]}`)
	s.Patch(prod, "kubernetesVersion: "+harness.NextVersion)
	s.AwaitStalled(prod, v1alpha1.ReasonClusterNotFound, "upgradeAfter", "staging")

	staging := s.Cluster("staging", noSnapshot)
	env.Rancher.RegisterNode(harness.Key(staging), simrancher.Roles{Etcd: true, ControlPlane: true, Worker: true})
	s.Apply(staging)
	s.AwaitReconciling(prod, v1alpha1.ReasonAwaitingCanary, "staging, now on "+harness.Version,
		"approve --expedite prod")
	s.AwaitEvent(v1alpha1.ReasonAwaitingCanary, "staging")

	s.Patch(staging, `rollout: {upgradeAfter: [{name: prod}]}, kubernetesVersion: `+harness.NextVersion)
	s.AwaitStalled(staging, v1alpha1.ReasonUpgradeCycle, "staging -> prod -> staging")
	s.AwaitStalled(prod, v1alpha1.ReasonUpgradeCycle, "prod -> staging -> prod")
	require.Equal(t, harness.Version, s.RancherField(prod, "kubernetesVersion"))

	s.Patch(staging, `rollout: {upgradeAfter: null}`)
	s.AwaitReady(staging, prod)
	require.Equal(t, harness.NextVersion, s.Running(prod))
	first := env.Rancher.Log(harness.Key(staging), simrancher.Restarted)
	second := env.Rancher.Log(harness.Key(prod), simrancher.Restarted)
	require.True(t, first[0].Time.Before(second[0].Time))
	require.Zero(t, s.Count(prod, simrancher.SnapshotRequested))
}
