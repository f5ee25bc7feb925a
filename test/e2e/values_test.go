package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

func TestAwkwardNamesAndValuesPassThroughUnchanged(t *testing.T) {
	s := begin(t)
	const script = "#!/bin/sh\necho $1 ${HOME} $(date) %s {{ .Values }} <a&b> ünï\n"
	const mirror = `{"docker.io": {"endpoint": ["https://mirror.example.com"],
		"rewrite": {"^rancher/(.*)": "proxy/rancher/$1"}}}`
	const chart = `{"a.b/c~d": {"": "empty key", "0": "digit",
		"big": 9007199254740991, "off": false, "zero": 0, "text": "007"}}`
	cluster := s.Cluster("51", harness.Using(s.ReadyCredential("aws")),
		`rkeConfig: {registries: {mirrors: `+mirror+`}, chartValues: `+chart+`}`)
	pool := s.Pool(cluster, "007", harness.AllRoles,
		fmt.Sprintf(`labels: {example.com/a.b: "1"}, machineConfig: {values: {userdata: %q}}`, script))
	s.Apply(pool, cluster)

	require.Equal(t, []string{"007"}, s.PoolNames(cluster))
	require.Equal(t, map[string]string{"example.com/a.b": "1"}, s.Entry(pool).Labels)
	require.Equal(t, script, s.MachineConfig(pool).Object["userdata"])
	requireJSON(t, mirror, s.RancherField(cluster, "rkeConfig", "registries", "mirrors"))
	requireJSON(t, chart, s.RancherField(cluster, "rkeConfig", "chartValues"))

	s.Patch(cluster, `rkeConfig: {chartValues: {"a.b/c~d": null, next: {"x/y": 1}}}`)
	s.AwaitReady(cluster)
	requireJSON(t, `{"next": {"x/y": 1}}`, s.RancherField(cluster, "rkeConfig", "chartValues"))
}

func TestValueThatIsNotKeptStallsAfterAFewTries(t *testing.T) {
	t.Parallel()
	for name, pick := range map[string]func(*harness.Standard) v1alpha1.Manifest{
		"on the cluster": func(c *harness.Standard) v1alpha1.Manifest { return c.Cluster },
		"on a pool":      func(c *harness.Standard) v1alpha1.Manifest { return c.Workers },
	} {
		t.Run(name, func(t *testing.T) {
			s := begin(t)
			prod := s.ReadyCluster()
			manifest := pick(prod)

			writes := s.WritesDuring(func() {
				s.Patch(manifest, `extra: {fieldOfTheFuture: true}`)
				s.AwaitStalled(manifest, v1alpha1.ReasonValueNotKept, "fieldOfTheFuture")
			})
			require.LessOrEqual(t, len(writes), 10, "five retries, and a few lost races")
			require.False(t, s.Is(manifest, v1alpha1.ConditionSynced))

			s.Patch(prod.Control, `drainBeforeDelete: true`)
			s.Until("an unrelated change to get through", func() bool {
				return s.Entry(prod.Control).DrainBeforeDelete
			})
			s.Patch(manifest, `extra: null`)
			s.AwaitReady(manifest, prod.Cluster)
		})
	}
}

func TestValueThatSomeoneKeepsRewritingStalls(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	rival := s.RancherRef(prod.Cluster)
	rewrite := client.RawPatch(types.MergePatchType, []byte(`{"spec":{"rkeConfig":{"additionalManifest":"# theirs"}}}`))
	s.Intercept(func(w harness.Write, send func() (*http.Response, error)) (*http.Response, error) {
		response, err := send()
		if err == nil && w.Resource == "clusters" {
			assert.NoError(t, env.Client.Patch(context.Background(), rival.DeepCopy(), rewrite))
		}
		return response, err
	})

	s.Patch(prod.Cluster, `rkeConfig: {additionalManifest: "# ours"}`)
	s.AwaitStalled(prod.Cluster, v1alpha1.ReasonValueNotKept, "additionalManifest")
	require.False(t, s.Is(prod.Cluster, v1alpha1.ConditionSynced))
}

func TestValuesFromFollowsItsSecret(t *testing.T) {
	s := begin(t)
	prod := s.Standard(`rkeConfig: {chartValues: {cpi: {host: vc.example.com}}},
		valuesFrom: [{path: /rkeConfig/chartValues/cpi/vCenter/password, secretKeyRef: {name: vc, key: password}}]`)
	password := func() any {
		return s.RancherField(prod.Cluster, "rkeConfig", "chartValues", "cpi", "vCenter", "password")
	}
	s.Create(prod.Keys)
	s.Create(prod.Manifests()...)
	s.AwaitStalled(prod.Cluster, v1alpha1.ReasonSecretNotFound, "vc")

	vc := s.Secret("vc", map[string]string{"password": harness.Confidential + "first"})
	s.Create(vc)
	s.AwaitReady(prod.Manifests()...)
	require.Equal(t, harness.Confidential+"first", password())

	s.Edit(vc, func() { vc.Data["password"] = []byte(harness.Confidential + "second") })
	s.Until("the new password to reach Rancher", func() bool { return password() == harness.Confidential+"second" })

	// The old value is still secret when the manifest no longer says so.
	s.Patch(prod.Cluster, `suspend: true, valuesFrom: null`)
	require.NotContains(t, fmt.Sprint(s.AwaitPlan(prod.Cluster, 1)), harness.Confidential)
	s.Patch(prod.Cluster, `suspend: false`)
	s.AwaitReady(prod.Cluster)
	requireJSON(t, `{"cpi": {"host": "vc.example.com"}}`, s.RancherField(prod.Cluster, "rkeConfig", "chartValues"))
}

func requireJSON(t *testing.T, want string, got any) {
	t.Helper()
	data, err := json.Marshal(got)
	require.NoError(t, err)
	require.JSONEq(t, want, string(data))
}
