package hosted

import (
	"cmp"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// pool is one declared pool beside what the cloud has of it.
type pool struct {
	*planner
	name string
	// entry is what the pool's manifest says, in canonical form.
	entry jsontree.Object
	// wanted holds the managed fields. A nil value clears its field.
	wanted map[jsontree.Path]any
	// fields is what the record should say, and last is what it says now.
	fields, last record.Fields
	incumbent    jsontree.Object
}

func (p *planner) planPool(manifest v1alpha1.Pool, clusterProblem *problem.Problem) ([]*plan.Step, cluster.Assessment) {
	name := manifest.PoolName()
	pl := pool{planner: p, name: name, entry: p.cloud.declaredPool(manifest), last: p.scope.Record.Pools[name].Fields}
	pl.incumbent = p.incumbentOf(name, pl.last)
	if trouble := pl.check(clusterProblem); trouble != nil {
		return nil, cluster.Assessment{Problem: trouble}
	}
	pl.declare()
	pl.declareCleared(p.cloud.writtenPool(manifest))
	assessment := cluster.Assessment{
		Goal: jsontree.Digest(pl.fields), Declared: pl.fields,
		Progress: pl.progress(), Unwritten: pl.hasAllThatIsWritten(),
	}
	if pl.incumbent == nil {
		return []*plan.Step{pl.add(assessment.Goal)}, assessment
	}
	steps, serving := pl.replace()
	pl.recordServing(serving)
	return append(steps, pl.update(serving)...), assessment
}

// check returns why the pool's manifest cannot be acted on.
func (pl *pool) check(clusterProblem *problem.Problem) *problem.Problem {
	imported := pl.imports() || jsontree.Get[bool](pl.spec, Imported)
	switch {
	case pl.Live == nil && clusterProblem != nil:
		return cluster.AwaitCluster(pl.Name, clusterProblem)
	case pl.upstream == nil && imported:
		return problem.Wait(v1alpha1.ReasonAwaitingCluster,
			"waiting for Rancher to read cluster %s from %s", pl.Name, pl.cloud.Name)
	}
	return pl.checkPool(pl.entry, surroundings{
		clusterName:  pl.Name,
		cluster:      pl.effective(),
		controlPlane: newer(controlPlaneOf(pl.declared), controlPlaneOf(pl.view)),
		incumbent:    pl.incumbent,
		reported:     pl.reported(pl.incumbent),
	}).first()
}

func (pl *pool) field(path jsontree.Path) Field { return pl.cloud.Pool.Fields.At(path) }

// declare works out the managed fields, and what the record should say of them.
func (pl *pool) declare() {
	pl.wanted = map[jsontree.Path]any{}
	pl.fields = record.Fields{}
	pl.declareUnder("")
	if pl.autoscaled(pl.entry) {
		delete(pl.fields, pl.cloud.Pool.Size) // It is only the starting size.
	}
}

func (pl *pool) declareUnder(section jsontree.Path) {
	for key, value := range jsontree.Get[jsontree.Object](pl.entry, section) {
		field := pl.field(section.Child(key))
		if field.Treatment == Unsupported {
			continue
		}
		if pl.cloud.Pool.Fields.IsSection(field.Path) {
			pl.declareUnder(field.Path)
			continue
		}
		pl.fields[field.recordKey()] = record.Field{Digest: jsontree.Digest(pl.cloud.Rules.Spell(field.Path, value))}
		if pl.upstream == nil && field.InNewCluster != nil {
			value = field.InNewCluster(value)
		}
		pl.wanted[field.Path] = value
	}
}

// declareCleared wants the fields gone that the manifest has dropped, or declares empty.
func (pl *pool) declareCleared(written jsontree.Object) {
	for _, field := range pl.cloud.Pool.Fields {
		path := field.Path
		if !field.Clearable || pl.wanted[path] != nil {
			continue
		}
		_, saidEmpty := jsontree.Lookup(written, path)
		if dropped := hasKey(pl.last, field.recordKey()); !dropped && !saidEmpty {
			continue
		}
		pl.wanted[path] = nil
		// A field that is cleared in place stays in the record until the cloud reports that it is gone.
		lingers := field.updated() && !pl.alike(path, nil, pl.valueOf(pl.reported(pl.incumbent), path))
		if saidEmpty || lingers {
			pl.fields[field.recordKey()] = record.Field{Digest: jsontree.Digest(nil)}
		}
	}
}

func (pl *pool) cause(path jsontree.Path) plan.Cause {
	key := pl.field(path).recordKey()
	return plan.CauseOf(pl.fields[key], pl.last[key])
}

// set puts a value in an entry. Labels always include Drover's own.
func (pl *pool) set(entry jsontree.Object, path jsontree.Path, value any) {
	assign(entry, path, value)
	if path == pl.cloud.Pool.Labels {
		// This also means that there is always a label to send: the operator cannot remove the last.
		jsontree.Set(entry, pl.ownLabel(), pl.name)
	}
}

// newIncarnation returns an entry that the operator can create: the defaults, then the values of the model,
// which may be nil, and then the declared ones.
func (pl *pool) newIncarnation(name string, model jsontree.Object) jsontree.Object {
	config := pl.cloud.Pool
	entry := pl.cloud.Rules.NewPool(model)
	config.DropUnsupported(entry)
	for path, value := range pl.wanted {
		pl.set(entry, path, value)
	}
	pl.set(entry, config.Labels, pl.valueOf(entry, config.Labels))
	jsontree.Set(entry, config.Name, name)
	version := newer(pl.versionOf(entry), pl.versionOf(model))
	jsontree.Set(entry, config.Version, cmp.Or(version, controlPlaneOf(pl.upstream), controlPlaneOf(pl.effective())))
	if pl.autoscaled(entry) {
		jsontree.Set(entry, config.Size, pl.startingSize(entry, model))
	}
	return entry
}

// startingSize returns how many nodes per zone a new autoscaled incarnation gets: as many as its model has,
// within its own bounds.
func (pl *pool) startingSize(entry, model jsontree.Object) int64 {
	size := pl.perZone(entry)
	if listed, _ := pl.nodeCounts(model); listed > 0 {
		size = (listed + pl.zones() - 1) / pl.zones()
	} else if pl.wanted[pl.cloud.Pool.Size] == nil {
		size = 1
	}
	least, most := pl.bounds(entry)
	return min(max(int64(size), least), most)
}

// add returns the step that creates the pool's first incarnation.
func (pl *pool) add(goal string) *plan.Step {
	entry := pl.newIncarnation(pl.name, nil)
	pl.recordServing(pl.name)
	shown := jsontree.Object{}
	for path, value := range pl.wanted {
		jsontree.Set(shown, path, value)
	}
	parts := []*plan.Step{{Differences: jsontree.Diff("", nil, shown), Edit: pl.addEntry(entry)}}
	step := plan.PoolCreation(pl.name, goal, parts, pl.sizeOf(entry), pl.last != nil)
	step.Blocked = pl.awaitControlPlane(pl.versionOf(entry))
	return step
}
