// Package template merges a ClusterTemplate into the manifests of one cluster. There is one merge and no language.
package template

import (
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

const driver jsontree.Path = "/machineConfig/driver"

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
	overlay(merged, own)
	return merged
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
