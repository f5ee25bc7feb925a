package cluster

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

func (p *pass) checkOwnership() *problem.Problem {
	if p.Unmanageable != nil || p.Live == nil {
		return p.Unmanageable
	}
	name := p.Live.GetName()
	refusal := p.claim().Check(ownership.Wording{
		Object: "Rancher's cluster " + name,
		NotAdopted: "Rancher already has cluster " + name + ", which this manifest did not create; " +
			"set spec.adopt: true to take it over, or choose another name",
	})
	switch {
	case refusal != nil || !p.Live.Deleting():
		return refusal
	case p.status.ClusterUID == "":
		return problem.Wait(v1alpha1.ReasonDeleting,
			"Rancher has begun to delete the cluster, which cannot be stopped; a new one is created after that")
	default:
		return problem.Wait(v1alpha1.ReasonDeleting,
			"the cluster is being deleted in Rancher; creating it again will need approval")
	}
}

func (p *pass) isLive(pool string) bool {
	return slices.ContainsFunc(p.LivePools, func(live v1alpha1.PoolSummary) bool { return live.Name == pool })
}

// adopting reports whether a pool, or with plan.NoPool the cluster, has yet to match its manifest for the first time.
func (p *pass) adopting(last record.Record, pool string) bool {
	if p.Live == nil {
		return false
	}
	if pool == plan.NoPool {
		return !p.owned() || last.Adopting
	}
	entry, known := last.Pools[pool]
	madeByOthers := !known && p.isLive(pool)
	return entry.Adopting || madeByOthers
}

// markFirstWrites marks the steps that need approval because Drover is new to their object, or it is gone.
func (p *pass) markFirstWrites(claimed claims, steps []*plan.Step) {
	for _, step := range steps {
		switch {
		case step.StartsOperation():
			continue
		case p.Live == nil && p.status.ClusterUID != "" && step.Address == plan.WholeCluster:
			step.NeedsApproval = "it creates again a cluster that was deleted in Rancher"
			step.Goal = jsontree.Digest(step.Goal, p.status.ClusterUID)
		case p.Live != nil && !p.owned(), p.adopting(claimed.record, step.Pool):
			step.Cause = plan.CauseAdoption
		}
	}
}
