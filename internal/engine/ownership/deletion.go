package ownership

import (
	"cmp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

// DeletedOwner names the manifest that a Deletion stands for, as the record on Rancher's object does.
func DeletedOwner(deletion *v1alpha1.Deletion) record.Owner {
	return record.Owner{
		Kind: deletion.Spec.Manifest.Kind, Namespace: deletion.Namespace, Name: deletion.Spec.Manifest.Name,
	}
}

// DecidedWith names the manifest in whose decision a Deletion is acted on.
func DecidedWith(deletion *v1alpha1.Deletion) record.Owner {
	if cluster := deletion.Spec.Cluster; cluster != nil {
		return record.Owner{Kind: cluster.Kind, Namespace: deletion.Namespace, Name: cluster.Name}
	}
	return DeletedOwner(deletion)
}

// IsPutBack reports whether a manifest of the deleted one's kind and namespace declares what a Deletion would destroy.
func IsPutBack(deletion *v1alpha1.Deletion, manifest *unstructured.Unstructured) bool {
	if manifest.GetDeletionTimestamp() != nil {
		return false
	}
	if access := deletion.Spec.Access; access != nil {
		actAs := jsontree.Get[string](manifest.Object, "/spec/actAs")
		return manifest.GetName() == deletion.Spec.Manifest.Name && actAs == string(access.ActAs)
	}
	if deletion.Spec.PoolName == "" {
		return manifest.GetName() == deletion.Spec.Manifest.Name
	}
	cluster := jsontree.Get[string](manifest.Object, "/spec/clusterRef/name")
	pool := cmp.Or(jsontree.Get[string](manifest.Object, "/spec/poolName"), manifest.GetName())
	return cluster == deletion.Spec.Cluster.Name && pool == deletion.Spec.PoolName
}
