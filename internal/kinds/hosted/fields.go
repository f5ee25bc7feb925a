package hosted

import (
	gkev1 "github.com/rancher/gke-operator/pkg/apis/gke.cattle.io/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// Fields of gkeConfig.
const (
	credentialField jsontree.Path = "/googleCredentialSecret"
	clusterVersion  jsontree.Path = "/kubernetesVersion"
	locations       jsontree.Path = "/locations"
	imported        jsontree.Path = "/imported"
	networkPolicy   jsontree.Path = "/networkPolicyEnabled"
	policyAddon     jsontree.Path = "/clusterAddons/networkPolicyConfig"
	authorized      jsontree.Path = "/masterAuthorizedNetworks"
	useIPAliases    jsontree.Path = "/ipAllocationPolicy/useIpAliases"
	autopilot       jsontree.Path = "/autopilotConfig/enabled"
)

// Fields of a pool.
const (
	count       jsontree.Path = "/initialNodeCount"
	poolVersion jsontree.Path = "/version"
	autoscaling jsontree.Path = "/autoscaling"
	minNodes    jsontree.Path = "/autoscaling/minNodeCount"
	maxNodes    jsontree.Path = "/autoscaling/maxNodeCount"
	management  jsontree.Path = "/management"
	imageType   jsontree.Path = "/config/imageType"
	nodeLabels  jsontree.Path = "/config/labels"
	maxPods     jsontree.Path = "/maxPodsConstraint"
	oauthScopes jsontree.Path = "/config/oauthScopes"
	bootDiskKey jsontree.Path = "/config/bootDiskKmsKey"
)

var (
	// identityFields would point gke-operator, and a later deletion, at another cluster.
	identityFields = []jsontree.Path{"/projectID", "/region", "/zone", "/clusterName"}
	// LocatingFields are all that gke-operator needs to find a cluster. They are Rancher's own, and GKE reports none.
	LocatingFields = append([]jsontree.Path{credentialField, imported}, identityFields...)
	// creationFields are read when the cluster is created, and ignored afterwards.
	creationFields = []jsontree.Path{
		"/description", "/enableKubernetesAlpha", "/clusterIpv4Cidr", "/network", "/subnetwork", "/privateClusterConfig",
		"/ipAllocationPolicy", "/autopilotConfig", "/customerManagedEncryptionKey",
	}

	// inPlacePoolFields are those that gke-operator updates. It ignores all others, so they replace the pool.
	inPlacePoolFields = []jsontree.Path{poolVersion, imageType, count, autoscaling, management, nodeLabels}
	// clearablePoolFields are naturally left out to say "none", so leaving out one that was declared clears it.
	clearablePoolFields = []jsontree.Path{nodeLabels, "/config/taints", "/config/tags", "/config/preemptible", "/config/localSsdCount"}
	// verbatimPoolFields come back from GKE as they were sent, so a difference there is an outside change.
	verbatimPoolFields = []jsontree.Path{"/config/machineType", "/config/diskSizeGb", "/config/diskType"}
)

// Shapes of gkeConfig and of one of its pools. An empty value is told from an absent one, which is unmanaged.
var (
	ConfigShape = jsontree.ShapeOf[gkev1.GKEClusterConfigSpec]("labels", "locations", "clusterAddons", "masterAuthorizedNetworks",
		"privateClusterConfig", "ipAllocationPolicy", "autopilotConfig", "nodePools", "autoscaling", "management", "config")
	PoolShape = jsontree.ShapeOf[gkev1.GKENodePoolConfig]("autoscaling", "management", "config")
)

// topLevel returns the path of a key of gkeConfig, or of a pool.
func topLevel(key string) jsontree.Path { return jsontree.Path("").Child(key) }
