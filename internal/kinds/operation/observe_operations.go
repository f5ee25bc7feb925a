package operation

import (
	"context"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// followOpenOperations finds an operation whose manifests went while no manager ran. It may have paused its cluster.
func followOpenOperations(ctx context.Context, cache *store.Cache, wake func(types.NamespacedName)) error {
	return store.Follow(ctx, cache, rancher.Clusters, func(cluster *rancher.Cluster) {
		if receipts, _ := record.ReadReceipts(cluster.Object); receipts.OpenOperation() != nil {
			wake(types.NamespacedName{Namespace: cluster.GetNamespace(), Name: cluster.GetName()})
		}
	})
}

// observeCurrentCluster asks the API server itself while an operation is open. Its receipt orders writes to other
// objects, which the Cluster's resourceVersion does not guard.
func observeCurrentCluster(r *store.Reader, key types.NamespacedName, in *Input) {
	if in.readReceipts().OpenOperation() != nil {
		in.Cluster = rancher.Clusters.Fetch(r, key.Namespace, key.Name)
	}
}

// observeOperations reads what only an operation that waits or runs needs.
func (o observer) observeOperations(r *store.Reader, namespace string, in *Input) {
	open := in.stored.OpenOperation()
	if open == nil && len(in.waitingOperations()) == 0 {
		return
	}
	in.Cluster = in.Cluster.WithSizesOf(rancher.Deployments.Find(r, rancher.OfCluster(namespace, in.Name)))
	in.Rollout = o.head.Rollout(r, in.Cluster)
	if open == nil {
		return
	}
	if in.operationManifest(open.Name) == nil {
		// The manifest's absence calls the operation off.
		if found := Operations.Fetch(r, namespace, open.Name); found != nil && found.Spec.ClusterRef.Name == in.Name {
			in.Operations = append(in.Operations, found)
		}
	}
	switch {
	case o.options.Preview:
		return
	case open.Action == v1alpha1.ActionReplaceMachine:
		in.Machines = rancher.FetchMachines(r, namespace, in.Name)
	case open.Ending():
		in.ClusterAPI = rancher.ClusterAPIClusters.Fetch(r, namespace, in.Name)
	}
}
