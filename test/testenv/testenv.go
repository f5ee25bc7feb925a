// Package testenv starts a real kube-apiserver and etcd with Rancher's CRDs, Drover's CRDs and admission policies,
// a simulated Rancher, Cluster API's real controllers, and the real gke-operator on a fake GKE. A second API server
// stands for the managed clusters.
//
// Three variables shape it:
//
//	KUBEBUILDER_ASSETS  a directory with kube-apiserver, etcd and kubectl; otherwise they are installed into bin/
//	DROVER_TEST_CRDS    colon-separated directories whose CRDs replace their namesakes, later ones winning
//	DROVER_TEST_CAPI    the Cluster API when Options names no version: v1beta2, v1beta1, or stand-in (on v1beta2)
package testenv

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/drover-dev/drover/test/fakeaws"
	"github.com/drover-dev/drover/test/fakeazure"
	"github.com/drover-dev/drover/test/fakegke"
	"github.com/drover-dev/drover/test/realcapi"
	"github.com/drover-dev/drover/test/simrancher"
)

// Namespaces that every Rancher has.
const (
	FleetDefault = "fleet-default"
	GlobalData   = simrancher.GlobalData
)

// Options choose what to start. The zero value is a current Rancher.
type Options struct {
	// ClusterAPI is the only Cluster API version served. It defaults to DROVER_TEST_CAPI, then to v1beta2.
	ClusterAPI simrancher.CAPIVersion
	// StandIn has the simulator imitate Cluster API's controllers, which costs far less CPU. v1beta1 implies it.
	StandIn bool
	// WithoutOptionalCRDs leaves out Cluster API and every node driver's CRDs. The simulator needs
	// them, so this implies WithoutSimulator.
	WithoutOptionalCRDs bool
	// WithoutSimulator runs neither Rancher's controllers, nor its webhook, nor Cluster API, nor gke-operator.
	WithoutSimulator bool
	// AllClouds also runs eks-operator and aks-operator, on a fake AWS and a fake Azure. Their first build takes
	// minutes.
	AllClouds bool
	// WithoutManagementStatus serves management Clusters without a status subresource, as Rancher does
	// before 2.15.
	WithoutManagementStatus bool
	// BootTime is how long a machine takes to boot or restart. It defaults to simrancher.DefaultBootTime.
	BootTime time.Duration
	// FullCost takes none of the shortcuts that save CPU, and has etcd wait for the disk. It is for measurements.
	FullCost bool
}

// Loaded describes the CRDs that the server ended up with.
type Loaded struct {
	// ClusterAPI is the version served, or empty without the optional CRDs.
	ClusterAPI simrancher.CAPIVersion
	// PoolAutoscaling is whether pools have autoscalingMinSize and autoscalingMaxSize (Rancher 2.13 and later).
	PoolAutoscaling bool
}

// Env is a running environment.
type Env struct {
	// Config has every right and no client-side rate limit.
	Config *rest.Config
	// Client uses Config, has no cache, and knows the types of simrancher.Scheme.
	Client client.Client
	// Kubeconfig is the path of a kubeconfig equal to Config. Stop removes it.
	Kubeconfig string
	// Rancher controls the simulator. It is nil when that does not run.
	Rancher *simrancher.Rancher
	// GKE controls the fake GKE, and its Key is a working credential. It is nil without the simulator.
	GKE *fakegke.Cloud
	// AWS and Azure control the other two fakes. They are nil without AllClouds.
	AWS   *fakeaws.Cloud
	Azure *fakeazure.Cloud
	// Loaded describes the CRDs.
	Loaded Loaded
	// Root is the repository's root directory.
	Root string
	// Assets is the directory that holds kubectl.
	Assets string

	options       Options
	server        *envtest.Environment
	managed       *envtest.Environment
	capi          *realcapi.Controllers
	hosted        []simrancher.Hosted
	cloudStops    []func() error
	untracker     *httptest.Server
	scratch       string
	token         string
	managedConfig *rest.Config
	staleMachines sync.Map // UID to the *unstructured.Unstructured that Cluster API sees
}

// Start returns once everything is ready. The caller must call Stop.
func Start(opts Options) (*Env, error) {
	opts.ClusterAPI = cmp.Or(opts.ClusterAPI, simrancher.CAPIVersion(os.Getenv("DROVER_TEST_CAPI")),
		simrancher.CAPIV1Beta2)
	switch opts.ClusterAPI {
	case simrancher.CAPIV1Beta2:
	case simrancher.CAPIV1Beta1:
		opts.StandIn = true
	case "stand-in":
		opts.ClusterAPI, opts.StandIn = simrancher.CAPIV1Beta2, true
	default:
		return nil, fmt.Errorf("unknown Cluster API %q: set DROVER_TEST_CAPI to v1beta2, v1beta1 or stand-in",
			opts.ClusterAPI)
	}
	env := &Env{options: opts}
	if err := env.start(context.Background(), opts); err != nil {
		return nil, errors.Join(err, env.Stop())
	}
	return env, nil
}

func (e *Env) start(ctx context.Context, opts Options) (err error) {
	if e.Root, err = findRoot(); err != nil {
		return err
	}
	if e.Assets, err = runScript(ctx, e.Root, "envtest-assets.sh"); err != nil {
		return err
	}
	if err := e.prepareServers(); err != nil {
		return err
	}
	var servers errgroup.Group
	servers.Go(func() error { return e.startServer(ctx, opts) })
	if !opts.WithoutSimulator && !opts.WithoutOptionalCRDs {
		servers.Go(e.startManagedServer)
	}
	if err := servers.Wait(); err != nil {
		return err
	}
	if e.Client, err = client.New(e.Config, client.Options{Scheme: simrancher.Scheme()}); err != nil {
		return err
	}
	for _, name := range []string{FleetDefault, GlobalData} {
		if err := e.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}); err != nil {
			return fmt.Errorf("creating namespace %s: %w", name, err)
		}
	}
	if err := e.startUntracker(ctx); err != nil {
		return err
	}
	if err := e.installPolicies(ctx); err != nil {
		return err
	}
	if opts.WithoutSimulator || opts.WithoutOptionalCRDs {
		return nil
	}
	if err := e.startClouds(ctx); err != nil {
		return err
	}
	return e.StartRancher(ctx)
}

// StartRancher starts Cluster API and the simulator. Start has done so, unless WithoutOptionalCRDs was set: then
// install them first.
func (e *Env) StartRancher(ctx context.Context) (err error) {
	if err := e.startManagedServer(); err != nil {
		return err
	}
	if !e.options.StandIn {
		if e.capi, err = realcapi.Start(ctx, e.Config, e.lag); err != nil {
			return err
		}
	}
	e.Rancher, err = simrancher.Start(ctx, e.Config, simrancher.Options{
		ClusterAPI: e.options.ClusterAPI, PoolAutoscaling: e.Loaded.PoolAutoscaling, BootTime: e.options.BootTime,
		StandIn: e.options.StandIn, StandInSees: e.lag, Managed: e.managedConfig, Hosted: e.hosted,
	})
	return err
}

// StopRancher ends Cluster API and the simulator, so that their objects stay as they are.
func (e *Env) StopRancher() error {
	var errs []error
	if e.capi != nil {
		errs = append(errs, e.capi.Stop())
	}
	if e.Rancher != nil {
		errs = append(errs, e.Rancher.Stop())
	}
	e.capi, e.Rancher = nil, nil
	return errors.Join(errs...)
}

// UsesStandIn reports whether the simulator imitates Cluster API's controllers.
func (e *Env) UsesStandIn() bool { return e.options.StandIn }

// AddUser returns a config and a kubeconfig's content for a user with no rights but those of its groups.
// A name such as system:serviceaccount:drover-system:drover stands for that ServiceAccount.
func (e *Env) AddUser(name string, groups ...string) (*rest.Config, []byte, error) {
	user, err := e.server.AddUser(envtest.User{Name: name, Groups: groups}, &rest.Config{QPS: -1})
	if err != nil {
		return nil, nil, fmt.Errorf("adding user %s: %w", name, err)
	}
	kubeconfig, err := user.KubeConfig()
	return user.Config(), kubeconfig, err
}

// RestartAPIServer ends kube-apiserver, and starts another at the same address on the same etcd.
func (e *Env) RestartAPIServer() error {
	apiServer := e.server.ControlPlane.GetAPIServer()
	if err := apiServer.Stop(); err != nil {
		return fmt.Errorf("stopping kube-apiserver: %w", err)
	}
	return apiServer.Start()
}

// EtcdURL is where the API server keeps its objects.
func (e *Env) EtcdURL() string { return e.server.ControlPlane.Etcd.URL.String() }

// Stop ends the simulator, kube-apiserver and etcd, and removes their files. It fails if an operator ever panicked.
func (e *Env) Stop() error {
	errs := []error{e.StopRancher(), e.stopClouds()}
	var servers errgroup.Group
	for _, server := range []*envtest.Environment{e.server, e.managed} {
		if server != nil {
			servers.Go(server.Stop)
		}
	}
	errs = append(errs, servers.Wait())
	if e.untracker != nil {
		e.untracker.Close()
	}
	return errors.Join(append(errs, os.RemoveAll(e.scratch))...)
}
