// Package controllers runs one loop for every kind: observe, decide, write, report.
package controllers

import (
	"errors"
	"fmt"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/controllers/metrics"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/hosted"
	"github.com/drover-dev/drover/internal/kinds/operation"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/observe"
	"github.com/drover-dev/drover/internal/store"
)

// Options configure the manager.
type Options struct {
	// The addresses are where to listen; "0" turns a listener off.
	MetricsAddress, ProbeAddress, ProfileAddress string
	// Shard is the value of v1alpha1.ShardLabel that this manager acts on. The default shard, "", has the unlabelled manifests.
	Shard       string
	LeaderElect bool
	// LeaderElectionNamespace holds the lease. Inside a cluster it defaults to the manager's own.
	LeaderElectionNamespace string
	// Namespaces, if there are any, are the only ones whose manifests are acted on.
	Namespaces []string
	// CredentialNamespaces may name and adopt existing Rancher credentials. "*" stands for all.
	CredentialNamespaces []string
	// SettleTime is how long manifests must be still before a disruptive step starts.
	SettleTime time.Duration
	// GracePeriod is how long a destruction leaves for its manifest to be put back.
	GracePeriod time.Duration
	Logger      logr.Logger
	// Clock is the real one if nil.
	Clock clock.WithDelayedExecution
}

// NewManager returns a manager with every controller set up.
func NewManager(config *rest.Config, options Options) (manager.Manager, error) {
	lease, err := leaseName(options.Shard)
	if err != nil {
		return nil, err
	}
	if options.Clock == nil {
		options.Clock = clock.RealClock{}
	}
	config = rest.CopyConfig(config)
	config.QPS = -1                  // The API server's own fairness does this better.
	config.DisableCompression = true // It runs beside the API server, where CPU is dearer than bytes.
	scheme := runtime.NewScheme()
	if err := v1alpha1.AddToScheme(scheme); err != nil {
		return nil, err
	}
	mgr, err := manager.New(config, manager.Options{
		Scheme:                        scheme,
		Logger:                        options.Logger,
		Metrics:                       metricsserver.Options{BindAddress: options.MetricsAddress},
		HealthProbeBindAddress:        options.ProbeAddress,
		PprofBindAddress:              options.ProfileAddress,
		LeaderElection:                options.LeaderElect,
		LeaderElectionID:              lease,
		LeaderElectionNamespace:       options.LeaderElectionNamespace,
		LeaderElectionReleaseOnCancel: true,
	})
	if err != nil {
		return nil, fmt.Errorf("creating the manager: %w", err)
	}
	client, err := store.NewClient(config)
	if err != nil {
		return nil, fmt.Errorf("creating the client: %w", err)
	}
	shared := &environment{
		Options: options, manager: mgr, client: client, cache: store.NewCache(client, options.Namespaces...), events: mgr.GetEventRecorder("drover"),
	}
	shared.metrics = metrics.NewCollector(shared.manifests)
	return mgr, errors.Join(
		mgr.Add(shared.cache), mgr.Add(manager.RunnableFunc(shared.serveMetrics)),
		mgr.AddHealthzCheck("ping", healthz.Ping), mgr.AddReadyzCheck("ping", healthz.Ping), addLoops(shared))
}

// leaseName gives each shard a lease of its own.
func leaseName(shard string) (string, error) {
	if shard == "" {
		return "drover", nil
	}
	if len(validation.IsDNS1123Label(shard)) > 0 {
		return "", fmt.Errorf(`--shard: %q is not a shard name; use up to 63 lower-case letters, digits and "-"`, shard)
	}
	return "drover-" + shard, nil
}

func addLoops(shared *environment) error {
	var (
		credentials = familyOf(observe.CloudCredentials).withDeletions(v1alpha1.KindCloudCredential)
		clusterV2s  = familyOf(observe.ClusterV2s,
			memberOf(observe.MachinePools, func(pool *v1alpha1.MachinePool) string { return pool.Spec.ClusterRef.Name }),
		).withDeletions(v1alpha1.KindClusterV2)
		gkeClusters = familyOf(observe.GKEClusters,
			memberOf(observe.GKENodePools, func(pool *v1alpha1.GKENodePool) string { return pool.Spec.ClusterRef.Name }),
		).withDeletions(v1alpha1.KindGKECluster)
		etcdRequests = familyOf(observe.ClusterV2s,
			memberOf(observe.EtcdBackups, func(backup *v1alpha1.EtcdBackup) string { return backup.Spec.ClusterRef.Name }),
			memberOf(observe.EtcdRestores, func(restore *v1alpha1.EtcdRestore) string { return restore.Spec.ClusterRef.Name }))
	)
	observer := observe.Observer{CredentialNamespaces: shared.CredentialNamespaces, Inquiries: &observe.Inquiries{}}
	return errors.Join(
		addLoop(shared, v1alpha1.KindCloudCredential, credentials, observer.CloudCredential, credential.Decide),
		addLoop(shared, v1alpha1.KindClusterV2, clusterV2s, observer.ClusterV2, rke2.Decide),
		addLoop(shared, v1alpha1.KindGKECluster, gkeClusters, observer.GKECluster, hosted.Decide),
		addLoop(shared, "Etcd", etcdRequests, observer.Etcd, operation.Decide),
	)
}
