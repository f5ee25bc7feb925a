package e2e

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

// An edit changes the field at path to value. Each starts from the state that the one before it left.
type edit struct {
	// path is the field's JSON path. Fields inside the entries of a list follow "[].".
	path string
	// patch makes the change, if the path and value alone cannot.
	value, patch string
	// inGKE is what GKE then says of the cluster or pool. If it is empty, GKE has the manifest's name for the field.
	inGKE string
	// reason is why it is refused, if that is not ImmutableField.
	reason string
}

var clusterEditsInPlace = []edit{
	{path: "labels", value: `{cost: shared}`, inGKE: `resourceLabels: {cost: shared}`},
	{path: "labels", patch: `labels: {cost: null}`, inGKE: `resourceLabels: {cost: null}`},
	{path: "loggingService", value: `none`},
	{path: "monitoringService", value: `none`},
	{
		path: "maintenanceWindow", value: `"03:00"`,
		inGKE: `maintenancePolicy: {window: {dailyMaintenanceWindow: {startTime: "03:00"}}}`,
	},
	{path: "locations", value: `[` + harness.Zone + `, europe-west1-c]`},
	{
		path: "kubernetesVersion", value: harness.NextGKEVersion,
		inGKE: `currentMasterVersion: ` + harness.NextGKEVersion,
	},
}

var networkEditsInPlace = []edit{
	{path: "clusterAddons.httpLoadBalancing", value: `true`,
		inGKE: `addonsConfig: {httpLoadBalancing: {disabled: null}, horizontalPodAutoscaling: {disabled: true}}`},
	{
		path: "clusterAddons.horizontalPodAutoscaling", value: `true`,
		inGKE: `addonsConfig: {horizontalPodAutoscaling: {disabled: null}}`,
	},
	{
		path: "clusterAddons.networkPolicyConfig", value: `true`,
		inGKE: `addonsConfig: {networkPolicyConfig: {disabled: null}}`,
	},
	// gke-operator panics on this one unless networkPolicyEnabled is set beside it.
	{
		path: "clusterAddons.networkPolicyConfig", value: `false`,
		inGKE: `addonsConfig: {networkPolicyConfig: {disabled: true}}`,
	},
	{
		path: "networkPolicyEnabled", patch: `networkPolicyEnabled: true, clusterAddons: {networkPolicyConfig: true}`,
		inGKE: `networkPolicy: {enabled: true}`,
	},
	{path: "masterAuthorizedNetworks.enabled", patch: `masterAuthorizedNetworks: {enabled: true, cidrBlocks: []}`,
		inGKE: `masterAuthorizedNetworksConfig: {enabled: true}`},
	{path: "masterAuthorizedNetworks.cidrBlocks[].cidrBlock", value: `192.0.2.0/24`,
		inGKE: `masterAuthorizedNetworksConfig: {cidrBlocks: [{cidrBlock: 192.0.2.0/24}]}`},
	{path: "masterAuthorizedNetworks.cidrBlocks[].displayName",
		patch: `masterAuthorizedNetworks: {cidrBlocks: [{cidrBlock: 192.0.2.0/24, displayName: office}]}`,
		inGKE: `masterAuthorizedNetworksConfig: {cidrBlocks: [{cidrBlock: 192.0.2.0/24, displayName: office}]}`},
}

// Each refused edit is undone before the next.
var clusterEditsRefused = []edit{
	{path: "projectID", value: `elsewhere`},
	{path: "zone", value: `europe-west1-c`},
	{path: "region", patch: `zone: null, region: europe-west1`},
	{path: "clusterName", value: `other`},
	{path: "clusterID", value: `c-other`},
	{path: "description", value: `changed`},
	{path: "enableKubernetesAlpha", value: `true`},
	{path: "clusterIpv4Cidr", value: `10.200.0.0/14`},
	{path: "network", value: `other`},
	{path: "subnetwork", value: `other`},
	{
		path:  "privateClusterConfig.enablePrivateNodes",
		patch: `privateClusterConfig: {enablePrivateNodes: true, masterIpv4CidrBlock: ""}`,
	},
	{path: "privateClusterConfig.enablePrivateEndpoint",
		patch: `privateClusterConfig: {enablePrivateEndpoint: true, enablePrivateNodes: true, masterIpv4CidrBlock: ""}`},
	{
		path:  "privateClusterConfig.masterIpv4CidrBlock",
		patch: `privateClusterConfig: {masterIpv4CidrBlock: 172.31.0.0/28, enablePrivateNodes: true}`,
	},
	{path: "ipAllocationPolicy.useIpAliases", value: `false`},
	{path: "ipAllocationPolicy.createSubnetwork", value: `true`},
	{path: "ipAllocationPolicy.subnetworkName", value: `other`},
	{path: "ipAllocationPolicy.clusterIpv4CidrBlock", value: `10.200.0.0/14`},
	{path: "ipAllocationPolicy.clusterSecondaryRangeName", value: `other`},
	{path: "ipAllocationPolicy.nodeIpv4CidrBlock", value: `10.210.0.0/20`},
	{path: "ipAllocationPolicy.servicesIpv4CidrBlock", value: `10.220.0.0/20`},
	{path: "ipAllocationPolicy.servicesSecondaryRangeName", value: `other`},
	{path: "autopilotConfig.enabled", value: `true`},
	{
		path:  "customerManagedEncryptionKey.keyName",
		patch: `customerManagedEncryptionKey: {keyName: other, ringName: ring}`,
	},
	{
		path:  "customerManagedEncryptionKey.ringName",
		patch: `customerManagedEncryptionKey: {keyName: key, ringName: other}`,
	},
	{path: "locations", value: `[europe-west1-c]`, reason: v1alpha1.ReasonInvalidSpec},
	{path: "kubernetesVersion", value: `1.35.0-gke.1000`, reason: v1alpha1.ReasonUnsafeVersion},
}

// refusingCluster declares what clusterEditsRefused then change one field of.
const refusingCluster = `ipAllocationPolicy: {useIpAliases: true}, customerManagedEncryptionKey: {keyName: key, ringName: ring}`

var poolEditsInPlace = []edit{
	{path: "initialNodeCount", value: `2`},
	{path: "initialNodeCount", value: `0`},
	{path: "initialNodeCount", value: `1`},
	{path: "config.labels", value: `{team: data}`},
	{path: "config.labels", value: `null`, inGKE: `config: {labels: {team: null, drover.dev/pool: default}}`},
	{path: "config.imageType", value: `UBUNTU_CONTAINERD`},
}

// gke-operator sends only the members that differ, and GKE reads a missing one as zero.
var poolPolicyEditsInPlace = []edit{
	{path: "autoscaling.enabled", patch: `autoscaling: {enabled: true, minNodeCount: 1, maxNodeCount: 3}`},
	{
		path: "autoscaling.maxNodeCount", value: `5`,
		inGKE: `autoscaling: {enabled: true, minNodeCount: 1, maxNodeCount: 5}`,
	},
	{
		path: "autoscaling.minNodeCount", value: `2`,
		inGKE: `autoscaling: {enabled: true, minNodeCount: 2, maxNodeCount: 5}`,
	},
	{path: "autoscaling.enabled", value: `false`, inGKE: `autoscaling: {enabled: null}`},
	{path: "management.autoRepair", value: `true`, inGKE: `management: {autoRepair: true, autoUpgrade: null}`},
	{path: "management.autoUpgrade", value: `true`, inGKE: `management: {autoRepair: true, autoUpgrade: true}`},
}

var hardwareEditsThatReplace = []edit{
	{path: "config.machineType", value: `n2-standard-8`},
	{path: "config.diskSizeGb", value: `250`},
	{path: "config.diskType", value: `pd-ssd`},
	{path: "config.localSsdCount", value: `1`},
	{path: "config.preemptible", value: `true`},
	{path: "maxPodsConstraint", value: `64`, inGKE: `maxPodsConstraint: {maxPodsPerNode: "64"}`},
}

var accessEditsThatReplace = []edit{
	{path: "config.serviceAccount", value: `nodes@example.com`},
	{path: "config.oauthScopes", value: `["https://www.googleapis.com/auth/cloud-platform"]`},
	{path: "config.tags", value: `[web]`},
	{path: "config.taints[].key", patch: `config: {taints: [{key: gpu, value: a, effect: NoSchedule}]}`,
		inGKE: `config: {taints: [{key: gpu, value: a, effect: NO_SCHEDULE}]}`},
	{
		path: "config.taints[].value", patch: `config: {taints: [{key: gpu, value: b, effect: NoSchedule}]}`,
		inGKE: `config: {taints: [{value: b}]}`,
	},
	{path: "config.taints[].effect", patch: `config: {taints: [{key: gpu, value: b, effect: NoExecute}]}`,
		inGKE: `config: {taints: [{effect: NO_EXECUTE}]}`},
	{path: "config.taints[].key", patch: `config: {taints: null}`},
}

var poolEditsRefused = []edit{
	{
		path: "config.bootDiskKmsKey", value: `projects/a/locations/b/keyRings/c/cryptoKeys/d`,
		reason: v1alpha1.ReasonInvalidSpec,
	},
	{path: "version", value: harness.NextGKEVersion, reason: v1alpha1.ReasonInvalidSpec},
}

// The API server refuses these itself.
var poolEditsInvalid = []edit{
	{path: "poolName", value: `other`},
	{path: "clusterRef.name", value: `other`},
}
