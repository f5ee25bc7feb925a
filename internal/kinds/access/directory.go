package access

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// Directory is what Rancher knows of the users, groups and roles that matter to one manifest.
// Rancher itself checks no principal: a misspelt one binds nobody, and looks right.
type Directory struct {
	// Users is keyed by name, and by each principal. Blind is set if a preview may not read them.
	Users map[string]*rancher.User
	Blind bool
	// Spellings holds, for each declared principal, those that Rancher has seen and that differ at most in case.
	Spellings map[string]sets.Set[string]
	// Known holds the declared principals that have had a User, as far as any manifest remembers.
	Known sets.Set[string]
	// Providers and Roles are empty if they cannot be read.
	Providers map[string]bool
	Roles     map[string]*rancher.RoleTemplate
}

// userOf returns nil for a group, and for a user whom Rancher does not have.
func (d Directory) userOf(subject v1alpha1.Subject) *rancher.User {
	if subject.UserName != "" {
		return d.Users[subject.UserName]
	}
	return d.Users[subject.UserPrincipalName]
}

// isFor reports whether a binding is for a subject, however each of them names a user.
func (d Directory) isFor(binding *rancher.Binding, subject v1alpha1.Subject) bool {
	user := d.userOf(subject)
	switch {
	case user != nil && binding.UserName != "":
		return binding.UserName == user.Name
	case user != nil:
		return slices.Contains(user.Principals, binding.UserPrincipalName)
	case subject.UserName != "":
		return binding.UserName == subject.UserName
	case subject.UserPrincipalName != "":
		return binding.UserPrincipalName == subject.UserPrincipalName
	default:
		return binding.Subject == subject
	}
}

// declares reports whether a manifest has a binding's subject and role among its members.
func (d Directory) declares(manifest v1alpha1.AccessManifest, binding *rancher.Binding) bool {
	return slices.ContainsFunc(manifest.Access().Members, func(member v1alpha1.Member) bool {
		hasRole := slices.Contains(member.RoleTemplateNames, v1alpha1.RoleTemplateName(binding.Role))
		return hasRole && d.isFor(binding, member.Subject)
	})
}

// toBind returns the subject as a new binding names it. Given the User's name too, Rancher creates no User,
// not even for one who is deleted at this very moment.
func (d Directory) toBind(subject v1alpha1.Subject) v1alpha1.Subject {
	if user := d.userOf(subject); user != nil {
		subject.UserName = user.Name
	}
	return subject
}

// isRanchers reports whether a binding is for one of the users that Rancher makes for itself.
func (d Directory) isRanchers(binding *rancher.Binding) bool {
	if user := d.userOf(binding.Subject); user != nil {
		return slices.ContainsFunc(user.Principals, rancher.IsSystem)
	}
	return rancher.IsSystem(binding.UserPrincipalName)
}

// canLogIn is false for a user who is gone or disabled, and for anyone whose provider is off.
func (d Directory) canLogIn(subject v1alpha1.Subject) bool {
	if user := d.userOf(subject); subject.UserName != "" && !d.Blind && (user == nil || user.Disabled) {
		return false
	}
	return d.checkProvider("", principalOf(subject)) == nil
}

// checkIdentity refuses a disabled user. Impersonation passes by Rancher's login, and their roles stay.
func (d Directory) checkIdentity(actAs v1alpha1.Identity) *problem.Problem {
	if user := d.Users[string(actAs)]; user != nil && user.Disabled {
		return problem.At("spec.actAs").Stall(v1alpha1.ReasonForbidden,
			"%s is disabled in Rancher, so Drover only revokes; enable that user, or name another", actAs)
	}
	return nil
}

func principalOf(subject v1alpha1.Subject) string {
	return subject.GroupPrincipalName + subject.UserPrincipalName
}

// checkSubject returns why the member at an index gets no new role. What it has stays.
func (d Directory) checkSubject(index int, subject v1alpha1.Subject) *problem.Problem {
	field := fmt.Sprintf("spec.members[%d]", index)
	principal := principalOf(subject)
	hasUser := d.userOf(subject) != nil || d.Blind
	isLocal := subject.UserName != "" || strings.HasPrefix(subject.UserPrincipalName, "local://")
	switch spellings := d.Spellings[principal]; {
	case subject.ServiceAccount != "":
		return nil
	case !hasUser && d.Known.Has(principal):
		return problem.At(field).Stall(v1alpha1.ReasonUserRemoved,
			"Rancher no longer has the User of %s, and binding it would bring that back; remove the member. "+
				"Someone who may still log in gets the roles again then", principal)
	case !hasUser && isLocal:
		return problem.At(field).Stall(v1alpha1.ReasonUnknownPrincipal,
			"Rancher has no User %s; write a User's name, such as u-abc12, not a login name. "+
				"If it was deleted, remove the member", subject)
	case len(spellings) > 0 && !spellings.Has(principal):
		return problem.At(field).Stall(v1alpha1.ReasonUnknownPrincipal,
			"%q would bind nobody, as case matters and Rancher knows only %q; write that",
			principal, sets.List(spellings)[0])
	default:
		return d.checkProvider(field, principal)
	}
}

func (d Directory) checkProvider(field, principal string) *problem.Problem {
	provider := rancher.ProviderOf(principal)
	if provider == "" || provider == "local" || len(d.Providers) == 0 || d.Providers[provider] {
		return nil
	}
	enabled := slices.DeleteFunc(slices.Sorted(maps.Keys(d.Providers)), func(name string) bool {
		return !d.Providers[name]
	})
	return problem.At(field).Stall(v1alpha1.ReasonUnknownPrincipal,
		"%q would bind nobody, as the provider %s is not enabled in Rancher, only %s; correct it, or enable that",
		principal, provider, text.List(enabled))
}

// checkRole returns why a role cannot be newly granted in a context, which is "cluster" or "project".
func (d Directory) checkRole(index int, name, context string) *problem.Problem {
	field := problem.At(fmt.Sprintf("spec.members[%d].roleTemplateNames", index))
	switch role := d.Roles[name]; {
	case len(d.Roles) == 0:
		return nil
	case role == nil:
		return field.Stall(v1alpha1.ReasonRoleUnusable, "Rancher has no RoleTemplate %q; %s", name,
			text.Hint(name, slices.Sorted(maps.Keys(d.Roles)), "write its name, not its display name"))
	case role.Context != context:
		return field.Stall(v1alpha1.ReasonRoleUnusable, "%s is not a role for a %s; choose one that is", name, context)
	case role.Locked:
		return field.Stall(v1alpha1.ReasonRoleUnusable, "%s is locked; unlock it, or choose another", name)
	default:
		return nil
	}
}
