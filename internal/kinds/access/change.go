package access

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// quietRejections is how often a write is refused before that counts as final.
// The webhook refuses a binding until its own cache shows the cluster or the project.
const quietRejections = 3

// change is one write to one object.
type change struct {
	decision.Effect
	// key tells it from any that would write something else.
	key   string
	write plan.Write
	// step is set if it needs approval.
	step *plan.Step
	// rank is 1 if it may take away the right with which the others are made, and so must come last.
	rank int
	// excusedUntil is when Rancher should have given actAs its rights in a new project.
	excusedUntil time.Time
}

// add notes a change. The target stands for the object and for what becomes of it.
func (p *pass) add(place *Place, effect decision.Effect, write plan.Write, target ...any) *change {
	effect.Cluster = place.ClusterName
	write.As = string(p.intent.ActAs)
	c := &change{Effect: effect, key: jsontree.Digest(place.Scope, effect.Action, target), write: write}
	if place.Live != nil && place.Live.OwnedBy(p.Owner) {
		c.excusedUntil = place.Live.GetCreationTimestamp().Add(grantPatience)
	}
	if effect.Action != decision.Revoke {
		c.Hold = cmp.Or(p.Directory.checkIdentity(p.intent.ActAs), c.Hold)
	}
	p.changes = append(p.changes, c)
	return c
}

func (c *change) String() string { return c.Description + " in cluster " + c.Cluster }

// quoted returns the change as part of a sentence.
func (c *change) quoted() string { return `the change "` + c.String() + `"` }

// requireApproval makes the change a step of the manifest's plan.
func (c *change) requireApproval(why string, impact v1alpha1.Impact, differences []jsontree.Difference) {
	c.step = &plan.Step{
		Address: plan.Address{Cluster: c.Cluster}, Goal: c.key, Cause: plan.CauseManifest,
		Description: c.quoted(), Differences: differences,
		Impact: impact, UpsetsCluster: true, NeedsApproval: why,
	}
}

// labelOf returns the value of the label by which the API server finds what a manifest owns.
func labelOf(owner record.Owner) string { return jsontree.Digest(owner) }

// claim marks an object as the manifest's.
func (p *pass) claim(object jsontree.Object) {
	record.New(jsontree.Get[string](object, "/metadata/name"), p.Owner).WriteTo(object)
	jsontree.Set(object, record.Labels.Child(v1alpha1.OwnerLabel), labelOf(p.Owner))
}

// gate holds the changes that need approval, and returns what the status must say of that.
// The plan's ID stands for those very changes, so there is no approval to record.
func (p *pass) gate(annotations map[string]string, shown *v1alpha1.Plan, lapsed []string) (*v1alpha1.Plan, []string) {
	var steps []*plan.Step
	for _, c := range p.changes {
		if c.step != nil {
			c.step.Blocked = c.Hold
			steps = append(steps, c.step)
		}
	}
	verdict := gate.Gates{Moment: p.moment, Approvals: gate.Approvals{
		Owner: plan.WithKind(p.Owner), Annotations: annotations, Unrecorded: true, Shown: shown, Lapsed: lapsed,
	}}.Apply(steps)
	for _, c := range p.changes {
		if c.step != nil {
			c.Hold = c.step.Hold
		}
	}
	p.moment.History = verdict.History
	p.result.Plan = verdict.Plan
	p.result.Warnings = append(p.result.Warnings, verdict.Warnings...)
	p.result.WakeBy(verdict.WakeAt)
	return verdict.Status(), verdict.Lapsed
}

// write makes the changes that nothing holds.
func (p *pass) write() {
	slices.SortStableFunc(p.changes, func(a, b *change) int { return cmp.Compare(a.rank, b.rank) })
	var pending []decision.Attempt
	for _, c := range p.changes {
		attempt := decision.Attempt{Key: c.key, MayRepeat: true, Description: c.String()}
		pending = append(pending, attempt)
		c.Hold = cmp.Or(p.holdAfterSetback(c), c.Hold)
		p.result.Effects = append(p.result.Effects, c.Effect)
		if c.Hold == nil {
			p.result.Writes = append(p.result.Writes, c.write)
			p.result.Attempted = append(p.result.Attempted, attempt)
		}
	}
	p.result.Independent = true
	history, forgetAt := p.moment.History.Forgiving(pending, p.moment.Now)
	p.moment.History = history
	p.result.WakeBy(forgetAt)
}

func (p *pass) holdAfterSetback(c *change) *problem.Problem {
	history := p.moment.History
	if history.GaveUp(c.key) {
		return problem.Stall(v1alpha1.ReasonValueNotKept,
			"Rancher or another client keeps undoing %s, or this Rancher lacks a field. "+
				"Drover has stopped after %d tries; edit the manifest to try again", c.quoted(),
			decision.MaxCorrections)
	}
	message, retryAt := history.Rejection(c.key, p.moment.Now)
	if message == "" {
		return nil
	}
	p.result.WakeBy(retryAt)
	if strings.Contains(message, "cannot impersonate") {
		message += ". Add it to the chart's actAs"
	}
	refusal := problem.Wait(v1alpha1.ReasonRetrying, "%s may not make %s: %s", p.intent.ActAs, c.quoted(), message)
	if history.Rejections(c.key) >= quietRejections && !p.moment.Now.Before(c.excusedUntil) {
		refusal = problem.Stall(v1alpha1.ReasonRejected, "%s", refusal.Detail)
	}
	return refusal
}

// awaitSettling holds what takes something away until the rest of its commit has arrived.
func (p *pass) awaitSettling() *problem.Problem {
	if p.moment.Settled() {
		return nil
	}
	p.result.WakeBy(p.moment.SettledAt())
	return problem.Wait(v1alpha1.ReasonSettling,
		"roles are revoked once the manifest and its clusters have been still for %s", p.moment.SettleTime)
}
