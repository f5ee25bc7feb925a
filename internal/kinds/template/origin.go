package template

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
)

// Declares reports whether a step brings the cluster anything from the template, and so has to wait for its wave.
// A value that is removed may have been the template's only if the revision is new to the cluster.
func (e *Expansion) Declares(step *plan.Step, revisionIsNew bool) bool {
	inherited := e.Inherited(step.Pool)
	isTheTemplates := func(changed jsontree.Difference) bool {
		switch path := changed.Path; {
		case path == "":
			return inherited != nil // A new pool.
		case says(e.Own(step.Pool), path):
			return false
		case step.Cause == plan.CauseConfigMap:
			// A machine config is written whole, so a changed ConfigMap may take the template's change along.
			return revisionIsNew && !fills(inherited, path)
		default:
			return revisionIsNew || says(inherited, path)
		}
	}
	followsManifests := slices.Contains([]plan.Cause{plan.CauseManifest, plan.CauseConfigMap}, step.Cause)
	return followsManifests && step.Impact != v1alpha1.ImpactDestroy &&
		slices.ContainsFunc(step.Differences, isTheTemplates)
}

// says reports whether a spec decides the value at a path of a plan.
func says(spec jsontree.Object, path jsontree.Path) bool {
	ways := []jsontree.Path{path, extra + path}
	for _, pair := range alternatives {
		if path == pair[1] {
			ways = append(ways, pair[0])
		}
	}
	for _, way := range ways {
		if _, found := jsontree.Lookup(spec, way); found {
			return true
		}
	}
	return fills(spec, path)
}

// fills reports whether a spec's valuesFrom has an entry for a path of a plan.
func fills(spec jsontree.Object, path jsontree.Path) bool {
	for list, target := range valuesFromLists {
		for _, from := range jsontree.Get[[]any](spec, list) {
			if path == target+pathOf(from) {
				return true
			}
		}
	}
	return false
}
