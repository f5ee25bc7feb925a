package gate

import (
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// awaitBudget holds the disruptive steps that nothing else holds until the cluster has a slot,
// and reports whether there are any that need one.
func (g *gating) awaitBudget() (wantsSlot bool) {
	f := g.Fleet
	if f.Policy == nil || f.New || g.waives(v1alpha1.ReasonAwaitingBudget) {
		return false
	}
	for _, step := range g.plan.Admitted() {
		// A slot would be of no use to an upgrade whose snapshot has failed.
		cannotStart := g.needsSnapshot(step) && g.Snapshot.Stalled
		if !step.Disruptive() || f.isRepair(step) || cannotStart {
			continue
		}
		if step.Hold = g.awaitPolicy(step, v1alpha1.ReasonAwaitingBudget); step.Hold != nil {
			continue
		}
		step.Hold = g.awaitHealth(step)
		wantsSlot = wantsSlot || f.HasSlot || step.Hold == nil
		if step.Hold == nil && !f.HasSlot {
			step.Hold = step.Wait(v1alpha1.ReasonAwaitingBudget,
				"waits for a slot among the maxConcurrent of RolloutPolicy %s", f.PolicyName)
		}
	}
	return wantsSlot
}

// awaitHealth keeps a cluster that is down from taking a slot, which it might never give back.
func (g *gating) awaitHealth(step *plan.Step) *problem.Problem {
	takesItsSnapshot := g.Fleet.HasSlot && g.needsSnapshot(step)
	if !g.Fleet.Down || step.Repair || takesItsSnapshot || g.approval.expedites(step) {
		return nil
	}
	wait := step.Wait(v1alpha1.ReasonAwaitingBudget,
		"waits until the cluster is healthy, as RolloutPolicy %s passes over one that is down", g.Fleet.PolicyName)
	wait.Particular = true
	return g.approval.offerExpedite(wait)
}

// maxBudget keeps a policy's status small.
const maxBudget = 500

// Share returns a count, or a percentage of total rounded down. Nil counts as 0, and the CRD allows nothing invalid.
func Share(of *intstr.IntOrString, total int) int {
	count, _ := intstr.GetScaledValueFromIntOrPercent(of, total, false)
	return count
}

// Budget returns how many of a policy's clusters may be disrupted at one time.
func Budget(policy *v1alpha1.RolloutPolicy, clusters int) int {
	return min(max(Share(policy.Spec.MaxConcurrent, clusters), 1), maxBudget)
}
