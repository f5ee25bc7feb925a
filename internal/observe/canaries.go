package observe

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/store"
)

// canaries observes the clusters that a cluster upgrades after, and follows them in search of a way back to it.
func canaries[T any, M interface {
	*T
	v1alpha1.Manifest
}](r *store.Reader, kind store.Kind[T], cluster M, parts func(M) (v1alpha1.Rollout, v1alpha1.ClusterStatus)) (result plan.Canaries) {
	visited := map[string]bool{}
	var follow func(from M, path []string)
	follow = func(from M, path []string) {
		rollout, _ := parts(from)
		for _, ref := range rollout.UpgradeAfter {
			onward := append(slices.Clone(path), ref.Name)
			if ref.Name == cluster.GetName() && result.Cycle == nil {
				result.Cycle = onward
			}
			if next := kind.Get(r, cluster.GetNamespace(), ref.Name); next != nil && !visited[ref.Name] {
				visited[ref.Name] = true
				follow(next, onward)
			}
		}
	}
	follow(cluster, []string{cluster.GetName()})

	rollout, _ := parts(cluster)
	for _, ref := range rollout.UpgradeAfter {
		canary := plan.Canary{Name: ref.Name}
		if found := M(kind.Get(r, cluster.GetNamespace(), ref.Name)); found != nil {
			_, status := parts(found)
			canary.Found, canary.Version = true, status.KubernetesVersion
			canary.Ready = status.ObservedGeneration == found.GetGeneration() && meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady)
		}
		result.Clusters = append(result.Clusters, canary)
	}
	return result
}
