package hosted

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// update returns the in-place changes to the incarnation that serves the pool, or is about to.
func (pl *pool) update(serving string) (steps []*plan.Step) {
	entry := pl.poolNamed(pl.view, serving)
	awaitsSuccessor := entry == nil
	if awaitsSuccessor {
		entry = pl.incumbent
	}
	for _, path := range pl.cloud.Pool.Fields.Paths(Field.updated) {
		step := pl.updateField(entry, pl.field(path))
		if step == nil {
			continue
		}
		// The successor is created with the new values. Until it is there, the incumbent may only grow.
		grows := path == pl.cloud.Pool.Size && !step.Shrinks
		if grows || !awaitsSuccessor {
			steps = append(steps, step)
		}
	}
	return steps
}

// manages reports whether the manifest decides a field of an incarnation. Its size may be the autoscaler's to decide.
func (pl *pool) manages(entry jsontree.Object, path jsontree.Path) bool {
	config := pl.cloud.Pool
	if _, declared := pl.wanted[path]; !declared || path != config.Size {
		return declared
	}
	if _, declaresAutoscaling := pl.wanted[topLevel(config.Autoscaled.Keys()[0])]; declaresAutoscaling {
		return !pl.autoscaled(pl.entry)
	}
	sizeEdited := pl.last != nil && pl.cause(path) == plan.CauseManifest
	return !pl.autoscaled(entry) || sizeEdited
}

// updateField returns nil if the field needs no change.
func (pl *pool) updateField(entry jsontree.Object, field Field) *plan.Step {
	path := field.Path
	if !pl.manages(entry, path) {
		return nil
	}
	step := &plan.Step{
		Address: plan.Address{Pool: pl.name, Path: path},
		Goal:    pl.fields[path].Digest,
		Cause:   pl.cause(path),
		Impact:  v1alpha1.ImpactInPlace,
	}
	reported := pl.reported(entry)
	change := Change{
		Want: pl.wanted[path], Have: pl.valueOf(entry, path), Reported: jsontree.Get[any](reported, path),
		Declared: pl.declared, Cluster: pl.view,
	}
	if path == pl.cloud.Pool.Version {
		change.Want, step.Repair = pl.targetVersion(text.JSON(change.Want), pl.versionOf(entry), pl.versionOf(reported))
	}
	if pl.alike(path, change.Want, change.Have) {
		return nil
	}
	step.Differences = jsontree.Diff(path, change.Have, change.Want)
	value := pl.rateStep(step, entry, field, change)
	step.Edit = pl.editPools(func(entries []jsontree.Object) []jsontree.Object {
		for _, edited := range entries {
			if pl.nameOf(edited) != pl.nameOf(entry) {
				continue
			}
			pl.set(edited, path, value)
			if field.Accompany != nil {
				field.Accompany(edited, change)
			}
		}
		return entries
	})
	return step
}

// rateStep says what a step does to an incarnation's nodes, and what it waits for. It returns the value to write.
func (pl *pool) rateStep(step *plan.Step, entry jsontree.Object, field Field, change Change) any {
	if field.Treatment == Restarts && !step.Repair {
		step.Impact = v1alpha1.ImpactRestart
		step.Machines = pl.counts(entry).Machines
	}
	switch {
	case field.Path == pl.cloud.Pool.Size:
		perZone, _ := change.Want.(int64)
		step.Resize(pl.sizeOf(entry), int32(perZone)*pl.zones())
	case field.Path == pl.cloud.Pool.Version:
		running, target := pl.versionOf(pl.reported(entry)), text.JSON(change.Want)
		step.Blocked = problem.Worst(plan.CheckComparable(running, target), pl.awaitControlPlane(target))
	case field.Adjust != nil:
		return field.Adjust(step, change)
	}
	return change.Want
}
