package manifest

import (
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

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
