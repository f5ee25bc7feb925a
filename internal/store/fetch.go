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
	items, _, err := listItems(ctx, client, kind)
	return items, err
}

// listItems returns all of a kind, and the resourceVersion of the list.
func listItems(ctx context.Context, client dynamic.ResourceInterface, kind Untyped) ([]*Item, string, error) {
	var items []*Item
	options := metav1.ListOptions{LabelSelector: kind.LabelSelector}
	version, err := EachPage(ctx, client, options, func(page *unstructured.UnstructuredList) {
		for i := range page.Items {
			items = append(items, kind.Read(&page.Items[i]))
		}
	})
	return items, version, err
}

// pageSize bounds how many whole objects are in memory at once.
const pageSize = 100

// EachPage lists the current objects page by page, and returns the resourceVersion of the list.
func EachPage(
	ctx context.Context, client dynamic.ResourceInterface, options metav1.ListOptions,
	visit func(*unstructured.UnstructuredList),
) (string, error) {
	options.Limit = pageSize
	for {
		page, err := client.List(ctx, options)
		if err != nil {
			return "", err
		}
		visit(page)
		options.Continue = page.GetContinue()
		if options.Continue == "" {
			return page.GetResourceVersion(), nil
		}
	}
}
