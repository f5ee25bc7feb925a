package preview

import (
	"cmp"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
)

const staysInRancher = "its manifest is pruned, and it stays in Rancher as it is"

// itemOf tells what happens to a manifest that is decided by itself.
func itemOf(head record.Owner, decided decision.Decision) Item {
	item := Item{Owner: head, Outcome: Outcome{Action: Orphan, Detail: staysInRancher}}
	for _, report := range decided.Reports {
		inForce := !decision.Deleting(report.Seen) && !decision.IsDeletion(report.Seen)
		if inForce || report.Action == Destroy {
			item.Outcome = outcomeOf(report, decided.Secrets)
		}
	}
	// A destruction that is called off is worth a word only if nothing else happens.
	for _, report := range decided.Reports {
		if item.quiet() {
			item.addFarewell(report, decided.Secrets)
		}
	}
	return item
}

// membersOf tells what happens to each manifest of a family that borrows its head.
func membersOf(decided decision.Decision) (items []Item) {
	for _, report := range decided.Reports {
		items = append(items, Item{Owner: record.OwnerOf(report.Seen), Outcome: outcomeOf(report, decided.Secrets)})
	}
	return items
}

func outcomeOf(report *decision.Report, secrets redact.Secrets) Outcome {
	outcome := Outcome{Action: cmp.Or(report.Action, None), Detail: report.Detail}
	if saidByAction := report.Action == Destroy && report.Problem.Is(v1alpha1.ReasonDeleting); !saidByAction {
		outcome.note(report.Problem, secrets)
	}
	return outcome
}
