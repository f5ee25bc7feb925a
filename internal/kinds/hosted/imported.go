package hosted

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// imports reports whether the manifest registers a cluster that exists in the cloud, instead of creating one.
func (p *planner) imports() bool { return jsontree.Get[bool](p.written, Imported) }

// forImport returns only what finds a cluster. The operator would enforce anything more before
// anyone has seen what it changes, and delete the pools that are not listed.
func (d dialect) forImport(config jsontree.Object) jsontree.Object {
	bare := jsontree.Object{}
	for _, path := range d.cloud.Cluster.Fields.Paths(Field.Locating) {
		jsontree.Transfer(bare, config, path)
	}
	return bare
}

// guardImport treats an imported cluster as adopted until it has agreed with its manifest once.
func (p *planner) guardImport(steps []*plan.Step, fields record.Fields) {
	credential := p.cloud.Cluster.Credential
	compared := p.upstream != nil
	if !compared {
		// Only what was written is remembered.
		maps.DeleteFunc(fields, func(path jsontree.Path, _ record.Field) bool {
			return path.Parent() == "" && path != credential
		})
	}
	agreesNow := compared && !slices.ContainsFunc(steps, wakesOperator)
	if agreesNow || hasMatched(p.scope.Record.Fields) {
		markMatched(fields)
		return
	}
	for _, step := range steps {
		if compared && wakesOperator(step) && step.Path != credential {
			step.Cause = plan.CauseAdoption
		}
	}
}
