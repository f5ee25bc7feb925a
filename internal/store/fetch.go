package store

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
)

// fetchItems asks the API server for one object, or for all if name is empty.
func fetchItems(ctx context.Context, client dynamic.ResourceInterface, kind Untyped, name string) ([]*Item, error) {
	if name != "" {
		object, err := client.Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
		return []*Item{kind.Read(object)}, nil
	}
	var items []*Item
	_, err := EachObject(ctx, client, kind.LabelSelector, func(object *unstructured.Unstructured) {
		items = append(items, kind.Read(object))
	})
	return items, err
}

// pageSize bounds how many whole objects are in memory at once.
const pageSize = 100

// EachObject lists the current objects page by page, and returns the resourceVersion of the list.
func EachObject(
	ctx context.Context, client dynamic.ResourceInterface, labelSelector string, visit func(*unstructured.Unstructured),
) (string, error) {
	options := metav1.ListOptions{LabelSelector: labelSelector, Limit: pageSize}
	for {
		page, err := client.List(ctx, options)
		if err != nil {
			return "", err
		}
		for i := range page.Items {
			visit(&page.Items[i])
		}
		options.Continue = page.GetContinue()
		if options.Continue == "" {
			return page.GetResourceVersion(), nil
		}
	}
}
