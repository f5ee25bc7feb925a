package hosted

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// poolChange is what a list of pools asks of GKE. Unlike the list, it says nothing of any other pool,
// and so does not go stale.
type poolChange struct {
	Added []jsontree.Object `json:"added,omitempty"`
	// Edited holds the new values of each pool, by its name in GKE.
	Edited  map[string]map[jsontree.Path]any `json:"edited,omitempty"`
	Removed []string                         `json:"removed,omitempty"`
}

// changeBetween returns what gke-operator does when it finds one config's pools and is told another's.
func changeBetween(found, told jsontree.Object) poolChange {
	change := poolChange{Edited: map[string]map[jsontree.Path]any{}}
	for _, entry := range poolsOf(told) {
		if existing := poolNamed(found, nameOf(entry)); existing == nil {
			change.Added = append(change.Added, entry)
		} else if values := editedValues(existing, entry); len(values) > 0 {
			change.Edited[nameOf(entry)] = values
		}
	}
	for _, entry := range poolsOf(found) {
		if poolNamed(told, nameOf(entry)) == nil {
			change.Removed = append(change.Removed, nameOf(entry))
		}
	}
	return change
}

func editedValues(found, told jsontree.Object) map[jsontree.Path]any {
	values := map[jsontree.Path]any{}
	for _, path := range inPlacePoolFields {
		if value := jsontree.Get[any](told, path); value != nil && !alike(path, value, jsontree.Get[any](found, path)) {
			values[path] = value
		}
	}
	return values
}

// touchNodes are the fields whose change can take nodes away, or re-create them.
var touchNodes = []jsontree.Path{count, poolVersion, imageType}

// harmless returns the part of the change that disturbs no node.
func (c poolChange) harmless() poolChange {
	kept := poolChange{Added: c.Added, Edited: map[string]map[jsontree.Path]any{}}
	for name, values := range c.Edited {
		values = maps.Clone(values)
		maps.DeleteFunc(values, func(path jsontree.Path, _ any) bool { return slices.Contains(touchNodes, path) })
		if len(values) > 0 {
			kept.Edited[name] = values
		}
	}
	return kept
}

func (c poolChange) isEmpty() bool { return len(c.Added)+len(c.Edited)+len(c.Removed) == 0 }

// over returns the config that GKE reported, with the list of pools that asks for this change and no other.
func (c poolChange) over(upstream jsontree.Object) jsontree.Object {
	pools := []any{}
	for _, reported := range poolsOf(upstream) {
		if slices.Contains(c.Removed, nameOf(reported)) {
			continue
		}
		entry := jsontree.Copy(reported)
		for path, value := range c.Edited[nameOf(entry)] {
			assign(entry, path, value)
		}
		if older(versionOf(entry), versionOf(reported)) {
			jsontree.Transfer(entry, reported, poolVersion)
		}
		pools = append(pools, entry)
	}
	for _, entry := range c.Added {
		if poolNamed(upstream, nameOf(entry)) == nil {
			pools = append(pools, jsontree.Copy(entry))
		}
	}
	config := maps.Clone(upstream)
	config[nodePools] = pools
	return config
}

// shownBy reports whether GKE has reported all of the change.
func (c poolChange) shownBy(upstream jsontree.Object) bool {
	return changeBetween(upstream, c.over(upstream)).isEmpty()
}
