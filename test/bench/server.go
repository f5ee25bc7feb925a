package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/prometheus/procfs"
	etcd "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

const workspace = testenv.FleetDefault

func resource(group, version, name string) schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: group, Version: version, Resource: name}
}

func droverResource(name string) schema.GroupVersionResource {
	return resource("drover.dev", "v1alpha1", name)
}

var (
	clusterV2s         = droverResource("clusterv2s")
	machinePools       = droverResource("machinepools")
	clusterTemplates   = droverResource("clustertemplates")
	rolloutPolicies    = droverResource("rolloutpolicies")
	secrets            = resource("", "v1", "secrets")
	clusters           = resource("provisioning.cattle.io", "v1", "clusters")
	managementClusters = resource("management.cattle.io", "v3", "clusters")
	controlPlanes      = resource("rke.cattle.io", "v1", "rkecontrolplanes")
	configs            = resource("rke-machine-config.cattle.io", "v1", "amazonec2configs")
	machineTemplates   = resource("rke-machine.cattle.io", "v1", "amazonec2machinetemplates")
	deployments        = resource("cluster.x-k8s.io", "v1beta2", "machinedeployments")
	snapshots          = resource("rke.cattle.io", "v1", "etcdsnapshots")
	machines           = resource("cluster.x-k8s.io", "v1beta2", "machines")
)

// server is an API server with Drover's CRDs, policies and roles, and with Rancher's CRDs.
type server struct {
	env     *testenv.Env
	client  dynamic.Interface
	storage *etcd.Client
	// asManager and managerKubeconfig have the rights of the manager's ServiceAccount.
	asManager             *rest.Config
	managerKubeconfig     string
	scratch               string
	apiServer, etcd, self procfs.Proc
	// managedFields holds those of an object of each kind.
	managedFields sync.Map
}

// serverMemory has the API server collect garbage before a large fleet fills the machine.
const serverMemory = "16GiB"

func startServer(ctx context.Context) (*server, error) {
	if err := os.Setenv("GOMEMLIMIT", cmp.Or(os.Getenv("GOMEMLIMIT"), serverMemory)); err != nil {
		return nil, err
	}
	env, err := testenv.Start(testenv.Options{
		ClusterAPI: simrancher.CAPIV1Beta2, StandIn: true, FullCost: true,
	})
	if err != nil {
		return nil, err
	}
	s := &server{env: env}
	var errs [6]error
	s.client, errs[0] = dynamic.NewForConfig(env.Config)
	s.scratch, errs[1] = os.MkdirTemp("", "drover-bench-")
	s.apiServer, errs[2] = child("kube-apiserver", env.EtcdURL())
	s.etcd, errs[3] = child("etcd", env.EtcdURL())
	s.self, errs[4] = procfs.Self()
	s.storage, errs[5] = etcd.New(etcd.Config{Endpoints: []string{env.EtcdURL()}})
	if err = errors.Join(errs[:]...); err == nil {
		err = s.grantRights(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.stopServer())
	}
	return s, nil
}

func (s *server) stopServer() (err error) {
	if s.storage != nil {
		err = s.storage.Close()
	}
	return errors.Join(err, s.env.Stop(), os.RemoveAll(s.scratch))
}

// inlineStatuses lets one write make an object with its status, for the kinds that the manager only reads here.
func (s *server) inlineStatuses(ctx context.Context) error {
	const patch = `[{"op": "remove", "path": "/spec/versions/0/subresources/status"}]`
	definitions := s.client.Resource(resource("apiextensions.k8s.io", "v1", "customresourcedefinitions"))
	for _, kind := range []schema.GroupVersionResource{machines, deployments, controlPlanes, managementClusters} {
		if _, err := definitions.Patch(
			ctx, kind.GroupResource().String(), types.JSONPatchType, []byte(patch), metav1.PatchOptions{},
		); err != nil {
			return fmt.Errorf("changing the CRD of %s: %w", kind.GroupResource(), err)
		}
	}
	return nil
}

func (s *server) grantRights(ctx context.Context) error {
	if err := s.env.InstallRoles(ctx); err != nil {
		return err
	}
	config, kubeconfig, err := s.env.AddUser(testenv.ServiceAccount)
	if err != nil {
		return err
	}
	s.asManager, s.managerKubeconfig = config, filepath.Join(s.scratch, "kubeconfig")
	return os.WriteFile(s.managerKubeconfig, kubeconfig, 0o600)
}

// readConfig returns the objects of a file under config/.
func (s *server) readConfig(file string) ([]*unstructured.Unstructured, error) {
	content, err := os.ReadFile(filepath.Join(s.env.Root, "config", file))
	if err != nil {
		return nil, err
	}
	return testenv.Decode(content)
}

// setUpWorkers keep the API server busy while it waits for etcd.
const setUpWorkers = 16

// forEach visits the items, that many at a time, until one fails.
func forEach[T any](ctx context.Context, workers int, items []T, visit func(context.Context, T) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for _, item := range items {
		if running.Err() == nil {
			group.Go(func() error { return visit(running, item) })
		}
	}
	err := group.Wait()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
