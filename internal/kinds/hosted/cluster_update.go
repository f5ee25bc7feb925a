package hosted

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// updateCluster returns a step for each managed field of an existing cluster that differs.
func (p *planner) updateCluster(fields record.Fields) (steps []*plan.Step) {
	wanted := p.wanted()
	// Leaving out any other field leaves it unmanaged.
	comparedWhenOmitted := jsontree.Object{"imported": nil, "region": nil, "zone": nil}
	for _, key := range jsontree.Keys(wanted, comparedWhenOmitted) {
		path := topLevel(key)
		step := &plan.Step{
			Address: plan.Address{Path: path}, Goal: fields[path].Digest, Cause: plan.CauseOf(fields[path], p.scope.Record.Fields[path]), Impact: v1alpha1.ImpactInPlace,
		}
		want, have := wanted[key], p.view[key]
		switch {
		case slices.Contains(p.Manifest.Spec.Ignore, v1alpha1.JSONPointer(path)):
			continue
		case slices.Contains(LocatingFields, path):
			have = p.spec[key]
		case p.upstream == nil && p.Manifest.Spec.Imported:
			continue
		case path == clusterVersion:
			want, step.Repair = p.targetVersion(jsontree.Get[string](wanted, path), jsontree.Get[string](p.view, path), jsontree.Get[string](p.upstream, path))
		}
		if p.clusterFieldAgrees(step, want, have) || p.filledInByGKE(path, want, have) {
			continue
		}
		step.Differences = redact.Secrets{}.Diff(path, have, want)
		step.Edit = func(cluster jsontree.Object) {
			p.setClusterField(jsontree.Get[jsontree.Object](cluster, ConfigPath), path, want)
		}
		p.rateClusterStep(step, want, have)
		steps = append(steps, step)
	}
	return steps
}

func (p *planner) fixedAtCreation(path jsontree.Path) bool {
	return slices.Contains(creationFields, path) || path == locations && p.Manifest.Spec.Region != ""
}

func (p *planner) clusterFieldAgrees(step *plan.Step, want, have any) bool {
	if !p.fixedAtCreation(step.Path) || p.creationFailed() {
		return alike(step.Path, want, have)
	}
	// GKE rewrites some of these and never reports others, so only an edit is judged.
	_, compared := p.scope.Record.Fields[matched]
	takenOver := !p.owned() || p.Manifest.Spec.Imported && !compared
	return step.Cause == plan.CauseDrift || holds(step.Path, want, have) || step.Path == "/description" && takenOver
}

// filledInByGKE reports whether GKE has the wanted value, in a field that it chose when it made the cluster.
// Rancher's spec gets such values only with a refresh.
func (p *planner) filledInByGKE(path jsontree.Path, want, have any) bool {
	reported, found := p.upstream[path.Base()]
	leftToGKE := p.fixedAtCreation(path) || path == locations && jsontree.IsEmpty(have)
	return found && leftToGKE && holds(path, want, reported)
}

func (p *planner) setClusterField(config jsontree.Object, path jsontree.Path, value any) {
	assign(config, path, value)
	if path == networkPolicy && value == true && p.declared["clusterAddons"] == nil {
		jsontree.Transfer(config, p.view, policyAddon.Parent())
		jsontree.Set(config, policyAddon, true)
	}
}

func (p *planner) rateClusterStep(step *plan.Step, want, have any) {
	switch path := step.Path; {
	case slices.Contains(identityFields, path):
		step.Blocked = problem.That("spec."+path.Base()).Stall(v1alpha1.ReasonImmutableField,
			"cannot change, because Rancher would then manage another cluster in GKE; put back %q", text.JSON(have))
	case p.creationFailed():
	case p.fixedAtCreation(path):
		step.Blocked = problem.That("spec."+path.Base()).Stall(v1alpha1.ReasonImmutableField,
			"cannot change through Rancher once the cluster exists; put it back, or leave it out")
	case path == networkPolicy:
		step.Impact, step.Machines = v1alpha1.ImpactRestart, p.nodesPerZone()*p.zones()
	case path == locations:
		wanted, found := jsontree.Get[[]any](want, ""), jsontree.Get[[]any](have, "")
		gone := slices.DeleteFunc(slices.Clone(found), func(zone any) bool { return slices.Contains(wanted, zone) })
		added := len(wanted) - (len(found) - len(gone))
		step.Impact, step.Shrinks, step.Machines = v1alpha1.ImpactScale, len(gone) > 0, p.nodesPerZone()*int32(len(gone)+added)
	case path == clusterVersion && !step.Repair:
		step.Impact, step.Blocked = v1alpha1.ImpactRestart, plan.CheckMinorSkip(jsontree.Get[string](p.upstream, path), text.JSON(want))
		step.UpgradeTo = text.JSON(want)
	}
}
