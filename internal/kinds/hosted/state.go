package hosted

import (
	"maps"
	"strings"
	"time"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

const nodePools = "nodePools"

// state is a management cluster's three copies of gkeConfig, in canonical form.
type state struct {
	// spec is what gke-operator is told, applied is what Rancher last saw it finish, and upstream is
	// what GKE last reported. The last two are nil until there is one.
	spec, applied, upstream jsontree.Object
	provisioned, updated    rancher.Condition
	refresh                 refresh
	// order is nil unless Drover has a change of pools under way.
	order *order
	// base is what a write starts from. view is base with GKE's values where it has none.
	base, view jsontree.Object
}

func readState(in Input, now time.Time) state {
	cluster := in.Live
	if cluster == nil {
		return state{}
	}
	read := func(path jsontree.Path) jsontree.Object {
		if config := jsontree.Get[jsontree.Object](cluster.Object, path); config != nil {
			return ConfigShape.Canonical(config)
		}
		return nil
	}
	s := state{
		spec: read(ConfigPath), applied: read(appliedPath), upstream: read(UpstreamPath),
		provisioned: rancher.ReadCondition(cluster.Object, "Provisioned"), updated: rancher.ReadCondition(cluster.Object, "Updated"),
	}
	s.refresh = readRefresh(cluster, s.updated, now)
	// An order is not for a manifest that is taking the cluster over.
	if s.spec != nil && s.upstream != nil && (in.Manifest == nil || in.owned()) {
		s.order = readOrder(cluster)
	}
	return s.derived()
}

// derived returns the state with its base and view worked out.
func (s state) derived() state {
	s.base = maps.Clone(s.spec)
	current := s.refresh.fresh && s.upstream != nil
	if current && s.pending() {
		s.base = s.rebased()
	}
	if s.order != nil || current && s.listed() {
		s.base[nodePools] = s.unfinished().over(s.upstream)[nodePools]
	}
	s.view = jsontree.Object{}
	maps.Copy(s.view, s.upstream)
	maps.Copy(s.view, s.base)
	return s
}

// pending reports whether gke-operator has yet to finish with the spec. Rancher's refresher leaves it alone meanwhile.
func (s state) pending() bool { return !jsontree.Equal(s.spec, s.applied) }

func (s state) settled() bool { return !s.pending() && s.updated.IsTrue() }

func (s state) failing() bool { return s.updated.IsFalse() }

// listed reports whether gke-operator is told a list of pools.
func (s state) listed() bool { return s.spec[nodePools] != nil }

// updateFailure returns why gke-operator cannot update the cluster, or "".
func (s state) updateFailure() string {
	if !reportsFailure(s.updated) || strings.HasPrefix(s.updated.Message, syncingError) {
		return ""
	}
	return s.updated.Message
}

// reportsFailure tells a failure from GKE being busy.
func reportsFailure(condition rancher.Condition) bool {
	return condition.IsFalse() && !strings.Contains(condition.Message, "Please wait and try again")
}

// rebased does for a pending spec what the refresher does for a finished one: whatever is not being
// changed takes GKE's value, so that a write puts back nothing stale.
func (s state) rebased() jsontree.Object {
	base := maps.Clone(s.spec)
	for key, value := range s.spec {
		if now, reported := s.upstream[key]; reported && key != nodePools && jsontree.Equal(value, s.applied[key]) {
			base[key] = now
		}
	}
	return base
}

// unfinished returns the change of pools that is under way: Drover's order, or else what a list asks for.
func (s state) unfinished() poolChange {
	switch {
	case s.order != nil:
		return s.order.poolChange
	case len(poolsOf(s.spec)) == 0:
		return poolChange{}
	case s.applied[nodePools] != nil:
		return changeBetween(s.applied, s.spec)
	}
	// Nothing tells a pool that is being removed from one that was made in GKE since, so both stay.
	change := changeBetween(s.upstream, s.spec)
	change.Removed = nil
	return change
}

// creationFailed reports whether GKE has refused to create the cluster, so that anything may still be corrected.
func (s state) creationFailed() bool { return s.upstream == nil && s.provisioned.IsFalse() }
