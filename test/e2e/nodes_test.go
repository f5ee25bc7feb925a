package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

// nodeOf reads the Node of a pool's first machine in the managed cluster.
func nodeOf(s *harness.Scope, pool *v1alpha1.MachinePool) *corev1.Node {
	s.T.Helper()
	node := &corev1.Node{}
	require.NoError(s.T,
		s.Env.Rancher.Managed().Get(s.T.Context(), client.ObjectKey{Name: machinesOf(s, pool)[0].GetName()}, node))
	return node
}

func taintsOf(node *corev1.Node) (taints []string) {
	for _, taint := range node.Spec.Taints {
		taints = append(taints, taint.ToString())
	}
	return taints
}

func TestTaintsAndLabelsReachExistingNodes(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	prod.Workers = s.Pool(prod.Cluster, "workers", harness.Worker,
		`labels: {tier: web, old: "1"}, taints: [{key: tier, value: web, effect: NoSchedule}, {key: old, effect: NoSchedule},
		{key: starting, effect: NoExecute}]`)
	s.Provision(prod)

	t.Log("Someone in the cluster adds a taint, and takes off the one that is only for a node's start")
	require.NoError(t, retry.RetryOnConflict(retry.DefaultRetry, func() error {
		node := nodeOf(s, prod.Workers)
		node.Spec.Taints[2] = corev1.Taint{Key: "theirs", Effect: corev1.TaintEffectNoSchedule}
		return env.Rancher.Managed().Update(t.Context(), node)
	}))
	s.AwaitQuiet()

	s.Patch(prod.Workers, `labels: {tier: api, old: null}, taints: [{key: tier, value: api, effect: NoSchedule},
		{key: starting, effect: NoExecute}, {key: new, effect: NoSchedule}]`)
	s.AwaitReady(prod.Workers)
	node := nodeOf(s, prod.Workers)
	require.ElementsMatch(t, []string{"tier=api:NoSchedule", "new:NoSchedule", "theirs:NoSchedule"}, taintsOf(node))
	require.Equal(t, "api", node.Labels["tier"])
	require.NotContains(t, node.Labels, "old")
	s.AwaitReady(prod.Cluster)
	s.RequireNoMachineRemoved(prod.Cluster)
}

func TestPlanCountsTheNodesThatJoinedThroughAReplacedMachine(t *testing.T) {
	s := begin(t)
	prod := s.Standard(`rollout: {approval: Disruptive}`)
	prod.Workers.Spec.Quantity = new(int32(2))
	s.Provision(prod)

	s.Patch(prod.Control, image("ami-new"))
	change := s.AwaitPlan(prod.Cluster, 1).Changes[0]
	s.Approve(prod.Cluster)
	s.Until("the workers to restart", func() bool { return s.Count(prod.Cluster, simrancher.Rejoined) >= 3 })
	s.AwaitReady(prod.Control, prod.Cluster)

	// The new server restarts too, as it becomes the one that others join through.
	require.ElementsMatch(t, []string{"control", "workers", "workers"}, s.History(prod.Cluster, simrancher.Rejoined))
	require.EqualValues(t, 2, change.MayRestart)
}

func resizeWithoutAutoscaler(s *harness.Scope) {
	require.NoError(s.T, s.Env.Rancher.SetPrime(s.T.Context(), false))
	prod, _ := s.SingleNode()
	pool := s.Pool(prod, "workers", harness.Worker, `autoscalingMinSize: 1, autoscalingMaxSize: 5`)
	s.Create(pool)
	if !s.Env.Loaded.PoolAutoscaling {
		s.AwaitStalled(pool, v1alpha1.ReasonValueNotKept, "autoscalingM")
		return
	}
	s.AwaitReady(pool)
	require.Contains(s.T, readyMessage(pool), "Rancher runs no autoscaler, as only Rancher Prime has one")

	s.Patch(pool, `quantity: 2`)
	s.AwaitReady(pool)
	require.EqualValues(s.T, 2, pool.Status.ReadyMachines)
}
