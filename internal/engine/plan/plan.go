package plan

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

const (
	maxChangesInStatus = 100
	maxValueInStatus   = 200
)

// Plan is every step between Rancher's objects and the manifests, each either held or ready to write.
type Plan struct {
	// ID is empty if there are no steps.
	ID    string
	Steps []*Step
	// Approval is what the record must say once the admitted steps are written.
	Approval record.Approval
	// Approved and Lapsed are what the status must say of approvals.
	Approved *v1alpha1.PlanApproval
	Lapsed   []string
	// Warnings hold nothing up, but should be read.
	Warnings []string
	// NeedsSnapshot is set if an upgrade waits for nothing else.
	NeedsSnapshot bool
	// Announcing are the steps whose Notice is to be sent now. No step is admitted then.
	Announcing []*Step
	// Obstacle is a fault in spec.rollout that would hold disruptive steps for ever, whether or not there are any.
	Obstacle *problem.Problem
	// WakeAt is when a hold ends by itself, if one does.
	WakeAt time.Time
}

// Admitted returns the steps to write now.
func (p Plan) Admitted() []*Step {
	return slices.DeleteFunc(slices.Clone(p.Steps), func(step *Step) bool { return step.Hold != nil })
}

// Attempted returns the admitted steps that a rejection could be due to.
func (p Plan) Attempted() []*Step {
	return slices.DeleteFunc(p.Admitted(), func(step *Step) bool { return step.Incidental })
}

// Notices returns the writes of the steps that are being announced.
func (p Plan) Notices() (writes []Write) {
	for _, step := range p.Announcing {
		writes = append(writes, step.Notice.Writes...)
	}
	return writes
}

// HeldBy returns the steps that wait, or are refused, for a reason.
func (p Plan) HeldBy(reason string) []*Step {
	return slices.DeleteFunc(slices.Clone(p.Steps), func(step *Step) bool {
		return !step.Hold.Is(reason)
	})
}

// For returns the steps of one pool, or with NoPool those of the cluster itself.
func (p Plan) For(pool string) []*Step {
	return slices.DeleteFunc(slices.Clone(p.Steps), func(step *Step) bool { return step.Pool != pool })
}

// Status returns the plan as a cluster's status shows it, or nil if it is empty.
func (p Plan) Status() *v1alpha1.Plan {
	if len(p.Steps) == 0 {
		return nil
	}
	changes := Changes(p.Steps)
	shown := min(len(changes), maxChangesInStatus)
	return &v1alpha1.Plan{
		ID: p.ID, Changes: changes[:shown], OmittedChanges: int32(len(changes) - shown), Approval: p.Approved,
		UnapprovedMachines: touched(p.HeldBy(v1alpha1.ReasonAwaitingApproval)),
	}
}

// Changes lists what steps change, the most disruptive first.
func Changes(steps []*Step) []v1alpha1.Change {
	var changes []v1alpha1.Change
	for _, step := range steps {
		for _, difference := range step.Differences {
			change := v1alpha1.Change{
				Target:        step.Target(),
				Path:          string(difference.Path),
				Impact:        step.Impact,
				Machines:      step.Machines,
				Leaving:       step.Leaving,
				MayRestart:    step.MayRestart(),
				Old:           text.Shorten(text.JSON(difference.Old), maxValueInStatus),
				New:           text.Shorten(text.JSON(difference.New), maxValueInStatus),
				LostSnapshots: step.Loss.Snapshots,
				Redeploys:     text.Shorten(strings.Join(step.Charts, ", "), maxValueInStatus),
			}
			if step.Hold != nil {
				change.HeldBy = step.Hold.Reason
			}
			changes = append(changes, change)
		}
	}
	slices.SortStableFunc(changes, func(a, b v1alpha1.Change) int {
		return cmp.Compare(severity(b.Impact), severity(a.Impact))
	})
	return changes
}
