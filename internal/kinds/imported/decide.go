package imported

import (
	"cmp"
	"maps"
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/management"
)

const deletionNote = "the cluster keeps running, but Rancher deletes its projects, and removes from it Rancher's " +
	"roles and bindings, and cattle-system, cattle-fleet-system and its other namespaces with all that is in them"

// planner gathers one proposal.
type planner struct {
	Input
	state
	// last is what was last written.
	last record.Record
}

// Decide makes one pass's decision for a cluster.
func (in Input) Decide(moment decision.Moment) decision.Decision {
	manifests := cluster.Manifests{Name: in.Name, Cluster: in.cluster(), Deletions: in.Deletions}
	return cluster.Decide(manifests, &planner{Input: in, state: readState(in)}, moment)
}

// Found implements cluster.Provider.
func (p *planner) Found() cluster.Found {
	found := cluster.Found{
		Live: p.Live.Whole(), Blank: management.Blank(p.ID, p.Namespace, p.Name),
		Canaries: p.Canaries, Fleet: p.Fleet, Heir: p.Heir, Unmanageable: p.Conflict, DeletionNote: deletionNote,
	}
	turnOff(found.Blank)
	if p.isLocal() {
		found.Indispensable = "Rancher runs on it"
	}
	return found
}

// Propose implements cluster.Provider.
func (p *planner) Propose(scope cluster.Scope) cluster.Proposal {
	p.last = scope.Record
	proposal := cluster.Proposal{Pacing: gate.Pacing{Unpaced: !p.contacted(), Upgrading: p.upgrading()}}
	proposal.Steps, proposal.Cluster = p.planCluster()
	proposal.Cluster.Progress, proposal.Patience = p.progress()
	return proposal
}

func (p *planner) planCluster() ([]*plan.Step, cluster.Assessment) {
	settingSteps, settings, invalidSetting := p.planSettings()
	steps, fields, invalidMetadata := diff.Metadata(p.Manifest.Spec.ClusterMetadata, p.Live.Raw(), p.last.Fields)
	version := p.planVersion()
	if trouble := problem.Worst(invalidSetting, invalidMetadata, version.refusal); trouble != nil {
		return nil, cluster.Assessment{Problem: trouble}
	}
	steps = slices.Concat(settingSteps, steps)
	maps.Copy(fields, settings)
	if p.wanted() != "" {
		fields[VersionPath] = p.wantedField()
	}
	back := p.switchBack()
	assessment := cluster.Assessment{
		Declared: fields, Goal: jsontree.Digest(fields), Note: cmp.Or(version.note, back.note),
	}
	if p.restsOff() {
		fields[switchPath] = record.Field{Digest: jsontree.Digest(false)}
	}
	if !p.upgradable() {
		// These are yet to be held against the cluster.
		delete(fields, VersionPath)
		delete(fields, strategyPath)
	}
	if p.Live == nil {
		return []*plan.Step{plan.Creation(plan.NoPool, assessment.Goal, steps)}, assessment
	}
	// An upgrade comes last, so that one which starts in the same write leaves the switch on.
	for _, step := range []*plan.Step{back.step, version.step} {
		if step != nil {
			steps = append(steps, step)
		}
	}
	assessment.Problem = plan.RefuseTogether(steps)
	return steps, assessment
}
