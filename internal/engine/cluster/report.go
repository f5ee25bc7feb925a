package cluster

import (
	"maps"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// tell reports a problem that keeps a manifest both from being synced and from being ready.
func tell(report *decision.Report, trouble *problem.Problem) {
	report.Problem = trouble
	report.Sync = &decision.Sync{Problem: trouble}
}

func (p *pass) reportAll(claimed claims, proposal Proposal) {
	if p.owned() {
		p.status.ClusterUID = p.Live.GetUID()
	}
	p.status.Pools = slices.Clone(p.LivePools)
	for i, pool := range p.status.Pools {
		p.status.Pools[i].Managed = claimed.declared[pool.Name] != nil || claimed.removed[pool.Name] != nil
	}

	assess(p.report, proposal.Cluster, p.result.Plan.For(plan.NoPool))
	p.report.Writing = len(p.result.Writes) > 0
	p.report.Events = append(p.report.Events, stepEvents(p.result.Plan.Admitted())...)
	pools := claimed.reports()
	names := slices.Sorted(maps.Keys(pools))
	for _, name := range names {
		report := pools[name]
		steps := p.result.Plan.For(name)
		assess(report, proposal.Pools[name], steps)
		report.Success = "Rancher has rolled out the pool"
		report.Events = append(report.Events, stepEvents(plan.Plan{Steps: steps}.Admitted())...)
	}
	p.sumUp(claimed, proposal)
	for _, name := range names {
		p.addNote(pools[name], "pool "+name+": ", proposal.Pools[name].Note)
	}
	p.report.Success = p.successMessage()
	if p.management.Suspend {
		p.report.SuccessReason = v1alpha1.ReasonSuspended
	}
	p.addNote(p.report, "", proposal.Cluster.Note)
	p.warnOfPlan(p.report)
	p.reportAdoption()
}

// addNote puts a warning into a manifest's status, and among the decision's after its subject.
func (p *pass) addNote(report *decision.Report, subject, note string) {
	if note == "" {
		return
	}
	p.result.Warnings = append(p.result.Warnings, subject+note)
	report.Success += ". Warning: " + note
	report.Problem = report.Problem.Adding("\nWarning: " + note)
}

func (p *pass) reportAdoption() {
	if p.Live == nil {
		return
	}
	warning := p.Live.OtherManager()
	p.addNote(p.report, "", warning)
	if p.owned() {
		return
	}
	if len(p.result.Writes) > 0 && len(p.result.Plan.Steps) == 0 {
		p.report.Action = decision.Adopt
		p.report.Detail = "takes over the cluster, and changes nothing in it"
	}
	p.report.Events = append(p.report.Events, decision.Event{
		Reason: v1alpha1.EventAdopted, Message: "took over Rancher's cluster " + p.Live.GetName(),
	})
	if warning != "" {
		p.report.Events = append(p.report.Events, decision.Event{
			Reason: v1alpha1.EventManagedElsewhere, Message: warning, Warning: true,
		})
	}
}

// assess tells a manifest the worst of its own problem, its steps and its progress.
func assess(report *decision.Report, assessment Assessment, steps []*plan.Step) {
	problems := []*problem.Problem{assessment.Problem}
	for _, step := range steps {
		if step.Hold != nil {
			problems = append(problems, step.Hold)
			continue
		}
		report.Writing = true
		problems = append(problems, problem.RollingOut("writing %s", step.Describe()))
	}
	tell(report, problem.Worst(problems...))
	report.Problem = problem.Worst(report.Problem, assessment.Progress, assessment.Upgrade)
	report.Progress = assessment.Progress
}

func (p *pass) successMessage() string {
	message := "Rancher has rolled out the cluster"
	var unmanaged []string
	for _, pool := range p.status.Pools {
		if !pool.Managed {
			unmanaged = append(unmanaged, pool.Name)
		}
	}
	if len(unmanaged) > 0 {
		message += "; pools that no manifest declares are left alone: " + strings.Join(unmanaged, ", ")
	}
	if p.management.Suspend {
		message += "; spec.suspend keeps Drover from writing"
	}
	return message
}

// stepEvents tells of written steps, with corrected drift apart from the rest.
func stepEvents(steps []*plan.Step) []decision.Event {
	described := map[string][]string{}
	for _, step := range steps {
		reason := v1alpha1.EventApplied
		if step.Cause == plan.CauseDrift {
			reason = v1alpha1.EventDriftCorrected
		}
		described[reason] = append(described[reason], step.Describe())
	}
	var events []decision.Event
	for _, reason := range slices.Sorted(maps.Keys(described)) {
		events = append(events, decision.Event{
			Reason: reason, Message: "wrote " + strings.Join(described[reason], "; "),
		})
	}
	return events
}

// withoutManifest deals with pools whose cluster has no manifest. Nobody may write for them.
func (p *pass) withoutManifest() {
	p.haltPools(problem.At("spec.clusterRef").Stall(v1alpha1.ReasonClusterNotFound,
		"there is no manifest for cluster %q in this namespace; apply it, or correct the name", p.name))
}

// halt tells the cluster and its pools that nothing can be done for now.
func (p *pass) halt(trouble *problem.Problem) {
	tell(p.report, trouble)
	p.haltPools(trouble.About("cluster " + p.name))
}

func (p *pass) haltPools(trouble *problem.Problem) {
	for _, pool := range p.pools {
		tell(pool.report, trouble)
		if decision.Deleting(pool.report.Seen) {
			p.release(pool.report, pool.name, trouble.Message())
		}
	}
	for _, removal := range p.storedRemovals() {
		p.release(removal.Report, removal.Spec.PoolName, trouble.Message())
	}
}
