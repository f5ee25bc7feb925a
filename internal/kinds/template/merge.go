// Package template merges a ClusterTemplate into the manifests of one cluster. There is one merge and no language.
package template

import (
	"slices"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
)

// alternatives are fields that say the same in two ways, so that either overrides both.
var alternatives = [][2]jsontree.Path{
	{"/cloudCredentialRef", "/cloudCredentialSecretName"},
	{"/s3CredentialRef", "/rkeConfig/etcd/s3/cloudCredentialName"},
	{"/machineConfig", "/machineConfigRef"},
}

const (
	driver jsontree.Path = "/machineConfig/driver"
	extra  jsontree.Path = "/extra"
)

// valuesFromLists says, for each list, where its entries' paths start.
var valuesFromLists = map[jsontree.Path]jsontree.Path{
	"/valuesFrom": "", "/machineConfig/valuesFrom": "/machineConfig/values",
}

// Merge returns a spec laid over the template's part for it, which may be nil: maps by key, and all else whole.
// A null stays, as it means something in extra and in a chart's values.
func Merge(inherited, own jsontree.Object) jsontree.Object {
	merged := jsontree.Object{}
	overlay(merged, inherited)
	for _, pair := range alternatives {
		if !jsontree.IsEmpty(jsontree.Get[any](own, pair[0])) {
			jsontree.Prune(merged, pair[1])
		}
		if !jsontree.IsEmpty(jsontree.Get[any](own, pair[1])) {
			jsontree.Prune(merged, pair[0])
		}
	}
	// One driver's values mean nothing to another.
	ownDriver := jsontree.Get[string](own, driver)
	inheritedDriver := jsontree.Get[string](inherited, driver)
	if ownDriver != "" && inheritedDriver != "" && ownDriver != inheritedDriver {
		jsontree.Remove(merged, driver.Parent())
	}
	// Within one spec, extra and valuesFrom win over plain fields. The template's must not win over the manifest's.
	giveWay(jsontree.Get[jsontree.Object](merged, extra), own)
	for list, target := range valuesFromLists {
		dropOverridden(merged, list, func(path jsontree.Path) bool { return sets(own, target+path) })
	}
	overlay(merged, own)
	return merged
}

// giveWay removes from one tree each value in whose place another has one.
func giveWay(yielding, other jsontree.Object) {
	for key, value := range other {
		nested, isMap := value.(jsontree.Object)
		below, wasMap := yielding[key].(jsontree.Object)
		if isMap && wasMap {
			giveWay(below, nested)
		} else {
			delete(yielding, key)
		}
	}
}

func dropOverridden(spec jsontree.Object, list jsontree.Path, isOverridden func(jsontree.Path) bool) {
	if entries := jsontree.Get[[]any](spec, list); len(entries) > 0 {
		jsontree.Set(spec, list, slices.DeleteFunc(entries, func(from any) bool { return isOverridden(pathOf(from)) }))
	}
}

func pathOf(valueFrom any) jsontree.Path {
	return jsontree.Path(jsontree.Get[string](valueFrom, "/path"))
}

// sets reports whether a spec has a value at a path, or in its extra. An empty string only keeps a place.
func sets(spec jsontree.Object, path jsontree.Path) bool {
	_, inExtra := jsontree.Lookup(spec, extra+path)
	return inExtra || !jsontree.IsEmpty(jsontree.Get[any](spec, path))
}

func overlay(target, top jsontree.Object) {
	for key, value := range top {
		nested, isMap := value.(jsontree.Object)
		below, wasMap := target[key].(jsontree.Object)
		if isMap && wasMap {
			overlay(below, nested)
		} else {
			target[key] = jsontree.Copy(value)
		}
	}
}

// Spec returns a spec as it was written.
func Spec(written v1alpha1.WrittenSpec) jsontree.Object {
	var spec jsontree.Object
	_ = utiljson.Unmarshal(written, &spec) // It was encoded from an object.
	return spec
}

// Revision stands for a template's spec, however its file is laid out.
func Revision(template *v1alpha1.ClusterTemplate) string {
	return jsontree.Digest(Spec(template.Written))
}
