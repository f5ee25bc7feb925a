package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli"
	"github.com/drover-dev/drover/internal/cli/doctor"
	"github.com/drover-dev/drover/internal/cli/export/exporttest"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/testenv"
)

func (u planUser) runDoctor(format string) (output string, exitCode int) {
	var out strings.Builder
	cmd := cli.New()
	cmd.SetArgs([]string{"doctor", "--kubeconfig", u.kubeconfig, "-o", format})
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	exitCode = cli.ExitCode(cmd.ExecuteContext(u.T.Context()))
	for _, unwanted := range []string{harness.Confidential, "://", "\x1b"} {
		require.NotContains(u.T, out.String(), unwanted)
	}
	return out.String(), exitCode
}

// doctor runs it in both formats, and looks for the phrases in the text.
func (u planUser) doctor(wantExitCode int, phrases ...string) (report doctor.Report) {
	u.T.Helper()
	text, exitCode := u.runDoctor("text")
	u.T.Log("\n" + text)
	require.Equal(u.T, wantExitCode, exitCode)
	for _, phrase := range phrases {
		require.Contains(u.T, text, phrase)
	}
	output, exitCode := u.runDoctor("json")
	require.Equal(u.T, wantExitCode, exitCode)
	require.NoError(u.T, json.Unmarshal([]byte(output), &report), output)
	return report
}

// awaitDoctor is for changes that take a moment to show, such as to rights.
func (u planUser) awaitDoctor(phrase string) {
	u.T.Helper()
	u.Until("drover doctor to say "+phrase, func() bool {
		text, _ := u.runDoctor("text")
		return strings.Contains(text, phrase)
	})
}

// The doctor looks at the whole server, and the later stages break it, so they share a private one.
func TestDoctor(t *testing.T) {
	t.Parallel()
	private := harness.Private(t, harness.Options{})
	m := migration{shell{private.Scope(t, harness.Trusted, harness.WithoutWebhook, harness.WithManagedFields)}}
	m.SkipClosingChecks()
	legacy, inGKE := m.placeOrdinaryClusters()
	admin, requests := watchedUser(m.Scope)

	t.Log("Ordinary clusters are clean, also those whose manifests have a plan waiting")
	admin.awaitDoctor("0 unfinished in Rancher")
	clean := admin.doctor(0, ", supported", "Rancher supports >=v1.", "5 checked (2 managed by Drover")
	require.Equal(t, private.Loaded.PoolAutoscaling, clean.Rancher.Features["cluster-autoscaling"])

	t.Log("It only reads, and lists each kind once")
	requests()
	admin.runDoctor("text")
	made := slices.DeleteFunc(requests(), func(request string) bool {
		return request == "POST /apis/authorization.k8s.io/v1/subjectaccessreviews"
	})
	for i, request := range made {
		require.True(t, strings.HasPrefix(request, "GET "), request)
		require.NotContains(t, request, m.Namespace, "a request for one cluster")
		isCRD := strings.Contains(request, "/customresourcedefinitions/")
		require.True(t, isCRD || slices.Index(made, request) == i, "twice: %s", request)
	}

	t.Log("It names the rights that its user lacks, and does the rest")
	reader := readOnlyUser(m.Scope, "reader", false)
	reader.awaitDoctor("5 checked")
	reader.doctor(1, "list deployments.apps", "You may not read every Secret", "Incomplete: 0 disagreements")

	t.Log("What it may not read is never taken for absent")
	role := &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: m.Namespace + "-reader"}}
	m.Edit(role, func() {
		isClusterAPI := func(group string) bool { return group == "cluster.x-k8s.io" }
		role.Rules[0].APIGroups = slices.DeleteFunc(role.Rules[0].APIGroups, isClusterAPI)
	})
	reader.awaitDoctor("list machines.cluster.x-k8s.io")
	require.Empty(t, reader.doctor(1, "list machinedeployments.cluster.x-k8s.io", "Clusters    not checked").Clusters)

	t.Log("It names what an installation lacks")
	require.NoError(t, private.StopManager())
	m.Delete(&admissionv1.ValidatingAdmissionPolicyBinding{ObjectMeta: metav1.ObjectMeta{Name: "drover-secrets"}},
		&admissionv1.ValidatingAdmissionPolicy{ObjectMeta: metav1.ObjectMeta{Name: "drover-namespaces"}},
		&rbacv1.RoleBinding{ObjectMeta: metav1.ObjectMeta{Namespace: testenv.GlobalData, Name: "drover-credentials"}})
	admin.awaitDoctor("create secrets in cattle-global-data")
	admin.doctor(2, "ValidatingAdmissionPolicyBinding drover-secrets", "ValidatingAdmissionPolicy drover-namespaces",
		"0 disagreements, 2 problems")

	t.Log("Without Drover's CRDs it is clean again")
	for _, crd := range listCRDs(t, private, v1alpha1.GroupVersion.Group) {
		m.Delete(crd)
		m.AwaitGone(crd)
	}
	admin.doctor(0, "not installed", "5 checked")

	t.Log("It reports a disagreement of each sort by its path")
	require.NoError(t, private.StopRancher())
	m.plantDisagreements(legacy, inGKE)
	found := map[string][]doctor.Disagreement{}
	report := admin.doctor(2, "Rancher has finished and Drover would say it has not", "adopting would change this")
	for _, cluster := range report.Clusters {
		if len(cluster.Disagreements) > 0 {
			found[cluster.Name] = cluster.Disagreements
		}
	}
	require.Equal(t, map[string][]doctor.Disagreement{
		"legacy": {{
			Sort: doctor.OnlyRancherFinished, Reason: v1alpha1.ReasonRollingOut,
			Paths: []jsontree.Path{"/chartValues/cpi/password"},
		}},
		"prod": {{Sort: doctor.OnlyDroverFinished, Paths: []jsontree.Path{"/status/conditions/Ready"}}},
		"c-hand1": {
			{Sort: doctor.AdoptionChanges, Impact: v1alpha1.ImpactInPlace, Paths: []jsontree.Path{"/labels/token"}},
		},
	}, found)
}

// placeOrdinaryClusters makes an imported cluster, and of RKE2 and GKE one by hand and one through Drover.
// It returns those made by hand.
func (m migration) placeOrdinaryClusters() (legacy, inGKE *unstructured.Unstructured) {
	raw := handMade(m.credential(), "main")
	jsontree.Set(raw, "/spec/rkeConfig/chartValues",
		exporttest.Parse(`rke2-calico: {}, cpi: {password: %scpi}`, harness.Confidential))
	m.place(exporttest.Parse(`apiVersion: %s, kind: Amazonec2Config, metadata: {name: shared}`,
		harness.MachineConfigAPI))
	legacy = m.place(raw)
	m.Env.Rancher.InstallAgent(m.placeImported(``), harness.ImportedNodes(harness.Version)...)
	raw = handMadeGKE("c-hand1", "any", "a")
	jsontree.Set(raw, "/spec/gkeConfig/labels/team", "data")
	inGKE = m.placeGKE(raw)

	prod, nodes := m.SingleNode(`rollout: {approval: Disruptive}`)
	m.Patch(nodes, `machineConfig: {values: {instanceType: m7i.xlarge}}`)
	gke := m.ReadyGKE(`rollout: {approval: Disruptive}`)
	m.Patch(gke.Cluster, `kubernetesVersion: `+harness.NextGKEVersion)
	m.AwaitReconciling(prod, v1alpha1.ReasonAwaitingApproval)
	m.AwaitReconciling(gke.Cluster, v1alpha1.ReasonAwaitingApproval)
	m.AwaitQuiet()
	return legacy, inGKE
}

// plantDisagreements leaves objects as a Rancher would that Drover has misunderstood, with a secret in each.
func (m migration) plantDisagreements(legacy, inGKE *unstructured.Unstructured) {
	const planted = harness.Confidential + "planted"
	editStatus := func(object *unstructured.Unstructured, edit func()) {
		m.Refresh(object)
		before := object.DeepCopy()
		edit()
		require.NoError(m.T, m.Env.Client.Status().Patch(m.T.Context(), object, client.MergeFrom(before)))
	}
	plane := m.Object("rke.cattle.io/v1", "RKEControlPlane", legacy.GetName(), "")
	editStatus(plane, func() { jsontree.Set(plane.Object, "/status/appliedSpec/chartValues/cpi/password", planted) })

	prod := m.Object(harness.ProvisioningAPI, "Cluster", "prod", "")
	editStatus(prod, func() {
		ready := rancher.RawCondition(prod.Object, "Ready")
		ready["status"], ready["message"] = "False", "cannot reach https://user:"+planted+"@rancher.invalid"
	})

	m.Edit(inGKE, func() { jsontree.Set(inGKE.Object, "/spec/gkeConfig/labels/token", planted) })
}
