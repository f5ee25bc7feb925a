package compat

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/test/harness"
)

// The first release left the list of pools in a GKE cluster at rest, by which gke-operator deletes pools made in GKE.
// An upgrade asks Rancher for one refresh, takes the list away, and changes nothing else.

const poolList jsontree.Path = "/spec/gkeConfig/nodePools"

const lastRefresh = "clusters.management.cattle.io/ke-last-refresh"

// listedClusters are the GKE clusters that have a list, as they were before the upgrade.
type listedClusters []object

func (f *fixture) listedClusters(t *testing.T) listedClusters {
	return slices.DeleteFunc(list(t, f.env, "Cluster.management.cattle.io"), func(cluster object) bool {
		return jsontree.Get[any](cluster.Object, poolList) == nil
	})
}

// serveRefreshes stands in for Rancher, which finds GKE as it was, until each list is gone.
func (clusters listedClusters) serveRefreshes(s *harness.Scope) {
	for _, before := range clusters {
		live := before.DeepCopy()
		s.Until("the list of "+describe(before)+" to go", func() bool {
			s.Refresh(live)
			if live.GetAnnotations()[lastRefresh] == "" {
				s.Annotate(live, lastRefresh, before.GetAnnotations()[lastRefresh])
			}
			return jsontree.Get[any](live.Object, poolList) == nil
		})
	}
}

func (clusters listedClusters) assertOnlyListsWent(t *testing.T, f *fixture) {
	for _, before := range clusters {
		want, got := before.DeepCopy(), f.live(t, before)
		jsontree.Remove(want.Object, poolList)
		assert.Equal(t, before.GetGeneration()+1, got.GetGeneration(), "writes to the spec of %s", describe(before))
		for _, path := range []jsontree.Path{record.Spec, record.Labels, record.Annotations} {
			assert.Equal(t, jsontree.Get[any](want.Object, path), jsontree.Get[any](got.Object, path), describe(before))
		}
	}
}
