package hosted

import (
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
)

// write makes the admitted steps' edits, and whatever else the list of pools and the refreshes need.
func (p *planner) write(admitted []*plan.Step, cluster jsontree.Object, wantsRefresh bool) {
	if slices.ContainsFunc(admitted, wakesOperator) {
		jsontree.Set(cluster, ConfigPath, p.writableBase())
		plan.Apply(admitted, cluster)
		if p.upstream != nil {
			p.placeOrder(admitted, cluster)
		}
		noteWrite(cluster)
		return
	}
	plan.Apply(admitted, cluster)
	p.moveList(cluster, wantsRefresh)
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
			ensureConfig(entry)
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

// writableBase returns the base without the gaps that make gke-operator panic, or update for ever.
func (p *planner) writableBase() jsontree.Object {
	config := jsontree.Object{}
	for key, value := range p.base {
		config[key] = jsontree.Copy(value)
	}
	if p.upstream == nil {
		if p.Manifest.Spec.Imported && !jsontree.Get[bool](config, imported) {
			// Creation failed on a name that exists in GKE, and that cluster is now imported instead.
			return forImport(config)
		}
		return config
	}
	if !p.refresh.fresh || len(poolsOf(config)) == 0 {
		// Without a list gke-operator leaves the pools alone; with a stale or empty one it deletes them.
		delete(config, nodePools)
	}
	for _, pool := range poolsOf(config) {
		ensureConfig(pool)
	}
	if running := jsontree.Get[string](p.upstream, clusterVersion); older(jsontree.Get[string](config, clusterVersion), running) {
		jsontree.Set(config, clusterVersion, running)
	}
	if config[networkPolicy.Base()] == nil {
		jsontree.Transfer(config, p.upstream, networkPolicy)
	}
	if config[locations.Base()] == nil && len(jsontree.Get[[]any](p.upstream, locations)) > 1 {
		jsontree.Transfer(config, p.upstream, locations)
	}
	return config
}

// ensureConfig gives a pool the config without which gke-operator would panic, and stop for every cluster.
func ensureConfig(entry jsontree.Object) {
	if entry["config"] == nil {
		entry["config"] = jsontree.Object{}
	}
}

// assign puts a copy of value at a path, or with nil clears it.
func assign(object jsontree.Object, path jsontree.Path, value any) {
	if value == nil {
		jsontree.Remove(object, path)
	} else {
		jsontree.Set(object, path, jsontree.Copy(value))
	}
}
