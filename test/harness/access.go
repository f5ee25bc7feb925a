package harness

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/rand"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/simrancher"
)

// The kinds of Rancher's bindings.
const (
	ClusterBinding = "ClusterRoleTemplateBinding"
	ProjectBinding = "ProjectRoleTemplateBinding"
)

// InProd is the field that selects the clusters with the label env: prod.
const InProd = `clusterSelector: {matchLabels: {env: prod}}`

// Site is a workspace in which Rancher keeps projects and bindings.
type Site struct {
	*Scope
	// Platform is a user who owns each of its clusters through a GlobalRole, and as whom the manager may act.
	Platform string
}

// Site turns on Rancher's projects and bindings for the scope.
func (s *Scope) Site() *Site {
	s.T.Helper()
	require.NoError(s.T, s.Env.Rancher.EnableAccess(s.ctx, s.Namespace))
	site := &Site{Scope: s}
	site.Platform = site.Actor()
	s.Env.Rancher.InheritRole(s.Namespace, site.Platform, "cluster-owner")
	return site
}

// User adds a User with a new name, which it returns.
func (s *Site) User(principals ...string) string {
	s.T.Helper()
	name := "u-" + rand.String(8)
	require.NoError(s.T, s.Env.Rancher.AddUser(s.ctx, name, principals, nil))
	return name
}

// Actor adds a User with no role, as whom the manager may act. What it writes so counts among the scope's writes.
func (s *Site) Actor() string {
	s.T.Helper()
	name := s.User()
	s.Env.traffic.workspaces.Store(name, s.Namespace)
	require.NoError(s.T, s.Env.LetManagerActAs(s.ctx, name))
	return name
}

// BareCluster adds a cluster that no manifest declares, with labels such as `env: prod`, and returns its ID.
// Platform owns it by then.
func (s *Site) BareCluster(name, labels string) (id string) {
	s.T.Helper()
	id = "c-m-" + rand.String(8)
	cluster := s.Object(ManagementAPI, "Cluster", id, fmt.Sprintf(
		`metadata: {namespace: null, labels: {%s}}, spec: {displayName: %q, fleetWorkspaceName: %q}`,
		labels, name, s.Namespace))
	s.Create(cluster)
	s.AwaitRight(s.Platform, id, "create", "projects.management.cattle.io")
	return id
}

// Relabel merges labels into those of one of Rancher's clusters.
func (s *Site) Relabel(id, labels string) {
	s.T.Helper()
	patch := client.RawPatch(client.Merge.Type(), s.toJSON("metadata: {labels: {"+labels+"}}"))
	require.NoError(s.T, s.Env.Client.Patch(s.ctx, ManagementRef(id), patch))
}

// Group is one member for Members: a group of the provider okta.
func Group(name string, roles ...string) string {
	return As(fmt.Sprintf(`groupPrincipalName: "okta_group://%s"`, name), roles...)
}

// As is one member for Members. The subject is a field, such as `userName: u-abc12`.
func As(subject string, roles ...string) string {
	return fmt.Sprintf(`{%s, roleTemplateNames: [%s]}`, subject, strings.Join(roles, ", "))
}

// Members is the field that lists members.
func Members(members ...string) string { return "members: [" + strings.Join(members, ", ") + "]" }

// Project builds one that acts as Platform.
func (s *Site) Project(name string, fields ...string) *v1alpha1.Project {
	s.T.Helper()
	project := &v1alpha1.Project{ObjectMeta: s.Meta(name)}
	s.fill(&project.Spec, "actAs: "+s.Platform, fields)
	return project
}

// ClusterAccess builds one that acts as Platform.
func (s *Site) ClusterAccess(name string, fields ...string) *v1alpha1.ClusterAccess {
	s.T.Helper()
	access := &v1alpha1.ClusterAccess{ObjectMeta: s.Meta(name)}
	s.fill(&access.Spec, "actAs: "+s.Platform, fields)
	return access
}

// RancherProject names one of Rancher's projects, and gives it further fields for its spec.
func (s *Site) RancherProject(clusterID, name string, fields ...string) *unstructured.Unstructured {
	s.T.Helper()
	spec := append([]string{fmt.Sprintf("clusterName: %s, displayName: %s", clusterID, name)}, fields...)
	project := s.Object(ManagementAPI, "Project", name, "spec: {"+strings.Join(spec, ", ")+"}")
	project.SetNamespace(clusterID)
	return project
}

// Bind makes a binding as Rancher's UI would. The place is a cluster's ID, or <ID>:<project>.
func (s *Site) Bind(place, subject, role string) *unstructured.Unstructured {
	s.T.Helper()
	id, name, inProject := strings.Cut(place, ":")
	kind, namespace, field := ClusterBinding, id, "clusterName"
	if inProject {
		project := s.RancherProject(id, name)
		s.Refresh(project)
		backing, _, _ := unstructured.NestedString(project.Object, "status", "backingNamespace")
		kind, namespace, field = ProjectBinding, backing, "projectName"
		if backing == "" {
			namespace = name
		}
	}
	binding := s.Object(ManagementAPI, kind, "ui-"+rand.String(6),
		fmt.Sprintf("%s: %q, %s, roleTemplateName: %s", field, place, subject, role))
	binding.SetNamespace(namespace)
	s.Await("a binding in "+place, func() error { return s.Env.Client.Create(s.ctx, binding) })
	return binding
}

// Roles lists who has which role in a place, as "<subject> <role>", less Platform and Rancher's own user.
func (s *Site) Roles(place string) []string {
	var roles []string
	for _, event := range s.AccessLog(simrancher.Granted, simrancher.Revoked) {
		if strings.TrimSuffix(event.ClusterID+":"+event.Project, ":") != place {
			continue
		}
		role := event.Subject + " " + event.Role
		if event.Action == simrancher.Granted {
			roles = append(roles, role)
		} else if i := slices.Index(roles, role); i >= 0 {
			roles = slices.Delete(roles, i, i+1)
		}
	}
	slices.Sort(roles)
	return roles
}

// AwaitRoles waits until Roles are exactly those given.
func (s *Site) AwaitRoles(place string, want ...string) {
	s.T.Helper()
	slices.Sort(want)
	s.Await(fmt.Sprintf("the roles %q in %s", want, place), func() error {
		if got := s.Roles(place); !slices.Equal(got, want) {
			return fmt.Errorf("they are %q", got)
		}
		return nil
	})
}

// AccessLog returns Rancher's events of some kinds, less those about Platform and Rancher's own user.
func (s *Site) AccessLog(only ...simrancher.Action) []simrancher.AccessEvent {
	return slices.DeleteFunc(s.Env.Rancher.AccessLog(s.Namespace), func(event simrancher.AccessEvent) bool {
		isGiven := event.Subject == s.Platform || strings.HasPrefix(event.Subject, "system://") ||
			event.Name == event.Subject+"-admin"
		return isGiven || !slices.Contains(only, event.Action)
	})
}
