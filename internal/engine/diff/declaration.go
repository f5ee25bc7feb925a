// Package diff works out what a Rancher object should hold, from a manifest and from what others
// have put there, and turns the difference into steps.
package diff

import (
	"cmp"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Declaration is what one manifest says about one object.
type Declaration struct {
	Values jsontree.Object
	Extra  *apiextensionsv1.JSON
	// FromSecrets and FromConfigMaps hold the values of valuesFrom.
	FromSecrets    SecretValues
	FromConfigMaps PlainValues
	Ignore         []v1alpha1.JSONPointer
}

func (d Declaration) extra() jsontree.Object {
	if d.Extra == nil {
		return nil
	}
	return jsontree.From(d.Extra)
}

// filledPaths returns the paths of valuesFrom.
func (d Declaration) filledPaths() []jsontree.Path {
	return slices.Concat(d.FromSecrets.Paths(), d.FromConfigMaps.Paths())
}

func (d Declaration) textAt(path jsontree.Path) string {
	return cmp.Or(d.FromSecrets[path].Text, d.FromConfigMaps[path].Text)
}

// Resolve returns what a manifest declares, with extra and valuesFrom applied, in canonical form.
func (s Schema) Resolve(declared Declaration, live jsontree.Object) (jsontree.Object, *problem.Problem) {
	extra := declared.extra()
	if trouble := s.checkReach(declared, extra, live); trouble != nil {
		return nil, trouble
	}
	own := s.Shape.Canonical(declared.Values)
	if trouble := s.overlay(own, extra, declared); trouble != nil {
		return nil, trouble
	}
	return s.canonical(own), nil
}

// Compare works out the target for an object, from which a field that the manifest omits is removed.
// Live is nil for one that does not exist yet, and last is what the record says about it.
func (s Schema) Compare(declared Declaration, live jsontree.Object, last record.Entry) (*Comparison, *problem.Problem) {
	own, trouble := s.Resolve(declared, live)
	if trouble != nil {
		return nil, trouble
	}
	extra := declared.extra()
	comparison := &Comparison{schema: s, last: last.Fields, Live: s.canonical(live), FromSecrets: declared.FromSecrets}
	if live == nil {
		comparison.Target = jsontree.Copy(own)
	} else {
		comparison.Target = s.withForeignParts(declared, extra, comparison.Live, last.Fields)
	}
	for _, ignored := range declared.Ignore {
		jsontree.Prune(own, jsontree.Path(ignored))
	}
	secretPaths := declared.FromSecrets.Paths()
	comparison.IgnoredSecrets = slices.DeleteFunc(slices.Clone(secretPaths), func(path jsontree.Path) bool {
		return jsontree.Get[any](own, path) != nil
	})
	learnt := s.Shape.Beyond(s.Removable, "", own)
	overlaid := slices.Concat(jsontree.Leaves("", extra), declared.filledPaths(), learnt)
	concealed := declared.FromSecrets.Conceal(own)
	comparison.Declared = s.remember(concealed, overlaid, secretPaths)
	declared.FromConfigMaps.noteOrigins(comparison.Declared, concealed)
	comparison.Secrets = SecretsOf(declared.FromSecrets, live, last)
	return comparison, nil
}

func (s Schema) overlay(target, extra jsontree.Object, declared Declaration) *problem.Problem {
	if len(extra) > 0 {
		jsontree.Merge(target, extra)
		if err := s.Shape.Check(target); err != nil {
			return problem.That("spec.extra").Invalid("gives a field the wrong type: %v", err)
		}
	}
	for _, path := range declared.filledPaths() {
		if err := jsontree.CheckSet(target, path); err != nil {
			return problem.That("spec.valuesFrom").Invalid("cannot write %s: %v; correct the path", path, err)
		}
		jsontree.Set(target, path, declared.textAt(path))
		if s.Shape.Check(target) != nil {
			// The decoder's error could quote the secret.
			return problem.That("spec.valuesFrom").Invalid(
				"cannot write %s: the field does not take this text; correct the path", path)
		}
	}
	return nil
}

// withForeignParts returns the declared values together with everything in live that is not the manifest's.
func (s Schema) withForeignParts(
	declared Declaration, extra, live jsontree.Object, last record.Fields,
) jsontree.Object {
	others := jsontree.Copy(live)
	for _, path := range last.Owned() {
		jsontree.Prune(others, path)
	}
	target := s.Shape.Canonical(declared.Values)
	s.Removable.KeepUnknown(target, others)
	for _, path := range s.Shared {
		if jsontree.Get[any](target, path) == nil {
			jsontree.Transfer(target, others, path)
		}
	}
	jsontree.Merge(target, extra)
	for _, path := range declared.filledPaths() {
		jsontree.Set(target, path, declared.textAt(path))
	}
	for _, ignored := range declared.Ignore {
		jsontree.Transfer(target, live, jsontree.Path(ignored))
	}
	return s.canonical(target)
}

// remember returns what the record should say about the declared values.
func (s Schema) remember(own jsontree.Object, overlaid, secretPaths []jsontree.Path) record.Fields {
	fields := record.Fields{}
	ownable := slices.Concat(overlaid, s.Shared)
	for _, unit := range s.units(own) {
		field := record.Field{Digest: jsontree.Digest(jsontree.Get[any](own, unit))}
		for _, path := range ownable {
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
