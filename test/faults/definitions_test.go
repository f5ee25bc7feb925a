package faults

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// definitions is the answer to every manager's list of CRDs. They never change, and listing them in full
// would cost more than all the rest of a run.
var definitions struct {
	sync.Mutex
	list []byte
}

func listDefinitions() (*http.Response, error) {
	definitions.Lock()
	defer definitions.Unlock()
	if definitions.list == nil {
		var all unstructured.UnstructuredList
		all.SetGroupVersionKind(schema.FromAPIVersionAndKind("apiextensions.k8s.io/v1", "CustomResourceDefinitionList"))
		if err := env.Client.List(context.Background(), &all); err != nil {
			return nil, err
		}
		for _, definition := range all.Items {
			dropNestedSchemas(definition.Object)
		}
		var err error
		if definitions.list, err = all.MarshalJSON(); err != nil {
			return nil, err
		}
	}
	return reply(definitions.list), nil
}

// forgetDefinitions is for when the API server can no longer watch from that list's resourceVersion.
func forgetDefinitions() {
	definitions.Lock()
	defer definitions.Unlock()
	definitions.list = nil
}

// dropNestedSchemas keeps the top-level fields, which are all that a node driver has.
func dropNestedSchemas(definition map[string]any) {
	versions, _ := field(definition, "spec", "versions").([]any)
	for _, version := range versions {
		for _, name := range []string{"spec", "status"} {
			nested, _ := field(version, "schema", "openAPIV3Schema", "properties", name).(map[string]any)
			delete(nested, "properties")
		}
	}
}

func reply(body []byte) *http.Response {
	return &http.Response{
		StatusCode: http.StatusOK, Header: http.Header{"Content-Type": {"application/json"}},
		Body: io.NopCloser(bytes.NewReader(body)),
	}
}
