package diff

import (
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Comparison sets what an object holds beside what it should hold, both in canonical form.
type Comparison struct {
	schema       Schema
	Live, Target jsontree.Object
	// Declared is what the record should say once the target is written; last is what it says now.
	Declared, last record.Fields
	FromSecrets    SecretValues
	Secrets        redact.Secrets
	// IgnoredSecrets are the paths at which a Secret gives only a starting value.
	IgnoredSecrets []jsontree.Path
}

// Keep leaves a path as it is found.
func (c *Comparison) Keep(path jsontree.Path) { jsontree.Transfer(c.Target, c.Live, path) }

// Cause tells a changed manifest from a changed ConfigMap and from an outside edit.
func (c *Comparison) Cause(path jsontree.Path) plan.Cause {
	return plan.CauseOf(c.Declared[path], c.last[path])
}

// Steps returns one step for each part that differs. Locate finds the compared object in the cluster;
// the caller sets the impacts.
func (c *Comparison) Steps(pool string, locate func(cluster jsontree.Object) jsontree.Object) []*plan.Step {
	var steps []*plan.Step
	for _, path := range c.schema.units(c.Live, c.Target) {
		live := jsontree.Get[any](c.Live, path)
		target := jsontree.Get[any](c.Target, path)
		if jsontree.Equal(live, target) {
			continue
		}
		step := &plan.Step{
			Address:     plan.Address{Pool: pool, Path: path},
			Goal:        c.Declared[path].Digest,
			Cause:       c.Cause(path),
			Differences: c.Secrets.Diff(path, live, target),
			Edit:        func(cluster jsontree.Object) { jsontree.Transfer(locate(cluster), c.Target, path) },
		}
		c.FromSecrets.Bind(step, c.NewSecrets(path), c.last[path].Secrets)
		if step.Revised && step.Cause == plan.CauseDrift {
			step.Cause = plan.CauseSecret
		}
		steps = append(steps, step)
	}
	return steps
}
