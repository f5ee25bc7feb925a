package cluster

import (
	"cmp"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

func (p *pass) checkOwnership() *problem.Problem {
	switch {
	case p.Unmanageable != nil || p.Live == nil:
		return p.Unmanageable
	case p.Live.RecordError != nil:
		return problem.Stall(v1alpha1.ReasonUnreadableRecord, "on Rancher's cluster %s, %v", p.Live.GetName(), p.Live.RecordError)
	case !p.owned() && !p.Management.Adopt:
		return problem.Stall(v1alpha1.ReasonNotOwned,
			"Rancher already has cluster %s, which this manifest did not create; set spec.adopt: true to take it over, or choose another name", p.Live.GetName())
	case p.Live.Deleting() && p.Status.ClusterUID == "":
		return problem.Wait(v1alpha1.ReasonDeleting, "Rancher has begun to delete the cluster, which cannot be stopped; a new one is created after that")
	case p.Live.Deleting():
		return problem.Wait(v1alpha1.ReasonDeleting, "the cluster is being deleted in Rancher; creating it again will need approval")
	default:
		return nil
	}
}

func (p *pass) lastRecord() record.Record {
	switch {
	case p.owned():
		return *p.Live.Record
	case p.Live != nil:
		return record.New(p.Live.GetName(), p.owner())
	default:
		return record.New(jsontree.Get[string](p.Blank, "/metadata/name"), p.owner())
	}
}

func (p *pass) isLive(pool string) bool {
	return slices.ContainsFunc(p.LivePools, func(live v1alpha1.PoolSummary) bool { return live.Name == pool })
}

// claimPools settles which manifest speaks for each pool: the one that already holds it, or else the oldest.
func (p *pass) claimPools(last record.Record) Scope {
	scope := Scope{Record: last, Declared: map[string]*Pool{}, Removed: map[string]*Removal{}}
	rank := func(pool *Pool) int {
		if last.Pools[pool.Name].Manifest == pool.Report.Seen.GetName() {
			return 0
		}
		return 1
	}
	byClaim := slices.SortedFunc(slices.Values(p.Pools), func(a, b *Pool) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), decision.CompareAge(a.Report.Seen, b.Report.Seen))
	})
	for _, pool := range byClaim {
		switch holder := scope.Declared[pool.Name]; {
		case decision.Deleting(pool.Report.Seen):
		case holder != nil:
			tell(pool.Report, problem.Stall(v1alpha1.ReasonNameConflict, "pool %s is already declared by %s; delete one of the two, or give this one another spec.poolName",
				pool.Name, record.OwnerOf(holder.Report.Seen)))
		default:
			scope.Declared[pool.Name] = pool
		}
	}
	p.claimRemovals(scope)
	return scope
}

// adopting reports whether a pool, or with "" the cluster, has yet to match its manifest for the first time.
func (p *pass) adopting(record record.Record, pool string) bool {
	if p.Live == nil {
		return false
	}
	if pool == "" {
		return !p.owned() || record.Adopting
	}
	entry, known := record.Pools[pool]
	return entry.Adopting || !known && p.isLive(pool)
}

// markFirstWrites marks the steps that need approval because Drover is new to their object, or it is gone.
func (p *pass) markFirstWrites(scope Scope, steps []*plan.Step) {
	for _, step := range steps {
		switch {
		case p.Live == nil && p.Status.ClusterUID != "" && step.Address == plan.WholeCluster:
			step.NeedsApproval = "it creates again a cluster that was deleted in Rancher"
			step.Goal = jsontree.Digest(step.Goal, p.Status.ClusterUID)
		case p.Live != nil && !p.owned(), p.adopting(scope.Record, step.Pool):
			step.Cause = plan.CauseAdoption
		}
	}
}
