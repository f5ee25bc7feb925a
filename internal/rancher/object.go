// Package rancher turns Rancher's objects into small typed views, and defines the record that
// Drover keeps on those it writes.
package rancher

import (
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/internal/jsontree"
)

// Paths that every object has.
const (
	Annotations jsontree.Path = "/metadata/annotations"
	Labels      jsontree.Path = "/metadata/labels"
	Spec        jsontree.Path = "/spec"
)

// noCreatorRBAC stops Rancher from looking for a user named after Drover's ServiceAccount.
const noCreatorRBAC = "field.cattle.io/no-creator-rbac"

// Object is a whole object that Drover may write. It is shared with the cache: edit only a copy.
type Object struct {
	unstructured.Unstructured
	// Record is nil if Drover has not written the object, or if RecordError is set.
	Record      *Record
	RecordError error
}

// ReadObject wraps raw and reads its record.
func ReadObject(raw jsontree.Object) *Object {
	object := &Object{Unstructured: unstructured.Unstructured{Object: raw}}
	object.Record, object.RecordError = readRecord(object.GetName(), object.Annotation(RecordAnnotation))
	return object
}

// Annotation returns one annotation.
func (o *Object) Annotation(key string) string {
	return jsontree.Get[string](o.Object, Annotations.Child(key))
}

// OwnedBy reports whether the object's record names owner.
func (o *Object) OwnedBy(owner Owner) bool { return o.Record != nil && o.Record.Owner == owner }

// Deleting reports whether the object is on its way out.
func (o *Object) Deleting() bool { return deleting(o.Object) }

func deleting(raw jsontree.Object) bool {
	return jsontree.Get[string](raw, "/metadata/deletionTimestamp") != ""
}

func createdAt(raw jsontree.Object) time.Time {
	return (&unstructured.Unstructured{Object: raw}).GetCreationTimestamp().Time
}

// stubOf keeps what a patch of the given paths needs.
func stubOf(raw jsontree.Object, paths ...jsontree.Path) *Object {
	stub := jsontree.Object{}
	for _, path := range append(paths, "/apiVersion", "/kind", "/metadata/namespace", "/metadata/name", "/metadata/resourceVersion") {
		jsontree.Transfer(stub, raw, path)
	}
	return ReadObject(stub)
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
