// Package controllers runs one loop for every kind: observe, decide, write, report.
package controllers

import (
	"errors"
	"fmt"
	"net/http"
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
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds"
	"github.com/drover-dev/drover/internal/store"
)

// Options configure the manager.
type Options struct {
	// The addresses are where to listen; "0" turns a listener off.
	MetricsAddress, ProbeAddress, ProfileAddress string
	// Shard is the value of v1alpha1.ShardLabel that this manager acts on.
	// The default shard, "", has the unlabelled manifests.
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
	// Kinds is kinds.All if nil.
	Kinds func(family.Options) family.List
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
	if options.Kinds == nil {
		options.Kinds = kinds.All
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
	config = rest.CopyConfig(config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return impersonator{next} })
	client, err := store.NewClient(config)
	if err != nil {
		return nil, fmt.Errorf("creating the client: %w", err)
	}
	shared := &environment{
		Options: options, manager: mgr, client: client, events: mgr.GetEventRecorder("drover"),
		cache:    store.NewCache(client, options.Namespaces...),
		families: options.Kinds(family.Options{CredentialNamespaces: options.CredentialNamespaces}),
	}
	shared.metrics = metrics.NewCollector(shared.families, shared.manifests)
	errs := []error{
		mgr.Add(shared.cache), mgr.Add(manager.RunnableFunc(shared.serveMetrics)),
		mgr.AddHealthzCheck("ping", healthz.Ping), mgr.AddReadyzCheck("ping", healthz.Ping),
	}
	for _, f := range shared.families {
		errs = append(errs, shared.addLoop(f))
	}
	return mgr, errors.Join(errs...)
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
