package gate

import (
	"cmp"
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
)

// noticeRecheck is for a watch that skips both a notice and its answer, and so shows no change.
const noticeRecheck = time.Minute

// awaitNotices comes last, so that a notice is sent only for a step that nothing else holds.
// It holds that step until the notice has been seen, and with it those that belong in the same write.
func (g *gating) awaitNotices() {
	admitted := g.plan.Admitted()
	announced := slices.DeleteFunc(slices.Clone(admitted), func(step *plan.Step) bool { return step.Notice == nil })
	if len(announced) == 0 || g.NoticesSeen {
		return
	}
	for _, step := range announced {
		if len(step.Notice.Writes) > 0 {
			g.plan.Announcing = append(g.plan.Announcing, step)
		}
	}
	// Notices are sent by themselves, so that a failure is theirs alone. An incidental step comes with any write.
	allWait := len(g.plan.Announcing) > 0 ||
		slices.ContainsFunc(admitted, func(step *plan.Step) bool { return step.Incidental })
	for _, step := range admitted {
		if allWait || waitsAlong(step, admitted) {
			notice := cmp.Or(step.Notice, announced[0].Notice)
			step.Hold = step.Wait(v1alpha1.ReasonAwaitingMachines, "waits for %s", notice.Awaited)
		}
	}
	holdDependents(g.plan.Steps)
	g.plan.NeedsSnapshot = false
	g.wakeBy(g.Now.Add(noticeRecheck))
}

// waitsAlong keeps disruption from overtaking an announced step, as it could replace the very machines that were
// chosen. A pool's steps stay together, lest it grow on its old image. Only a repair in another pool goes ahead.
func waitsAlong(step *plan.Step, admitted []*plan.Step) bool {
	own := plan.Plan{Steps: admitted}.For(step.Pool)
	isAnnounced := slices.ContainsFunc(own, func(other *plan.Step) bool { return other.Notice != nil })
	disrupts := slices.ContainsFunc(own, func(other *plan.Step) bool { return other.Disruptive() && !other.Repair })
	return isAnnounced || disrupts && !step.Repair
}
