package realcapi

import (
	"context"
	"errors"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

const retryInterval = 200 * time.Millisecond

// readOnDemand are the kinds that a drain reads. Cluster API does not cache them either.
var readOnDemand = []client.Object{
	&corev1.Pod{}, &corev1.PersistentVolume{}, &appsv1.DaemonSet{}, &storagev1.VolumeAttachment{},
}

// connections is Cluster API's ClusterCache, made to notice a lost connection at once.
//
// Left alone it takes five failed probes, ten seconds apart, and Machines then keep their conditions for the
// grace period. Here a watch is held open to each cluster. When that cannot be renewed, the ClusterCache is
// made to drop the connection, and the controllers are told that the grace period is over.
type connections struct {
	clustercache.ClusterCache
	tuning  tuning
	running context.Context //nolint:containedctx // it ends the watches, which outlive the calls that start them
	queue   queue           // the ClusterCache's own

	watched sync.Map // the clusters to which a watch is open
	lost    sync.Map // cluster to the time.Time when its connection was last lost
	toDrop  sync.Map // the clusters whose connection the ClusterCache has yet to drop
}

// tuning is what the ClusterCache offers to tests beyond its interface.
type tuning interface {
	SetConnectionCreationRetryInterval(time.Duration)
	Shutdown()
}

func newConnections(ctx context.Context, mgr manager.Manager) (c *connections, err error) {
	c = &connections{running: ctx}
	opts := pace{}.options()
	newQueue := opts.NewQueue
	opts.NewQueue = func(name string, limiter rateLimiter) queue {
		c.queue = newQueue(name, limiter)
		return c.queue
	}
	dropping := managerWith{mgr, dropper{mgr.GetClient(), c}}
	indexes := []clustercache.CacheOptionsIndex{clustercache.NodeProviderIDIndex}
	c.ClusterCache, err = clustercache.SetupWithManager(ctx, dropping, clustercache.Options{
		SecretClient: mgr.GetClient(),
		Cache:        clustercache.CacheOptions{Indexes: indexes},
		Client: clustercache.ClientOptions{
			UserAgent: "cluster-api", QPS: -1, Cache: clustercache.ClientCacheOptions{DisableFor: readOnDemand},
		},
	}, opts)
	if err != nil {
		return nil, err
	}
	var ok bool
	if c.tuning, ok = c.ClusterCache.(tuning); !ok {
		return nil, errors.New("this release's ClusterCache cannot be tuned")
	}
	c.tuning.SetConnectionCreationRetryInterval(retryInterval)
	return c, nil
}

// Watch is how a controller starts to rely on a cluster's connection.
func (c *connections) Watch(ctx context.Context, cluster client.ObjectKey, watcher clustercache.Watcher) error {
	config, err := c.GetRESTConfig(ctx, cluster)
	if err != nil {
		return err
	}
	if _, watched := c.watched.LoadOrStore(cluster, true); !watched {
		go c.dropWhenLost(cluster, config) //nolint:contextcheck // it outlives this call
	}
	return c.ClusterCache.Watch(ctx, cluster, watcher)
}

func (c *connections) dropWhenLost(cluster client.ObjectKey, config *rest.Config) {
	if awaitLoss(c.running, config); c.running.Err() != nil {
		return
	}
	c.lost.Store(cluster, time.Now())
	c.toDrop.Store(cluster, true)
	c.watched.Delete(cluster)
	c.queue.Add(reconcile.Request{NamespacedName: cluster})
}

// awaitLoss returns once the cluster refuses a watch. The watch itself matches nothing.
func awaitLoss(ctx context.Context, config *rest.Config) {
	config = rest.CopyConfig(config)
	config.Timeout = 0
	core, err := corev1client.NewForConfig(config)
	if err != nil {
		return
	}
	nothing := metav1.ListOptions{FieldSelector: "metadata.name=-", ResourceVersion: "0"}
	for {
		watch, err := core.Namespaces().Watch(ctx, nothing)
		if err != nil {
			return
		}
		for range watch.ResultChan() { //nolint:revive // only its end matters
		}
	}
}

// GetHealthCheckingState dates a loss back by the grace period.
func (c *connections) GetHealthCheckingState(
	ctx context.Context, key client.ObjectKey,
) clustercache.HealthCheckingState {
	state := c.ClusterCache.GetHealthCheckingState(ctx, key)
	value, _ := c.lost.Load(key)
	if lostAt, lost := value.(time.Time); lost && state.LastProbeSuccessTime.Before(lostAt) {
		state.LastProbeSuccessTime = lostAt.Add(-gracePeriod)
	}
	return state
}

// dropper is the ClusterCache's client. It hides a Cluster for one pass, which is the only quick way to have
// its connection closed. The next pass starts to connect again.
type dropper struct {
	client.Client
	connections *connections
}

func (d dropper) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	_, drop := d.connections.toDrop.LoadAndDelete(key)
	err := d.Client.Get(ctx, key, obj, opts...)
	if apierrors.IsNotFound(err) {
		d.connections.lost.Delete(key)
	}
	if err != nil || !drop {
		return err
	}
	d.connections.queue.Add(reconcile.Request{NamespacedName: key})
	return apierrors.NewNotFound(clusterv1.GroupVersion.WithResource("clusters").GroupResource(), key.Name)
}

type managerWith struct {
	manager.Manager
	client client.Client
}

func (m managerWith) GetClient() client.Client { return m.client }

// agedClusters is the Machine controller's client. That controller also grants the grace period from the
// moment when a control plane came up, so this dates that back too.
type agedClusters struct{ client.Client }

func (a agedClusters) Get(
	ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption,
) error {
	err := a.Client.Get(ctx, key, obj, opts...)
	if cluster, ok := obj.(*clusterv1.Cluster); ok {
		up := meta.FindStatusCondition(cluster.Status.Conditions, clusterv1.ClusterControlPlaneInitializedCondition)
		if up != nil {
			up.LastTransitionTime.Time = up.LastTransitionTime.Add(-gracePeriod)
		}
	}
	return err
}
