// Package access decides ClusterAccess and Project: who has which role in which clusters, and the projects there.
// Every write is made as the manifest's actAs, so that Rancher's webhook, and not Drover, judges what may be granted.
package access

import (
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// The manager only reads Rancher's side. Its right to impersonate is granted by name, at installation.
//
// +kubebuilder:rbac:groups=management.cattle.io,resources=authconfigs;clusterroletemplatebindings;projectroletemplatebindings;projects;roletemplates;userattributes;users,verbs=list;watch
// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=clusteraccesses;projects,verbs=get;list;watch;patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=clusteraccesses/status;projects/status,verbs=patch

// ClusterAccesses is the kind ClusterAccess.
var ClusterAccesses = family.Define(family.Definition[*v1alpha1.ClusterAccess]{
	Name: v1alpha1.KindClusterAccess, Resource: "clusteraccesses", ShortName: "daccess",
	Check: checkManifest[*v1alpha1.ClusterAccess],
	Terms: termsOf[*v1alpha1.ClusterAccess],
})

// Projects is the kind Project.
var Projects = family.Define(family.Definition[*v1alpha1.Project]{
	Name: v1alpha1.KindProject, Resource: "projects", ShortName: "dproject",
	Check:  checkManifest[*v1alpha1.Project],
	Claims: claimsOfProject,
	Terms:  termsOf[*v1alpha1.Project],
})

// Families returns one for each kind. They find a clusterRef among the manifests of the given clusters too.
func Families(options family.Options, clusters family.List) family.List {
	return family.List{
		observer{options, clusters, ClusterAccesses.Any, rancher.ClusterBindings}.family(),
		observer{options, clusters, Projects.Any, rancher.ProjectBindings}.family(),
	}
}

func (o observer) family() family.Family {
	return family.Family{
		Name: o.kind.Name, Head: o.kind, SpansClusters: true,
		Observe: func(r *store.Reader, key types.NamespacedName) family.Observation { return o.observe(r, key, nil) },
		Foresee: o.foresee,
		Shared: []schema.GroupResource{
			o.bindings.Resource.GroupResource(), rancher.Projects.Resource.GroupResource(),
			rancher.Users.Resource.GroupResource(), rancher.UserGroups.Resource.GroupResource(),
			rancher.AuthProviders.Resource.GroupResource(), rancher.RoleTemplates.Resource.GroupResource(),
		},
	}
}

// knowing is the term for the manifests that have seen a User with a principal.
func knowing(principal string) string { return store.Term("knows", principal) }

// actingAs is the term for a namespace's manifests that have one identity.
func actingAs(namespace string, identity v1alpha1.Identity) string {
	return store.Term("acts as", namespace, string(identity))
}

func termsOf[M v1alpha1.AccessManifest](manifest M) []string {
	terms := []string{actingAs(manifest.GetNamespace(), manifest.Access().ActAs)}
	for _, principal := range manifest.CommonAccessStatus().KnownUsers {
		terms = append(terms, knowing(principal))
	}
	return terms
}

// claimsOfProject cannot tell whether two selectors overlap. The manager then refuses the second in that cluster.
func claimsOfProject(project *v1alpha1.Project) []family.Claim {
	if project.Spec.ClusterRef == nil || project.Spec.Builtin != "" {
		return nil
	}
	return []family.Claim{{
		Thing: "project " + project.ProjectName() + " of cluster " +
			family.InNamespace(project, project.Spec.ClusterRef.Name),
		Field: "spec.projectName", Remedy: "keep one of the two", Identifies: true,
	}}
}
