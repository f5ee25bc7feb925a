package access

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

func (o observer) observeDirectory(r *store.Reader, in Input) Directory {
	d := Directory{
		Users: map[string]*rancher.User{}, Spellings: map[string]sets.Set[string]{}, Known: sets.New[string](),
		Providers: map[string]bool{}, Roles: map[string]*rancher.RoleTemplate{},
	}
	for _, provider := range rancher.AuthProviders.All(r) {
		d.Providers[provider.Name] = provider.Enabled
	}
	names := sets.New[string]()
	for _, place := range in.Places {
		for _, binding := range place.Bindings {
			names.Insert(binding.UserName)
		}
	}
	for _, identity := range in.identities() {
		names.Insert(string(identity))
	}
	if in.inForce() {
		for _, role := range rancher.RoleTemplates.All(r) {
			d.Roles[role.Name] = role
		}
		for _, member := range in.Manifest.Access().Members {
			names.Insert(member.UserName)
			d.observePrincipal(r, member.Subject)
		}
	}
	for name := range names.Delete("") {
		d.add(rancher.Users.Get(r, "", name))
	}
	return d
}

func (d Directory) add(user *rancher.User) {
	if user == nil {
		return
	}
	for _, key := range append([]string{user.Name}, user.Principals...) {
		d.Users[key] = user
	}
}

func (d Directory) observePrincipal(r *store.Reader, subject v1alpha1.Subject) {
	principal := principalOf(subject)
	var seen []string
	switch {
	case subject.GroupPrincipalName != "":
		for _, groups := range rancher.UserGroups.Find(r, rancher.SpeltLike(principal)) {
			seen = append(seen, groups.Principals...)
		}
	case subject.UserPrincipalName != "":
		for _, user := range rancher.Users.Find(r, rancher.SpeltLike(principal)) {
			d.add(user)
			seen = append(seen, user.Principals...)
		}
		isRemembered := func() bool {
			return len(ClusterAccesses.Find(r, knowing(principal)))+len(Projects.Find(r, knowing(principal))) > 0
		}
		if d.Users[principal] != nil || isRemembered() {
			d.Known.Insert(principal)
		}
	}
	d.Spellings[principal] = sets.New(slices.DeleteFunc(seen, func(other string) bool {
		return !strings.EqualFold(other, principal)
	})...)
}
