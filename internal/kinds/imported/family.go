// Package imported decides what to write for a cluster that Rancher did not build, and only knows through its agent.
//
// Rancher upgrades such a cluster, if it runs RKE2 or K3s, whenever its version management is on and the API server
// or a kubelet is older than the version in the spec. That takes no edit: connecting is enough, and so is the switch.
// So a cluster is registered with the switch off, and that is on only during an upgrade that has passed the gates.
package imported

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/management"
	"github.com/drover-dev/drover/internal/store"
)

// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=importedclusters,verbs=get;list;watch;patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=importedclusters/status,verbs=patch

// Clusters are found by the name that they have in Rancher, and by their pinned ID.
var Clusters = family.Define(family.Definition[*v1alpha1.ImportedCluster]{
	Name: v1alpha1.KindImportedCluster, Resource: "importedclusters", ShortName: "dimported",
	Claims: func(manifest *v1alpha1.ImportedCluster) []family.Claim {
		return management.ClaimsOfName(manifest, manifest.NameInRancher())
	},
	Check: checkFile,
	Terms: management.NameTerms[*v1alpha1.ImportedCluster],
})

// Family is an imported cluster, which has no pools.
func Family(options family.Options) family.Family {
	o := observer{canaries: family.NewCanaryFinder(Clusters.Any, options)}
	return family.Family{
		Name:      v1alpha1.KindImportedCluster,
		Head:      Clusters.Any,
		Observe:   func(r *store.Reader, key types.NamespacedName) family.Observation { return o.observe(r, key) },
		Foresee:   o.foresee,
		Machines:  management.Nodes,
		KnownByID: true,
		WhyNoEtcd: "Rancher does not run its etcd or add its nodes; use the cluster's own tools",
	}
}
