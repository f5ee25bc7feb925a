package family

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// Deletions belong to whichever family the deleted manifest did.
var Deletions = Define(Definition[*v1alpha1.Deletion]{
	Name: v1alpha1.KindDeletion, Resource: "deletions", ShortName: "ddel",
	Terms: func(stored *v1alpha1.Deletion) []string {
		return []string{rancher.OwnedBy(ownership.DecidedWith(stored))}
	},
})

// Deletions returns those of the head with that key, and of its members.
func (k Kind) Deletions(r *store.Reader, key types.NamespacedName) []*v1alpha1.Deletion {
	return Deletions.Find(r, rancher.OwnedBy(record.Owner{Kind: k.Name, Namespace: key.Namespace, Name: key.Name}))
}

// HeadOf returns the manifest that names the shard of a key: the head, or the Deletion in its place. It may be nil.
func (f Family) HeadOf(r *store.Reader, key types.NamespacedName) v1alpha1.Manifest {
	head := f.Head.Get(r, key.Namespace, key.Name)
	if f.BorrowsHead {
		return head
	}
	for _, stored := range f.Head.Deletions(r, key) {
		isOfHead := stored.Spec.PoolName == plan.NoPool
		// A revocation outranks a namesake, or anyone could stop it with one for a shard that does not run.
		isRevocation := stored.Spec.Access != nil
		if isOfHead && (head == nil || isRevocation) {
			return stored
		}
	}
	return head
}
