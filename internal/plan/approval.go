package plan

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

// Approvals holds what is needed to name a plan and to tell whether it is approved.
type Approvals struct {
	Owner rancher.Owner
	// Target stands for everything that the manifests declare.
	Target string
	Policy v1alpha1.ApprovalPolicy
	// Annotations are those of the cluster's manifest.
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
	var open, unforeseen []string
	for _, step := range steps {
		if !step.Hold.IsStalled() {
			open = append(open, step.key())
		}
		// These do not follow from the target, so no earlier ID for that target may cover them.
		if step.Cause != CauseAdoption && (step.NeedsApproval != "" || step.Cause != CauseManifest && step.Disruptive()) {
			unforeseen = append(unforeseen, step.key())
		}
	}
	slices.Sort(open)
	slices.Sort(unforeseen)
	result.planID = a.Last.ID
	if len(open) == 0 || slices.ContainsFunc(open, func(key string) bool { return !slices.Contains(a.Last.Steps, key) }) {
		result.planID = jsontree.Digest(a.Owner, a.Last.ID, a.Target, unforeseen)
	}
	expedited := a.names(v1alpha1.ExpediteAnnotation, result.planID)
	if len(open) > 0 && (expedited || a.names(v1alpha1.ApproveAnnotation, result.planID)) {
		result.current = rancher.Approval{ID: result.planID, Steps: open, Expedited: expedited || a.Last.ID == result.planID && a.Last.Expedited}
	}
	return result
}

func (a Approvals) names(annotation, id string) bool {
	return strings.TrimSpace(a.Annotations[annotation]) == id
}

func (r review) covers(step *Step) bool { return slices.Contains(r.current.Steps, step.key()) }

func (r review) expedites(step *Step) bool { return r.current.Expedited && r.covers(step) }

// offerExpedite adds to a problem the command that ends the wait.
func (r review) offerExpedite(problem *Problem) *Problem {
	if problem == nil {
		return nil
	}
	offered := *problem
	offered.Message += ". To go ahead now: " + r.command(v1alpha1.ExpediteAnnotation)
	return &offered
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

func (r review) command(annotation string) string { return Command(r.Owner, annotation, r.planID) }

// Command returns the command that puts a plan's ID in an annotation of a cluster's manifest.
func Command(cluster rancher.Owner, annotation, id string) string {
	return "kubectl -n " + cluster.Namespace + " annotate --overwrite " + strings.ToLower(cluster.Kind) + " " + cluster.Name + " " + annotation + "=" + id
}

func (a Approvals) whyNeeded(step *Step) string {
	replaces := step.Impact == v1alpha1.ImpactReplace
	switch {
	case step.NeedsApproval != "":
		return step.NeedsApproval
	case step.Cause == CauseAdoption:
		return "it is the first change to something adopted"
	case replaces && step.Cause == CauseDrift:
		return "it replaces machines to undo an edit made outside Drover"
	case replaces && step.Cause == CauseSecret:
		return "it replaces machines for a changed Secret"
	case a.Policy == v1alpha1.ApprovalAll, a.Policy == v1alpha1.ApprovalDisruptive && step.Disruptive():
		return "rollout.approval is " + string(a.Policy)
	default:
		return ""
	}
}

func (r review) afterWriting(steps []*Step) rancher.Approval {
	next := rancher.Approval{ID: r.current.ID}
	for _, step := range steps {
		if r.covers(step) && !step.Done() {
			next.Steps, next.Expedited = append(next.Steps, step.key()), r.current.Expedited
		}
	}
	slices.Sort(next.Steps)
	return next
}
