package api_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/drover-dev/drover/controllers"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/internal/cli/validate"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/store"
)

const greetingCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: greetings.drover.dev}
spec:
  group: drover.dev
  scope: Namespaced
  names: {kind: Greeting, plural: greetings}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
`

const greetingNamespace = "greetings"

func objectOf(t *testing.T, text string) *unstructured.Unstructured {
	t.Helper()
	object := &unstructured.Unstructured{}
	must(t, object.UnmarshalJSON(toJSON(t, text)))
	return object
}

func greetingOf(t *testing.T, name, spec string) *unstructured.Unstructured {
	t.Helper()
	return objectOf(t, fmt.Sprintf(
		"{apiVersion: drover.dev/v1alpha1, kind: Greeting, metadata: {namespace: %s, name: %s}, spec: {%s}}",
		greetingNamespace, name, spec))
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	require.Eventually(t, holds, time.Minute, 20*time.Millisecond, what)
}

// installGreetings adds the CRD, and runs a manager that knows the kind.
func installGreetings(t *testing.T) {
	t.Helper()
	crd := objectOf(t, greetingCRD)
	must(t, env.Client.Create(t.Context(), crd))
	must(t, env.Client.Create(t.Context(), objectOf(t,
		"{apiVersion: v1, kind: Namespace, metadata: {name: greetings}}")))
	eventually(t, "the CRD is served", func() bool { return tryCreate(t, greetingOf(t, "a", "")) == nil })

	manager, err := controllers.NewManager(env.Config, controllers.Options{
		Kinds: withGreetings, Namespaces: []string{greetingNamespace},
		MetricsAddress: "0", ProbeAddress: "0", Logger: logr.Discard().WithName("manager"),
	})
	must(t, err)
	stopped := make(chan error)
	go func() { stopped <- manager.Start(t.Context()) }()
	t.Cleanup(func() { must(t, <-stopped) })
}

func planOf(t *testing.T, manifests ...*unstructured.Unstructured) string {
	t.Helper()
	var documents []files.Document
	for _, manifest := range manifests {
		documents = append(documents, files.Document{Object: manifest.DeepCopy().Object})
	}
	reader, err := store.NewClient(env.Config)
	must(t, err)
	result, err := preview.Run(t.Context(), reader, documents, preview.Options{
		Kinds: withGreetings, Prune: true, Now: time.Now(),
	})
	must(t, err)
	return result.Text(false)
}

func isCountedAsReady(t *testing.T, name string) bool {
	t.Helper()
	gathered, err := metrics.Registry.Gather()
	must(t, err)
	for _, series := range gathered {
		for _, sample := range series.GetMetric() {
			labels := map[string]string{}
			for _, label := range sample.GetLabel() {
				labels[label.GetName()] = label.GetValue()
			}
			if series.GetName() == "drover_manifest_ready" && labels["kind"] == "Greeting" && labels["name"] == name {
				return sample.GetGauge().GetValue() == 1
			}
		}
	}
	return false
}

func TestOneEntryInTheListIsEnoughForAKind(t *testing.T) {
	installGreetings(t)
	hello := greetingOf(t, "hello", "text: hello, deletionPolicy: Delete")
	loud := greetingOf(t, "loud", "text: hey!")

	report := validate.Check(withGreetings(family.Options{}), []files.Document{
		{Object: hello.Object}, {Object: loud.Object},
	}, "")
	require.Len(t, report.Errors, 1)
	assert.ErrorContains(t, report.Errors[0], "Greeting loud: spec.text: is too loud")

	planned := planOf(t, hello, loud)
	assert.Contains(t, planned, "Greeting greetings/hello\n  + says hello")
	assert.Contains(t, planned, "Greeting greetings/loud\n  ! refused (InvalidSpec): spec.text: is too loud")

	must(t, env.Client.Create(t.Context(), hello.DeepCopy()))
	eventually(t, "it is counted as ready", func() bool { return isCountedAsReady(t, "hello") })
	written := objectOf(t, "{apiVersion: v1, kind: ConfigMap}")
	must(t, env.Client.Get(t.Context(), client.ObjectKeyFromObject(hello), written))
	assert.Equal(t, "hello", jsontree.Get[string](written.Object, "/data/text"))
	assert.Equal(t, "No changes\n", planOf(t, hello))
	assert.Contains(t, planOf(t, loud), "Greeting greetings/hello\n  - deletes the ConfigMap")

	must(t, env.Client.Delete(t.Context(), hello))
	for _, gone := range []*unstructured.Unstructured{written, hello} {
		eventually(t, gone.GetKind()+" is gone", func() bool {
			return apierrors.IsNotFound(env.Client.Get(t.Context(), client.ObjectKeyFromObject(gone), gone.DeepCopy()))
		})
	}
}
