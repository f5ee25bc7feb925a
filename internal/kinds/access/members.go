package access

import (
	"cmp"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// grant is one role that a manifest declares for one subject.
type grant struct {
	// subject is as a new binding names it.
	subject v1alpha1.Subject
	role    string
	// unfit is why the subject gets no new role, and unusable why nobody gets this one. What exists stays.
	unfit, unusable *problem.Problem
}

func (g grant) refusal() *problem.Problem { return cmp.Or(g.unfit, g.unusable) }

// declaredGrants returns each once, however often and under whichever names it is declared.
func (p *pass) declaredGrants() (grants []grant) {
	context := "cluster"
	if p.project() != nil {
		context = "project"
	}
	for i, member := range p.Manifest.Access().Members {
		unfit := p.Directory.checkSubject(i, member.Subject)
		if unfit != nil {
			p.problems = append(p.problems, unfit)
		}
		subject := p.Directory.toBind(member.Subject)
		for _, name := range member.RoleTemplateNames {
			role := string(name)
			isSame := func(other grant) bool {
				sameUser := subject.UserName != "" && other.subject.UserName == subject.UserName
				return other.role == role && (sameUser || other.subject == subject)
			}
			if !slices.ContainsFunc(grants, isSame) {
				grants = append(grants, grant{subject, role, unfit, p.Directory.checkRole(i, role, context)})
			}
		}
	}
	return grants
}

// distrustLostMemory takes every user who is missing for one who was removed, if the manifest has lost its status or
// takes another's place. It then finds bindings that are older than itself in the first clusters that it sees.
func (p *pass) distrustLostMemory() {
	hasOlderBindings := func(place Place) bool {
		return slices.ContainsFunc(place.Bindings, func(binding *rancher.Binding) bool {
			isOwn := binding.Owner == p.Owner || !p.stays(&place, binding) && p.Directory.declares(p.Manifest, binding)
			return isOwn && binding.CreatedAt.Before(p.Manifest.GetCreationTimestamp().Time)
		})
	}
	if p.Manifest.CommonAccessStatus().Clusters > 0 || !slices.ContainsFunc(p.Places, hasOlderBindings) {
		return
	}
	p.Directory.Known = p.Directory.Known.Clone()
	for _, member := range p.Manifest.Access().Members {
		if member.UserPrincipalName != "" {
			p.Directory.Known.Insert(member.UserPrincipalName)
		}
	}
}

// roster is the members of one place, as a pass leaves them.
type roster struct {
	*Place
	// declared holds the bindings that a grant stands for, whoever made them.
	declared map[*rancher.Binding]bool
	// coming are the grants that are not in effect yet.
	coming []grant
}

// planMembers grants and revokes in one place. Unready, if set, holds the grants, and never a revocation.
func (p *pass) planMembers(place *Place, unready *problem.Problem) {
	members := &roster{Place: place, declared: map[*rancher.Binding]bool{}}
	if place.Wanted {
		for _, g := range p.grants {
			p.planGrant(members, g, unready)
		}
		p.noteUnmanaged(members)
	}
	if !p.intent.KeepMembers {
		p.planRevocations(members)
	}
}

func (p *pass) planGrant(members *roster, g grant, unready *problem.Problem) {
	equal := slices.DeleteFunc(slices.Clone(members.Bindings), func(binding *rancher.Binding) bool {
		return binding.Deleting() || binding.Role != g.role || !p.Directory.isFor(binding, g.subject)
	})
	if len(equal) == 0 {
		if !unready.IsStalled() {
			members.coming = append(members.coming, g)
			p.planBinding(members.Place, g, unready)
		}
		return
	}
	// Up to Rancher 2.14 there can be several, and removing the member has to revoke them all.
	for _, binding := range equal {
		members.declared[binding] = true
		if p.mayTakeOver(members.Place, binding, unready) {
			p.planTakeOver(members.Place, binding)
		}
	}
	if !slices.ContainsFunc(equal, p.inEffect) {
		members.coming = append(members.coming, g)
	}
	if pending := equal[0]; !slices.ContainsFunc(equal, isCarriedOut) && g.unfit == nil {
		wait := p.awaitRancher(pending.CreatedAt, pending.Failure,
			"waiting for Rancher to give "+g.subject.String()+" the role "+g.role)
		p.problems = append(p.problems, wait.About("cluster "+members.ClusterName))
	}
}

func isCarriedOut(binding *rancher.Binding) bool { return !binding.Pending }

func (p *pass) planBinding(place *Place, g grant, unready *problem.Problem) {
	if refusal := g.refusal(); refusal != nil {
		if !slices.Contains(p.problems, refusal) {
			p.problems = append(p.problems, refusal)
		}
		return
	}
	name := "drover-" + jsontree.Digest(p.Owner, g.subject.String(), g.subject.UserName, g.role)
	namespace := place.Cluster
	if place.Live != nil {
		namespace = place.Live.BackingNamespace
	}
	binding := rancher.NewBinding(place.Scope, namespace, name, g.subject, g.role)
	p.claim(binding)
	effect := decision.Effect{
		Action: decision.Grant, Subject: g.subject.String(), Role: g.role,
		Description: g.subject.String() + " gains " + g.role, Hold: unready.About("cluster " + place.ClusterName),
	}
	for _, namesake := range place.Bindings {
		if namesake.Name == name {
			effect.Hold = p.awaitRancher(cmp.Or(namesake.DeletedAt, namesake.CreatedAt), "",
				"waiting for the earlier binding "+namesake.Namespace+"/"+name+" to go")
		}
	}
	p.add(place, effect, plan.Write{After: binding}, g.subject.String(), g.role)
}

// mayTakeOver is true of what a renamed manifest leaves behind, and with adopt of what Drover did not make.
// The webhook judges that write as it would a new binding.
func (p *pass) mayTakeOver(place *Place, binding *rancher.Binding, unready *problem.Problem) bool {
	switch {
	case binding.Owner == p.Owner, binding.Inherited, binding.Unreadable, p.Directory.isRanchers(binding):
		return false
	case p.isOfAPeer(binding.Owner):
		return !p.stays(place, binding)
	default:
		return p.Manifest.Access().Adopt && unready == nil
	}
}

func (p *pass) planTakeOver(place *Place, binding *rancher.Binding) {
	write := plan.Write{Before: binding.Stub(), After: binding.Stub()}
	p.claim(write.After)
	subject := binding.Subject.String()
	p.add(place, decision.Effect{
		Action: decision.Adopt, Subject: subject, Role: binding.Role,
		Description: "the binding of " + subject + " to " + binding.Role + " is adopted",
	}, write, binding.UID)
}

// noteUnmanaged lists the others' bindings only where the manifest owns something. That proves that actAs has
// rights there, and so may know the members.
func (p *pass) noteUnmanaged(members *roster) {
	ownsProject := members.Live != nil && members.Live.OwnedBy(p.Owner)
	isOwn := func(binding *rancher.Binding) bool { return binding.Owner == p.Owner }
	mayKnowAll := ownsProject || slices.ContainsFunc(members.Bindings, isOwn)
	for _, binding := range members.Bindings {
		_, isPeers := p.Peers[binding.Owner]
		isShown := mayKnowAll || members.declared[binding]
		if isShown && !isOwn(binding) && !isPeers && !binding.Deleting() && !p.Directory.isRanchers(binding) {
			p.unmanaged = append(p.unmanaged, v1alpha1.Binding{
				Cluster: members.ClusterName, Subject: binding.Subject.String(), Role: binding.Role,
				Name: binding.Namespace + "/" + binding.Name, Declared: members.declared[binding],
			})
		}
	}
}
