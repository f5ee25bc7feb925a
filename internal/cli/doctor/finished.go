package doctor

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// This file is the second opinion. It must never use Drover's readiness code, nor read what that compares.

// finishedConditions are all True once Rancher is done with a cluster. For RKE2 and K3s they are on the provisioning
// Cluster, and for GKE on the management Cluster.
var finishedConditions = map[string][]string{
	v1alpha1.KindClusterV2:  {"RKECluster", "Provisioned", "Updated", "Ready"},
	v1alpha1.KindGKECluster: {"Provisioned", "Updated", "Ready"},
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

func readOpinion(kind string, cluster jsontree.Object) opinion {
	o := opinion{conditions: map[string]string{}, record: record.ReadObject(cluster).Record}
	for _, name := range finishedConditions[kind] {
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
