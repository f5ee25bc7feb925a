package files

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	kubeyaml "sigs.k8s.io/yaml"
)

var tooDeep = fmt.Sprintf("nested deeper than the limit of %d levels", MaxDepth)

const (
	renderFirst = "if this is a template, render it first, as with helm template"
	// nodeBytes is what a value counts for besides its text.
	nodeBytes = 16
)

// extent is the size of a node once its aliases are expanded.
type extent struct{ bytes, height int }

// inspection walks a document once, before any alias is expanded.
type inspection struct {
	*file
	lineOffset int
	anchors    map[*yaml.Node]extent
	mappings   []located
}

type located struct {
	node *yaml.Node
	at   *trail
}

// trail leads from a node up to the root. Nodes share it, so that depth costs no memory.
type trail struct {
	parent *trail
	step   string
	depth  int
}

func (t *trail) down(step string) *trail { return &trail{t, step, t.depth + 1} }

func (t *trail) String() string {
	var steps []string
	for ; t != nil; t = t.parent {
		steps = append(steps, t.step)
	}
	slices.Reverse(steps)
	return strings.TrimPrefix(strings.Join(steps, ""), ".")
}

// inspect makes the lines of a document count from the top of the file, and reports whether it is
// within the limits and has one meaning.
func (f *file) inspect(root *yaml.Node, lineOffset int) bool {
	before := len(f.errs)
	in := inspection{file: f, lineOffset: lineOffset, anchors: map[*yaml.Node]extent{}}
	if _, ok := in.measure(root, &trail{}); ok {
		for _, mapping := range in.mappings {
			f.checkKeys(mapping)
		}
	}
	return len(f.errs) == before
}

func (in *inspection) measure(node *yaml.Node, at *trail) (extent, bool) {
	node.Line += in.lineOffset
	size := extent{bytes: nodeBytes + len(node.Value)}
	if node.Kind == yaml.AliasNode {
		var complete bool
		size, complete = in.anchors[node.Alias]
		if !complete {
			in.failf(node.Line, "", "an alias stands inside its own anchor")
			return size, false
		}
		in.aliasBytes += size.bytes
		if in.aliasBytes > MaxFileSize {
			in.failf(node.Line, "", "aliases expand to more than the limit of %d MiB for a file", MaxFileSize>>20)
			return size, false
		}
	}
	if at.depth+size.height > MaxDepth {
		in.failf(node.Line, "", "%s", tooDeep)
		return size, false
	}
	if node.Kind == yaml.MappingNode {
		in.mappings = append(in.mappings, located{node, at})
	}
	for i, child := range node.Content {
		step := "[" + strconv.Itoa(i) + "]"
		if node.Kind == yaml.MappingNode {
			step = "." + node.Content[i-i%2].Value
		}
		below, ok := in.measure(child, at.down(step))
		if !ok {
			return size, false
		}
		size = extent{size.bytes + below.bytes, max(size.height, below.height+1)}
	}
	if node.Anchor != "" {
		in.anchors[node] = size
	}
	return size, true
}

// checkKeys refuses keys on whose value YAML readers disagree.
func (f *file) checkKeys(mapping located) {
	field := func(key string) string { return mapping.at.down("." + key).String() }
	lines := map[string]int{}
	for pair := range slices.Chunk(mapping.node.Content, 2) {
		key := resolve(pair[0])
		line := pair[0].Line
		if key.Kind != yaml.ScalarNode {
			f.failf(line, "", "a key is a mapping or a list; put text with {{ }} in quotes or, %s", renderFirst)
			continue
		}
		name := keyName(key)
		if first, repeated := lines[name]; repeated {
			f.failf(line, field(name), "duplicate key, first set on line %d; %s", first, duplicateHint(name))
			continue
		}
		lines[name] = line
		if key.Tag != mergeTag {
			continue
		}
		for _, merged := range mergedEntries(pair[1]) {
			if first, set := lines[merged.key]; set {
				f.failf(line, field(merged.key), "kubectl would let << override the value on line %d, "+
					"and other tools would not; move << to the top of the mapping", first)
			}
		}
	}
}

func duplicateHint(key string) string {
	switch key {
	case "apiVersion", "kind":
		return "remove one, or add the missing --- between two objects"
	case "<<":
		return "write <<: [*first, *second]"
	}
	return "remove one"
}

// keyName returns the key that kubectl makes of a scalar: on and yes both become true.
func keyName(key *yaml.Node) string {
	longerThanBoolean := key.Tag == "!!str" && len(key.Value) > len("yes")
	if key.Style != 0 || key.Tag == mergeTag || longerThanBoolean {
		return key.Value
	}
	var read map[string]int
	if kubeyaml.Unmarshal([]byte(key.Value+": 0"), &read) == nil {
		for name := range read {
			return name
		}
	}
	return key.Value
}
