package hosted

import "github.com/drover-dev/drover/internal/base/jsontree"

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

const scopePrefix = "https://www.googleapis.com/auth/"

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
