// Command schemas writes a strict JSON Schema for each of Drover's CRDs into the folder that it is given.
package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/config"
	"github.com/drover-dev/drover/internal/base/jsontree"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: schemas FOLDER")
	}
	if err := writeAll(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func writeAll(folder string) error {
	return fs.WalkDir(config.CRDs, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := config.CRDs.ReadFile(path)
		if err != nil {
			return err
		}
		var crd apiextensionsv1.CustomResourceDefinition
		if err := yaml.Unmarshal(data, &crd); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if crd.Spec.Names.Kind == v1alpha1.KindDeletion {
			return nil // Nobody writes one.
		}
		return write(filepath.Join(folder, crd.Spec.Group), crd.Spec)
	})
}

// write names each file as kubeconform's {{.ResourceKind}}_{{.ResourceAPIVersion}}.json does.
func write(folder string, crd apiextensionsv1.CustomResourceDefinitionSpec) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, version := range crd.Versions {
		openAPI := jsontree.From(version.Schema.OpenAPIV3Schema)
		schema := manifestSchema(openAPI, crd.Group+"/"+version.Name, crd.Names.Kind)
		data, err := json.MarshalIndent(schema, "", " ")
		if err != nil {
			return err
		}
		name := strings.ToLower(crd.Names.Kind) + "_" + version.Name + ".json"
		if err := os.WriteFile(filepath.Join(folder, name), append(data, '\n'), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// manifestSchema adds what the API server checks outside the CRD's schema, and leaves out the status that it ignores.
func manifestSchema(schema jsontree.Object, apiVersion, kind string) jsontree.Object {
	text := func() jsontree.Object { return jsontree.Object{"type": "string"} }
	metadata := jsontree.Object{}
	for _, name := range jsontree.ShapeOf[metav1.ObjectMeta]().Fields() {
		metadata[name] = jsontree.Object{}
	}
	metadata["name"] = text()
	metadata["namespace"] = text()
	for _, name := range []string{"labels", "annotations"} {
		metadata[name] = jsontree.Object{"type": "object", "additionalProperties": text()}
	}
	jsontree.Set(schema, "/properties/metadata", jsontree.Object{
		"type": "object", "properties": metadata, "required": []any{"name"},
	})
	jsontree.Set(schema, "/properties/apiVersion/enum", []any{apiVersion})
	jsontree.Set(schema, "/properties/kind/enum", []any{kind})
	jsontree.Set(schema, "/properties/status", jsontree.Object{"type": "object"})
	schema["$schema"] = "http://json-schema.org/draft-07/schema#"
	schema["required"] = []any{"apiVersion", "kind", "metadata", "spec"}
	convert(schema)
	return schema
}

// convert turns OpenAPI into JSON Schema that refuses the fields which the API server would drop.
func convert(schema jsontree.Object) {
	properties := jsontree.Get[jsontree.Object](schema, "/properties")
	required := jsontree.Get[[]any](schema, "/required")
	if properties != nil && schema["x-kubernetes-preserve-unknown-fields"] != true {
		schema["additionalProperties"] = false
	}
	if schema["x-kubernetes-int-or-string"] == true {
		delete(schema, "anyOf")
		schema["type"] = []any{"integer", "string"}
	}
	for key := range schema {
		unknownFormat := key == "format" && schema[key] != "date-time"
		if strings.HasPrefix(key, "x-kubernetes-") || key == "nullable" || unknownFormat {
			delete(schema, key)
		}
	}
	for name, value := range properties {
		property, _ := value.(jsontree.Object)
		convert(property)
		if !slices.Contains(required, any(name)) {
			allowNull(property)
		}
	}
	for _, key := range []string{"items", "additionalProperties"} {
		if child, ok := schema[key].(jsontree.Object); ok {
			convert(child)
		}
	}
}

// allowNull lets an optional field be empty, which the API server takes for absent.
func allowNull(schema jsontree.Object) {
	switch types := schema["type"].(type) {
	case string:
		schema["type"] = []any{types, "null"}
	case []any:
		schema["type"] = append(types, "null")
	}
	if values, ok := schema["enum"].([]any); ok {
		schema["enum"] = append(values, nil)
	}
}
