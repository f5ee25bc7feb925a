package observe

import (
	"k8s.io/klog/v2"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/hosted"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/store"
)

// Drover's kinds.
var (
	CloudCredentials = manifestKind[v1alpha1.CloudCredential]("cloudcredentials", nil)

	ClusterV2s = manifestKind("clusterv2s", func(namespace string, cluster *v1alpha1.ClusterV2) []string {
		return append(naming(namespace, rke2.ClusterCredential(cluster), rke2.S3Credential(cluster)), withID(cluster.Spec.ClusterID))
	})

	MachinePools = manifestKind("machinepools", func(namespace string, pool *v1alpha1.MachinePool) []string {
		cluster := pool.Spec.ClusterRef.Name
		return append(naming(namespace, rke2.PoolCredential(pool)), ofCluster(namespace, cluster), deployedAs(namespace, cluster, pool.PoolName()))
	})

	GKEClusters = manifestKind("gkeclusters", func(namespace string, cluster *v1alpha1.GKECluster) []string {
		return append(naming(namespace, hosted.Credential(cluster)), inGKE(hosted.IdentityOf(cluster)))
	})

	GKENodePools = manifestKind("gkenodepools", func(namespace string, pool *v1alpha1.GKENodePool) []string {
		return []string{ofCluster(namespace, pool.Spec.ClusterRef.Name)}
	})

	EtcdBackups = manifestKind("etcdbackups", func(namespace string, backup *v1alpha1.EtcdBackup) []string {
		return []string{ofCluster(namespace, backup.Spec.ClusterRef.Name)}
	})

	EtcdRestores = manifestKind("etcdrestores", func(namespace string, restore *v1alpha1.EtcdRestore) []string {
		return []string{ofCluster(namespace, restore.Spec.ClusterRef.Name)}
	})
)

func manifestKind[T any](resource string, terms func(string, *T) []string) store.Kind[T] {
	return store.Kind[T]{
		Selection: store.Selection{Resource: v1alpha1.GroupVersion.WithResource(resource), InWorkspaces: true},
		Terms:     terms,
		Read: func(raw jsontree.Object) *T {
			jsontree.Remove(raw, record.Annotations.Child("kubectl.kubernetes.io/last-applied-configuration"))
			manifest := new(T)
			// One manifest that slips past the CRD's validation must not stop the others.
			if err := jsontree.Into(raw, manifest); err != nil {
				klog.ErrorS(err, "Ignoring a manifest that cannot be read", "resource", resource,
					"namespace", jsontree.Get[string](raw, "/metadata/namespace"), "name", jsontree.Get[string](raw, "/metadata/name"))
				return nil
			}
			return manifest
		},
	}
}

// naming returns the terms under which a manifest is found by the credentials that it names.
func naming(namespace string, choices ...credential.Choice) (terms []string) {
	for _, choice := range choices {
		if choice.Ref != nil {
			terms = append(terms, store.Term("credentialRef", namespace, choice.Ref.Name))
		} else if choice.SecretName != "" {
			terms = append(terms, store.Term("credential", namespace, choice.SecretName))
		}
	}
	return terms
}
