package hosted

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// update returns the in-place changes to the member that serves the pool, or is about to.
func (pl *pool) update(serving string) (steps []*plan.Step) {
	member := poolNamed(pl.view, serving)
	doomed := member == nil
	if doomed {
		member = pl.incumbent
	}
	for _, path := range inPlacePoolFields {
		step := pl.updateField(member, path)
		// The successor is created with the new values. Until it is up, the old member may only grow.
		if step != nil && (!doomed || path == count && !step.Shrinks) {
			steps = append(steps, step)
		}
	}
	return steps
}

// managesCount reports whether the manifest decides a member's size, as opposed to the autoscaler.
func (pl *pool) managesCount(member jsontree.Object) bool {
	if declared, managed := pl.wanted[autoscaling]; managed {
		return !jsontree.Get[bool](declared, "/enabled")
	}
	return !autoscaled(member) || pl.last != nil && pl.cause(count) == plan.CauseManifest
}

func (pl *pool) updateField(member jsontree.Object, path jsontree.Path) *plan.Step {
	want, managed := pl.wanted[path]
	if !managed || path == count && !pl.managesCount(member) {
		return nil
	}
	step := &plan.Step{Address: plan.Address{Pool: pl.name, Path: path}, Goal: pl.fields[path].Digest, Cause: pl.cause(path), Impact: v1alpha1.ImpactInPlace}
	have, reported := valueOf(member, path), poolNamed(pl.upstream, nameOf(member))
	if path == poolVersion {
		want, step.Repair = pl.targetVersion(text.JSON(want), versionOf(member), versionOf(reported))
	}
	if alike(path, want, have) {
		return nil
	}
	step.Differences = jsontree.Diff(path, have, want)
	switch path {
	case count:
		step.Resize(perZone(member)*pl.zones(), int32(jsontree.Get[int64](want, ""))*pl.zones())
	case poolVersion, imageType:
		if !step.Repair {
			step.Impact, step.Machines = v1alpha1.ImpactRestart, pl.counts(member).Machines
		}
		if path == poolVersion {
			step.Blocked = pl.awaitControlPlane(text.JSON(want))
		}
	case autoscaling, management:
		want = passThroughOff(step, want, have, jsontree.Get[any](reported, path))
	}
	step.Edit = pl.editPools(func(pools []jsontree.Object) []jsontree.Object {
		for _, entry := range pools {
			if nameOf(entry) == nameOf(member) {
				pl.set(entry, path, want)
			}
		}
		return pools
	})
	return step
}

// passThroughOff returns what to write next. gke-operator sends only the members that differ, and GKE
// reads the others as zero, so a change that leaves one set would alternate for ever. From off, all differ.
func passThroughOff(step *plan.Step, want, told, reported any) any {
	set := func(value any, member jsontree.Path) bool { return !jsontree.IsZero(jsontree.Get[any](value, member)) }
	keeps := func(member jsontree.Path) bool {
		return set(want, member) && jsontree.Equal(jsontree.Get[any](want, member), jsontree.Get[any](reported, member))
	}
	loses := set(want, "/autoRepair") && set(want, "/autoUpgrade") && keeps("/autoRepair") != keeps("/autoUpgrade")
	if step.Path == autoscaling {
		loses = set(want, "/enabled") && set(reported, "/enabled") && (keeps("/minNodeCount") || keeps("/maxNodeCount"))
	}
	if !loses || alike(step.Path, want, reported) {
		return want
	}
	step.Partial = true
	if alike(step.Path, told, nil) {
		step.Blocked = problem.RollingOut("GKE is turning %s off and on again, the only way that Rancher can change it",
			step.Path.Base())
	}
	return jsontree.Object{}
}
