package etcd

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
)

func queued(format string, args ...any) *plan.Problem {
	return plan.Wait(v1alpha1.ReasonQueued, format, args...)
}

// attemptFor stands for a manifest's request in the history of rejections.
func attemptFor(manifest v1alpha1.Manifest) *plan.Step {
	return &plan.Step{Goal: jsontree.Digest(decision.OwnerOf(manifest), manifest.GetUID())}
}

// awaitTurn returns why a manifest may not make its request in this pass, which makes one at most.
// A request that Rancher has rejected stands aside for a while, so that it holds up no other.
func (p *pass) awaitTurn(manifest v1alpha1.Manifest) *plan.Problem {
	if decision.Deleting(manifest) {
		return plan.Stall(v1alpha1.ReasonCancelled, "the manifest was deleted before its turn came, and nothing was written")
	}
	if message, retryAt := p.moment.History.Rejection(attemptFor(manifest), p.moment.Now); message != "" {
		p.result.WakeBy(retryAt)
		return plan.Stall(v1alpha1.ReasonRejected, "Rancher rejected the request: %s", message)
	}
	if len(p.result.Attempted) > 0 {
		return queued("waiting for an earlier backup or restore")
	}
	return nil
}

// tookTurn notes that this pass's write carries a manifest's request.
func (p *pass) tookTurn(report *decision.Report, event string) {
	p.result.Attempted = []*plan.Step{attemptFor(report.Seen)}
	report.Writing, report.Events = true, []decision.Event{{Reason: v1alpha1.EventApplied, Message: event}}
}
