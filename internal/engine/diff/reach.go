package diff

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// checkReach keeps extra, valuesFrom and ignore to the paths that they may touch.
func (s Schema) checkReach(declared Declaration, extra, live jsontree.Object) *problem.Problem {
	for _, path := range jsontree.Leaves("", extra) {
		if empty, isObject := jsontree.Get[any](extra, path).(jsontree.Object); !isObject || len(empty) > 0 {
			if trouble := s.checkUnprotected("extra", path); trouble != nil {
				return trouble
			}
		}
	}
	for _, path := range declared.filledPaths() {
		if trouble := s.checkUnprotected("valuesFrom", path); trouble != nil {
			return trouble
		}
	}
	for _, path := range declared.Ignore {
		if trouble := s.checkIgnorable(jsontree.Path(path), declared.Values, live); trouble != nil {
			return trouble
		}
	}
	return nil
}

func (s Schema) checkUnprotected(field string, path jsontree.Path) *problem.Problem {
	lower := func(p jsontree.Path) jsontree.Path { return jsontree.Path(strings.ToLower(string(p))) }
	for _, protected := range slices.Concat(s.Protected, s.Foreign) {
		if lower(path).Overlaps(lower(protected)) {
			return problem.That("spec."+field).Stall(v1alpha1.ReasonForbidden,
				"may not reach %s; remove %s from it", protected, path)
		}
	}
	return nil
}

func (s Schema) checkIgnorable(path jsontree.Path, values, live jsontree.Object) *problem.Problem {
	if s.Pools != "" && path.Overlaps(s.Pools) {
		return problem.That("spec.ignore").Invalid(
			"cannot cover pools, as %s does; a pool that no manifest declares is left alone anyway", path)
	}
	shape := s.Shape
	at := jsontree.Path("")
	for _, key := range path.Keys() {
		knownAsList := shape != nil && shape.IsList()
		if knownAsList || jsontree.Get[[]any](values, at) != nil || jsontree.Get[[]any](live, at) != nil {
			return problem.That("spec.ignore").Invalid(
				"cannot name an entry of a list, as %s does; ignore all of %s", path, at)
		}
		at = at.Child(key)
		if shape == nil {
			continue
		}
		// A misspelt path would protect nothing, and nobody would notice until the value was gone.
		if meant := text.Nearest(key, shape.Fields()); meant != "" && meant != key {
			return problem.That("spec.ignore").Invalid("names the unknown field %s; did you mean %q?", at, meant)
		}
		shape = shape.Below(key)
	}
	return nil
}
