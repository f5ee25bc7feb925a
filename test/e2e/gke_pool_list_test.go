package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/fakegke"
)

func TestPoolsMadeInGKEAreNotDeleted(t *testing.T) {
	s := begin(t)
	gke := s.ReadyGKE(`rollout: {approval: Disruptive}`)

	t.Log("One is made at rest")
	s.AwaitQuiet()
	s.MakePoolInGKE(gke.Cluster, "at-rest")
	s.AwaitQuiet()
	require.Empty(t, s.GKEChanges(gke.Cluster, fakegke.DeleteNodePool))

	t.Log("One is made while the cluster's own update fails, and a pool's waits behind that")
	env.GKE.Fail(gke.Cluster.Name, fakegke.SetLabels, "label refused")
	env.GKE.Fail(gke.Cluster.Name, fakegke.UpdateNodePool, "image refused")
	s.Patch(gke.Cluster, `labels: {team: data}`)
	s.AwaitStalled(gke.Cluster, v1alpha1.ReasonRancherError, "label refused")
	s.Patch(gke.Pool, `config: {imageType: UBUNTU_CONTAINERD}`)
	s.AwaitPlan(gke.Cluster, 1)
	s.Approve(gke.Cluster)
	s.AwaitSynced(gke.Pool)
	s.MakePoolInGKE(gke.Cluster, "behind")
	env.GKE.Fail(gke.Cluster.Name, fakegke.SetLabels, "")

	t.Log("The list goes when the pool's update fails, and stays away while the cluster is suspended")
	s.AwaitStalled(gke.Cluster, v1alpha1.ReasonRancherError, "image refused")
	s.AwaitNoPoolList(gke.Cluster)
	s.Patch(gke.Cluster, `suspend: true`)
	s.AwaitQuiet()
	s.MakePoolInGKE(gke.Cluster, "suspended")
	env.GKE.Fail(gke.Cluster.Name, fakegke.UpdateNodePool, "")

	t.Log("What the suspension cut short passes the gates anew")
	s.Patch(gke.Cluster, `suspend: false`)
	s.AwaitReconciling(gke.Pool, v1alpha1.ReasonAwaitingApproval)
	s.Approve(gke.Cluster)
	s.AwaitReady(gke.Pool, gke.Cluster)
	s.AwaitNoPoolList(gke.Cluster)
	require.ElementsMatch(t, []string{"default", "at-rest", "behind", "suspended"}, s.PoolsInGKE(gke.Cluster))
	require.Equal(t, []fakegke.Method{fakegke.CreateCluster, fakegke.SetLabels, fakegke.UpdateNodePool},
		s.GKEChanges(gke.Cluster))
}
