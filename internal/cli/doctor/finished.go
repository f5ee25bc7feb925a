package doctor

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// This file is the second opinion. It must never use Drover's readiness code, nor read what that compares.

// Rancher's object for an RKE2 or K3s cluster is its provisioning Cluster, and for any other its management Cluster.
var (
	provisioningClusters = schema.GroupVersionResource{
		Group: "provisioning.cattle.io", Version: "v1", Resource: "clusters",
	}
	managementClusters = management.WithResource("clusters")
)

// finishedConditions are all True on that object once Rancher is done with a cluster.
var finishedConditions = map[schema.GroupVersionResource][]string{
	provisioningClusters: {"RKECluster", "Provisioned", "Updated", "Ready"},
	managementClusters:   {"Provisioned", "Updated", "Ready"},
}

// conditionsFor returns those for one object. An imported cluster has Upgraded only once Rancher has upgraded it.
func conditionsFor(resource schema.GroupVersionResource, cluster jsontree.Object) []string {
	switch {
	case resource != managementClusters || !rancher.ReadManagementCluster(cluster).LooksImported():
		return finishedConditions[resource]
	case rancher.RawCondition(cluster, "Upgraded") == nil:
		return []string{"Connected", "Ready"}
	default:
		return []string{"Connected", "Ready", "Upgraded"}
	}
}

// opinion is what Rancher's own object says of a cluster.
type opinion struct {
	// conditions holds only statuses, as a message may quote anything.
	conditions map[string]string
	// unfinished names the conditions that are not True.
	unfinished []jsontree.Path
	// record is nil unless Drover manages the cluster.
	record *record.Record
}

func (o opinion) finished() bool { return len(o.unfinished) == 0 }

func readOpinion(cluster jsontree.Object, conditions []string) opinion {
	o := opinion{conditions: map[string]string{}, record: record.ReadObject(cluster).Record}
	for _, name := range conditions {
		condition := rancher.ReadCondition(cluster, name)
		switch {
		case condition.IsTrue(), condition.IsFalse():
			o.conditions[name] = condition.Status
		case condition.Status == "":
			o.conditions[name] = "Absent"
		default:
			o.conditions[name] = "Unknown"
		}
		if !condition.IsTrue() {
			o.unfinished = append(o.unfinished, jsontree.Path("/status/conditions").Child(name))
		}
	}
	return o
}
