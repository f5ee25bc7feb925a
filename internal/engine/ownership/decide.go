package ownership

import (
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// Keeper knows a kind whose manifest is decided by itself, and is made for one pass.
type Keeper interface {
	// Converge makes Rancher match a manifest that is in force.
	Converge(*decision.Decision, *decision.Report)
	// Destroy acts on a deleted manifest that said Delete. It destroys, postpones, or lets the report go.
	Destroy(*decision.Decision, *Request)
	// Remember adds to a new Deletion what Destroy will need once the manifest is gone.
	Remember(*v1alpha1.DeletionSpec)
}

// Decide takes a manifest through its life. Report is nil if only Deletions are left of it.
// Its Finalizer must say whether its deletionPolicy is Delete: any other deleted manifest orphans its object.
func Decide(
	report *decision.Report, deletions []*v1alpha1.Deletion, keeper Keeper, now time.Time,
) (result decision.Decision) {
	if report != nil {
		result.Reports = append(result.Reports, report)
	}
	if request := FindRequest(&result, report, deletions, now, keeper.Remember); request != nil {
		keeper.Destroy(&result, request)
		return result
	}
	if report == nil {
		return result
	}
	if decision.Deleting(report.Seen) {
		report.Problem = problem.Wait(v1alpha1.ReasonDeleting, "the manifest is being deleted")
		report.Action = decision.Orphan
		report.LetGo()
		return result
	}
	keeper.Converge(&result, report)
	report.Writing = len(result.Writes) > 0
	return result
}
