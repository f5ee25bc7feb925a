// Package export turns live Rancher objects into manifests that adopt them with no change.
// It takes values and returns values.
package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/hosted"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
)

// Inventory is every cluster that Rancher has, with the manifests that Drover already holds for it.
type Inventory struct {
	// Provisioning has an entry for each provisioning Cluster, with its configs and drivers.
	Provisioning []rke2.Input
	// Management has an entry for each management Cluster, in GKE or not.
	Management []hosted.Input
	// Manifests are those of Drover's, and any Secrets, whose names an export could otherwise choose.
	Manifests []record.Owner
}

// Clusters exports the clusters of one namespace, or with "" of all. No manifest's name depends on which.
func Clusters(inventory Inventory, namespace string) []*Cluster {
	clusters := slices.DeleteFunc(all(inventory), func(c *Cluster) bool { return namespace != "" && c.Namespace != namespace })
	slices.SortStableFunc(clusters, func(a, b *Cluster) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	nameFolders(clusters)
	return clusters
}

// all exports each cluster once, though Rancher has both a provisioning and a management Cluster for it.
func all(inventory Inventory) []*Cluster {
	taken := takenNames(inventory)
	var clusters []*Cluster
	unpaired := map[string]hosted.Input{}
	for _, in := range inventory.Management {
		unpaired[in.Live.GetName()] = in
	}
	for _, in := range inventory.Provisioning {
		twin := record.ReadObject(nil)
		if id := managementID(in.Live, inventory.Management); unpaired[id].Live != nil {
			twin = unpaired[id].Live
			if rancher.ReadManagementCluster(twin.Object).Identity != "" {
				continue // It is exported below, from its management Cluster.
			}
			delete(unpaired, id)
		}
		if in.Live.Provisioned() {
			clusters = append(clusters, clusterV2(in, taken))
		} else {
			clusters = append(clusters, unmanageable(cmp.Or(twin.GetName(), in.Live.ID, in.Name), twin, in.Live))
		}
	}
	for _, in := range inventory.Management {
		if rancher.ReadManagementCluster(in.Live.Object).Identity != "" {
			clusters = append(clusters, gkeCluster(in, taken))
		} else if unpaired[in.Live.GetName()].Live != nil {
			clusters = append(clusters, unmanageable(in.Live.GetName(), in.Live, nil))
		}
	}
	return clusters
}

// managementID names the management cluster that is the same cluster as a provisioning Cluster, or is "".
// Either is made from the other, a moment before the ID links them.
func managementID(cluster *rancher.Cluster, management []hosted.Input) string {
	if cluster.ID != "" {
		return cluster.ID
	}
	for _, other := range management {
		displayName := jsontree.Get[string](other.Live.Object, "/spec/displayName")
		namedAlike := cluster.GetName() == displayName && cluster.GetNamespace() == other.Namespace
		if cluster.GetName() == other.Live.GetName() || namedAlike && rancher.ReadManagementCluster(other.Live.Object).Identity == "" {
			return other.Live.GetName()
		}
	}
	return ""
}

// unmanageable explains a cluster that is neither provisioned as RKE2 or K3s, nor in GKE. Its provisioning Cluster, the shadow, may be nil.
func unmanageable(id string, management *record.Object, shadow *rancher.Cluster) *Cluster {
	spec := jsontree.Get[jsontree.Object](management.Object, record.Spec)
	c := &Cluster{ID: id, DisplayName: jsontree.Get[string](spec, "/displayName")}
	c.Namespace, c.Name = jsontree.Get[string](spec, "/fleetWorkspaceName"), cmp.Or(c.DisplayName, id)
	if shadow != nil {
		c.Namespace, c.Name = shadow.GetNamespace(), cmp.Or(c.DisplayName, shadow.GetName())
	}
	c.Skipped = "it is imported, so Rancher does not provision it"
	for _, provider := range []string{"aks", "ali", "eks"} {
		if spec[provider+"Config"] != nil {
			c.Skipped = fmt.Sprintf("it is hosted in %s, and GKE is the only hosted provider that Drover manages", strings.ToUpper(provider))
		}
	}
	switch {
	case id == "local":
		c.Skipped = "it is the cluster that Rancher itself runs on"
	case spec["rancherKubernetesEngineConfig"] != nil:
		c.Skipped = "it runs RKE1, which Drover backs up and restores but does not provision"
	}
	return c
}
