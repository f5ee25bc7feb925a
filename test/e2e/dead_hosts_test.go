package e2e

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

// closedWindow lets only repairs through, but for one minute in four years.
const closedWindow = `rollout: {windows: [{schedule: "0 0 29 2 *", duration: 1m}]}`

// machinesOf lists a pool's Machines in the order in which Cluster API would remove healthy ones.
func machinesOf(s *harness.Scope, pool *v1alpha1.MachinePool) []unstructured.Unstructured {
	machines := slices.DeleteFunc(s.List("cluster.x-k8s.io", "Machine"), func(machine unstructured.Unstructured) bool {
		return machine.GetLabels()["rke.cattle.io/rke-machine-pool-name"] != pool.PoolName()
	})
	slices.SortFunc(machines, func(a, b unstructured.Unstructured) int {
		return cmp.Or(a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time),
			cmp.Compare(a.GetName(), b.GetName()))
	})
	return machines
}

func awaitHealthy(s *harness.Scope, pool *v1alpha1.MachinePool, machines int32) {
	s.T.Helper()
	s.Until("the pool to count its healthy machines", func() bool {
		s.Refresh(pool)
		return pool.Status.ReadyMachines == machines
	})
}

func TestScalingDownRemovesTheDeadMachine(t *testing.T) {
	t.Parallel()
	for name, roles := range map[string]string{"workers": harness.Worker, "etcd": harness.Etcd} {
		t.Run(name, func(t *testing.T) {
			s := begin(t)
			prod, _ := s.SingleNode(closedWindow)
			pool := s.Pool(prod, "more", roles, `quantity: 1`)
			s.Apply(pool)
			s.Patch(pool, `quantity: 2`)
			s.AwaitReady(pool, prod)
			youngest := machinesOf(s, pool)[1].GetName()
			env.Rancher.KillMachine(harness.Key(prod), youngest)
			awaitHealthy(s, pool, 1)

			behindLaggingCache(s, prod, youngest, pool, func() { s.Patch(pool, `quantity: 1`) })
			s.AwaitCount(prod, simrancher.Deleting, 1)
			require.Equal(t, youngest, env.Rancher.Log(harness.Key(prod), simrancher.Deleting)[0].Machine)
			s.AwaitReady(pool, prod)
		})
	}
}

func TestLiveEtcdSurvivesASwapWhileTheConnectionIsLost(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	prod.Control.Spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete
	s.Provision(prod)
	env.Rancher.Disconnect(harness.Key(prod.Cluster))
	awaitHealthy(s, prod.Control, 0)

	successor := s.Pool(prod.Cluster, "successor", harness.ControlPlane)
	s.Create(successor)
	s.Delete(prod.Control)
	s.AwaitDeletion(prod.Control, v1alpha1.ReasonAwaitingApproval, "last etcd machines")
	s.RequireNoMachineRemoved(prod.Cluster)

	t.Log("With the connection back it is an ordinary swap")
	env.Rancher.Reconnect(harness.Key(prod.Cluster))
	s.AwaitGone(prod.Control)
	s.AwaitReady(successor, prod.Cluster)
	require.Equal(t, []string{"successor", "control"},
		s.History(prod.Cluster, simrancher.Ready, simrancher.Deleting)[2:])
}
