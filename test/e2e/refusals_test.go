package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestLastMachineOfARoleIsNeverRemoved(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	prod.Control = s.Pool(prod.Cluster, "control", `controlPlaneRole: true`)
	etcd := s.Pool(prod.Cluster, "members", harness.Etcd)
	s.Provision(prod, etcd)

	s.WritesNothing(func() {
		for role, pool := range map[string]*v1alpha1.MachinePool{"etcd": etcd, "control": prod.Control, "worker": prod.Workers} {
			s.Patch(pool, `quantity: 0`)
			s.AwaitStalled(pool, v1alpha1.ReasonLastMachine, role)
			s.Patch(pool, `quantity: 1`)
			s.AwaitReady(pool)
		}
	})
}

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

func TestDeletingEveryEtcdPoolOrphansThem(t *testing.T) {
	t.Parallel()
	for name, pools := range map[string][]string{"one pool": {"a"}, "two at once": {"a", "b"}} {
		t.Run(name, func(t *testing.T) {
			s := begin(t)
			prod := s.Standard()
			prod.Control = s.Pool(prod.Cluster, "control", `controlPlaneRole: true`)
			doomed := client.MatchingLabels{"doomed": "true"}
			var etcd []client.Object
			for _, pool := range pools {
				manifest := s.Pool(prod.Cluster, pool, harness.Etcd, harness.Deletable)
				manifest.Labels = doomed
				etcd = append(etcd, manifest)
			}
			s.Provision(prod, etcd...)
			s.AwaitFinalizer(etcd...)
			before := s.RancherCluster(prod.Cluster).Spec

			require.NoError(t, env.Client.DeleteAllOf(t.Context(), &v1alpha1.MachinePool{}, client.InNamespace(s.Namespace), doomed))
			s.AwaitGone(etcd...)
			s.AwaitEvent(v1alpha1.EventOrphaned, "etcd")
			for _, pool := range pools {
				awaitUnmanaged(s, prod.Cluster, pool)
			}
			require.Equal(t, before, s.RancherCluster(prod.Cluster).Spec)
		})
	}
}

func TestPoolIdentityCannotChange(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	s.Create(s.Secret("ocean", map[string]string{"accessToken": "token"}))
	s.Apply(s.Credential("ocean", `driver: digitalocean`))
	original := prod.Workers.Spec.DeepCopy()

	s.WritesNothing(func() {
		for _, fields := range []string{`poolName: other`, `poolName: null`, `clusterRef: {name: other}`} {
			require.True(t, apierrors.IsInvalid(s.TryPatch(prod.Workers, fields)), fields)
		}
		for _, fields := range []string{
			`etcdRole: true`,
			`workerRole: false, controlPlaneRole: true`,
			`extra: {etcdRole: true}`,
			`machineOS: windows`,
			`machineConfig: {driver: digitalocean, values: null}, cloudCredentialRef: {name: ocean}`,
		} {
			s.Patch(prod.Workers, fields)
			s.AwaitStalled(prod.Workers, v1alpha1.ReasonImmutableField)
			s.Edit(prod.Workers, func() { original.DeepCopyInto(&prod.Workers.Spec) })
			s.AwaitReady(prod.Workers)
		}
	})
}

func TestUnsafeVersionsAreRefused(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster(`kubernetesVersion: v1.33.4+rke2r2`)

	s.WritesNothing(func() {
		for _, version := range []string{"v1.32.9+rke2r1", "v1.33.3+rke2r9", "v1.33.4+rke2r1", "v1.35.0+rke2r1", "v2.33.4+rke2r2", "v1.33.5+k3s1"} {
			s.Patch(prod.Cluster, "kubernetesVersion: "+version)
			s.AwaitStalled(prod.Cluster, v1alpha1.ReasonUnsafeVersion, version)
		}
	})

	s.Patch(prod.Cluster, `kubernetesVersion: v1.33.10+rke2r1`)
	s.AwaitReady(prod.Cluster)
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

func TestWhatRancherWouldDropOrFreezeOnIsRefused(t *testing.T) {
	s := begin(t)
	prod, nodes := s.SingleNode()

	s.WritesNothing(func() {
		capitals := s.Pool(prod, "controlPlanePool", harness.ControlPlane)
		s.Create(capitals)
		s.AwaitStalled(capitals, v1alpha1.ReasonInvalidSpec, "spec.poolName", "controlplanepool")
		s.Delete(capitals)
	})
	s.WritesNothing(func() {
		s.Patch(prod, `rkeConfig: {machineGlobalConfig: {etcd-snapshot-retention: 5}}`)
		s.AwaitStalled(prod, v1alpha1.ReasonInvalidSpec, "etcd-snapshot-retention", "quotes")
		s.Patch(prod, `rkeConfig: {machineGlobalConfig: null}`)
	})
	s.WritesNothing(func() {
		s.Patch(nodes, `labels: {rke.cattle.io/etcd-role: "false"}`)
		s.AwaitStalled(nodes, v1alpha1.ReasonInvalidSpec, "spec.labels", "rke.cattle.io/etcd-role")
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

func TestPoolIsRemovedOnlyAfterItsSuccessorIsReady(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	prod.Control.Spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete
	s.Provision(prod)
	env.Rancher.Break(harness.Key(prod.Cluster), simrancher.Fault{Pool: "successor"})

	successor := s.Pool(prod.Cluster, "successor", harness.ControlPlane)
	s.Create(successor)
	s.Delete(prod.Control)
	s.AwaitDeletion(prod.Control, v1alpha1.ReasonAwaitingMachines)
	s.AwaitQuiet()
	s.RequireNoMachineRemoved(prod.Cluster)

	env.Rancher.Recover(harness.Key(prod.Cluster))
	s.AwaitGone(prod.Control)
	s.AwaitReady(successor, prod.Cluster)
	require.ElementsMatch(t, []string{"successor", "workers"}, s.PoolNames(prod.Cluster))
}

func actions(log []simrancher.Event) (actions []simrancher.Action) {
	for _, event := range log {
		actions = append(actions, event.Action)
	}
	return actions
}
