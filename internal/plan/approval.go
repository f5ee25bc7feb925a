package plan

import (
	"fmt"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/text"
)

// offerExpedite adds to a problem the command that ends the wait.
func (r review) offerExpedite(problem *Problem) *Problem {
	return problem.Adding(". To go ahead now: " + ExpediteCommand(r.Owner, r.planID))
}

func (r review) hold(step *Step) *Problem {
	why := r.whyNeeded(step)
	// What a running restore will leave to approve is not known yet.
	if why == "" || r.covers(step) || step.Cause == CauseRestore && step.NeedsApproval == "" {
		return nil
	}
	if r.lists(step) {
		why += fmt.Sprintf(", and approval %s was for %s", r.current.ID, Count(r.current.Machines[step.key()], "machine"))
	}
	return Wait(v1alpha1.ReasonAwaitingApproval, "%s waits for approval because %s. To approve status.plan: %s",
		step.Describe(), why, ApproveCommand(r.Owner, r.planID))
}

// ApproveCommand returns the command that approves a cluster's plan.
func ApproveCommand(cluster rancher.Owner, id string) string {
	return text.ShellWords("drover", "-n", cluster.Namespace, "approve", cluster.Name, id)
}

// ExpediteCommand returns the command that approves a cluster's plan, and ends its other waits.
func ExpediteCommand(cluster rancher.Owner, id string) string {
	return text.ShellWords("drover", "-n", cluster.Namespace, "approve", "--expedite", cluster.Name, id)
}

func (a Approvals) whyNeeded(step *Step) string {
	replaces := step.Impact == v1alpha1.ImpactReplace
	switch {
	case step.Cause == CauseUpkeep:
		return ""
	case len(step.Loss.Backups) > 0:
		return step.Loss.whyApprove(step.NeedsApproval)
	case step.NeedsApproval != "":
		return step.NeedsApproval
	case step.Caution != "":
		return step.Caution
	case step.Cause == CauseAdoption:
		return "it is the first change to something adopted"
	case replaces && step.Cause == CauseDrift:
		return "it replaces machines to undo an edit made outside Drover"
	case replaces && step.Cause == CauseSecret:
		return "it replaces machines for a changed Secret"
	case replaces && step.Cause == CauseConfig:
		return "it replaces machines for an edited machine config"
	case a.Policy == v1alpha1.ApprovalAll, a.Policy == v1alpha1.ApprovalDisruptive && step.Disruptive():
		return "rollout.approval is " + string(a.Policy)
	default:
		return ""
	}
}
