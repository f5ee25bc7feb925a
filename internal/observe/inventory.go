package observe

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/hosted"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/store"
)

// Inventory observes every cluster that Rancher has, for an export. It reads no Secret.
func Inventory(r *store.Reader) (inventory export.Inventory) {
	for _, live := range clusters.FetchAll(r) {
		namespace, name := live.GetNamespace(), live.GetName()
		if live.HasUnsizedPools() {
			live = live.WithSizesOf(deployments.Find(r, ofCluster(namespace, name)))
		}
		in := rke2.Input{Namespace: namespace, Name: name, Live: live}
		observeConfigs(r, &in)
		in.Pools = MachinePools.Find(r, ofCluster(namespace, name))
		if manifest := ClusterV2s.Get(r, namespace, name); manifest != nil && live.OwnedBy(record.OwnerOf(manifest)) {
			in.Manifest = manifest
		}
		inventory.Provisioning = append(inventory.Provisioning, in)
	}
	for _, live := range managementClusters.FetchAll(r) {
		in := hosted.Input{Namespace: jsontree.Get[string](live.Object, "/spec/fleetWorkspaceName"), Live: live}
		if live.Record != nil {
			in.Namespace, in.Name = live.Record.Owner.Namespace, live.Record.Owner.Name
			in.Manifest, in.Pools = GKEClusters.Get(r, in.Namespace, in.Name), GKENodePools.Find(r, ofCluster(in.Namespace, in.Name))
		}
		inventory.Management = append(inventory.Management, in)
	}
	inventory.Manifests = appendOwners(inventory.Manifests, MachinePools.FetchAll(r))
	inventory.Manifests = appendOwners(inventory.Manifests, GKEClusters.FetchAll(r))
	inventory.Manifests = appendOwners(inventory.Manifests, GKENodePools.FetchAll(r))
	return inventory
}

func appendOwners[M v1alpha1.Manifest](owners []record.Owner, manifests []M) []record.Owner {
	for _, manifest := range manifests {
		owners = append(owners, record.OwnerOf(manifest))
	}
	return owners
}
