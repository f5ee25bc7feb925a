package simrancher

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// AccessOptions make a workspace play an older Rancher. The zero value is 2.15.
type AccessOptions struct {
	// KeepDuplicates admits a binding whose subject already has the role, and leaves generated names random.
	KeepDuplicates bool
	// OldBackingNamespaces backs new projects by a namespace of their own name, and leaves status.backingNamespace
	// empty. Once it is off again, a project's next update fills that field with the name.
	OldBackingNamespaces bool
}

// What AccessLog records.
const (
	Granted        Action = "granted" // a binding was created
	Revoked        Action = "revoked" // a binding's deletion began
	ProjectCreated Action = "project created"
	ProjectDeleted Action = "project deleted"
	UserCreated    Action = "user created" // for a principal that no User had
)

// AccessEvent is one entry of a workspace's log of access.
type AccessEvent struct {
	Action    Action
	ClusterID string
	// Project is a project's name. It is empty for a binding to the whole cluster.
	Project string
	// Subject is the principal, or else the user, group or service account, that the binding was created with.
	Subject string
	// Role is the RoleTemplate's name.
	Role string
	// Name is that of the binding, project or User.
	Name string
}

// ProjectNamespace is a namespace of a downstream cluster.
type ProjectNamespace struct {
	Name string
	// Project is empty once the namespace has left its project.
	Project string
	// Quota has keys such as limitsCpu, and extended.<name>. It is nil without a quota.
	Quota         map[string]string
	MadeThroughV3 bool
	Deleted       bool
}

// EnableAccess plays projects and role bindings for a workspace's management Clusters, present and future. The first
// call installs AccessCRDs, the built-in RoleTemplates and AuthConfigs, and a webhook that judges the whole server.
func (r *Rancher) EnableAccess(ctx context.Context, workspace string) error {
	a := r.access
	a.once.Do(func() { a.installErr = a.install(context.WithoutCancel(ctx)) })
	if a.installErr != nil {
		return fmt.Errorf("enabling access: %w", a.installErr)
	}
	a.editWorkspace(workspace, func(w *accessWorkspace) { w.enabled = true })
	clusters, err := listKind(ctx, r.client, managementClusterKind, client.UnsafeDisableDeepCopy)
	for _, cluster := range clusters {
		if textAt(cluster.Object, "spec", "fleetWorkspaceName") == workspace {
			a.wakeCluster(cluster.GetName())
		}
	}
	return err
}

// SetAccessOptions affects the workspace's writes from now on. It may precede EnableAccess.
func (r *Rancher) SetAccessOptions(workspace string, options AccessOptions) {
	r.access.editWorkspace(workspace, func(w *accessWorkspace) { w.options = options })
}

// InheritRole plays a GlobalRole with inheritedClusterRoles: the user keeps a binding in each cluster of the
// workspace, until the User is deleted. Without a User the binding works, and its summary is Error.
func (r *Rancher) InheritRole(workspace, user, roleTemplate string) {
	var ids []string
	r.access.editWorkspace(workspace, func(w *accessWorkspace) {
		w.inherited = append(w.inherited, inheritedRole{user: user, role: roleTemplate})
		for id, cluster := range r.access.clusters {
			if cluster.workspace == workspace {
				ids = append(ids, id)
			}
		}
	})
	for _, id := range ids {
		r.access.wakeCluster(id)
	}
}

// AddUser adds a User, who also gets the principal local://<name>, and the UserAttribute that caches the groups of
// their last login. Users are server-wide. It needs EnableAccess.
func (r *Rancher) AddUser(ctx context.Context, name string, principalIDs, groupPrincipals []string) error {
	user := newUser(name, name, principalIDs...)
	addLocalPrincipal(user)
	groups := map[string]map[string][]object{}
	for _, principal := range groupPrincipals {
		provider, _, _ := strings.Cut(principal, "_")
		_, id, _ := strings.Cut(principal, "://")
		groups[provider] = map[string][]object{"Items": append(groups[provider]["Items"], object{
			"metadata": object{"name": principal}, "displayName": id, "principalType": "group", "memberOf": true,
			"provider": provider,
		})}
	}
	attribute := newObject(userAttributeKind, "", name)
	// Rancher's type has no JSON tags on these fields.
	maps.Copy(attribute.Object, object{
		"UserName": "", "GroupPrincipals": groups, "LastRefresh": "", "NeedsRefresh": false,
	})
	for _, obj := range []client.Object{user, toObject(attribute)} {
		if err := r.live.Create(ctx, obj); err != nil {
			return fmt.Errorf("adding user %s: %w", name, err)
		}
	}
	// Until the cache has it, a binding to one of its principals would create a second User.
	return wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, time.Minute, true,
		func(ctx context.Context) (bool, error) {
			err := r.client.Get(ctx, client.ObjectKey{Name: name}, newObject(userKind, "", name))
			return err == nil, client.IgnoreNotFound(err)
		})
}

// AddProjectNamespace puts a new downstream namespace in a project. It gets its quota a moment later. One made
// through /v3 has a creatorId, and so is deleted with the project.
func (r *Rancher) AddProjectNamespace(clusterID, project, name string, madeThroughV3 bool) {
	a := r.access
	a.mutex.Lock()
	a.downstream[clusterID] = append(a.downstream[clusterID],
		ProjectNamespace{Name: name, Project: project, MadeThroughV3: madeThroughV3})
	a.mutex.Unlock()
	a.wakeCluster(clusterID)
}

// ProjectNamespaces returns what AddProjectNamespace added to a cluster, oldest first, as it is now.
func (r *Rancher) ProjectNamespaces(clusterID string) []ProjectNamespace {
	r.access.mutex.Lock()
	defer r.access.mutex.Unlock()
	namespaces := slices.Clone(r.access.downstream[clusterID])
	for i := range namespaces {
		namespaces[i].Quota = maps.Clone(namespaces[i].Quota)
	}
	return namespaces
}

// AccessLog returns what has happened in the workspace's clusters, oldest first, Rancher's own doings included.
// Events about one kind of object are in the order of the writes.
func (r *Rancher) AccessLog(workspace string) []AccessEvent {
	a := r.access
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(a.events), func(e AccessEvent) bool {
		cluster := a.clusters[e.ClusterID]
		return cluster == nil || cluster.workspace != workspace
	})
}
