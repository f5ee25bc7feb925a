package export

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
	"github.com/drover-dev/drover/internal/store/listing"
)

// TakeInventoryOf reads a few RKE2 or K3s clusters by their names, in one namespace or with "" in any.
// It returns false unless that gives the same export as a whole inventory.
func TakeInventoryOf(
	listed *listing.Listing, r *store.Reader, namespace string, names []string,
) (_ Inventory, suffices bool) {
	if len(names) == 0 || len(names) > listing.FewClusters {
		return Inventory{}, false
	}
	listed.Sparing = true
	defer func() { listed.Sparing = false }()
	management := rancher.SourceManagementClusters.FetchAll(r)
	if listed.Denied(rancher.ManagementClusters.Resource.GroupResource(), "") {
		return Inventory{}, false
	}
	management = slices.DeleteFunc(management, func(other *rancher.ManagementCluster) bool {
		return namespace != "" && other.Workspace != namespace
	})
	var inventory Inventory
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		found := slices.DeleteFunc(rancher.Clusters.Find(r, rancher.Named(name)), func(other *rancher.Cluster) bool {
			return namespace != "" && other.GetNamespace() != namespace
		})
		if len(found) != 1 || !found[0].Provisioned() {
			return Inventory{}, false
		}
		in := rke2.Survey(r, found[0])
		if hasNamesake(in.Live, management) || mayLoseAName(r, in) {
			return Inventory{}, false
		}
		inventory.Provisioning = append(inventory.Provisioning, in)
	}
	// Only all manifests together tell which names of Secrets are free.
	needsSecret := func(c *Cluster) bool { return len(c.SecretData) > 0 }
	return inventory, !slices.ContainsFunc(Clusters(inventory, namespace), needsSecret)
}

// hasNamesake reports whether a cluster with no provisioning Cluster of that name may answer to a cluster's name.
func hasNamesake(cluster *rancher.Cluster, management []*rancher.ManagementCluster) bool {
	return slices.ContainsFunc(management, func(other *rancher.ManagementCluster) bool {
		called := []string{other.GetName(), stemOf(other.DisplayName)}
		if other.Record != nil {
			called = append(called, other.Record.Owner.Name)
		}
		return other.GetName() != cluster.ID && slices.Contains(called, cluster.GetName())
	})
}

// mayLoseAName reports whether something else has, or may want, the name of one of a cluster's pool manifests.
func mayLoseAName(r *store.Reader, in rke2.Input) bool {
	for _, pool := range in.Live.Pools {
		wanted := in.Name + "-" + pool.Name
		holder := rke2.Pools.Get(r, in.Namespace, names{}.claim(v1alpha1.KindMachinePool, in.Namespace, wanted))
		isOwn := holder != nil && holder.Spec.ClusterRef.Name == in.Name && holder.PoolName() == pool.Name
		if holder != nil && !isOwn {
			return true
		}
		// Only a cluster whose name is the start of that one can want it too.
		words := strings.Split(stemOf(wanted), "-")
		for length := 1; length < len(words); length++ {
			rival := rancher.Clusters.Get(r, in.Namespace, strings.Join(words[:length], "-"))
			if rival != nil && rival.GetName() != in.Name {
				return true
			}
		}
	}
	return false
}
