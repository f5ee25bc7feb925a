package preview

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
)

// clusterOf tells what happens to a cluster and its pools.
func (p *previewer) clusterOf(owner record.Owner, outlook family.Outlook, decided decision.Decision) Cluster {
	waits := p.allWaits(decided.Plan, outlook.Decide)
	parts := parts{}
	for _, step := range decided.Plan.Steps {
		parts.of(step.Pool).addStep(step, waits[step.Address], decided)
	}
	parts.addReports(decided)
	for _, orphan := range p.orphans[owner] {
		parts.addOrphan(orphan.pool, decided)
	}
	cluster := Cluster{
		Item:   Item{Owner: owner, Outcome: *parts.of(plan.NoPool)},
		PlanID: decided.Plan.ID, Warnings: slices.Clone(decided.Warnings),
		Unfinished: unfinished(decided, outlook.Unapplied),
	}
	cluster.addEffects(decided, outlook.SideEffects)
	cluster.offerCommands(waits)
	cluster.Warnings = slices.Concat(cluster.Warnings,
		missingCanaries(outlook.Canaries, cluster.Outcome), unmanagedPools(decided, parts))
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		if name != plan.NoPool && !parts[name].quiet() {
			cluster.Pools = append(cluster.Pools, Pool{Name: name, Outcome: *parts[name]})
		}
	}
	if p.writesSecrets && slices.ContainsFunc(decided.Plan.Steps, func(step *plan.Step) bool { return step.Revised }) {
		p.Unknown("The plan ID of %s depends on the version that a changed Secret gets once it is applied. "+
			"Apply the Secrets first and plan again, or take the ID from status.plan.", owner)
	}
	return cluster
}

// addEffects counts the machines, and tells of what happens to the cluster without any step.
func (c *Cluster) addEffects(decided decision.Decision, sideEffects []family.SideEffect) {
	steps := slices.Clone(decided.Plan.Steps)
	for _, effect := range sideEffects {
		steps = append(steps, effect.Step)
		c.Warnings = append(c.Warnings, effect.Warning)
		if c.Action == None {
			c.Action = Update
		}
	}
	c.Totals = Totals(plan.Total(steps))
	for _, report := range decided.Reports {
		if report.Action != "" {
			c.Action = report.Action
			c.Detail = report.Detail
		}
	}
}

func (c *Cluster) offerCommands(waits holds) {
	if waits.include(v1alpha1.ReasonAwaitingApproval) {
		c.Approve = plan.ApproveCommand(c.Owner, c.PlanID)
	}
	if waits.include(v1alpha1.ReasonAwaitingWindow, v1alpha1.ReasonAwaitingCanary, v1alpha1.ReasonAwaitingGracePeriod) {
		c.Expedite = plan.ExpediteCommand(c.Owner, c.PlanID)
	}
}

func unfinished(decided decision.Decision, unapplied []jsontree.Path) (found []Unfinished) {
	for _, report := range decided.Reports {
		if report.Progress == nil {
			continue
		}
		part := Unfinished{
			Pool:   poolOf(report),
			Notice: Notice{report.Progress.Reason, decided.Secrets.Scrub(report.Progress.Message())},
		}
		if part.Pool == plan.NoPool {
			part.Paths = unapplied
		}
		found = append(found, part)
	}
	return found
}
