package store

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// Definition is what is kept of a CustomResourceDefinition.
type Definition struct {
	UID  string
	Kind string
	// Version is the one that is stored, or else the first that is served.
	Version string
	// Types and Defaults describe the top-level fields.
	Types    map[string]string
	Defaults jsontree.Object
}

// Definitions are the established CRDs, named <plural>.<group>.
var Definitions = Kind[Definition]{
	Selection: Selection{
		Resource: schema.GroupVersionResource{
			Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions",
		},
	},
	Read: readDefinition,
}

func readDefinition(raw jsontree.Object) *Definition {
	var chosen any
	for _, version := range jsontree.Get[[]any](raw, "/spec/versions") {
		preferred := chosen == nil || jsontree.Get[bool](version, "/storage")
		if preferred && jsontree.Get[bool](version, "/served") {
			chosen = version
		}
	}
	established := jsontree.Entry(raw, "/status/conditions", "type", "Established")
	if chosen == nil || established["status"] != "True" {
		return nil
	}
	definition := &Definition{
		UID: jsontree.Get[string](raw, "/metadata/uid"), Kind: jsontree.Get[string](raw, "/spec/names/kind"),
		Version: jsontree.Get[string](chosen, "/name"), Types: map[string]string{}, Defaults: jsontree.Object{},
	}
	for name, field := range jsontree.Get[jsontree.Object](chosen, "/schema/openAPIV3Schema/properties") {
		if name == "apiVersion" || name == "kind" || name == "metadata" {
			continue
		}
		definition.Types[name] = jsontree.Get[string](field, "/type")
		if value := jsontree.Get[any](field, "/default"); value != nil {
			definition.Defaults[name] = value
		}
	}
	return definition
}
