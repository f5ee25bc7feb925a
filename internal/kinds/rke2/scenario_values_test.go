package rke2

import (
	"fmt"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

func respell(name string, spellings ...string) act {
	return each(spellings, func(fields string) []act { return []act{patch(name, fields), ready(name)} })
}

func TestValuesReachRancher(t *testing.T) {
	charts, metadata := rancherSpec("/rkeConfig/chartValues"), view(rancherCluster).at("/metadata")
	play(t, map[string][]act{
		"equivalent spellings write nothing": {
			patch("prod", `rkeConfig: {machineGlobalConfig: {cni: calico, tls-san: [a.example.com]}}`),
			patch("workers", `drainBeforeDeleteTimeout: 5m, machineConfig: {values: {rootSize: 80}}`),
			allReady,
			writesNothing(respell("prod",
				`rkeConfig: {machineGlobalConfig: {tls-san: [a.example.com], cni: calico}}`,
				`agentEnvVars: [], defaultClusterRoleForProjectMembers: "", localClusterAuthEndpoint: {enabled: false}`,
				`rkeConfig: {chartValues: {}, machineSelectorConfig: [], additionalManifest: "", upgradeStrategy: {},
					dataDirectories: {}}`,
				`clusterMetadata: {labels: {}}, extra: {}, ignore: [], valuesFrom: []`,
				`agentEnvVars: null, localClusterAuthEndpoint: null,
					rkeConfig: {chartValues: null, upgradeStrategy: null}`,
			), respell("workers",
				`labels: {}, taints: [], displayName: "", paused: false, etcdRole: false, machineDeploymentLabels: {}`,
				`drainBeforeDeleteTimeout: 300s`,
				`machineConfig: {values: {rootSize: "80"}}`,
				`machineConfig: {values: {tags: "", openPort: []}}`,
				`labels: null, taints: null, paused: null, machineConfig: {values: {tags: null, openPort: null}}`,
			)),
		},
		"zero is told from absent where Rancher does": {
			patch("prod", `enableNetworkPolicy: false`), addPool("spare", `workerRole: true, quantity: 0`), allReady,
			is(poolEntry("spare").at("/quantity"), "0"), is(rancherSpec("/enableNetworkPolicy"), "false"),
			patch("prod", `enableNetworkPolicy: null`), allReady, is(rancherSpec("/enableNetworkPolicy"), "null"),
		},
		"numbers become the driver's strings": {
			patch("workers", `machineConfig: {values: {
				rootSize: 80, spotPrice: 0.5, retries: 10000000, monitoring: true, openPort: [80, 443/tcp]}}`),
			func(s *scenario) { // A patch would take the null out.
				values := s.pools[1].Spec.MachineConfig.Values
				values.Raw = append([]byte(`{"tags": null, `), values.Raw[1:]...)
			},
			allReady,
			is(configOf("workers").at("/rootSize"), `"80"`), is(configOf("workers").at("/spotPrice"), `"0.5"`),
			is(configOf("workers").at("/retries"), `"10000000"`), is(configOf("workers").at("/monitoring"), `true`),
			is(configOf("workers").at("/openPort"), `["80", "443/tcp"]`), is(configOf("workers").at("/tags"), `null`),
		},
		"extra is merged over the spec": {
			patch("prod",
				`rkeConfig: {chartValues: {app: {a: 1, b: 1}}}, extra: {rkeConfig: {chartValues: {app: {b: 2}}}}`),
			patch("workers", `extra: {displayName: Workers}`), allReady,
			is(charts, `{app: {a: 1, b: 2}}`), is(poolEntry("workers").at("/displayName"), "Workers"),
			patch("prod", `extra: null`), patch("workers", `extra: null`), allReady,
			is(charts, `{app: {a: 1, b: 1}}`), is(poolEntry("workers").at("/displayName"), "null"),
		},
		"an ignored path is only a starting value": {
			patch("prod", `rkeConfig: {chartValues: {cilium: {mtu: 1400}}}, ignore: [/rkeConfig/chartValues/cilium]`),
			allReady, is(charts.at("/cilium/mtu"), "1400"),
			byHand(`spec: {rkeConfig: {chartValues: {cilium: {mtu: 9000}}}}`),
			patch("prod", `rkeConfig: {chartValues: {cilium: {mtu: 1500}, other: {enabled: true}}}`),
			allReady, is(charts.at("/cilium/mtu"), "9000"),
			patch("prod", `ignore: null`), allReady, is(charts.at("/cilium/mtu"), "1500"),
		},
		"only clusterMetadata is passed on": {
			patch("prod", `clusterMetadata: {labels: {tier: gold, team: a}, annotations: {note: hello}}`),
			func(s *scenario) { s.manifest.Labels = map[string]string{"app.kubernetes.io/instance": "platform"} },
			allReady, byHand(`metadata: {labels: {theirs: kept}}`), is(metadata.at("/annotations/note"), "hello"),
			patch("prod", `clusterMetadata: {labels: {team: null}, annotations: null}`), allReady,
			is(metadata.at("/labels/tier"), "gold"), is(metadata.at("/labels/theirs"), "kept"),
			is(metadata.at("/labels/team"), "null"), is(metadata.at("/labels/app.kubernetes.io~1instance"), "null"),
			is(metadata.at("/annotations/note"), "null"),
		},
	})
}

func TestWhatOthersWriteToRanchersCluster(t *testing.T) {
	addByHand := func(s *scenario) {
		s.editTheirs("c7g.large")
		entry := parse[any](`name: by-hand, workerRole: true, quantity: 1,
			machineConfigRef: {kind: Amazonec2Config, name: theirs}`)
		jsontree.Set(s.cluster, poolList, append([]any{entry}, jsontree.Get[[]any](s.cluster, poolList)...))
	}
	withoutMiddle := func(s *scenario) any {
		var others []any
		for _, pool := range rancher.ReadCluster(s.cluster).Pools {
			if pool.Name != "middle" {
				others = append(others, pool.Entry)
			}
		}
		return others
	}
	play(t, map[string][]act{
		"a new pool leaves the other entries as they are": {
			keeps(withoutMiddle, addPool("middle", "workerRole: true"), allReady),
			is(poolNames, "[control, middle, workers]"), removedFrom(),
		},
		"an undeclared pool is left alone, and listed": {
			allReady, addByHand, unmanaged("by-hand"),
			keeps(rancherSpec("/rkeConfig/machinePools/0"), patch("workers", "quantity: 2"), ready("workers")),
		},
		"drift is corrected": {
			patch("prod",
				`rkeConfig: {chartValues: {rke2-coredns: {replicas: 2}}}, clusterMetadata: {labels: {tier: gold}}`),
			each([]act{
				byHand(`spec: {rkeConfig: {chartValues: {rke2-coredns: {replicas: 9}}}}`),
				byHand(`spec: {rkeConfig: {chartValues: null}}`),
				byHand(`spec: {rkeConfig: {additionalManifest: "# by hand"}}`),
				byHand(`metadata: {labels: {tier: null}}`),
				entryByHand("workers", `quantity: 2`),
				entryByHand("workers", `drainBeforeDelete: true`),
			}, func(drift act) []act {
				return []act{
					keeps(rancherSpec(""), drift), is(view(rancherCluster).at("/metadata/labels/tier"), "gold"),
				}
			}),
			announced(v1alpha1.EventDriftCorrected), allReady,
		},
		"raised generations are never lowered": {
			patch("prod", `redeploySystemAgentGeneration: 1, rkeConfig: {provisionGeneration: 1}`), allReady,
			writesNothing(byHand(`spec: {redeploySystemAgentGeneration: 5, rkeConfig: {provisionGeneration: 5}}`)),
			patch("prod", `redeploySystemAgentGeneration: 6, rkeConfig: null`), allReady,
			is(rancherSpec("/redeploySystemAgentGeneration"), "6"),
			is(rancherSpec("/rkeConfig/provisionGeneration"), "5"),
		},
	})
}

func TestRefusalsWriteNothing(t *testing.T) {
	type refusal struct{ manifest, fields, named string }
	const from = `valuesFrom: [{path: %s, secretKeyRef: {name: vault, key: password}}]`
	play(t, map[string][]act{
		"escape hatches cannot reach guarded fields": {allReady, writesNothing(each([]refusal{
			{"prod", `extra: {kubernetesVersion: v1.30.1+rke2r1}`, "kubernetesVersion"},
			{"prod", `extra: {cloudCredentialSecretName: other}`, "cloudCredentialSecretName"},
			{"prod", `extra: {rkeConfig: {machinePools: []}}`, "machinePools"},
			{"prod", `extra: {rkeConfig: {etcdSnapshotRestore: {name: old, generation: 1}}}`, "etcdSnapshotRestore"},
			{"prod", fmt.Sprintf(from, "/kubernetesVersion"), "kubernetesVersion"},
			{"prod", fmt.Sprintf(from, "/rkeConfig/etcd/s3/cloudCredentialName"), "cloudCredentialName"},
			{"prod", `ignore: [/rkeConfig/machinePools]`, "machinePools"},
			{"prod", `clusterMetadata: {annotations: {drover.dev/record: "{}"}}`, "drover.dev/record"},
			{"prod", `clusterMetadata: {annotations: {field.cattle.io/creatorId: admin}}`, "creatorId"},
			{"workers", `extra: {name: other}`, "name"},
			{"workers", `extra: {cloudCredentialSecretName: other}`, "cloudCredentialSecretName"},
			{"workers", `extra: {machineConfigRef: {name: other}}`, "machineConfigRef"},
		}, func(r refusal) []act {
			field, _, _ := strings.Cut(r.fields, ":")
			return []act{
				patch(r.manifest, r.fields), stalled(r.manifest, "", r.named),
				patch(r.manifest, field+": null"), ready(r.manifest),
			}
		}))},
		"the last machine of a role is never removed": {
			patch("control", "etcdRole: null"), addPool("members", "etcdRole: true"), allReady,
			writesNothing(each([]refusal{
				{manifest: "members", named: "etcd"}, {manifest: "control", named: "control"},
				{manifest: "workers", named: "worker"},
			}, func(r refusal) []act {
				return []act{
					patch(r.manifest, "quantity: 0"), stalled(r.manifest, v1alpha1.ReasonLastMachine, r.named),
					patch(r.manifest, "quantity: 1"), ready(r.manifest),
				}
			})),
		},
		"a pool's identity cannot change": {
			addCredential("ocean", "driver: digitalocean"),
			given(func(in *Input) { in.Drivers["digitalocean"] = rancher.Driver{Kind: "DigitaloceanConfig"} }),
			allReady,
			writesNothing(each([][2]string{
				{`etcdRole: true`, `etcdRole: null`},
				{`workerRole: false, controlPlaneRole: true`, `workerRole: true, controlPlaneRole: null`},
				{`extra: {etcdRole: true}`, `extra: null`},
				{`machineOS: windows`, `machineOS: null`},
				{
					`machineConfig: {driver: digitalocean, values: null}, cloudCredentialRef: {name: ocean}`,
					`machineConfig: {driver: amazonec2, values: {instanceType: m6i.large}}, cloudCredentialRef: null`,
				},
			}, func(editAndUndo [2]string) []act {
				return []act{
					patch("workers", editAndUndo[0]), stalled("workers", v1alpha1.ReasonImmutableField),
					patch("workers", editAndUndo[1]), ready("workers"),
				}
			})),
		},
		"unsafe versions": {
			allReady,
			writesNothing(each([]string{
				"v1.32.9+rke2r1", "v1.33.3+rke2r9", "v1.33.4+rke2r1", "v1.35.0+rke2r1", "v2.33.4+rke2r2",
				"v1.33.5+k3s1",
			}, func(version string) []act {
				return []act{
					patch("prod", "kubernetesVersion: "+version),
					stalled("prod", v1alpha1.ReasonUnsafeVersion, version),
				}
			})),
			patch("prod", "kubernetesVersion: v1.33.10+rke2r1"), allReady,
		},
		"what Rancher would drop or freeze on": {allReady, writesNothing(
			addPool("capitals", "poolName: controlPlanePool, etcdRole: true, controlPlaneRole: true"),
			stalled("capitals", v1alpha1.ReasonInvalidSpec, "spec.poolName", "controlplanepool"), prune("capitals"),
			patch("prod", `rkeConfig: {machineGlobalConfig: {etcd-snapshot-retention: 5}}`),
			stalled("prod", v1alpha1.ReasonInvalidSpec, "etcd-snapshot-retention", "quotes"),
			patch("prod", `rkeConfig: {machineGlobalConfig: null}`), allReady,
			patch("control", `labels: {rke.cattle.io/etcd-role: "false"}`),
			stalled("control", v1alpha1.ReasonInvalidSpec, "spec.labels", "rke.cattle.io/etcd-role"),
		)},
		"an invalid pool is explained, and holds up no other": {
			keeps(poolEntry("workers"),
				writesNothing(
					patch("workers", `machineConfig: {values: {rootSize: {gigabytes: 80}}}`),
					stalled("workers", v1alpha1.ReasonInvalidSpec, "rootSize"),
					patch("workers", `quantity: 2,
						machineConfig: {values: {rootSize: null, instanceType: null, instaceType: m7i.large}}`),
					stalled("workers", v1alpha1.ReasonInvalidSpec, "instaceType", "instanceType"),
				),
				addPool("more", "workerRole: true"), ready("more"),
			),
			notReady("prod"),
		},
	})
}
