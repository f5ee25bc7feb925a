package harness

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/rand"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// quietTime outlasts SettleTime, so that a step that was only waiting shows itself.
const quietTime = SettleTime + 300*time.Millisecond

// finish runs at the end of every test that has not already failed.
func (s *Scope) finish() {
	s.T.Helper()
	if s.T.Failed() || s.unchecked {
		return
	}
	public := s.Log()
	for _, manifest := range s.awaitQuiet() {
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(manifest)
		require.NoError(s.T, err)
		policy, _, _ := unstructured.NestedString(fields, "spec", "deletionPolicy")
		access, isAccess := manifest.(v1alpha1.AccessManifest)
		revokes := isAccess && !access.Access().KeepMembers
		if policy != string(v1alpha1.DeletionPolicyDelete) && !revokes {
			require.NotContains(s.T, manifest.GetFinalizers(), v1alpha1.Finalizer, s.describe(manifest))
		}
		require.NoError(s.T, checkContract(manifest), s.describe(manifest))
		public = append(public, s.marshal(fields["status"]))
	}
	for _, event := range s.Events() {
		public = append(public, event.Message)
	}
	for _, text := range public {
		require.NotContains(s.T, text, Confidential, "a secret has leaked")
	}
}

// AwaitQuiet waits for a spell in which no resourceVersion moves and the manager makes no write at all.
// Each spell starts by touching the manifests, so a manager that writes whenever it looks never passes.
func (s *Scope) AwaitQuiet() {
	s.T.Helper()
	s.awaitQuiet()
}

func (s *Scope) awaitQuiet() (manifests []v1alpha1.Manifest) {
	s.T.Helper()
	s.Await("quiet", func() error {
		manifests = s.manifests(s.Env.Watches)
		if err := s.atRest(manifests); err != nil {
			return err
		}
		written := len(s.Writes())
		for _, manifest := range manifests {
			err := s.Env.Client.Patch(s.ctx, manifest, Annotation("test.drover.dev/touched", rand.String(8)))
			require.NoError(s.T, client.IgnoreNotFound(err))
		}
		// The watches may have been behind. The answers to the patches are not.
		if err := s.atRest(manifests); err != nil {
			return err
		}
		before := s.versions(manifests)
		time.Sleep(quietTime)
		if moved := cmp.Diff(before, s.versions(s.manifests(s.Env.Watches))); moved != "" {
			return fmt.Errorf("resourceVersions keep moving:\n%s", moved)
		}
		if writes := s.Writes()[written:]; len(writes) > 0 {
			return fmt.Errorf("the manager keeps writing:\n%s", describeWrites(writes))
		}
		return nil
	})
	return manifests
}

func (s *Scope) atRest(manifests []v1alpha1.Manifest) error {
	if i := slices.IndexFunc(manifests, inTransit); i >= 0 {
		return fmt.Errorf("the manager is not done with %s", s.describe(manifests[i]))
	}
	return nil
}

// inTransit is true of a manifest that the manager has yet to see, or has promised to come back to.
func inTransit(manifest v1alpha1.Manifest) bool {
	status := manifest.CommonStatus()
	ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	return status.ObservedGeneration != manifest.GetGeneration() || ready == nil ||
		slices.Contains([]string{v1alpha1.ReasonSettling, v1alpha1.ReasonRetrying, v1alpha1.ReasonRefreshing},
			ready.Reason)
}

// checkContract checks what GitOps tools rely on: a manifest is exactly one of Ready, Reconciling and Stalled.
func checkContract(manifest v1alpha1.Manifest) error {
	status := manifest.CommonStatus()
	find := func(conditionType string) *metav1.Condition {
		return meta.FindStatusCondition(status.Conditions, conditionType)
	}
	for _, c := range status.Conditions {
		if c.ObservedGeneration != status.ObservedGeneration {
			return fmt.Errorf("%s is of generation %d, the status of %d", c.Type, c.ObservedGeneration,
				status.ObservedGeneration)
		}
	}
	ready, synced := find(v1alpha1.ConditionReady), find(v1alpha1.ConditionSynced)
	causes := slices.DeleteFunc(
		[]*metav1.Condition{find(v1alpha1.ConditionReconciling), find(v1alpha1.ConditionStalled)},
		func(c *metav1.Condition) bool { return c == nil })
	switch {
	case ready == nil || ready.Status == metav1.ConditionUnknown:
		return errors.New("condition Ready must be True or False")
	case needsSynced(manifest) && synced == nil:
		return errors.New("condition Synced is missing")
	case ready.Status == metav1.ConditionFalse:
		return checkCause(ready, causes)
	case len(causes) > 0:
		return fmt.Errorf("it is Ready, yet has condition %s", causes[0].Type)
	case synced != nil && synced.Status != metav1.ConditionTrue:
		return errors.New("it is Ready but not Synced")
	}
	return nil
}

func checkCause(ready *metav1.Condition, causes []*metav1.Condition) error {
	if len(causes) != 1 || causes[0].Status != metav1.ConditionTrue {
		return errors.New("it is not Ready, so exactly one of Reconciling and Stalled must be present, and True")
	}
	if cause := causes[0]; cause.Message == "" || cause.Reason != ready.Reason {
		return fmt.Errorf("%s needs a message, and the same reason as Ready", cause.Type)
	}
	return nil
}

func needsSynced(manifest v1alpha1.Manifest) bool {
	switch manifest.(type) {
	case v1alpha1.Cluster, v1alpha1.Pool:
		return true
	}
	return false
}
