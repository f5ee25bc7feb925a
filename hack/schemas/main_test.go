package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/kube-openapi/pkg/validation/spec"
	"k8s.io/kube-openapi/pkg/validation/strfmt"
	"k8s.io/kube-openapi/pkg/validation/validate"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds"
)

func TestSamplesPassAndMistakesFail(t *testing.T) {
	folder := t.TempDir()
	if err := writeAll(folder); err != nil {
		t.Fatal(err)
	}
	documents, err := files.Read([]string{"../../config/samples"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	schemas, _ := filepath.Glob(filepath.Join(folder, "drover.dev", "*.json"))
	for _, path := range schemas {
		data, err := os.ReadFile(filepath.Clean(path))
		var schema spec.Schema
		if err != nil || json.Unmarshal(data, &schema) != nil {
			t.Fatalf("%s is no schema: %v", path, err)
		}
		samples := 0
		for _, d := range documents {
			if filepath.Base(path) == strings.ToLower(jsontree.Get[string](d.Object, "/kind"))+"_v1alpha1.json" {
				samples++
				checkSample(t, &schema, d)
			}
		}
		if samples == 0 {
			t.Errorf("%s has no sample", filepath.Base(path))
		}
	}
	if want := len(kinds.All(family.Options{}).Kinds()); len(schemas) != want {
		t.Errorf("got %d schemas, want one for each of the %d kinds", len(schemas), want)
	}
}

func checkSample(t *testing.T, schema *spec.Schema, d files.Document) {
	t.Helper()
	if err := validate.AgainstSchema(schema, d.Object, strfmt.Default); err != nil {
		t.Errorf("%s: %v", d.Where(), err)
	}
	for _, mistake := range []jsontree.Path{
		"/spce", "/spec/adpot", "/spec/clusterRef/nome", "/metadata/lables", "/kind",
	} {
		object := jsontree.Copy(d.Object)
		jsontree.Set(object, mistake, "typo")
		if validate.AgainstSchema(schema, object, strfmt.Default) == nil {
			t.Errorf("%s passes with %s: typo", d.Where(), mistake)
		}
	}
}
