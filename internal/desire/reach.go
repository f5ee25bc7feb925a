package desire

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/suggest"
)

// checkReach keeps extra, valuesFrom and ignore to the paths that they may touch.
func (s Schema) checkReach(declared Declaration, extra, live jsontree.Object) *plan.Problem {
	for _, path := range jsontree.Leaves("", extra) {
		if empty, isObject := jsontree.Get[any](extra, path).(jsontree.Object); !isObject || len(empty) > 0 {
			if problem := s.checkUnprotected("extra", path); problem != nil {
				return problem
			}
		}
	}
	for _, path := range declared.FromSecrets.Paths() {
		if problem := s.checkUnprotected("valuesFrom", path); problem != nil {
			return problem
		}
	}
	for _, path := range declared.Ignore {
		if problem := s.checkIgnorable(jsontree.Path(path), declared.Values, live); problem != nil {
			return problem
		}
	}
	return nil
}

func (s Schema) checkUnprotected(field string, path jsontree.Path) *plan.Problem {
	lower := func(p jsontree.Path) jsontree.Path { return jsontree.Path(strings.ToLower(string(p))) }
	for _, protected := range slices.Concat(s.Protected, s.Foreign) {
		if lower(path).Overlaps(lower(protected)) {
			return plan.Stall(v1alpha1.ReasonForbidden, "spec.%s may not reach %s; remove %s from it", field, protected, path)
		}
	}
	return nil
}

func (s Schema) checkIgnorable(path jsontree.Path, values, live jsontree.Object) *plan.Problem {
	if s.Pools != "" && path.Overlaps(s.Pools) {
		return plan.Invalid("spec.ignore cannot cover pools, as %s does; a pool that no manifest declares is left alone anyway", path)
	}
	shape, at := s.Shape, jsontree.Path("")
	for _, key := range path.Keys() {
		if shape != nil && shape.IsList() || jsontree.Get[[]any](values, at) != nil || jsontree.Get[[]any](live, at) != nil {
			return plan.Invalid("spec.ignore cannot name an entry of a list, as %s does; ignore all of %s", path, at)
		}
		at = at.Child(key)
		if shape == nil {
			continue
		}
		// A misspelt path would protect nothing, and nobody would notice until the value was gone.
		if meant := suggest.Nearest(key, shape.Fields()); meant != "" && meant != key {
			return plan.Invalid("spec.ignore names the unknown field %s; did you mean %q?", at, meant)
		}
		shape = shape.Below(key)
	}
	return nil
}
