package export

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/access"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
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
	inventory := AccessInventory{
		Projects:  rancher.Projects.All(r),
		Bindings:  slices.Concat(rancher.ClusterBindings.All(r), rancher.ProjectBindings.All(r)),
		Clusters:  rancher.ManagementClusters.All(r),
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
