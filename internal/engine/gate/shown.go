package gate

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Until an approval is in the record, and while the record cannot be written, the status stands in for it.

// status returns the approval as a status shows it, or nil if it covers none of the steps.
func (r review) status(steps []*plan.Step) *v1alpha1.PlanApproval {
	if !slices.ContainsFunc(steps, r.covers) {
		return nil
	}
	status := &v1alpha1.PlanApproval{
		ID: r.current.ID, Expedited: r.current.Expedited, Machines: r.coveredMachines(steps),
	}
	if shown := r.ShownApproval(); shown.ID == status.ID && r.Last.ID != status.ID {
		status.Machines = shown.Machines // The limit stays as it was when the approval came.
	}
	return status
}

// ShownApproval returns the one that the status last showed, or the zero value.
func (a Approvals) ShownApproval() v1alpha1.PlanApproval {
	if a.Shown == nil || a.Shown.Approval == nil {
		return v1alpha1.PlanApproval{}
	}
	return *a.Shown.Approval
}

func (r review) coveredMachines(steps []*plan.Step) (machines int32) {
	for _, step := range steps {
		if r.covers(step) {
			machines += max(step.Machines, r.current.Machines[step.Key()])
		}
	}
	return machines
}

// outgrewStatus reports whether an approval whose counts are in no record would cover more machines than were shown.
func (r review) outgrewStatus(open []*plan.Step) bool {
	recorded := r.current.ID == r.Last.ID && !r.Last.IsFormat1()
	switch shown := r.ShownApproval(); {
	case recorded || r.Shown == nil:
		return false
	case shown.ID == r.current.ID:
		return r.coveredMachines(open) > shown.Machines
	default:
		return r.Shown.ID == r.current.ID && slices.ContainsFunc(open, r.wasShownSmaller)
	}
}

func (r review) wasShownSmaller(step *plan.Step) bool {
	return slices.ContainsFunc(r.Shown.Changes, func(shown v1alpha1.Change) bool {
		same := shown.Target == step.Target() && len(step.Differences) > 0 &&
			shown.Path == string(step.Differences[0].Path)
		return same && shown.HeldBy != "" && shown.Machines < step.Machines
	})
}

// endInStatus is for a cluster whose record is not written, such as a suspended one. An approval that the record
// would have dropped, wholly or in part, lapses. Say plan A is approved, the cluster suspended, and the annotation
// removed: annotating A again weeks later must not release it.
func (r *review) endInStatus(steps []*plan.Step) {
	if shown := r.ShownApproval().ID; shown != "" && !r.Names(shown) && len(r.current.Steps) == 0 {
		r.lapse(shown)
	}
	if len(consentsOf(steps, r.lists)) < len(r.current.Steps) {
		r.lapse(r.current.ID)
		r.current = record.Approval{ID: r.current.ID}
	}
}
