package api_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/rand"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/test/testenv"
)

const (
	provisioningAPI = "provisioning.cattle.io/v1"
	managementAPI   = "management.cattle.io/v3"
	recorded        = `annotations: {` + record.Annotation + `: "{}"}`
	// The API server reads policies and their parameters from caches.
	patience, pause = 30 * time.Second, 20 * time.Millisecond
)

func TestNamespaceStaysWhileItHoldsOneOfDroversClusters(t *testing.T) {
	requireGuarded(t, newNamespace, func(t *testing.T, namespace, name, metadata string) client.Object {
		t.Helper()
		return createObject(t, provisioningAPI, "Cluster", `metadata: {namespace: %s, name: %s, %s}, spec: {}`,
			namespace, name, metadata)
	})
}

func TestFleetWorkspaceStaysWhileItHoldsOneOfDroversClusters(t *testing.T) {
	installFleetWorkspaces(t)
	newWorkspace := func(t *testing.T) client.Object {
		t.Helper()
		return createObject(t, managementAPI, "FleetWorkspace", `metadata: {generateName: team-}`)
	}
	newCluster := func(t *testing.T, workspace, name, metadata string) client.Object {
		t.Helper()
		return createObject(t, managementAPI, "Cluster",
			`metadata: {generateName: c-, %s}, spec: {fleetWorkspaceName: %s, displayName: %s}`,
			metadata, workspace, name)
	}
	requireGuarded(t, newWorkspace, newCluster)

	t.Log("A workspace that would leave its namespace may go")
	workspace := newWorkspace(t)
	newCluster(t, workspace.GetName(), "prod", recorded)
	awaitDenial(t, workspace, "the cluster prod.")
	unmanaged := `{"metadata":{"annotations":{"provisioning.cattle.io/managed":"false"}}}`
	must(t, env.Client.Patch(t.Context(), workspace, client.RawPatch(types.MergePatchType, []byte(unmanaged))))
	must(t, env.Client.Delete(t.Context(), workspace))
}

// requireGuarded tells the story that a namespace and a FleetWorkspace share.
func requireGuarded(t *testing.T, newHolder func(*testing.T) client.Object,
	newCluster func(t *testing.T, holder, name, metadata string) client.Object,
) {
	t.Helper()
	empty, foreign, ours := newHolder(t), newHolder(t), newHolder(t)
	for _, holder := range []client.Object{foreign, ours} {
		newCluster(t, holder.GetName(), "plain", ``)
		newCluster(t, holder.GetName(), "annotated", `annotations: {team: a}`)
	}
	newCluster(t, ours.GetName(), "prod", recorded)
	denial := awaitDenial(t, ours, "the cluster prod.")

	t.Log("Neither another's clusters count, nor those without a record")
	must(t, env.Client.Delete(t.Context(), empty))
	must(t, env.Client.Delete(t.Context(), foreign))

	t.Log("The command in the message frees it of one cluster")
	hanging := newCluster(t, ours.GetName(), "hanging", recorded+`, finalizers: [example.com/hang]`)
	_, command, _ := strings.Cut(denial, "kubectl ")
	args := append(strings.Fields(command), "--kubeconfig", env.Kubeconfig, "--cache-dir", t.TempDir())
	output, err := exec.CommandContext(t.Context(), filepath.Join(env.Assets, "kubectl"), args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
	awaitDenial(t, ours, "the cluster hanging.")

	t.Log("A cluster that is being deleted does not count")
	must(t, env.Client.Delete(t.Context(), hanging))
	awaitDeletion(t, ours)
}

func TestMissingCRDHoldsNoNamespace(t *testing.T) {
	for _, file := range []string{"namespaces.yaml", "fleet-workspaces.yaml"} {
		content, err := os.ReadFile(filepath.Join(env.Root, "config", "policy", file))
		must(t, err)
		objects, err := testenv.Decode(content)
		must(t, err)
		shipped, binding := &admissionv1.ValidatingAdmissionPolicy{}, &admissionv1.ValidatingAdmissionPolicyBinding{}
		must(t, env.Client.Scheme().Convert(objects[0], shipped, nil))
		must(t, env.Client.Scheme().Convert(objects[1], binding, nil))

		// A copy looks for a kind that is not served. It fails closed at first, which shows when it is in force.
		policy, namespace := shipped.DeepCopy(), newNamespace(t)
		policy.Name = "copy-" + rand.String(6)
		policy.Spec.ParamKind.APIVersion, policy.Spec.FailurePolicy = "absent.example.com/v1", new(admissionv1.Fail)
		policy.Spec.MatchConstraints.ResourceRules[0].APIGroups = []string{""}
		policy.Spec.MatchConstraints.ResourceRules[0].Resources = []string{"namespaces"}
		binding.Name, binding.Spec.PolicyName = policy.Name, policy.Name
		for _, object := range []client.Object{policy, binding} {
			must(t, env.Client.Create(t.Context(), object))
			t.Cleanup(func() { must(t, env.Client.Delete(context.WithoutCancel(t.Context()), object)) })
		}
		require.EventuallyWithT(t, func(c *assert.CollectT) {
			assert.ErrorContains(c, env.Client.Delete(t.Context(), namespace, client.DryRunAll),
				"failed to find resource")
		}, patience, pause)

		policy.Spec.FailurePolicy = shipped.Spec.FailurePolicy
		must(t, env.Client.Update(t.Context(), policy))
		awaitDeletion(t, namespace)
	}
}

func newNamespace(t *testing.T) client.Object {
	t.Helper()
	return createObject(t, "v1", "Namespace", `metadata: {generateName: team-}`)
}

// createObject takes the inside of a YAML flow mapping, as a format.
func createObject(t *testing.T, apiVersion, kind, fields string, args ...any) client.Object {
	t.Helper()
	object := &unstructured.Unstructured{}
	must(t, object.UnmarshalJSON(toJSON(t,
		fmt.Sprintf(`{apiVersion: %s, kind: %s, %s}`, apiVersion, kind, fmt.Sprintf(fields, args...)))))
	must(t, env.Client.Create(t.Context(), object))
	return object
}

func awaitDenial(t *testing.T, holder client.Object, phrase string) (message string) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		err := env.Client.Delete(t.Context(), holder, client.DryRunAll)
		require.ErrorContains(c, err, phrase)
		require.True(c, apierrors.IsForbidden(err), err)
		message = err.Error()
	}, patience, pause)
	return message
}

func awaitDeletion(t *testing.T, holder client.Object) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) { assert.NoError(c, env.Client.Delete(t.Context(), holder)) },
		patience, pause)
}

// installFleetWorkspaces adds a kind that the simulator has no use for.
func installFleetWorkspaces(t *testing.T) {
	t.Helper()
	crd := &apiextv1.CustomResourceDefinition{
		ObjectMeta: metav1.ObjectMeta{Name: "fleetworkspaces.management.cattle.io"},
		Spec: apiextv1.CustomResourceDefinitionSpec{
			Group: "management.cattle.io", Scope: apiextv1.ClusterScoped,
			Names: apiextv1.CustomResourceDefinitionNames{Kind: "FleetWorkspace", Plural: "fleetworkspaces"},
			Versions: []apiextv1.CustomResourceDefinitionVersion{{
				Name: "v3", Served: true, Storage: true,
				Schema: &apiextv1.CustomResourceValidation{OpenAPIV3Schema: &apiextv1.JSONSchemaProps{Type: "object"}},
			}},
		},
	}
	log.SetLogger(logr.Discard())
	_, err := envtest.InstallCRDs(env.Config,
		envtest.CRDInstallOptions{CRDs: []*apiextv1.CustomResourceDefinition{crd}, MaxTime: patience})
	must(t, err)
}
