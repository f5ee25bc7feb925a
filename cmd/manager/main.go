// Command manager is the Drover operator.
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"

	"github.com/drover-dev/drover/controllers"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/version"
)

// gcPercent is below Go's 100 because the heap is mostly a cache,
// which would otherwise need its own size again to spare.
const gcPercent = 40

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "manager:", err)
		os.Exit(1)
	}
}

func run() error {
	var options controllers.Options
	pflag.StringVar(&options.MetricsAddress, "metrics-bind-address", ":8080",
		`address of the metrics endpoint; "0" turns it off`)
	pflag.StringVar(&options.ProbeAddress, "health-probe-bind-address", ":8081",
		`address of /healthz and /readyz; "0" turns them off`)
	pflag.StringVar(&options.ProfileAddress, "pprof-bind-address", "0",
		`address of Go's profiler, which has no authentication; "0" turns it off`)
	pflag.StringVar(&options.Shard, "shard", "",
		"act only on manifests whose drover.dev/shard label has this value (default: those without one)")
	pflag.BoolVar(&options.LeaderElect, "leader-elect", false, "let only one of several replicas act at a time")
	pflag.StringVar(&options.LeaderElectionNamespace, "leader-election-namespace", "",
		"namespace of the lease (default: the pod's own, or the kubeconfig's)")
	pflag.StringSliceVar(&options.Namespaces, "namespaces", nil,
		"act only on manifests in these namespaces (default: all)")
	pflag.StringSliceVar(&options.CredentialNamespaces, "credential-namespaces", family.DefaultCredentialNamespaces,
		`namespaces that may name or adopt existing Rancher credentials; "*" for all`)
	pflag.DurationVar(&options.SettleTime, "settle-time", 3*time.Second,
		"how long manifests must be still before a disruptive step starts")
	pflag.DurationVar(&options.GracePeriod, "deletion-grace-period", ownership.DefaultGracePeriod,
		"how long the destruction of a cluster or pool leaves for its manifest to be put back")
	printVersion := pflag.Bool("version", false, "print Drover's version, and end")
	var logging zap.Options
	logging.BindFlags(flag.CommandLine)
	pflag.CommandLine.AddGoFlagSet(flag.CommandLine)
	pflag.Parse()
	if *printVersion {
		_, err := fmt.Println(version.String())
		return err
	}

	options.Logger = zap.New(zap.UseFlagOptions(&logging))
	ctrl.SetLogger(options.Logger)
	klog.SetLogger(options.Logger)
	config, err := ctrl.GetConfig()
	if err != nil {
		return fmt.Errorf("finding the API server (set KUBECONFIG): %w", err)
	}
	if options.LeaderElectionNamespace == "" {
		rules := clientcmd.NewDefaultClientConfigLoadingRules()
		loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{})
		if namespace, _, err := loader.Namespace(); err == nil {
			options.LeaderElectionNamespace = namespace
		}
	}
	manager, err := controllers.NewManager(config, options)
	if err != nil {
		return err
	}
	options.Logger.Info("Starting Drover", "version", version.String(), "shard", options.Shard)
	return manager.Start(ctrl.SetupSignalHandler())
}
