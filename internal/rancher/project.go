package rancher

import (
	"cmp"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// Project is a management.cattle.io Project. It lies in the namespace named after its cluster's ID.
type Project struct {
	*record.Object
	Builtin v1alpha1.BuiltinProject
	// BackingNamespace holds its bindings. Up to Rancher 2.11.0 that was named after the project alone, and stays so.
	BackingNamespace string
	// HasNamespace is set once Rancher says that it has made that.
	HasNamespace bool
}

var builtinLabels = map[v1alpha1.BuiltinProject]string{
	v1alpha1.DefaultProject: "authz.management.cattle.io/default-project",
	v1alpha1.SystemProject:  "authz.management.cattle.io/system-project",
}

// ReadProject returns the view of a project.
func ReadProject(raw jsontree.Object) *Project {
	project := &Project{
		Object: record.ReadObject(raw), HasNamespace: ReadCondition(raw, "BackingNamespaceCreated").IsTrue(),
	}
	project.BackingNamespace = cmp.Or(jsontree.Get[string](raw, "/status/backingNamespace"), project.GetName())
	for builtin, label := range builtinLabels {
		if jsontree.Get[string](raw, record.Labels.Child(label)) == "true" {
			project.Builtin = builtin
		}
	}
	return project
}

// Scope returns the one that the project is.
func (p *Project) Scope() Scope { return Scope{Cluster: p.GetNamespace(), Project: p.GetName()} }

// Spec returns the project's spec.
func (p *Project) Spec() jsontree.Object {
	return jsontree.Get[jsontree.Object](p.Unstructured.Object, record.Spec)
}

// NewProject returns the beginnings of one that gives nobody a role for having created it.
func NewProject(scope Scope) jsontree.Object {
	project := NewObject(managementVersion.String(), "Project", scope.Cluster, scope.Project)
	jsontree.Set(project, record.Spec+"/clusterName", scope.Cluster)
	return project
}

// Projects are found by WithID of their cluster, BuiltinOf and OwnedBy.
var Projects = store.Kind[Project]{
	Selection: Global(ManagementGroup, "projects"),
	// The status has no subresource, but no patch of Drover's mentions it.
	Read: func(raw jsontree.Object) *Project {
		project := ReadProject(raw)
		jsontree.Remove(raw, "/status")
		return project
	},
	Terms: func(cluster string, project *Project) []string {
		terms := []string{WithID(cluster)}
		if project.Builtin != "" {
			terms = append(terms, BuiltinOf(cluster, project.Builtin))
		}
		if project.Record != nil {
			terms = append(terms, OwnedBy(project.Record.Owner))
		}
		return terms
	},
}

// BuiltinOf is the term for a cluster's Default or System project, whose name is random.
func BuiltinOf(cluster string, builtin v1alpha1.BuiltinProject) string {
	return store.Term("builtin", cluster, string(builtin))
}
