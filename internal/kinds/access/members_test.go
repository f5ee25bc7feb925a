package access

import (
	"strings"
	"testing"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
)

const (
	sreGains = "okta_group://sre gains cluster-member in cluster prod"
	sreLoses = "okta_group://sre loses cluster-member in cluster prod"
)

var sre = members(group("sre"), "cluster-member")

// granted returns a world in which the ClusterAccess "team" has made sre a member of prod.
func granted(t *testing.T) *world {
	t.Helper()
	w := newWorld(t)
	w.access("team", sre)
	w.writes(sreGains)
	w.says("team", "Succeeded: 1 role granted in 1 cluster")
	return w
}

func TestWhatRevokes(t *testing.T) {
	for name, test := range map[string]struct {
		act  func(*world)
		want []string
	}{
		"nothing":           {func(*world) {}, nil},
		"a removed member":  {func(w *world) { w.access("team", "") }, []string{sreLoses}},
		"a pruned manifest": {func(w *world) { w.prune("team") }, []string{sreLoses}},
		"a cluster's label": {func(w *world) { w.addCluster("prod", workspaceName, "") }, []string{sreLoses}},
		"an edited subject": {func(w *world) { w.access("team", members(group("ops"), "cluster-member")) },
			[]string{"okta_group://ops gains cluster-member in cluster prod", sreLoses}},
		"an edited selector": {func(w *world) { w.access("team", "clusterSelector: {matchLabels: {env: dev}}, "+sre) },
			[]string{"okta_group://sre gains cluster-member in cluster dev", sreLoses}},
		"not a mistyped clusterRef": {func(w *world) { w.access("team", "clusterRef: {name: prd}, "+sre) }, nil},
		"not in a cluster that has left the workspace": {func(w *world) {
			w.addCluster("prod", "other", "env: prod")
			w.settle()
			w.says("team", "Succeeded", "cannot revoke in cluster c-prod")
			w.prune("team")
		}, nil},
		"not a namesake of the cluster": {func(w *world) {
			w.access("team", "clusterRef: {name: prod}, "+sre)
			w.add(management, "Cluster", "", "prod", "spec: {displayName: mine, fleetWorkspaceName: fleet-default}")
		}, nil},
		"not a renamed manifest whose take-over is slow": {func(w *world) {
			w.refuses = func(write string) bool { return strings.Contains(write, "adopted") }
			w.prune("team")
			w.access("renamed", sre)
			w.writes()
			w.refuses = nil
			w.now = w.now.Add(time.Minute)
		}, []string{"the binding of okta_group://sre to cluster-member is adopted in cluster prod"}},
		"not a broken selector": {func(w *world) {
			w.access("team", "clusterSelector: {matchExpressions: [{key: env, operator: Is}]}, "+sre)
		}, nil},
		"not a manifest with keepMembers": {func(w *world) {
			w.access("team", "keepMembers: true, "+sre)
			w.settle()
			w.prune("team")
		}, nil},
		"not a manifest that is put back": {func(w *world) {
			w.prune("team")
			for range 2 {
				owner := w.owners()[0]
				w.carryOut(owner, w.decide(owner))
			}
			w.access("team", sre)
		}, nil},
		"not a renamed manifest": {func(w *world) {
			w.prune("team")
			w.access("renamed", sre)
		}, []string{"the binding of okta_group://sre to cluster-member is adopted in cluster prod"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := granted(t)
			test.act(w)
			w.writes(test.want...)
			if deletions := w.all(v1alpha1.KindDeletion, v1alpha1.GroupVersion.String()); len(deletions) > 0 {
				t.Errorf("a Deletion is left: %v", deletions)
			}
		})
	}
}

func TestWhichClustersAreSelected(t *testing.T) {
	for spec, want := range map[string]string{
		"clusterSelector: {}":          "dev prod twin twin",
		"clusterRef: {name: dev}":      "dev",
		"clusterRef: {name: c-dev}":    "dev",
		"clusterRef: {name: twin}":     "NameConflict",
		"clusterRef: {name: theirs}":   "ClusterNotFound",
		"clusterRef: {name: c-theirs}": "ClusterNotFound",
		"clusterRef: {name: local}":    "Forbidden",
		`clusterSelector: {}, actAs: "system:serviceaccount:other:access"`: "Forbidden",
	} {
		w := newWorld(t)
		w.addCluster("theirs", "other", "")
		w.add(management, "Cluster", "", "local", "spec: {fleetWorkspaceName: fleet-default}")
		w.addCluster("twin", workspaceName, "")
		w.add(management, "Cluster", "", "c-copy", "spec: {displayName: twin, fleetWorkspaceName: fleet-default}")
		w.access("team", spec+", "+sre)
		var got []string
		for _, written := range w.settle() {
			got = append(got, written[strings.LastIndex(written, " ")+1:])
		}
		if len(got) == 0 {
			w.says("team", want)
		} else if strings.Join(got, " ") != want {
			t.Errorf("%s reached %q, want %q", spec, got, want)
		}
	}
}

func TestAChangedRoleIsGrantedBeforeTheOldIsRevoked(t *testing.T) {
	w := granted(t)
	w.access("team", members(group("sre"), "cluster-ownr"))
	w.writes()
	w.says("team", "RoleUnusable", `did you mean "cluster-owner"?`)

	w.slow = true
	w.access("team", members(group("sre"), "cluster-owner"))
	w.writes("okta_group://sre gains cluster-owner in cluster prod")
	w.now = w.now.Add(grantPatience)
	w.writes(sreLoses)
	w.now = w.now.Add(rancherPatience)
	w.writes()
	w.says("team", "NoProgress", "cluster prod")
}

func TestBindingsOfOthers(t *testing.T) {
	t.Run("are listed, count as granted, and are never removed", func(t *testing.T) {
		w := newWorld(t)
		w.bind("ui", group("sre"), "cluster-member")
		w.bind("stranger", group("audit"), "cluster-member")
		w.access("team", sre)
		w.writes()
		w.says("team", "Succeeded", "will not revoke")
		unmanaged := func() string { return text.JSON(jsontree.Get[any](w.speaker("team"), "/status/unmanaged")) }
		if strings.Contains(unmanaged(), "audit") {
			t.Error("it shows members although actAs has yet to prove any right in the cluster")
		}
		w.access("team", members(group("ops"), "cluster-member"))
		w.writes("okta_group://ops gains cluster-member in cluster prod")
		if !strings.Contains(unmanaged(), "c-prod/stranger") || !strings.Contains(unmanaged(), "c-prod/ui") {
			t.Errorf("unmanaged is %s", unmanaged())
		}
	})
	t.Run("include those whose record names no manifest here", func(t *testing.T) {
		w := granted(t)
		for name, namespace := range map[string]string{"pruned": workspaceName, "foreign": "other"} {
			owner := record.Owner{Kind: v1alpha1.KindClusterAccess, Namespace: namespace, Name: name}
			record.New(name, owner).WriteTo(w.bind(name, group(name), "cluster-member"))
		}
		w.writes()
		if listed := jsontree.Get[[]any](w.speaker("team"), "/status/unmanaged"); len(listed) != 2 {
			t.Errorf("unmanaged is %v", listed)
		}
		w.access("team", "adopt: true, "+members(group("sre"), "cluster-member", group("foreign"), "cluster-member"))
		w.writes("the binding of okta_group://foreign to cluster-member is adopted in cluster prod")
	})
	t.Run("are adopted with their duplicates, unless inherited", func(t *testing.T) {
		w := newWorld(t)
		w.addUser("u-ada", "okta_user://ada")
		w.bind("first", "userName: u-ada", "cluster-member")
		w.bind("second", user("ada"), "cluster-member")
		inherited := w.bind("third", "userName: u-ada", "cluster-member")
		jsontree.Set(inherited, record.Labels.Child("authz.management.cattle.io/grb-owner"), "grb-1")
		w.access("team", "adopt: true, "+members(user("ada"), "cluster-member"))
		w.settle()
		w.access("team", "")
		w.settle()
		if left := w.all("ClusterRoleTemplateBinding", management); len(left) != 1 ||
			keyOf(left[0]) != keyOf(inherited) {
			t.Errorf("left: %v", left)
		}
	})
}

func TestTheLastOwnerIsNotLockedOutUnasked(t *testing.T) {
	const loses = "okta_group://sre loses cluster-owner in cluster prod"
	owner := members(group("sre"), "cluster-owner")
	for name, test := range map[string]struct {
		act  func(*world)
		asks bool
	}{
		"a removed member":  {func(w *world) { w.access("owners", "") }, true},
		"a pruned manifest": {func(w *world) { w.prune("owners") }, true},
		"a selector": {
			func(w *world) { w.access("owners", "clusterSelector: {matchLabels: {a: b}}, "+owner) }, true,
		},
		"beside another owner": {func(w *world) {
			w.bind("ui", group("ops"), "cluster-owner")
			w.prune("owners")
		}, false},
		"beside owners who are no people": {func(w *world) {
			w.addUser("u-platform", "local://u-platform")
			w.bind("acting", "userName: u-platform", "cluster-owner")
			w.addUser("u-system", "system://provisioning/fleet-default/prod")
			w.bind("system", "userName: u-system", "cluster-owner")
			w.addUser("u-left", "okta_user://left")["enabled"] = false
			w.bind("disabled", "userName: u-left", "cluster-owner")
			w.addUser("u-github", "github_user://1")
			w.bind("off-user", `userName: u-github, userPrincipalName: "github_user://1"`, "cluster-owner")
			w.addUser("u-robot", "local://u-robot")
			jsontree.Set(w.bind("robot", "userName: u-robot", "cluster-owner"),
				record.Labels.Child("authz.management.cattle.io/grb-owner"), "grb-1")
			w.bind("off", `groupPrincipalName: "github_team://1"`, "cluster-owner")
			w.prune("owners")
		}, true},
		"for a misspelt successor": {func(w *world) {
			w.access("owners", members(`groupPrincipalName: "github_team://1"`, "cluster-owner"))
		}, true},
		"with the other owner's manifest": {func(w *world) {
			w.access("others", members(group("ops"), "cluster-owner"))
			w.settle()
			w.prune("others")
			w.prune("owners")
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.access("owners", owner)
			w.settle()
			test.act(w)
			if test.asks {
				w.writes()
				if id := jsontree.Get[string](w.speaker("owners"), "/status/plan/id"); id == "" {
					t.Fatal("there is no plan to approve")
				}
				w.approve("owners")
			}
			w.writes(loses)
		})
	}

	t.Run("a successor comes first", func(t *testing.T) {
		w := newWorld(t)
		w.access("owners", owner)
		w.settle()
		w.refuses = func(string) bool { return true }
		w.access("owners", members(group("ops"), "cluster-owner"))
		w.writes()
		w.refuses = nil
		w.now = w.now.Add(time.Minute)
		w.writes("okta_group://ops gains cluster-owner in cluster prod", loses)
	})
}

func TestAnOffboardedUserIsNotBroughtBack(t *testing.T) {
	both := members(user("ada"), "cluster-member", group("sre"), "cluster-member")
	for name, then := range map[string]func(*world){
		"by the manifest":  func(*world) {},
		"by a new cluster": func(w *world) { w.addCluster("new", workspaceName, "env: prod") },
		"by a new manifest": func(w *world) {
			w.declare(v1alpha1.KindProject, "pay", members(user("ada"), "project-member"))
		},
		"by a manifest that has lost its status": func(w *world) {
			w.remove(w.speaker("team"))
			w.access("team", both)
		},
		"by one that comes back before its cluster is known": func(w *world) {
			w.remove(w.speaker("team"))
			w.access("team", "clusterRef: {name: later}, "+both)
			w.settle()
			w.access("team", both)
		},
		"by one that takes another's place": func(w *world) {
			w.remove(w.speaker("team"))
			for _, binding := range w.all("ClusterRoleTemplateBinding", management) {
				former := record.Owner{Kind: v1alpha1.KindClusterAccess, Namespace: workspaceName, Name: "former"}
				record.New(jsontree.Get[string](binding, "/metadata/name"), former).WriteTo(binding)
			}
			w.access("team", both)
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.access("team", both) // Ada has never logged in.
			w.writes("okta_user://ada gains cluster-member in cluster prod", sreGains)
			w.remove(w.all("User", management)[0])
			for _, binding := range w.all("ClusterRoleTemplateBinding", management) {
				if binding["userName"] != nil {
					w.remove(binding)
				}
			}
			then(w)
			w.settle()
			if users := w.all("User", management); len(users) > 0 {
				t.Fatalf("the User is back: %v", users)
			}
			w.says("team", "UserRemoved", "remove the member")

			w.addUser("u-again", "okta_user://ada") // She logs in.
			w.settle()
			w.says("team", "Succeeded")
		})
	}
}

func TestAMemberWhoWouldBeNobodyIsReported(t *testing.T) {
	for member, want := range map[string]string{
		group("SRE"):                             `knows only "okta_group://sre"`,
		user("Ada"):                              `knows only "okta_user://ada"`,
		`groupPrincipalName: "github_team://1"`:  "github is not enabled",
		`groupPrincipalName: "octa_group://sre"`: "octa is not enabled",
		"userName: ada":                          "not a login name",
		`userPrincipalName: "local://ada"`:       "no User",
	} {
		w := newWorld(t)
		w.addUser("u-ada", "okta_user://ada")
		w.add(management, "UserAttribute", "", "u-ada",
			`GroupPrincipals: {okta: {Items: [{metadata: {name: "okta_group://sre"}}]}}`)
		w.access("team", members(member, "cluster-member", group("sre"), "cluster-member"))
		w.writes(sreGains)
		w.says("team", "UnknownPrincipal: spec.members[0]", want)
	}
}

func TestARefusalInOneClusterHoldsUpNoOther(t *testing.T) {
	w := newWorld(t)
	w.refuses = func(write string) bool { return strings.HasSuffix(write, "dev") }
	w.access("team", "clusterSelector: {}, "+sre)
	w.writes(sreGains)
	for range quietRejections {
		w.settle()
	}
	w.says("team", "Rejected: u-platform may not make", `cluster dev": denied`)
}

func TestAManifestUnderAnotherIdentityKeepsNoRoleFromBeingRevoked(t *testing.T) {
	for _, name := range []string{"team", "other"} {
		w := granted(t)
		w.refuses = func(write string) bool { return strings.HasPrefix(write, "u-sre") }
		w.prune("team")
		for range 2 {
			owner := w.owners()[0]
			w.carryOut(owner, w.decide(owner))
		}
		w.access(name, "actAs: u-sre, adopt: true, "+sre)
		w.writes(sreLoses)
	}
}

func TestADisabledIdentityOnlyRevokes(t *testing.T) {
	w := granted(t)
	w.addUser("u-platform", "local://u-platform")["enabled"] = false
	w.access("team", members(group("ops"), "cluster-member"))
	w.writes(sreLoses)
	w.says("team", "Forbidden: spec.actAs", "disabled")
}
