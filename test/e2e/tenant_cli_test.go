package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/testenv"
)

// bindShipped binds one of the roles that the chart ships. With no namespace it holds across the cluster.
func (u *tenant) bindShipped(namespace, role string) {
	content, err := os.ReadFile(filepath.Join(u.s.Env.Root, "charts/drover/files/rbac/user-roles.yaml"))
	require.NoError(u.s.T, err)
	roles, err := testenv.Decode(content)
	require.NoError(u.s.T, err)
	for _, shipped := range roles {
		require.NoError(u.s.T, client.IgnoreAlreadyExists(u.s.Env.Client.Create(u.s.T.Context(), shipped)))
	}
	meta := metav1.ObjectMeta{Namespace: namespace, Name: u.name + "-" + role}
	ref, subjects := rbacv1.RoleRef{Kind: "ClusterRole", Name: role}, []rbacv1.Subject{{Kind: "User", Name: u.name}}
	if namespace == "" {
		u.s.Create(&rbacv1.ClusterRoleBinding{ObjectMeta: meta, RoleRef: ref, Subjects: subjects})
	} else {
		u.s.Create(&rbacv1.RoleBinding{ObjectMeta: meta, RoleRef: ref, Subjects: subjects})
	}
}

func TestTenantUsesTheCLIWithTheShippedRoles(t *testing.T) {
	s := begin(t)
	prod, gke := s.ReadyCluster(), s.ReadyGKE()
	u := tenantWithoutRights(s)
	u.bindShipped(s.Namespace, "drover-editor")
	u.bindShipped(s.Namespace, "drover-planner")
	u.bindShipped("", "drover-catalog-reader")
	u.grant(s.Namespace, "update", "clusters.provisioning.cattle.io", "prod")
	_, kubeconfig, err := s.Env.AddUser(u.name)
	require.NoError(t, err)
	user := planUserWith(s, kubeconfig)
	as := " --kubeconfig " + user.kubeconfig

	user.plan(0, asInGit(s, prod.Credential, prod.Cluster, prod.Control, prod.Workers))
	result, _ := user.plan(2, asInGit(s, s.Pool(prod.Cluster, "workers", harness.Worker,
		`quantity: 1, machineConfig: {values: {instanceType: m6i.xlarge}}`)))
	require.Positive(t, result.Totals().Replaced)
	_, all, err := shell{s}.run("export prod" + as)
	require.NoError(t, err)
	require.Contains(t, all, "kind: MachinePool")
	require.NotContains(t, all, "plan", "the export's own check complains")
	shell{s}.succeeds("backup prod --name monday --wait" + as)
	shell{s}.succeeds("snapshots prod"+as, "monday")

	t.Log("A GKE cluster needs the right to read that one management cluster")
	files, id := asInGit(s, gke.Cluster, gke.Pool), s.ManagementCluster(gke.Cluster).GetName()
	text, exitCode := user.run(files)
	require.Equal(t, 1, exitCode)
	require.Contains(t, text, "ask for get on clusters.management.cattle.io "+id)
	u.grant("", "get", "clusters.management.cattle.io", id)
	user.plan(0, files)
	shell{s}.succeeds("export "+gke.Cluster.Name+as, "kind: GKENodePool")

	t.Log("Nothing that can hold another tenant's secrets is in sight")
	for _, kind := range [][2]string{
		{"v1", "Secret"}, {harness.ManagementAPI, "Cluster"}, {harness.ProvisioningAPI, "Cluster"},
		{harness.MachineConfigAPI, "Amazonec2Config"}, {"rke.cattle.io/v1", "ETCDSnapshot"},
	} {
		list := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": kind[0], "kind": kind[1] + "List"}}
		require.True(t, apierrors.IsForbidden(u.List(t.Context(), list, client.InNamespace(testenv.FleetDefault))),
			kind)
	}
}
