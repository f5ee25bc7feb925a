package preview

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
)

// part names an outcome in a result: that of an item or, with a pool, of one of a cluster's pools.
type part struct {
	owner record.Owner
	pool  string
}

// partOf returns where a result tells of a manifest.
func (p *previewer) partOf(object jsontree.Object) part {
	owner := ownerOf(object)
	f, kind, _ := p.families.Find(owner.Kind)
	pool, isPool := decode(kind, object).(v1alpha1.Pool)
	if !isPool {
		return part{owner: owner}
	}
	return part{
		record.Owner{Kind: f.Head.Name, Namespace: owner.Namespace, Name: kind.KeyOf(pool).Name}, pool.PoolName(),
	}
}

// subjectOf is the same for two manifests that describe the same thing in Rancher, whatever their names.
func (p *previewer) subjectOf(object jsontree.Object) record.Owner {
	owner := ownerOf(object)
	_, kind, _ := p.families.Find(owner.Kind)
	for _, claim := range kind.Claims(decode(kind, object)) {
		if claim.Identifies {
			owner.Name = claim.Thing
		}
	}
	return owner
}

// decode is for a manifest that has been admitted, here or by the API server.
func decode(kind family.Kind, object jsontree.Object) v1alpha1.Manifest {
	manifest, _ := kind.Decode(object)
	return manifest
}

func ownerOf(object jsontree.Object) record.Owner {
	named := unstructured.Unstructured{Object: object}
	return record.Owner{Kind: named.GetKind(), Namespace: named.GetNamespace(), Name: named.GetName()}
}

func compareOwners(a, b record.Owner) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind))
}

func sortedOwners[T any](byOwner map[record.Owner]T) []record.Owner {
	return slices.SortedFunc(maps.Keys(byOwner), compareOwners)
}

func (r *Result) byPart() map[part]Outcome {
	outcomes := map[part]Outcome{}
	for _, item := range r.items() {
		outcomes[part{owner: item.Owner}] = item.Outcome
	}
	for _, cluster := range r.Clusters {
		outcomes[part{owner: cluster.Owner}] = cluster.Outcome
		for _, pool := range cluster.Pools {
			outcomes[part{cluster.Owner, pool.Name}] = pool.Outcome
		}
	}
	return outcomes
}
