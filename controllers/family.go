package controllers

import (
	"context"
	"iter"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/observe"
	"github.com/drover-dev/drover/internal/store"
)

// family is the manifests that a loop decides together: a head, such as a cluster, and those that name it.
// Its key is the head's namespace and name, whether or not the head exists. Its shard is the head's.
type family struct {
	head    func(*store.Reader, types.NamespacedName) v1alpha1.Manifest
	members []member
}

// member is one kind of a family.
type member struct {
	// follow tells a loop which keys exist. All other wake-ups come from what it observes.
	follow func(context.Context, *store.Cache, store.Waker) error
	all    func(*store.Reader) iter.Seq2[types.NamespacedName, v1alpha1.Manifest]
}

func familyOf[T any, M decision.ManifestOf[T]](head store.Kind[T], others ...member) family {
	return family{
		head: func(r *store.Reader, key types.NamespacedName) v1alpha1.Manifest {
			if found := head.Get(r, key.Namespace, key.Name); found != nil {
				return M(found)
			}
			return nil
		},
		members: append(others, memberOf(head, func(manifest M) string { return manifest.GetName() })),
	}
}

// withDeletions adds the Deletions that are decided with a head of the given kind. A deleted head's own names its shard.
func (f family) withDeletions(kind string) family {
	return family{
		head: func(r *store.Reader, key types.NamespacedName) v1alpha1.Manifest {
			if head := f.head(r, key); head != nil {
				return head
			}
			for _, stored := range observe.DeletionsOf(r, kind, key.Namespace, key.Name) {
				if stored.Spec.PoolName == "" {
					return stored
				}
			}
			return nil
		},
		members: append(f.members, memberOf(observe.Deletions, func(stored *v1alpha1.Deletion) string {
			if head := ownership.DecidedWith(stored); head.Kind == kind {
				return head.Name
			}
			return ""
		})),
	}
}

// memberOf takes a function that names a manifest's head, or returns "" for one of another family.
func memberOf[T any, M decision.ManifestOf[T]](kind store.Kind[T], headName func(M) string) member {
	keyOf := func(manifest M) types.NamespacedName {
		return types.NamespacedName{Namespace: manifest.GetNamespace(), Name: headName(manifest)}
	}
	return member{
		follow: func(ctx context.Context, cache *store.Cache, loop store.Waker) error {
			return store.Follow(ctx, cache, kind, func(manifest *T) {
				if key := keyOf(manifest); key.Name != "" {
					loop.Wake(key)
				}
			})
		},
		all: func(r *store.Reader) iter.Seq2[types.NamespacedName, v1alpha1.Manifest] {
			return func(yield func(types.NamespacedName, v1alpha1.Manifest) bool) {
				for _, manifest := range kind.All(r) {
					if key := keyOf(manifest); key.Name != "" && !yield(key, M(manifest)) {
						return
					}
				}
			}
		},
	}
}

// shardOf returns the shard that a family's head names. Without a head or a label, it is the default shard, "".
func shardOf(head v1alpha1.Manifest) string {
	if head == nil {
		return ""
	}
	return head.GetLabels()[v1alpha1.ShardLabel]
}
