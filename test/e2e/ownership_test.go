package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

const recordAnnotation = "drover.dev/record"

func TestExistingClusterIsNotTakenOverWithoutAdopt(t *testing.T) {
	s := begin(t)
	prod := s.Standard(harness.Deletable)
	existing := s.Object(harness.ProvisioningAPI, "Cluster", "prod", `spec: {kubernetesVersion: v1.32.9+rke2r1, rkeConfig: {}}`)
	s.Create(existing, prod.Keys)
	s.Apply(prod.Credential)

	s.WritesNothing(func() {
		s.Create(prod.Cluster, prod.Control, prod.Workers)
		s.AwaitStalled(prod.Cluster, v1alpha1.ReasonNotOwned, "adopt")
		s.AwaitQuiet()
		require.False(t, s.Is(prod.Workers, v1alpha1.ConditionSynced))

		s.Delete(prod.Cluster)
		s.AwaitGone(prod.Cluster)
	})
}

func TestRecreatedManifestsReattachWithNoChange(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	before := s.RancherCluster(prod.Cluster)

	s.Delete(prod.Cluster)
	s.Delete(prod.Control, prod.Workers, prod.Credential)
	s.AwaitGone(prod.Manifests()...)
	moved := s.Standard()
	moved.Workers.Name = "renamed"
	s.Apply(moved.Manifests()...)

	after := s.RancherCluster(prod.Cluster)
	require.Equal(t, before.UID, after.UID)
	require.Equal(t, before.Generation, after.Generation)
}

func TestDamagedRecordStopsEveryWrite(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	live := s.RancherCluster(prod.Cluster)
	record := live.Annotations[recordAnnotation]

	s.WritesNothing(func() {
		s.Annotate(live, recordAnnotation, record[:len(record)/2])
		s.AwaitStalled(prod.Cluster, v1alpha1.ReasonUnreadableRecord, recordAnnotation)
		s.Patch(prod.Workers, `quantity: 2`)
	})

	s.Annotate(live, recordAnnotation, record)
	s.AwaitReady(prod.Workers, prod.Cluster)
}

func TestClusterIDIsPinnedAndUnique(t *testing.T) {
	s := begin(t)
	id := "c-m-" + rand.String(8)
	prod := s.ReadyCluster("clusterID: " + id)
	require.Equal(t, id, s.RancherCluster(prod.Cluster).Status.ClusterName)
	require.Equal(t, id, prod.Cluster.Status.ClusterID)

	elsewhere := env.Scope(t)
	elsewhere.WritesNothing(func() {
		rival := elsewhere.Cluster("rival", "clusterID: "+id)
		elsewhere.Create(rival)
		elsewhere.AwaitStalled(rival, v1alpha1.ReasonNameConflict, id)
	})
	s.WritesNothing(func() {
		s.Patch(prod.Cluster, "clusterID: "+id+"x")
		s.AwaitStalled(prod.Cluster, v1alpha1.ReasonImmutableField, "clusterID")
	})
}

func TestClusterDeletedInRancherReturnsOnlyOnceApproved(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	deleted := s.RancherCluster(prod.Cluster)

	s.Delete(deleted)
	s.AwaitReconciling(prod.Cluster, v1alpha1.ReasonAwaitingApproval)
	s.AwaitQuiet()
	require.False(t, s.Exists(s.RancherRef(prod.Cluster)))

	s.Approve(prod.Cluster)
	s.AwaitReady(prod.Cluster)
	require.NotEqual(t, deleted.UID, s.RancherCluster(prod.Cluster).UID)
}
