package access

import (
	"cmp"
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// grantPatience is how long a new role holds up the revocation of the old, should its cluster not answer.
const grantPatience = time.Minute

// inEffect reports whether a binding has been carried out, or has had time enough.
func (p *pass) inEffect(binding *rancher.Binding) bool {
	end := binding.CreatedAt.Add(grantPatience)
	if binding.Pending && p.moment.Now.Before(end) {
		p.result.WakeBy(end)
		return false
	}
	return true
}

// planRevocations deletes the manifest's own bindings that it no longer declares.
func (p *pass) planRevocations(members *roster) {
	for _, binding := range members.Bindings {
		if binding.Owner != p.Owner || members.declared[binding] {
			continue
		}
		subject := binding.Subject.String()
		if binding.Deleting() {
			wait := p.awaitRancher(binding.DeletedAt, "",
				"waiting for Rancher to take the role "+binding.Role+" from "+subject)
			p.problems = append(p.problems, wait.About("cluster "+members.ClusterName))
			continue
		}
		if heir, exists := p.heirOf(members.Place, binding, p.intent.ActAs); exists {
			p.planHandOver(members.Place, binding, heir)
			continue
		}
		effect := decision.Effect{
			Action: decision.Revoke, Subject: subject, Role: binding.Role,
			Description: subject + " loses " + binding.Role,
			Hold:        cmp.Or(p.awaitNewRole(members, binding), p.awaitSettling()),
		}
		p.warnIfKept(members, binding)
		c := p.add(members.Place, effect, plan.Write{Before: binding.Stub()}, binding.UID)
		if binding.UserName == string(p.intent.ActAs) {
			c.rank = 1
		}
		if isOwner(binding) && p.Directory.canLogIn(binding.Subject) {
			p.guardLastOwner(members, c)
		}
	}
}

// planHandOver holds a binding until another manifest has taken it over.
func (p *pass) planHandOver(place *Place, binding *rancher.Binding, heir record.Owner) {
	subject := binding.Subject.String()
	p.add(place, decision.Effect{
		Action: decision.Orphan, Subject: subject, Role: binding.Role,
		Description: subject + " keeps " + binding.Role + " through " + heir.Name,
		Hold:        problem.RollingOut("waiting for %s to take over the binding of %s", heir, subject),
	}, plan.Write{}, binding.UID)
}

// awaitNewRole keeps a subject's old role until its new ones are there.
func (p *pass) awaitNewRole(members *roster, old *rancher.Binding) *problem.Problem {
	for _, g := range members.coming {
		if g.unfit == nil && p.Directory.isFor(old, g.subject) {
			return problem.RollingOut("%s keeps %s until it has %s", g.subject, old.Role, g.role)
		}
	}
	return nil
}

// warnIfKept tells of a revocation that takes nothing away.
func (p *pass) warnIfKept(members *roster, revoked *rancher.Binding) {
	for _, other := range members.Bindings {
		isEqual := other.Role == revoked.Role && other.Subject.String() == revoked.Subject.String()
		if isEqual && other.Owner != p.Owner && !other.Deleting() {
			p.result.Warnings = append(p.result.Warnings, other.Subject.String()+" keeps "+other.Role+" in cluster "+
				members.ClusterName+" through binding "+other.Namespace+"/"+other.Name)
		}
	}
}

func isOwner(binding *rancher.Binding) bool {
	return binding.Project == "" && binding.Role == rancher.ClusterOwner && !binding.Deleting()
}

// guardLastOwner lets an owner go only while another stays, or once someone has approved. Rancher protects none.
func (p *pass) guardLastOwner(members *roster, revocation *change) {
	// The identity that acts is no person, and neither is the user behind Rancher's own kubeconfig.
	// A GlobalRole is how other such identities get their rights.
	isPerson := func(subject v1alpha1.Subject) bool {
		return subject.UserName != string(p.intent.ActAs) && p.Directory.canLogIn(subject)
	}
	remains := func(other *rancher.Binding) bool {
		staysBound := members.declared[other]
		if other.Owner != p.Owner {
			staysBound = p.stays(members.Place, other)
		}
		isRobots := other.Inherited || p.Directory.isRanchers(other)
		return isOwner(other) && staysBound && isPerson(other.Subject) && !isRobots
	}
	successors := slices.DeleteFunc(slices.Clone(members.Bindings), func(b *rancher.Binding) bool {
		return !remains(b)
	})
	isComing := func(g grant) bool {
		return g.role == rancher.ClusterOwner && g.refusal() == nil && isPerson(g.subject)
	}
	switch {
	case slices.ContainsFunc(successors, p.inEffect):
		return
	case len(successors) > 0, slices.ContainsFunc(members.coming, isComing):
		revocation.Hold = problem.RollingOut("%s stays an owner until the next has the role", revocation.Subject)
	default:
		revocation.requireApproval("the cluster is then left with no owner", v1alpha1.ImpactInPlace,
			[]jsontree.Difference{{Path: "/lastOwner", Old: revocation.Subject}})
	}
}
