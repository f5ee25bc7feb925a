package plan

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/text"
)

// Approvals holds what is needed to name a plan and to tell whether it is approved.
type Approvals struct {
	Owner rancher.Owner
	// Target stands for everything that the manifests declare.
	Target string
	Policy v1alpha1.ApprovalPolicy
	// Approver is the cluster's manifest, or the Deletion in its place. Annotations are its own.
	Approver    rancher.Owner
	Annotations map[string]string
	// Last is the approval in the record.
	Last rancher.Approval
}

// review is the state of approval of one plan.
type review struct {
	Approvals
	planID  string
	current rancher.Approval
}

// review names the plan, and accepts an annotation that names it. An approval covers the steps
// that the plan had then, each until it is written, and the plan keeps its ID while it has no others.
func (a Approvals) review(steps []*Step) review {
	result := review{Approvals: a, current: a.Last}
	if len(steps) == 0 {
		return result
	}
	open := sortedKeys(steps, func(step *Step) bool { return !step.Hold.IsStalled() && step.Cause != CauseUpkeep })
	result.planID = a.Last.ID
	if len(open) == 0 || slices.ContainsFunc(open, func(key string) bool { return !slices.Contains(a.Last.Steps, key) }) {
		result.planID = jsontree.Digest(a.Owner, a.Last.ID, a.Target, sortedKeys(steps, unforeseen))
	}
	expedited := a.names(v1alpha1.ExpediteAnnotation, result.planID)
	if len(open) > 0 && (expedited || a.names(v1alpha1.ApproveAnnotation, result.planID)) {
		expeditedBefore := a.Last.ID == result.planID && a.Last.Expedited
		result.current = rancher.Approval{ID: result.planID, Steps: open, Expedited: expedited || expeditedBefore}
	}
	return result
}

// unforeseen reports whether a step does not follow from the target, so that no earlier ID for that target may cover it.
func unforeseen(step *Step) bool {
	if len(step.Loss.Backups) > 0 {
		return true
	}
	undeclared := step.Cause != CauseManifest && step.Disruptive()
	return step.Cause != CauseAdoption && (step.NeedsApproval != "" || step.Revised || undeclared)
}

func sortedKeys(steps []*Step, matches func(*Step) bool) (keys []string) {
	for _, step := range steps {
		if matches(step) {
			keys = append(keys, step.Consents()...)
		}
	}
	slices.Sort(keys)
	return keys
}

func (a Approvals) names(annotation, id string) bool {
	return strings.TrimSpace(a.Annotations[annotation]) == id
}

func (r review) covers(step *Step) bool {
	return !slices.ContainsFunc(step.Consents(), func(key string) bool { return !slices.Contains(r.current.Steps, key) })
}

func (r review) expedites(step *Step) bool { return r.current.Expedited && r.covers(step) }

// offerExpedite adds to a problem the command that ends the wait.
func (r review) offerExpedite(problem *Problem) *Problem {
	return problem.Adding(". To go ahead now: " + r.command(v1alpha1.ExpediteAnnotation))
}

func (r review) hold(step *Step) *Problem {
	why := r.whyNeeded(step)
	// What a running restore will leave to approve is not known yet.
	if why == "" || r.covers(step) || step.Cause == CauseRestore && step.NeedsApproval == "" {
		return nil
	}
	return Wait(v1alpha1.ReasonAwaitingApproval, "%s waits for approval because %s. To approve status.plan: %s",
		step.Describe(), why, r.command(v1alpha1.ApproveAnnotation))
}

func (r review) command(annotation string) string { return Command(r.Approver, annotation, r.planID) }

// Command returns the command that puts a plan's ID in an annotation of its approver.
func Command(approver rancher.Owner, annotation, id string) string {
	return text.ShellWords("kubectl", "-n", approver.Namespace, "annotate", "--overwrite",
		strings.ToLower(approver.Kind), approver.Name, annotation+"="+id)
}

func (a Approvals) whyNeeded(step *Step) string {
	replaces := step.Impact == v1alpha1.ImpactReplace
	switch {
	case step.Cause == CauseUpkeep:
		return ""
	case step.NeedsApproval != "" && len(step.Loss.Backups) > 0:
		return step.NeedsApproval + ", and " + step.Loss.whyApprove()
	case len(step.Loss.Backups) > 0:
		return step.Loss.whyApprove()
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

// afterWriting returns what is left of the approval once the admitted steps are written.
func (r review) afterWriting(steps []*Step) rancher.Approval {
	left := sortedKeys(steps, func(step *Step) bool { return r.covers(step) && !step.Done() })
	return rancher.Approval{ID: r.current.ID, Steps: left, Expedited: r.current.Expedited && len(left) > 0}
}
