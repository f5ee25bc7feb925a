package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/drover-dev/drover/api/v1alpha1"
)

const recordAnnotation = "drover.dev/record"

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
