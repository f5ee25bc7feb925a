package cluster

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// pass is the state of one call of Decide.
type pass struct {
	Found
	name      string
	deletions []*v1alpha1.Deletion
	moment    decision.Moment
	result    decision.Decision
	pools     []*pool
	template  *Template

	// report is nil if the cluster has no manifest, and so are the fields after it.
	report     *decision.Report
	management v1alpha1.ClusterManagement
	rollout    v1alpha1.Rollout
	// status points into the report's updated manifest, and shownPlan is the plan that it had.
	status    *v1alpha1.ClusterStatus
	shownPlan *v1alpha1.Plan
	// fleetRecord is what the record should say once the admitted steps are written.
	fleetRecord record.Fleet
}

// pool is a pool's manifest with its report.
type pool struct {
	name     string
	manifest v1alpha1.Pool
	report   *decision.Report
}

// Decide makes one pass's decision for a cluster and its pools.
func Decide(manifests Manifests, provider Provider, moment decision.Moment) decision.Decision {
	p := newPass(manifests, provider.Found(), moment)
	switch destruction := p.findDestruction(); {
	case destruction != nil:
		p.destroy(destruction)
	case p.report == nil:
		p.withoutManifest()
	case decision.Deleting(p.report.Seen):
		p.orphan(p.report, "")
	default:
		p.converge(provider)
	}
	for _, report := range p.result.Reports {
		if !decision.IsDeletion(report.Seen) {
			provider.Describe(report.Updated)
		}
	}
	return p.result
}

func newPass(manifests Manifests, found Found, moment decision.Moment) *pass {
	moment.History = moment.History.Seeing(manifests.fingerprint(), moment.Now)
	p := &pass{
		Found: found, name: manifests.Name, deletions: manifests.Deletions, template: manifests.Template,
		moment: moment,
	}
	p.result.History = moment.History
	if manifest := manifests.Cluster; manifest != nil {
		report, updated := decision.NewReport(manifest)
		p.report = report
		p.management = manifest.Management()
		p.rollout = manifest.RolloutPolicy()
		if ref := p.rollout.PolicyRef; ref != nil {
			p.Fleet.PolicyName = ref.Name
		}
		p.status = updated.CommonClusterStatus()
		p.shownPlan = p.status.Plan
		p.status.Plan = nil
		report.Finalizer = p.management.DeletionPolicy == v1alpha1.DeletionPolicyDelete
		p.result.Reports = append(p.result.Reports, report)
	}
	for _, manifest := range manifests.Pools {
		report, _ := decision.NewReport(manifest)
		report.Finalizer = manifest.Membership().DeletionPolicy == v1alpha1.DeletionPolicyDelete
		report.Implied = p.template != nil && p.template.Implies(manifest)
		p.pools = append(p.pools, &pool{name: manifest.PoolName(), manifest: manifest, report: report})
		p.result.Reports = append(p.result.Reports, report)
	}
	return p
}

func (p *pass) owner() record.Owner { return record.OwnerOf(p.report.Seen) }

func (p *pass) claim() ownership.Claim {
	return ownership.Claim{Owner: p.owner(), Live: p.Live, Adopt: p.management.Adopt}
}

func (p *pass) owned() bool { return p.claim().Owned() }

// fingerprint changes with every edit of the manifests, and so starts the settle time afresh.
func (m Manifests) fingerprint() string {
	states := map[string][]any{}
	note := func(manifest v1alpha1.Manifest) {
		state := []any{manifest.GetUID(), manifest.GetGeneration(), decision.Deleting(manifest)}
		states[record.OwnerOf(manifest).String()] = state
	}
	if m.Cluster != nil {
		note(m.Cluster)
	}
	for _, pool := range m.Pools {
		note(pool)
	}
	if m.Template != nil {
		note(m.Template.Manifest)
	}
	for _, stored := range m.Deletions {
		note(stored)
	}
	for _, operation := range m.Operations {
		note(operation)
	}
	return jsontree.Digest(states)
}

func (p *pass) converge(provider Provider) {
	if trouble := p.checkOwnership(); trouble != nil {
		p.halt(trouble)
		p.reportStandstill()
		return
	}
	claimed := p.claimPools(p.claim().Record(p.Blank))
	proposal := provider.Propose(claimed.scope())
	maskSecrets(proposal)
	p.markFirstWrites(claimed, proposal.Steps)
	p.guardRemovals(claimed, proposal.Steps)
	proposal.Pacing.Rolling = markRolling(claimed, proposal)
	p.result.Secrets = proposal.Secrets
	patienceEnds := p.limitWait(&proposal)

	member := p.joinFleet(claimed.record.Fleet, proposal)
	finishing, wantsSlot := p.gate(p.approvals(claimed, proposal), proposal)
	p.fleetRecord = member.next(p.result.Plan)
	p.status.Rollout = member.status(p.fleetRecord, wantsSlot)
	p.result.WakeBy(member.wakeAt)
	p.result.WakeBy(patienceEnds)
	if proposal.Recheck > 0 {
		p.result.WakeBy(p.moment.Now.Add(proposal.Recheck))
	}
	if !p.management.Suspend {
		p.result.Writes = p.writes(claimed, proposal, finishing)
		p.result.Attempted = decision.AttemptsOf(p.result.Plan)
		p.result.Errands = proposal.Errands
	}
	p.reportAll(claimed, proposal)
	p.postponeRemovals(claimed)
}

// maskSecrets leaves no provider to remember that differences reach statuses, logs and plans.
func maskSecrets(proposal Proposal) {
	for _, step := range proposal.Steps {
		step.Differences = proposal.Secrets.MaskAll(step.Differences)
	}
}

func (p *pass) gate(approvals gate.Approvals, proposal Proposal) (finishing Finishing, wantsSlot bool) {
	gates := gate.Gates{
		Moment:         p.moment,
		Approvals:      approvals,
		Pacing:         proposal.Pacing,
		Suspended:      p.management.Suspend,
		Windows:        p.rollout.Windows,
		Canaries:       p.Canaries,
		Fleet:          p.Fleet,
		Snapshot:       proposal.Snapshot.Awaited,
		ClusterProblem: proposal.Cluster.Problem,
	}
	if proposal.Finish != nil {
		gates.LastGate = func(admitted []*plan.Step) plan.Holds {
			finishing = proposal.Finish(admitted)
			return finishing.Holds
		}
	}
	verdict := gates.Apply(proposal.Steps)
	history, forgetAt := verdict.History.Forgiving(decision.AttemptsAt(proposal.Steps), p.moment.Now)
	p.result.Plan = verdict.Plan
	p.result.History = history
	p.result.WakeAt = decision.Earliest(verdict.WakeAt, forgetAt)
	p.showPlan(p.report, approvals)
	return finishing, verdict.WantsSlot
}
