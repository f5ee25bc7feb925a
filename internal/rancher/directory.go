package rancher

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/store"
)

// User is a management.cattle.io User, without its password.
type User struct {
	Name       string
	Principals []string
	Disabled   bool
}

// IsSystem reports whether a principal is one that Rancher makes for its own use, such as for a cluster's kubeconfig.
func IsSystem(principal string) bool { return strings.HasPrefix(principal, "system://") }

// Users are found by SpeltLike their principals. One that is being deleted counts as gone.
var Users = store.Kind[User]{
	Selection: Global(ManagementGroup, "users"),
	Read: func(raw jsontree.Object) *User {
		if deleting(raw) {
			return nil
		}
		user := &User{Name: jsontree.Get[string](raw, "/metadata/name"), Disabled: raw["enabled"] == false}
		for _, principal := range jsontree.Get[[]any](raw, "/principalIds") {
			user.Principals = append(user.Principals, jsontree.Get[string](principal, ""))
		}
		return user
	},
	Terms: func(_ string, user *User) []string { return spellings(user.Principals) },
}

// Groups are those of one user, as of the last login or refresh.
type Groups struct{ Principals []string }

// UserGroups are Rancher's UserAttributes, and are found by SpeltLike a group.
var UserGroups = store.Kind[Groups]{
	Selection: Global(ManagementGroup, "userattributes"),
	Read: func(raw jsontree.Object) *Groups {
		groups := &Groups{}
		for _, ofProvider := range jsontree.Get[jsontree.Object](raw, "/GroupPrincipals") {
			for _, group := range jsontree.Get[[]any](ofProvider, "/Items") {
				groups.Principals = append(groups.Principals, jsontree.Get[string](group, "/metadata/name"))
			}
		}
		slices.Sort(groups.Principals)
		return groups
	},
	Terms: func(_ string, groups *Groups) []string { return spellings(groups.Principals) },
}

// SpeltLike is the term for whatever has a principal, in any case.
func SpeltLike(principal string) string { return store.Term("principal", strings.ToLower(principal)) }

func spellings(principals []string) (terms []string) {
	for _, principal := range principals {
		terms = append(terms, SpeltLike(principal))
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// AuthProvider is an AuthConfig, without its settings.
type AuthProvider struct {
	Name    string
	Enabled bool
}

// AuthProviders are named like the start of their principals.
var AuthProviders = store.Kind[AuthProvider]{
	Selection: Global(ManagementGroup, "authconfigs"),
	Read: func(raw jsontree.Object) *AuthProvider {
		return &AuthProvider{jsontree.Get[string](raw, "/metadata/name"), jsontree.Get[bool](raw, "/enabled")}
	},
}

// ProviderOf returns the provider of a principal such as okta_group://sre.
func ProviderOf(principal string) string {
	scheme, _, _ := strings.Cut(principal, "://")
	provider, _, _ := strings.Cut(scheme, "_")
	return provider
}

// ClusterOwner is the role that may do anything in a cluster, and give others their roles.
const ClusterOwner = "cluster-owner"

// RoleTemplate is one of Rancher's roles, without its rules: the webhook judges those.
type RoleTemplate struct {
	Name, DisplayName string
	// Context is "cluster" or "project".
	Context string
	Locked  bool
}

// RoleTemplates belong to Rancher as a whole.
var RoleTemplates = store.Kind[RoleTemplate]{
	Selection: Global(ManagementGroup, "roletemplates"),
	Read: func(raw jsontree.Object) *RoleTemplate {
		return &RoleTemplate{
			Name: jsontree.Get[string](raw, "/metadata/name"), DisplayName: jsontree.Get[string](raw, "/displayName"),
			Context: jsontree.Get[string](raw, "/context"), Locked: jsontree.Get[bool](raw, "/locked"),
		}
	},
}
