// Package rke1 decides what to write for an RKE1 cluster and its node pools, and leads the way out of RKE1.
//
// Rancher keeps such a cluster in a management Cluster, with a NodePool for each pool and NodeTemplates beside them.
// Their Go types are gone from Rancher's module, and their safeguards are in its REST API, which a direct write skips.
package rke1

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/management"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=rke1clusters;rke1nodepools,verbs=get;list;watch;patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=rke1clusters/status;rke1nodepools/status,verbs=patch

// Pools live in a namespace for each cluster, and that of templates is absent from a Rancher without RKE1.
//
// +kubebuilder:rbac:groups=management.cattle.io,resources=nodepools;nodetemplates,verbs=list;watch;create;patch;delete
// +kubebuilder:rbac:groups=management.cattle.io,resources=dynamicschemas,verbs=list;watch

// Clusters are found by their pinned ID.
var Clusters = family.Define(family.Definition[*v1alpha1.RKE1Cluster]{
	Name: v1alpha1.KindRKE1Cluster, Resource: "rke1clusters", ShortName: "drke1",
	References: func(manifest *v1alpha1.RKE1Cluster) []family.Reference {
		return choiceOf(manifest.Spec.RKE1Credential).References()
	},
	Claims: func(manifest *v1alpha1.RKE1Cluster) []family.Claim {
		return management.ClaimsOfName(manifest, manifest.NameInRancher())
	},
	Check: checkClusterFile,
	Terms: management.NameTerms[*v1alpha1.RKE1Cluster],
})

// Pools is the kind RKE1NodePool.
var Pools = family.Define(family.Definition[*v1alpha1.RKE1NodePool]{
	Name: v1alpha1.KindRKE1NodePool, Resource: "rke1nodepools", ShortName: "drke1pool",
	MemberOf: v1alpha1.KindRKE1Cluster,
	HeadName: func(pool *v1alpha1.RKE1NodePool) string { return pool.Spec.ClusterRef.Name },
	References: func(pool *v1alpha1.RKE1NodePool) []family.Reference {
		return choiceOf(pool.Spec.RKE1Credential).References()
	},
	Check: checkPoolFile,
})

// Family is an RKE1Cluster with its RKE1NodePools.
func Family(options family.Options) family.Family {
	o := observer{options: options, canaries: family.NewCanaryFinder(Clusters.Any, options)}
	return family.Family{
		Name: v1alpha1.KindRKE1Cluster, Head: Clusters.Any, Members: []family.Kind{Pools.Any},
		Observe:   func(r *store.Reader, key types.NamespacedName) family.Observation { return o.observe(r, key) },
		Foresee:   o.foresee,
		Machines:  machinesOf,
		KnownByID: true,
		Using:     credentialUses,
		Shared: []schema.GroupResource{
			nodePools.Resource.GroupResource(), nodeTemplates.Resource.GroupResource(),
		},
	}
}

func choiceOf(named v1alpha1.RKE1Credential) credential.Choice {
	return credential.ForMachines(named.CloudCredentialRef, named.CloudCredentialSecretName)
}

// credentialUses counts every template: Rancher reads its credential again to delete a node.
func credentialUses(r *store.Reader) (uses []family.CredentialUse) {
	if checkServed(r) != nil {
		return nil
	}
	for _, template := range nodeTemplates.FetchAll(r) {
		uses = append(uses, family.CredentialUse{
			User: "NodeTemplate " + template.Name, Credential: template.Credential,
		})
	}
	return uses
}

func machinesOf(cluster v1alpha1.Cluster) family.MachineQuery {
	query := management.Nodes(cluster)
	query.Read = func(raw jsontree.Object) *family.Machine {
		found := rancher.ReadNode(raw)
		shown := management.DescribeNode(found)
		if found.RKE1 == nil {
			return shown
		}
		n := node{Node: found, RKE1Node: found.RKE1}
		shown.Name = n.Called()
		shown.Pool = n.Pool
		shown.Roles = strings.Split(n.Roles.String(), ", ")
		switch {
		case n.leaving():
			shown.State = "Deleting"
		case n.failed():
			shown.State = "Failed"
		case n.joining() && !n.Down:
			shown.State = "Provisioning"
		}
		return shown
	}
	return query
}
