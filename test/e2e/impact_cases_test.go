package e2e

import "github.com/drover-dev/drover/test/harness"

// What an edit does to a cluster with one etcd machine, one control-plane machine and two workers.
const (
	noChange        = "no change"
	refusedEdit     = "refused"
	inPlace         = "InPlace"
	restartsAll     = "Restart control etcd workers workers"
	restartsServers = "Restart control etcd"
	restartsWorkers = "Restart workers workers"
	replacesWorkers = "Replace workers workers"
)

// impactCase edits one field. Each starts from where the last of its walk ended, but for what undo takes back.
type impactCase struct{ field, patch, want, undo string }

var clusterImpacts = map[string][]impactCase{
	"nodes": {
		{field: "kubernetesVersion", patch: "kubernetesVersion: " + harness.NextVersion, want: restartsAll},
		{
			field: "agentEnvVars", patch: `agentEnvVars: [{name: HTTP_PROXY, value: "http://proxy.example.com"}]`,
			want: restartsAll,
		},
		{
			field: "rkeConfig.machineGlobalConfig", patch: `rkeConfig: {machineGlobalConfig: {kubelet-arg: [v=2]}}`,
			want: restartsAll,
		},
		{
			field: "rkeConfig.machineGlobalConfig",
			patch: `rkeConfig: {machineGlobalConfig: {kube-apiserver-arg: [v=2]}}`, want: restartsServers,
		},
		{field: "rkeConfig.machineSelectorConfig", want: restartsWorkers, patch: `rkeConfig: {machineSelectorConfig: [
			{config: {selinux: true}, machineLabelSelector: {matchLabels: {rke.cattle.io/worker-role: "true"}}}]}`},
		{field: "rkeConfig.machineSelectorFiles", want: "Restart etcd", patch: `rkeConfig: {machineSelectorFiles: [
			{fileSources: [{configMap: {name: audit, items: [{key: policy, path: /etc/audit.yaml}]}}],
			machineLabelSelector: {matchLabels: {rke.cattle.io/rke-machine-pool-name: etcd}}}]}`},
		{
			field: "rkeConfig.registries",
			patch: `rkeConfig: {registries: {mirrors: {"*": {endpoint: ["https://mirror.example.com"]}}}}`,
			want:  restartsAll,
		},
		{field: "rkeConfig.provisionGeneration", patch: `rkeConfig: {provisionGeneration: 1}`, want: restartsAll},
		{field: "extra", patch: `extra: {rkeConfig: {provisionGeneration: 2}}`, want: restartsAll},
	},
	"servers": {
		{field: "rkeConfig.networking", patch: `rkeConfig: {networking: {stackPreference: dual}}`, want: inPlace},
		{field: "localClusterAuthEndpoint", patch: `localClusterAuthEndpoint: {enabled: true}`, want: restartsServers},
		{field: "localClusterAuthEndpoint", patch: `localClusterAuthEndpoint: {fqdn: api.example.com}`, want: inPlace},
		{
			field: "rkeConfig.networking", patch: `rkeConfig: {networking: {stackPreference: ipv6}}`,
			want: restartsServers,
		},
		{field: podSecurity, patch: podSecurity + `: rancher-privileged`, want: restartsServers},
		{field: podSecurity, patch: podSecurity + `: rancher-restricted`, want: "Restart control"},
		{field: podSecurity, patch: podSecurity + `: null`, want: restartsServers},
		{
			field: "clusterMetadata",
			patch: `clusterMetadata: {annotations: {provisioning.cattle.io/rke2-prime-enabled: "true"}}`,
			want:  restartsServers,
		},
		{field: "rkeConfig.etcd", patch: harness.WithS3, want: "Restart etcd"},
		{field: "s3CredentialRef", patch: `s3CredentialRef: {name: bucket}`, want: "Restart etcd"},
		{
			field: "rkeConfig.dataDirectories", patch: `rkeConfig: {dataDirectories: {k8sDistro: /data}}`,
			want: refusedEdit, undo: `rkeConfig: {dataDirectories: null}`,
		},
		{
			field: "rkeConfig.infrastructureRef", patch: `rkeConfig: {infrastructureRef: {name: other}}`,
			want: refusedEdit, undo: `rkeConfig: {infrastructureRef: null}`,
		},
		{
			field: "rkeConfig.machineGlobalConfig", patch: `rkeConfig: {machineGlobalConfig: {cni: cilium}}`,
			want: refusedEdit, undo: `rkeConfig: {machineGlobalConfig: null}`,
		},
		{field: "clusterID", patch: `clusterID: c-m-another1`, want: refusedEdit, undo: `clusterID: null`},
	},
	"settings": {
		{field: "cloudCredentialRef", patch: `cloudCredentialRef: {name: other}`, want: inPlace},
		{
			field: "cloudCredentialSecretName",
			patch: `cloudCredentialRef: null, cloudCredentialSecretName: "$existing"`, want: inPlace,
		},
		{
			field: "clusterAgentDeploymentCustomization",
			patch: `clusterAgentDeploymentCustomization: {appendTolerations: [{key: a}]}`, want: inPlace,
		},
		{
			field: "fleetAgentDeploymentCustomization",
			patch: `fleetAgentDeploymentCustomization: {appendTolerations: [{key: a}]}`, want: inPlace,
		},
		{
			field: "webhookDeploymentCustomization", patch: `webhookDeploymentCustomization: {replicaCount: 2}`,
			want: inPlace,
		},
		{
			field: "defaultClusterRoleForProjectMembers", patch: `defaultClusterRoleForProjectMembers: view`,
			want: inPlace,
		},
		{field: "enableNetworkPolicy", patch: `enableNetworkPolicy: true`, want: inPlace},
		{field: "redeploySystemAgentGeneration", patch: `redeploySystemAgentGeneration: 1`, want: inPlace},
		{
			field: "rkeConfig.upgradeStrategy", patch: `rkeConfig: {upgradeStrategy: {workerConcurrency: "2"}}`,
			want: inPlace,
		},
		{
			field: "rkeConfig.chartValues", patch: `rkeConfig: {chartValues: {rke2-coredns: {replicas: 3}}}`,
			want: inPlace,
		},
		{field: "rkeConfig.additionalManifest", patch: `rkeConfig: {additionalManifest: "# more"}`, want: inPlace},
		{
			field: "rkeConfig.machinePoolDefaults",
			patch: `rkeConfig: {machinePoolDefaults: {hostnameLengthLimit: 20}}`, want: inPlace,
		},
		{
			field: "valuesFrom",
			patch: `valuesFrom: [{path: /rkeConfig/chartValues/app/key, secretKeyRef: {name: other, key: secretKey}}]`,
			want:  inPlace,
		},
		{field: "clusterMetadata", patch: `clusterMetadata: {labels: {team: web}}`, want: inPlace},
		{field: "ignore", patch: `ignore: [/rkeConfig/chartValues/rke2-coredns]`, want: noChange},
		{field: "adopt", patch: `adopt: true`, want: noChange},
		{field: "deletionPolicy", patch: harness.Deletable, want: noChange},
		{field: "rollout.snapshotBeforeUpgrade", patch: `rollout: {snapshotBeforeUpgrade: false}`, want: noChange},
		{
			field: "rollout.windows", patch: `rollout: {windows: [{schedule: "0 2 * * 6", duration: 4h}]}`,
			want: noChange,
		},
		{field: "rollout.upgradeAfter", patch: `rollout: {upgradeAfter: [{name: staging}]}`, want: noChange},
		{field: "rollout.approval", patch: `rollout: {approval: None}`, want: noChange},
		{field: "rollout.policyRef", patch: `rollout: {policyRef: {name: edge}}`, want: noChange},
		{field: "templateRef", patch: `templateRef: {name: empty}`, want: noChange},
		{field: "suspend", patch: `suspend: true`, want: noChange},
	},
}

const podSecurity = "defaultPodSecurityAdmissionConfigurationTemplateName"

// These edit the workers.
var poolImpacts = map[string][]impactCase{
	"machines": {
		{field: "labels", patch: `labels: {tier: web}`, want: restartsWorkers},
		{field: "taints", patch: `taints: [{key: web, effect: NoSchedule}]`, want: restartsWorkers},
		{field: "extra", patch: `extra: {labels: {zone: a}}`, want: restartsWorkers},
		{field: "machineConfig.values", patch: `machineConfig: {values: {rootSize: 80}}`, want: replacesWorkers},
		{
			field: "machineConfig.valuesFrom",
			patch: `machineConfig: {valuesFrom: [{path: /userdata, secretKeyRef: {name: other, key: secretKey}}]}`,
			want:  replacesWorkers,
		},
		{
			field: "machineConfig.driver", patch: `machineConfig: {driver: digitalocean}`, want: refusedEdit,
			undo: `machineConfig: {driver: amazonec2}`,
		},
		{
			field: "machineConfigRef",
			patch: `machineConfig: null, machineConfigRef: {kind: Amazonec2Config, name: theirs}`,
			want:  replacesWorkers,
		},
		{field: "quantity", patch: `quantity: 3`, want: "Scale workers"},
		{field: "quantity", patch: `quantity: 1`, want: "Scale workers workers"},
		{field: "etcdRole", patch: `etcdRole: true`, want: refusedEdit, undo: `etcdRole: null`},
		{field: "controlPlaneRole", patch: `controlPlaneRole: true`, want: refusedEdit, undo: `controlPlaneRole: null`},
		{field: "workerRole", patch: `workerRole: false`, want: refusedEdit},
		{field: "machineOS", patch: `machineOS: windows`, want: refusedEdit, undo: `machineOS: null`},
		{field: "clusterRef", patch: `clusterRef: {name: other}`, want: refusedEdit},
		{field: "poolName", patch: `poolName: other`, want: refusedEdit},
	},
	"pool settings": {
		{field: "cloudCredentialRef", patch: `cloudCredentialRef: {name: other}`, want: inPlace},
		{
			field: "cloudCredentialSecretName",
			patch: `cloudCredentialRef: null, cloudCredentialSecretName: "$existing"`, want: inPlace,
		},
		{field: "autoscalingMinSize", patch: `autoscalingMinSize: 1, autoscalingMaxSize: 3`, want: inPlace},
		{field: "autoscalingMaxSize", patch: `autoscalingMaxSize: 5`, want: inPlace},
		{field: "userdata", patch: `userdata: {inlineUserdata: "#cloud-config"}`, want: inPlace},
		{field: "displayName", patch: `displayName: Workers`, want: inPlace},
		{field: "drainBeforeDelete", patch: `drainBeforeDelete: true`, want: inPlace},
		{field: "drainBeforeDeleteTimeout", patch: `drainBeforeDeleteTimeout: 5m`, want: inPlace},
		{field: "rollingUpdate", patch: `rollingUpdate: {maxSurge: 2}`, want: inPlace},
		{field: "machineDeploymentLabels", patch: `machineDeploymentLabels: {team: web}`, want: inPlace},
		{field: "machineDeploymentAnnotations", patch: `machineDeploymentAnnotations: {team: web}`, want: inPlace},
		{field: "unhealthyNodeTimeout", patch: `unhealthyNodeTimeout: 10m`, want: inPlace},
		{field: "nodeStartupTimeout", patch: `nodeStartupTimeout: 20m`, want: inPlace},
		{field: "maxUnhealthy", patch: `maxUnhealthy: "50%"`, want: inPlace},
		{field: "unhealthyRange", patch: `unhealthyRange: "[0-1]"`, want: inPlace},
		{field: "hostnameLengthLimit", patch: `hostnameLengthLimit: 20`, want: inPlace},
		{field: "paused", patch: `paused: true`, want: inPlace},
		{field: "removeFirst", patch: `removeFirst: [long-gone]`, want: noChange},
		{field: "deletionPolicy", patch: harness.Deletable, want: noChange},
	},
}
