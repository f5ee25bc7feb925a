package observe

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// Deletions are found by the cluster or credential that they are decided with.
var Deletions = manifestKind("deletions", func(_ string, stored *v1alpha1.Deletion) []string {
	return []string{ownedBy(ownership.DecidedWith(stored))}
})

// DeletionsOf returns the Deletions of a credential, or of a cluster and its pools.
func DeletionsOf(r *store.Reader, kind, namespace, name string) []*v1alpha1.Deletion {
	return Deletions.Find(r, ownedBy(record.Owner{Kind: kind, Namespace: namespace, Name: name}))
}

func anyDeleting[P v1alpha1.Manifest](cluster v1alpha1.Manifest, pools []P) bool {
	return decision.Deleting(cluster) || slices.ContainsFunc(pools, func(pool P) bool { return decision.Deleting(pool) })
}
