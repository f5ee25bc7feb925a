package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

// behindLaggingCache asks for a machine to go while Cluster API cannot see what is written on it. The manifest has
// to wait, with no machine removed, until Cluster API has caught up.
func behindLaggingCache(
	s *harness.Scope, cluster *v1alpha1.ClusterV2, name string, manifest v1alpha1.Manifest, ask func(),
) {
	s.T.Helper()
	machine := s.Object("cluster.x-k8s.io/"+string(s.Env.Loaded.ClusterAPI), "Machine", name, "")
	s.Refresh(machine)
	removed := removedMachines(cluster)
	catchUp := env.LagBehind(machine)
	ask()
	s.Until("a wait for Cluster API, or a removal", func() bool {
		s.Refresh(manifest, machine)
		_, isMarked := machine.GetAnnotations()["cluster.x-k8s.io/delete-machine"]
		waits := strings.Contains(text.JSON(manifest), "Cluster API to notice machine "+name)
		return isMarked && waits || len(removedMachines(cluster)) > len(removed)
	})
	s.AwaitQuiet()
	require.Equal(s.T, removed, removedMachines(cluster), "it was asked to remove %s", name)
	require.NoError(s.T, catchUp(s.T.Context()))
}

func TestRemoveFirstTakesTheNamedMachineAndNoOther(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode()
	key := harness.Key(prod)
	pool := s.Pool(prod, "more", harness.Worker, `quantity: 2`)
	s.Apply(pool)
	s.Patch(pool, `quantity: 3`)
	s.AwaitReady(pool, prod)
	// Cluster API would take the youngest last.
	youngest := func() string {
		created := env.Rancher.Log(key, simrancher.Created)
		return created[len(created)-1].Machine
	}
	lastRemoved := func(count int) string {
		s.AwaitCount(prod, simrancher.Deleting, count)
		s.AwaitReady(pool, prod)
		removed := env.Rancher.Log(key, simrancher.Deleting)
		require.Len(t, removed, count)
		return removed[count-1].Machine
	}

	t.Log("A typo removes nothing")
	s.Patch(pool, `quantity: 2, removeFirst: [typo]`)
	s.AwaitStalled(pool, v1alpha1.ReasonInvalidSpec, `no machine or node "typo"`)
	s.RequireNoMachineRemoved(prod)

	t.Log("The plan shows the machine, and it goes")
	first := youngest()
	named := fmt.Sprintf(`quantity: 2, removeFirst: [%s]`, first)
	_, shown := readOnlyUser(s, "reader", true).plan(2, asInGit(s, s.Pool(prod, "more", harness.Worker, named)))
	require.Contains(t, shown, "removes 1 machine: "+first)
	behindLaggingCache(s, prod, first, pool, func() { s.Patch(pool, named) })
	require.Equal(t, first, lastRemoved(1))

	t.Log("In mid-rollout Cluster API would take an old machine for a new one, so the pool waits")
	env.Rancher.Break(key, simrancher.Fault{})
	s.Patch(pool, `machineConfig: {values: {instanceType: m7i.large}}`)
	s.AwaitCount(prod, simrancher.Created, 5)
	second := youngest()
	s.Patch(pool, fmt.Sprintf(`quantity: 1, removeFirst: [%s, %s]`, first, second))
	s.AwaitReconciling(pool, v1alpha1.ReasonAwaitingMachines, "mid-rollout")
	require.EqualValues(t, 2, *s.Entry(pool).Quantity)

	env.Rancher.Recover(key)
	require.Equal(t, second, lastRemoved(4), "after the two old machines")
	require.Len(t, machinesOf(s, pool), 1)
	require.NotContains(t, machinesOf(s, pool)[0].GetAnnotations(), "cluster.x-k8s.io/delete-machine")
}
