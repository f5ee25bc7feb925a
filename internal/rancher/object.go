// Package rancher has a small typed view of each of Rancher's resources, and the store.Kind that reads it.
package rancher

import (
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

// noCreatorRBAC stops Rancher from looking for a user named after Drover's ServiceAccount.
const noCreatorRBAC = "field.cattle.io/no-creator-rbac"

func deleting(raw jsontree.Object) bool {
	return jsontree.Get[string](raw, "/metadata/deletionTimestamp") != ""
}

func createdAt(raw jsontree.Object) time.Time {
	return (&unstructured.Unstructured{Object: raw}).GetCreationTimestamp().Time
}

// stubOf keeps what a patch of the given paths needs.
func stubOf(raw jsontree.Object, paths ...jsontree.Path) *record.Object {
	identity := []jsontree.Path{
		"/apiVersion", "/kind", "/metadata/namespace", "/metadata/name", "/metadata/resourceVersion",
	}
	stub := jsontree.Object{}
	for _, path := range append(paths, identity...) {
		jsontree.Transfer(stub, raw, path)
	}
	return record.ReadObject(stub)
}

// NewObject returns the beginnings of a cluster or machine config that no Rancher user created.
func NewObject(apiVersion, kind, namespace, name string) jsontree.Object {
	object := unstructured.Unstructured{}
	object.SetAPIVersion(apiVersion)
	object.SetKind(kind)
	object.SetNamespace(namespace)
	object.SetName(name)
	object.SetAnnotations(map[string]string{noCreatorRBAC: "true"})
	return object.Object
}

// count reads a number of machines, which the API server has already bounded.
func count(raw jsontree.Object, path jsontree.Path) int32 {
	return int32(jsontree.Get[int64](raw, path))
}

func observedItsGeneration(raw jsontree.Object) bool {
	return jsontree.Get[int64](raw, "/status/observedGeneration") >= jsontree.Get[int64](raw, "/metadata/generation")
}
