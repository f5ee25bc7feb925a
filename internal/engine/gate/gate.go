// Package gate decides which steps of a plan may be written now.
package gate

import (
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// Gates decide which steps of one cluster may be written now.
type Gates struct {
	decision.Moment
	Approvals
	Pacing
	Suspended bool
	Windows   []v1alpha1.Window
	Canaries  Canaries
	Fleet     Fleet
	// Snapshot is what an upgrade still needs of its snapshot.
	Snapshot *problem.Problem
	// ClusterProblem is what is wrong with the cluster's own manifest. It holds up disruption in the
	// pools too, because the two probably came in one commit.
	ClusterProblem *problem.Problem
	// LastGate, if set, is the provider's own gate. It sees what the others have admitted.
	// Only the wait for a step's Notice comes after it.
	LastGate func(admitted []*plan.Step) plan.Holds
}

// Verdict is what the gates make of a cluster's steps.
type Verdict struct {
	plan.Plan
	// History is the one that the gates were given, with what they have learnt.
	History decision.History
	// WantsSlot is set if only the policy's budget can hold a disruptive step.
	WantsSlot bool
}

// gating is the state of one call of Apply.
type gating struct {
	Gates
	plan     plan.Plan
	approval review
	// opening is when the next window opens, unless invalidWindow is set.
	opening       time.Time
	invalidWindow *problem.Problem
}

// Apply sets the hold of each step that may not be written now. A refusal stands.
func (gates Gates) Apply(steps []*plan.Step) Verdict {
	for _, step := range steps {
		step.Hold = step.Blocked
	}
	joiners := countResizes(steps)
	g := &gating{Gates: gates, approval: gates.review(steps)}
	g.opening, g.invalidWindow = NextOpening(g.Windows, g.Now)
	g.plan = plan.Plan{
		ID: g.approval.planID, Steps: steps,
		Obstacle: problem.Worst(g.invalidWindow, g.Canaries.Check(), g.Fleet.obstacle()),
	}
	g.watchStrays()
	for _, step := range steps {
		if !step.Refused() {
			step.Hold = g.hold(step)
		}
	}
	holdGrowthWhileSettling(steps)
	if !g.waives(v1alpha1.ReasonAwaitingTurn) {
		g.pace(g.plan.Admitted())
	}
	holdDependents(steps)
	wantsSlot := g.awaitBudget()
	g.awaitSnapshot()
	holdDependents(steps)
	g.startOperationAlone()
	g.isolateSuspect()
	if g.LastGate != nil {
		for step, hold := range g.LastGate(g.plan.Admitted()) {
			step.Hold = hold
		}
	}
	g.awaitNotices()
	g.plan.Approval = g.approval.afterWriting(steps)
	g.plan.Approved = g.approval.status(steps)
	g.plan.Lapsed = g.approval.Lapsed
	joiners.spareIfAdmitted()
	return Verdict{Plan: g.plan, History: g.History, WantsSlot: wantsSlot}
}

// Waivable are the reasons that Moment.Waived may hold, in the order in which a step meets them.
var Waivable = []string{
	v1alpha1.ReasonSuspended, v1alpha1.ReasonAwaitingApproval, v1alpha1.ReasonAwaitingWave,
	v1alpha1.ReasonAwaitingCanary, v1alpha1.ReasonAwaitingWindow, v1alpha1.ReasonAwaitingGracePeriod,
	v1alpha1.ReasonAwaitingTurn, v1alpha1.ReasonAwaitingBudget,
}

func (g *gating) waives(reason string) bool { return slices.Contains(g.Waived, reason) }

// unlessWaived returns the first of the problems that still counts.
func (g *gating) unlessWaived(problems ...*problem.Problem) *problem.Problem {
	for _, trouble := range problems {
		if trouble != nil && !g.waives(trouble.Reason) {
			return trouble
		}
	}
	return nil
}

func (g *gating) hold(step *plan.Step) *problem.Problem {
	if g.Suspended && !g.waives(v1alpha1.ReasonSuspended) {
		return problem.Wait(v1alpha1.ReasonSuspended,
			"changes are not written while the cluster's spec.suspend is true; to go on: %s",
			text.ShellWords("drover", "-n", g.Owner.Namespace, "resume", g.Owner.Name))
	}
	if trouble := g.holdAfterSetback(step); trouble != nil {
		return trouble
	}
	if trouble := g.unlessWaived(g.approval.hold(step, g.Fleet.RevisionApproved)); trouble != nil {
		return trouble
	}
	if step.Blocked != nil {
		return step.Blocked
	}
	if obstacle := g.Fleet.obstacle(); obstacle != nil && !step.Repair {
		return obstacle
	}
	if g.needsWholeCommit(step) {
		if trouble := g.awaitCommit(step); trouble != nil {
			return trouble
		}
	}
	if trouble := g.unlessWaived(g.awaitWave(step)); trouble != nil {
		return trouble
	}
	if !step.Disruptive() || g.approval.expedites(step) {
		return nil
	}
	if step.UpgradeTo != "" {
		if trouble := g.unlessWaived(g.Canaries.hold(step.UpgradeTo)); trouble != nil {
			return g.approval.offerExpedite(trouble)
		}
	}
	return g.approval.offerExpedite(g.unlessWaived(g.awaitWindow(step), g.awaitGrace(step)))
}

// needsWholeCommit is also true of a harmless step of a cluster with a template, as the same commit may bring
// a MachinePool that overrides what the step would write.
func (g *gating) needsWholeCommit(step *plan.Step) bool {
	if step.Repair && !step.Shrinks {
		return false
	}
	return step.Disruptive() || g.Fleet.Template != ""
}

// awaitCommit holds a step until the rest of its commit has arrived and is sound.
func (g *gating) awaitCommit(step *plan.Step) *problem.Problem {
	if g.ClusterProblem != nil && !step.Repair {
		return step.Wait(v1alpha1.ReasonAwaitingCluster,
			"waits for the cluster's manifest: %s", g.ClusterProblem.Message())
	}
	if !g.Settled() {
		g.wakeBy(g.SettledAt())
		return step.Wait(v1alpha1.ReasonSettling, "starts once the manifests have been still for %s", g.SettleTime)
	}
	return nil
}

func (g *gating) awaitWindow(step *plan.Step) *problem.Problem {
	switch {
	case step.Repair:
		return nil
	case g.invalidWindow != nil:
		return step.Wait(v1alpha1.ReasonAwaitingWindow, "waits for a valid window: %s", g.invalidWindow.Message())
	case g.opening.After(g.Now):
		g.wakeBy(g.opening)
		return step.Wait(v1alpha1.ReasonAwaitingWindow,
			"waits for the next window, which opens at %s", g.opening.Format(time.RFC3339))
	default:
		return nil
	}
}

func (g *gating) awaitGrace(step *plan.Step) *problem.Problem {
	if step.Repair || !g.Now.Before(step.GraceEnds) {
		return nil
	}
	g.wakeBy(step.GraceEnds)
	return step.Wait(v1alpha1.ReasonAwaitingGracePeriod,
		"waits until %s; putting its manifest back calls it off", step.GraceEnds.UTC().Format(time.RFC3339))
}

// awaitSnapshot comes last, so that the snapshot is taken just before the upgrade. The cluster's
// other restarts wait with it, so that each node restarts once.
func (g *gating) awaitSnapshot() {
	admitted := g.plan.Admitted()
	g.plan.NeedsSnapshot = slices.ContainsFunc(admitted, g.needsSnapshot)
	if !g.plan.NeedsSnapshot {
		return
	}
	for _, step := range admitted {
		restartsCluster := step.Pool == plan.NoPool && step.Disruptive()
		// A failed snapshot must not hold up the change that mends it, such as to rkeConfig.etcd.
		waitsAlong := restartsCluster && !g.Snapshot.Stalled
		if step.UpgradeTo != "" || waitsAlong {
			step.Hold = g.approval.offerExpedite(g.Snapshot)
		}
	}
}

func (g *gating) needsSnapshot(step *plan.Step) bool {
	return g.Snapshot != nil && step.UpgradeTo != "" && !step.Repair && !g.approval.expedites(step)
}

func (g *gating) wakeBy(at time.Time) { g.plan.WakeAt = decision.Earliest(g.plan.WakeAt, at) }

// holdDependents passes each hold on to the steps that come after it.
func holdDependents(steps []*plan.Step) {
	for changed := true; changed; {
		changed = false
		for _, step := range steps {
			for _, earlier := range steps {
				if step.Hold == nil && earlier.Hold != nil && slices.Contains(step.After, earlier.Address) {
					step.Hold = earlier.Hold
					changed = true
				}
			}
		}
	}
}
