// Package controllers runs one loop for every kind: observe, decide, write, report.
package controllers

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/credential"
	"github.com/drover-dev/drover/internal/etcd"
	"github.com/drover-dev/drover/internal/gke"
	"github.com/drover-dev/drover/internal/observe"
	"github.com/drover-dev/drover/internal/provisioning"
	"github.com/drover-dev/drover/internal/store"
)

// Options configure the manager.
type Options struct {
	// MetricsAddress and ProbeAddress are where to listen; "0" turns a listener off.
	MetricsAddress, ProbeAddress string
	LeaderElect                  bool
	// LeaderElectionNamespace holds the lease. Inside a cluster it defaults to the manager's own.
	LeaderElectionNamespace string
	// Namespaces, if there are any, are the only ones whose manifests are acted on.
	Namespaces []string
	// CredentialNamespaces may name and adopt existing Rancher credentials. "*" stands for all.
	CredentialNamespaces []string
	// SettleTime is how long manifests must be still before a disruptive step starts.
	SettleTime time.Duration
	Logger     logr.Logger
	// Clock is the real one if nil.
	Clock clock.WithDelayedExecution
}

// NewManager returns a manager with every controller set up.
func NewManager(config *rest.Config, options Options) (manager.Manager, error) {
	if options.Clock == nil {
		options.Clock = clock.RealClock{}
	}
	config = rest.CopyConfig(config)
	config.QPS = -1 // The API server's own fairness does this better.
	scheme := runtime.NewScheme()
	if err := v1alpha1.AddToScheme(scheme); err != nil {
		return nil, err
	}
	mgr, err := manager.New(config, manager.Options{
		Scheme:                        scheme,
		Logger:                        options.Logger,
		Metrics:                       metricsserver.Options{BindAddress: options.MetricsAddress},
		HealthProbeBindAddress:        options.ProbeAddress,
		LeaderElection:                options.LeaderElect,
		LeaderElectionID:              "drover",
		LeaderElectionNamespace:       options.LeaderElectionNamespace,
		LeaderElectionReleaseOnCancel: true,
	})
	if err != nil {
		return nil, fmt.Errorf("creating the manager: %w", err)
	}
	client, err := dynamic.NewForConfigAndClient(config, mgr.GetHTTPClient())
	if err != nil {
		return nil, fmt.Errorf("creating the client: %w", err)
	}
	shared := &environment{
		Options: options, manager: mgr, cache: store.NewCache(client, options.Namespaces...), writer: writer{client}, events: mgr.GetEventRecorder("drover"),
	}
	return mgr, errors.Join(
		mgr.Add(shared.cache), mgr.AddHealthzCheck("ping", healthz.Ping), mgr.AddReadyzCheck("ping", healthz.Ping), addLoops(shared))
}

func addLoops(shared *environment) error {
	observer := observe.Observer{CredentialNamespaces: shared.CredentialNamespaces}
	return errors.Join(
		addMetrics(shared),
		addLoop(shared, "CloudCredential", observer.CloudCredential, credential.Decide,
			follow(observe.CloudCredentials, (*v1alpha1.CloudCredential).GetName)),
		addLoop(shared, "ClusterV2", observer.ClusterV2, provisioning.Decide,
			follow(observe.ClusterV2s, (*v1alpha1.ClusterV2).GetName),
			follow(observe.MachinePools, func(pool *v1alpha1.MachinePool) string { return pool.Spec.ClusterRef.Name })),
		addLoop(shared, "GKECluster", observer.GKECluster, gke.Decide,
			follow(observe.GKEClusters, (*v1alpha1.GKECluster).GetName),
			follow(observe.GKENodePools, func(pool *v1alpha1.GKENodePool) string { return pool.Spec.ClusterRef.Name })),
		addLoop(shared, "Etcd", observer.Etcd, etcd.Decide,
			follow(observe.ClusterV2s, (*v1alpha1.ClusterV2).GetName),
			follow(observe.EtcdBackups, func(backup *v1alpha1.EtcdBackup) string { return backup.Spec.ClusterRef.Name }),
			follow(observe.EtcdRestores, func(restore *v1alpha1.EtcdRestore) string { return restore.Spec.ClusterRef.Name })),
	)
}

// origin tells a loop which keys exist. All other wake-ups follow from what it observes.
type origin func(context.Context, *store.Cache, store.Waker) error

func follow[T any, M interface {
	*T
	v1alpha1.Manifest
}](kind store.Kind[T], name func(M) string) origin {
	return func(ctx context.Context, cache *store.Cache, loop store.Waker) error {
		return store.Follow(ctx, cache, kind, func(manifest *T) {
			loop.Wake(types.NamespacedName{Namespace: M(manifest).GetNamespace(), Name: name(manifest)})
		})
	}
}
