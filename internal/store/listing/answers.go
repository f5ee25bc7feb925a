package listing

import (
	"cmp"
	"context"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/store"
)

// answers asks the API server each question once, and makes do with the rights that the user has.
type answers struct {
	client dynamic.Interface
	// namespaces are where a kind is listed if it may not be listed across the cluster.
	namespaces []string
	// Optional holds the resources that count as empty wherever they may not be read.
	Optional map[schema.GroupResource]bool
	// Lenient makes every resource optional, so that Forbidden can name all the rights that are missing.
	Lenient bool
	// HiddenGroup is an API group whose lists are empty, and never asked for.
	HiddenGroup string

	listed  map[query]objects
	fetched map[query]jsontree.Object
	denied  map[query]bool
	// forbidden holds the requests that were taken for empty.
	forbidden map[Request]bool
}

// Request is a sort of request to the API server.
type Request struct {
	Verb     string
	Resource schema.GroupResource
}

// query names an object or, without a name, a list.
type query struct {
	resource                       schema.GroupResource
	namespace, name, labelSelector string
}

func newAnswers(client dynamic.Interface, namespaces []string) answers {
	return answers{
		client: client, namespaces: namespaces,
		listed:    map[query]objects{},
		fetched:   map[query]jsontree.Object{},
		denied:    map[query]bool{},
		forbidden: map[Request]bool{},
	}
}

func listQuery(selection store.Selection) query {
	return query{
		resource:      selection.Resource.GroupResource(),
		namespace:     selection.Namespace,
		labelSelector: selection.LabelSelector,
	}
}

// Denied reports whether reading a resource in a namespace was tried and forbidden.
func (a *answers) Denied(resource schema.GroupResource, namespace string) bool {
	return a.denied[query{resource: resource, namespace: namespace}]
}

// Narrowed returns the resources that could not be listed across the cluster.
func (a *answers) Narrowed() (resources []string) {
	for denied := range a.denied {
		if denied.namespace == "" && !a.Optional[denied.resource] {
			resources = append(resources, denied.resource.String())
		}
	}
	slices.Sort(resources)
	return resources
}

// Forbidden returns, in order, the requests for optional resources that were refused.
func (a *answers) Forbidden() []Request {
	return slices.SortedFunc(maps.Keys(a.forbidden), func(x, y Request) int {
		return cmp.Or(cmp.Compare(x.Resource.String(), y.Resource.String()), cmp.Compare(x.Verb, y.Verb))
	})
}

func (a *answers) optional(resource schema.GroupResource) bool {
	return a.Lenient || a.Optional[resource]
}

// get returns one object, or nil.
func (a *answers) get(ctx context.Context, selection store.Selection, namespace, name string) (jsontree.Object, error) {
	if listed, found := a.listed[listQuery(selection)]; found {
		return listed[store.NameTerm(namespace, name)], nil
	}
	asked := query{resource: selection.Resource.GroupResource(), namespace: namespace, name: name}
	knownDenied := a.optional(asked.resource) && a.Denied(asked.resource, namespace)
	if object, found := a.fetched[asked]; found || knownDenied {
		return object, nil
	}
	object, err := a.client.Resource(selection.Resource).Namespace(namespace).Get(ctx, name, metav1.GetOptions{})
	switch {
	case err == nil:
		a.fetched[asked] = object.Object
	case apierrors.IsNotFound(err):
		a.fetched[asked] = nil
	case apierrors.IsForbidden(err) && a.optional(asked.resource):
		a.forbidden[Request{"get", asked.resource}] = true
		a.denied[query{resource: asked.resource, namespace: namespace}] = true
	default:
		return nil, err
	}
	return a.fetched[asked], nil
}

// list returns at least the selected objects.
func (a *answers) list(ctx context.Context, selection store.Selection) (objects, error) {
	asked := listQuery(selection)
	if a.HiddenGroup != "" && asked.resource.Group == a.HiddenGroup {
		return objects{}, nil
	}
	for _, covering := range []query{asked, {resource: asked.resource}} {
		if listed, found := a.listed[covering]; found {
			return listed, nil
		}
	}
	listed := objects{}
	err := a.listIn(ctx, selection, selection.Namespace, listed)
	if apierrors.IsForbidden(err) && selection.Namespace == "" && len(a.namespaces) > 0 {
		for _, namespace := range a.namespaces {
			// If this fails too, the first error says best which right is missing.
			if a.tolerate(asked.resource, a.listIn(ctx, selection, namespace, listed)) != nil {
				return nil, err
			}
		}
	} else if a.tolerate(asked.resource, err) != nil {
		return nil, err
	}
	a.listed[asked] = listed
	return listed, nil
}

func (a *answers) listIn(ctx context.Context, selection store.Selection, namespace string, into objects) error {
	client := a.client.Resource(selection.Resource).Namespace(namespace)
	_, err := store.EachObject(ctx, client, selection.LabelSelector, func(object *unstructured.Unstructured) {
		// managedFields are large, and only those of manifests are of use: they say what an apply would remove.
		if selection.Resource.Group != v1alpha1.GroupVersion.Group {
			object.SetManagedFields(nil)
		}
		into[nameOf(object.Object)] = object.Object
	})
	if apierrors.IsForbidden(err) {
		a.denied[query{resource: selection.Resource.GroupResource(), namespace: namespace}] = true
	}
	return err
}

func (a *answers) tolerate(resource schema.GroupResource, err error) error {
	notInstalled := apierrors.IsNotFound(err) && resource.Group == v1alpha1.GroupVersion.Group
	switch {
	case notInstalled:
		return nil
	case apierrors.IsForbidden(err) && a.optional(resource):
		a.forbidden[Request{"list", resource}] = true
		return nil
	default:
		return err
	}
}
