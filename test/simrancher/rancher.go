// Package simrancher plays Rancher, its webhook and a cloud against a real API server.
//
// It copies what Rancher does, awkward parts included, and imports nothing from the product. Each
// provisioning Cluster has a site: the in-memory truth about its hosts. One pass over a cluster runs
// Rancher's jobs in order; see reconcile.go. It works with Cluster API's real controllers, or with a
// stand-in for them; see capi.go.
package simrancher

import (
	"context"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"time"

	gkev1 "github.com/rancher/gke-operator/pkg/apis/gke.cattle.io/v1"
	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
)

// CAPIVersion is a version of Cluster API's group.
type CAPIVersion string

// Rancher serves v1beta1 through 2.13, and v1beta2 from 2.14.
const (
	CAPIV1Beta1 CAPIVersion = "v1beta1"
	CAPIV1Beta2 CAPIVersion = "v1beta2"
)

const (
	// GlobalData is the namespace of cloud credentials.
	GlobalData = "cattle-global-data"
	// NoWebhookLabel turns the webhook off in a namespace where it is "true".
	NoWebhookLabel = "simrancher.test/no-webhook"
	// DefaultBootTime is how long a machine takes to boot or restart, unless Options says otherwise.
	DefaultBootTime = 150 * time.Millisecond
)

// Options say which Rancher to play.
type Options struct {
	// ClusterAPI is the version that the API server serves.
	ClusterAPI CAPIVersion
	// StandIn has the simulator imitate Cluster API. Otherwise the caller runs the real controllers, which need
	// v1beta2.
	StandIn bool
	// StandInSees, if set, transforms each Machine on its way into the stand-in's cache.
	StandInSees toolscache.TransformFunc
	// Managed is the API server that stands for the managed clusters. It must have ManagedCRDs.
	Managed *rest.Config
	// PoolAutoscaling selects Rancher 2.13 and later: a scaled MachineDeployment is copied back to its
	// pool, and a pool of zero keeps its MachineDeployment.
	PoolAutoscaling bool
	// BootTime is how long a machine takes to boot or restart. Rancher's other delays are a third of it.
	BootTime time.Duration
	// Hosted are the clouds whose operators run. Rancher ignores the clusters of any other.
	Hosted []Hosted
}

// Rancher is a running simulator. Its methods are safe for parallel tests. Those that take a cluster
// affect no other, and may be called before it exists; those for drivers affect the whole server.
type Rancher struct {
	opts       Options
	client     client.Client // reads from cache
	live       client.Client
	cache      cache.Cache
	controller controller.Controller
	wakeups    chan event.TypedGenericEvent[client.ObjectKey]
	stop       func() error

	managed      client.Client // live, on the server that stands for the managed clusters
	managedCache cache.Cache
	proxy        *httptest.Server
	tunnels      sync.Map // cluster ID to *tunnel

	sites   sync.Map // client.ObjectKey to *site
	drivers sync.Map // config kind to Driver, for active drivers
	outages sync.Map // the namespaces whose webhook is down

	community atomic.Bool // it is not Rancher Prime

	hostedNames sync.Map // management Cluster name to its name in its cloud

	importedIDs sync.Map // the names of the management Clusters that are imported

	rke1Mirrors sync.Map // management Cluster name to the client.ObjectKey of its mirror
	rke1Once    sync.Once
	rke1Err     error

	access *accessControl
}

// Scheme knows Kubernetes' own types, CRDs, and Rancher's provisioning, rke and gke groups.
func Scheme() *runtime.Scheme {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(clientgoscheme.AddToScheme, apiextv1.AddToScheme, provv1.AddToScheme,
		rkev1.AddToScheme, gkev1.AddToScheme)
	utilruntime.Must(builder.AddToScheme(scheme))
	return scheme
}

// Start runs the simulator until Stop. The server must have Rancher's and Cluster API's CRDs,
// ManagementCRDs, BeaconCRDs and DriverCRDs.
func Start(ctx context.Context, config *rest.Config, opts Options) (*Rancher, error) {
	if opts.BootTime == 0 {
		opts.BootTime = DefaultBootTime
	}
	r := &Rancher{opts: opts, wakeups: make(chan event.TypedGenericEvent[client.ObjectKey], 1024)}
	if err := r.start(ctx, config); err != nil {
		return nil, err
	}
	return r, nil
}

// Stop ends the controllers and the webhook.
func (r *Rancher) Stop() error { return r.stop() }
