// Package files reads manifest files as kubectl does and checks them as the API server does,
// with no cluster.
package files

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
)

// Document is one Kubernetes object and the place it was read from.
type Document struct {
	File string
	// Index counts the file's non-empty documents from 1. The items of a List share theirs.
	Index int
	// Line is the line of File on which the object starts.
	Line   int
	Object jsontree.Object

	source *yaml.Node
	// indexes holds the entries of each node that a field has been looked for in.
	indexes map[*yaml.Node]map[string]entry
}

// Where says where the object stands, for messages.
func (d *Document) Where() string { return d.whereLine(d.Line) }

// Errorf returns an error about a field, such as spec.taints[0].key, placed at that field's line.
func (d *Document) Errorf(field, format string, args ...any) error {
	line, _ := d.locate(field)
	return d.errorAt(line, field, fmt.Sprintf(format, args...))
}

func (d *Document) errorAt(line int, field, message string) error {
	parts := []string{d.whereLine(line)}
	if object := d.unstructured(); object.GetKind() != "" {
		parts = append(parts, strings.TrimSpace(object.GetKind()+" "+object.GetName()))
	}
	if field != "" {
		parts = append(parts, field)
	}
	return &FieldError{Field: field, text: text.Escape(strings.Join(append(parts, message), ": "))}
}

// FieldError is an error about a document.
type FieldError struct {
	// Field is empty if it is about no one field.
	Field string
	text  string
}

func (e *FieldError) Error() string { return e.text }

func (d *Document) whereLine(line int) string {
	return fmt.Sprintf("%s:%d (document %d)", text.Escape(d.File), line, d.Index)
}

func (d *Document) unstructured() *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: d.Object}
}
