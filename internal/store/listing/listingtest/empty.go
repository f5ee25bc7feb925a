// Package listingtest gives tests a listing that needs no API server.
package listingtest

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/internal/store/listing"
)

// Empty returns a listing that holds only what is laid over it.
func Empty() *listing.Listing { return listing.New(emptyServer{}) }

// emptyServer is an API server with no object of any resource.
type emptyServer struct {
	dynamic.NamespaceableResourceInterface
}

func (s emptyServer) Resource(schema.GroupVersionResource) dynamic.NamespaceableResourceInterface {
	return s
}

func (s emptyServer) Namespace(string) dynamic.ResourceInterface { return s }

func (emptyServer) List(context.Context, metav1.ListOptions) (*unstructured.UnstructuredList, error) {
	return &unstructured.UnstructuredList{}, nil
}

func (emptyServer) Get(
	_ context.Context, name string, _ metav1.GetOptions, _ ...string,
) (*unstructured.Unstructured, error) {
	return nil, apierrors.NewNotFound(schema.GroupResource{}, name)
}
