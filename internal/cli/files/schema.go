package files

import (
	"fmt"
	"io/fs"
	"sync"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/config"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds"
)

// kindSchema is a CRD in the forms that the API server's checks take.
type kindSchema struct {
	structural *schema.Structural
	openAPI    validation.SchemaValidator
	rules      *cel.Validator
}

// schemas compiles each kind's schema on first use.
var schemas = sync.OnceValue(func() map[string]func() (*kindSchema, error) {
	byKind := map[string]func() (*kindSchema, error){}
	for _, kind := range droverKinds() {
		byKind[kind] = sync.OnceValues(func() (*kindSchema, error) { return loadSchema(kind) })
	}
	return byKind
})

func loadSchema(kind string) (*kindSchema, error) {
	_, known, listed := kinds.All(family.Options{}).Find(kind)
	if !listed {
		return nil, fmt.Errorf("kinds.All has no %s", kind)
	}
	path := fmt.Sprintf("crd/bases/%s_%s.yaml", v1alpha1.GroupVersion.Group, known.Selection.Resource.Resource)
	data, err := fs.ReadFile(config.CRDs, path)
	if err != nil {
		return nil, err
	}
	var crd apiextensionsv1.CustomResourceDefinition
	if err := kubeyaml.Unmarshal(data, &crd); err != nil {
		return nil, err
	}
	for _, version := range crd.Spec.Versions {
		if version.Name == v1alpha1.GroupVersion.Version {
			return compile(version.Schema.OpenAPIV3Schema)
		}
	}
	return nil, fmt.Errorf("the CRD has no version %s", v1alpha1.GroupVersion.Version)
}

func compile(versioned *apiextensionsv1.JSONSchemaProps) (*kindSchema, error) {
	var props apiextensions.JSONSchemaProps
	err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(versioned, &props, nil)
	if err != nil {
		return nil, err
	}
	structural, err := schema.NewStructural(&props)
	if err != nil {
		return nil, err
	}
	openAPI, _, err := validation.NewSchemaValidator(&props)
	if err != nil {
		return nil, err
	}
	return &kindSchema{structural, openAPI, cel.NewValidator(structural, true, celconfig.PerCallLimit)}, nil
}
