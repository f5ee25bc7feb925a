package rke2

import (
	"cmp"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// fileEdit is what Rancher does, by itself, when a Secret or ConfigMap of machineSelectorFiles changes.
type fileEdit struct {
	// Keys are those that are in use and change.
	Keys []string
	// Pinned is set if the spec has a hash that one of them no longer matches, which stops Rancher's planner.
	Pinned  bool
	Restart plan.Step
}

// rateFileEdit follows Rancher's planner, which restarts a node for each changed file that is not dynamic.
func (in Input) rateFileEdit(object Reference, before, after *rancher.Referent) fileEdit {
	edit := fileEdit{Restart: plan.Step{Impact: v1alpha1.ImpactRestart, ByPool: map[string]int32{}}}
	var restarting []any
	for _, entry := range jsontree.Get[[]any](in.Live.Spec(), selectorFiles) {
		for _, item := range itemsFrom(entry, object) {
			key := jsontree.Get[string](item, "/key")
			hash := jsontree.Get[string](item, "/hash")
			if before.Hash(key) == after.Hash(key) {
				continue
			}
			edit.Keys = append(edit.Keys, key)
			if hash != "" && hash != after.Hash(key) {
				edit.Pinned = true
			}
			if !jsontree.Get[bool](item, "/dynamic") {
				restarting = append(restarting, entry)
			}
		}
	}
	edit.Keys = slices.Compact(slices.Sorted(slices.Values(edit.Keys)))
	for _, machine := range in.Machines {
		labels := in.machineLabels(*cmp.Or(in.Live.Pool(machine.Pool), &rancher.Pool{Roles: machine.Roles}))
		selectsIt := func(entry any) bool { return selects(entry, labels) }
		if !machine.Deleting && slices.ContainsFunc(restarting, selectsIt) {
			edit.Restart.Machines++
			edit.Restart.ByPool[machine.Pool]++
		}
	}
	return edit
}

// itemsFrom returns the files that an entry of machineSelectorFiles takes from one object.
func itemsFrom(entry any, object Reference) (items []any) {
	field := map[string]jsontree.Path{rancher.KindSecret: "/secret", rancher.KindConfigMap: "/configMap"}[object.Kind]
	for _, source := range jsontree.Get[[]any](entry, "/fileSources") {
		if jsontree.Get[string](source, field+"/name") == object.Name {
			items = append(items, jsontree.Get[[]any](source, field+"/items")...)
		}
	}
	return items
}
