package hosted

import (
	"regexp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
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
func (p *planner) incumbent(pool string, last record.Fields) jsontree.Object {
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

func poolsOf(config jsontree.Object) (pools []jsontree.Object) {
	for _, entry := range jsontree.Get[[]any](config, "/"+nodePools) {
		if pool, ok := entry.(jsontree.Object); ok {
			pools = append(pools, pool)
		}
	}
	return pools
}

func nameOf(pool jsontree.Object) string { return jsontree.Get[string](pool, "/name") }

func poolNamed(config jsontree.Object, name string) jsontree.Object {
	pools := poolsOf(config)
	if i := slices.IndexFunc(pools, func(pool jsontree.Object) bool { return nameOf(pool) == name }); i >= 0 {
		return pools[i]
	}
	return nil
}
