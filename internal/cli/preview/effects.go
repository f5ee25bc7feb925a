package preview

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Access is the plan of a manifest that spans clusters: a ClusterAccess or a Project.
type Access struct {
	Item
	Effects []Effect `json:"effects,omitempty"`
	// PlanID and Approve are set if some of them wait for approval.
	PlanID   string   `json:"planID,omitempty"`
	Approve  string   `json:"approve,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

// Effect is one thing that happens alike in some clusters.
type Effect struct {
	Action      Action       `json:"action"`
	Subject     string       `json:"subject,omitempty"`
	Role        string       `json:"role,omitempty"`
	Description string       `json:"description"`
	Differences []Difference `json:"differences,omitempty"`
	Waits       []Notice     `json:"waits,omitempty"`
	Clusters    []string     `json:"clusters"`
}

func accessOf(head record.Owner, decided decision.Decision) Access {
	access := Access{Item: Item{Owner: head, Outcome: Outcome{Action: None}}, Warnings: decided.Warnings}
	for _, refusal := range decided.Refusals {
		access.note(refusal, decided.Secrets)
	}
	if len(decided.Effects)+len(decided.Refusals) == 0 {
		access.Item = itemOf(head, decided)
		access.Waits = slices.DeleteFunc(access.Waits, func(wait Notice) bool {
			return wait.Reason != v1alpha1.ReasonAwaitingCluster // The rest are for what has been written.
		})
	}
	alike := map[string]int{}
	for _, effect := range decided.Effects {
		if effect.Hold.IsStalled() {
			access.note(effect.Hold, decided.Secrets)
			continue
		}
		shown := effectOf(effect)
		key := jsontree.Digest(shown)
		if _, seen := alike[key]; !seen {
			alike[key] = len(access.Effects)
			access.Effects = append(access.Effects, shown)
		}
		access.Effects[alike[key]].Clusters = append(access.Effects[alike[key]].Clusters, effect.Cluster)
		if effect.Hold.Is(v1alpha1.ReasonAwaitingApproval) {
			access.PlanID = decided.Plan.ID
			access.Approve = plan.ApproveCommand(plan.WithKind(head), access.PlanID)
		}
	}
	access.sumUp()
	return access
}

func effectOf(effect decision.Effect) Effect {
	shown := Effect{Action: effect.Action, Subject: effect.Subject, Role: effect.Role, Description: effect.Description}
	for _, difference := range effect.Differences {
		shown.Differences = append(shown.Differences,
			Difference{string(difference.Path), difference.Old, difference.New})
	}
	if passesInMoments := effect.Hold.Is(v1alpha1.ReasonRollingOut); effect.Hold != nil && !passesInMoments {
		gist := effect.Hold.Gist()
		shown.Waits = []Notice{{gist.Reason, gist.Message()}}
	}
	return shown
}

// sumUp gives the manifest the weightiest of its effects' actions.
func (a *Access) sumUp() {
	for _, effect := range a.Effects {
		switch {
		case effect.Action == Destroy:
			a.Action = Destroy
			a.Detail = "deletes projects, and with them the namespaces that were made through Rancher"
		case a.Action == None && effect.Action == Adopt:
			a.Action = Adopt
		case a.Action != Destroy && effect.Action != Adopt:
			a.Action = Update
		}
	}
}

func (a Access) quiet() bool { return a.Outcome.quiet() && len(a.Warnings) == 0 }

func (a Access) lines() []line {
	const maxNamed = 10
	lines := []line{{text: a.String(), style: bold}}
	for _, effect := range a.Effects {
		head := actionMarks[effect.Action]
		head.depth = 1
		head.text = effect.Description + " in " + text.FirstOf(effect.Clusters, maxNamed)
		lines = append(lines, head)
		for _, difference := range effect.Differences {
			lines = append(lines, difference.lines(2, "project")...)
		}
		lines = append(lines, waitLines(2, effect.Waits, false)...)
	}
	lines = append(lines, a.Outcome.lines(1, "project")...)
	for _, warning := range a.Warnings {
		lines = append(lines, line{depth: 1, mark: "!", text: "warning: " + warning, style: yellow})
	}
	if a.Approve != "" {
		lines = append(lines, line{}, line{depth: 1, text: "Plan ID: " + a.PlanID, style: bold},
			line{depth: 1, text: "Once applied, approve it with:"}, line{depth: 2, text: a.Approve, style: cyan})
	}
	return lines
}

// countEffects counts an action once for each cluster in which it happens.
func (r *Result) countEffects(action Action) (count int) {
	for _, access := range r.Access {
		for _, effect := range access.Effects {
			if effect.Action == action {
				count += len(effect.Clusters)
			}
		}
	}
	return count
}
