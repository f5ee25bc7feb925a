package cluster

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// claimRemovals finds the pools that deleted manifests take with them. The declared pools must be known.
func (p *pass) claimRemovals(claimed claims) {
	speakers := claimed.reports()
	for _, pool := range p.pools {
		if !decision.Deleting(pool.report.Seen) {
			continue
		}
		tell(pool.report, problem.Wait(v1alpha1.ReasonDeleting, "the manifest is being deleted"))
		if why := p.whyNotRemove(claimed, pool.name, pool.report.Seen.GetName()); why != "" {
			p.release(pool.report, pool.name, why)
		} else {
			speakers[pool.name] = pool.report
		}
	}
	for _, name := range sets.List(sets.KeySet(speakers).Union(p.poolsWithDeletions())) {
		remember := func(spec *v1alpha1.DeletionSpec) {
			spec.Cluster = p.describeForDeletion()
			spec.PoolName = name
		}
		request := ownership.FindRequest(&p.result, speakers[name], p.deletionsOf(name), p.moment.Now, remember)
		if request != nil {
			p.claimRemoval(claimed, request)
		}
	}
}

func (p *pass) claimRemoval(claimed claims, removal *ownership.Request) {
	name := removal.Spec.PoolName
	switch why := p.whyNotRemove(claimed, name, removal.Spec.Manifest.Name); {
	case why != "":
		p.release(removal.Report, name, why)
	case removal.Spec.Cluster.RancherUID != p.Live.GetUID():
		p.release(removal.Report, name, "the cluster is not the one that the deleted manifest had")
	default:
		claimed.removed[name] = removal
	}
}

// whyNotRemove says why the deletion of the named manifest leaves a pool alone, if it does.
func (p *pass) whyNotRemove(claimed claims, pool, manifest string) string {
	holder := claimed.declared[pool]
	entry := claimed.record.Pools[pool]
	switch {
	case holder != nil && holder.report.Implied:
		return "the cluster's template still declares it"
	case holder != nil:
		return fmt.Sprintf("%s still declares it", record.OwnerOf(holder.report.Seen))
	case !p.isLive(pool) || entry.Manifest != manifest || entry.Adopting:
		return "the deleted manifest never took it over"
	default:
		return ""
	}
}

func (p *pass) poolsWithDeletions() sets.Set[string] {
	names := sets.New[string]()
	for _, stored := range p.deletions {
		names.Insert(stored.Spec.PoolName)
	}
	return names.Delete(plan.NoPool)
}

// storedRemovals returns the Deletions of pools, for a pass that acts on no pool's manifest.
func (p *pass) storedRemovals() (removals []*ownership.Request) {
	for _, name := range sets.List(p.poolsWithDeletions()) {
		if request := ownership.FindRequest(&p.result, nil, p.deletionsOf(name), p.moment.Now, nil); request != nil {
			removals = append(removals, request)
		}
	}
	return removals
}

// guardRemovals gives each pool's destruction its grace period.
// One that seems empty may have nodes that Rancher does not list.
func (p *pass) guardRemovals(claimed claims, steps []*plan.Step) {
	for _, step := range steps {
		if removal := claimed.removed[step.Pool]; removal != nil {
			removal.Guard(step, p.moment)
		}
	}
}

// postponeRemovals hands the removals that have to wait to Deletions, and orphans the pools whose removal is refused.
// It first lets the commit settle, as a pool that makes the removal safe may be on its way.
func (p *pass) postponeRemovals(claimed claims) {
	for _, name := range slices.Sorted(maps.Keys(claimed.removed)) {
		removal := claimed.removed[name]
		refusal := removal.Report.Sync.Problem
		refused := refusal.IsStalled() && !p.management.Suspend
		if refused && p.moment.Settled() {
			p.release(removal.Report, name, refusal.Message())
			continue
		}
		if refused {
			p.result.WakeBy(p.moment.SettledAt())
		}
		removal.Postpone()
	}
}

// release lets a deleted pool manifest or its Deletion go, and says so if its pool stays against its policy.
func (p *pass) release(report *decision.Report, pool, why string) {
	if askedFor := report.Finalizer || decision.IsDeletion(report.Seen); askedFor && p.isLive(pool) {
		p.sayOrphaned(report, "pool "+pool, why)
	}
	report.LetGo()
}
