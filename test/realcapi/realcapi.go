// Package realcapi runs Cluster API's own controllers and webhooks, unchanged, inside a test or the sandbox.
//
// They are made for clusters that take minutes to boot. What this package adds changes only their timing:
// see connections.go and queue.go. Their events and logs are discarded.
package realcapi

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/api/core/v1beta2/index"
	"sigs.k8s.io/cluster-api/controllers"
	"sigs.k8s.io/cluster-api/feature"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlconfig "sigs.k8s.io/controller-runtime/pkg/config"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
)

// gracePeriod is how long a connection may be down before Machines say so. It is Cluster API's default.
const gracePeriod = 5 * time.Minute

// discard is not logr.Discard, which a manager takes for no logger at all, and replaces.
var discard = logr.FromSlogHandler(slog.DiscardHandler)

// Controllers are Cluster API's running controllers.
type Controllers struct{ stop func() error }

// Start runs the controllers until Stop. The server must serve v1beta2 of Cluster API's CRDs.
// Their cache holds each Machine as sees returns it.
func Start(ctx context.Context, config *rest.Config, sees toolscache.TransformFunc) (*Controllers, error) {
	err := feature.MutableGates.SetFromMap(map[string]bool{
		string(feature.ReconcilerRateLimiting): false, // queue.go paces them, less strictly
		string(feature.MachinePool):            false, // Rancher makes none
	})
	if err != nil {
		return nil, err
	}
	mgr, err := newManager(config, sees)
	if err != nil {
		return nil, err
	}
	running, cancel := context.WithCancel(log.IntoContext(context.WithoutCancel(ctx), discard))
	clusters, err := addControllers(running, mgr)
	if err != nil {
		cancel()
		return nil, fmt.Errorf("setting up Cluster API's controllers: %w", err)
	}
	webhooks, err := serveWebhooks(ctx, mgr)
	if err != nil {
		cancel()
		return nil, fmt.Errorf("setting up Cluster API's webhooks: %w", err)
	}
	done := make(chan error, 1)
	go func() { done <- mgr.Start(running) }()
	return &Controllers{stop: func() error {
		cancel()
		defer webhooks.Close()
		defer clusters.tuning.Shutdown()
		return <-done
	}}, nil
}

// Stop ends the controllers, and their connections to managed clusters.
func (c *Controllers) Stop() error { return c.stop() }

func newManager(config *rest.Config, sees toolscache.TransformFunc) (manager.Manager, error) {
	scheme := runtime.NewScheme()
	err := errors.Join(clientgoscheme.AddToScheme(scheme), apiextv1.AddToScheme(scheme), clusterv1.AddToScheme(scheme))
	if err != nil {
		return nil, err
	}
	ofAnyCluster, err := labels.Parse(clusterv1.ClusterNameLabel)
	if err != nil {
		return nil, err
	}
	config = rest.CopyConfig(config)
	// The agent names the field manager, and Cluster API looks for the name of its own binary there.
	config.UserAgent, config.WarningHandler = "manager", rest.NoWarnings{}
	mgr, err := manager.New(config, manager.Options{
		Scheme:     scheme,
		Logger:     discard,
		Metrics:    metricsserver.Options{BindAddress: "0"},
		Controller: ctrlconfig.Controller{SkipNameValidation: new(true)},
		Cache: cache.Options{ByObject: map[client.Object]cache.ByObject{
			&corev1.Secret{}:     {Label: ofAnyCluster},
			&clusterv1.Cluster{}: {Transform: markAsWatched},
			&clusterv1.Machine{}: {Transform: sees},
		}},
		Client: client.Options{Cache: &client.CacheOptions{Unstructured: true}},
		// The ClusterCache can block for ever on telling a controller that has already stopped.
		GracefulShutdownTimeout: new(time.Duration(0)),
	})
	return withoutEvents{mgr}, err
}

// onlyClusters is a watch filter that Clusters alone pass. Otherwise each step of each machine would have the
// Cluster's counters written anew, which nothing here reads, at a quarter of all Cluster API's writes.
const onlyClusters = "clusters"

// markAsWatched labels the cache's copy of a Cluster. The label is never written.
func markAsWatched(obj any) (any, error) {
	if cluster, ok := obj.(*clusterv1.Cluster); ok {
		metav1.SetMetaDataLabel(&cluster.ObjectMeta, clusterv1.WatchLabel, onlyClusters)
	}
	return obj, nil
}

type withoutEvents struct{ manager.Manager }

func (withoutEvents) GetEventRecorderFor(string) record.EventRecorder { return &record.FakeRecorder{} }

func addControllers(ctx context.Context, mgr manager.Manager) (*connections, error) {
	clusters, err := newConnections(ctx, mgr)
	if err != nil {
		return nil, err
	}
	cached, live := mgr.GetClient(), mgr.GetAPIReader()
	return clusters, errors.Join(
		index.AddDefaultIndexes(ctx, mgr),
		(&controllers.ClusterReconciler{
			Client: cached, APIReader: live, ClusterCache: clusters, RemoteConnectionGracePeriod: gracePeriod,
			WatchFilterValue: onlyClusters,
		}).SetupWithManager(ctx, mgr, clusterPace.options()),
		(&controllers.MachineReconciler{
			Client: agedClusters{cached}, APIReader: live, ClusterCache: clusters,
			RemoteConditionsGracePeriod: gracePeriod,
		}).SetupWithManager(ctx, mgr, machinePace.options()),
		(&controllers.MachineSetReconciler{
			Client: cached, APIReader: live, ClusterCache: clusters,
		}).SetupWithManager(ctx, mgr, poolPace.options()),
		(&controllers.MachineDeploymentReconciler{
			Client: cached, APIReader: live,
		}).SetupWithManager(ctx, mgr, poolPace.options()),
		(&controllers.MachineHealthCheckReconciler{
			Client: cached, ClusterCache: clusters,
		}).SetupWithManager(ctx, mgr, poolPace.options()),
	)
}
