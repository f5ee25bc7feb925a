// Command tighten makes the generated CRDs refuse values that their Go types cannot decode. The manager could
// not read such a manifest, and markers cannot be added to the types that come from Rancher and Kubernetes.
package main

import (
	"fmt"
	"log"
	"math"
	"os"

	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

const (
	// The API server also takes a lower-case t or z, and any two digits for an offset.
	timePattern = `^[-0-9]{10}T[:0-9]{8}([.][0-9]+)?(Z|[-+]([01][0-9]|2[0-3]):[0-5][0-9])$`
	// The generated pattern takes a fraction for an exponent, and exponents that take minutes to work out.
	quantityPattern = `^[-+]?([0-9]+([.][0-9]*)?|[.][0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$`
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: tighten CRD-FILE...")
	}
	for _, path := range os.Args[1:] {
		if err := rewrite(path); err != nil {
			log.Fatal(err)
		}
	}
}

func rewrite(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var crd jsontree.Object
	if err := yaml.Unmarshal(data, &crd); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for _, version := range jsontree.Get[[]any](crd, "/spec/versions") {
		tighten(jsontree.Get[jsontree.Object](version, "/schema/openAPIV3Schema/properties/spec"))
	}
	if data, err = yaml.Marshal(crd); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, append([]byte("---\n"), data...), 0o600)
}

func tighten(schema jsontree.Object) {
	// Kubernetes' IntOrString and Quantity come with anyOf. Drover's Amount, which decodes any number, does not.
	switch intOrString := schema["x-kubernetes-int-or-string"] == true && schema["anyOf"] != nil; {
	case intOrString && schema["pattern"] != nil:
		schema["pattern"] = quantityPattern
	case intOrString, schema["format"] == "int32":
		for keyword, limit := range map[string]int64{"minimum": math.MinInt32, "maximum": math.MaxInt32} {
			if schema[keyword] == nil {
				schema[keyword] = limit
			}
		}
	case schema["format"] == "date-time":
		schema["pattern"] = timePattern
	}
	children := []any{schema["items"], schema["additionalProperties"]}
	for _, property := range jsontree.Get[jsontree.Object](schema, "/properties") {
		children = append(children, property)
	}
	for _, child := range children {
		if child, ok := child.(jsontree.Object); ok {
			tighten(child)
		}
	}
}
