package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

const (
	payMember = "okta_group://pay project-member"
	sreOwner  = "okta_group://sre cluster-owner"
)

var (
	payMembers = harness.Members(harness.Group("pay", "project-member"))
	sreOwners  = harness.Members(harness.Group("sre", "cluster-owner"))
)

func TestOneProjectFollowsAGroupOfClusters(t *testing.T) {
	s := begin(t).Site()
	eu, test := s.BareCluster("eu", "env: prod"), s.BareCluster("test", "env: test")
	project := s.Project("payments", harness.InProd,
		harness.Members(harness.Group("pay", "project-member"), harness.Group("audit", "read-only")))
	s.Apply(project)
	require.Equal(t, []v1alpha1.ProjectInCluster{{Cluster: "eu", ProjectID: eu + ":payments"}}, project.Status.Projects)
	s.AwaitRoles(eu+":payments", payMember, "okta_group://audit read-only")
	require.False(t, s.Exists(s.RancherProject(test, "payments")))

	t.Log("A new cluster gets the project by itself")
	cluster, _ := s.SingleNode(`clusterMetadata: {labels: {env: prod}}`)
	us := cluster.Status.ClusterID
	s.AwaitRoles(us+":payments", payMember, "okta_group://audit read-only")

	t.Log("A changed role is granted before the old one goes, and a removed member is revoked")
	before := len(s.AccessLog(simrancher.Granted, simrancher.Revoked))
	s.Patch(project, harness.Members(harness.Group("pay", "project-owner")))
	for _, id := range []string{eu, us} {
		s.AwaitRoles(id+":payments", "okta_group://pay project-owner")
		var order []simrancher.Action
		for _, event := range s.AccessLog(simrancher.Granted, simrancher.Revoked)[before:] {
			if event.ClusterID == id && event.Subject == "okta_group://pay" {
				order = append(order, event.Action)
			}
		}
		require.Equal(t, []simrancher.Action{simrancher.Granted, simrancher.Revoked}, order)
	}

	t.Log("A binding from the UI is listed and stays, and one that the UI removes comes back")
	s.Bind(eu+":payments", `groupPrincipalName: "okta_group://guests"`, "read-only")
	s.Until("the binding to be listed", func() bool { s.Refresh(project); return len(project.Status.Unmanaged) == 1 })
	shell{s.Scope}.succeeds("status project/payments", "NOT MADE BY DROVER", "okta_group://guests", us+":payments")
	granted := s.AccessLog(simrancher.Granted)
	i := slices.IndexFunc(granted, func(e simrancher.AccessEvent) bool {
		return e.ClusterID == us && e.Role == "project-owner"
	})
	removed := s.Object(harness.ManagementAPI, harness.ProjectBinding, granted[i].Name, "")
	removed.SetNamespace(us + "-payments")
	s.Delete(removed)
	s.Until("the binding to come back", func() bool { return len(s.AccessLog(simrancher.Granted)) > len(granted) })

	t.Log("A cluster that leaves the selector, and a pruned manifest, lose the members and keep the project")
	s.Relabel(eu, "env: test")
	s.AwaitRoles(eu+":payments", "okta_group://guests read-only")
	s.Delete(project)
	s.AwaitGone(project)
	s.AwaitRoles(us + ":payments")
	require.Empty(t, s.AccessLog(simrancher.ProjectDeleted))
	for _, write := range s.RancherWrites() {
		if write.APIGroup == "management.cattle.io" {
			require.Equal(t, s.Platform, write.As, write)
		}
	}
}

func TestLastOwnerGoesOnlyOnceApproved(t *testing.T) {
	s := begin(t).Site()
	eu, us := s.BareCluster("eu", "env: prod"), s.BareCluster("us", "env: prod")
	s.Bind(us, `groupPrincipalName: "okta_group://founders"`, "cluster-owner")
	access := s.ClusterAccess("sre", harness.InProd, sreOwners)
	s.Apply(access)

	t.Log("A typo in the selector revokes only where another owner stays")
	s.Patch(access, `clusterSelector: {matchLabels: {env: prd}}`)
	s.AwaitRoles(us, "okta_group://founders cluster-owner")
	s.AwaitReconciling(access, v1alpha1.ReasonAwaitingApproval)
	s.AwaitQuiet()
	require.Equal(t, []string{sreOwner}, s.Roles(eu))

	t.Log("A renamed manifest takes the bindings over")
	s.Patch(access, harness.InProd)
	s.AwaitReady(access)
	renamed := s.ClusterAccess("owners", harness.InProd, sreOwners)
	s.Apply(renamed)
	revocations := s.AccessLog(simrancher.Revoked)
	s.Delete(access)
	s.AwaitGone(access)
	s.AwaitQuiet()
	require.Equal(t, revocations, s.AccessLog(simrancher.Revoked))

	t.Log("A pruned manifest waits too")
	s.Delete(renamed)
	deletion := s.AwaitDeletion(renamed, v1alpha1.ReasonAwaitingApproval)
	s.AwaitRoles(us, "okta_group://founders cluster-owner")
	require.Equal(t, []string{sreOwner}, s.Roles(eu))
	s.Refresh(deletion)
	shell{s.Scope}.succeeds("approve clusteraccess/owners "+deletion.Status.Plan.ID, "no owner")
	s.AwaitGone(renamed)
	s.AwaitRoles(eu)
}

func TestProjectIsDeletedOnlyOnceApproved(t *testing.T) {
	s := begin(t).Site()
	eu := s.BareCluster("eu", "env: prod")
	project := s.Project("payments", harness.InProd, harness.Deletable, payMembers)
	builtin := s.Project("default", harness.InProd, "builtin: Default", payMembers)
	s.Apply(project, builtin)
	s.AwaitRoles(builtin.Status.Projects[0].ProjectID, payMember)
	s.Env.Rancher.AddProjectNamespace(eu, "payments", "from-terraform", true)

	s.Delete(project, builtin)
	s.AwaitGone(builtin)
	s.AwaitRoles(builtin.Status.Projects[0].ProjectID)
	deletion := s.AwaitDeletion(project, v1alpha1.ReasonAwaitingApproval)
	s.AwaitQuiet()
	require.Empty(t, s.AccessLog(simrancher.ProjectDeleted))

	s.Refresh(deletion)
	s.Annotate(deletion, v1alpha1.ApproveAnnotation, deletion.Status.Plan.ID)
	s.AwaitGone(project)
	s.Until("Rancher to take the namespace", func() bool { return s.Env.Rancher.ProjectNamespaces(eu)[0].Deleted })
	require.Len(t, s.AccessLog(simrancher.ProjectDeleted), 1)
}

func TestQuotasLeaveNoNamespaceWithNoneUnasked(t *testing.T) {
	s := begin(t).Site()
	eu := s.BareCluster("eu", "env: prod")
	quota := func(limit, each string) string {
		return fmt.Sprintf(`resourceQuota: {limit: {%s}}, namespaceDefaultResourceQuota: {limit: {%s}}`, limit, each)
	}
	podsOf := func(namespace int) string { return s.Env.Rancher.ProjectNamespaces(eu)[namespace].Quota["pods"] }
	project := s.Project("payments", harness.InProd, quota("", ""))
	s.Apply(project)
	live := s.RancherProject(eu, "payments")
	s.Refresh(live)
	require.NotContains(t, live.Object["spec"], "resourceQuota", "an empty quota keeps namespaces from moving in")
	for _, name := range []string{"a", "b", "c"} {
		s.Env.Rancher.AddProjectNamespace(eu, "payments", name, false)
	}

	s.WritesNothing(func() {
		s.Patch(project, quota("pods: 20", "pods: 10"))
		s.AwaitReconciling(project, v1alpha1.ReasonAwaitingApproval)
	})
	shell{s.Scope}.succeeds("status project/payments", "room for the default of 2 namespaces")
	s.Patch(project, quota("pods: 30", "pods: 10"))
	s.AwaitReconciling(project, v1alpha1.ReasonAwaitingApproval)
	s.Annotate(project, v1alpha1.ApproveAnnotation, project.Status.Plan.ID)
	s.Until("each namespace's quota", func() bool { return podsOf(0)+podsOf(1)+podsOf(2) == "101010" })

	t.Log("Rancher's usedLimit is no drift, and a limit below it is refused")
	s.Until("usedLimit", func() bool {
		s.Refresh(live)
		used, _, _ := unstructured.NestedString(live.Object, "spec", "resourceQuota", "usedLimit", "pods")
		return used == "30"
	})
	s.WritesNothing(func() {
		s.Patch(project, quota("pods: 29", "pods: 10"))
		s.AwaitStalled(project, v1alpha1.ReasonQuotaInUse, "29 is less than the 30")
	})
	s.Patch(project, `resourceQuota: null, namespaceDefaultResourceQuota: null`)
	s.AwaitReady(project)
	s.Until("the quotas to go", func() bool { return podsOf(0) == "" })
}

func TestOffboardedUserIsNotBroughtBack(t *testing.T) {
	s := begin(t).Site()
	eu := s.BareCluster("eu", "env: prod")
	principal := "okta_user://ada-" + s.Namespace
	ada := harness.As(fmt.Sprintf("userPrincipalName: %q", principal), "cluster-member")
	access := s.ClusterAccess("staff", harness.InProd, harness.Members(ada))

	t.Log("Someone who has never logged in can be bound")
	s.Apply(access)
	s.AwaitRoles(eu, principal+" cluster-member")
	s.Until("the user to be known", func() bool { s.Refresh(access); return len(access.Status.KnownUsers) == 1 })

	user := s.Object(harness.ManagementAPI, "User", s.AccessLog(simrancher.UserCreated)[0].Name, "")
	user.SetNamespace("")
	s.Delete(user)
	s.AwaitStalled(access, v1alpha1.ReasonUserRemoved, principal)
	us := s.BareCluster("us", "env: prod")
	s.Patch(access, harness.Members(ada, harness.Group("sre", "cluster-owner")))
	s.AwaitRoles(eu, sreOwner)
	s.AwaitRoles(us, sreOwner)
	s.AwaitQuiet()
	require.Len(t, s.AccessLog(simrancher.UserCreated), 1)
}

func TestPrincipalsThatBindNobodyAreReported(t *testing.T) {
	s := begin(t).Site()
	eu := s.BareCluster("eu", "env: prod")
	group := "Ops-" + s.Namespace
	require.NoError(t, s.Env.Rancher.AddUser(t.Context(), "u-"+eu, nil, []string{"okta_group://" + group}))
	access := s.ClusterAccess("staff", harness.InProd,
		harness.Members(harness.Group("ops-"+s.Namespace, "cluster-member"), harness.Group("sre", "cluster-owner")))
	s.Create(access)
	s.AwaitStalled(access, v1alpha1.ReasonUnknownPrincipal, "spec.members[0]", "okta_group://"+group)
	s.Patch(access, harness.Members(harness.Group("sre", "cluster-owner"),
		harness.As(`groupPrincipalName: "github_team://42"`, "cluster-member")))
	s.AwaitStalled(access, v1alpha1.ReasonUnknownPrincipal, "spec.members[1]", "github is not enabled")
	s.AwaitRoles(eu, sreOwner)
}

func TestAdoptionOnAnOlderRancher(t *testing.T) {
	s := begin(t).Site()
	s.Env.Rancher.SetAccessOptions(s.Namespace,
		simrancher.AccessOptions{KeepDuplicates: true, OldBackingNamespaces: true})
	eu := s.BareCluster("eu", "env: prod")
	name := "p-" + eu
	s.Create(s.RancherProject(eu, name))
	for range 2 {
		s.Bind(eu+":"+name, `groupPrincipalName: "okta_group://pay"`, "project-member")
	}
	project := s.Project("payments", "clusterRef: {name: eu}, projectName: "+name, payMembers)
	s.WritesNothing(func() {
		s.Create(project)
		s.AwaitStalled(project, v1alpha1.ReasonNotOwned, "spec.adopt")
	})
	s.Patch(project, "adopt: true")
	s.AwaitReady(project)
	require.Equal(t, []string{payMember, payMember}, s.Roles(eu+":"+name))

	t.Log("Changing the subject binds the new one, and revokes both of the old one's bindings")
	s.Patch(project, harness.Members(harness.Group("billing", "project-member")))
	s.AwaitRoles(eu+":"+name, "okta_group://billing project-member")
}

func TestPlanShowsWhoGainsAndLoses(t *testing.T) {
	s := begin(t, harness.WithManagedFields).Site()
	s.BareCluster("eu", "env: prod")
	s.BareCluster("us", "env: prod")
	s.Apply(s.ClusterAccess("sre", harness.InProd, sreOwners))
	user := readOnlyUser(s.Scope, "reviewer", false)
	user.plan(0, asInGit(s.Scope, s.ClusterAccess("sre", harness.InProd, sreOwners)))

	edited := s.ClusterAccess("sre", "clusterRef: {name: eu}", sreOwners)
	project := s.Project("payments", harness.InProd, payMembers)
	result, text := user.plan(2, asInGit(s.Scope, edited, project))
	for _, line := range []string{
		"okta_group://sre loses cluster-owner in us", "project payments is created in eu, us",
		"okta_group://pay gains project-member in eu, us",
	} {
		require.Contains(t, text, line)
	}

	t.Log("The ID that it printed approves the same change")
	access := s.ClusterAccess("sre")
	s.Patch(access, "clusterSelector: null, clusterRef: {name: eu}")
	s.AwaitReconciling(access, v1alpha1.ReasonAwaitingApproval)
	require.Equal(t, result.Access[0].PlanID, access.Status.Plan.ID)
}
