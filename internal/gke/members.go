package gke

import (
	"regexp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

// A pool is replaced by a successor under another name, so one pool of Drover's can be several in GKE: its members.

// In the record, everything that replaces a pool stands under one path, together with the name that the pool has in GKE.
const (
	nodes     jsontree.Path = "/nodes"
	nameInGKE               = nodes + "/name"
)

var successorSuffix = regexp.MustCompile(`^-[0-9a-f]{6}$`)

// namesSuccessor reports whether a name is one that a pool's successor could have. Its suffix mixes
// digits and letters, so that no date or word that someone gives a duplicate passes for one.
func namesSuccessor(name, pool string) bool {
	suffix, found := strings.CutPrefix(name, successorStem(pool))
	return found && successorSuffix.MatchString(suffix) && strings.ContainsAny(suffix, "abcdef") && strings.ContainsAny(suffix, "0123456789")
}

// successorStem leaves room for the suffix within GKE's 40 characters.
func successorStem(pool string) string { return strings.TrimRight(pool[:min(len(pool), 33)], "-") }

// PoolNameOf returns the pool that an entry of nodePools is a member of. The label alone does not
// make it one, as GKE's console copies labels to a duplicate.
func PoolNameOf(entry jsontree.Object) string {
	name, label := nameOf(entry), jsontree.Get[string](entry, nodeLabels.Child(v1alpha1.NodePoolLabel))
	if label != "" && namesSuccessor(name, label) {
		return label
	}
	return name
}

// poolOf is PoolNameOf, but still knows a recorded member whose label someone has removed.
func (p *planner) poolOf(entry jsontree.Object) string {
	if p.owned() {
		for pool, remembered := range p.Live.Record.Pools {
			if _, recorded := remembered.Fields[nameInGKE.Child(nameOf(entry))]; recorded {
				return pool
			}
		}
	}
	return PoolNameOf(entry)
}

func (p *planner) members(config jsontree.Object, pool string) []jsontree.Object {
	return slices.DeleteFunc(poolsOf(config), func(entry jsontree.Object) bool { return p.poolOf(entry) != pool })
}

// incumbent returns the member that serves the pool now, or nil.
func (p *planner) incumbent(pool string, last rancher.Fields) jsontree.Object {
	members := p.members(p.view, pool)
	for _, member := range members {
		if _, recorded := last[nameInGKE.Child(nameOf(member))]; recorded {
			return member
		}
	}
	if len(members) == 0 {
		return nil
	}
	return slices.MaxFunc(members, func(a, b jsontree.Object) int { return int(p.counts(a).ReadyMachines - p.counts(b).ReadyMachines) })
}

// successorName derives a name from what the successor is for, so that every pass finds the same one.
func (p *planner) successorName(pool, goal, incumbent string) string {
	for attempt := 0; ; attempt++ {
		name := successorStem(pool) + "-" + jsontree.Digest(pool, goal, attempt)[:6]
		if other := poolNamed(p.view, name); namesSuccessor(name, pool) && name != incumbent && (other == nil || p.poolOf(other) == pool) {
			return name
		}
	}
}

// livePools lists a pool for as long as either Rancher or GKE has any member of it.
func (p *planner) livePools() (summaries []v1alpha1.PoolSummary) {
	for _, entry := range slices.Concat(poolsOf(p.view), poolsOf(p.upstream)) {
		name := p.poolOf(entry)
		if !jsontree.Get[bool](p.view, autopilot) && !slices.ContainsFunc(summaries, func(summary v1alpha1.PoolSummary) bool { return summary.Name == name }) {
			summaries = append(summaries, v1alpha1.PoolSummary{Name: name, MachineCounts: p.counts(entry)})
		}
	}
	slices.SortFunc(summaries, func(a, b v1alpha1.PoolSummary) int { return strings.Compare(a.Name, b.Name) })
	return summaries
}

func (p *planner) zones() int32 {
	if zones := len(jsontree.Get[[]any](p.effective(), locations)); zones > 0 {
		return int32(zones)
	}
	if p.effective()["region"] != nil {
		return 3 // GKE's default.
	}
	return 1
}

func perZone(entry jsontree.Object) int32 { return int32(jsontree.Get[int64](entry, count)) }

func (p *planner) nodesPerZone() (total int32) {
	for _, entry := range poolsOf(p.view) {
		total += perZone(entry)
	}
	return total
}

func autoscaled(entry jsontree.Object) bool { return jsontree.Get[bool](entry, autoscaling+"/enabled") }

// nodeCounts returns how many nodes of a member Rancher lists, and how many of them are ready.
func (p *planner) nodeCounts(entry jsontree.Object) (listed, ready int32) {
	for _, node := range p.Nodes {
		if node.Pool != nameOf(entry) {
			continue
		}
		if listed++; node.Ready {
			ready++
		}
	}
	return listed, ready
}

func (p *planner) counts(entry jsontree.Object) v1alpha1.MachineCounts {
	listed, ready := p.nodeCounts(entry)
	if autoscaled(entry) && listed > 0 {
		return v1alpha1.MachineCounts{Machines: listed, ReadyMachines: ready}
	}
	return v1alpha1.MachineCounts{Machines: perZone(entry) * p.zones(), ReadyMachines: ready}
}

// scaledToZero reports whether a member is in GKE without nodes, and its autoscaler allows that.
func (p *planner) scaledToZero(entry jsontree.Object) bool {
	listed, _ := p.nodeCounts(entry)
	return listed == 0 && autoscaled(entry) && jsontree.Get[int64](entry, minNodes) == 0 && poolNamed(p.upstream, nameOf(entry)) != nil
}

// canTakeOver reports whether a new member exists in GKE with its nodes ready, given how many it stands in for.
func (p *planner) canTakeOver(entry jsontree.Object, replaced int32) bool {
	listed, ready := p.nodeCounts(entry)
	needed := min(perZone(entry)*p.zones(), max(perZone(entry), replaced))
	if autoscaled(entry) && p.updated.IsTrue() {
		// Once GKE has made it, the autoscaler may shrink it before any workload has moved.
		needed = min(needed, max(1, int32(jsontree.Get[int64](entry, minNodes))))
	}
	return poolNamed(p.upstream, nameOf(entry)) != nil && ready >= needed && ready == listed
}

// editPools returns an edit of the list of pools, which starts from GKE's if gkeConfig has none.
func (p *planner) editPools(edit func([]jsontree.Object) []jsontree.Object) func(jsontree.Object) {
	return func(cluster jsontree.Object) {
		config := jsontree.Get[jsontree.Object](cluster, ConfigPath)
		if config[nodePools] == nil {
			jsontree.Transfer(config, p.upstream, "/"+nodePools)
		}
		var entries []any
		for _, entry := range edit(poolsOf(config)) {
			if entry["config"] == nil {
				entry["config"] = jsontree.Object{} // gke-operator would panic, and stop for every cluster.
			}
			entries = append(entries, entry)
		}
		// An empty list would delete every pool. The guards never ask for one.
		if len(entries) > 0 {
			config[nodePools] = entries
		}
	}
}

func (p *planner) addMember(entry jsontree.Object) func(jsontree.Object) {
	return p.editPools(func(pools []jsontree.Object) []jsontree.Object { return append(pools, jsontree.Copy(entry)) })
}

func (p *planner) removeMembers(members ...jsontree.Object) func(jsontree.Object) {
	return p.editPools(func(pools []jsontree.Object) []jsontree.Object {
		return slices.DeleteFunc(pools, func(entry jsontree.Object) bool {
			return slices.ContainsFunc(members, func(member jsontree.Object) bool { return nameOf(member) == nameOf(entry) })
		})
	})
}
