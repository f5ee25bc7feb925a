package faults

import (
	"strings"

	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

var changeMembers = story{name: "change-members", tell: tellChangeMembers, hosted: true, destroys: true}

const (
	projectName    = "payments"
	projectDeleted = string(simrancher.ProjectDeleted)
	// lockedOut is a member left with no role between an old one and a new one.
	lockedOut = "a member lost the old role before gaining the new"
)

func granted(group, role string) string { return "okta_group://" + group + " granted " + role }
func revoked(group, role string) string { return "okta_group://" + group + " revoked " + role }

// tellChangeMembers makes a project, changes a member's role, and prunes a manifest of owners.
func tellChangeMembers(r *run) {
	site := r.Site()
	forgetDefinitions() // The first Site adds CRDs.
	owners := site.ClusterAccess("owners", harness.InProd, harness.Members(harness.Group("sre", "cluster-owner")))
	r.step(effects{granted("founders", "cluster-owner"): 1, granted("sre", "cluster-owner"): 1}, func() {
		site.Bind(site.BareCluster("eu", "env: prod"), `groupPrincipalName: "okta_group://founders"`, "cluster-owner")
		r.Create(owners)
	})
	project := site.Project(projectName, harness.InProd, harness.Deletable,
		harness.Members(harness.Group("pay", "read-only")))
	r.begin()
	r.step(effects{granted("pay", "read-only"): 1}, func() { r.Create(project) })
	r.step(effects{granted("pay", "project-member"): 1, revoked("pay", "read-only"): 1}, func() {
		r.Patch(project, harness.Members(harness.Group("pay", "project-member")))
	})
	r.step(effects{revoked("sre", "cluster-owner"): 1}, func() { r.Delete(owners) })
}

// accessEffects counts each grant and revocation once: a late write may repeat a grant, which is then revoked again.
func accessEffects(log []simrancher.AccessEvent) effects {
	seen, roles := effects{}, map[string]int{}
	for _, event := range log {
		switch isGroup := strings.HasPrefix(event.Subject, "okta_group://"); {
		case event.Action == simrancher.ProjectDeleted:
			seen[projectDeleted]++
		case isGroup && event.Action == simrancher.Granted:
			if held, hadOne := roles[event.Subject]; hadOne && held == 0 {
				seen[lockedOut]++
			}
			roles[event.Subject]++
			seen[event.Subject+" granted "+event.Role] = 1
		case isGroup && event.Action == simrancher.Revoked:
			roles[event.Subject]--
			seen[event.Subject+" revoked "+event.Role] = 1
		}
	}
	return seen
}

// standingRoles returns how many bindings each group has to each role.
func standingRoles(log []simrancher.AccessEvent) map[string]int {
	roles := map[string]int{}
	for _, event := range log {
		if strings.HasPrefix(event.Subject, "okta_group://") {
			change := map[simrancher.Action]int{simrancher.Granted: 1, simrancher.Revoked: -1}
			roles[event.Subject+" "+event.Role] += change[event.Action]
		}
	}
	return roles
}
