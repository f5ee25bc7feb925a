package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestDeadMachinesDoNotCountAsSurvivors(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	dead := s.Pool(prod.Cluster, "dead", harness.Worker)
	s.Provision(prod, dead)
	require.Len(t, env.Rancher.Kill(harness.Key(prod.Cluster), "dead", 1), 1)
	s.Until("the death to show", func() bool {
		s.Refresh(dead)
		return dead.Status.ReadyMachines == 0
	})

	s.WritesNothing(func() {
		s.Patch(prod.Workers, `quantity: 0`)
		s.AwaitQuiet()
		require.False(t, s.Is(prod.Workers, v1alpha1.ConditionSynced))
	})

	s.Patch(prod.Workers, `quantity: 1`)
	s.Patch(dead, `quantity: 0`)
	s.AwaitReady(dead, prod.Workers, prod.Cluster)
	require.Equal(t, []string{"dead"}, s.History(prod.Cluster, simrancher.Deleting))
}

func TestDeletingEveryEtcdPoolAtOnceOrphansThem(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	prod.Control = s.Pool(prod.Cluster, "control", `controlPlaneRole: true`)
	doomed := client.MatchingLabels{"doomed": "true"}
	a := s.Pool(prod.Cluster, "a", harness.Etcd, harness.Deletable)
	b := s.Pool(prod.Cluster, "b", harness.Etcd, harness.Deletable)
	a.Labels, b.Labels = doomed, doomed
	s.Provision(prod, a, b)
	s.AwaitFinalizer(a, b)
	before := s.RancherCluster(prod.Cluster).Spec

	require.NoError(t,
		env.Client.DeleteAllOf(t.Context(), &v1alpha1.MachinePool{}, client.InNamespace(s.Namespace), doomed))
	s.AwaitGone(a, b)
	s.AwaitEvent(v1alpha1.EventOrphaned, "etcd")
	awaitUnmanaged(s, prod.Cluster, "a")
	awaitUnmanaged(s, prod.Cluster, "b")
	require.Equal(t, before, s.RancherCluster(prod.Cluster).Spec)
}

func TestCollidingNamesAreRefused(t *testing.T) {
	s := begin(t)
	aws := s.ReadyCredential("aws")
	first, second := s.Cluster("aa-bb", harness.Using(aws)), s.Cluster("aa", harness.Using(aws))
	existing := s.Pool(first, "cc", harness.AllRoles)
	s.Apply(existing, s.Pool(second, "all", harness.AllRoles), first, second)

	s.WritesNothing(func() {
		colliding := s.Pool(second, "bb-cc", harness.Worker)
		colliding.Name = "colliding"
		s.Create(colliding)
		s.AwaitStalled(colliding, v1alpha1.ReasonNameConflict, "aa-bb")

		twin := s.Pool(first, "cc", harness.AllRoles, `quantity: 3`)
		twin.Name = "a-twin"
		s.Create(twin)
		s.AwaitStalled(twin, v1alpha1.ReasonNameConflict, existing.Name)
	})
}

func TestEtcdShrinksOneMachineAtATime(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	prod.Control.Spec.Quantity = new(int32(3))
	s.Provision(prod)

	s.Patch(prod.Control, `quantity: 1`)
	s.AwaitReady(prod.Control)
	s.AwaitQuiet()

	require.Equal(t,
		[]simrancher.Action{simrancher.Deleting, simrancher.Deleted, simrancher.Deleting, simrancher.Deleted},
		actions(env.Rancher.Log(harness.Key(prod.Cluster), simrancher.Deleting, simrancher.Deleted)))
}

func actions(log []simrancher.Event) (actions []simrancher.Action) {
	for _, event := range log {
		actions = append(actions, event.Action)
	}
	return actions
}
