package hosted

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// matched is in the record once an imported cluster has agreed with its manifest.
const matched jsontree.Path = "/matched"

// forImport returns only what finds a cluster. gke-operator would enforce anything more before
// anyone has seen what it changes, and delete the pools that are not listed.
func forImport(config jsontree.Object) jsontree.Object {
	bare := jsontree.Object{}
	for _, path := range LocatingFields {
		jsontree.Transfer(bare, config, path)
	}
	return bare
}

// guardImport treats an imported cluster as adopted until it has agreed with its manifest once.
func (p *planner) guardImport(steps []*plan.Step, fields record.Fields) {
	if p.upstream == nil {
		// Nothing has been compared yet, so only what was written is remembered.
		maps.DeleteFunc(fields, func(path jsontree.Path, _ record.Field) bool { return path.Parent() == "" && path != credentialField })
	}
	if _, before := p.scope.Record.Fields[matched]; before || p.upstream != nil && !slices.ContainsFunc(steps, wakesOperator) {
		fields[matched] = record.Field{}
		return
	}
	for _, step := range steps {
		if p.upstream != nil && wakesOperator(step) && step.Path != credentialField {
			step.Cause = plan.CauseAdoption
		}
	}
}
