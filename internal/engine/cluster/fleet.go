package cluster

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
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
	// wakeAt is when the next of its time limits ends.
	wakeAt time.Time
}

// joinFleet marks the steps that come from the template, and tells the gates of the cluster's own state.
func (p *pass) joinFleet(last record.Fleet, proposal Proposal) member {
	m := member{
		Fleet: p.Fleet, uid: p.report.Seen.GetUID(), now: p.moment.Now.UTC().Truncate(time.Second),
		steps: proposal.Steps, last: last, health: p.health(proposal), inDoubt: proposal.Cluster.Problem != nil,
	}
	if p.status.Rollout != nil {
		m.shown = *p.status.Rollout
	}
	for _, pool := range proposal.Pools {
		m.inDoubt = m.inDoubt || pool.Problem != nil
	}
	if p.template != nil && p.Live != nil {
		m.markTemplateSteps(p.template)
	}
	m.New = m.health == v1alpha1.HealthNew
	m.HasSlot = IsGranted(m.Policy, p.owner(), m.shown)
	if m.unwell() {
		m.diagnose()
	}
	p.Fleet = m.Fleet
	return m
}

func (m *member) markTemplateSteps(template *Template) {
	isNew := m.shown.Revision.Reached != m.Revision
	// Whoever approved the revision did not approve what later edits of a cluster would take from it.
	m.RevisionApproved = m.RevisionApproved && isNew
	hasLeftPolicy := m.PolicyName == "" && m.shown.Policy != ""
	for _, step := range m.steps {
		step.FromTemplate = template.Declares(step, isNew)
		if step.FromTemplate && hasLeftPolicy && !m.RevisionApproved {
			step.Caution = cmp.Or(step.Caution, "RolloutPolicy "+m.shown.Policy+" no longer orders it")
		}
	}
}

func (m *member) unwell() bool {
	return m.health == v1alpha1.HealthUnhealthy || m.health == v1alpha1.HealthStalled
}

func (m *member) unhealthySince() time.Time { return cmp.Or(m.shown.UnhealthySince.Time, m.now) }

// diagnose tells whether an unhealthy cluster is at work on a step, has failed over a change, or is just down.
func (m *member) diagnose() {
	deadline := gate.ProgressDeadline(m.Policy)
	stalled := m.health == v1alpha1.HealthStalled
	after := m.unhealthyAfter()
	isAtFault := func(change record.Change) bool {
		return change.Target != "" && (change.DoneAt.IsZero() || change.Target == after)
	}
	m.UnwellSinceRevision = isAtFault(m.last.Revision)
	m.UnwellSinceUpgrade = isAtFault(m.last.Version)

	if started := m.last.Step.StartedAt; !started.IsZero() {
		m.Failed = stalled || m.hasPassed(started.Add(deadline))
		m.HasSlot = m.HasSlot || m.last.Step.Disruptive
		return
	}
	if after != "" {
		m.Failed = stalled || m.hasPassed(m.unhealthySince().Add(gate.LongestBlip(m.Policy)))
	}
	m.Down = !m.Failed
	// A slot lasts through the snapshot before an upgrade, which makes the cluster unhealthy for a while.
	m.HasSlot = m.HasSlot && !stalled && !m.hasPassed(m.unhealthySince().Add(deadline))
}

// unhealthyAfter returns the change that the cluster had finished, and that others had not, when it turned unhealthy.
func (m *member) unhealthyAfter() string {
	if wasUnhealthy := !m.shown.UnhealthySince.IsZero(); wasUnhealthy {
		return m.shown.UnhealthyAfter
	}
	if m.Policy == nil || !m.last.Step.StartedAt.IsZero() {
		return ""
	}
	for _, rollout := range m.Policy.Status.Rollouts {
		hasTakenIt := rollout.Target == m.last.Revision.Target || rollout.Target == m.last.Version.Target
		if hasTakenIt && !rollout.Finished {
			return rollout.Target
		}
	}
	return ""
}

// hasPassed reports whether a time has come, and has the cluster decided again when it does.
func (m *member) hasPassed(at time.Time) bool {
	if m.now.Before(at) {
		m.wakeAt = decision.Earliest(m.wakeAt, at)
		return false
	}
	return true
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
