package gke

import (
	"maps"
	"time"

	"github.com/drover-dev/drover/internal/jsontree"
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
	// base is what a write starts from. view is base with GKE's values where it has none.
	base, view jsontree.Object
}

func readState(cluster *rancher.Object, now time.Time) state {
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
	s.base = s.spec
	if s.refresh.fresh && s.upstream != nil && s.pending() {
		s.base = s.rebased()
	}
	s.view = jsontree.Object{}
	maps.Copy(s.view, s.upstream)
	maps.Copy(s.view, s.base)
	return s
}

// pending reports whether gke-operator has yet to finish with the spec. Rancher's refresher leaves it alone meanwhile.
func (s state) pending() bool { return !jsontree.Equal(s.spec, s.applied) }

func (s state) failing() bool { return s.updated.IsFalse() }

// rebased does for a pending spec what the refresher does for a finished one: whatever is not being
// changed takes GKE's value, so that a write puts back nothing stale and deletes no pool by omission.
func (s state) rebased() jsontree.Object {
	base := maps.Clone(s.spec)
	for key, value := range s.spec {
		if now, reported := s.upstream[key]; reported && key != nodePools && jsontree.Equal(value, s.applied[key]) {
			base[key] = now
		}
	}
	if s.spec[nodePools] != nil {
		base[nodePools] = s.rebasedPools()
	}
	return base
}

func (s state) rebasedPools() []any {
	pools := []any{}
	for _, pool := range poolsOf(s.spec) {
		applied, upstream := poolNamed(s.applied, nameOf(pool)), poolNamed(s.upstream, nameOf(pool))
		if upstream == nil && applied != nil {
			continue // It was deleted in GKE.
		}
		merged := maps.Clone(pool)
		for key, now := range upstream {
			if jsontree.Equal(pool[key], applied[key]) {
				merged[key] = now
			}
		}
		if upstream != nil && autoscaled(merged) {
			jsontree.Transfer(merged, upstream, count)
		}
		if upstream != nil && older(versionOf(merged), versionOf(upstream)) {
			jsontree.Transfer(merged, upstream, poolVersion)
		}
		pools = append(pools, merged)
	}
	for _, pool := range poolsOf(s.upstream) {
		// One that is applied but not in the spec is being removed on purpose.
		if poolNamed(s.spec, nameOf(pool)) == nil && poolNamed(s.applied, nameOf(pool)) == nil {
			pools = append(pools, pool)
		}
	}
	return pools
}

// creationFailed reports whether GKE has refused to create the cluster, so that anything may still be corrected.
func (s state) creationFailed() bool { return s.upstream == nil && s.provisioned.IsFalse() }
