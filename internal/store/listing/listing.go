// Package listing is the CLI's source of objects: what it has asked the API server, with files laid over it.
package listing

import (
	"context"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/store"
)

// Listing serves reads from one list of each kind, made when the kind is first read, or while it is Sparing from
// small ones. Objects can be laid over those. It never writes to the API server, and is for one goroutine.
type Listing struct {
	answers
	overlay map[schema.GroupResource]objects
	tables  map[store.Selection]*listedTable
	// definitions are fetched one by one: a Rancher has hundreds of CRDs, some very large, and a plan needs a dozen.
	definitions map[string][]*store.Item
}

// objects are keyed by nameTerm. In an overlay, nil hides an object.
type objects map[string]jsontree.Object

func (o objects) add(object jsontree.Object) { o[nameOf(object)] = object }

// listedTable is a table that can follow the overlay.
type listedTable struct {
	*store.Table
	kind    store.Untyped
	selects func(jsontree.Object) bool
	// whole is set once it holds all of its kind.
	whole bool
}

// New returns a listing that has read nothing yet. A kind that may not be listed across
// the cluster is listed in the given namespaces.
func New(client dynamic.Interface, namespaces ...string) *Listing {
	return &Listing{
		answers:     newAnswers(client, namespaces),
		overlay:     map[schema.GroupResource]objects{},
		tables:      map[store.Selection]*listedTable{},
		definitions: map[string][]*store.Item{},
	}
}

// Reader starts an observation.
func (l *Listing) Reader(ctx context.Context) *store.Reader {
	return store.NewReader(ctx, l)
}

// Put lays an object over whatever the API server has under its name. Do not edit it afterwards.
func (l *Listing) Put(resource schema.GroupResource, object jsontree.Object) {
	l.layOver(resource, nameOf(object), object)
}

// Remove hides an object.
func (l *Listing) Remove(resource schema.GroupResource, namespace, name string) {
	l.layOver(resource, store.NameTerm(namespace, name), nil)
}

func (l *Listing) layOver(resource schema.GroupResource, name string, object jsontree.Object) {
	if l.overlay[resource] == nil {
		l.overlay[resource] = objects{}
	}
	l.overlay[resource][name] = object
	for selection, listed := range l.tables {
		if selection.Resource.GroupResource() != resource {
			continue
		}
		listed.Remove(name)
		if listed.selects(object) {
			listed.Put(readCopy(listed.kind, object))
		}
	}
}

// Objects returns whole objects, in order. The selection must have a version. Never edit one.
func (l *Listing) Objects(ctx context.Context, selection store.Selection) ([]jsontree.Object, error) {
	selects, err := matcher(selection)
	if err != nil {
		return nil, err
	}
	listed, err := l.list(ctx, selection)
	if err != nil {
		return nil, err
	}
	all := maps.Clone(listed)
	maps.Copy(all, l.overlay[selection.Resource.GroupResource()])
	maps.DeleteFunc(all, func(_ string, object jsontree.Object) bool { return !selects(object) })
	var ordered []jsontree.Object
	for _, name := range slices.Sorted(maps.Keys(all)) {
		ordered = append(ordered, all[name])
	}
	return ordered, nil
}

// Beneath returns a selected object as it is listed, whatever was laid over it, or nil.
// The selection must have a version. Never edit the object.
func (l *Listing) Beneath(
	ctx context.Context, selection store.Selection, namespace, name string,
) (jsontree.Object, error) {
	selects, err := matcher(selection)
	if err != nil {
		return nil, err
	}
	listed, isPart := l.part(ctx, selection, []store.Query{store.ByName(namespace, name)})
	if !isPart {
		listed, err = l.list(ctx, selection)
	}
	if object := listed[store.NameTerm(namespace, name)]; selects(object) {
		return object, nil
	}
	return nil, err
}

// Stored reads one object as the API server has it, whatever was laid over it. Never edit it.
// It is nil if it is absent or forbidden; any other failure is the reader's.
func (l *Listing) Stored(
	r *store.Reader, resource schema.GroupVersionResource, namespace, name string,
) (object jsontree.Object, forbidden bool) {
	if r.Err() != nil {
		return nil, false
	}
	found, err := l.client.Resource(resource).Namespace(namespace).Get(r.Context(), name, metav1.GetOptions{})
	switch {
	case err == nil:
		return found.Object, false
	case !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err):
		r.Fail(resource, err)
	}
	return nil, apierrors.IsForbidden(err)
}

// Index implements store.Source.
func (l *Listing) Index(ctx context.Context, kind store.Untyped, at store.Served) (store.Index, error) {
	switch {
	case at == store.Served{}:
		return nil, nil
	case kind.Selection == store.Definitions.Selection:
		return indexFunc(func(term string) ([]*store.Item, error) { return l.definition(ctx, kind, at, term) }), nil
	default:
		return indexFunc(func(term string) ([]*store.Item, error) { return l.find(ctx, kind, at, term) }), nil
	}
}

type indexFunc func(term string) ([]*store.Item, error)

// Find implements store.Index.
func (f indexFunc) Find(term string) ([]*store.Item, error) { return f(term) }

func (l *Listing) definition(
	ctx context.Context, kind store.Untyped, at store.Served, term string,
) ([]*store.Item, error) {
	if found, known := l.definitions[term]; known {
		return found, nil
	}
	found, err := l.Fetch(ctx, kind, at, "", strings.TrimPrefix(term, store.NameTerm("", "")))
	if err == nil {
		l.definitions[term] = found
	}
	return found, err
}

func (l *Listing) find(ctx context.Context, kind store.Untyped, at store.Served, term string) ([]*store.Item, error) {
	table, err := l.table(kind)
	if err != nil {
		return nil, err
	}
	if table.whole {
		return table.Find(term)
	}
	selection := servedAt(kind.Selection, at)
	overlay := l.overlay[selection.Resource.GroupResource()]
	take := func(object jsontree.Object) {
		if _, overlaid := overlay[nameOf(object)]; !overlaid && table.selects(object) {
			table.Put(kind.Read(&unstructured.Unstructured{Object: object}))
		}
	}
	listed, isPart := l.part(ctx, selection, kind.QueriesFor(term))
	if _, known := l.known(selection); !isPart && !known && kind.Numerous {
		err = l.walk(ctx, selection, take)
	} else if !isPart {
		listed, err = l.list(ctx, selection)
	}
	if err != nil {
		return nil, err
	}
	table.whole = !isPart
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		take(jsontree.Copy(listed[name]))
	}
	return table.Find(term)
}

// table returns that of a kind. A new one holds only the overlay.
func (l *Listing) table(kind store.Untyped) (*listedTable, error) {
	if table := l.tables[kind.Selection]; table != nil {
		return table, nil
	}
	selects, err := matcher(kind.Selection)
	if err != nil {
		return nil, err
	}
	table := &listedTable{Table: store.NewTable(), kind: kind, selects: selects}
	for _, object := range l.overlay[kind.Resource.GroupResource()] {
		if selects(object) {
			table.Put(readCopy(kind, object))
		}
	}
	l.tables[kind.Selection] = table
	return table, nil
}

// Fetch implements store.Source. Nothing is fresher than the listing, so it answers from what has been read, if it can.
func (l *Listing) Fetch(
	ctx context.Context, kind store.Untyped, at store.Served, namespace, name string,
) ([]*store.Item, error) {
	if name == "" {
		return l.find(ctx, kind, at, store.Everything)
	}
	object, overlaid := l.overlay[at.Resource.GroupResource()][store.NameTerm(namespace, name)]
	get := l.get
	if kind.ReadsManagedFields {
		get = l.getWhole
	}
	var err error
	if !overlaid {
		object, err = get(ctx, servedAt(kind.Selection, at), namespace, name)
	}
	if object == nil {
		return nil, err
	}
	return []*store.Item{readCopy(kind, object)}, nil
}

func servedAt(s store.Selection, at store.Served) store.Selection {
	s.Resource = at.Resource
	return s
}

// readCopy keeps the object from Read, which may edit what it is given.
func readCopy(kind store.Untyped, object jsontree.Object) *store.Item {
	return kind.Read(&unstructured.Unstructured{Object: jsontree.Copy(object)})
}

// matcher returns a test for the objects of a selection's resource. Nil passes none.
func matcher(selection store.Selection) (func(jsontree.Object) bool, error) {
	selector, err := labels.Parse(selection.LabelSelector)
	return func(raw jsontree.Object) bool {
		if raw == nil {
			return false
		}
		object := unstructured.Unstructured{Object: raw}
		inNamespace := selection.Namespace == "" || selection.Namespace == object.GetNamespace()
		if !inNamespace {
			return false
		}
		return selector.Empty() || selector.Matches(labels.Set(object.GetLabels()))
	}, err
}

func nameOf(object jsontree.Object) string {
	return store.NameTerm(jsontree.Get[string](object, "/metadata/namespace"),
		jsontree.Get[string](object, "/metadata/name"))
}
