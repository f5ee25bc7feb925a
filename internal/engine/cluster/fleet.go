package cluster

import (
	"cmp"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// A RolloutPolicy and its clusters may run in different managers, so they speak only through their statuses.
// A cluster says what it has rolled out, and asks for a slot; the policy opens waves, and grants slots.
//
// Each request has a new ticket, and a slot serves only the ticket that it was granted to. The policy frees a slot
// only once the cluster's status shows that it is done with that ticket. So an outdated view, on either side,
// can waste a slot for a moment, but never lends one twice.

// member is a cluster's part in a fleet during one pass.
type member struct {
	gate.Fleet
	uid   types.UID
	now   time.Time
	steps []*plan.Step
	// last is the record as it is stored, and shown the status as it was seen.
	last  record.Fleet
	shown v1alpha1.MemberStatus

	health v1alpha1.Health
	// inDoubt is set if a manifest has a problem, so that its steps are not known.
	inDoubt bool
}

// joinFleet marks the steps that come from the template, and tells the gates of the cluster's own state.
func (p *pass) joinFleet(last record.Fleet, proposal Proposal) member {
	m := member{
		uid: p.report.Seen.GetUID(), now: p.moment.Now.UTC().Truncate(time.Second), steps: proposal.Steps,
		last: last, health: p.health(proposal), inDoubt: proposal.Cluster.Problem != nil,
	}
	if p.status.Rollout != nil {
		m.shown = *p.status.Rollout
	}
	for _, pool := range proposal.Pools {
		m.inDoubt = m.inDoubt || pool.Problem != nil
	}
	if p.template != nil && p.Live != nil && m.shown.Revision.Reached != p.Fleet.Revision {
		for _, step := range proposal.Steps {
			step.FromTemplate = step.Cause == plan.CauseManifest && p.template.Declares(step)
		}
	}

	unwell := m.health != v1alpha1.HealthHealthy
	underWay := unwell && !last.Step.StartedAt.IsZero()
	overdue := !m.now.Before(last.Step.StartedAt.Add(gate.ProgressDeadline(p.Fleet.Policy)))
	wentWrong := m.health == v1alpha1.HealthStalled || overdue
	disrupted := underWay && last.Step.Disruptive
	p.Fleet.New = m.health == v1alpha1.HealthNew
	p.Fleet.Down = unwell && !underWay
	p.Fleet.Failed = underWay && wentWrong
	p.Fleet.HasSlot = disrupted || IsGranted(p.Fleet.Policy, p.owner(), m.shown)
	m.Fleet = p.Fleet
	return m
}

// SlotName returns how a policy's status names a cluster.
func SlotName(cluster record.Owner) string { return cluster.Kind + "/" + cluster.Name }

// IsGranted reports whether a policy, which may be nil, has a slot for the request that a cluster's status shows.
func IsGranted(policy *v1alpha1.RolloutPolicy, cluster record.Owner, shown v1alpha1.MemberStatus) bool {
	slot := v1alpha1.Slot{Cluster: SlotName(cluster), Ticket: shown.Ticket}
	return policy != nil && shown.Turn == v1alpha1.TurnWanted && slices.Contains(policy.Status.Running, slot)
}

func (p *pass) health(proposal Proposal) v1alpha1.Health {
	var progress *problem.Problem
	for _, part := range append(slices.Collect(maps.Values(proposal.Pools)), proposal.Cluster) {
		if !part.Unwritten {
			progress = problem.Worst(progress, part.Progress)
		}
	}
	switch {
	case p.Live == nil || proposal.Pacing.Unpaced:
		return v1alpha1.HealthNew
	case progress == nil:
		return v1alpha1.HealthHealthy
	case progress.Stalled:
		return v1alpha1.HealthStalled
	default:
		return v1alpha1.HealthUnhealthy
	}
}

// deadline returns when the step under way counts as failed, if that is yet to come.
func (m member) deadline() time.Time {
	if m.last.Step.StartedAt.IsZero() || m.Failed || m.health == v1alpha1.HealthHealthy {
		return time.Time{}
	}
	return m.last.Step.StartedAt.Add(gate.ProgressDeadline(m.Policy))
}

func fromTemplate(step *plan.Step) bool { return step.FromTemplate }

// ownUpgrade returns the version to which the cluster's own manifests upgrade it, or "".
func ownUpgrade(steps []*plan.Step) string {
	for _, step := range steps {
		if step.UpgradeTo != "" && !step.FromTemplate && !step.Refused() {
			return step.UpgradeTo
		}
	}
	return ""
}

// next returns what the record should say once the admitted steps are written.
func (m member) next(held plan.Plan) record.Fleet {
	if m.PolicyName == "" || m.New {
		return record.Fleet{}
	}
	next := m.last
	if m.health == v1alpha1.HealthHealthy {
		next.Step = record.StepUnderWay{}
		if !m.inDoubt && !slices.ContainsFunc(m.steps, fromTemplate) {
			next.Revision = m.finished(next.Revision, m.shown.Revision)
		}
		if ownUpgrade(m.steps) != next.Version.Target {
			next.Version = m.finished(next.Version, m.shown.Version)
		}
	}

	admitted := held.Admitted()
	isFollowed := false
	if slices.ContainsFunc(admitted, fromTemplate) {
		next.Revision = record.Change{Target: m.Revision}
		isFollowed = true
	}
	if version := ownUpgrade(admitted); version != "" {
		next.Version = record.Change{Target: version}
		isFollowed = true
	}
	disrupts := slices.ContainsFunc(admitted, (*plan.Step).Disruptive)
	// What happens to a cluster that was down already is no failure of the rollout's.
	isAccountable := !m.Down || m.HasSlot
	isFollowed = isFollowed || disrupts
	if isFollowed && isAccountable {
		next.Step = record.StepUnderWay{
			StartedAt: m.now, Revision: m.Revision, Disruptive: disrupts || next.Step.Disruptive,
		}
	}
	return next
}

// finished gives a change its time. The status has it already if the record could not be written then.
func (m member) finished(change record.Change, shown v1alpha1.Attainment) record.Change {
	if change.Target == "" || !change.DoneAt.IsZero() {
		return change
	}
	change.DoneAt = m.now
	if shown.Reached == change.Target && !shown.ChangedAt.IsZero() {
		change.DoneAt = shown.ChangedAt.UTC()
	}
	return change
}

// status returns what the cluster tells its template and its policy, or nil if it has neither.
func (m member) status(next record.Fleet, wantsSlot bool) *v1alpha1.MemberStatus {
	if m.Template == "" && m.PolicyName == "" {
		return nil
	}
	status := &v1alpha1.MemberStatus{
		Policy: m.PolicyName, Revision: m.revisionReached(next.Revision), Version: m.versionReached(next.Version),
		Health: m.health, Ticket: m.shown.Ticket,
		StepStartedAt: metav1.NewTime(next.Step.StartedAt), StepRevision: next.Step.Revision,
	}
	if m.Policy != nil {
		status.Wave = gate.WaveName(m.Policy, m.Wave)
	}
	if m.health == v1alpha1.HealthUnhealthy || m.health == v1alpha1.HealthStalled {
		status.UnhealthySince = cmp.Or(m.shown.UnhealthySince, metav1.NewTime(m.now))
	}
	if next.Step.Disruptive {
		status.Turn = v1alpha1.TurnRunning
	} else if wantsSlot {
		status.Turn = v1alpha1.TurnWanted
	}
	if status.Turn == v1alpha1.TurnWanted && m.shown.Turn != v1alpha1.TurnWanted {
		status.Ticket = jsontree.Digest(m.uid, m.shown.Ticket)
	}
	return status
}

func (m member) revisionReached(written record.Change) v1alpha1.Attainment {
	if m.Template == "" {
		return v1alpha1.Attainment{}
	}
	reachedBefore := m.shown.Revision.Reached == m.Revision
	unfinished := written.Target != "" && written.DoneAt.IsZero()
	cannotTell := m.inDoubt && !reachedBefore
	if unfinished || cannotTell || slices.ContainsFunc(m.steps, fromTemplate) {
		return v1alpha1.Attainment{Wanted: m.Revision}
	}
	reached := v1alpha1.Attainment{Reached: m.Revision}
	if written.Target == m.Revision {
		reached.ChangedAt = metav1.NewTime(written.DoneAt)
	}
	return reached
}

func (m member) versionReached(written record.Change) v1alpha1.Attainment {
	if written.DoneAt.IsZero() {
		return v1alpha1.Attainment{Wanted: cmp.Or(ownUpgrade(m.steps), written.Target)}
	}
	return v1alpha1.Attainment{
		Reached: written.Target, ChangedAt: metav1.NewTime(written.DoneAt), Wanted: ownUpgrade(m.steps),
	}
}

// reportStandstill is for a cluster on which nothing can be done. It gives up a slot that it has not used.
func (p *pass) reportStandstill() {
	status := p.status.Rollout
	if status == nil {
		return
	}
	status.Health = v1alpha1.HealthUnhealthy
	status.UnhealthySince = cmp.Or(status.UnhealthySince, metav1.NewTime(p.moment.Now.Truncate(time.Second)))
	status.Turn = ""
	if p.owned() && p.Live.Record.Fleet.Step.Disruptive {
		status.Turn = v1alpha1.TurnRunning
	}
}
