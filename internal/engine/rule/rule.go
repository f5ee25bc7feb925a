// Package rule refuses values that Rancher takes, but that the program which finally reads them rejects or ignores.
// A rule is for what certainly goes wrong. It never refuses what Rancher's object has already.
package rule

import (
	"fmt"
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// Check says what is wrong with a value and how to mend it, or returns "". It never quotes the value,
// which may come from a Secret.
type Check func(value any) string

// Rule judges the values at one path.
type Rule struct {
	// At may have * for each key of a map or entry of a list. A lone value counts as a list of one.
	At jsontree.Path
	// Value judges each value that is not empty, and Key the last key of each path. Either may be nil.
	Value, Key Check
}

// Table holds the rules for one kind of object.
type Table []Rule

// Under returns the rules for such objects at a path.
func (t Table) Under(parent jsontree.Path) Table {
	moved := slices.Clone(t)
	for i := range moved {
		moved[i].At = parent + moved[i].At
	}
	return moved
}

// Check returns the first fault in target that live, which may be nil, has not. Field is where the manifest has them.
func (t Table) Check(field string, live, target jsontree.Object) *problem.Problem {
	if jsontree.Equal(live, target) {
		return nil
	}
	for _, rule := range t {
		faults := rule.faults(field, target)
		if len(faults) == 0 {
			continue
		}
		existing := map[string]bool{}
		for _, found := range rule.faults(field, live) {
			existing[found.digest] = true
		}
		for _, found := range faults {
			if !existing[found.digest] {
				return problem.At(found.field).Invalid("%s", found.message)
			}
		}
	}
	return nil
}

type fault struct {
	field, message string
	// digest stands for the key or value at fault, wherever in a list it is.
	digest string
}

func (r Rule) faults(field string, object jsontree.Object) (faults []fault) {
	walk(place{field: field, value: object}, r.At.Keys(), func(at place) {
		judge := func(check Check, subject any) {
			if message := check(subject); message != "" {
				faults = append(faults, fault{at.field, message, jsontree.Digest(subject)})
			}
		}
		if r.Key != nil {
			judge(r.Key, at.key)
		}
		if r.Value != nil && !jsontree.IsEmpty(at.value) {
			judge(r.Value, at.value)
		}
	})
	return faults
}

type place struct {
	field, key string
	value      any
}

func walk(at place, keys []string, visit func(place)) {
	if at.value == nil {
		return
	}
	if len(keys) == 0 {
		visit(at)
		return
	}
	object, isObject := at.value.(jsontree.Object)
	list, isList := at.value.([]any)
	descend := func(key string) { walk(place{at.field + "." + key, key, object[key]}, keys[1:], visit) }
	switch {
	case keys[0] != "*":
		descend(keys[0])
	case isObject:
		for _, key := range jsontree.Keys(object) {
			descend(key)
		}
	case isList:
		for i, entry := range list {
			walk(place{field: fmt.Sprintf("%s[%d]", at.field, i), value: entry}, keys[1:], visit)
		}
	default:
		walk(at, keys[1:], visit)
	}
}
