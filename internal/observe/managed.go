package observe

import (
	"cmp"

	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/rancher/managed"
	"github.com/drover-dev/drover/internal/store"
)

// kubeconfigs is only ever fetched, so that no cluster's token stays in memory.
var kubeconfigs = store.Kind[managed.Kubeconfig]{Selection: store.Selection{Resource: secretResource}, Read: managed.ReadKubeconfig}

// ManagedCluster returns the way to a cluster's own API. It asks the API server for the Secret on every call.
func ManagedCluster(r *store.Reader, cluster *rancher.Cluster) managed.Cluster {
	rancherURL := cmp.Or(settings.Get(r, "", "internal-server-url"), &rancher.Setting{}).Value
	return managed.Reach(rancherURL, cluster, kubeconfigs.Fetch(r, cluster.GetNamespace(), managed.SecretName(cluster.GetName())))
}
