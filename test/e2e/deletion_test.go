package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestDeletedPoolIsOrphanedByDefault(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	spare := s.Pool(prod.Cluster, "spare", harness.Worker, harness.Deletable)
	s.Provision(prod, spare)
	before, config := s.RancherCluster(prod.Cluster).Spec, s.MachineConfig(spare)

	s.Patch(spare, `deletionPolicy: null`)
	s.AwaitReady(spare)
	s.Delete(spare)
	s.AwaitGone(spare)
	awaitUnmanaged(s, prod.Cluster, "spare")

	s.AwaitQuiet()
	require.Equal(t, before, s.RancherCluster(prod.Cluster).Spec)
	requireUntouched(s, config)
	s.AwaitReady(prod.Cluster)
}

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

func TestPoolStaysWhileAnotherManifestDeclaresIt(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	spare := s.Pool(prod.Cluster, "spare", harness.Worker, harness.Deletable)
	s.Provision(prod, spare)

	renamed := s.Pool(prod.Cluster, "spare", harness.Worker, harness.Deletable)
	renamed.Name = "renamed"
	s.Create(renamed)
	s.Delete(spare)
	s.AwaitGone(spare)
	s.AwaitReady(renamed)
	s.AwaitQuiet()
	s.RequireNoMachineRemoved(prod.Cluster)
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

func TestPoolWithDeleteDestroysNothingOnceItsClusterIsOrphaned(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	spare := s.Pool(prod.Cluster, "spare", harness.Worker, harness.Deletable)
	s.Provision(prod, spare)

	s.WritesNothing(func() {
		s.Delete(prod.Cluster)
		s.AwaitStalled(spare, v1alpha1.ReasonClusterNotFound)
		s.Delete(spare)
		s.AwaitGone(spare)
	})
	s.AwaitEvent(v1alpha1.EventOrphaned)
}
