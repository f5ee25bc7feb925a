package hosted

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// replace returns the steps that leave the pool with one member of the right sort, and that member's name.
func (pl *pool) replace() (steps []*plan.Step, serving string) {
	serving = nameOf(pl.incumbent)
	if differences, cause := pl.fixedDifferences(); len(differences) > 0 {
		step := &plan.Step{
			Address: plan.Address{Pool: pl.name, Path: nodes}, Goal: pl.fixedGoal(), Cause: cause, Differences: differences,
			Impact: v1alpha1.ImpactReplace, Machines: pl.counts(pl.incumbent).Machines,
		}
		serving, steps = pl.succeed(step), append(steps, step)
	}
	strays := slices.DeleteFunc(pl.members(pl.view, pl.name), func(member jsontree.Object) bool {
		return nameOf(member) == serving || nameOf(member) == nameOf(pl.incumbent)
	})
	if len(strays) > 0 {
		steps = append(steps, pl.abandon(strays))
	}
	return steps, serving
}

// knowsIncumbent reports whether the record names it, which it does not until an adopted pool has matched.
func (pl *pool) knowsIncumbent() bool {
	_, recorded := pl.last[nameInGKE.Child(nameOf(pl.incumbent))]
	return recorded
}

func (pl *pool) fixedGoal() string {
	fixed := maps.Clone(pl.fields)
	maps.DeleteFunc(fixed, func(path jsontree.Path, _ record.Field) bool { return !path.Within(nodes) })
	return jsontree.Digest(fixed)
}

// fixedDifferences lists the wanted values that only a new member can have.
func (pl *pool) fixedDifferences() (differences []jsontree.Difference, cause plan.Cause) {
	// The spec may hold a value that gke-operator has ignored.
	actual := poolNamed(pl.upstream, nameOf(pl.incumbent))
	if actual == nil {
		actual = pl.incumbent
	}
	cause = plan.CauseDrift
	for _, path := range slices.Sorted(maps.Keys(pl.wanted)) {
		edited, have := pl.cause(path) == plan.CauseManifest, jsontree.Get[any](actual, path)
		switch {
		case slices.Contains(inPlacePoolFields, path), alike(path, pl.wanted[path], have):
		case path == oauthScopes && !pl.knowsIncumbent():
			// GKE's scopes never reach Rancher, so those of an adopted pool are taken on trust.
		case edited, pl.last == nil, slices.Contains(verbatimPoolFields, path):
			differences = append(differences, jsontree.Difference{Path: path, Old: have, New: pl.wanted[path]})
			if edited {
				cause = plan.CauseManifest
			}
		}
	}
	return differences, cause
}

// succeed makes the step do the next write of a replacement, and returns the successor's name.
// gke-operator deletes without waiting for what it creates, so adding and removing are separate writes.
func (pl *pool) succeed(step *plan.Step) string {
	old := nameOf(pl.incumbent)
	if pl.creationFailed() {
		step.Impact, step.Machines = v1alpha1.ImpactInPlace, 0
		step.Edit = pl.editPools(func(pools []jsontree.Object) []jsontree.Object {
			pools[slices.IndexFunc(pools, func(entry jsontree.Object) bool { return nameOf(entry) == old })] = pl.newMember(old, nil)
			return pools
		})
		return old
	}
	name := pl.successorName(pl.name, step.Goal, old)
	successor := poolNamed(pl.view, name)
	listed, _ := pl.nodeCounts(pl.incumbent)
	switch {
	case pl.upstream == nil:
		step.Blocked = problem.Wait(v1alpha1.ReasonAwaitingCluster, "waiting for GKE to create the cluster")
	case successor == nil:
		pl.addSuccessor(step, pl.newMember(name, pl.incumbent))
	case poolNamed(pl.upstream, old) != nil && !pl.canTakeOver(successor, listed):
		_, ready := pl.nodeCounts(successor)
		step.Blocked = problem.Wait(v1alpha1.ReasonAwaitingMachines,
			"replacing %s with %s (%d/%d ready); the old one still runs, and reverting the change keeps it",
			old, name, ready, pl.counts(successor).Machines)
	default:
		step.Repair, step.Edit = true, pl.removeMembers(pl.incumbent)
	}
	pl.guardReplacement(step, successor != nil)
	return name
}

// addSuccessor makes the step do the first write of a replacement.
func (pl *pool) addSuccessor(step *plan.Step, successor jsontree.Object) {
	add, remove := pl.addMember(successor), pl.removeMembers(pl.incumbent)
	step.Blocked = pl.awaitControlPlane(versionOf(successor))
	if poolNamed(pl.upstream, nameOf(pl.incumbent)) != nil {
		step.Partial, step.Edit = true, add
		step.Repair = len(pl.members(pl.view, pl.name)) > 1 // A replacement that is under way is being mended.
		return
	}
	// Nothing runs, and the entry that GKE refuses would block every other update.
	step.Repair = true
	step.Edit = func(cluster jsontree.Object) {
		add(cluster)
		remove(cluster)
	}
}

// abandon removes successors that the manifest no longer asks for.
func (pl *pool) abandon(strays []jsontree.Object) *plan.Step {
	step := &plan.Step{
		Address: plan.Address{Pool: pl.name, Path: "/successor"}, Cause: plan.CauseManifest, Impact: v1alpha1.ImpactDestroy,
		Shrinks: true, Repair: true, Edit: pl.removeMembers(strays...),
	}
	for _, stray := range strays {
		step.Goal, step.Machines = jsontree.Digest(step.Goal, nameOf(stray)), step.Machines+pl.counts(stray).Machines
		step.Differences = append(step.Differences, jsontree.Difference{Path: step.Path, Old: nameOf(stray)})
		if listed, ready := pl.nodeCounts(stray); ready > 0 && !pl.knowsIncumbent() && !pl.canTakeOver(pl.incumbent, listed) {
			// Without a record, this may be the old member, and the other its half-made successor.
			step.Blocked = problem.Wait(v1alpha1.ReasonAwaitingMachines, "%s keeps running until %s is up", nameOf(stray), nameOf(pl.incumbent))
		}
	}
	return step
}
