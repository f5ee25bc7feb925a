package plan

import (
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// Moment is what a pure decision knows of time and of earlier passes.
type Moment struct {
	Now time.Time
	// SettleTime is how long manifests must be still before a disruptive step, so that one commit counts as one change.
	SettleTime time.Duration
	History    History
}

// SettledAt returns when the manifests will have been still for long enough.
func (m Moment) SettledAt() time.Time { return m.History.stillSince.Add(m.SettleTime) }

// Settled reports whether they have.
func (m Moment) Settled() bool { return !m.Now.Before(m.SettledAt()) }

// Gates decide which steps of one cluster may be written now.
type Gates struct {
	Moment
	Approvals
	Pacing
	Suspended bool
	Windows   []v1alpha1.Window
	Canaries  Canaries
	// Snapshot is what an upgrade still needs of its snapshot.
	Snapshot *Problem
	// ClusterProblem is what is wrong with the cluster's own manifest. It holds up disruption in the
	// pools too, because the two probably came in one commit.
	ClusterProblem *Problem
	// LastGate, if set, is the provider's own.
	LastGate func(admitted []*Step)
}

// Apply sets the hold of each step that may not be written now. A refusal that a step already has stands.
func (g Gates) Apply(steps []*Step) Plan {
	plan := Plan{Steps: steps}
	approval := g.review(steps)
	plan.ID = approval.planID
	for _, step := range steps {
		if step.Refused = step.Hold.IsStalled(); !step.Refused {
			step.Hold = g.hold(step, approval, &plan)
		}
	}
	holdGrowthWhileSettling(steps)
	g.pace(plan.Admitted())
	g.awaitSnapshot(approval, &plan)
	holdDependents(steps)
	g.isolateSuspect(steps)
	if g.LastGate != nil {
		g.LastGate(plan.Admitted())
	}
	plan.Approval = approval.afterWriting(steps)
	return plan
}

func (g Gates) hold(step *Step, approval review, plan *Plan) *Problem {
	if g.Suspended {
		return Wait(v1alpha1.ReasonSuspended, "changes are not written while the cluster's spec.suspend is true")
	}
	if problem, retryAt := g.History.hold(step, g.Now); problem != nil {
		plan.wakeBy(retryAt)
		return problem
	}
	if problem := approval.hold(step); problem != nil {
		return problem
	}
	if step.Hold != nil || !step.Disruptive() {
		return step.Hold
	}
	if !step.Repair || step.Shrinks {
		if problem := g.awaitCommit(step, plan); problem != nil {
			return problem
		}
	}
	if approval.expedites(step) {
		return nil
	}
	if step.UpgradeTo != "" {
		if problem := g.Canaries.hold(step.UpgradeTo); problem != nil {
			return approval.offerExpedite(problem)
		}
	}
	return approval.offerExpedite(g.awaitWindow(step, plan))
}

// awaitCommit holds a step until the rest of its commit has arrived and is sound.
func (g Gates) awaitCommit(step *Step, plan *Plan) *Problem {
	if g.ClusterProblem != nil && !step.Repair {
		return Wait(v1alpha1.ReasonAwaitingCluster, "%s waits for the cluster's manifest: %s", step.Describe(), g.ClusterProblem.Message)
	}
	if !g.Settled() {
		plan.wakeBy(g.SettledAt())
		return Wait(v1alpha1.ReasonSettling, "%s starts once the manifests have been still for %s", step.Describe(), g.SettleTime)
	}
	return nil
}

func (g Gates) awaitWindow(step *Step, plan *Plan) *Problem {
	switch opening, invalid := NextOpening(g.Windows, g.Now); {
	case step.Repair:
		return nil
	case invalid != nil:
		return Wait(v1alpha1.ReasonAwaitingWindow, "%s waits for a valid window: %s", step.Describe(), invalid.Message)
	case opening.After(g.Now):
		plan.wakeBy(opening)
		return Wait(v1alpha1.ReasonAwaitingWindow, "%s waits for the next window, which opens at %s", step.Describe(), opening.Format(time.RFC3339))
	default:
		return nil
	}
}

// awaitSnapshot comes last, so that the snapshot is taken just before the upgrade. The cluster's
// other restarts wait with it, so that each node restarts once.
func (g Gates) awaitSnapshot(approval review, plan *Plan) {
	admitted := plan.Admitted()
	plan.NeedsSnapshot = g.Snapshot != nil && slices.ContainsFunc(admitted, func(step *Step) bool {
		return step.UpgradeTo != "" && !step.Repair && !approval.expedites(step)
	})
	for _, step := range admitted {
		// A failed snapshot must not hold up the change that mends it, such as to rkeConfig.etcd.
		if plan.NeedsSnapshot && (step.UpgradeTo != "" || step.Pool == "" && step.Disruptive() && !g.Snapshot.Stalled) {
			step.Hold = approval.offerExpedite(g.Snapshot)
		}
	}
}

// holdDependents passes each hold on to the steps that come after it.
func holdDependents(steps []*Step) {
	for changed := true; changed; {
		changed = false
		for _, step := range steps {
			for _, earlier := range steps {
				if step.Hold == nil && earlier.Hold != nil && slices.Contains(step.After, earlier.Address) {
					step.Hold, changed = earlier.Hold, true
				}
			}
		}
	}
}

// isolateSuspect leaves only one step admitted if some were part of a rejected write.
func (g Gates) isolateSuspect(steps []*Step) {
	admitted := Plan{Steps: steps}.Admitted()
	if !slices.ContainsFunc(admitted, func(step *Step) bool { return g.History.setbacks[step.key()].suspected }) {
		return
	}
	first := slices.IndexFunc(admitted, func(step *Step) bool {
		return !slices.ContainsFunc(admitted, func(other *Step) bool { return slices.Contains(step.After, other.Address) })
	})
	for i, step := range admitted {
		if i != max(first, 0) {
			step.Hold = Wait(v1alpha1.ReasonRetrying, "Rancher rejected a write, so its changes are being tried one by one")
		}
	}
}

func (p *Plan) wakeBy(at time.Time) { p.WakeAt = Earliest(p.WakeAt, at) }

// Earliest returns the earlier of two times, where zero means never.
func Earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
