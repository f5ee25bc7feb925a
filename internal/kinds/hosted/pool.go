package hosted

import (
	"cmp"
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// pool is one declared pool beside what GKE has of it.
type pool struct {
	*planner
	name string
	// wanted holds the managed fields. A nil value clears its field.
	wanted map[jsontree.Path]any
	// fields is what the record should say, and last is what it says now.
	fields, last record.Fields
	incumbent    jsontree.Object
}

// recordPath returns where a pool's field stands in the record.
func recordPath(path jsontree.Path) jsontree.Path {
	if slices.Contains(inPlacePoolFields, path) {
		return path
	}
	return nodes + path
}

// declaredPool returns what a pool's manifest says, in canonical form and GKE's spelling.
func declaredPool(manifest *v1alpha1.GKENodePool) jsontree.Object {
	spec := manifest.Spec.GKEPoolConfig.DeepCopy()
	if spec.Config != nil {
		for i, taint := range spec.Config.Taints {
			spec.Config.Taints[i].Effect = cmp.Or(taintEffects[taint.Effect], taint.Effect)
		}
	}
	return PoolShape.Canonical(jsontree.From(spec))
}

func (p *planner) planPool(manifest *v1alpha1.GKENodePool, clusterProblem *problem.Problem) ([]*plan.Step, cluster.Assessment) {
	name, declared := manifest.PoolName(), declaredPool(manifest)
	pl := pool{planner: p, name: name, last: p.scope.Record.Pools[name].Fields}
	pl.incumbent = p.incumbent(name, pl.last)
	switch {
	case p.Live == nil && clusterProblem != nil:
		return nil, cluster.Assessment{Problem: cluster.AwaitCluster(p.Name, clusterProblem)}
	case p.upstream == nil && (p.Manifest.Spec.Imported || jsontree.Get[bool](p.spec, imported)):
		return nil, cluster.Assessment{Problem: problem.Wait(v1alpha1.ReasonAwaitingCluster, "waiting for Rancher to read cluster %s from GKE", p.Name)}
	}
	if trouble := p.checkPool(declared, pl.incumbent); trouble != nil {
		return nil, cluster.Assessment{Problem: trouble}
	}
	pl.declare(declared, jsontree.From(manifest.Spec.GKEPoolConfig))
	assessment := cluster.Assessment{Goal: jsontree.Digest(pl.fields), Declared: pl.fields, Progress: pl.progress()}
	if pl.incumbent == nil {
		return []*plan.Step{pl.add(assessment.Goal)}, assessment
	}
	steps, serving := pl.replace()
	pl.recordMember(serving)
	return append(steps, pl.update(serving)...), assessment
}

// declare takes the manifest in canonical form, and as written, where zero values still show.
func (pl *pool) declare(declared, written jsontree.Object) {
	pl.wanted, pl.fields = map[jsontree.Path]any{}, record.Fields{}
	for key, value := range declared {
		pl.wanted[topLevel(key)] = value
	}
	delete(pl.wanted, "/config")
	for key, value := range jsontree.Get[jsontree.Object](declared, "/config") {
		pl.wanted[jsontree.Path("/config").Child(key)] = value
	}
	delete(pl.wanted, bootDiskKey)
	for path, value := range pl.wanted {
		pl.fields[recordPath(path)] = record.Field{Digest: jsontree.Digest(spelling(path, value))}
	}
	if autoscaled(declared) {
		delete(pl.fields, count) // It is only the starting size.
	}
	pl.declareCleared(written)
	if pl.upstream == nil && autoscaled(declared) {
		// gke-operator refuses a minimum of 0 in a new cluster, so it is lowered once GKE has the cluster.
		jsontree.Set(declared, minNodes, max(1, jsontree.Get[int64](declared, minNodes)))
		pl.wanted[autoscaling] = jsontree.Get[any](declared, autoscaling)
	}
}

// declareCleared wants the fields gone that the manifest has dropped, or declares empty.
func (pl *pool) declareCleared(written jsontree.Object) {
	for _, path := range clearablePoolFields {
		_, saidEmpty := jsontree.Lookup(written, path)
		if _, wasDeclared := pl.last[recordPath(path)]; pl.wanted[path] == nil && (wasDeclared || saidEmpty) {
			pl.wanted[path] = nil
		}
		// Labels that are being cleared stay in the record until GKE reports that they are gone.
		lingers := path == nodeLabels && !alike(path, nil, valueOf(poolNamed(pl.upstream, nameOf(pl.incumbent)), path))
		if value, managed := pl.wanted[path]; managed && value == nil && (saidEmpty || lingers) {
			pl.fields[recordPath(path)] = record.Field{Digest: jsontree.Digest(nil)}
		}
	}
}

func (pl *pool) cause(path jsontree.Path) plan.Cause {
	return plan.CauseOf(pl.fields[recordPath(path)], pl.last[recordPath(path)])
}

// valueOf returns a member's field, without Drover's own label.
func valueOf(entry jsontree.Object, path jsontree.Path) any {
	if path != nodeLabels {
		return jsontree.Get[any](entry, path)
	}
	labels := maps.Clone(jsontree.Get[jsontree.Object](entry, path))
	delete(labels, v1alpha1.NodePoolLabel)
	return labels
}

func (pl *pool) set(entry jsontree.Object, path jsontree.Path, value any) {
	assign(entry, path, value)
	switch {
	case path == nodeLabels:
		// This also means that there is always a label to send: gke-operator cannot remove the last.
		jsontree.Set(entry, nodeLabels.Child(v1alpha1.NodePoolLabel), pl.name)
	case path == imageType && entry["version"] == nil:
		entry["version"] = "" // gke-operator looks at the image only along with a version.
	}
}

// newMember returns an entry that gke-operator can create: the defaults, then the model's values, then the declared ones.
func (pl *pool) newMember(name string, model jsontree.Object) jsontree.Object {
	entry := poolDefaults()
	jsontree.Merge(entry, model)
	if model["management"] != nil {
		jsontree.Transfer(entry, model, management)
	}
	jsontree.Remove(entry, bootDiskKey)
	for path, value := range pl.wanted {
		pl.set(entry, path, value)
	}
	pl.set(entry, nodeLabels, valueOf(entry, nodeLabels))
	entry["name"] = name
	entry["version"] = newer(versionOf(entry), versionOf(model))
	if entry["version"] == "" {
		entry["version"] = cmp.Or(jsontree.Get[string](pl.upstream, clusterVersion), jsontree.Get[string](pl.effective(), clusterVersion))
	}
	if autoscaled(entry) {
		entry[count.Base()] = pl.startingSize(entry, model)
	}
	return entry
}

// startingSize returns how many nodes per zone a new autoscaled member gets: as many as its model has, within its bounds.
func (pl *pool) startingSize(entry, model jsontree.Object) int64 {
	size := perZone(entry)
	if listed, _ := pl.nodeCounts(model); listed > 0 {
		size = (listed + pl.zones() - 1) / pl.zones()
	} else if pl.wanted[count] == nil {
		size = 1
	}
	return min(max(int64(size), jsontree.Get[int64](entry, minNodes)), jsontree.Get[int64](entry, maxNodes))
}

func (pl *pool) add(goal string) *plan.Step {
	entry := pl.newMember(pl.name, nil)
	pl.recordMember(pl.name)
	shown := jsontree.Object{}
	for path, value := range pl.wanted {
		jsontree.Set(shown, path, value)
	}
	parts := []*plan.Step{{Differences: jsontree.Diff("", nil, shown), Edit: pl.addMember(entry)}}
	step := plan.PoolCreation(pl.name, goal, parts, perZone(entry)*pl.zones(), pl.last != nil)
	step.Blocked = pl.awaitControlPlane(versionOf(entry))
	return step
}
