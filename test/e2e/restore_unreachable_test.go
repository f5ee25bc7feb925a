package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

// withDeadWorker adds a worker to a cluster, switches its host off, and returns its Machine's name.
func withDeadWorker(s *harness.Scope, cluster *v1alpha1.ClusterV2) string {
	s.T.Helper()
	workers := s.Pool(cluster, "workers", harness.Worker)
	s.Apply(workers)
	s.AwaitReady(cluster)
	dead := s.Env.Rancher.Kill(harness.Key(cluster), workers.PoolName(), 1)
	s.Until("the loss to show", func() bool {
		return !s.Is(workers, v1alpha1.ConditionReady) && workers.Status.ReadyMachines == 0
	})
	return dead[0]
}

func deleteMachine(s *harness.Scope, name string) {
	s.T.Helper()
	s.Delete(s.Object("cluster.x-k8s.io/"+string(s.Env.Loaded.ClusterAPI), "Machine", name, ""))
}

func TestRestoreIsHeldWhileAWorkerIsUnreachable(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode()
	nightly := s.ReadyBackup(prod, "nightly")
	dead := withDeadWorker(s, prod)

	restore := s.Restore(prod, "rollback", v1alpha1.RestoreNone, harness.FromBackup("nightly"))
	remedy := "delete machines.cluster.x-k8s.io " + dead
	planned, _ := readOnlyUser(s, "ci", false).run(asInGit(s, restore))
	shell{s}.fails("restore prod --backup nightly --mode none --yes", remedy, "cannot start later")
	s.Create(restore)
	s.AwaitStalled(restore, v1alpha1.ReasonMachineUnreachable, remedy)
	require.Contains(t, planned, dead+" does not answer")
	require.Zero(t, s.Count(prod, simrancher.RestoreStarted), "the cluster was stopped")

	t.Log("it starts by itself once the machine is gone")
	deleteMachine(s, dead)
	s.AwaitReady(restore, prod)
	require.Equal(t, []string{s.Copy(nightly, "local")}, restored(prod))
}

func TestRestoreThatIsStuckAtADeadWorkerNamesIt(t *testing.T) {
	s := begin(t)
	prod, nodes := s.SingleNode()
	s.ReadyBackup(prod, "nightly")
	dead := withDeadWorker(s, prod)
	env.Rancher.Disconnect(harness.Key(prod))
	s.Until("no machine to look healthy", func() bool { s.Refresh(nodes); return nodes.Status.ReadyMachines == 0 })

	restore := s.Restore(prod, "rollback", v1alpha1.RestoreNone, harness.FromBackup("nightly"))
	s.Create(restore)
	s.AwaitReconciling(restore, v1alpha1.ReasonRestoring, "phase Shutdown", dead)
	// The manager's clock is shared, so the phase is backdated instead, by less than the general limit.
	backdate := fmt.Appendf(nil, `{"status":{"rancherPhaseSince":%q}}`,
		time.Now().Add(-5*time.Minute).Format(time.RFC3339))
	require.NoError(t, env.Client.Status().Patch(t.Context(), restore, client.RawPatch(types.MergePatchType, backdate)))
	s.AwaitStalled(restore, v1alpha1.ReasonMachineUnreachable, "the cluster is stopped",
		"delete machines.cluster.x-k8s.io "+dead)

	env.Rancher.Revive(harness.Key(prod), "")
	env.Rancher.Reconnect(harness.Key(prod))
	s.AwaitReady(restore, prod)
}
