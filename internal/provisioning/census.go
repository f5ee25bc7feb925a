package provisioning

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/rancher"
)

// group is a pool, or one custom node, as the guards on removing machines see it.
type group struct {
	name  string
	roles rancher.Roles
	// now is the size that Rancher has been asked for; final is the size once every step is written.
	now, final             int32
	present, healthy, dead int32
	declared, live         bool
	// waited is set if the pool's manifest, as it stands, has already been held back.
	waited bool
}

// arriving reports whether the group is to get machines that have not joined yet.
func (g group) arriving() bool { return g.final > g.healthy+g.dead }

func (g group) allDead() bool { return g.dead > 0 && g.healthy == 0 }

// census is every group of a cluster.
type census []group

func (c census) sum(roles rancher.Roles, count func(group) int32) (total int32) {
	for _, g := range c {
		if g.roles.Has(roles) {
			total += count(g)
		}
	}
	return total
}

func (p *planner) takeCensus(pools map[string]poolPlan) census {
	groups := map[string]group{}
	for _, live := range p.Live.Pools {
		g := group{name: live.Name, roles: live.Roles, now: live.Quantity, final: live.Quantity, live: true, healthy: p.counts(&live).ReadyMachines}
		if deployment := p.deploymentOf(live.Name); deployment != nil && len(p.machinesOf(live.Name)) == 0 {
			g.present = deployment.Total
		}
		if p.scope.Removed[live.Name] != nil {
			g.final = 0
		}
		if pool := cmp.Or(p.scope.Removed[live.Name], p.scope.Declared[live.Name]); pool != nil {
			g.waited = hasWaited(pool.Report.Seen)
		}
		groups[live.Name] = g
	}
	for name, pool := range pools {
		g := groups[name]
		g.name, g.declared = name, true
		if !g.live || pool.Problem == nil {
			g.roles, g.final = pool.target.Roles, pool.target.Quantity
		}
		groups[name] = g
	}
	for _, machine := range p.Machines {
		key := machine.Pool
		if key == "" {
			key = "/" + machine.Name
			groups[key] = customNode(machine)
		}
		g := groups[key]
		g.roles |= machine.Roles
		g.present++
		if machine.Dead() && !machine.Deleting {
			g.dead++
		}
		groups[key] = g
	}
	result := make(census, 0, len(groups))
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		result = append(result, groups[key])
	}
	return result
}

func hasWaited(manifest v1alpha1.Manifest) bool {
	synced := meta.FindStatusCondition(manifest.CommonStatus().Conditions, v1alpha1.ConditionSynced)
	return synced != nil && synced.ObservedGeneration == manifest.GetGeneration() && synced.Status == metav1.ConditionFalse &&
		synced.Reason != v1alpha1.ReasonSettling
}

func customNode(machine *rancher.Machine) group {
	g := group{live: true}
	if !machine.Deleting {
		g.now, g.final = 1, 1
	}
	if machine.Healthy {
		g.healthy = 1
	}
	return g
}
