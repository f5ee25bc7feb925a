package plan

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
)

// Creation returns one step that creates a pool, or with NoPool the cluster, by making all the given edits.
func Creation(pool, goal string, parts []*Step) *Step {
	step := &Step{Address: Address{Pool: pool}, Goal: goal, Cause: CauseManifest, Impact: v1alpha1.ImpactInPlace}
	declared := jsontree.Object{}
	for _, part := range parts {
		step.Prepare = append(step.Prepare, part.Prepare...)
		for _, difference := range part.Differences {
			jsontree.Set(declared, difference.Path, difference.New)
		}
	}
	step.Differences = []jsontree.Difference{{New: declared}}
	step.Edit = func(cluster jsontree.Object) {
		for _, part := range parts {
			part.Edit(cluster)
		}
	}
	return step
}

// PoolCreation is Creation for a pool, which adds machines and needs its cluster. Putting back a pool
// that was written before corrects an outside edit.
func PoolCreation(pool, goal string, parts []*Step, machines int32, writtenBefore bool) *Step {
	step := Creation(pool, goal, parts)
	step.Impact = v1alpha1.ImpactScale
	step.Machines = machines
	step.After = []Address{WholeCluster}
	if writtenBefore {
		step.Cause = CauseDrift
	}
	return step
}

// GoalRemoved is the goal of a manifest that was deleted together with what it declares.
const GoalRemoved = "removed"

// Removal returns the step that destroys a pool, or the cluster, of the given name with its machines.
func Removal(at Address, name string, machines int32) *Step {
	return &Step{
		Address: at, Goal: GoalRemoved, Cause: CauseManifest,
		Impact: v1alpha1.ImpactDestroy, Machines: machines, Shrinks: true,
		Differences: []jsontree.Difference{{Old: name}},
	}
}
