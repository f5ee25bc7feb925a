package files

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// locate returns the line of a field and its value. For an absent field it returns the line of
// the nearest parent, and nil.
func (d *Document) locate(field string) (int, *yaml.Node) {
	line := d.Line
	node := d.source
	// Keys may hold dots, and the API server writes a map's key both as .key and as [key].
	rest := strings.NewReplacer("[", ".", "]", "").Replace(field)
	for node != nil && rest != "" {
		next := d.longestKey(node, rest)
		node = next.value
		if node != nil {
			line = next.line
			rest = strings.TrimPrefix(rest[len(next.key):], ".")
		}
	}
	return line, node
}

// Written returns a field's value as the file spells it, or "" if it has none.
func (d *Document) Written(field string) string {
	if _, node := d.locate(field); node != nil {
		return node.Value
	}
	return ""
}

// longestKey returns the entry of a node with which the most of a dotted path begins.
func (d *Document) longestKey(node *yaml.Node, path string) entry {
	if d.indexes == nil {
		d.indexes = map[*yaml.Node]map[string]entry{}
	}
	if d.indexes[node] == nil {
		d.indexes[node] = map[string]entry{}
		for _, e := range entries(node) {
			d.indexes[node][e.key] = e
		}
	}
	for end := len(path); end >= 0; end = strings.LastIndex(path[:end], ".") {
		if found, ok := d.indexes[node][path[:end]]; ok {
			return found
		}
	}
	return entry{}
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
			continue // A mapping's value goes with the key before it.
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
	for _, item := range slices.Backward(value.Content) {
		all = append(all, entries(resolve(item))...)
	}
	return all
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Alias != nil {
		return node.Alias
	}
	return node
}
