package export

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/cli/tfstate"
	"github.com/drover-dev/drover/internal/rancher"
)

// The CRDs' limits.
const (
	maxMembers = 256
	maxRoles   = 32
)

const localProvider = "local"

// membership is one role of one subject, as a manifest of some kind would declare it.
type membership struct {
	kind    string
	subject v1alpha1.Subject
	role    v1alpha1.RoleTemplateName
}

// bindingsByRole has several for a role where Rancher, up to 2.14, has kept duplicates.
type bindingsByRole map[v1alpha1.RoleTemplateName][]*rancher.Binding

// members returns those of a project or, with "", of the cluster, and the bindings that they stand for.
func (a *clusterAccess) members(project, place string) (members []v1alpha1.Member, adopted []tfstate.Access) {
	leaveOut := func(binding *rancher.Binding, why string) {
		a.warn("binding %s of %s is left out, and stays as it is: %s", describe(binding), place, why)
	}
	bySubject := map[v1alpha1.Subject]bindingsByRole{}
	for _, binding := range a.candidates(project) {
		declared := a.membershipOf(binding)
		if why := a.whyNotDeclared(binding, declared); why != "" {
			leaveOut(binding, why)
			continue
		}
		if bySubject[declared.subject] == nil {
			bySubject[declared.subject] = bindingsByRole{}
		}
		bySubject[declared.subject][declared.role] = append(bySubject[declared.subject][declared.role], binding)
	}
	for i, subject := range slices.SortedFunc(maps.Keys(bySubject), compareSubjects) {
		roles := slices.Sorted(maps.Keys(bySubject[subject]))
		if i < maxMembers {
			members = append(members,
				v1alpha1.Member{Subject: subject, RoleTemplateNames: roles[:min(len(roles), maxRoles)]})
		}
		for j, role := range roles {
			for _, binding := range bySubject[subject][role] {
				switch {
				case i >= maxMembers:
					leaveOut(binding, fmt.Sprintf("a manifest has at most %d members", maxMembers))
				case j >= maxRoles:
					leaveOut(binding, fmt.Sprintf("a member has at most %d roles", maxRoles))
				default:
					adopted = append(adopted, ofBinding(binding))
				}
			}
		}
	}
	return members, adopted
}

// compareSubjects puts groups first, and then users by principal, users by name and ServiceAccounts.
func compareSubjects(a, b v1alpha1.Subject) int {
	return cmp.Or(
		cmp.Compare(a.ServiceAccount, b.ServiceAccount), cmp.Compare(a.UserName, b.UserName),
		cmp.Compare(a.UserPrincipalName, b.UserPrincipalName), cmp.Compare(a.GroupPrincipalName, b.GroupPrincipalName))
}

// candidates returns the bindings of a project, or of the cluster, that the export is for.
func (a *clusterAccess) candidates(project string) (found []*rancher.Binding) {
	for _, binding := range a.bindings[a.ID] {
		switch {
		case binding.Project != project || a.isNeverAdopted(binding):
		case a.isSelected(ofBinding(binding)):
			found = append(found, binding)
		default:
			a.beyondState = append(a.beyondState, ofBinding(binding))
		}
	}
	slices.SortFunc(found, byName)
	return found
}

// isNeverAdopted is true of what Rancher or another manifest looks after, and of the bindings of actAs:
// to revoke those would take away the right to manage the rest.
func (a *clusterAccess) isNeverAdopted(binding *rancher.Binding) bool {
	user := cmp.Or(a.userOf(binding.Subject),
		&rancher.User{Name: binding.UserName, Principals: []string{binding.UserPrincipalName}})
	return binding.Inherited || a.isHeld(binding.Owner) || user.Name == string(a.ActAs) ||
		slices.ContainsFunc(user.Principals, rancher.IsSystem)
}

// membershipOf names a user by a principal of an external provider if it can, as that tells a reader who it is.
func (a *clusterAccess) membershipOf(binding *rancher.Binding) membership {
	declared := membership{v1alpha1.KindClusterAccess, binding.Subject, v1alpha1.RoleTemplateName(binding.Role)}
	if binding.Project != "" {
		declared.kind = v1alpha1.KindProject
	}
	user := a.userOf(binding.Subject)
	if user == nil {
		return declared
	}
	for _, principal := range slices.Sorted(slices.Values(user.Principals)) {
		declared.subject = v1alpha1.Subject{UserPrincipalName: principal}
		provider := rancher.ProviderOf(principal)
		if provider != localProvider && !a.isOff(provider) && len(a.users[principal]) == 1 && a.admits(declared) {
			return declared
		}
	}
	declared.subject = v1alpha1.Subject{UserName: user.Name}
	return declared
}

// whyNotDeclared returns why a manifest with that member would be refused or would stall, or "".
func (a *clusterAccess) whyNotDeclared(binding *rancher.Binding, declared membership) string {
	principal := declared.subject.GroupPrincipalName + declared.subject.UserPrincipalName
	provider := rancher.ProviderOf(principal)
	needsUser := binding.UserName != "" || strings.HasPrefix(binding.UserPrincipalName, localProvider+"://")
	switch spellings := a.spellings[strings.ToLower(principal)]; {
	case binding.Unreadable:
		return "Drover's record on it cannot be read"
	case needsUser && a.userOf(binding.Subject) == nil:
		return "Rancher has no such User"
	case !a.admits(declared):
		return "a manifest cannot express it; a group needs a principal such as okta_group://sre"
	case a.isOff(provider):
		return "the provider " + provider + " is not enabled"
	case len(spellings) > 0 && !slices.Contains(spellings, principal):
		return fmt.Sprintf("it binds nobody, as case matters and Rancher knows only %q", slices.Min(spellings))
	case len(a.roles) > 0 && !a.roles[binding.Role]:
		return "its RoleTemplate is gone, so Rancher refuses every write to it"
	default:
		return ""
	}
}

func (a *clusterAccess) admits(declared membership) bool {
	if _, known := a.expressible[declared]; !known {
		members := []v1alpha1.Member{
			{Subject: declared.subject, RoleTemplateNames: []v1alpha1.RoleTemplateName{declared.role}},
		}
		a.expressible[declared] = faultOf(a.manifest(declared.kind, "any", nil, members)) == ""
	}
	return a.expressible[declared]
}
