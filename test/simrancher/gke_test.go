package simrancher_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	container "google.golang.org/api/container/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/test/fakecloud"
	"github.com/drover-dev/drover/test/fakegke"
	"github.com/drover-dev/drover/test/testenv"
)

const newGKECluster = `kubernetesVersion: 1.33.1-gke.1, enableKubernetesAlpha: false, clusterIpv4Cidr: "", clusterAddons: {},
  ipAllocationPolicy: {}, loggingService: "", monitoringService: "", network: "", subnetwork: "", networkPolicyEnabled: false,
  privateClusterConfig: {}, masterAuthorizedNetworks: {}, locations: [], maintenanceWindow: "", labels: {},
  nodePools: [{name: a, version: "", initialNodeCount: 1, autoscaling: {}, management: {}, config: {}}]`

// hosted is a regional GKE cluster with one name in Rancher and in GKE.
type hosted struct {
	*testing.T
	env *testenv.Env
	obj *unstructured.Unstructured
}

func newHosted(t *testing.T, env *testenv.Env, name, config string) hosted {
	t.Helper()
	require.NoError(t, env.Client.Create(t.Context(), &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: testenv.GlobalData, Name: "cc-" + name},
		StringData: map[string]string{"googlecredentialConfig-authEncodedJson": env.GKE.Key()},
	}))
	h := hosted{t, env, &unstructured.Unstructured{}}
	require.NoError(t,
		yaml.Unmarshal(fmt.Appendf(nil, `{apiVersion: management.cattle.io/v3, kind: Cluster, metadata: {name: %[1]s},
  spec: {gkeConfig: {projectID: lab, region: us-central1, clusterName: %[1]s,
  googleCredentialSecret: "cattle-global-data:cc-%[1]s", %s}}}`, name, config), h.obj))
	require.NoError(t, env.Client.Create(t.Context(), h.obj))
	h.awaitText("type: Updated", "status")
	return h
}

func (h hosted) await(what string, done func() bool) {
	h.Helper()
	require.Eventually(h, done, patience, 50*time.Millisecond, what)
}

// text returns a part of the live Cluster as YAML.
func (h hosted) text(path ...string) string {
	live := h.obj.DeepCopy()
	assert.NoError(h, h.env.Client.Get(h.Context(), client.ObjectKeyFromObject(live), live))
	value, _, _ := unstructured.NestedFieldNoCopy(live.Object, path...)
	text, err := yaml.Marshal(value)
	assert.NoError(h, err)
	return string(text)
}

func (h hosted) awaitText(want string, path ...string) {
	h.Helper()
	h.await(want, func() bool { return strings.Contains(h.text(path...), want) })
}

func (h hosted) setPools(pools string) {
	patch := client.RawPatch(types.MergePatchType, []byte(`{"spec":{"gkeConfig":{"nodePools":`+pools+`}}}`))
	require.NoError(h, h.env.Client.Patch(h.Context(), h.obj, patch))
}

func (h hosted) awaitNodes(want int) {
	h.Helper()
	h.await(fmt.Sprint(want, " nodes"), func() bool {
		nodes := &unstructured.UnstructuredList{
			Object: map[string]any{"apiVersion": "management.cattle.io/v3", "kind": "NodeList"},
		}
		return h.env.Client.List(h.Context(), nodes, client.InNamespace(h.obj.GetName())) == nil &&
			len(nodes.Items) == want
	})
}

func testGKELife(t *testing.T, env *testenv.Env) {
	t.Helper()
	const name = "c-gke01"
	h := newHosted(t, env, name, newGKECluster)
	h.awaitNodes(3)
	require.NoError(t, env.Rancher.RefreshHosted(t.Context(), name))
	assert.Contains(t, h.text("spec", "gkeConfig"), "imageType: COS_CONTAINERD")
	require.NoError(t,
		env.Client.Get(t.Context(), client.ObjectKey{Namespace: testenv.FleetDefault, Name: name}, &provv1.Cluster{}))

	env.GKE.Fail(name, fakegke.SetSize, "out of quota")
	h.setPools(`[{"name":"a","initialNodeCount":2,"config":{"machineType":"ignored"}}]`)
	h.awaitText("out of quota", "status", "conditions")
	env.GKE.Fail(name, fakegke.SetSize, "")
	h.awaitNodes(6)
	h.awaitText("machineType: ignored", "status", "appliedSpec")

	calls := env.GKE.Calls(name)
	last := calls[len(calls)-1]
	assert.Equal(t, fakecloud.Call{Method: fakegke.SetSize, Pool: "a", Request: `{"nodeCount":2}`, At: last.At}, last)

	// A late pass of the operator's would delete the pool before Rancher has read it.
	env.GKE.Fail(name, fakegke.DeleteNodePool, "not now")
	require.NoError(t, env.GKE.AddPool(name, &container.NodePool{Name: "foreign", InitialNodeCount: 1}))
	h.awaitNodes(9)
	require.NoError(t, env.Rancher.RefreshHosted(t.Context(), name))
	assert.Contains(t, h.text("spec", "gkeConfig"), "name: foreign")
	assert.NotContains(t, h.text("spec", "gkeConfig"), "ignored")
	h.awaitText("name: foreign", "status", "appliedSpec") // It is not applied while the operator fails to delete it.
	for _, call := range env.GKE.Calls(name)[len(calls):] {
		assert.Equal(t, fakegke.DeleteNodePool, call.Method)
	}

	require.NoError(t, env.Client.Delete(t.Context(), h.obj))
	h.await("deletion in GKE", func() bool { return env.GKE.Cluster(name) == nil })
	h.awaitNodes(0)
}

func TestGKEClusterLife(t *testing.T) {
	t.Parallel()
	testGKELife(t, env)
}

func TestGKEOnOlderRancherAndOperatorPanic(t *testing.T) {
	t.Parallel()
	older, err := testenv.Start(testenv.Options{WithoutManagementStatus: true})
	require.NoError(t, err)
	defer func() { assert.ErrorContains(t, older.Stop(), "gke-operator panicked") }()
	testGKELife(t, older)

	require.NoError(t, older.GKE.AddCluster("lab", "us-central1", &container.Cluster{Name: "imported"}))
	h := newHosted(t, older, "imported", "imported: true")
	h.awaitText("name: default-pool", "status", "gkeStatus")
	h.setPools(`[{"name":"default-pool"}]`)
	h.awaitText("name: default-pool", "status", "appliedSpec")
}

func TestOnlyTheFakeGKEIsReachable(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("the request arrived")
	}))
	defer other.Close()
	_, err := http.Get(other.URL) //nolint:bodyclose,noctx // There is no response.
	assert.ErrorContains(t, err, "refusing to reach")
}
