package testenv

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/drover-dev/drover/test/simrancher"
)

// A server spends most of its start on describing and caching its built-in kinds. Take an API off its list if a test
// needs it.
var (
	unusedAPIs = []string{
		"autoscaling/v1", "autoscaling/v2", "certificates.k8s.io/v1",
		"flowcontrol.apiserver.k8s.io/v1", "node.k8s.io/v1", "resource.k8s.io/v1", "scheduling.k8s.io/v1",
	}
	// unusedPlugins would wait for those.
	unusedPlugins = []string{"Priority", "RuntimeClass"}

	unusedManagedAPIs = []string{
		"admissionregistration.k8s.io/v1", "policy/v1",
	}
	unusedManagedPlugins = []string{
		"MutatingAdmissionWebhook", "ValidatingAdmissionPolicy", "ValidatingAdmissionWebhook",
	}
)

func stopServing(server *envtest.Environment, apis ...string) {
	for _, api := range apis {
		server.ControlPlane.GetAPIServer().Configure().Append("runtime-config", api+"=false")
	}
}

// prepareServers sets the variables and makes the files that both servers share.
func (e *Env) prepareServers() (err error) {
	// Tests are bound by the servers' CPU. Garbage collection costs much of it, and so do threads that wake each other.
	variables := map[string]string{"GOGC": "400"}
	if testing.Testing() && runtime.NumCPU() <= 2 {
		variables["GOMAXPROCS"] = "1"
	}
	for name, value := range variables {
		if err := os.Setenv(name, cmp.Or(os.Getenv(name), value)); err != nil {
			return err
		}
	}
	if e.scratch, err = os.MkdirTemp("", "drover-testenv-"); err != nil {
		return err
	}
	e.token = rand.Text()
	return os.WriteFile(e.tokenFile(), []byte(e.token+",admin,,system:masters\n"), 0o600)
}

func (e *Env) tokenFile() string { return filepath.Join(e.scratch, "tokens.csv") }

func (e *Env) newServer(crds []*crd) *envtest.Environment {
	server := &envtest.Environment{
		BinaryAssetsDirectory:    e.Assets,
		UseExistingCluster:       new(false),
		ControlPlane:             envtest.ControlPlane{Etcd: &envtest.Etcd{}},
		ControlPlaneStartTimeout: 2 * time.Minute,
		ControlPlaneStopTimeout:  time.Minute,
		CRDInstallOptions:        envtest.CRDInstallOptions{CRDs: crds, MaxTime: 2 * time.Minute},
	}
	server.ControlPlane.Etcd.Configure().Set("unsafe-no-fsync", strconv.FormatBool(!e.options.FullCost))
	if e.options.FullCost {
		server.ControlPlane.Etcd.Configure().Set("quota-backend-bytes", strconv.Itoa(8<<30))
		// Every five minutes this would decode all of etcd, in the middle of whatever is being measured.
		server.ControlPlane.GetAPIServer().Configure().Set("feature-gates", "DetectCacheInconsistency=false")
	} else {
		server.ControlPlane.GetAPIServer().Configure().
			Set("endpoint-reconciler-type", "none").
			Set("etcd-count-metric-poll-period", "0").
			Append("disable-admission-plugins", unusedPlugins...)
		stopServing(server, unusedAPIs...)
	}
	server.ControlPlane.GetAPIServer().Configure().
		Set("token-auth-file", e.tokenFile()).
		Set("shutdown-send-retry-after", "true").    // do not wait for open watches
		Set("enable-priority-and-fairness", "false") // it costs much CPU
	return server
}

// asAdmin swaps envtest's client certificate for the token: the server verifies a certificate anew at each request.
func (e *Env) asAdmin(config *rest.Config) *rest.Config {
	admin := rest.AnonymousClientConfig(config)
	admin.BearerToken, admin.QPS = e.token, -1
	return admin
}

// startManagedServer starts the API server that stands for the managed clusters, unless it runs.
func (e *Env) startManagedServer() error {
	if e.managed != nil {
		return nil
	}
	e.managed = e.newServer(simrancher.ManagedCRDs())
	stopServing(e.managed, unusedManagedAPIs...)
	e.managed.ControlPlane.GetAPIServer().Configure().
		Set("watch-cache", "false"). // it has few watchers
		Append("disable-admission-plugins", unusedManagedPlugins...).
		// No controller runs there that would lift the taint which this plugin puts on a new Node.
		Append("disable-admission-plugins", "TaintNodesByCondition")
	config, err := e.managed.Start()
	if err != nil {
		return fmt.Errorf("starting the managed clusters' kube-apiserver: %w", err)
	}
	e.managedConfig = e.asAdmin(config)
	return nil
}

func (e *Env) startServer(ctx context.Context, opts Options) error {
	crds, err := gatherCRDs(ctx, e.Root, opts)
	if err != nil {
		return err
	}
	e.Loaded = describe(crds)
	e.server = e.newServer(crds)
	// For a restart, the certificates must outlive the process.
	e.server.ControlPlane.GetAPIServer().CertDir = e.scratch
	config, err := e.server.Start()
	if err != nil {
		return fmt.Errorf("starting kube-apiserver: %w", err)
	}
	e.Config, e.Kubeconfig = e.asAdmin(config), filepath.Join(e.scratch, "kubeconfig")
	kubeconfig, err := clientcmd.Load(e.server.KubeConfig)
	if err != nil {
		return err
	}
	for user := range kubeconfig.AuthInfos {
		kubeconfig.AuthInfos[user] = &clientcmdapi.AuthInfo{Token: e.token}
	}
	return clientcmd.WriteToFile(*kubeconfig, e.Kubeconfig)
}
