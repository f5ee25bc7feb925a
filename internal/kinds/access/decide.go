package access

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// Decide makes one pass's decision for a ClusterAccess or a Project.
func (in Input) Decide(moment decision.Moment) decision.Decision {
	moment.History = moment.History.Seeing(in.fingerprint(), moment.Now)
	p := &pass{Input: in, moment: moment}
	var report, displaced *decision.Report
	if in.Manifest != nil {
		report, _ = decision.NewReport(in.Manifest)
		report.Finalizer = !in.Manifest.Access().KeepMembers || in.deletesProjects()
		if deletion := in.displacingDeletion(); deletion != nil {
			displaced, report = report, nil
			displaced.Finalizer = false
			displaced.Problem = problem.Wait(v1alpha1.ReasonDeleting,
				"waiting for Deletion %s, of an earlier manifest of this name with another actAs", deletion.Name)
		}
	}
	result := ownership.Decide(report, in.Deletions, p, moment.Now)
	if displaced != nil {
		result.Reports = append(result.Reports, displaced)
	}
	result.History = p.moment.History
	result.Rest = decision.RestAfterReading(len(in.Places))
	return result
}

// fingerprint starts the settle time afresh when the manifest or its clusters change.
func (in Input) fingerprint() string {
	var states []any
	if in.Manifest != nil {
		states = append(states, in.Manifest.GetUID(), in.Manifest.GetGeneration(), decision.Deleting(in.Manifest))
	}
	for _, place := range in.Places {
		if place.Wanted {
			states = append(states, place.Cluster)
		}
	}
	return jsontree.Digest(states)
}

func (in Input) deletesProjects() bool {
	return in.project() != nil && in.project().Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete
}

// pass is the state of one call of Decide. It implements ownership.Keeper.
type pass struct {
	Input
	moment decision.Moment
	// intent is the manifest's, or what its Deletion has kept of that.
	intent v1alpha1.DeletionAccess
	// grants are what the manifest declares for each place.
	grants  []grant
	changes []*change
	// problems are those that belong to no change.
	problems []*problem.Problem
	// unmanaged are the bindings to list in the status.
	unmanaged []v1alpha1.Binding
	result    *decision.Decision
}

// Remember implements ownership.Keeper.
func (p *pass) Remember(spec *v1alpha1.DeletionSpec) { spec.Access = new(p.intentOfManifest()) }

func (in Input) intentOfManifest() v1alpha1.DeletionAccess {
	access := in.Manifest.Access()
	return v1alpha1.DeletionAccess{
		ActAs: access.ActAs, KeepMembers: access.KeepMembers, DeleteProjects: in.deletesProjects(),
	}
}

// Converge implements ownership.Keeper.
func (p *pass) Converge(result *decision.Decision, report *decision.Report) {
	p.result = result
	updated, _ := report.Updated.(v1alpha1.AccessManifest)
	status := updated.CommonAccessStatus()
	if p.Unselectable != nil {
		report.Problem = p.Unselectable
		status.Plan = nil
		return
	}
	p.intent = p.intentOfManifest()
	p.intent.KeepMembers = false // That is only for a deleted manifest.
	p.distrustLostMemory()
	p.grants = p.declaredGrants()
	p.planPlaces()
	status.Plan, status.LapsedApprovals = p.gate(p.Manifest.GetAnnotations(), status.Plan, status.LapsedApprovals)
	p.write()
	p.describe(updated)
	p.report(report)
}

// Destroy implements ownership.Keeper.
func (p *pass) Destroy(result *decision.Decision, request *ownership.Request) {
	p.result = result
	p.intent = *request.Spec.Access
	report := request.Report
	if checkActAs(p.intent.ActAs, p.Owner.Namespace) == nil {
		p.planPlaces()
	}
	if len(p.changes) == 0 {
		// Rancher finishes a revocation once it can reach the cluster.
		report.Action = decision.Orphan
		report.Problem = problem.Wait(v1alpha1.ReasonDeleting, "the manifest is being deleted")
		report.LetGo()
		return
	}
	for _, c := range p.changes {
		if c.Action == decision.Destroy {
			request.Guard(c.step, p.moment)
		}
	}
	shown, lapsed := p.gate(request.Annotations, request.Status.Plan, request.Status.LapsedApprovals)
	if stored, is := report.Updated.(*v1alpha1.Deletion); is {
		stored.Status.Plan = shown
		stored.Status.LapsedApprovals = lapsed
	}
	p.write()
	p.report(report)
	report.Writing = len(result.Writes) > 0
	if slices.ContainsFunc(p.changes, func(c *change) bool { return c.Hold != nil }) {
		request.Postpone()
	}
}

func (p *pass) planPlaces() {
	for i := range p.Places {
		place := &p.Places[i]
		var unready *problem.Problem
		if p.Owner.Kind == v1alpha1.KindProject {
			unready = p.planProject(place)
		}
		p.planMembers(place, unready)
	}
}
