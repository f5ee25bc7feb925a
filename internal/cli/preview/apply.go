package preview

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

// fluxManager takes over the fields that kubectl has set, and so removes them.
const fluxManager = "kustomize-controller"

// fieldSet is a tree of fields as managedFields has them, with keys such as "f:spec".
type fieldSet = jsontree.Object

// holders says who holds a field of a stored manifest, and what lies below it.
type holders struct {
	// applier stands for the tool that applies the files. An apply removes only what that has set.
	applier, others []fieldSet
}

// keepUnapplied gives a file's object the stored fields that it omits and that an apply would leave in place.
func keepUnapplied(object, stored jsontree.Object) {
	if stored == nil {
		return
	}
	owners := ownersOf(object, stored)
	for _, path := range []jsontree.Path{record.Labels, record.Annotations} {
		owners.below("metadata").below(path.Base()).keep(object, stored, path)
	}
	if len(owners.applier) > 0 {
		owners.below("spec").keep(object, stored, record.Spec)
		return
	}
	// With no record of who set what, the file is taken for the whole spec, but for what the CLI sets.
	const suspend = record.Spec + "/suspend"
	if _, declared := jsontree.Lookup(object, suspend); !declared {
		jsontree.Transfer(object, stored, suspend)
	}
}

// ownersOf takes for the applier the manager that holds most of the spec that the file declares.
func ownersOf(object, stored jsontree.Object) (owners holders) {
	entries := slices.Clone(jsontree.Get[[]any](stored, "/metadata/managedFields"))
	entries = slices.DeleteFunc(entries, func(entry any) bool {
		return jsontree.Get[string](entry, "/subresource") != ""
	})
	if len(entries) == 0 {
		return owners
	}
	held := func(entry any) int { return countHeld(fieldsOf(entry)["f:spec"], object["spec"]) }
	// The API server sorts server-side appliers first, so one of them wins a tie.
	applier := slices.MaxFunc(entries, func(a, b any) int { return cmp.Compare(held(a), held(b)) })
	if jsontree.Get[string](applier, "/operation") != "Apply" {
		// A client-side apply removes what it set last time, whoever else has set it.
		var last jsontree.Object
		text := jsontree.Get[string](stored, record.Annotations.Child(corev1.LastAppliedConfigAnnotation))
		if json.Unmarshal([]byte(text), &last) == nil {
			return holders{applier: []fieldSet{asFieldSet(last)}}
		}
		return holders{applier: []fieldSet{fieldsOf(applier)}}
	}
	name := jsontree.Get[string](applier, "/manager")
	for _, entry := range entries {
		takenOver := name == fluxManager && strings.HasPrefix(jsontree.Get[string](entry, "/manager"), "kubectl")
		if takenOver || jsontree.Equal(entry, applier) {
			owners.applier = append(owners.applier, fieldsOf(entry))
		} else {
			owners.others = append(owners.others, fieldsOf(entry))
		}
	}
	return owners
}

func fieldsOf(entry any) fieldSet { return jsontree.Get[fieldSet](entry, "/fieldsV1") }

func asFieldSet(value any) fieldSet {
	set := fieldSet{}
	if object, isObject := value.(jsontree.Object); isObject {
		set["."] = fieldSet{}
		for key, nested := range object {
			set["f:"+key] = asFieldSet(nested)
		}
	}
	return set
}

// countHeld counts the fields of a value that are in a set.
func countHeld(set, value any) (count int) {
	held, _ := set.(fieldSet)
	object, _ := value.(jsontree.Object)
	for key, nested := range object {
		if below, found := held["f:"+key]; found {
			count += 1 + countHeld(below, nested)
		}
	}
	return count
}

func (o holders) below(key string) holders {
	descend := func(sets []fieldSet) (found []fieldSet) {
		for _, set := range sets {
			if nested, held := set["f:"+key].(fieldSet); held {
				found = append(found, nested)
			}
		}
		return found
	}
	return holders{descend(o.applier), descend(o.others)}
}

// whole reports whether the field is held as one value, like a label selector, and not key by key.
func (o holders) whole() bool {
	all := slices.Concat(o.applier, o.others)
	return len(all) > 0 && !slices.ContainsFunc(all, func(set fieldSet) bool { return len(set) > 0 })
}

// keep works through the map at a path. A list counts as one value.
func (o holders) keep(object, stored jsontree.Object, at jsontree.Path) {
	for key, value := range jsontree.Get[jsontree.Object](stored, at) {
		path := at.Child(key)
		owners := o.below(key)
		declared, isDeclared := jsontree.Lookup(object, path)
		_, declaresMap := declared.(jsontree.Object)
		_, storesMap := value.(jsontree.Object)
		byKey := storesMap && !jsontree.IsEmpty(value) && !owners.whole()
		replacedWhole := isDeclared && !declaresMap
		survivesApply := len(owners.applier) == 0 || len(owners.others) > 0
		switch {
		case byKey && !replacedWhole:
			owners.keep(object, stored, path)
		case !isDeclared && survivesApply:
			jsontree.Transfer(object, stored, path)
		}
	}
}
