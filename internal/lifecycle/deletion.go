package lifecycle

import (
	"cmp"
	"fmt"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/plan"
)

// destroy deals with a deleted cluster manifest.
func (p *pass) destroy() {
	if p.Management.DeletionPolicy != v1alpha1.DeletionPolicyDelete || !p.owned() {
		p.orphan()
		return
	}
	deleting := plan.Wait(v1alpha1.ReasonDeleting, "waiting for Rancher to delete cluster %s and its machines", p.Name)
	if !p.Live.Deleting() {
		deleting = cmp.Or(p.deleteCluster(), deleting)
	}
	tell(p.Report, deleting)
	for _, pool := range p.Pools {
		tell(pool.Report, deleting)
		pool.Report.Finalizer = pool.Report.Finalizer && !decision.Deleting(pool.Report.Seen)
	}
}

// orphan lets a deleted cluster manifest go, and leaves Rancher's objects as they are.
func (p *pass) orphan() {
	if p.Report.Finalizer && p.Live != nil {
		p.sayOrphaned(p.Report, "cluster "+p.Name, "this manifest does not own it")
	}
	p.Report.Finalizer = false
	tell(p.Report, plan.Wait(v1alpha1.ReasonDeleting, "the manifest is being deleted; Rancher's objects stay as they are"))
	p.withoutManifest()
}

// deleteCluster deletes Rancher's cluster, or returns why the gates hold that back.
func (p *pass) deleteCluster() *plan.Problem {
	var machines int32
	for _, pool := range p.LivePools {
		machines += pool.Machines
	}
	step := plan.Removal(plan.WholeCluster, p.Name, machines)
	step.Goal = string(p.Live.GetUID()) // An approval is not for a later cluster of the same name.
	if p.Live.Record.Adopting {
		step.Cause = plan.CauseAdoption
	}
	p.gate(*p.Live.Record, plan.GoalRemoved, Proposal{Steps: []*plan.Step{step}})
	if step.Hold == nil {
		p.result.Writes, p.Report.Writing = []plan.Write{{Before: p.Live.Object}}, true
		p.Report.Events = stepEvents([]*plan.Step{step})
	}
	return step.Hold
}

// claimRemoval decides whether a deleted pool manifest takes its pool with it.
func (p *pass) claimRemoval(scope Scope, pool *Pool) {
	tell(pool.Report, plan.Wait(v1alpha1.ReasonDeleting, "the manifest is being deleted"))
	entry := scope.Record.Pools[pool.Name]
	switch holder := scope.Declared[pool.Name]; {
	case pool.Policy != v1alpha1.DeletionPolicyDelete:
	case holder != nil:
		p.release(pool, fmt.Sprintf("%s still declares it", decision.OwnerOf(holder.Report.Seen)))
	case !p.isLive(pool.Name) || entry.Manifest != pool.Report.Seen.GetName() || entry.Adopting:
		p.release(pool, "this manifest never took it over")
	default:
		scope.Removed[pool.Name] = pool
	}
}

// releaseRefused orphans the pools whose removal is refused, so that no finalizer hangs.
// It first lets the commit settle, as a pool that makes the removal safe may be on its way.
func (p *pass) releaseRefused(scope Scope) {
	for _, pool := range scope.Removed {
		switch refusal := pool.Report.Sync.Problem; {
		case !refusal.IsStalled() || p.Management.Suspend:
		case p.moment.Settled():
			p.release(pool, refusal.Message)
		default:
			p.result.WakeBy(p.moment.SettledAt())
		}
	}
}

// release lets a deleted pool manifest go, and says so if its pool stays against its policy.
func (p *pass) release(pool *Pool, why string) {
	if pool.Report.Finalizer && p.isLive(pool.Name) {
		p.sayOrphaned(pool.Report, "pool "+pool.Name, why)
	}
	pool.Report.Finalizer = false
}

func (p *pass) sayOrphaned(report *decision.Report, what, why string) {
	event := decision.Event{Reason: v1alpha1.EventOrphaned, Message: what + " stays in Rancher: " + why, Warning: true}
	report.Farewells = []decision.Farewell{{Event: event, Regarding: report.Seen}}
	if p.Report != nil && p.Report != report {
		report.Farewells = append(report.Farewells, decision.Farewell{Event: event, Regarding: p.Report.Seen})
	}
}
