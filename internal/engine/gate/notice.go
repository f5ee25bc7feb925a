package gate

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
)

// awaitNotices sends the notices of the steps that nothing else holds, and holds those until they have been seen.
func (g *gating) awaitNotices() {
	if g.NoticesSeen {
		return
	}
	admitted := g.plan.Admitted()
	// An incidental step comes with any write, so it cannot wait unless all do.
	inseparable := slices.ContainsFunc(admitted, func(step *plan.Step) bool { return step.Incidental })
	for _, announced := range admitted {
		if announced.Notice == nil {
			continue
		}
		g.plan.Notices = append(g.plan.Notices, announced.Notice.Writes...)
		for _, step := range admitted {
			waitsAlong := step.Hold == nil && (inseparable || couldOvertake(step, announced))
			if step == announced || waitsAlong {
				step.Hold = step.Wait(v1alpha1.ReasonAwaitingMachines, "waits for %s", announced.Notice.Awaited)
			}
		}
	}
	holdDependents(g.plan.Steps)
}

// couldOvertake reports whether a step, if it went ahead, could replace the machines that another has chosen,
// or keep that one waiting for its rollout.
func couldOvertake(step, announced *plan.Step) bool {
	repairsElsewhere := step.Repair && step.Pool != announced.Pool
	return step.Disruptive() && !repairsElsewhere
}
