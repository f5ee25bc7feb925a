package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/cli/tfstate"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// Access is the export of one cluster's projects and members.
type Access struct {
	// Cluster holds their manifests, which may be none, to be written as a cluster's are. Its Kind is ClusterAccess.
	Cluster
	// Adopted are the projects and bindings that those take over.
	Adopted []tfstate.Access
	// InState is set if the Terraform state holds any of the cluster's projects and bindings.
	InState bool
}

// AccessOptions say what to export, and as whom.
type AccessOptions struct {
	ActAs v1alpha1.Identity
	// State, unless nil, limits the export to what a Terraform state holds. The rest may belong to another.
	State map[tfstate.Access]bool
}

// Accesses exports the projects and members of the clusters, whether or not those can be exported themselves.
// It is keyed by their IDs, and never has the cluster local.
func Accesses(inventory AccessInventory, clusters []*Cluster, options AccessOptions) map[string]*Access {
	e := newAccessExporter(inventory, options)
	exported := map[string]*Access{}
	for _, c := range clusters {
		live := e.clusters[c.ID]
		if live != nil && c.ID != rancher.LocalCluster && !live.Deleting() {
			exported[c.ID] = e.export(c, live.Workspace)
		}
	}
	return exported
}

// CountAccess returns "2 projects and 1 binding".
func CountAccess(objects []tfstate.Access) string {
	projects := 0
	for _, object := range objects {
		if object.Type == tfstate.Project {
			projects++
		}
	}
	var counts []string
	if projects > 0 {
		counts = append(counts, text.Count(projects, "project"))
	}
	if bindings := len(objects) - projects; bindings > 0 {
		counts = append(counts, text.Count(bindings, "binding"))
	}
	return text.List(counts)
}

// accessExporter is the state of one call of Accesses.
type accessExporter struct {
	AccessOptions
	directory
	clusters map[string]*rancher.ManagementCluster
	// projects and bindings are keyed by the cluster's ID. None is being deleted.
	projects map[string][]*rancher.Project
	bindings map[string][]*rancher.Binding
	// stored are the manifests that Drover holds.
	stored, taken names
	// expressible remembers which members a manifest admits.
	expressible map[membership]bool
}

func newAccessExporter(inventory AccessInventory, options AccessOptions) *accessExporter {
	e := &accessExporter{
		AccessOptions: options, directory: newDirectory(inventory),
		clusters: map[string]*rancher.ManagementCluster{},
		projects: map[string][]*rancher.Project{}, bindings: map[string][]*rancher.Binding{},
		stored: names{}, taken: names{}, expressible: map[membership]bool{},
	}
	for _, cluster := range inventory.Clusters {
		e.clusters[cluster.GetName()] = cluster
	}
	for _, owner := range inventory.Manifests {
		e.stored[owner] = true
		e.taken[owner] = true
	}
	// The name of a manifest that is gone stays taken, as a namesake would revoke what that has left elsewhere.
	for _, binding := range inventory.Bindings {
		e.taken[binding.Owner] = true
		if !binding.Deleting() {
			e.bindings[binding.Cluster] = append(e.bindings[binding.Cluster], binding)
		}
	}
	for _, project := range inventory.Projects {
		e.taken[orZero(project.Record).Owner] = true
		if !project.Deleting() {
			e.projects[project.GetNamespace()] = append(e.projects[project.GetNamespace()], project)
		}
	}
	return e
}

// clusterAccess is the export of one cluster's access, while it is made.
type clusterAccess struct {
	*accessExporter
	*Access
	// beyondState is what would be exported if the Terraform state held it.
	beyondState []tfstate.Access
}

func (e *accessExporter) export(c *Cluster, workspace string) *Access {
	a := &clusterAccess{accessExporter: e, Access: &Access{Cluster: Cluster{ID: c.ID, Folder: c.Folder}}}
	a.Owner = record.Owner{Kind: v1alpha1.KindClusterAccess, Namespace: workspace, Name: c.Name}
	a.InState = slices.ContainsFunc(e.projects[c.ID], func(p *rancher.Project) bool { return e.State[ofProject(p)] }) ||
		slices.ContainsFunc(e.bindings[c.ID], func(b *rancher.Binding) bool { return e.State[ofBinding(b)] })
	if c.Skipped != "" {
		// Its name is a display name, which need not be unique, or fit for a path.
		a.Folder = names{}.claim("", "", c.Name) + "_" + c.ID
	}
	if why := a.whyNoManifest(); why != "" {
		a.warn("its projects and members are left out: %s", why)
		return a.Access
	}
	name := e.taken.claim(a.Kind, a.Namespace, a.Name)
	if members, adopted := a.members("", "the cluster"); len(members) > 0 {
		a.adopt(a.manifest(a.Kind, name, nil, members), adopted)
	}
	a.addProjects()
	if len(a.beyondState) > 0 {
		a.warn("the state does not hold %s; to export everything, leave out --from-terraform",
			CountAccess(a.beyondState))
	}
	return a.Access
}

func (a *clusterAccess) whyNoManifest() string {
	if a.Namespace == "" {
		return "it is in no Fleet workspace; assign it to one"
	}
	return faultOf(a.manifest(a.Kind, "any", nil, nil))
}

// manifest names the cluster by its ID, which no rename can point at another.
// It keeps its members when it is deleted, so that undoing a migration locks nobody out.
func (a *clusterAccess) manifest(
	kind, name string, settings jsontree.Object, members []v1alpha1.Member,
) jsontree.Object {
	spec := jsontree.From(v1alpha1.Access{
		ClusterRef: &v1alpha1.LocalReference{Name: a.ID}, ActAs: a.ActAs, Members: members,
		Adopt: true, KeepMembers: true,
	})
	jsontree.Merge(spec, settings)
	return jsontree.Object{
		"apiVersion": v1alpha1.GroupVersion.String(), "kind": kind,
		"metadata": jsontree.Object{"name": name, "namespace": a.Namespace}, "spec": spec,
	}
}

func (a *clusterAccess) adopt(manifest jsontree.Object, objects []tfstate.Access) {
	a.Manifests = append(a.Manifests, manifest)
	a.Adopted = append(a.Adopted, objects...)
}

// isHeld reports whether a record names a manifest that keeps its object. One that is gone can be succeeded,
// but only within its workspace.
func (a *clusterAccess) isHeld(owner record.Owner) bool {
	return owner != record.Owner{} && (a.stored[owner] || owner.Namespace != a.Namespace)
}

func (a *clusterAccess) isSelected(object tfstate.Access) bool {
	return a.State == nil || a.State[object]
}

func ofProject(project *rancher.Project) tfstate.Access {
	return tfstate.Access{Type: tfstate.Project, Namespace: project.GetNamespace(), Name: project.GetName()}
}

func ofBinding(binding *rancher.Binding) tfstate.Access {
	object := tfstate.Access{Type: tfstate.ProjectBinding, Namespace: binding.Namespace, Name: binding.Name}
	if binding.Project == "" {
		object.Type = tfstate.ClusterBinding
	}
	return object
}

// describe names a binding by what it grants.
func describe(binding *rancher.Binding) string {
	return fmt.Sprintf("%s (%s for %q)", binding.Name, binding.Role, binding.Subject)
}

func byName(a, b *rancher.Binding) int {
	return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
}
