package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// everything is the term under which all objects are found.
const everything = "*"

func nameTerm(namespace, name string) string { return namespace + "/" + name }

// item is what is kept of one object. It never changes.
type item struct {
	// name is the object's nameTerm.
	name  string
	view  any
	terms []string
}

// GetObjectKind implements runtime.Object, so that a reflector can list items.
func (i *item) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }

// DeepCopyObject implements runtime.Object.
func (i *item) DeepCopyObject() runtime.Object { return i }

// compareItems orders by namespace, then name.
func compareItems(a, b *item) int {
	aNamespace, aName, _ := strings.Cut(a.name, "/")
	bNamespace, bName, _ := strings.Cut(b.name, "/")
	return cmp.Or(cmp.Compare(aNamespace, bNamespace), cmp.Compare(aName, bName))
}

// table files the items of one kind under their terms. Most terms have only a few items,
// for which client-go's Indexer would spend a whole map.
type table struct {
	byName map[string]*item
	byTerm map[string][]*item
}

func newTable() *table { return &table{byName: map[string]*item{}, byTerm: map[string][]*item{}} }

// put files an item in place of its namesake, which it returns, or nil.
func (t *table) put(added *item) *item {
	replaced := t.remove(added.name)
	t.byName[added.name] = added
	for _, term := range added.terms {
		if i, filed := slices.BinarySearchFunc(t.byTerm[term], added, compareItems); !filed {
			t.byTerm[term] = slices.Insert(t.byTerm[term], i, added)
		}
	}
	return replaced
}

// remove returns the item that had the name, or nil.
func (t *table) remove(name string) *item {
	removed := t.byName[name]
	if removed == nil {
		return nil
	}
	delete(t.byName, name)
	for _, term := range removed.terms {
		if i, filed := slices.BinarySearchFunc(t.byTerm[term], removed, compareItems); filed {
			t.byTerm[term] = slices.Delete(t.byTerm[term], i, i+1)
		}
		if len(t.byTerm[term]) == 0 {
			delete(t.byTerm, term)
		}
	}
	return removed
}

// find implements index.
func (t *table) find(term string) ([]*item, error) {
	if term == everything {
		return slices.SortedFunc(maps.Values(t.byName), compareItems), nil
	}
	if named := t.byName[term]; named != nil {
		return []*item{named}, nil
	}
	return slices.Clone(t.byTerm[term]), nil
}
