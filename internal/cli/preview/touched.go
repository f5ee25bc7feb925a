package preview

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
)

// touched returns, in order, the keys of a family that the documents bear on.
func (p *previewer) touched(f family.Family) []types.NamespacedName {
	keys := map[types.NamespacedName]bool{}
	for _, kind := range f.Kinds() {
		for _, manifest := range p.candidates(f, kind) {
			owner := record.OwnerOf(manifest)
			maySelectOthers := f.SpansClusters && len(p.relabelled[owner.Namespace]) > 0
			if p.Applies(owner) || p.revised[owner] || maySelectOthers || p.refersToChange(kind, manifest) {
				keys[kind.KeyOf(manifest)] = true
			}
		}
		for owner, object := range p.pruned {
			if owner.Kind == kind.Name {
				keys[kind.KeyOf(decode(kind, object))] = true
			}
		}
	}
	return slices.SortedFunc(maps.Keys(keys), func(a, b types.NamespacedName) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
}

// candidates returns the manifests of a kind that the documents may bear on: only their own, unless they hold or change
// something that others can refer to.
func (p *previewer) candidates(f family.Family, kind family.Kind) (manifests []v1alpha1.Manifest) {
	reachesOthers := len(p.revised)+len(p.configMaps) > 0 || f.SpansClusters && len(p.relabelled) > 0
	var own []record.Owner
	for owner := range p.applied {
		reachesOthers = reachesOthers || owner.Kind == rancher.KindSecret
		if owner.Kind == kind.Name {
			own = append(own, owner)
		}
	}
	if reachesOthers {
		return kind.All(p.reader)
	}
	for _, owner := range own {
		if manifest := kind.Get(p.reader, owner.Namespace, owner.Name); manifest != nil {
			manifests = append(manifests, manifest)
		}
	}
	return manifests
}

// refersToChange reports whether a manifest names a Secret or ConfigMap of the documents, or a revised manifest.
func (p *previewer) refersToChange(kind family.Kind, manifest v1alpha1.Manifest) bool {
	return slices.ContainsFunc(kind.References(manifest), func(to family.Reference) bool {
		owner := record.Owner{Kind: to.Kind, Namespace: manifest.GetNamespace(), Name: to.Name}
		holdsData := to.Kind == rancher.KindSecret || to.Kind == rancher.KindConfigMap
		if holdsData {
			return p.Applies(owner)
		}
		return p.revised[owner]
	})
}

// noteNewcomers has later families decide what refers to a manifest that comes or goes. An edit to one that stays
// bears on its users only if its family says so: rotating a credential in place changes no cluster.
func (p *previewer) noteNewcomers(f family.Family) {
	for _, manifests := range []map[record.Owner]jsontree.Object{p.applied, p.pruned} {
		for owner := range manifests {
			comes := p.stored[owner] == nil && !p.Exported
			comesOrGoes := comes || p.Prunes(owner)
			if owner.Kind == f.Head.Name && !f.BorrowsHead && comesOrGoes {
				p.Revise(owner)
			}
		}
	}
}
