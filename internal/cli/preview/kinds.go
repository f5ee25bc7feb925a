package preview

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/observe"
	"github.com/drover-dev/drover/internal/store"
)

const kindSecret = "Secret"

// kinds are those that count in a preview.
var kinds = map[string]struct {
	store.Selection
	// decidedWith is set for a kind that is decided by its spec.clusterRef.
	decidedWith string
}{
	kindSecret:                   {Selection: observe.SourceSecrets},
	v1alpha1.KindCloudCredential: {Selection: observe.CloudCredentials.Selection},
	v1alpha1.KindClusterV2:       {Selection: observe.ClusterV2s.Selection},
	v1alpha1.KindGKECluster:      {Selection: observe.GKEClusters.Selection},
	v1alpha1.KindMachinePool:     {observe.MachinePools.Selection, v1alpha1.KindClusterV2},
	v1alpha1.KindGKENodePool:     {observe.GKENodePools.Selection, v1alpha1.KindGKECluster},
	v1alpha1.KindEtcdBackup:      {observe.EtcdBackups.Selection, v1alpha1.KindEtcdBackup},
	v1alpha1.KindEtcdRestore:     {observe.EtcdRestores.Selection, v1alpha1.KindEtcdBackup},
}

func resourceOf(kind string) schema.GroupResource { return kinds[kind].Resource.GroupResource() }

func ownerOf(object jsontree.Object) record.Owner {
	named := unstructured.Unstructured{Object: object}
	return record.Owner{Kind: named.GetKind(), Namespace: named.GetNamespace(), Name: named.GetName()}
}

// decidedWith returns the key of the decision that a manifest is part of.
func decidedWith(owner record.Owner, object jsontree.Object) record.Owner {
	if kind := kinds[owner.Kind].decidedWith; kind != "" {
		owner.Kind, owner.Name = kind, jsontree.Get[string](object, "/spec/clusterRef/name")
	}
	return owner
}
