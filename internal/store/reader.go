package store

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
)

// Reader serves one observation. After an error every read returns nothing, so that the caller
// checks Err once, before it trusts anything that it has read.
type Reader struct {
	ctx    context.Context
	source source
	// note, if set, is told of each read before it happens.
	note func(Selection, string)
	err  error
}

// source is where a Reader gets objects from.
type source interface {
	index(ctx context.Context, kind kind, at served) (index, error)
	// fetch returns one object, or all if name is empty.
	fetch(ctx context.Context, kind kind, at served, namespace, name string) ([]*item, error)
}

// index finds the items under a term, in order.
type index interface {
	find(term string) ([]*item, error)
}

// served is where a kind is served now. It is zero while the kind's CRD is absent.
type served struct {
	resource schema.GroupVersionResource
	// definitionUID changes when the CRD is deleted and created again.
	definitionUID string
}

// Err returns the first error.
func (r *Reader) Err() error { return r.err }

func (r *Reader) locate(kind kind) served {
	at := served{resource: kind.Resource}
	if at.resource.Version != "" {
		return at
	}
	definition := Definitions.Get(r, "", kind.Resource.GroupResource().String())
	if definition == nil {
		return served{}
	}
	at.resource.Version, at.definitionUID = definition.Version, definition.UID
	return at
}

func (r *Reader) find(kind kind, term string) []*item {
	if r.note != nil {
		r.note(kind.Selection, term)
	}
	at := r.locate(kind)
	if r.err != nil {
		return nil
	}
	index, err := r.source.index(r.ctx, kind, at)
	if r.fail(kind, err) || index == nil {
		return nil
	}
	items, err := index.find(term)
	r.fail(kind, err)
	return items
}

func (r *Reader) fetch(kind kind, namespace, name string) []*item {
	at := r.locate(kind)
	if r.err != nil || at == (served{}) {
		return nil
	}
	items, err := r.source.fetch(r.ctx, kind, at, namespace, name)
	r.fail(kind, err)
	return items
}

func (r *Reader) fail(kind kind, err error) bool {
	if err != nil {
		r.err = fmt.Errorf("reading %s: %w", kind.Resource.GroupResource(), err)
	}
	return err != nil
}

// fetchItems asks the API server for one object, or for all if name is empty.
func fetchItems(ctx context.Context, client dynamic.ResourceInterface, kind kind, name string) ([]*item, error) {
	if name != "" {
		object, err := client.Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		return []*item{kind.read(object)}, nil
	}
	var items []*item
	_, err := eachObject(ctx, client, kind.LabelSelector, func(object *unstructured.Unstructured) { items = append(items, kind.read(object)) })
	return items, err
}

// pageSize bounds how many whole objects are in memory at once.
const pageSize = 100

// eachObject lists the current objects page by page, and returns the resourceVersion of the list.
func eachObject(ctx context.Context, client dynamic.ResourceInterface, labelSelector string, visit func(*unstructured.Unstructured)) (string, error) {
	options := metav1.ListOptions{LabelSelector: labelSelector, Limit: pageSize}
	for {
		page, err := client.List(ctx, options)
		if err != nil {
			return "", err
		}
		for i := range page.Items {
			visit(&page.Items[i])
		}
		if options.Continue = page.GetContinue(); options.Continue == "" {
			return page.GetResourceVersion(), nil
		}
	}
}
