package managed

import (
	"cmp"

	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// kubeconfigs is only ever fetched, so that no cluster's token stays in memory.
var kubeconfigs = store.Kind[Kubeconfig]{
	Selection: store.Selection{Resource: rancher.SecretResource}, Read: ReadKubeconfig,
}

// Observe returns the way to a cluster's own API. It asks the API server for the Secret on every call.
func Observe(r *store.Reader, cluster *rancher.Cluster) Cluster {
	rancherURL := cmp.Or(rancher.Settings.Get(r, "", "internal-server-url"), &rancher.Setting{}).Value
	return Reach(rancherURL, cluster, kubeconfigs.Fetch(r, cluster.GetNamespace(), SecretName(cluster.GetName())))
}
