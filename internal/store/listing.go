package store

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
)

// Listing serves reads from one list of each kind, made when the kind is first read, with any objects
// that were laid over it. It never writes to the API server, and is for one goroutine.
type Listing struct {
	answers
	overlay map[schema.GroupResource]objects
	tables  map[Selection]*listedTable
	// definitions are fetched one by one: a Rancher has hundreds of CRDs, some very large, and a plan needs a dozen.
	definitions map[string][]*item
}

// objects are keyed by nameTerm. In an overlay, nil hides an object.
type objects map[string]jsontree.Object

// listedTable is a table that can follow the overlay.
type listedTable struct {
	*table
	kind    kind
	selects func(jsontree.Object) bool
}

// NewListing returns a listing that has read nothing yet. A kind that may not be listed across
// the cluster is listed in the given namespaces.
func NewListing(client dynamic.Interface, namespaces ...string) *Listing {
	return &Listing{
		answers: newAnswers(client, namespaces),
		overlay: map[schema.GroupResource]objects{}, tables: map[Selection]*listedTable{}, definitions: map[string][]*item{},
	}
}

// Reader starts an observation.
func (l *Listing) Reader(ctx context.Context) *Reader { return &Reader{ctx: ctx, source: l} }

// Put lays an object over whatever the API server has under its name. Do not edit it afterwards.
func (l *Listing) Put(resource schema.GroupResource, object jsontree.Object) {
	l.layOver(resource, nameOf(object), object)
}

// Remove hides an object.
func (l *Listing) Remove(resource schema.GroupResource, namespace, name string) {
	l.layOver(resource, nameTerm(namespace, name), nil)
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
		if listed.remove(name); listed.selects(object) {
			listed.put(readCopy(listed.kind, object))
		}
	}
}

// Objects returns whole objects, in order. The selection must have a version. Never edit one.
func (l *Listing) Objects(ctx context.Context, selection Selection) ([]jsontree.Object, error) {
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

// Stored reads one object as the API server has it, whatever was laid over it. Never edit it.
// It is nil if it is absent or forbidden; any other failure is the reader's.
func (l *Listing) Stored(
	r *Reader, resource schema.GroupVersionResource, namespace, name string,
) (object jsontree.Object, forbidden bool) {
	if r.err != nil {
		return nil, false
	}
	found, err := l.client.Resource(resource).Namespace(namespace).Get(r.ctx, name, metav1.GetOptions{})
	switch {
	case err == nil:
		return found.Object, false
	case !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err):
		r.fail(kind{Selection: Selection{Resource: resource}}, err)
	}
	return nil, apierrors.IsForbidden(err)
}

// index implements source.
func (l *Listing) index(ctx context.Context, kind kind, at served) (index, error) {
	switch {
	case at == served{}:
		return nil, nil
	case kind.Selection == Definitions.Selection:
		return indexFunc(func(term string) ([]*item, error) { return l.definition(ctx, kind, at, term) }), nil
	default:
		return l.table(ctx, kind, at)
	}
}

type indexFunc func(term string) ([]*item, error)

func (f indexFunc) find(term string) ([]*item, error) { return f(term) }

func (l *Listing) definition(ctx context.Context, kind kind, at served, term string) ([]*item, error) {
	if found, known := l.definitions[term]; known {
		return found, nil
	}
	found, err := l.fetch(ctx, kind, at, "", strings.TrimPrefix(term, nameTerm("", "")))
	if err == nil {
		l.definitions[term] = found
	}
	return found, err
}

func (l *Listing) table(ctx context.Context, kind kind, at served) (*listedTable, error) {
	if listed := l.tables[kind.Selection]; listed != nil {
		return listed, nil
	}
	selects, err := matcher(kind.Selection)
	if err != nil {
		return nil, err
	}
	selected, err := l.Objects(ctx, kind.servedAt(at))
	if err != nil {
		return nil, err
	}
	listed := &listedTable{table: newTable(), kind: kind, selects: selects}
	for _, object := range selected {
		listed.put(readCopy(kind, object))
	}
	l.tables[kind.Selection] = listed
	return listed, nil
}

// fetch implements source. Nothing is fresher than the listing, so it answers from what has been read, if it can.
func (l *Listing) fetch(ctx context.Context, kind kind, at served, namespace, name string) ([]*item, error) {
	if name == "" {
		listed, err := l.table(ctx, kind, at)
		if err != nil {
			return nil, err
		}
		return listed.find(everything)
	}
	object, overlaid := l.overlay[at.resource.GroupResource()][nameTerm(namespace, name)]
	var err error
	if !overlaid {
		object, err = l.get(ctx, kind.servedAt(at), namespace, name)
	}
	if object == nil {
		return nil, err
	}
	return []*item{readCopy(kind, object)}, nil
}

func (s Selection) servedAt(at served) Selection {
	s.Resource = at.resource
	return s
}

// readCopy keeps the object from Read, which may edit what it is given.
func readCopy(kind kind, object jsontree.Object) *item {
	return kind.read(&unstructured.Unstructured{Object: jsontree.Copy(object)})
}

// matcher returns a test for the objects of a selection's resource. Nil passes none.
func matcher(selection Selection) (func(jsontree.Object) bool, error) {
	selector, err := labels.Parse(selection.LabelSelector)
	return func(raw jsontree.Object) bool {
		object := unstructured.Unstructured{Object: raw}
		return raw != nil && (selection.Namespace == "" || selection.Namespace == object.GetNamespace()) &&
			(selector.Empty() || selector.Matches(labels.Set(object.GetLabels())))
	}, err
}

func nameOf(object jsontree.Object) string {
	return nameTerm(jsontree.Get[string](object, "/metadata/namespace"), jsontree.Get[string](object, "/metadata/name"))
}
