package hosted

import (
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// Clusters is the kind GKECluster.
var Clusters = family.Define(family.Definition[*v1alpha1.GKECluster]{
	Name: v1alpha1.KindGKECluster, Resource: "gkeclusters", ShortName: "dgke",
	References: func(cluster *v1alpha1.GKECluster) []family.Reference { return Credential(cluster).References() },
	Claims: func(cluster *v1alpha1.GKECluster) []family.Claim {
		return []family.Claim{{
			Thing: "GKE cluster " + string(IdentityOf(cluster)),
			Field: "spec.clusterName", Remedy: "give one of the two another spec.clusterName", Identifies: true,
		}}
	},
	Check: checkClusterManifest,
	Terms: func(cluster *v1alpha1.GKECluster) []string {
		return []string{rancher.InCloud(configKey, IdentityOf(cluster))}
	},
})

// Pools is the kind GKENodePool.
var Pools = family.Define(family.Definition[*v1alpha1.GKENodePool]{
	Name: v1alpha1.KindGKENodePool, Resource: "gkenodepools", ShortName: "dgkepool",
	MemberOf: v1alpha1.KindGKECluster,
	HeadName: func(pool *v1alpha1.GKENodePool) string { return pool.Spec.ClusterRef.Name },
	Check:    checkPoolManifest,
})

// Family is a GKECluster with its GKENodePools.
func Family(options family.Options) family.Family {
	o := observer{options: options, canaries: family.NewCanaryFinder(Clusters.Any, options)}
	operatorConfigs := store.Kind[record.Object]{
		Selection: rancher.Global("gke.cattle.io", "gkeclusterconfigs"), Read: record.ReadObject,
	}
	operatorConfigs.Namespace = rancher.CredentialNamespace
	return family.Family{
		Name: v1alpha1.KindGKECluster, Head: Clusters.Any, Members: []family.Kind{Pools.Any},
		Observe:   func(r *store.Reader, key types.NamespacedName) family.Observation { return o.observe(r, key) },
		Foresee:   o.foresee,
		Machines:  machinesOf,
		WhyNoEtcd: "Google runs its etcd and adds its nodes; use Backup for GKE, or a GKENodePool",
		Shared:    []schema.GroupResource{operatorConfigs.Resource.GroupResource()},
		// gke-operator needs the credential to delete a cluster, which can take longer than Rancher's own object lasts.
		Using: func(r *store.Reader) (uses []family.CredentialUse) {
			for _, config := range operatorConfigs.FetchAll(r) {
				uses = append(uses, family.CredentialUse{
					User:       "GKEClusterConfig " + config.GetName(),
					Credential: jsontree.Get[string](config.Object, record.Spec+credentialField),
				})
			}
			return uses
		},
	}
}
