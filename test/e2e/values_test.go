package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

func TestEquivalentSpellingsWriteNothing(t *testing.T) {
	s := begin(t)
	prod := s.Standard(`rkeConfig: {machineGlobalConfig: {cni: calico, tls-san: [a.example.com]}}`)
	prod.Workers = s.Pool(prod.Cluster, "workers", harness.Worker, `drainBeforeDeleteTimeout: 5m, machineConfig: {values: {rootSize: 80}}`)
	s.Provision(prod)

	s.WritesNothing(func() {
		for _, fields := range []string{
			`rkeConfig: {machineGlobalConfig: {tls-san: [a.example.com], cni: calico}}`,
			`agentEnvVars: [], defaultClusterRoleForProjectMembers: "", localClusterAuthEndpoint: {enabled: false}`,
			`rkeConfig: {chartValues: {}, machineSelectorConfig: [], additionalManifest: "", upgradeStrategy: {}, dataDirectories: {}}`,
			`clusterMetadata: {labels: {}}, extra: {}, ignore: [], valuesFrom: []`,
			`agentEnvVars: null, localClusterAuthEndpoint: null, rkeConfig: {chartValues: null, upgradeStrategy: null}`,
		} {
			s.Patch(prod.Cluster, fields)
			s.AwaitReady(prod.Cluster)
		}
		for _, fields := range []string{
			`labels: {}, taints: [], displayName: "", paused: false, etcdRole: false, machineDeploymentLabels: {}`,
			`drainBeforeDeleteTimeout: 300s`,
			`machineConfig: {values: {rootSize: "80"}}`,
			`machineConfig: {values: {tags: "", openPort: []}}`,
			`labels: null, taints: null, paused: null, machineConfig: {values: {tags: null, openPort: null}}`,
		} {
			s.Patch(prod.Workers, fields)
			s.AwaitReady(prod.Workers)
		}
	})
}

func TestZeroIsToldFromAbsentWhereRancherDoes(t *testing.T) {
	s := begin(t)
	prod := s.Standard(`enableNetworkPolicy: false`)
	spare := s.Pool(prod.Cluster, "spare", harness.Worker, `quantity: 0`)
	s.Provision(prod, spare)
	require.Equal(t, new(int32(0)), s.Entry(spare).Quantity)
	require.Equal(t, new(false), s.RancherCluster(prod.Cluster).Spec.EnableNetworkPolicy)

	s.Patch(prod.Cluster, `enableNetworkPolicy: null`)
	s.AwaitReady(prod.Cluster)
	require.Nil(t, s.RancherField(prod.Cluster, "enableNetworkPolicy"))
}

func TestAwkwardNamesAndValuesPassThroughUnchanged(t *testing.T) {
	s := begin(t)
	const script = "#!/bin/sh\necho $1 ${HOME} $(date) %s {{ .Values }} <a&b> ünï\n"
	const mirror = `{"docker.io": {"endpoint": ["https://mirror.example.com"], "rewrite": {"^rancher/(.*)": "proxy/rancher/$1"}}}`
	const chart = `{"a.b/c~d": {"": "empty key", "0": "digit", "big": 9007199254740991, "off": false, "zero": 0, "text": "007"}}`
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
			s.Until("an unrelated change to get through", func() bool { return s.Entry(prod.Control).DrainBeforeDelete })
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

func TestExtraIsMergedOverTheSpec(t *testing.T) {
	s := begin(t)
	prod := s.Standard(`rkeConfig: {chartValues: {app: {a: 1, b: 1}}}, extra: {rkeConfig: {chartValues: {app: {b: 2}}}}`)
	prod.Workers = s.Pool(prod.Cluster, "workers", harness.Worker, `extra: {displayName: Workers}`)
	s.Provision(prod)
	requireJSON(t, `{"app": {"a": 1, "b": 2}}`, s.RancherField(prod.Cluster, "rkeConfig", "chartValues"))
	require.Equal(t, "Workers", s.Entry(prod.Workers).DisplayName)

	s.Patch(prod.Cluster, `extra: null`)
	s.Patch(prod.Workers, `extra: null`)
	s.AwaitReady(prod.Workers, prod.Cluster)
	requireJSON(t, `{"app": {"a": 1, "b": 1}}`, s.RancherField(prod.Cluster, "rkeConfig", "chartValues"))
	require.Empty(t, s.Entry(prod.Workers).DisplayName)
}

func TestIgnoredPathIsOnlyAStartingValue(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster(`rkeConfig: {chartValues: {cilium: {mtu: 1400}}}, ignore: [/rkeConfig/chartValues/cilium]`)
	mtu := func() any { return s.RancherField(prod.Cluster, "rkeConfig", "chartValues", "cilium", "mtu") }
	require.EqualValues(t, 1400, mtu())

	s.Patch(s.RancherRef(prod.Cluster), `rkeConfig: {chartValues: {cilium: {mtu: 9000}}}`)
	s.Patch(prod.Cluster, `rkeConfig: {chartValues: {cilium: {mtu: 1500}, other: {enabled: true}}}`)
	s.AwaitReady(prod.Cluster)
	require.EqualValues(t, 9000, mtu())

	s.Patch(prod.Cluster, `ignore: null`)
	s.AwaitReady(prod.Cluster)
	require.EqualValues(t, 1500, mtu())
}

func TestOnlyClusterMetadataIsPassedOn(t *testing.T) {
	s := begin(t)
	prod := s.Standard(`clusterMetadata: {labels: {tier: gold, team: a}, annotations: {example.com/note: hello}}`)
	prod.Cluster.Labels = map[string]string{"app.kubernetes.io/instance": "platform"}
	s.Provision(prod)
	s.EditRancher(prod.Cluster, func(live *provv1.Cluster) { metav1.SetMetaDataLabel(&live.ObjectMeta, "theirs", "kept") })
	require.Equal(t, "hello", s.RancherCluster(prod.Cluster).Annotations["example.com/note"])

	s.Patch(prod.Cluster, `clusterMetadata: {labels: {team: null}, annotations: null}`)
	s.AwaitReady(prod.Cluster)
	live := s.RancherCluster(prod.Cluster)
	require.Subset(t, live.Labels, map[string]string{"tier": "gold", "theirs": "kept"})
	require.NotContains(t, live.Labels, "team")
	require.NotContains(t, live.Labels, "app.kubernetes.io/instance")
	require.NotContains(t, live.Annotations, "example.com/note")
}

func TestEscapeHatchesCannotReachGuardedFields(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	const from = `valuesFrom: [{path: %s, secretKeyRef: {name: aws, key: accessKey}}]`

	s.WritesNothing(func() {
		for _, tc := range []struct {
			manifest      v1alpha1.Manifest
			fields, named string
		}{
			{prod.Cluster, `extra: {kubernetesVersion: v1.30.1+rke2r1}`, "kubernetesVersion"},
			{prod.Cluster, `extra: {cloudCredentialSecretName: other}`, "cloudCredentialSecretName"},
			{prod.Cluster, `extra: {rkeConfig: {machinePools: []}}`, "machinePools"},
			{prod.Cluster, `extra: {rkeConfig: {etcdSnapshotRestore: {name: old, generation: 1}}}`, "etcdSnapshotRestore"},
			{prod.Cluster, fmt.Sprintf(from, "/kubernetesVersion"), "kubernetesVersion"},
			{prod.Cluster, fmt.Sprintf(from, "/rkeConfig/etcd/s3/cloudCredentialName"), "cloudCredentialName"},
			{prod.Cluster, `ignore: [/rkeConfig/machinePools]`, "machinePools"},
			{prod.Cluster, `clusterMetadata: {annotations: {drover.dev/record: "{}"}}`, recordAnnotation},
			{prod.Cluster, `clusterMetadata: {annotations: {field.cattle.io/creatorId: admin}}`, "creatorId"},
			{prod.Workers, `extra: {name: other}`, "name"},
			{prod.Workers, `extra: {cloudCredentialSecretName: other}`, "cloudCredentialSecretName"},
			{prod.Workers, `extra: {machineConfigRef: {name: other}}`, "machineConfigRef"},
		} {
			s.Patch(tc.manifest, tc.fields)
			s.AwaitStalled(tc.manifest, "", tc.named)
			field, _, _ := strings.Cut(tc.fields, ":")
			s.Patch(tc.manifest, field+": null")
			s.AwaitReady(tc.manifest)
		}
	})
}

func requireJSON(t *testing.T, want string, got any) {
	t.Helper()
	data, err := json.Marshal(got)
	require.NoError(t, err)
	require.JSONEq(t, want, string(data))
}
