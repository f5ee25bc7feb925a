package fakegke

import (
	"maps"

	container "google.golang.org/api/container/v1"
)

// PoolLabel is the node label in which GKE names a node's pool.
const PoolLabel = "cloud.google.com/gke-nodepool"

// nodeLabels returns a pool's labels and those that GKE adds. The latter are not in the pool's config, so they are
// all that Rancher ever sees of Spot machines and accelerators.
func nodeLabels(pool *container.NodePool, zone string) map[string]string {
	const provisioning = "cloud.google.com/gke-provisioning"
	labels := map[string]string{
		PoolLabel: pool.Name, provisioning: "standard",
		"topology.kubernetes.io/zone": zone, "node.kubernetes.io/instance-type": pool.Config.MachineType,
	}
	switch {
	case pool.Config.Spot:
		labels[provisioning], labels["cloud.google.com/gke-spot"] = "spot", "true"
	case pool.Config.Preemptible:
		labels[provisioning], labels["cloud.google.com/gke-preemptible"] = "preemptible", "true"
	}
	for _, accelerator := range pool.Config.Accelerators {
		labels["cloud.google.com/gke-accelerator"] = accelerator.AcceleratorType
	}
	maps.Copy(labels, pool.Config.Labels)
	return labels
}
