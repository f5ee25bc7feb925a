package observe

import (
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// canaries observes the clusters that a cluster upgrades after, and follows them in search of a way back to it.
func canaries[T any, M decision.ManifestOf[T]](o Observer, r *store.Reader, kind store.Kind[T], cluster M,
	parts func(M) (v1alpha1.Rollout, v1alpha1.ClusterStatus),
) (result gate.Canaries) {
	rollout, _ := parts(cluster)
	result.Cycle = o.cleared(cluster).UpgradeCycle(cluster.GetName(), func(name string) []v1alpha1.LocalReference {
		if name == cluster.GetName() {
			return rollout.UpgradeAfter
		}
		var theirs v1alpha1.Rollout
		if next := kind.Get(r, cluster.GetNamespace(), name); next != nil {
			theirs, _ = parts(next)
		}
		return theirs.UpgradeAfter
	})
	for _, ref := range rollout.UpgradeAfter {
		canary := gate.Canary{Name: ref.Name}
		if found := M(kind.Get(r, cluster.GetNamespace(), ref.Name)); found != nil {
			_, status := parts(found)
			canary.Found, canary.Version = true, status.KubernetesVersion
			canary.Ready = status.ObservedGeneration == found.GetGeneration() && meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady)
		}
		result.Clusters = append(result.Clusters, canary)
	}
	return result
}

func (o Observer) cleared(cluster v1alpha1.Manifest) gate.Cleared {
	if o.Cleared == nil {
		return gate.Cleared{}
	}
	peers := record.OwnerOf(cluster)
	peers.Name = ""
	if o.Cleared[peers] == nil {
		o.Cleared[peers] = gate.Cleared{}
	}
	return o.Cleared[peers]
}
