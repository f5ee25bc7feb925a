package family

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/store"
)

// CanaryFinder observes the canaries of one kind of cluster.
type CanaryFinder struct {
	kind Kind
	// cleared is by namespace. It is nil unless the manifests stand still.
	cleared map[string]gate.Cleared
}

// NewCanaryFinder returns the finder for a kind of cluster.
func NewCanaryFinder(kind Kind, options Options) CanaryFinder {
	finder := CanaryFinder{kind: kind}
	if options.Preview {
		finder.cleared = map[string]gate.Cleared{}
	}
	return finder
}

// Observe reads the clusters that a cluster upgrades after, and follows them in search of a way back to it.
func (f CanaryFinder) Observe(r *store.Reader, cluster v1alpha1.Cluster) (canaries gate.Canaries) {
	peer := func(name string) v1alpha1.Cluster {
		found, _ := f.kind.Get(r, cluster.GetNamespace(), name).(v1alpha1.Cluster)
		return found
	}
	canaries.Cycle = UpgradeCycle(f.clearedIn(cluster.GetNamespace()), cluster, peer)
	for _, ref := range cluster.RolloutPolicy().UpgradeAfter {
		canary := gate.Canary{Name: ref.Name}
		if found := peer(ref.Name); found != nil {
			canary.Found = true
			canary.Version = found.CommonClusterStatus().KubernetesVersion
			canary.Ready = decision.IsReady(found)
		}
		canaries.Clusters = append(canaries.Clusters, canary)
	}
	return canaries
}

func (f CanaryFinder) clearedIn(namespace string) gate.Cleared {
	if f.cleared == nil {
		return gate.Cleared{}
	}
	if f.cleared[namespace] == nil {
		f.cleared[namespace] = gate.Cleared{}
	}
	return f.cleared[namespace]
}

// UpgradeCycle returns a way along upgradeAfter from a cluster back to itself, or nil.
// Peer returns the cluster of the same kind and namespace that has a name, or nil.
func UpgradeCycle(cleared gate.Cleared, cluster v1alpha1.Cluster, peer func(name string) v1alpha1.Cluster) []string {
	return cleared.UpgradeCycle(cluster.GetName(), func(name string) []v1alpha1.LocalReference {
		next := cluster
		if name != cluster.GetName() {
			next = peer(name)
		}
		if next == nil {
			return nil
		}
		return next.RolloutPolicy().UpgradeAfter
	})
}
