// Package jsontree reads, edits and compares schemaless JSON, the form in which Rancher's objects
// are handled so that fields unknown to Drover survive.
package jsontree

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Object is a decoded JSON object.
type Object = map[string]any

// Path is a JSON pointer (RFC 6901). The empty path is the root.
type Path string

var (
	escaper   = strings.NewReplacer("~", "~0", "/", "~1")
	unescaper = strings.NewReplacer("~1", "/", "~0", "~")
)

// Child returns the path of a key below p.
func (p Path) Child(key string) Path { return p + "/" + Path(escaper.Replace(key)) }

// Keys returns the keys along p.
func (p Path) Keys() []string {
	keys := strings.Split(string(p), "/")[1:]
	for i, key := range keys {
		if strings.Contains(key, "~") {
			keys[i] = unescaper.Replace(key)
		}
	}
	return keys
}

// Parent returns the path above p.
func (p Path) Parent() Path { return p[:max(0, strings.LastIndex(string(p), "/"))] }

// Base returns the last key of p.
func (p Path) Base() string {
	return unescaper.Replace(string(p[strings.LastIndex(string(p), "/")+1:]))
}

// Within reports whether p is root or lies below it.
func (p Path) Within(root Path) bool {
	if !strings.HasPrefix(string(p), string(root)) {
		return false
	}
	return len(p) == len(root) || p[len(root)] == '/'
}

// WithinAny reports whether p lies within one of roots.
func (p Path) WithinAny(roots []Path) bool { return slices.ContainsFunc(roots, p.Within) }

// Overlaps reports whether writing one path can change the other.
func (p Path) Overlaps(other Path) bool { return p.Within(other) || other.Within(p) }

// PathsIn returns the paths of a list that has one on each line.
func PathsIn(list string) (paths []Path) {
	for path := range strings.FieldsSeq(list) {
		paths = append(paths, Path(path))
	}
	return paths
}

// Lookup returns the value at p, and whether there is one.
func Lookup(value any, p Path) (any, bool) {
	for rest, more := strings.CutPrefix(string(p), "/"); more; {
		var key string
		key, rest, more = strings.Cut(rest, "/")
		if strings.Contains(key, "~") {
			key = unescaper.Replace(key)
		}
		found := false
		switch container := value.(type) {
		case Object:
			value, found = container[key]
		case []any:
			if i, ok := index(container, key); ok {
				value = container[i]
				found = true
			}
		}
		if !found {
			return nil, false
		}
	}
	return value, true
}

// Get returns the value at p, or T's zero value if it is absent or of another type.
func Get[T any](root any, p Path) T {
	value, _ := Lookup(root, p)
	typed, _ := value.(T)
	return typed
}

// Entry returns the first object in the list at p whose field holds value, or nil.
func Entry(root any, p Path, field, value string) Object {
	for _, entry := range Get[[]any](root, p) {
		if object, _ := entry.(Object); object[field] == value {
			return object
		}
	}
	return nil
}

// Set puts value at p. Whatever is in the way, other than a list that has the entry, becomes an object.
func Set(root Object, p Path, value any) { set(root, p.Keys(), value) }

func set(container any, keys []string, value any) any {
	if len(keys) == 0 {
		return value
	}
	if list, ok := container.([]any); ok {
		if i, ok := index(list, keys[0]); ok {
			list[i] = set(list[i], keys[1:], value)
			return list
		}
	}
	object, _ := container.(Object)
	if object == nil {
		object = Object{}
	}
	object[keys[0]] = set(object[keys[0]], keys[1:], value)
	return object
}

// CheckSet returns an error if Set would destroy a value on its way to p.
func CheckSet(root Object, p Path) error {
	for ; p.Parent() != ""; p = p.Parent() {
		switch container := Get[any](root, p.Parent()).(type) {
		case nil, Object:
		case []any:
			if _, ok := index(container, p.Base()); !ok {
				return fmt.Errorf("the list at %s has no entry %q", p.Parent(), p.Base())
			}
		default:
			return fmt.Errorf("%s holds a single value, not a map", p.Parent())
		}
	}
	return nil
}

// Remove deletes the key at p, if there is one.
func Remove(root Object, p Path) { delete(Get[Object](root, p.Parent()), p.Base()) }

// Prune deletes the key at p, and every object that this leaves empty.
func Prune(root Object, p Path) {
	if _, found := Lookup(root, p); !found {
		return
	}
	Remove(root, p)
	if parent, isObject := Get[any](root, p.Parent()).(Object); isObject && len(parent) == 0 && p.Parent() != "" {
		Prune(root, p.Parent())
	}
}

// Transfer makes to hold at p what from holds there: the same value, or nothing.
func Transfer(to, from Object, p Path) {
	if value, found := Lookup(from, p); found {
		Set(to, p, Copy(value))
	} else {
		Remove(to, p)
	}
}

func index(list []any, key string) (int, bool) {
	i, err := strconv.Atoi(key)
	return i, err == nil && i >= 0 && i < len(list)
}
