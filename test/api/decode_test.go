package api_test

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
)

var (
	awkwardNumbers = []any{int64(math.MaxInt32 + 1), int64(math.MinInt32 - 1), 1e19}
	awkwardTexts   = []any{"1d", "1e1.5", "2027-01-01t12:00:00z", "2027-01-01T12:00:00+99:00"}
)

// The manager cannot even report on a manifest that does not decode, so the API server has to refuse it.
func TestWhatGoCannotDecodeIsRefused(t *testing.T) {
	scheme := runtime.NewScheme()
	must(t, v1alpha1.AddToScheme(scheme))
	tried := 0
	for kind, schema := range schemas(t) {
		for _, bad := range awkward("spec", schema.Properties["spec"]) {
			typed, err := scheme.New(v1alpha1.GroupVersion.WithKind(kind))
			must(t, err)
			if jsontree.Into(jsontree.Object{"spec": bad.value}, typed) == nil {
				continue
			}
			tried++
			patch, err := json.Marshal(bad.value)
			must(t, err)
			err = tryCreate(t, manifest(t, kind, "new", string(patch[1:len(patch)-1])))
			status, refused := errors.AsType[*apierrors.StatusError](err)
			if !refused ||
				!slices.ContainsFunc(status.Status().Details.Causes, func(c metav1.StatusCause) bool {
					return c.Field == bad.field
				}) {
				t.Errorf("%s: %s should be refused for %s, got: %v", kind, patch, bad.field, err)
			}
		}
	}
	if tried == 0 {
		t.Error("found nothing to try")
	}
}

// badValue holds, in the field that it names, something that Go may be unable to decode.
type badValue struct {
	field string
	value any
}

func awkward(field string, schema apiextv1.JSONSchemaProps) (found []badValue) {
	below := func(step string, child apiextv1.JSONSchemaProps, wrap func(any) any) {
		for _, bad := range awkward(field+step, child) {
			found = append(found, badValue{bad.field, wrap(bad.value)})
		}
	}
	for name, property := range schema.Properties {
		below("."+name, property, func(value any) any {
			if strings.HasSuffix(field, "windows[0]") {
				// Rules are not run on an object that lacks a required field.
				return jsontree.Object{"schedule": "0 2 * * 6", name: value}
			}
			if field == "spec.pools[0]" {
				return jsontree.Object{"poolName": "nodes", name: value}
			}
			if field == "spec.waves[0]" {
				return jsontree.Object{"name": "canary", "selector": jsontree.Object{}, name: value}
			}
			return jsontree.Object{name: value}
		})
	}
	if schema.AdditionalProperties != nil {
		below(".key", *schema.AdditionalProperties.Schema, func(value any) any {
			return jsontree.Object{"key": value}
		})
	}
	if schema.Items != nil {
		below("[0]", *schema.Items.Schema, func(value any) any { return []any{value} })
	}
	for valueType, values := range map[string][]any{"integer": awkwardNumbers, "string": awkwardTexts} {
		for _, value := range values {
			if schema.Type == valueType || schema.XIntOrString {
				found = append(found, badValue{field, value})
			}
		}
	}
	return found
}

// schemas returns the schema of each of Drover's kinds.
func schemas(t *testing.T) map[string]apiextv1.JSONSchemaProps {
	t.Helper()
	var crds apiextv1.CustomResourceDefinitionList
	must(t, strict.List(t.Context(), &crds))
	found := map[string]apiextv1.JSONSchemaProps{}
	for _, crd := range crds.Items {
		if crd.Spec.Group == v1alpha1.GroupVersion.Group {
			found[crd.Spec.Names.Kind] = *crd.Spec.Versions[0].Schema.OpenAPIV3Schema
		}
	}
	return found
}
