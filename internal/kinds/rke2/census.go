package rke2

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// group is a pool, or one custom node, as the guards on removing machines see it.
type group struct {
	name  string
	roles rancher.Roles
	// now is the size that Rancher has been asked for; final is the size once every step is written.
	now, final int32
	// present counts every machine, also those that are booting or leaving.
	present int32
	// These count the machines that have joined and are staying, by their health. See rancher.Machine.
	healthy, dead, ailing, unknown int32
	// failing is set while new machines cannot be provisioned.
	failing bool
	// mixed is set while the pool has machines of two templates.
	// Cluster API then shrinks the older set, whichever machines are marked.
	mixed bool
	// steered is set if a machine that is not dead is to go first, by its mark or by removeFirst.
	steered bool
	// named are the machines that go by removeFirst, in the order of their going.
	named []*rancher.Machine
	// declared is set if a manifest declares the pool, and live if Rancher has it.
	declared, live bool
	// waited is set if the pool's manifest, as it stands, has already been held back.
	waited bool
}

// doubtful counts the machines that are not healthy, yet may well be running.
func (g group) doubtful() int32 { return g.ailing + g.unknown }

// looksDown reports whether none of the group's machines is healthy, and not merely because they are booting.
func (g group) looksDown() bool {
	hasTrouble := g.dead+g.doubtful() > 0 || g.failing
	return g.healthy == 0 && hasTrouble
}

// isDown reports whether the group looks down, and none of its machines may still be running.
func (g group) isDown() bool { return g.looksDown() && g.doubtful() == 0 }

// census is every group of a cluster.
type census []group

// sum adds up a count over the groups that have any of the roles.
func (c census) sum(roles rancher.Roles, count func(group) int32) (total int32) {
	for _, g := range c {
		if g.roles.Has(roles) {
			total += count(g)
		}
	}
	return total
}

func (c census) pool(name string) group {
	return c[slices.IndexFunc(c, func(g group) bool { return g.name == name })]
}

// takeCensus counts the machines of each pool that Rancher has or a manifest declares, and each custom node.
func (p *planner) takeCensus(pools map[string]poolPlan) census {
	groups := map[string]group{}
	for _, live := range p.Live.Pools {
		groups[live.Name] = p.liveGroup(&live)
	}
	for name, pool := range pools {
		g := groups[name]
		g.name = name
		g.declared = true
		g.named = pool.named
		g.steered = slices.ContainsFunc(pool.named, func(machine *rancher.Machine) bool { return !machine.Dead() })
		if !g.live || pool.Problem == nil {
			g.roles = pool.target.Roles
			g.final = pool.target.Quantity
		}
		groups[name] = g
	}
	for _, machine := range p.Machines {
		key := machine.Pool
		if machine.Pool == plan.CustomNodes {
			key = "/" + machine.Name
			groups[key] = customNode(machine)
		}
		groups[key] = groups[key].counting(machine)
	}
	result := make(census, 0, len(groups))
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		result = append(result, groups[key])
	}
	return result
}

func (p *planner) liveGroup(live *rancher.Pool) group {
	g := group{
		name: live.Name, roles: live.Roles, now: live.Quantity, final: live.Quantity, live: true,
		healthy: p.counts(live).ReadyMachines, failing: p.failureOf(live) != nil,
	}
	if deployment := p.deploymentOf(live.Name); deployment != nil {
		g.mixed = deployment.UpToDate > 0 && deployment.UpToDate < deployment.Total
		if len(p.machinesOf(live.Name)) == 0 {
			g.present = deployment.Total
		}
	}
	if declared := p.scope.Declared[live.Name]; declared != nil {
		g.waited = hasWaited(declared)
	}
	if deleted := p.scope.Removed[live.Name]; deleted != nil {
		g.final = 0
		g.waited = hasWaited(deleted)
	}
	return g
}

// counting returns the group with one more machine. The healthy ones are already counted.
func (g group) counting(machine *rancher.Machine) group {
	g.roles |= machine.Roles
	g.present++
	if machine.Deleting {
		return g
	}
	if machine.Marked && !machine.Dead() {
		g.steered = true
	}
	if machine.Healthy || machine.Node == "" {
		return g
	}
	switch {
	case machine.Unreachable:
		g.dead++
	case machine.Unknown:
		g.unknown++
	default:
		g.ailing++
	}
	return g
}

// hasWaited reports whether a manifest's present generation has been held back, other than to settle.
func hasWaited(manifest v1alpha1.Manifest) bool {
	synced := meta.FindStatusCondition(manifest.CommonStatus().Conditions, v1alpha1.ConditionSynced)
	if synced == nil || synced.ObservedGeneration != manifest.GetGeneration() {
		return false
	}
	return synced.Status == metav1.ConditionFalse && synced.Reason != v1alpha1.ReasonSettling
}

func customNode(machine *rancher.Machine) group {
	g := group{live: true}
	if !machine.Deleting {
		g.now = 1
		g.final = 1
	}
	if machine.Healthy {
		g.healthy = 1
	}
	return g
}
