package preview

import (
	"slices"

	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// allWaits decides again with one wait after another taken as over, and returns each step's holds in order.
func (p *previewer) allWaits(first plan.Plan, decide func(decision.Moment) decision.Decision) holds {
	found := holds{}
	moment := p.moment()
	last := first
	found.add(first)
	for _, reason := range gate.Waivable {
		moment.Waived = append(moment.Waived, reason)
		if len(last.HeldBy(reason)) > 0 {
			last = decide(moment).Plan
			found.add(last)
		}
	}
	return found
}

// holds are the waits and refusals of each step, without what their messages say of the step itself.
type holds map[plan.Address][]*problem.Problem

func (h holds) add(held plan.Plan) {
	for _, step := range held.Steps {
		switch {
		case step.Hold.IsStalled():
			h[step.Address] = append(h[step.Address], step.Hold)
		case step.Hold != nil:
			h[step.Address] = append(h[step.Address], step.Hold.Gist())
		}
	}
}

func (h holds) include(reasons ...string) bool {
	for _, problems := range h {
		if slices.ContainsFunc(problems, func(hold *problem.Problem) bool { return hold.Is(reasons...) }) {
			return true
		}
	}
	return false
}
