package hosted

import (
	"regexp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

// A pool is replaced by one of another name, so one pool of Drover's can be several in the cloud: its incarnations.
// While pool web gets larger machines, the cloud has both web, the incumbent, and web-c26fcc, its successor.

const suffixLength = 6

var hexDigits = regexp.MustCompile(`^[0-9a-f]*$`)

// prefix returns how the names of a pool's successors start. It leaves room for the suffix.
func (n Naming) prefix(pool string) string {
	room := n.MaxLength - len(n.Separator) - suffixLength
	return strings.TrimRight(pool[:min(len(pool), room)], n.Separator) + n.Separator
}

// namesSuccessor reports whether a name is one that a pool's successor could have. Its suffix mixes digits and
// letters, as in web-c26fcc, so that neither web-251224 nor web-decade, which someone may call a duplicate, passes.
func (n Naming) namesSuccessor(name, pool string) bool {
	suffix, found := strings.CutPrefix(name, n.prefix(pool))
	mixed := strings.ContainsAny(suffix, "abcdef") && strings.ContainsAny(suffix, "0123456789")
	return found && len(suffix) == suffixLength && hexDigits.MatchString(suffix) && mixed
}

// poolName returns the pool of an incarnation, given the value of Drover's label on it. The label alone decides
// nothing, as a cloud's console copies labels to a duplicate: web-copy is a pool of its own, even if labelled web.
func (n Naming) poolName(name, label string) string {
	if label != "" && n.namesSuccessor(name, label) {
		return label
	}
	return name
}

// PoolNameOf returns the pool that an entry is an incarnation of.
func (c *Cloud) PoolNameOf(entry jsontree.Object) string {
	d := dialect{c}
	return c.Successors.poolName(d.nameOf(entry), jsontree.Get[string](entry, d.ownLabel()))
}

// poolOf is PoolNameOf, but still knows a recorded incarnation whose label someone has removed.
func (p *planner) poolOf(entry jsontree.Object) string {
	if p.owned() {
		for pool, remembered := range p.Live.Record.Pools {
			if isServing(remembered.Fields, p.nameOf(entry)) {
				return pool
			}
		}
	}
	return p.cloud.PoolNameOf(entry)
}

// incarnations returns the entries of a config that belong to a pool.
func (p *planner) incarnations(config jsontree.Object, pool string) []jsontree.Object {
	return slices.DeleteFunc(p.poolsOf(config), func(entry jsontree.Object) bool { return p.poolOf(entry) != pool })
}

// incumbentOf returns the incarnation that serves a pool now, or nil.
// That is the one in the record, or else the one with the most ready nodes.
func (p *planner) incumbentOf(pool string, last record.Fields) jsontree.Object {
	entries := p.incarnations(p.view, pool)
	for _, entry := range entries {
		if isServing(last, p.nameOf(entry)) {
			return entry
		}
	}
	if len(entries) == 0 {
		return nil
	}
	return slices.MaxFunc(entries, func(a, b jsontree.Object) int {
		return int(p.counts(a).ReadyMachines - p.counts(b).ReadyMachines)
	})
}

// reported returns an incarnation as the cloud last reported it, or nil if the cloud does not have it.
func (s state) reported(entry jsontree.Object) jsontree.Object {
	return s.poolNamed(s.upstream, s.nameOf(entry))
}

// successorName derives a name from what the successor is for, so that every pass finds the same one.
func (p *planner) successorName(pool, goal, incumbent string) string {
	naming := p.cloud.Successors
	for attempt := 0; ; attempt++ {
		name := naming.prefix(pool) + jsontree.Digest(pool, goal, attempt)[:suffixLength]
		other := p.poolNamed(p.view, name)
		takenByAnotherPool := other != nil && p.poolOf(other) != pool
		if naming.namesSuccessor(name, pool) && name != incumbent && !takenByAnotherPool {
			return name
		}
	}
}
