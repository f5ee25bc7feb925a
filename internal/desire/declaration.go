// Package desire works out what a Rancher object should hold, from a manifest and from what others
// have put there, and turns the difference into steps.
package desire

import (
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// Schema describes one sort of object, such as a cluster's spec or a pool's entry.
type Schema struct {
	Shape *jsontree.Shape
	// Sections are objects whose keys are written, held and remembered one by one, as top-level keys are.
	Sections []jsontree.Path
	// Foreign paths are never compared or written.
	Foreign []jsontree.Path
	// Pools is the foreign path that holds a cluster's pools.
	Pools jsontree.Path
	// Shared paths are left as found unless the manifest declares them, or last did.
	Shared []jsontree.Path
	// Protected paths, like foreign ones, are out of reach of extra and valuesFrom.
	Protected []jsontree.Path
	// Normalize, if set, gives one spelling to values that Shape cannot see into.
	Normalize func(jsontree.Object)
}

// Declaration is what one manifest says about one object.
type Declaration struct {
	Values jsontree.Object
	Extra  *apiextensionsv1.JSON
	// FromSecrets holds the values of valuesFrom.
	FromSecrets map[jsontree.Path]string
	Ignore      []v1alpha1.JSONPointer
}

// Resolve returns what a manifest declares, with extra and valuesFrom applied, in canonical form.
func (s Schema) Resolve(declared Declaration, live jsontree.Object) (jsontree.Object, *plan.Problem) {
	extra := jsontree.From(declared.Extra)
	if problem := s.checkReach(declared, extra, live); problem != nil {
		return nil, problem
	}
	own := s.Shape.Canonical(declared.Values)
	if problem := s.overlay(own, extra, declared.FromSecrets); problem != nil {
		return nil, problem
	}
	return s.canonical(own), nil
}

// Compare works out the target for an object, from which a field that the manifest omits is removed.
// Live is nil for one that does not exist yet, and last is what the record says about it.
func (s Schema) Compare(declared Declaration, live jsontree.Object, last rancher.Fields) (*Comparison, *plan.Problem) {
	own, problem := s.Resolve(declared, live)
	if problem != nil {
		return nil, problem
	}
	extra := jsontree.From(declared.Extra)
	comparison := &Comparison{schema: s, Last: last, Live: s.canonical(live), Target: jsontree.Copy(own)}
	if live != nil {
		comparison.Target = s.withForeignParts(declared, extra, comparison.Live, last)
	}
	for _, ignored := range declared.Ignore {
		jsontree.Prune(own, jsontree.Path(ignored))
	}
	secretPaths := slices.Sorted(maps.Keys(declared.FromSecrets))
	comparison.Declared = s.remember(own, append(jsontree.Leaves("", extra), secretPaths...), secretPaths)
	comparison.Secrets = secretsOf(declared.FromSecrets, live, last)
	return comparison, nil
}

func (s Schema) canonical(object jsontree.Object) jsontree.Object {
	result := s.Shape.Canonical(object)
	for _, path := range s.Foreign {
		jsontree.Remove(result, path)
	}
	if s.Normalize != nil {
		s.Normalize(result)
	}
	return s.Shape.Canonical(result)
}

func (s Schema) overlay(target, extra jsontree.Object, fromSecrets map[jsontree.Path]string) *plan.Problem {
	jsontree.Merge(target, extra)
	if err := s.Shape.Check(target); err != nil {
		return plan.Stall(v1alpha1.ReasonInvalidSpec, "spec.extra gives a field the wrong type: %v", err)
	}
	for _, path := range slices.Sorted(maps.Keys(fromSecrets)) {
		if err := jsontree.CheckSet(target, path); err != nil {
			return plan.Stall(v1alpha1.ReasonInvalidSpec, "spec.valuesFrom cannot write %s: %v; correct the path", path, err)
		}
		// The decoder's error could quote the secret.
		if jsontree.Set(target, path, fromSecrets[path]); s.Shape.Check(target) != nil {
			return plan.Stall(v1alpha1.ReasonInvalidSpec, "spec.valuesFrom cannot write %s: the field does not take this text; correct the path", path)
		}
	}
	return nil
}

// withForeignParts returns the declared values together with everything in live that is not the manifest's.
func (s Schema) withForeignParts(declared Declaration, extra, live jsontree.Object, last rancher.Fields) jsontree.Object {
	others := jsontree.Copy(live)
	for _, path := range last.Owned() {
		jsontree.Prune(others, path)
	}
	target := s.Shape.Canonical(declared.Values)
	s.Shape.KeepUnknown(target, others)
	for _, path := range s.Shared {
		if jsontree.Get[any](target, path) == nil {
			jsontree.Transfer(target, others, path)
		}
	}
	jsontree.Merge(target, extra)
	for path, value := range declared.FromSecrets {
		jsontree.Set(target, path, value)
	}
	for _, ignored := range declared.Ignore {
		jsontree.Transfer(target, live, jsontree.Path(ignored))
	}
	return s.canonical(target)
}

func (s Schema) remember(own jsontree.Object, overlaid, secretPaths []jsontree.Path) rancher.Fields {
	fields := rancher.Fields{}
	for _, unit := range s.units(own) {
		field := rancher.Field{Digest: jsontree.Digest(jsontree.Get[any](own, unit))}
		for _, path := range slices.Concat(overlaid, s.Shared) {
			if path.Within(unit) && jsontree.Get[any](own, path) != nil {
				field.Owns = append(field.Owns, path)
			}
		}
		for _, path := range secretPaths {
			if path.Within(unit) {
				field.Secrets = append(field.Secrets, path)
			}
		}
		fields[unit] = field
	}
	return fields
}

// units returns the paths that are each written as a whole.
func (s Schema) units(objects ...jsontree.Object) []jsontree.Path {
	var units []jsontree.Path
	for _, section := range append([]jsontree.Path{""}, s.Sections...) {
		parts := make([]jsontree.Object, len(objects))
		for i, object := range objects {
			parts[i] = jsontree.Get[jsontree.Object](object, section)
		}
		for _, key := range jsontree.Keys(parts...) {
			if unit := section.Child(key); !slices.Contains(s.Sections, unit) {
				units = append(units, unit)
			}
		}
	}
	return units
}
