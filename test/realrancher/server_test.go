//go:build rancher

// Package realrancher runs Drover against the Rancher that DROVER_RANCHER_KUBECONFIG names.
//
// It needs no cloud: pools are paused and credentials are dummies. It installs Drover's CRDs, makes objects
// named drover-test-* in fleet-default, and removes all of them again.
package realrancher

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

const kubeconfigVariable = "DROVER_RANCHER_KUBECONFIG"

// connect never falls back to KUBECONFIG, ~/.kube/config or a Pod's own account.
func connect(t *testing.T) *testenv.Env {
	t.Helper()
	path := os.Getenv(kubeconfigVariable)
	if path == "" {
		t.Fatalf("set %s to the kubeconfig of a Rancher management cluster that the tests may write to",
			kubeconfigVariable)
	}
	loader := clientcmd.ClientConfigLoadingRules{ExplicitPath: path}
	file, err := loader.Load()
	require.NoError(t, err, kubeconfigVariable)
	config, err := clientcmd.NewDefaultClientConfig(*file, nil).ClientConfig()
	require.NoError(t, err, kubeconfigVariable)
	config.QPS = -1
	log.SetLogger(logr.Discard())
	c, err := client.New(config, client.Options{Scheme: simrancher.Scheme()})
	require.NoError(t, err)
	return &testenv.Env{Config: config, Client: c}
}

// installCRDs refuses a server that has Drover: the tests' manager would act on manifests that are not theirs.
func installCRDs(t *testing.T, server *testenv.Env) {
	t.Helper()
	var installed metav1.PartialObjectMetadataList
	installed.SetGroupVersionKind(apiextv1.SchemeGroupVersion.WithKind("CustomResourceDefinitionList"))
	require.NoError(t, server.Client.List(t.Context(), &installed))
	for _, crd := range installed.Items {
		if strings.HasSuffix(crd.Name, "."+v1alpha1.GroupVersion.Group) {
			t.Fatalf("%s already has Drover (CRD %s): point %s at a Rancher without it", server.Config.Host, crd.Name,
				kubeconfigVariable)
		}
	}
	require.NoError(t, server.Client.List(t.Context(), &provv1.ClusterList{}, client.Limit(1)),
		"%s does not look like a Rancher management cluster", server.Config.Host)

	opts := envtest.CRDInstallOptions{
		Paths: []string{filepath.Join("..", "..", "config", "crd", "bases")}, ErrorIfPathMissing: true,
		MaxTime: time.Minute, PollInterval: 200 * time.Millisecond,
	}
	require.NoError(t, envtest.ReadCRDFiles(&opts))
	for _, crd := range opts.CRDs {
		require.NoError(t, server.Client.Create(t.Context(), crd))
		t.Cleanup(func() { remove(t, server, crd) })
	}
	require.NoError(t, envtest.WaitForCRDs(server.Config, opts.CRDs, opts))
}

// remove deletes objects one after another, and carries on if one of them stays.
func remove(t *testing.T, server *testenv.Env, objs ...client.Object) {
	t.Helper()
	for _, obj := range objs {
		err := wait.PollUntilContextTimeout(context.Background(), 250*time.Millisecond, 5*time.Minute, true,
			func(ctx context.Context) (bool, error) {
				err := server.Client.Delete(ctx, obj)
				return apierrors.IsNotFound(err), client.IgnoreNotFound(err)
			})
		assert.NoError(t, err, "%T %s is left behind: delete it by hand", obj, client.ObjectKeyFromObject(obj))
	}
}
