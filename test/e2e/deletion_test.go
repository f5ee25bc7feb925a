package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestPoolWithDeleteTakesItsMachinesAndConfig(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	spare := s.Pool(prod.Cluster, "spare", harness.Worker, harness.Deletable)
	s.Provision(prod, spare)
	config := s.MachineConfig(spare)

	s.Delete(spare)
	s.AwaitGone(spare, config)
	s.AwaitQuiet()

	require.ElementsMatch(t, []string{"control", "workers"}, s.PoolNames(prod.Cluster))
	require.Equal(t, []string{"spare"}, s.History(prod.Cluster, simrancher.Deleted))
	s.AwaitReady(prod.Cluster)
}

func TestClusterWithDeleteTakesItsPools(t *testing.T) {
	s := begin(t)
	prod := s.Standard(harness.Deletable)
	prod.Control.Spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete
	s.Provision(prod)

	s.Delete(prod.Cluster)
	s.AwaitGone(prod.Cluster)
	require.False(t, s.Exists(s.RancherRef(prod.Cluster)))
	require.ElementsMatch(t, []string{"control", "workers"}, s.History(prod.Cluster, simrancher.Deleted))
	s.AwaitStalled(prod.Workers, v1alpha1.ReasonClusterNotFound)

	s.Delete(prod.Control)
	s.AwaitGone(prod.Control)
	require.True(t, s.Exists(s.RancherCredential(prod.Credential)))
}

func TestNamespaceOutlivesItsClusters(t *testing.T) {
	t.Parallel()
	for name, provision := range map[string]func(*harness.Scope) (manifest client.Object, inRancher string){
		"RKE2": func(s *harness.Scope) (client.Object, string) {
			cluster := s.ReadyCluster().Cluster
			return cluster, cluster.Name
		},
		"GKE": func(s *harness.Scope) (client.Object, string) {
			cluster := s.ReadyGKE().Cluster
			return cluster, cluster.Status.ClusterID
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := begin(t)
			manifest, inRancher := provision(s)
			namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: s.Namespace}}
			tryToDelete := func() error { return env.Client.Delete(t.Context(), namespace, client.DryRunAll) }
			s.Until("the denial", func() bool { return tryToDelete() != nil })
			require.ErrorContains(t, tryToDelete(),
				"kubectl -n "+s.Namespace+" delete clusters.provisioning.cattle.io "+inRancher)

			t.Log("That command is enough: the manifest does not bring the cluster back")
			live := s.Object(harness.ProvisioningAPI, "Cluster", inRancher, "")
			s.Delete(live)
			s.AwaitGone(live)
			s.AwaitReconciling(manifest, v1alpha1.ReasonAwaitingApproval)
			s.Await("the namespace to be free", tryToDelete)
		})
	}
}
