package harness

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

// Scope is one test's share of an environment. Its methods fail the test instead of returning errors,
// so only the test's own goroutine may call them.
type Scope struct {
	T         *testing.T
	Env       *Env
	Namespace string

	// ctx outlives T.Context, which ends before the closing checks run.
	ctx context.Context
	// tag is in the name of each of the scope's objects. It is empty when they fill the namespace.
	tag string
	// credentials are the names of the scope's Secrets in cattle-global-data.
	credentials sets.Set[string]
	unchecked   bool
	// stopOwnManager is nil unless the scope has a manager of its own.
	stopOwnManager func() error
}

// SkipClosingChecks is for a test that stops its manager, or checks more itself.
func (s *Scope) SkipClosingChecks() { s.unchecked = true }

// ScopeOption shapes a scope's namespace.
type ScopeOption func(*Env, *corev1.Namespace)

// Trusted lets the scope's manifests name and adopt existing credentials, as fleet-default may.
func Trusted(e *Env, ns *corev1.Namespace) { ns.Name = trustedNamespace(int(e.trusted.Add(1))) }

// WithoutWebhook turns Rancher's webhook off for the scope.
func WithoutWebhook(_ *Env, ns *corev1.Namespace) {
	ns.Labels[simrancher.NoWebhookLabel] = "true"
}

// WithManagedFields has the API server track who sets each field of the scope's manifests, which "drover plan" reads.
// Without it, only those made by a server-side apply are tracked.
func WithManagedFields(_ *Env, ns *corev1.Namespace) { delete(ns.Labels, testenv.UntrackedLabel) }

var notInNames = regexp.MustCompile(`[^a-z0-9]+`)

func dnsName(text string) string { return notInNames.ReplaceAllString(strings.ToLower(text), "-") }

// Scope gives the test a new namespace.
func (e *Env) Scope(t *testing.T, opts ...ScopeOption) *Scope {
	t.Helper()
	name := dnsName(strings.TrimPrefix(t.Name(), "Test"))
	ns := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name[:min(len(name), 24)] + "-" + rand.String(6)}}
	ns.Labels = map[string]string{testenv.UntrackedLabel: "true"}
	for _, opt := range opts {
		opt(e, ns)
	}
	require.NoError(t, e.Client.Create(t.Context(), ns))
	return e.ScopeIn(t, ns.Name, "")
}

// ScopeIn gives the test those objects of an existing namespace whose names contain tag.
func (e *Env) ScopeIn(t *testing.T, namespace, tag string) *Scope {
	t.Helper()
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	s := &Scope{T: t, Env: e, Namespace: namespace, ctx: ctx, tag: tag, credentials: sets.New[string]()}
	t.Cleanup(cancel)
	t.Cleanup(func() {
		if s.stopOwnManager != nil {
			require.NoError(t, s.stopOwnManager())
		}
	})
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(s.dump())
		}
	})
	t.Cleanup(s.finish)
	return s
}

// Create creates objects in the order given.
func (s *Scope) Create(objs ...client.Object) {
	s.T.Helper()
	for _, obj := range objs {
		require.NoError(s.T, s.Env.Client.Create(s.ctx, obj))
	}
}

// Delete deletes objects without waiting for their finalizers.
func (s *Scope) Delete(objs ...client.Object) {
	s.T.Helper()
	for _, obj := range objs {
		require.NoError(s.T, s.Env.Client.Delete(s.ctx, obj))
	}
}

// Refresh reads objects again.
func (s *Scope) Refresh(objs ...client.Object) {
	s.T.Helper()
	for _, obj := range objs {
		require.NoError(s.T, s.get(obj))
	}
}

// Exists reports whether the server has the object, and if so refreshes it.
func (s *Scope) Exists(obj client.Object) bool {
	s.T.Helper()
	err := s.get(obj)
	require.NoError(s.T, client.IgnoreNotFound(err))
	return err == nil
}

func (s *Scope) get(obj client.Object) error {
	err := s.Env.Client.Get(s.ctx, client.ObjectKeyFromObject(obj), obj)
	s.noteCredential(obj)
	return err
}

func (s *Scope) noteCredential(obj client.Object) {
	if credential, ok := obj.(*v1alpha1.CloudCredential); ok && credential.Status.SecretName != "" {
		s.credentials.Insert(strings.TrimPrefix(credential.Status.SecretName, testenv.GlobalData+":"))
	}
}

// Edit refreshes obj, calls change, and updates the object; on a conflict it starts again.
func (s *Scope) Edit(obj client.Object, change func()) {
	s.T.Helper()
	s.Await("an update of "+obj.GetName(), func() error {
		s.Refresh(obj)
		change()
		err := s.Env.Client.Update(s.ctx, obj)
		if !apierrors.IsConflict(err) {
			require.NoError(s.T, err)
		}
		return err
	})
}

// Patch merges fields into an object's spec. They are the inside of a YAML flow mapping, such as
// `quantity: 2, labels: {tier: web}`; null removes a field.
func (s *Scope) Patch(obj client.Object, fields string) {
	s.T.Helper()
	require.NoError(s.T, s.TryPatch(obj, fields))
}

// TryPatch is Patch for a change that the API server may refuse.
func (s *Scope) TryPatch(obj client.Object, fields string) error {
	s.T.Helper()
	patch := client.RawPatch(types.MergePatchType, s.toJSON("spec: {"+fields+"}"))
	return s.Env.Client.Patch(s.ctx, obj, patch, client.FieldValidation(metav1.FieldValidationStrict))
}

// Annotate sets one annotation.
func (s *Scope) Annotate(obj client.Object, key, value string) {
	s.T.Helper()
	require.NoError(s.T, s.Env.Client.Patch(s.ctx, obj, Annotation(key, value)))
}

// Approve waits until the cluster has a plan, and approves it.
func (s *Scope) Approve(cluster client.Object) {
	s.T.Helper()
	s.Annotate(cluster, v1alpha1.ApproveAnnotation, s.AwaitPlan(cluster, 1).ID)
}

// Annotation is a patch that sets one annotation.
func Annotation(key, value string) client.Patch {
	return client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%q}}}`, key, value))
}

func (s *Scope) toJSON(fields string) []byte {
	s.T.Helper()
	data, err := yaml.YAMLToJSONStrict([]byte("{" + fields + "}"))
	require.NoError(s.T, err, fields)
	return data
}
