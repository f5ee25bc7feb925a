package listing

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/store"
)

// FewClusters is the most for which Sparing is quicker than one list of each kind.
const FewClusters = 5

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
	// Sparing has single objects and terms asked for by themselves, where the API server can pick them out.
	// That suits a command about a few clusters, which then reads as much in any fleet.
	Sparing bool
	// Progress, if set, is told how far a long list has got.
	Progress func(resource string, read, total int)

	listed  map[query]objects
	parts   map[store.Selection]map[store.Query]objects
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
		parts:     map[store.Selection]map[store.Query]objects{},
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
	return a.getWhole(ctx, selection, namespace, name)
}

// getWhole is get with the managedFields, which lists lack.
func (a *answers) getWhole(
	ctx context.Context, selection store.Selection, namespace, name string,
) (jsontree.Object, error) {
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

// known returns at least the selected objects, if that takes no request.
func (a *answers) known(selection store.Selection) (objects, bool) {
	asked := listQuery(selection)
	if a.HiddenGroup != "" && asked.resource.Group == a.HiddenGroup {
		return objects{}, true
	}
	for _, covering := range []query{asked, {resource: asked.resource}} {
		if listed, found := a.listed[covering]; found {
			return listed, true
		}
	}
	return nil, false
}

// maxParts is where one list of a kind becomes cheaper than further small ones.
const maxParts = 64

// part returns what the queries find of a selection. It returns false if the whole of it is to be listed instead.
func (a *answers) part(ctx context.Context, selection store.Selection, queries []store.Query) (objects, bool) {
	if _, known := a.known(selection); known || !a.Sparing || len(queries) == 0 {
		return nil, false
	}
	if a.parts[selection] == nil {
		a.parts[selection] = map[store.Query]objects{}
	}
	answered, found := a.parts[selection], objects{}
	for _, part := range queries {
		if answered[part] == nil {
			listed := objects{}
			// An older server knows fewer selectors. Any other failure is the whole list's to report or to tolerate.
			if len(answered) >= maxParts || a.ask(ctx, selection, part, listed.add) != nil {
				return nil, false
			}
			answered[part] = listed
		}
		maps.Copy(found, answered[part])
	}
	return found, true
}

// list returns at least the selected objects.
func (a *answers) list(ctx context.Context, selection store.Selection) (objects, error) {
	if listed, known := a.known(selection); known {
		return listed, nil
	}
	listed := objects{}
	if err := a.walk(ctx, selection, listed.add); err != nil {
		return nil, err
	}
	a.listed[listQuery(selection)] = listed
	return listed, nil
}

// walk visits the selected objects wherever they may be listed, and keeps none.
func (a *answers) walk(ctx context.Context, selection store.Selection, visit func(jsontree.Object)) error {
	resource := selection.Resource.GroupResource()
	walkIn := func(namespace string) error {
		err := a.ask(ctx, selection, store.Query{Namespace: namespace}, visit)
		if apierrors.IsForbidden(err) {
			a.denied[query{resource: resource, namespace: namespace}] = true
		}
		return err
	}
	err := walkIn(selection.Namespace)
	if mayNarrow := selection.Namespace == "" && len(a.namespaces) > 0; !apierrors.IsForbidden(err) || !mayNarrow {
		return a.tolerate(resource, err)
	}
	for _, namespace := range a.namespaces {
		// If this fails too, the first error says best which right is missing.
		if a.tolerate(resource, walkIn(namespace)) != nil {
			return err
		}
	}
	return nil
}

// ask visits the objects of a selection that match a query.
func (a *answers) ask(
	ctx context.Context, selection store.Selection, part store.Query, visit func(jsontree.Object),
) error {
	options := metav1.ListOptions{
		LabelSelector: strings.Trim(selection.LabelSelector+","+part.LabelSelector, ","),
		FieldSelector: part.FieldSelector,
	}
	client := a.client.Resource(selection.Resource).Namespace(part.Namespace)
	read := 0
	_, err := store.EachPage(ctx, client, options, func(page *unstructured.UnstructuredList) {
		for _, object := range page.Items {
			visit(object.Object)
		}
		read += len(page.Items)
		if left := page.GetRemainingItemCount(); left != nil && a.Progress != nil {
			a.Progress(selection.Resource.Resource, read, read+int(*left))
		}
	})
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
