package faults

import (
	"context"
	"errors"
	"fmt"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
)

const otherShard = "blue"

// handOver moves the cluster to another shard at a point, and back when the story has ended. Both managers run throughout.
func handOver(p point) fault {
	var other *manager
	f := at(p, "shard-hand-over", func(r *run, _ *call) error { return r.moveToShard(`"` + otherShard + `"`) })
	f.before = func(r *run) { other = r.startOtherShard() }
	f.after = func(r *run) {
		require.NotNil(r.T, other.line.firstWrite.Load(), "the other shard has written nothing")
		require.NoError(r.T, r.moveToShard("null"))
	}
	return f
}

func (r *run) startOtherShard() *manager {
	other := &manager{run: r, shard: otherShard}
	require.NoError(r.T, other.start())
	r.T.Cleanup(func() { require.NoError(r.T, other.stop()) })
	return other
}

// moveToShard takes the label's value as JSON.
func (r *run) moveToShard(label string) error {
	return r.patchCluster(client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"metadata":{"labels":{%q:%s}}}`, v1alpha1.ShardLabel, label)))
}

// patchCluster patches the manifest of the run's cluster, of either kind, if there is one.
func (r *run) patchCluster(patch client.Patch) error {
	return errors.Join(
		client.IgnoreNotFound(env.Client.Patch(context.Background(), &v1alpha1.ClusterV2{ObjectMeta: r.Meta(clusterName)}, patch)),
		client.IgnoreNotFound(env.Client.Patch(context.Background(), &v1alpha1.GKECluster{ObjectMeta: r.Meta(r.Namespace)}, patch)))
}
