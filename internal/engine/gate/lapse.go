package gate

import (
	"fmt"
	"slices"
	"time"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
)

// An annotation may come a little before the rest of its commit. One that matches no plan for longer lapses:
// no later plan gets its ID, so that it cannot release a change weeks after it was forgotten.
const (
	// lapseAfter is that allowance, in settle times.
	lapseAfter = 10
	maxLapsed  = 8
	// maxStrayLength keeps whatever someone put in an annotation short in a status. An ID is shorter.
	maxStrayLength = 40
)

// strays returns the annotations that approve nothing. That of the approval that was spent last may stay.
func (r review) strays() (annotations []string) {
	for _, annotation := range plan.ApprovalAnnotations {
		id := r.annotated(annotation)
		isSpent := id == r.Last.ID && !slices.Contains(r.Lapsed, id)
		if id != "" && !isSpent && !r.holds(annotation, r.current) {
			annotations = append(annotations, annotation)
		}
	}
	return annotations
}

// lapse makes room by forgetting the oldest ID that is no longer annotated.
func (r *review) lapse(id string) {
	id = text.Shorten(id, maxStrayLength)
	if slices.Contains(r.Lapsed, id) {
		return
	}
	r.Lapsed = append(slices.Clone(r.Lapsed), id)
	if len(r.Lapsed) > maxLapsed {
		oldest := slices.IndexFunc(r.Lapsed, func(id string) bool { return !r.Names(id) })
		r.Lapsed = slices.Delete(r.Lapsed, oldest, oldest+1)
	}
}

// watchStrays warns of the annotations that approve nothing, and lets them lapse.
func (g *gating) watchStrays() {
	strays := g.approval.strays()
	var ids []string
	for _, annotation := range strays {
		ids = append(ids, g.annotated(annotation))
	}
	var since time.Time
	g.History, since = g.History.Straying(jsontree.Digest(ids), g.Now)
	lapseAt := since.Add(lapseAfter * g.SettleTime)
	for i, annotation := range strays {
		id := text.Shorten(ids[i], maxStrayLength)
		if !slices.Contains(g.approval.Lapsed, id) && g.Now.Before(lapseAt) {
			g.wakeBy(lapseAt)
			continue
		}
		g.approval.lapse(id)
		g.plan.Warnings = append(g.plan.Warnings,
			fmt.Sprintf("the annotation %s: %q matches no plan, and will approve none; remove it", annotation, id))
	}
}
