// Package exporttest makes up clusters as people and tools leave them in Rancher.
package exporttest

import (
	"fmt"
	"math/rand/v2"

	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// SecretMark is in every secret of a random cluster.
const SecretMark = "hush-"

// AwkwardTexts are easy to get wrong in YAML.
var AwkwardTexts = []string{
	"yes", "No", "y", "off", "~", "null", "1.30", "0o17", "017", "0x1F", "1e3", "1_000", "12:30",
	"2026-01-02", ".inf", "<<", "=", "-", "- a", "a: b", "a #b",
	"*x", "&x", "!x", "@x", "%x", "{a}", "'", `"`, "$1", " lead", "trail ",
	"é😀", "\x1b[2J", "a\u0085b", "a\u2028b", "\ufeffa", "---",
	"a\nb", "a\nb\n", "a\n\n", "\na", "\n", " a\nb", "\ta\nb", "a\n\tb\n", "a \nb\n", "a\r\nb\r\n",
	"a\n---\nb\n...\n", "#a\n#b\n", "a\n  \n", "a\n\n  b\n",
}

// Parse reads the inside of a YAML flow mapping.
func Parse(format string, args ...any) (object jsontree.Object) {
	// The comment keeps a flow mapping from being taken for JSON.
	if err := yaml.Unmarshal(fmt.Appendf(nil, "#\n{"+format+"}", args...), &object); err != nil {
		panic(err)
	}
	return object
}

var (
	clusterFields = []string{
		`enableNetworkPolicy: false`, `localClusterAuthEndpoint: {}`, `localClusterAuthEndpoint: {enabled: true}`,
		`redeploySystemAgentGeneration: 2`,
		`defaultPodSecurityAdmissionConfigurationTemplateName: rancher-restricted`,
		`agentEnvVars: [{name: A, value: "1"}, {name: API_TOKEN, value: hush-agent}, ` +
			`{name: HTTP_PROXY, value: "http://me:hush-proxy@proxy"}]`,
		`clusterAgentDeploymentCustomization: {overrideAffinity: {}, appendTolerations: [{operator: Exists}]}`,
		`rkeConfig: {provisionGeneration: 3, dataDirectories: {}, machinePoolDefaults: {hostnameLengthLimit: 20}}`,
		`rkeConfig: {etcd: {snapshotRetention: 5, snapshotScheduleCron: "0 */5 * * *", disableSnapshots: false}}`,
		`rkeConfig: {upgradeStrategy: {workerConcurrency: "10%", ` +
			`workerDrainOptions: {enabled: true, force: false, ignoreDaemonSets: false, timeout: 0}}}`,
		`rkeConfig: {machineGlobalConfig: {cni: calico, profile: null, disable: [], ` +
			`kube-apiserver-arg: [v=2, oidc-client-secret=hush-flag]}}`,
		`rkeConfig: {machineSelectorConfig: [{config: {token: hush-selector}}, ` +
			`{config: {protect-kernel-defaults: false}, machineLabelSelector: {}}]}`,
		`rkeConfig: {chartValues: {calico: {}, cpi: {vCenter: {password: hush-chart}, ` +
			`limits: null, ratio: 0.5, users: [{name: a, token: hush-list}]}}}`,
		`rkeConfig: {registries: {mirrors: {docker.io: {endpoint: ["https://mirror"]}}, configs: {mirror: {}}}}`,
	}
	poolFields = []string{
		`machineOS: linux`, `displayName: ""`, `paused: false`,
		`drainBeforeDelete: true, drainBeforeDeleteTimeout: 5m`, `unhealthyNodeTimeout: 0s`,
		`labels: {a.b/c: "true"}`, `taints: [{key: k, effect: NoSchedule}]`,
		`rollingUpdate: {maxSurge: "25%", maxUnavailable: 0}`,
	}
	workerFields = []string{`quantity: 0`, `quantity: null`, `autoscalingMinSize: 1, autoscalingMaxSize: 3`}
	configFields = []string{
		`instanceType: t3.large`, `rootSize: "80"`, `region: ""`, `monitoring: true`,
		`securityGroup: []`, `securityGroup: [a, b]`, `secretKey: hush-config`,
	}
)

// Random returns a provisioning Cluster without a namespace, and its pools' EC2 configs.
func Random(seed uint64, credential string) (cluster jsontree.Object, configs []jsontree.Object) {
	random := rand.New(rand.NewPCG(seed, 0))
	text := func() string { return AwkwardTexts[random.IntN(len(AwkwardTexts))] }
	vary := func(object jsontree.Object, choices []string) jsontree.Object {
		for _, fields := range choices {
			if random.IntN(2) == 0 {
				overlay(object, Parse("%s", fields))
			}
		}
		return object
	}
	name := fmt.Sprintf("random-%d", seed)
	var pools []any
	for i, poolName := range []string{"main", "work.1", "work-1"}[:1+random.IntN(3)] {
		if i == 0 || random.IntN(2) == 0 {
			config := Parse(`apiVersion: rke-machine-config.cattle.io/v1, kind: Amazonec2Config,
			metadata: {name: nc-%s-%d}`, name, i)
			config["userdata"] = text()
			configs = append(configs, vary(config, configFields))
		}
		pool := vary(Parse(`name: %s, workerRole: true, quantity: 1,
			machineConfigRef: {kind: Amazonec2Config, name: %s}`,
			poolName, jsontree.Get[string](configs[len(configs)-1], "/metadata/name")), poolFields)
		if pool["etcdRole"], pool["controlPlaneRole"] = i == 0, i == 0; i > 0 {
			vary(pool, workerFields)
		}
		pools = append(pools, pool)
	}
	spec := vary(Parse(`kubernetesVersion: v1.33.4+rke2r1, cloudCredentialSecretName: %q`, credential), clusterFields)
	jsontree.Set(spec, "/rkeConfig/machinePools", pools)
	jsontree.Set(spec, "/rkeConfig/additionalManifest", text())
	app := jsontree.Object{"list": []any{text(), jsontree.Object{"text": text()}}}
	jsontree.Set(spec, "/rkeConfig/chartValues/app", app)
	cluster = Parse(`apiVersion: provisioning.cattle.io/v1, kind: Cluster,
		metadata: {name: %s, labels: {team: "007"}}`, name)
	cluster["spec"] = spec
	return cluster, configs
}

// overlay is a merge that keeps nulls.
func overlay(target, fields jsontree.Object) {
	for key, value := range fields {
		nested, isObject := value.(jsontree.Object)
		if below, merges := target[key].(jsontree.Object); isObject && merges {
			overlay(below, nested)
		} else {
			target[key] = value
		}
	}
}
