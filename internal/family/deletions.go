package family

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/ownership"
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
