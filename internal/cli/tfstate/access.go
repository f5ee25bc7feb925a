package tfstate

import (
	"encoding/json"
	"strings"
)

// The types of the resources that a Project or a ClusterAccess can take over.
const (
	Project        = "rancher2_project"
	ClusterBinding = "rancher2_cluster_role_template_binding"
	ProjectBinding = "rancher2_project_role_template_binding"
)

// Access identifies a project or a binding in Rancher. The namespace is the cluster's ID or, for a project's binding,
// the project's backing namespace.
type Access struct{ Type, Namespace, Name string }

// Access returns the projects and bindings that the state holds.
func (s *State) Access() map[Access]bool {
	held := map[Access]bool{}
	for _, r := range s.resources {
		if r.access != nil {
			held[*r.access] = true
		}
	}
	return held
}

// identifyAccess reads an ID of Rancher's /v3 API, which is <namespace>:<name>.
func (r *resource) identifyAccess(i instance) error {
	var attributes struct{ ID string }
	if err := json.Unmarshal(i.Values, &attributes); err != nil {
		return err
	}
	namespace, name, _ := strings.Cut(attributes.ID, ":")
	r.access = &Access{i.Type, namespace, name}
	return checkNames(namespace, name)
}
