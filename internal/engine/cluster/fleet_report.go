package cluster

import (
	"cmp"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// next returns what the record should say once the admitted steps are written.
func (m *member) next(held plan.Plan) record.Fleet {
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
func (m *member) finished(change record.Change, shown v1alpha1.Attainment) record.Change {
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
func (m *member) status(next record.Fleet, wantsSlot bool) *v1alpha1.MemberStatus {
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
	mayBeBehind := m.inDoubt || slices.ContainsFunc(m.steps, fromTemplate)
	if m.PolicyName == "" && mayBeBehind {
		status.Policy = m.shown.Policy
	}
	if m.unwell() {
		status.UnhealthySince = metav1.NewTime(m.unhealthySince())
		status.UnhealthyAfter = m.unhealthyAfter()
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

func (m *member) revisionReached(written record.Change) v1alpha1.Attainment {
	if m.Template == "" {
		return v1alpha1.Attainment{}
	}
	reachedBefore := m.shown.Revision.Reached == m.Revision
	unfinished := written.Target != "" && written.DoneAt.IsZero()
	cannotTell := m.inDoubt && !m.shown.Revision.IsOn(m.Revision)
	if unfinished || cannotTell || slices.ContainsFunc(m.steps, fromTemplate) {
		behind := v1alpha1.Attainment{Wanted: m.Revision}
		if reachedBefore {
			behind.Reached = m.Revision
		}
		return behind
	}
	reached := v1alpha1.Attainment{Reached: m.Revision}
	if written.Target == m.Revision {
		reached.ChangedAt = metav1.NewTime(written.DoneAt)
	}
	return reached
}

func (m *member) versionReached(written record.Change) v1alpha1.Attainment {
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
