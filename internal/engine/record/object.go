// Package record defines what Drover stores on the objects that it writes: their owner, what was last written,
// and the receipts of backups and restores. Every later release must read it.
package record

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// Paths that every object has.
const (
	Annotations jsontree.Path = "/metadata/annotations"
	Labels      jsontree.Path = "/metadata/labels"
	Spec        jsontree.Path = "/spec"
)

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
	object.Record, object.RecordError = readRecord(object.GetName(), object.Annotation(Annotation))
	return object
}

// Annotation returns one annotation.
func (o *Object) Annotation(key string) string {
	return jsontree.Get[string](o.Object, Annotations.Child(key))
}

// OwnedBy reports whether the object's record names owner.
func (o *Object) OwnedBy(owner Owner) bool { return o.Record != nil && o.Record.Owner == owner }

// Deleting reports whether the object is on its way out.
func (o *Object) Deleting() bool {
	return jsontree.Get[string](o.Object, "/metadata/deletionTimestamp") != ""
}
