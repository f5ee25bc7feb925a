package gke

import (
	"cmp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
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

// spelling returns the one form of values that mean the same to GKE.
func spelling(path jsontree.Path, value any) any {
	text, _ := value.(string)
	switch path {
	case "/loggingService", "/monitoringService":
		return cmp.Or(text, strings.TrimSuffix(path.Base(), "Service")+".googleapis.com/kubernetes")
	case "/network", "/subnetwork", "/config/serviceAccount":
		return cmp.Or(text[strings.LastIndex(text, "/")+1:], "default")
	case imageType:
		return strings.ToUpper(text)
	case autoscaling:
		if !jsontree.Get[bool](value, "/enabled") {
			return nil
		}
	case authorized:
		return []any{jsontree.Get[bool](value, "/enabled"), spelling("", jsontree.Get[any](value, "/cidrBlocks"))}
	}
	if jsontree.IsZero(value) {
		return nil
	}
	if list, unordered := value.([]any); unordered {
		return slices.SortedFunc(slices.Values(list), func(a, b any) int { return cmp.Compare(plan.Text(a), plan.Text(b)) })
	}
	return value
}

func alike(path jsontree.Path, a, b any) bool {
	return jsontree.Equal(spelling(path, a), spelling(path, b))
}

// holds reports whether GKE's value of a creation field is what was declared. GKE fills in the texts that were left empty.
func holds(path jsontree.Path, declared, found any) bool {
	members, isObject := declared.(jsontree.Object)
	if !isObject {
		return declared == "" || alike(path, declared, found)
	}
	others, _ := found.(jsontree.Object)
	return !slices.ContainsFunc(jsontree.Keys(members, others), func(key string) bool {
		_, filledIn := others[key].(string)
		return !alike("", members[key], others[key]) && (members[key] != nil || !filledIn)
	})
}

// clusterDefaults is what gke-operator insists on at creation. Rancher then replaces each with GKE's own value.
func clusterDefaults(declared jsontree.Object) jsontree.Object {
	return jsontree.Object{
		"enableKubernetesAlpha": false, "clusterIpv4Cidr": "", "network": "default", "subnetwork": "",
		"loggingService": "", "monitoringService": "", "maintenanceWindow": "", "networkPolicyEnabled": false,
		"labels": jsontree.Object{}, "locations": []any{}, "privateClusterConfig": jsontree.Object{}, "masterAuthorizedNetworks": jsontree.Object{},
		"ipAllocationPolicy": jsontree.Object{"useIpAliases": true},
		"clusterAddons": jsontree.Object{
			"httpLoadBalancing": true, "horizontalPodAutoscaling": true, "networkPolicyConfig": jsontree.Get[bool](declared, networkPolicy),
		},
	}
}

// poolDefaults is what gke-operator insists on for a new pool.
func poolDefaults() jsontree.Object {
	return jsontree.Object{
		"autoscaling": jsontree.Object{}, "management": jsontree.Object{"autoRepair": true, "autoUpgrade": true}, "maxPodsConstraint": int64(110),
		// Without scopes, nodes made through the API could neither pull images nor send logs.
		"config": jsontree.Object{"oauthScopes": []any{
			scopePrefix + "devstorage.read_only", scopePrefix + "logging.write", scopePrefix + "monitoring",
			scopePrefix + "service.management.readonly", scopePrefix + "servicecontrol", scopePrefix + "trace.append",
		}},
	}
}

const scopePrefix = "https://www.googleapis.com/auth/"
