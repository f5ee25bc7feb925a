package simrancher

import (
	"context"
	"errors"
	"fmt"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"k8s.io/client-go/rest"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

const (
	// configIndex finds Clusters by the "kind/name" of their pools' configs.
	configIndex = "machineConfig"
	// clusterIndex finds Machines by the name of their cluster.
	clusterIndex = "cluster"
)

func (r *Rancher) start(ctx context.Context, config *rest.Config) error {
	mgr, err := r.newManager(ctx, config)
	if err != nil {
		return err
	}
	if r.proxy, err = r.serveProxy(); err != nil {
		return err
	}
	webhook := r.serveWebhook()
	running, cancel := context.WithCancel(context.WithoutCancel(ctx))
	done := make(chan error, 1)
	go func() { done <- mgr.Start(running) }()
	r.stop = func() error {
		cancel()
		defer webhook.Close()
		defer r.proxy.Close()
		defer r.proxy.CloseClientConnections()
		return <-done
	}
	if err := errors.Join(r.seed(ctx), r.registerWebhook(ctx, webhook)); err != nil {
		return errors.Join(fmt.Errorf("starting the simulated Rancher: %w", err), r.stop())
	}
	return nil
}

func (r *Rancher) newManager(ctx context.Context, config *rest.Config) (manager.Manager, error) {
	config = rest.CopyConfig(config)
	config.UserAgent, config.WarningHandler = "rancher", rest.NoWarnings{}
	scheme := Scheme()
	if err := clusterv1.AddToScheme(scheme); err != nil {
		return nil, err
	}
	caching := cache.Options{DefaultTransform: cache.TransformStripManagedFields()}
	if r.opts.StandIn {
		caching.ByObject = map[client.Object]cache.ByObject{
			r.capiObject("Machine", "", ""): {Transform: r.opts.StandInSees},
		}
	}
	mgr, err := manager.New(config, manager.Options{
		Scheme:  scheme,
		Logger:  log.Log.WithName("simrancher"),
		Metrics: metricsserver.Options{BindAddress: "0"},
		Cache:   caching,
		Client:  client.Options{Cache: &client.CacheOptions{Unstructured: true}},
	})
	if err != nil {
		return nil, err
	}
	r.client, r.cache = mgr.GetClient(), mgr.GetCache()
	r.access = newAccessControl(r, mgr)
	if r.live, err = client.New(config, client.Options{Scheme: mgr.GetScheme(), Mapper: mgr.GetRESTMapper()}); err != nil {
		return nil, err
	}
	if err := r.cache.IndexField(ctx, &provv1.Cluster{}, configIndex, configsOf); err != nil {
		return nil, err
	}
	r.controller, err = controller.New("simrancher", mgr, controller.Options{
		Reconciler: reconcile.Func(r.reconcile), MaxConcurrentReconciles: 16, SkipNameValidation: new(true),
	})
	if err != nil {
		return nil, err
	}
	if err := r.connectManaged(ctx, mgr); err != nil {
		return nil, err
	}
	return mgr, errors.Join(r.startNodeSyncer(mgr), r.watch(), r.watchMachines(ctx), r.watchPlanInputs(), r.watchHosted(),
		r.watchImported())
}

var ofItsCluster = handler.EnqueueRequestsFromMapFunc(func(_ context.Context, obj client.Object) []reconcile.Request {
	return requestFor(obj.GetNamespace(), obj.GetLabels()[capiClusterLabel])
})

// edited passes over the simulator's own creations, and over status writes.
var edited = predicate.And[client.Object](predicate.GenerationChangedPredicate{}, predicate.Funcs{
	CreateFunc: func(e event.CreateEvent) bool { return e.Object.GetGeneration() > 1 },
})

func (r *Rancher) watchMachines(ctx context.Context) error {
	if r.opts.StandIn {
		return r.controller.Watch(source.Kind[client.Object](r.cache, r.capiObject("Machine", "", ""), ofItsCluster,
			edited))
	}
	// A deleting Machine's status tells when Cluster API has turned to its host.
	ofInterest := predicate.Or[client.Object](predicate.LabelChangedPredicate{}, predicate.AnnotationChangedPredicate{},
		predicate.NewPredicateFuncs(func(obj client.Object) bool { return obj.GetDeletionTimestamp() != nil }))
	clusterOf := func(obj client.Object) []string { return []string{obj.GetLabels()[capiClusterLabel]} }
	return errors.Join(
		r.cache.IndexField(ctx, &clusterv1.Machine{}, clusterIndex, clusterOf),
		r.controller.Watch(source.Kind[client.Object](r.cache, &clusterv1.Machine{}, ofItsCluster, ofInterest)),
	)
}

func (r *Rancher) watch() error {
	return errors.Join(
		r.controller.Watch(source.Kind[client.Object](r.cache, &provv1.Cluster{}, &handler.EnqueueRequestForObject{})),
		r.controller.Watch(source.Kind[client.Object](r.cache, r.capiObject("MachineDeployment", "", ""), ofItsCluster,
			edited)),
		r.controller.Watch(source.Kind[client.Object](r.cache, r.capiObject("Cluster", "", ""),
			&handler.EnqueueRequestForObject{}, edited)),
		r.controller.Watch(source.Kind[client.Object](r.cache, &rkev1.ETCDSnapshot{},
			handler.Funcs{DeleteFunc: r.snapshotDeleted})),
		r.controller.Watch(source.Channel(r.wakeups, handler.TypedEnqueueRequestsFromMapFunc(
			func(_ context.Context, key client.ObjectKey) []reconcile.Request {
				return requestFor(key.Namespace, key.Name)
			}))),
	)
}

func (r *Rancher) watchConfigs(kind string) error {
	users := func(ctx context.Context, config client.Object) (requests []reconcile.Request) {
		var clusters provv1.ClusterList
		err := r.client.List(ctx, &clusters, client.InNamespace(config.GetNamespace()), client.UnsafeDisableDeepCopy,
			client.MatchingFields{configIndex: kind + "/" + config.GetName()})
		if err != nil && ctx.Err() == nil {
			log.FromContext(ctx).Error(err, "Cannot list the clusters that use a config")
		}
		for _, cluster := range clusters.Items {
			requests = append(requests, requestFor(cluster.Namespace, cluster.Name)...)
		}
		return requests
	}
	config := newObject(configVersion.WithKind(kind), "", "")
	return r.controller.Watch(source.Kind[client.Object](r.cache, config, handler.EnqueueRequestsFromMapFunc(users)))
}

func requestFor(namespace, name string) []reconcile.Request {
	return []reconcile.Request{{NamespacedName: client.ObjectKey{Namespace: namespace, Name: name}}}
}

func configsOf(obj client.Object) (keys []string) {
	if cluster, ok := obj.(*provv1.Cluster); ok {
		for _, pool := range poolsOf(cluster) {
			if pool.NodeConfig != nil {
				keys = append(keys, pool.NodeConfig.Kind+"/"+pool.NodeConfig.Name)
			}
		}
	}
	return keys
}

// seed creates what a new Rancher has.
func (r *Rancher) seed(ctx context.Context) error {
	errs := []error{
		r.seedPodSecurityTemplates(ctx), r.SetPrime(ctx, true), r.SetSupportedVersions(ctx, SupportedVersions),
	}
	for _, driver := range builtinDrivers {
		errs = append(errs, r.registerDriver(ctx, driver))
	}
	version := "v2.15.0"
	if !r.opts.PoolAutoscaling {
		version = "v2.12.12"
	} else if r.opts.ClusterAPI == CAPIV1Beta1 {
		version = "v2.13.8"
	}
	for name, value := range map[string]string{
		"server-version": version, "server-url": serverURL, "internal-server-url": r.proxy.URL,
		"cacerts": string(authorityOf(r.proxy)), versionManagementSetting: "true",
		"rke2-default-version": "1.34.3+rke2r1", "k3s-default-version": "1.34.3+k3s1",
	} {
		setting := newObject(managementVersion.WithKind("Setting"), "", name)
		setting.Object["default"], setting.Object["value"] = value, ""
		errs = append(errs, r.put(ctx, setting))
	}
	return errors.Join(errs...)
}
