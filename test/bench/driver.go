package main

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/drover-dev/drover/test/simrancher"
)

// pinnedSchemaSize is that of the dynamicSchemaSpec that Rancher writes into each EC2 pool.
const pinnedSchemaSize = 8400

var (
	driverFields   = configSchema().Properties
	driverDefaults = defaultsOf(driverFields)
	pinnedSchema   = pin(driverFields)
)

func configSchema() *apiextv1.JSONSchemaProps {
	all := simrancher.DriverCRDs()
	i := slices.IndexFunc(all, func(crd *apiextv1.CustomResourceDefinition) bool {
		return crd.Name == configs.GroupResource().String()
	})
	return all[i].Spec.Versions[0].Schema.OpenAPIV3Schema
}

func defaultsOf(fields map[string]apiextv1.JSONSchemaProps) map[string]any {
	defaults := map[string]any{}
	for name, field := range fields {
		if field.Default != nil {
			var value any
			utilruntime.Must(json.Unmarshal(field.Default.Raw, &value))
			defaults[name] = value
		}
	}
	return defaults
}

// pin describes the fields in Rancher's format. Descriptions grow until it has the real size, out of
// varied words, so that it compresses about as the real one does.
func pin(fields map[string]apiextv1.JSONSchemaProps) string {
	names := slices.Sorted(maps.Keys(fields))
	described := map[string]map[string]any{}
	for name, field := range fields {
		described[name] = map[string]any{
			"type": strings.Replace(field.Type, "array", "array[string]", 1), "create": true, "update": true,
			"description": name,
			"default": map[string]any{
				"stringValue": "", "intValue": 0, "boolValue": false, "stringSliceValue": nil,
			},
		}
	}
	random := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // Filler, and the same on every run.
	for {
		text, err := json.Marshal(map[string]any{"resourceFields": described})
		utilruntime.Must(err)
		if len(text) >= pinnedSchemaSize {
			return string(text)
		}
		field := described[names[random.IntN(len(names))]]
		description, _ := field["description"].(string)
		field["description"] = description + " " + digest(7, random.IntN(150))
	}
}
