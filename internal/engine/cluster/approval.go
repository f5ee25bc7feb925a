package cluster

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// approvals gathers what the gates need from the object whose annotations approve a cluster's plan.
func (p *pass) approvals(claimed claims, proposal Proposal) gate.Approvals {
	goals := map[string]string{plan.NoPool: proposal.Cluster.Goal}
	for name, pool := range proposal.Pools {
		goals[name] = pool.Goal
	}
	declared := jsontree.Digest(goals)
	for name := range claimed.removed {
		goals[name] = plan.GoalRemoved
	}
	return gate.Approvals{
		Owner: p.owner(), Target: jsontree.Digest(goals), Declared: declared, Policy: p.rollout.Approval,
		Annotations: p.report.Seen.GetAnnotations(), Last: claimed.record.Approval,
		Unrecorded: p.management.Suspend || proposal.WriteRestarts,
		Shown:      p.shownPlan, Lapsed: p.status.LapsedApprovals,
	}
}

// approvalsOfDestruction is the same for a Deletion, which may be yet to be created.
func approvalsOfDestruction(stored *v1alpha1.Deletion, owner record.Owner, last record.Approval) gate.Approvals {
	return gate.Approvals{
		Owner: owner, Target: plan.GoalRemoved, Declared: plan.GoalRemoved,
		Policy:      stored.Spec.Cluster.Rollout.Approval,
		Annotations: stored.Annotations, Last: last,
		Unrecorded: true, Shown: stored.Status.Plan, Lapsed: stored.Status.LapsedApprovals,
	}
}

// showPlan puts the plan into the status of a cluster's manifest, or of the Deletion in its place.
func (p *pass) showPlan(report *decision.Report, before gate.Approvals) {
	now := p.result.Plan
	report.News = approvalNews(before, now)
	switch stored, isDeletion := report.Updated.(*v1alpha1.Deletion); {
	case isDeletion:
		stored.Status.Plan = now.Status()
		stored.Status.LapsedApprovals = now.Lapsed
	case decision.Deleting(report.Seen):
		p.status.Plan = now.Status()
		report.News = nil // The rest is for its Deletion to say.
	default:
		p.status.Plan = now.Status()
		p.status.LapsedApprovals = now.Lapsed
	}
}

func (p *pass) warnOfPlan(report *decision.Report) {
	for _, warning := range p.result.Plan.Warnings {
		p.addNote(report, "", warning)
	}
}

// approvalNews tells what has become of approvals since the status was last written.
func approvalNews(before gate.Approvals, now plan.Plan) (news []decision.Event) {
	shown := before.ShownApproval()
	if now.Approved != nil && now.Approved.ID != shown.ID {
		news = append(news, decision.Event{
			Reason:  v1alpha1.EventApproved,
			Message: "plan " + now.Approved.ID + " is approved; removing its annotation withdraws that",
		})
	}
	if shown.ID != "" && now.Approved == nil && now.ID != "" && !before.Names(shown.ID) {
		news = append(news, decision.Event{
			Reason:  v1alpha1.EventApprovalWithdrawn,
			Message: "the approval of plan " + shown.ID + " was withdrawn; Rancher finishes only what it has begun",
		})
	}
	for _, id := range now.Lapsed {
		if before.Names(id) && !slices.Contains(before.Lapsed, id) {
			news = append(news, decision.Event{
				Reason: v1alpha1.EventApprovalLapsed, Warning: true,
				Message: "the annotated ID " + id + " is not that of the plan, and will approve none; remove it",
			})
		}
	}
	return news
}
