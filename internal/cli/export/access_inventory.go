package export

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/access"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
	"github.com/drover-dev/drover/internal/store/listing"
)

// AccessInventory is Rancher's projects and bindings, with what it takes to tell who their members are.
type AccessInventory struct {
	Clusters  []*rancher.ManagementCluster
	Projects  []*rancher.Project
	Bindings  []*rancher.Binding
	Users     []*rancher.User
	Groups    []*rancher.Groups
	Providers []*rancher.AuthProvider
	Roles     []*rancher.RoleTemplate
	// Manifests are the ClusterAccesses and Projects that Drover already holds.
	Manifests []record.Owner
}

// TakeAccessInventory reads those of every cluster.
func TakeAccessInventory(r *store.Reader) AccessInventory {
	inventory := takeDirectory(r)
	inventory.Clusters = rancher.ManagementClusters.All(r)
	inventory.Projects = rancher.Projects.All(r)
	inventory.Bindings = slices.Concat(rancher.ClusterBindings.All(r), rancher.ProjectBindings.All(r))
	return inventory
}

// TakeAccessInventoryOf reads enough to count those of some clusters.
func TakeAccessInventoryOf(r *store.Reader, clusters []*Cluster) AccessInventory {
	if len(clusters) > listing.FewClusters {
		return TakeAccessInventory(r)
	}
	inventory := takeDirectory(r)
	for _, c := range clusters {
		if c.ID == "" {
			continue
		}
		if live := rancher.ManagementClusters.Fetch(r, "", c.ID); live != nil {
			inventory.Clusters = append(inventory.Clusters, live)
		}
		inventory.Bindings = append(inventory.Bindings, allIn(r, rancher.ClusterBindings, c.ID)...)
		for _, project := range allIn(r, rancher.Projects, c.ID) {
			inventory.Projects = append(inventory.Projects, project)
			// Before Rancher 2.11.1, projects of one name shared a namespace.
			for _, binding := range allIn(r, rancher.ProjectBindings, project.BackingNamespace) {
				if binding.Scope == project.Scope() {
					inventory.Bindings = append(inventory.Bindings, binding)
				}
			}
		}
	}
	return inventory
}

func allIn[T any](r *store.Reader, kind store.Kind[T], namespace string) []*T {
	kind.Namespace = namespace
	return kind.FetchAll(r)
}

// takeDirectory reads what belongs to no one cluster.
func takeDirectory(r *store.Reader) AccessInventory {
	inventory := AccessInventory{
		Users:     rancher.Users.All(r),
		Groups:    rancher.UserGroups.All(r),
		Providers: rancher.AuthProviders.All(r),
		Roles:     rancher.RoleTemplates.All(r),
	}
	for _, manifest := range slices.Concat(access.ClusterAccesses.Any.All(r), access.Projects.Any.All(r)) {
		inventory.Manifests = append(inventory.Manifests, record.OwnerOf(manifest))
	}
	return inventory
}

// directory is who and what a binding can name.
type directory struct {
	// users is keyed by name, and by each principal. Rancher does not keep two users from sharing one of those.
	users map[string][]*rancher.User
	// spellings holds the principals that Rancher has seen, by their lower case.
	spellings        map[string][]string
	providers, roles map[string]bool
}

func newDirectory(inventory AccessInventory) directory {
	d := directory{
		users: map[string][]*rancher.User{}, spellings: map[string][]string{},
		providers: map[string]bool{}, roles: map[string]bool{},
	}
	for _, user := range inventory.Users {
		d.users[user.Name] = []*rancher.User{user}
		for _, principal := range user.Principals {
			d.users[principal] = append(d.users[principal], user)
		}
		d.see(user.Principals)
	}
	for _, groups := range inventory.Groups {
		d.see(groups.Principals)
	}
	for _, provider := range inventory.Providers {
		d.providers[provider.Name] = provider.Enabled
	}
	for _, role := range inventory.Roles {
		d.roles[role.Name] = true
	}
	return d
}

func (d directory) see(principals []string) {
	for _, principal := range principals {
		if key := strings.ToLower(principal); !slices.Contains(d.spellings[key], principal) {
			d.spellings[key] = append(d.spellings[key], principal)
		}
	}
}

// userOf returns nil for a group, and for a user whom Rancher does not have.
func (d directory) userOf(subject v1alpha1.Subject) *rancher.User {
	found := d.users[subject.UserName]
	if subject.UserName == "" {
		found = d.users[subject.UserPrincipalName]
	}
	if len(found) == 0 {
		return nil
	}
	return found[0]
}

func (d directory) isOff(provider string) bool {
	return provider != "" && provider != localProvider && len(d.providers) > 0 && !d.providers[provider]
}
