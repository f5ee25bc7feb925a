package controllers

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/family"
)

// shardOf returns the shard that a family's head names. Without a head or a label, it is the default shard, "".
func shardOf(head v1alpha1.Manifest) string {
	if head == nil {
		return ""
	}
	return head.GetLabels()[v1alpha1.ShardLabel]
}

// keySource is a kind whose objects tell a loop which keys exist. All other wake-ups come from what it observes.
type keySource struct {
	family.Kind
	// keyOf returns false for an object of another family.
	keyOf func(v1alpha1.Manifest) (types.NamespacedName, bool)
}

func keySourcesOf(f family.Family) (sources []keySource) {
	for _, kind := range append(slices.Clone(f.Members), f.Head) {
		sources = append(sources, keySource{kind, func(manifest v1alpha1.Manifest) (types.NamespacedName, bool) {
			return kind.KeyOf(manifest), true
		}})
	}
	if f.BorrowsHead {
		return sources
	}
	keyOfDeletion := func(manifest v1alpha1.Manifest) (types.NamespacedName, bool) {
		stored, _ := manifest.(*v1alpha1.Deletion)
		head := ownership.DecidedWith(stored)
		return types.NamespacedName{Namespace: head.Namespace, Name: head.Name}, head.Kind == f.Head.Name
	}
	return append(sources, keySource{family.Deletions.Any, keyOfDeletion})
}
