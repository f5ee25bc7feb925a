package compat

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

// fixture is what one release stored, and an API server to open it on.
type fixture struct {
	env                *harness.Env
	manifests, rancher []object
	isFormat1          bool
}

func (f *fixture) prepareServer(t *testing.T, prerequisites []object) {
	crds := append(simrancher.AccessCRDs(), simrancher.RKE1CRDs()...)
	var others []object
	for _, obj := range prerequisites {
		if obj.GetKind() == "CustomResourceDefinition" {
			crds = append(crds, &apiextv1.CustomResourceDefinition{})
			require.NoError(t, jsontree.Into(obj, crds[len(crds)-1]))
		} else {
			others = append(others, obj)
		}
	}
	_, err := envtest.InstallCRDs(f.env.Config, envtest.CRDInstallOptions{CRDs: crds, MaxTime: time.Minute})
	require.NoError(t, err)
	for _, obj := range others {
		require.NoError(t, client.IgnoreAlreadyExists(f.env.Client.Create(t.Context(), obj)))
	}
}

// vacateServer leaves the next format nothing but the namespaces, which no controller here would finish deleting.
func (f *fixture) vacateServer(t *testing.T, prerequisites []object) {
	f.deleteObjects(t)
	for _, obj := range prerequisites {
		if obj.GetKind() == "Namespace" {
			continue
		}
		require.NoError(t, f.env.Client.Delete(t.Context(), obj))
		require.Eventually(t, func() bool {
			return apierrors.IsNotFound(f.env.Client.Get(t.Context(), client.ObjectKeyFromObject(obj), obj))
		}, time.Minute, 20*time.Millisecond, "%s stays", describe(obj))
	}
}

func (f *fixture) deleteObjects(t *testing.T) {
	withoutFinalizers := client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`))
	for _, obj := range list(t, f.env, slices.Concat(manifestKinds, rancherKinds, []string{"ConfigMap"})...) {
		if obj.GetNamespace() == metav1.NamespaceSystem {
			continue
		}
		if len(obj.GetFinalizers()) > 0 {
			require.NoError(t, f.env.Client.Patch(t.Context(), obj, withoutFinalizers))
		}
		require.NoError(t, f.env.Client.Delete(t.Context(), obj))
	}
}

// load replaces whatever the server holds with the fixture. The server assigns new UIDs, so references follow.
func (f *fixture) load(t *testing.T) {
	f.deleteObjects(t)
	var newUIDs []string
	for _, stored := range slices.Concat(f.rancher, f.manifests) {
		data, err := stored.MarshalJSON()
		require.NoError(t, err)
		require.NoError(t, stored.UnmarshalJSON([]byte(strings.NewReplacer(newUIDs...).Replace(string(data)))))
		newUIDs = append(newUIDs, string(stored.GetUID()), string(f.create(t, stored).GetUID()))
	}
}

func (f *fixture) create(t *testing.T, stored object) object {
	obj, server := stored.DeepCopy(), f.env.Client
	if isManifest(stored) {
		server = client.WithFieldValidation(server, "Strict")
	}
	require.NoError(t, server.Create(t.Context(), obj), describe(stored))
	if isManifest(stored) {
		require.Equal(t, stored.Object["spec"], obj.Object["spec"], "%s does not keep its spec", describe(stored))
	}
	if status := stored.Object["status"]; status != nil && (isManifest(stored) || obj.Object["status"] == nil) {
		obj.Object["status"] = jsontree.Copy(status)
		if isManifest(stored) {
			// This shows when the manager has looked.
			jsontree.Set(obj.Object, "/status/observedGeneration", int64(-1))
		}
		require.NoError(t, server.Status().Update(t.Context(), obj), describe(stored))
	}
	return obj
}

// withManager runs the manager until act is done and it has gone quiet: a scope, here over every namespace, ends so.
func (f *fixture) withManager(t *testing.T, act func(*harness.Scope)) {
	require.NoError(t, f.env.StartManager())
	t.Run("manager", func(t *testing.T) { act(f.env.ScopeIn(t, "", "")) })
	require.NoError(t, f.env.StopManager())
}

// live returns the server's copy of a stored object.
func (f *fixture) live(t *testing.T, stored object) object {
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(stored.GroupVersionKind())
	require.NoError(t, f.env.Client.Get(t.Context(), client.ObjectKeyFromObject(stored), obj))
	return obj
}

// drover runs the CLI.
func (f *fixture) drover(t *testing.T, command string, input []object) (output string, exitCode int) {
	var out, errOut strings.Builder
	cmd := cli.New()
	cmd.SetArgs(append(strings.Fields(command), "--kubeconfig", f.env.Kubeconfig))
	cmd.SetIn(bytes.NewReader(encode(t, asInGit(input))))
	cmd.SetOut(&out)
	cmd.SetErr(&errOut)
	exitCode = cli.ExitCode(cmd.ExecuteContext(t.Context()))
	require.NotEmpty(t, out.String(), "drover %s: %s", command, &errOut)
	return out.String(), exitCode
}
