package export

import (
	"cmp"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/record"
)

// An export of a cluster that Drover already manages keeps what only its earlier manifests know:
// names, policies, references and the shard.

// earlierPool returns the manifest that Drover already has for a pool, or nil.
func earlierPool[P v1alpha1.Pool](pools []P, live *record.Object, name string) (found P) {
	for _, pool := range slices.Backward(pools) {
		if pool.PoolName() != name || pool.GetDeletionTimestamp() != nil {
			continue
		}
		found = pool
		if orZero(live.Record).Pools[name].Manifest == pool.GetName() {
			break
		}
	}
	return found
}

// adopting returns the policies of an earlier manifest, or the defaults, with the live cluster's metadata.
func adopting(earlier v1alpha1.ClusterManagement, live metav1.Object) v1alpha1.ClusterManagement {
	passedOn := func(pairs map[string]string) map[string]string {
		maps.DeleteFunc(pairs, func(key, _ string) bool { return !diff.MayPassOn(key) })
		return pairs
	}
	management := earlier
	management.Adopt = true
	management.Extra = nil
	management.ClusterMetadata = nil
	management.DeletionPolicy = unlessDefault(earlier.DeletionPolicy)
	metadata := v1alpha1.ClusterMetadata{
		Labels:      passedOn(live.GetLabels()),
		Annotations: passedOn(live.GetAnnotations()),
	}
	if len(metadata.Labels)+len(metadata.Annotations) > 0 {
		management.ClusterMetadata = &metadata
	}
	return management
}

// sameShard returns the labels that leave a cluster with the manager that it has.
func sameShard(earlier metav1.Object) map[string]string {
	if shard := earlier.GetLabels()[v1alpha1.ShardLabel]; shard != "" {
		return map[string]string{v1alpha1.ShardLabel: shard}
	}
	return nil
}

func (c *Cluster) membership(pool string, earlier v1alpha1.PoolMembership) v1alpha1.PoolMembership {
	return v1alpha1.PoolMembership{
		ClusterRef:     v1alpha1.LocalReference{Name: c.Name},
		PoolName:       pool,
		DeletionPolicy: unlessDefault(earlier.DeletionPolicy),
	}
}

func unlessDefault(policy v1alpha1.DeletionPolicy) v1alpha1.DeletionPolicy {
	if policy == v1alpha1.DeletionPolicyOrphan {
		return ""
	}
	return policy
}

// keepRef lets an earlier manifest's reference to a CloudCredential stand in for the name that it resolved to.
func keepRef(ref *v1alpha1.LocalReference, values jsontree.Object, name jsontree.Path) *v1alpha1.LocalReference {
	if ref != nil {
		jsontree.Remove(values, name)
	}
	return ref
}

func orZero[T any](value *T) *T { return cmp.Or(value, new(T)) }
