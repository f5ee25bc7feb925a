package observe

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/store"
)

// Shared lists the resources that hold every tenant's objects side by side, so that a tenant may not list them.
func Shared() []schema.GroupResource {
	var resources []schema.GroupResource
	for _, selection := range []store.Selection{
		managementClusters.Selection, nodes.Selection, rke1Backups.Selection, gkeConfigs.Selection,
	} {
		resources = append(resources, selection.Resource.GroupResource())
	}
	return resources
}

// HiddenClusters makes up for a user who may not list management clusters. Each has a provisioning Cluster
// in its workspace that names it, so the listing is given those of a namespace that can be read by name.
// It returns the IDs of the rest, but for RKE2 and K3s clusters, which need none.
func HiddenClusters(listing *store.Listing, r *store.Reader, namespace string) (hidden []string) {
	resource := managementClusters.Resource.GroupResource()
	if managementClusters.All(r); !listing.Denied(resource, "") {
		return nil
	}
	for _, cluster := range clusters.All(r) {
		if cluster.GetNamespace() != namespace || cluster.Provisioned() || cluster.ID == "" {
			continue
		}
		switch found, forbidden := listing.Stored(r, resource.WithVersion("v3"), "", cluster.ID); {
		case forbidden:
			hidden = append(hidden, cluster.ID)
		case found != nil:
			listing.Put(resource, found)
		}
	}
	return hidden
}

// NodesHidden reports whether Rancher's nodes were needed, and could not be listed.
func NodesHidden(listing *store.Listing) bool {
	return listing.Denied(nodes.Resource.GroupResource(), "")
}
