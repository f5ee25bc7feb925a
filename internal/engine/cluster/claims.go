package cluster

import (
	"cmp"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// claims says which manifest speaks for each pool.
type claims struct {
	record   record.Record
	declared map[string]*pool
	// removed holds the pools whose manifests were deleted with deletionPolicy Delete.
	removed map[string]*ownership.Request
}

// claimPools gives each pool to the manifest that already holds it, or else to the oldest.
func (p *pass) claimPools(last record.Record) claims {
	claimed := claims{record: last, declared: map[string]*pool{}, removed: map[string]*ownership.Request{}}
	rank := func(candidate *pool) int {
		if last.Pools[candidate.name].Manifest == candidate.manifest.GetName() {
			return 0
		}
		return 1
	}
	byClaim := slices.SortedFunc(slices.Values(p.pools), func(a, b *pool) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), decision.CompareAge(a.manifest, b.manifest))
	})
	for _, candidate := range byClaim {
		if decision.Deleting(candidate.manifest) {
			continue
		}
		if holder := claimed.declared[candidate.name]; holder != nil {
			tell(candidate.report, problem.Stall(v1alpha1.ReasonNameConflict,
				"pool %s is already declared by %s; delete one of the two, or give this one another spec.poolName",
				candidate.name, record.OwnerOf(holder.manifest)))
			continue
		}
		claimed.declared[candidate.name] = candidate
	}
	p.claimRemovals(claimed)
	return claimed
}

// scope returns as much of the claims as a provider needs.
func (c claims) scope() Scope {
	scope := Scope{Record: c.record, Declared: map[string]v1alpha1.Pool{}, Removed: map[string]v1alpha1.Manifest{}}
	for name, pool := range c.declared {
		scope.Declared[name] = pool.manifest
	}
	for name, removal := range c.removed {
		scope.Removed[name] = removal.Report.Seen
	}
	return scope
}

// reports returns, by pool name, the report of whatever speaks for each pool.
func (c claims) reports() map[string]*decision.Report {
	reports := map[string]*decision.Report{}
	for name, pool := range c.declared {
		reports[name] = pool.report
	}
	for name, removal := range c.removed {
		reports[name] = removal.Report
	}
	return reports
}
