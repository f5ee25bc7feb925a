package e2e

import (
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func removedMachines(cluster *v1alpha1.ClusterV2) (names []string) {
	for _, event := range env.Rancher.Log(harness.Key(cluster), simrancher.Deleting) {
		names = append(names, event.Machine)
	}
	return names
}

func TestReplaceMachineRemovesThatOneAndNoOther(t *testing.T) {
	t.Parallel()
	t.Run("one of two etcd members, whose successor comes first", func(t *testing.T) {
		s := shell{begin(t)}
		prod, nodes := s.SingleNode()
		s.Patch(nodes, `quantity: 2`)
		s.AwaitReady(nodes, prod)
		youngest := machinesOf(s.Scope, nodes)[1].GetName() // Left to itself, Cluster API takes the oldest.
		s.fails("replace prod-nodes --yes", "no machine or node")
		s.succeeds("replace "+youngest+" --yes", "replaced 1 machine")
		s.AwaitReady(nodes, prod)

		require.Equal(t, []string{youngest}, removedMachines(prod))
		order := env.Rancher.Log(harness.Key(prod), simrancher.Created, simrancher.Deleting)
		require.Len(t, order, 4)
		require.Equal(t, simrancher.Deleting, order[3].Action)
		require.EqualValues(t, 2, *s.Entry(nodes).Quantity)

		t.Log("And so for its successor, although Cluster API is slow to see the mark")
		successor := order[2].Machine
		again := s.Operation(prod, "again", harness.Replacing(successor))
		behindLaggingCache(s.Scope, prod, successor, again, func() { s.Create(again) })
		s.AwaitReady(again, nodes, prod)
		require.Equal(t, []string{youngest, successor}, removedMachines(prod))
	})
	t.Run("in mid-rollout", func(t *testing.T) {
		s := begin(t)
		prod, _ := s.SingleNode()
		workers := s.Pool(prod, "workers", harness.Worker, `quantity: 2`)
		s.Apply(workers)
		old := machinesOf(s, workers)
		env.Rancher.Break(harness.Key(prod), simrancher.Fault{Pool: "workers"})
		s.Patch(workers, `machineConfig: {values: {instanceType: m7i.large}}`)
		s.AwaitCount(prod, simrancher.Created, 4)

		// A working machine waits for the rollout. A dead one goes at once.
		working := s.Operation(prod, "working", harness.Replacing(old[0].GetName()))
		s.Create(working)
		s.AwaitReconciling(working, v1alpha1.ReasonQueued, "rolled out")
		env.Rancher.KillMachine(harness.Key(prod), old[1].GetName())
		awaitHealthy(s, workers, 1)
		dead := s.Operation(prod, "dead", harness.Replacing(old[1].GetName()))
		s.Create(dead)
		s.AwaitCount(prod, simrancher.Deleted, 1)
		require.Equal(t, []string{old[1].GetName()}, removedMachines(prod))

		env.Rancher.Recover(harness.Key(prod))
		s.AwaitReady(dead, workers, prod)
		s.AwaitStalled(working, v1alpha1.ReasonMachineNotFound, "replaced already")
		shown := shell{s}.succeeds("status prod", "clusteroperation/working (replaceMachine): Stalled")
		require.NotContains(t, shown, "clusteroperation/dead")
		var deleted []string // The rollout has taken the others.
		for _, write := range s.RancherWrites() {
			if write.Verb == "delete" && strings.Contains(write.Path, "/machines/") {
				deleted = append(deleted, path.Base(write.Path))
			}
		}
		require.Subset(t, []string{old[1].GetName()}, deleted)
	})
}

func TestReplacementThatIsCalledOffTakesBackOnlyTheSuccessor(t *testing.T) {
	s := begin(t)
	prod, nodes := s.SingleNode()
	only := machinesOf(s, nodes)[0].GetName()
	env.Rancher.Break(harness.Key(prod), simrancher.Fault{})
	replacement := s.Operation(prod, "replace", `replaceMachine: {pool: nodes}`)
	s.Create(replacement)
	s.AwaitReconciling(replacement, v1alpha1.ReasonOperating, "its successor, machine prod-nodes-")
	s.AwaitSynced(nodes) // The machine more is no drift.

	s.Delete(replacement)
	s.AwaitCount(prod, simrancher.Deleted, 1)
	s.AwaitReady(nodes, prod)
	require.NotContains(t, removedMachines(prod), only)
	require.NotContains(t, machinesOf(s, nodes)[0].GetAnnotations(), "cluster.x-k8s.io/delete-machine")
}
