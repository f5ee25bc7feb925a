package files

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel/model"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	metavalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/common"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
)

// maxObjectSize is etcd's default limit on a request.
const maxObjectSize = 1536 << 10

// Admit checks an object of one of Drover's kinds as the API server would, and leaves Object as it
// would be stored: defaulted, without nulls or status. Other kinds are left alone. With old, the
// stored object, it checks an update. The namespace may be absent, as kubectl fills it in.
func (d *Document) Admit(old jsontree.Object) []error {
	load, known := schemas()[d.unstructured().GetKind()]
	if !known || d.unstructured().GetAPIVersion() != v1alpha1.GroupVersion.String() {
		return nil
	}
	s, err := load()
	if err != nil {
		return []error{d.Errorf("", "cannot load the built-in schema: %v", err)}
	}
	delete(d.Object, "status")
	if encoded, _ := json.Marshal(d.Object); len(encoded) > maxObjectSize { // It was read from JSON.
		return []error{d.Errorf("", "it takes %d KiB as JSON, and the API server stores at most %d KiB; "+
			"deploy large manifests to the cluster with Fleet, Argo CD or Flux", len(encoded)>>10, maxObjectSize>>10)}
	}
	written := spelling{document: d, stored: old, explained: map[string]bool{}}
	written.checkRoot(s.structural)

	pruning.Prune(d.Object, s.structural, true)
	defaulting.PruneNonNullableNullsWithoutDefaults(d.Object, s.structural)
	defaulting.Default(d.Object, s.structural)

	problems := append(admitMetadata(d.Object), s.validate(d.Object, old)...)
	// The validators walk maps, in no fixed order.
	slices.SortFunc(problems, func(a, b *field.Error) int {
		return cmp.Or(cmp.Compare(a.Field, b.Field), cmp.Compare(a.Detail, b.Detail))
	})
	errs := written.errs
	for _, trouble := range problems {
		if path := strings.TrimPrefix(trouble.Field, "<nil>"); !written.explained[path] {
			errs = append(errs, d.Errorf(path, "%s", describe(trouble)))
		}
	}
	// A field's format and its pattern may be worded alike.
	return slices.CompactFunc(errs, func(a, b error) bool { return a.Error() == b.Error() })
}

func admitMetadata(object jsontree.Object) field.ErrorList {
	path := field.NewPath("metadata")
	meta, found, err := objectmeta.GetObjectMeta(object, false)
	if !found && err == nil {
		meta = &metav1.ObjectMeta{}
	} else if err == nil {
		err = objectmeta.SetObjectMeta(object, meta)
	}
	if err != nil {
		return field.ErrorList{field.Invalid(path, nil, err.Error())}
	}
	return metavalidation.ValidateObjectMeta(meta, meta.Namespace != "", metavalidation.NameIsDNSSubdomain, path)
}

func (s *kindSchema) validate(object, old jsontree.Object) field.ErrorList {
	// The API server has admitted this very spec. Most of a repository is like that.
	if old != nil && jsontree.Equal(object["spec"], old["spec"]) {
		return nil
	}
	var (
		problems field.ErrorList
		oldSelf  any
		options  []cel.Option
	)
	if old == nil {
		problems = validation.ValidateCustomResource(nil, object, s.openAPI)
	} else {
		// An update leaves status alone, and may keep a value that has since become invalid.
		old = maps.Clone(old)
		delete(old, "status")
		pair := common.NewCorrelatedObject(object, old, &model.Structural{Structural: s.structural})
		problems = validation.ValidateCustomResourceUpdate(nil, object, old, s.openAPI, validation.WithRatcheting(pair))
		oldSelf = old
		options = []cel.Option{cel.WithRatcheting(pair)}
	}
	problems = append(problems, listtype.ValidateListSetsAndMaps(nil, s.structural, object)...)
	if slices.ContainsFunc(problems, blocksRules) {
		return problems
	}
	broken, _ := s.rules.Validate(context.Background(), nil, s.structural, object, oldSelf,
		celconfig.RuntimeCELCostBudget, options...)
	return append(problems, broken...)
}

// blocksRules reports whether the API server would leave CEL rules, which rely on the schema, unrun.
func blocksRules(trouble *field.Error) bool {
	return slices.Contains([]field.ErrorType{
		field.ErrorTypeNotSupported, field.ErrorTypeRequired, field.ErrorTypeTooLong,
		field.ErrorTypeTooMany, field.ErrorTypeTypeInvalid,
	}, trouble.Type)
}
