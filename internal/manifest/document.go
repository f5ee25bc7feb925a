// Package manifest reads manifest files as kubectl does and checks them as the API server does,
// with no cluster.
package manifest

import (
	"fmt"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/internal/jsontree"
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
		parts = append(parts, printable(strings.TrimSpace(object.GetKind()+" "+object.GetName())))
	}
	if field != "" {
		parts = append(parts, printable(field))
	}
	return fmt.Errorf("%s: %s", strings.Join(parts, ": "), printable(message))
}

func (d *Document) whereLine(line int) string {
	return fmt.Sprintf("%s:%d (document %d)", printable(d.File), line, d.Index)
}

func (d *Document) unstructured() *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: d.Object}
}

// locate returns the line of a field and its value. For an absent field it returns the line of
// the nearest parent, and nil.
func (d *Document) locate(field string) (int, *yaml.Node) {
	line, node := d.Line, d.source
	// Keys may hold dots, and the API server writes a map's key both as .key and as [key].
	rest := strings.NewReplacer("[", ".", "]", "").Replace(field)
	for node != nil && rest != "" {
		var next entry
		for _, e := range entries(node) {
			if strings.HasPrefix(rest+".", e.key+".") && len(e.key) >= len(next.key) {
				next = e
			}
		}
		if node = next.value; node != nil {
			line, rest = next.line, strings.TrimPrefix(rest[len(next.key):], ".")
		}
	}
	return line, node
}

// entry is a key of a mapping, or an index of a sequence, with its value.
type entry struct {
	key   string
	line  int
	value *yaml.Node
}

// entries lists what a node holds, with aliases followed and merged keys before its own.
func entries(node *yaml.Node) []entry {
	var merged, own []entry
	for i, child := range node.Content {
		switch {
		case node.Kind == yaml.SequenceNode:
			own = append(own, entry{strconv.Itoa(i), child.Line, resolve(child)})
		case i%2 == 1:
		case child.Tag == mergeTag:
			merged = append(merged, mergedEntries(node.Content[i+1])...)
		default:
			own = append(own, entry{resolve(child).Value, child.Line, resolve(node.Content[i+1])})
		}
	}
	return append(merged, own...)
}

const mergeTag = "!!merge"

// mergedEntries lists what the value of a << key brings in, the winning entries last.
func mergedEntries(value *yaml.Node) []entry {
	if value.Kind != yaml.SequenceNode {
		return entries(resolve(value))
	}
	var all []entry
	for _, item := range value.Content {
		all = append(entries(resolve(item)), all...)
	}
	return all
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Alias != nil {
		return node.Alias
	}
	return node
}

// printable keeps a file's text from moving the cursor or starting a line of its own.
func printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return text
}
