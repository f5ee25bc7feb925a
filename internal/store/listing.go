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

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
)

// Listing serves reads from one list of each kind, made when the kind is first read, with any objects
// that were laid over it. It never writes to the API server, and is for one goroutine.
type Listing struct {
	client     dynamic.Interface
	namespaces []string
	// Optional holds the resources that count as empty wherever they may not be read.
	Optional map[schema.GroupResource]bool

	listed  map[Selection]objects
	fetched map[address]jsontree.Object
	overlay map[schema.GroupResource]objects
	indexes map[Selection]index
	denied  map[address]bool
}

// objects are keyed by nameTerm. In an overlay, nil hides an object.
type objects map[string]jsontree.Object

// address names an object or, without a name, a list.
type address struct {
	resource        schema.GroupResource
	namespace, name string
}

// NewListing returns a listing that has read nothing yet. A kind that may not be listed across
// the cluster is listed in the given namespaces.
func NewListing(client dynamic.Interface, namespaces ...string) *Listing {
	return &Listing{
		client: client, namespaces: namespaces, listed: map[Selection]objects{}, fetched: map[address]jsontree.Object{},
		overlay: map[schema.GroupResource]objects{}, indexes: map[Selection]index{}, denied: map[address]bool{},
	}
}

// Reader starts an observation.
func (l *Listing) Reader(ctx context.Context) *Reader { return &Reader{ctx: ctx, source: l} }

// Put lays an object over whatever the API server has under its name.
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
	maps.DeleteFunc(l.indexes, func(selection Selection, _ index) bool { return selection.Resource.GroupResource() == resource })
}

// Objects returns whole objects, in order. The selection must have a version. Never edit one.
func (l *Listing) Objects(ctx context.Context, selection Selection) ([]jsontree.Object, error) {
	return l.selected(ctx, selection, selection.Resource)
}

// Denied reports whether reading a resource in a namespace was tried and forbidden.
func (l *Listing) Denied(resource schema.GroupResource, namespace string) bool {
	return l.denied[address{resource: resource, namespace: namespace}]
}

// Narrowed returns the resources that could not be listed across the cluster.
func (l *Listing) Narrowed() (resources []string) {
	for at := range l.denied {
		if at.namespace == "" && !l.Optional[at.resource] {
			resources = append(resources, at.resource.String())
		}
	}
	slices.Sort(resources)
	return resources
}

func (l *Listing) index(ctx context.Context, kind kind, at served) (index, error) {
	if index := l.indexes[kind.Selection]; index != nil || at == (served{}) {
		return index, nil
	}
	if kind.Selection == Definitions.Selection {
		// A Rancher has hundreds of CRDs, some very large, and a plan needs a dozen.
		l.indexes[kind.Selection] = &byName{found: map[string][]*item{}, fetch: func(name string) ([]*item, error) { return l.fetch(ctx, kind, at, "", name) }}
		return l.indexes[kind.Selection], nil
	}
	items, err := l.fetch(ctx, kind, at, kind.Namespace, "")
	if err != nil {
		return nil, err
	}
	index := newTable()
	for _, item := range items {
		index.put(item)
	}
	l.indexes[kind.Selection] = index
	return index, nil
}

// byName is an index of a cluster-scoped kind that fetches each object when it is first asked for.
type byName struct {
	fetch func(name string) ([]*item, error)
	found map[string][]*item
}

// find implements index.
func (b *byName) find(term string) ([]*item, error) {
	if found, known := b.found[term]; known {
		return found, nil
	}
	items, err := b.fetch(strings.TrimPrefix(term, nameTerm("", "")))
	if err != nil {
		return nil, err
	}
	b.found[term] = items
	return items, nil
}

func (l *Listing) fetch(ctx context.Context, kind kind, at served, namespace, name string) (items []*item, err error) {
	found := make([]jsontree.Object, 1)
	if name == "" {
		found, err = l.selected(ctx, kind.Selection, at.resource)
	} else {
		found[0], err = l.one(ctx, kind.Selection, at.resource, namespace, name)
	}
	for _, object := range found {
		if object != nil {
			items = append(items, kind.read(&unstructured.Unstructured{Object: jsontree.Copy(object)}))
		}
	}
	return items, err
}

func (l *Listing) one(ctx context.Context, selection Selection, resource schema.GroupVersionResource, namespace, name string) (jsontree.Object, error) {
	if object, found := l.overlay[resource.GroupResource()][nameTerm(namespace, name)]; found {
		return object, nil
	}
	if listed, found := l.listed[selection]; found {
		return listed[nameTerm(namespace, name)], nil
	}
	at := address{resource.GroupResource(), namespace, name}
	if object, found := l.fetched[at]; found || l.Optional[at.resource] && l.Denied(at.resource, namespace) {
		return object, nil
	}
	switch object, err := l.client.Resource(resource).Namespace(namespace).Get(ctx, name, metav1.GetOptions{}); {
	case err == nil:
		l.fetched[at] = object.Object
	case apierrors.IsNotFound(err):
		l.fetched[at] = nil
	case apierrors.IsForbidden(err) && l.Optional[at.resource]:
		l.denied[address{resource: at.resource, namespace: namespace}] = true
	default:
		return nil, err
	}
	return l.fetched[at], nil
}

func (l *Listing) selected(ctx context.Context, selection Selection, resource schema.GroupVersionResource) ([]jsontree.Object, error) {
	selector, err := labels.Parse(selection.LabelSelector)
	if err != nil {
		return nil, err
	}
	listed, err := l.listOnce(ctx, selection, resource)
	if err != nil {
		return nil, err
	}
	all := maps.Clone(listed)
	maps.Copy(all, l.overlay[resource.GroupResource()])
	var result []jsontree.Object
	for _, name := range slices.Sorted(maps.Keys(all)) {
		object := unstructured.Unstructured{Object: all[name]}
		inNamespace := selection.Namespace == "" || selection.Namespace == object.GetNamespace()
		if all[name] != nil && inNamespace && selector.Matches(labels.Set(object.GetLabels())) {
			result = append(result, all[name])
		}
	}
	return result, nil
}

// listOnce returns at least the selected objects.
func (l *Listing) listOnce(ctx context.Context, selection Selection, resource schema.GroupVersionResource) (objects, error) {
	for _, covering := range []Selection{selection, {Resource: selection.Resource}} {
		if listed, found := l.listed[covering]; found {
			return listed, nil
		}
	}
	listed := objects{}
	err := l.list(ctx, resource, selection.Namespace, selection.LabelSelector, listed)
	if apierrors.IsForbidden(err) && selection.Namespace == "" && len(l.namespaces) > 0 {
		for _, namespace := range l.namespaces {
			// If this fails too, the first error says best which right is missing.
			if l.tolerate(resource, l.list(ctx, resource, namespace, selection.LabelSelector, listed)) != nil {
				return nil, err
			}
		}
	} else if err := l.tolerate(resource, err); err != nil {
		return nil, err
	}
	l.listed[selection] = listed
	return listed, nil
}

func (l *Listing) tolerate(resource schema.GroupVersionResource, err error) error {
	notInstalled := apierrors.IsNotFound(err) && resource.Group == v1alpha1.GroupVersion.Group
	if notInstalled || apierrors.IsForbidden(err) && l.Optional[resource.GroupResource()] {
		return nil
	}
	return err
}

func (l *Listing) list(ctx context.Context, resource schema.GroupVersionResource, namespace, selector string, into objects) error {
	_, err := eachObject(ctx, l.client.Resource(resource).Namespace(namespace), selector, func(object *unstructured.Unstructured) {
		object.SetManagedFields(nil)
		into[nameOf(object.Object)] = object.Object
	})
	if apierrors.IsForbidden(err) {
		l.denied[address{resource: resource.GroupResource(), namespace: namespace}] = true
	}
	return err
}

func nameOf(object jsontree.Object) string {
	return nameTerm(jsontree.Get[string](object, "/metadata/namespace"), jsontree.Get[string](object, "/metadata/name"))
}
