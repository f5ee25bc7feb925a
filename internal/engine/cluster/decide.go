package cluster

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/record"
)

// pass is the state of one call of Decide.
type pass struct {
	Cluster
	moment decision.Moment
	result decision.Decision
	// shownPlan is the one in the manifest's status as it was seen.
	shownPlan *v1alpha1.Plan
}

// Decide makes one pass's decision for a cluster and its pools.
func Decide(cluster Cluster, propose Provider, moment decision.Moment) decision.Decision {
	moment.History = moment.History.Seeing(cluster.fingerprint(), moment.Now)
	pass := &pass{Cluster: cluster, moment: moment}
	pass.result.History = moment.History
	if cluster.Report != nil {
		pass.result.Reports = append(pass.result.Reports, cluster.Report)
		cluster.Report.Finalizer = cluster.Management.DeletionPolicy == v1alpha1.DeletionPolicyDelete
		pass.shownPlan, cluster.Status.Plan = cluster.Status.Plan, nil
	}
	for _, pool := range cluster.Pools {
		pass.result.Reports = append(pass.result.Reports, pool.Report)
		pool.Report.Finalizer = pool.Policy == v1alpha1.DeletionPolicyDelete
	}

	switch destruction := pass.findDestruction(); {
	case destruction != nil:
		pass.destroy(destruction)
	case cluster.Report == nil:
		pass.withoutManifest()
	case decision.Deleting(cluster.Report.Seen):
		pass.orphan(cluster.Report, "")
	default:
		pass.converge(propose)
	}
	return pass.result
}

func (p *pass) owner() record.Owner { return record.OwnerOf(p.Report.Seen) }

func (p *pass) owned() bool { return p.Live != nil && p.Live.OwnedBy(p.owner()) }

func (c Cluster) fingerprint() string {
	states := map[string][]any{}
	note := func(manifest v1alpha1.Manifest) {
		states[record.OwnerOf(manifest).String()] = []any{manifest.GetUID(), manifest.GetGeneration(), decision.Deleting(manifest)}
	}
	if c.Report != nil {
		note(c.Report.Seen)
	}
	for _, pool := range c.Pools {
		note(pool.Report.Seen)
	}
	for _, stored := range c.Deletions {
		note(stored)
	}
	return jsontree.Digest(states)
}

func (p *pass) converge(propose Provider) {
	if trouble := p.checkOwnership(); trouble != nil {
		p.halt(trouble)
		return
	}
	scope := p.claimPools(p.lastRecord())
	proposal := propose(scope)
	p.markFirstWrites(scope, proposal.Steps)
	p.guardRemovals(scope, proposal.Steps)
	proposal.Pacing.Rolling = markRolling(scope, proposal)
	p.result.Secrets = proposal.Secrets
	patienceEnds := p.limitWait(&proposal)
	p.gate(p.approvals(scope, proposal), proposal)
	p.result.WakeBy(patienceEnds)
	if proposal.Recheck > 0 {
		p.result.WakeBy(p.moment.Now.Add(proposal.Recheck))
	}
	if !p.Management.Suspend {
		p.result.Writes = p.writes(scope, proposal)
		p.result.Attempted = decision.AttemptsAt(p.result.Plan.Attempted())
		p.result.Errands = proposal.Errands
	}
	p.report(scope, proposal)
	p.postponeRemovals(scope)
}

func (p *pass) gate(approvals gate.Approvals, proposal Proposal) {
	verdict := gate.Gates{
		Moment:         p.moment,
		Approvals:      approvals,
		Pacing:         proposal.Pacing,
		Suspended:      p.Management.Suspend,
		Windows:        p.Rollout.Windows,
		Canaries:       p.Canaries,
		Snapshot:       proposal.Snapshot,
		ClusterProblem: proposal.Cluster.Problem,
		LastGate:       proposal.LastGate,
	}.Apply(proposal.Steps)
	history, forgetAt := verdict.History.Forgiving(decision.AttemptsAt(proposal.Steps), p.moment.Now)
	p.result.Plan = verdict.Plan
	p.result.History = history
	p.result.WakeAt = decision.Earliest(verdict.WakeAt, forgetAt)
	p.showPlan(p.Report, approvals)
}
