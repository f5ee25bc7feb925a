package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func testReplacingEtcdMachinesAsksBeforeABackupIsLostAndTakesAnother(t *testing.T) {
	const larger = `machineConfig: {values: {instanceType: m7i.large}}`
	s := begin(t)
	prod, nodes := s.SingleNode()
	nightly := s.ReadyBackup(prod, "nightly")

	result, shown := readOnlyUser(s, "ci", false).plan(2, asInGit(s, s.Pool(prod, "nodes", harness.AllRoles, larger)))
	require.Contains(t, shown, "replaces 1 machine; destroys up to 1 local etcd snapshot")
	require.Contains(t, shown, "the last copy of EtcdBackup nightly")

	s.Patch(nodes, larger)
	s.AwaitReconciling(nodes, v1alpha1.ReasonAwaitingApproval, "the last copy of EtcdBackup nightly")
	waiting := s.AwaitPlan(prod, 1)
	require.Equal(t, result.Clusters[0].PlanID, waiting.ID)
	require.EqualValues(t, 1, waiting.Changes[0].LostSnapshots)
	shell{s}.succeeds("status prod", "destroys up to 1 local etcd snapshot")
	s.RequireNoMachineRemoved(prod)

	s.Approve(prod)
	s.AwaitReady(nodes, prod)
	require.NotNil(t, prod.Status.LastSnapshot)
	require.NotEqual(t, s.Copy(nightly, "local"), prod.Status.LastSnapshot.Name)
	s.AwaitQuiet()
	require.Equal(t, 2, s.Count(prod, simrancher.SnapshotRequested))
}
