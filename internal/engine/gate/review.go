package gate

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Approvals holds what is needed to name a plan and to tell whether it is approved.
type Approvals struct {
	Owner record.Owner
	// Target stands for everything that the manifests ask for. Declared leaves out the pools that are to be
	// destroyed, and so stays the same throughout a rollout.
	Target, Declared string
	Policy           v1alpha1.ApprovalPolicy
	// Annotations are those of the cluster's manifest, or of the Deletion in its place.
	Annotations map[string]string
	// Last is the approval in the record.
	Last record.Approval
	// Unrecorded is set while no record is written, as for a suspended cluster. The status must then remember.
	Unrecorded bool
	// Shown and Lapsed are what the status last said.
	Shown  *v1alpha1.Plan
	Lapsed []string
}

// review is the state of approval of one plan.
type review struct {
	Approvals
	planID string
	// current covers no step if the last approval is spent or withdrawn.
	current record.Approval
}

// review names the plan, and accepts an annotation that names it.
//
// An approval covers the steps that the plan had then, each until it is written, and for no more machines than it had.
// If plan A replaces two pools, the ID stays A after the first is written. A second commit makes the plan B;
// A still covers the other pool, until someone removes its annotation.
func (a Approvals) review(steps []*plan.Step) review {
	r := review{Approvals: a, current: a.standing()}
	if a.Unrecorded {
		r.endInStatus(steps)
	}
	if len(steps) == 0 {
		return r
	}
	open := slices.DeleteFunc(slices.Clone(steps), func(step *plan.Step) bool {
		return step.Refused() || step.Cause == plan.CauseUpkeep
	})
	if r.isStillApproved(open) {
		r.planID = r.current.ID
	} else {
		r.planID = r.newID(steps)
		r.accept(open)
	}
	if r.outgrewStatus(open) {
		r.lapse(r.current.ID)
		r.current = record.Approval{ID: a.Last.ID}
		r.planID = r.newID(steps)
	}
	return r
}

// standing returns as much of the last approval as the annotations still ask for.
func (a Approvals) standing() record.Approval {
	last := a.Last
	approved := a.holds(v1alpha1.ApproveAnnotation, last)
	expedited := a.holds(v1alpha1.ExpediteAnnotation, last)
	withdrawn := !approved && !expedited
	if withdrawn || slices.Contains(a.Lapsed, last.ID) {
		return record.Approval{ID: last.ID}
	}
	// An approval may be expedited later, but only by its very ID.
	stillExpedited := last.Expedited && expedited
	last.Expedited = stillExpedited || a.annotated(v1alpha1.ExpediteAnnotation) == last.ID
	return last
}

// holds reports whether an annotation stands for an approval that is not spent. For an approval of format 1 any
// ID will do, because the migration replaces a stored ID that was derived from a secret.
func (a Approvals) holds(annotation string, approval record.Approval) bool {
	id := a.annotated(annotation)
	namesIt := id == approval.ID || approval.IsFormat1()
	return id != "" && namesIt && len(approval.Steps) > 0
}

func (a Approvals) annotated(annotation string) string {
	return strings.TrimSpace(a.Annotations[annotation])
}

// Names reports whether either annotation has an ID.
func (a Approvals) Names(id string) bool {
	return a.annotated(v1alpha1.ApproveAnnotation) == id || a.annotated(v1alpha1.ExpediteAnnotation) == id
}

func (r review) isStillApproved(open []*plan.Step) bool {
	sameManifests := r.current.IsFormat1() || r.current.Declared == r.Declared
	coversAll := !slices.ContainsFunc(open, func(step *plan.Step) bool { return !r.covers(step) })
	return len(open) > 0 && sameManifests && coversAll
}

// newID depends on no count of machines, so that it can be worked out before a change is merged.
func (r review) newID(steps []*plan.Step) string {
	id := jsontree.Digest(r.Owner, r.Last.ID, r.Target, consentsOf(steps, unforeseen))
	for slices.Contains(r.Lapsed, id) {
		id = jsontree.Digest(id)
	}
	return id
}

// unforeseen reports whether a step does not follow from the manifests alone, and so must change the plan's ID.
// If someone edits a pool's image in Rancher, undoing that replaces machines, which the ID that was approved
// for the same manifests never showed.
func unforeseen(step *plan.Step) bool {
	if len(step.Loss.Backups) > 0 {
		return true
	}
	undeclared := step.Cause != plan.CauseManifest && step.Disruptive()
	hiddenFromManifests := step.NeedsApproval != "" || step.Revised || undeclared
	return hiddenFromManifests && step.Cause != plan.CauseAdoption
}

// accept takes an annotation with the plan's ID for an approval of its open steps.
func (r *review) accept(open []*plan.Step) {
	if len(open) == 0 || !r.Names(r.planID) {
		return
	}
	r.current = record.Approval{
		ID: r.planID, Declared: r.Declared, Expedited: r.annotated(v1alpha1.ExpediteAnnotation) == r.planID,
		Steps:    consentsOf(open, func(*plan.Step) bool { return true }),
		Machines: map[string]int32{},
	}
	for _, step := range open {
		r.current.Machines[step.Key()] = step.Machines
	}
}

// lists reports whether the approval has a step, however many machines that touches by now.
func (r review) lists(step *plan.Step) bool {
	return !slices.ContainsFunc(step.Consents(), func(key string) bool {
		return !slices.Contains(r.current.Steps, key)
	})
}

func (r review) covers(step *plan.Step) bool {
	limit, limited := r.current.Machines[step.Key()]
	withinLimit := !limited || step.Machines <= limit
	return r.lists(step) && withinLimit
}

func (r review) expedites(step *plan.Step) bool { return r.current.Expedited && r.covers(step) }

// afterWriting returns what is left of the approval once the admitted steps are written.
func (r review) afterWriting(steps []*plan.Step) record.Approval {
	isLeft := func(step *plan.Step) bool { return r.lists(step) && !step.Done() }
	left := r.current
	left.Steps = consentsOf(steps, isLeft)
	left.Machines = map[string]int32{}
	if len(left.Steps) == 0 {
		return record.Approval{ID: left.ID}
	}
	for _, step := range steps {
		if limit, limited := r.current.Machines[step.Key()]; limited && isLeft(step) {
			left.Machines[step.Key()] = limit
		}
	}
	return left
}

func consentsOf(steps []*plan.Step, matches func(*plan.Step) bool) (keys []string) {
	for _, step := range steps {
		if matches(step) {
			keys = append(keys, step.Consents()...)
		}
	}
	slices.Sort(keys)
	return keys
}
