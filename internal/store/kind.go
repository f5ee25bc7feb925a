// Package store reads Kubernetes objects as small typed views, and remembers who read what, so that
// a decision is made again exactly when something that it depends on changes.
package store

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// Selection says which objects a kind covers.
type Selection struct {
	// Resource has no version if that is to be taken from its CRD. The kind is then simply empty
	// for as long as the CRD is absent.
	Resource      schema.GroupVersionResource
	Namespace     string
	LabelSelector string
	// InWorkspaces is set for a kind that lives in the namespaces of manifests, to which a cache can be confined.
	InWorkspaces bool
}

// Kind says how a sort of object is read. Two kinds must not have the same selection.
type Kind[T any] struct {
	Selection
	// Read makes the view. Only views are kept in memory, and they are shared: never edit one.
	Read func(jsontree.Object) *T
	// Terms, if set, returns the terms under which Find returns the object.
	Terms func(namespace string, view *T) []string
	// Aspects, if set, returns by name the parts of an object that GetAspects can depend on alone.
	Aspects func(view *T) map[string]string
	// Narrow, if set, returns queries that together find at least the objects under a term, or nil.
	// With it, a command about one cluster need not list the whole kind.
	Narrow func(term string) []Query
	// Numerous is set if each cluster has several. A command then keeps only their views, as the manager does.
	Numerous bool
	// ReadsManagedFields is set if Read needs them. They are large, so such a kind is only ever fetched.
	ReadsManagedFields bool
}

// Term joins the parts of a search term.
func Term(parts ...string) string { return strings.Join(parts, " ") }

// Get returns an object, or nil.
func (k Kind[T]) Get(r *Reader, namespace, name string) *T {
	if found := k.Find(r, NameTerm(namespace, name)); len(found) > 0 {
		return found[0]
	}
	return nil
}

// GetAspects is Get for a reader that depends only on some aspects of an object, and is woken only when one of
// them comes, goes or changes. A thousand clusters can then share an object that changes all the time.
func (k Kind[T]) GetAspects(r *Reader, namespace, name string, aspects ...string) *T {
	term := NameTerm(namespace, name)
	for _, aspect := range aspects {
		r.dependOn(k.Selection, Term(term, aspect))
	}
	if found := views[T](r.lookUp(k.untyped(), term)); len(found) > 0 {
		return found[0]
	}
	return nil
}

// Find returns the objects filed under a term, ordered by namespace and name.
func (k Kind[T]) Find(r *Reader, term string) []*T { return views[T](r.find(k.untyped(), term)) }

// All returns every object, in the same order.
func (k Kind[T]) All(r *Reader) []*T { return k.Find(r, Everything) }

// Fetch is Get from the API server itself, for a decision that must not rest on a stale cache.
func (k Kind[T]) Fetch(r *Reader, namespace, name string) *T {
	if found := views[T](r.fetch(k.untyped(), namespace, name)); len(found) > 0 {
		return found[0]
	}
	return nil
}

// FetchAll lists every object from the API server itself.
func (k Kind[T]) FetchAll(r *Reader) []*T { return views[T](r.fetch(k.untyped(), k.Namespace, "")) }

func views[T any](items []*Item) []*T {
	result := make([]*T, 0, len(items))
	for _, item := range items {
		if view, ok := item.view.(*T); ok && view != nil {
			result = append(result, view)
		}
	}
	return result
}

// Untyped is a Kind without its type.
type Untyped struct {
	Selection
	Read                         func(*unstructured.Unstructured) *Item
	Numerous, ReadsManagedFields bool
	narrow                       func(term string) []Query
}

func (k Kind[T]) untyped() Untyped {
	read := func(object *unstructured.Unstructured) *Item {
		if !k.ReadsManagedFields {
			// A merge patch that does not mention managedFields leaves them alone.
			object.SetManagedFields(nil)
		}
		namespace := object.GetNamespace()
		result := &Item{name: NameTerm(namespace, object.GetName())}
		view := k.Read(object.Object)
		result.view = view
		if view != nil && k.Terms != nil {
			result.terms = k.Terms(namespace, view)
		}
		if view != nil && k.Aspects != nil {
			result.aspects = k.Aspects(view)
		}
		return result
	}
	return Untyped{
		Selection: k.Selection, Read: read, narrow: k.Narrow,
		Numerous: k.Numerous, ReadsManagedFields: k.ReadsManagedFields,
	}
}
