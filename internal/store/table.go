package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Everything is the term under which all objects are found.
const Everything = "*"

// NameTerm is the term under which one object is found.
func NameTerm(namespace, name string) string { return namespace + "/" + name }

// Item is what is kept of one object. It never changes.
type Item struct {
	// name is the object's nameTerm.
	name    string
	view    any
	terms   []string
	aspects map[string]string
}

// GetObjectKind implements runtime.Object, so that a reflector can list items.
func (i *Item) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }

// DeepCopyObject implements runtime.Object.
func (i *Item) DeepCopyObject() runtime.Object { return i }

// changedTerms returns those under which a reader sees the change from one item to another. Either may be nil.
func changedTerms(before, after *Item) []string {
	name := cmp.Or(before, after).name
	before = cmp.Or(before, &Item{})
	after = cmp.Or(after, &Item{})
	terms := slices.Concat([]string{Everything, name}, before.terms, after.terms)
	for _, aspects := range []map[string]string{before.aspects, after.aspects} {
		for aspect := range aspects {
			if before.aspects[aspect] != after.aspects[aspect] {
				terms = append(terms, Term(name, aspect))
			}
		}
	}
	return terms
}

// compareItems orders by namespace, then name.
func compareItems(a, b *Item) int {
	aNamespace, aName, _ := strings.Cut(a.name, "/")
	bNamespace, bName, _ := strings.Cut(b.name, "/")
	return cmp.Or(cmp.Compare(aNamespace, bNamespace), cmp.Compare(aName, bName))
}

// Table files the items of one kind under their terms. Most terms have only a few items,
// for which client-go's Indexer would spend a whole map.
type Table struct {
	byName map[string]*Item
	byTerm map[string][]*Item
}

// NewTable returns an empty table.
func NewTable() *Table { return &Table{byName: map[string]*Item{}, byTerm: map[string][]*Item{}} }

// Put files an item in place of its namesake, which it returns, or nil.
func (t *Table) Put(added *Item) *Item {
	replaced := t.Remove(added.name)
	t.byName[added.name] = added
	for _, term := range added.terms {
		if i, filed := slices.BinarySearchFunc(t.byTerm[term], added, compareItems); !filed {
			t.byTerm[term] = slices.Insert(t.byTerm[term], i, added)
		}
	}
	return replaced
}

// Remove returns the item that had the name, or nil.
func (t *Table) Remove(name string) *Item {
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

// Find implements Index.
func (t *Table) Find(term string) ([]*Item, error) {
	if term == Everything {
		return slices.SortedFunc(maps.Values(t.byName), compareItems), nil
	}
	if named := t.byName[term]; named != nil {
		return []*Item{named}, nil
	}
	return slices.Clone(t.byTerm[term]), nil
}
