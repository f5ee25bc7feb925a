package preview

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/hosted"
	"github.com/drover-dev/drover/internal/kinds/rke2"
)

// surroundings is what a plan says of a cluster beyond its decision.
type surroundings struct {
	adopts       bool
	unapplied    []jsontree.Path
	canaries     gate.Canaries
	fileEdits    []string
	fileRestarts []*plan.Step
}

func (p *previewer) previewClusterV2(owner record.Owner) {
	in := p.afterRestore(p.ClusterV2(p.reader, owner.Namespace, owner.Name))
	p.assumeUnchanged(in)
	around := surroundings{adopts: in.Live != nil && !in.Live.OwnedBy(owner), canaries: in.Canaries}
	if in.ControlPlane != nil {
		around.unapplied = in.ControlPlane.Unapplied
	}
	around.fileEdits, around.fileRestarts = p.fileEdits(in)
	p.previewCluster(owner, around, func(moment decision.Moment) decision.Decision {
		return rke2.Decide(in, moment)
	})
	if in.Live != nil && in.Live.Record != nil {
		secrets := p.secrets[owner]
		secrets.Paths = slices.Concat(secrets.Paths, in.Live.Record.SecretPaths())
		for _, pool := range in.Live.Record.Pools {
			secrets.Paths = append(secrets.Paths, pool.SecretPaths()...)
		}
		p.secrets[owner] = secrets
	}
}

func (p *previewer) previewGKECluster(owner record.Owner) {
	in := p.GKECluster(p.reader, owner.Namespace, owner.Name)
	if in.Manifest != nil {
		p.assumeCredentials(in.Credentials, hosted.Credential(in.Manifest))
	}
	around := surroundings{adopts: in.Live != nil && !in.Live.OwnedBy(owner), canaries: in.Canaries}
	p.previewCluster(owner, around, func(moment decision.Moment) decision.Decision { return hosted.Decide(in, moment) })
}

func (p *previewer) previewCluster(
	owner record.Owner, around surroundings, decide func(decision.Moment) decision.Decision,
) {
	decided := decide(p.moment())
	p.secrets[owner] = decided.Secrets
	cluster := Cluster{
		Item: Item{Owner: owner}, PlanID: decided.Plan.ID,
		Totals: Totals(plan.Total(slices.Concat(decided.Plan.Steps, around.fileRestarts))),
	}
	waits := p.allWaits(decided.Plan, decide)
	if waits.include(v1alpha1.ReasonAwaitingApproval) {
		cluster.Approve = plan.ApproveCommand(owner, cluster.PlanID)
	}
	if waits.include(v1alpha1.ReasonAwaitingWindow, v1alpha1.ReasonAwaitingCanary, v1alpha1.ReasonAwaitingGracePeriod) {
		cluster.Expedite = plan.ExpediteCommand(owner, cluster.PlanID)
	}
	if p.writesSecrets && slices.ContainsFunc(decided.Plan.Steps, func(step *plan.Step) bool { return step.Revised }) {
		p.result.Unknowns = append(p.result.Unknowns, "The plan ID of "+owner.String()+
			" depends on the version that a changed Secret gets once it is applied. "+
			"Apply the Secrets first and plan again, or take the ID from status.plan.")
	}

	parts := parts{}
	for _, step := range decided.Plan.Steps {
		parts.of(step.Pool).addStep(step, waits[step.Address], decided)
	}
	parts.addReports(decided)
	for _, orphan := range p.orphans[owner] {
		parts.addOrphan(orphan, p.pruned[orphan], decided)
	}
	cluster.Outcome, cluster.Unfinished = *parts.of(""), unfinished(decided, around.unapplied)
	cluster.Warnings = slices.Concat(decided.Warnings, around.fileEdits,
		missingCanaries(around.canaries, cluster.Outcome), unmanagedPools(decided, parts))
	if len(around.fileEdits) > 0 && cluster.Action == None {
		cluster.Action = Update
	}
	if around.adopts && len(decided.Writes) > 0 && len(decided.Plan.Steps) == 0 {
		cluster.Action, cluster.Detail = Adopt, "takes over the cluster, and changes nothing in it"
	}
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		if name != "" && !parts[name].quiet() {
			cluster.Pools = append(cluster.Pools, Pool{Name: name, Outcome: *parts[name]})
		}
	}
	p.result.Clusters = append(p.result.Clusters, cluster)
}

func unfinished(decided decision.Decision, unapplied []jsontree.Path) (found []Unfinished) {
	for _, report := range decided.Reports {
		if report.Progress == nil {
			continue
		}
		part := Unfinished{Pool: poolOf(report), Notice: Notice{report.Progress.Reason, decided.Secrets.Scrub(report.Progress.Message())}}
		if part.Pool == "" {
			part.Paths = unapplied
		}
		found = append(found, part)
	}
	return found
}
