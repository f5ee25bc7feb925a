package preview

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// allWaits decides again with one wait after another taken as over, and returns each step's holds in order.
func (p *previewer) allWaits(first plan.Plan, decide func(decision.Moment) decision.Decision) holds {
	found, moment, last := holds{}, p.moment(), first
	found.add(first)
	for _, reason := range gate.Waivable {
		moment.Waived = append(moment.Waived, reason)
		if slices.ContainsFunc(last.Steps, func(step *plan.Step) bool { return step.Hold != nil && step.Hold.Reason == reason }) {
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
		if hold := step.Hold; hold.IsStalled() {
			h[step.Address] = append(h[step.Address], hold)
		} else if hold != nil {
			h[step.Address] = append(h[step.Address], problem.Wait(hold.Reason, "%s", gist(hold.Message, held)))
		}
	}
}

func (h holds) include(reasons ...string) bool {
	for _, problems := range h {
		if slices.ContainsFunc(problems, func(hold *problem.Problem) bool { return slices.Contains(reasons, hold.Reason) }) {
			return true
		}
	}
	return false
}

// gist drops from a hold's message the step and the command, which a preview shows by themselves.
func gist(message string, held plan.Plan) string {
	message = problem.WithoutCommand(message, held.ID)
	for _, step := range held.Steps {
		message = strings.TrimPrefix(message, step.Describe()+" ")
	}
	return message
}
