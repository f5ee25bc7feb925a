package gke

import (
	gkev1 "github.com/rancher/gke-operator/pkg/apis/gke.cattle.io/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/kinds/hosted"
)

// The fields of gkeConfig that rules speak of.
const (
	nodePools     jsontree.Path = "/nodePools"
	locations     jsontree.Path = "/locations"
	networkPolicy jsontree.Path = "/networkPolicyEnabled"
	policyAddon   jsontree.Path = "/clusterAddons/networkPolicyConfig"
	authorized    jsontree.Path = "/masterAuthorizedNetworks"
	private       jsontree.Path = "/privateClusterConfig"
	useIPAliases  jsontree.Path = "/ipAllocationPolicy/useIpAliases"
)

// The fields of a pool that rules speak of.
const (
	count          jsontree.Path = "/initialNodeCount"
	autoscaling    jsontree.Path = "/autoscaling"
	management     jsontree.Path = "/management"
	maxPods        jsontree.Path = "/maxPodsConstraint"
	imageType      jsontree.Path = "/config/imageType"
	machineType    jsontree.Path = "/config/machineType"
	serviceAccount jsontree.Path = "/config/serviceAccount"
	bootDiskKey    jsontree.Path = "/config/bootDiskKmsKey"
)

var clusterConfig = hosted.ClusterConfig{
	// An empty value of these is told from an absent one, which is unmanaged.
	Shape: jsontree.ShapeOf[gkev1.GKEClusterConfigSpec](
		"labels", "locations", "clusterAddons", "masterAuthorizedNetworks", "privateClusterConfig",
		"ipAllocationPolicy", "autopilotConfig", "nodePools", "autoscaling", "management", "config"),
	Fields:     clusterFields,
	Values:     clusterValues,
	Name:       "/clusterName",
	Credential: "/googleCredentialSecret",
	Pools:      nodePools,
	Poolless:   "/autopilotConfig/enabled",
}

var clusterFields = hosted.Fields{
	{Path: "/googleCredentialSecret", Treatment: hosted.Locates},
	{Path: hosted.Imported, Treatment: hosted.Locates, Clearable: true},

	{Path: "/projectID", Treatment: hosted.Identifies},
	{Path: "/region", Treatment: hosted.Identifies, Clearable: true},
	{Path: "/zone", Treatment: hosted.Identifies, Clearable: true},
	{Path: "/clusterName", Treatment: hosted.Identifies},

	{Path: "/description", Treatment: hosted.FixedAtCreation, Unreported: true},
	{Path: "/enableKubernetesAlpha", Treatment: hosted.FixedAtCreation},
	{Path: "/clusterIpv4Cidr", Treatment: hosted.FixedAtCreation},
	{Path: "/network", Treatment: hosted.FixedAtCreation},
	{Path: "/subnetwork", Treatment: hosted.FixedAtCreation},
	{Path: private, Treatment: hosted.FixedAtCreation},
	{Path: "/ipAllocationPolicy", Treatment: hosted.FixedAtCreation},
	{Path: "/autopilotConfig", Treatment: hosted.FixedAtCreation},
	{Path: "/customerManagedEncryptionKey", Treatment: hosted.FixedAtCreation},

	{Path: "/labels", Treatment: hosted.InPlace},
	{Path: "/clusterAddons", Treatment: hosted.InPlace},
	{Path: "/loggingService", Treatment: hosted.InPlace},
	{Path: "/monitoringService", Treatment: hosted.InPlace},
	{Path: "/maintenanceWindow", Treatment: hosted.InPlace},
	{Path: authorized, Treatment: hosted.InPlace},

	{Path: locations, Treatment: hosted.Scales, FixedIf: regional, WhenEmpty: ownZone, Adjust: countMovedNodes},
	{Path: hosted.ClusterVersion, Treatment: hosted.Restarts},
	{Path: networkPolicy, Treatment: hosted.Restarts, Accompany: enablePolicyAddon},
}

var poolConfig = hosted.PoolConfig{
	// An empty value of these is told from an absent one, which is unmanaged.
	Shape:      jsontree.ShapeOf[gkev1.GKENodePoolConfig]("autoscaling", "management", "config"),
	Fields:     poolFields,
	Values:     poolValues,
	Name:       "/name",
	Version:    "/version",
	Labels:     "/config/labels",
	Size:       count,
	Autoscaled: autoscaling + "/enabled",
	MinSize:    autoscaling + "/minNodeCount",
	MaxSize:    autoscaling + "/maxNodeCount",
}

var poolFields = hosted.Fields{
	{Path: "/name", Treatment: hosted.Identifies},

	{Path: "/version", Treatment: hosted.Restarts},
	{Path: imageType, Treatment: hosted.Restarts, Accompany: sendVersion},
	{Path: count, Treatment: hosted.Scales},
	{Path: autoscaling, Treatment: hosted.InPlace, Adjust: passThroughOff, InNewCluster: atLeastOneNode},
	{Path: management, Treatment: hosted.InPlace, Adjust: passThroughOff},
	{Path: "/config/labels", Treatment: hosted.InPlace, Clearable: true},

	// gke-operator ignores a change to any of these.
	{Path: machineType, Treatment: hosted.ReplacesPool, Verbatim: true},
	{Path: "/config/diskSizeGb", Treatment: hosted.ReplacesPool, Verbatim: true},
	{Path: "/config/diskType", Treatment: hosted.ReplacesPool, Verbatim: true},
	{Path: "/config/taints", Treatment: hosted.ReplacesPool, Clearable: true, Translate: translateTaints},
	{Path: "/config/tags", Treatment: hosted.ReplacesPool, Clearable: true},
	{Path: "/config/preemptible", Treatment: hosted.ReplacesPool, Clearable: true},
	{Path: "/config/localSsdCount", Treatment: hosted.ReplacesPool, Clearable: true},
	{Path: "/config/oauthScopes", Treatment: hosted.ReplacesPool, Unreported: true},
	{Path: serviceAccount, Treatment: hosted.ReplacesPool},
	{Path: maxPods, Treatment: hosted.ReplacesPool},

	{Path: bootDiskKey, Treatment: hosted.Unsupported},
}
