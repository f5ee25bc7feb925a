package gate

import (
	"fmt"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// offerExpedite adds to a problem the command that ends the wait.
func (r review) offerExpedite(trouble *problem.Problem) *problem.Problem {
	return trouble.Offering("To go ahead now", plan.ExpediteCommand(r.Owner, r.planID))
}

func (r review) hold(step *plan.Step, revisionApproved bool) *problem.Problem {
	why := r.whyNeeded(step, revisionApproved)
	// What a running restore will leave to approve is not known yet.
	restoreIsRunning := step.Cause == plan.CauseRestore && step.NeedsApproval == ""
	if why == "" || r.covers(step) || restoreIsRunning {
		return nil
	}
	if r.lists(step) {
		why += fmt.Sprintf(", and approval %s was for %s", r.current.ID,
			text.Count(r.current.Machines[step.Key()], "machine"))
	}
	return step.Wait(v1alpha1.ReasonAwaitingApproval, "waits for approval because %s", why).
		Offering("To approve status.plan", plan.ApproveCommand(r.Owner, r.planID))
}

// unaskedCauses are those that no manifest shows, and for which no machine is replaced without approval.
var unaskedCauses = map[plan.Cause]string{
	plan.CauseDrift:     "to undo an edit made outside Drover",
	plan.CauseSecret:    "for a changed Secret",
	plan.CauseConfigMap: "for a changed ConfigMap",
	plan.CauseConfig:    "for an edited machine config",
}

// whyNeeded returns "" for a step that needs no approval of its own. That of a template's revision stands in only
// for what rollout.approval asks.
func (a Approvals) whyNeeded(step *plan.Step, revisionApproved bool) string {
	replaces := step.Impact == v1alpha1.ImpactReplace
	switch {
	case step.Cause == plan.CauseUpkeep:
		return ""
	case len(step.Loss.Backups) > 0:
		return whyLossNeedsApproval(step.Loss, step.NeedsApproval)
	case step.NeedsApproval != "":
		return step.NeedsApproval
	case step.Caution != "":
		return step.Caution
	case step.Cause == plan.CauseAdoption:
		return "it is the first change to something adopted"
	case replaces && unaskedCauses[step.Cause] != "":
		return "it replaces machines " + unaskedCauses[step.Cause]
	case step.FromTemplate && revisionApproved:
		return ""
	case a.Policy == v1alpha1.ApprovalAll, a.Policy == v1alpha1.ApprovalDisruptive && step.Disruptive():
		return "rollout.approval is " + string(a.Policy)
	default:
		return ""
	}
}

// whyLossNeedsApproval follows any other reason that the step has.
func whyLossNeedsApproval(loss plan.Loss, other string) string {
	const maxNamed = 5
	if other != "" {
		other += ", and "
	}
	return other + "it may destroy the last copy of EtcdBackup " + text.FirstOf(loss.Backups, maxNamed)
}
