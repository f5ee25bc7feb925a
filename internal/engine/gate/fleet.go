package gate

import (
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// DefaultProgressDeadline is that of a policy which sets none.
const DefaultProgressDeadline = 2 * time.Hour

// Fleet is what a cluster's template and its RolloutPolicy say to the gates.
type Fleet struct {
	// Template and Revision are empty for a cluster without a template.
	Template, Revision string
	// RevisionApproved is set if the template's annotation approves its changes in every cluster.
	RevisionApproved bool
	// PolicyName is empty for a cluster without a policy, and Policy is nil unless that exists.
	PolicyName string
	Policy     *v1alpha1.RolloutPolicy
	// Wave is the index of the cluster's wave, and WaveFault is why that cannot be told.
	Wave      int
	WaveFault *problem.Problem

	// The rest is the cluster's own state.

	// New is set if it has never been up, and Down if it is unhealthy although no step of Drover's is under way.
	New, Down bool
	// Failed is set if a change has stalled it, has outlasted the deadline, or has left it unhealthy.
	Failed bool
	// These are set if it has been unhealthy since it took a revision, or an upgrade of its own.
	UnwellSinceRevision, UnwellSinceUpgrade bool
	// HasSlot is set if it may be disrupted: it is being so already, or the policy has granted its request.
	HasSlot bool
}

// ProgressDeadline returns how long one step of a policy's clusters may take.
func ProgressDeadline(policy *v1alpha1.RolloutPolicy) time.Duration {
	if policy == nil || policy.Spec.ProgressDeadline == nil {
		return DefaultProgressDeadline
	}
	return policy.Spec.ProgressDeadline.Duration
}

// LongestBlip returns how long a cluster may be unhealthy, as while it scales, before it counts as down or failed.
func LongestBlip(policy *v1alpha1.RolloutPolicy) time.Duration {
	return min(15*time.Minute, ProgressDeadline(policy))
}

// WaveName returns the name of the wave with that index.
func WaveName(policy *v1alpha1.RolloutPolicy, index int) string {
	if index < len(policy.Spec.Waves) {
		return policy.Spec.Waves[index].Name
	}
	return v1alpha1.LastWave
}

// obstacle returns why the policy can order nothing. It is never taken for one that allows everything.
func (f Fleet) obstacle() *problem.Problem {
	if f.PolicyName != "" && f.Policy == nil {
		return problem.At("spec.rollout.policyRef").Stall(v1alpha1.ReasonPolicyNotFound,
			"RolloutPolicy %q does not exist in this namespace, so only repairs are written; "+
				"apply it, or correct the name", f.PolicyName)
	}
	return f.WaveFault
}

// isOrdered reports whether a step has an identity, by which waves can order it.
func isOrdered(step *plan.Step) bool { return step.FromTemplate || step.UpgradeTo != "" }

// mayCure reports whether a step is of the sort that has made the cluster unhealthy.
func (f Fleet) mayCure(step *plan.Step) bool {
	switch {
	case step.FromTemplate:
		return f.UnwellSinceRevision
	case step.UpgradeTo != "":
		return f.UnwellSinceUpgrade
	default:
		return true
	}
}

// isRepair leaves out a further change to a pool that is being replaced and has not failed. Otherwise the newest
// revision would reach that pool before it has reached the first wave.
func (f Fleet) isRepair(step *plan.Step) bool {
	mendsFault := step.Repair && !step.Reworks
	curesFailure := f.Failed && f.mayCure(step)
	return mendsFault || curesFailure
}

// skipsWave is not true of every repair. In an outage all machines of a fleet seem dead, and any new image their cure.
func (f Fleet) skipsWave(step *plan.Step) bool {
	isSafe := f.mayCure(step) || !step.Disruptive()
	return f.isRepair(step) && isSafe
}

// awaitWave holds a step that comes from the template, or upgrades the cluster, until the policy opens its wave.
func (g *gating) awaitWave(step *plan.Step) *problem.Problem {
	f := g.Fleet
	if f.Policy == nil || !isOrdered(step) || f.New || f.skipsWave(step) {
		return nil
	}
	if stop := g.awaitPolicy(step, v1alpha1.ReasonAwaitingWave); stop != nil && !f.isRepair(step) {
		return stop
	}
	template := ""
	target := step.UpgradeTo
	what := "the upgrade to " + step.UpgradeTo
	if step.FromTemplate {
		template = f.Template
		target = f.Revision
		what = "revision " + f.Revision + " of ClusterTemplate " + f.Template
	}
	if f.isOpen(template, target) || g.approval.expedites(step) {
		return nil
	}
	return g.approval.offerExpedite(step.Wait(v1alpha1.ReasonAwaitingWave,
		"waits until RolloutPolicy %s opens wave %s for %s", f.PolicyName, WaveName(f.Policy, f.Wave), what))
}

// isOpen takes only the policy's word on this very target, and on the waves that its spec has now.
func (f Fleet) isOpen(template, target string) bool {
	if needsNoWord := f.Wave == 0 && !firstWaveAsks(f.Policy); needsNoWord {
		return true
	}
	isCurrent := f.Policy.Status.ObservedGeneration == f.Policy.Generation
	return isCurrent && slices.ContainsFunc(f.Policy.Status.Rollouts, func(rollout v1alpha1.FleetRollout) bool {
		return rollout.Template == template && rollout.Target == target && f.Wave < int(rollout.OpenWaves)
	})
}

func firstWaveAsks(policy *v1alpha1.RolloutPolicy) bool {
	return len(policy.Spec.Waves) > 0 && policy.Spec.Waves[0].Approval
}

// awaitPolicy holds a step while the policy lets nothing new start. No annotation ends that.
func (g *gating) awaitPolicy(step *plan.Step, reason string) *problem.Problem {
	switch policy := g.Fleet.Policy; {
	case policy.Spec.Suspend:
		return step.Wait(reason, "waits while RolloutPolicy %s is paused; to go on: %s", policy.Name,
			text.ShellWords("drover", "-n", policy.Namespace, "rollout", "resume", policy.Name))
	case policy.Status.Halted:
		return step.Wait(reason, "waits while RolloutPolicy %s is halted; to see which clusters have failed: %s",
			policy.Name, text.ShellWords("drover", "-n", policy.Namespace, "rollout", "status", policy.Name))
	default:
		return nil
	}
}
