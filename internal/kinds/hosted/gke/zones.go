package gke

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/kinds/hosted"
)

// Zones counts the cluster's locations, as every pool has its initialNodeCount in each of them.
func (rules) Zones(cluster jsontree.Object) int32 {
	if zones := len(jsontree.Get[[]any](cluster, locations)); zones > 0 {
		return int32(zones)
	}
	if regional(cluster) {
		return 3 // GKE's default.
	}
	return 1
}

func regional(cluster jsontree.Object) bool { return cluster["region"] != nil }

// ownZone returns the locations of a zonal cluster that names none. GKE chooses those of a regional one.
func ownZone(cluster jsontree.Object) any {
	if zone := jsontree.Get[string](cluster, "/zone"); zone != "" {
		return []any{zone}
	}
	return nil
}

// countMovedNodes rates a change of locations, by which every pool gains or loses its nodes in a zone.
func countMovedNodes(step *plan.Step, change hosted.Change) any {
	wanted, _ := change.Want.([]any)
	found, _ := change.Have.([]any)
	gone := len(slices.DeleteFunc(slices.Clone(found), func(zone any) bool { return slices.Contains(wanted, zone) }))
	added := len(wanted) - (len(found) - gone)
	var nodesPerZone int32
	for _, pool := range jsontree.Get[[]any](change.Cluster, nodePools) {
		nodesPerZone += int32(jsontree.Get[int64](pool, count))
	}
	step.Impact = v1alpha1.ImpactScale
	step.Shrinks = gone > 0
	step.Machines = nodesPerZone * int32(gone+added)
	return change.Want
}
