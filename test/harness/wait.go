package harness

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
)

const (
	firstPoll = 50 * time.Millisecond
	lastPoll  = 500 * time.Millisecond
)

// Await polls until check returns nil. On a timeout the test fails with check's last error, followed,
// like every failure, by the statuses, Rancher's objects and the manager's log.
func (s *Scope) Await(what string, check func() error) {
	s.T.Helper()
	s.poll(what, lastPoll, check)
}

func (s *Scope) poll(what string, longestPause time.Duration, check func() error) {
	s.T.Helper()
	deadline := time.Now().Add(*timeout)
	for pause := firstPoll; ; pause = min(pause*3/2, longestPause) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			s.T.Fatalf("timed out waiting for %s: %v", what, err)
		}
		time.Sleep(pause)
	}
}

// Until is Await for a condition that needs no explanation.
func (s *Scope) Until(what string, holds func() bool) {
	s.T.Helper()
	s.Await(what, func() error {
		if !holds() {
			return errors.New("it never happened")
		}
		return nil
	})
}

// AwaitReady waits for each manifest to be Ready at its current generation, and refreshes it.
// An edit to one manifest shows late on the others, so name the edited one first.
func (s *Scope) AwaitReady(manifests ...client.Object) {
	s.T.Helper()
	for _, manifest := range manifests {
		s.awaitCondition(manifest, v1alpha1.ConditionReady, "")
	}
}

// AwaitSynced waits until Rancher's objects match each manifest, rolled out or not.
func (s *Scope) AwaitSynced(manifests ...client.Object) {
	s.T.Helper()
	for _, manifest := range manifests {
		s.awaitCondition(manifest, v1alpha1.ConditionSynced, "")
	}
}

// AwaitStalled waits for a manifest to be Stalled for that reason, with a message that has all the phrases.
func (s *Scope) AwaitStalled(manifest client.Object, reason string, phrases ...string) {
	s.T.Helper()
	s.awaitCondition(manifest, v1alpha1.ConditionStalled, reason, phrases...)
}

// AwaitReconciling waits for a manifest to be Reconciling for that reason, with a message that has all the phrases.
func (s *Scope) AwaitReconciling(manifest client.Object, reason string, phrases ...string) {
	s.T.Helper()
	s.awaitCondition(manifest, v1alpha1.ConditionReconciling, reason, phrases...)
}

func (s *Scope) awaitCondition(obj client.Object, conditionType, reason string, phrases ...string) {
	s.T.Helper()
	what := fmt.Sprintf("%s to be %s %s %q", obj.GetName(), conditionType, reason, phrases)
	s.awaitStatus(what, obj, func(manifest v1alpha1.Manifest) bool {
		got := meta.FindStatusCondition(manifest.CommonStatus().Conditions, conditionType)
		return got != nil && got.Status == metav1.ConditionTrue &&
			(reason == "" || got.Reason == reason) && containsAll(got.Message, phrases)
	})
}

// awaitStatus waits until something holds of a manifest at its current generation, and refreshes it.
// It asks the API server only to confirm what the watches show.
func (s *Scope) awaitStatus(what string, obj client.Object, holds func(v1alpha1.Manifest) bool) {
	s.T.Helper()
	manifest, ok := obj.(v1alpha1.Manifest)
	require.True(s.T, ok, "%T is not one of Drover's kinds", obj)
	s.poll(what, firstPoll, func() error {
		watched, _ := manifest.DeepCopyObject().(v1alpha1.Manifest)
		if err := s.Env.Watches.Get(s.ctx, Key(manifest), watched); err != nil {
			return err
		}
		if err := s.judge(watched, holds); err != nil {
			return err
		}
		s.Refresh(manifest)
		return s.judge(manifest, holds)
	})
}

// judge also fails the test if the status, whichever it is, breaks the contract.
func (s *Scope) judge(manifest v1alpha1.Manifest, holds func(v1alpha1.Manifest) bool) error {
	s.T.Helper()
	status := manifest.CommonStatus()
	if status.ObservedGeneration != manifest.GetGeneration() {
		return fmt.Errorf("it has a status for generation %d, not %d", status.ObservedGeneration,
			manifest.GetGeneration())
	}
	require.NoError(s.T, checkContract(manifest), "%s: %s", manifest.GetName(), describeConditions(status.Conditions))
	if !holds(manifest) {
		return errors.New(describeConditions(status.Conditions))
	}
	return nil
}

// Is refreshes a manifest and reports whether a condition is true.
func (s *Scope) Is(manifest v1alpha1.Manifest, conditionType string) bool {
	s.T.Helper()
	s.Refresh(manifest)
	return meta.IsStatusConditionTrue(manifest.CommonStatus().Conditions, conditionType)
}

// AwaitPlan waits for a cluster of any kind to show a plan of at least that many changes.
func (s *Scope) AwaitPlan(cluster client.Object, changes int) *v1alpha1.Plan {
	s.T.Helper()
	s.awaitStatus(fmt.Sprintf("a plan of %d changes", changes), cluster, func(manifest v1alpha1.Manifest) bool {
		plan := s.planOf(manifest)
		return plan != nil && len(plan.Changes) >= changes
	})
	return s.planOf(cluster).DeepCopy()
}

func (s *Scope) planOf(cluster client.Object) *v1alpha1.Plan {
	s.T.Helper()
	if cluster, is := cluster.(v1alpha1.Cluster); is {
		return cluster.CommonClusterStatus().Plan
	}
	s.T.Fatalf("%T has no plan", cluster)
	return nil
}

// AwaitFinalizer waits until deleting each manifest would reach Rancher.
func (s *Scope) AwaitFinalizer(manifests ...client.Object) {
	s.T.Helper()
	for _, manifest := range manifests {
		s.Until("a finalizer on "+manifest.GetName(), func() bool {
			s.Refresh(manifest)
			return slices.Contains(manifest.GetFinalizers(), v1alpha1.Finalizer)
		})
	}
}

// AwaitGone waits until the server has none of the objects, nor a Deletion in the place of one.
func (s *Scope) AwaitGone(objs ...client.Object) {
	s.T.Helper()
	for _, obj := range objs {
		s.Until(obj.GetName()+" to be gone", func() bool { return !s.Exists(obj) && s.deletionOf(obj) == nil })
	}
}

// AwaitDeletion waits until a Deletion has taken a deleted manifest's place, and is Reconciling for that reason.
func (s *Scope) AwaitDeletion(manifest client.Object, reason string, phrases ...string) (found *v1alpha1.Deletion) {
	s.T.Helper()
	s.Until("a Deletion in place of "+manifest.GetName(), func() bool {
		found = s.deletionOf(manifest)
		return found != nil && !s.Exists(manifest)
	})
	s.AwaitReconciling(found, reason, phrases...)
	return found
}

func (s *Scope) deletionOf(manifest client.Object) *v1alpha1.Deletion {
	s.T.Helper()
	if _, isManifest := manifest.(v1alpha1.Manifest); !isManifest {
		return nil
	}
	var deletions v1alpha1.DeletionList
	s.list(&deletions)
	for _, deletion := range deletions.Items {
		if deletion.Spec.Manifest.UID == manifest.GetUID() {
			return &deletion
		}
	}
	return nil
}

// AwaitEvent waits for an event of that reason, on any of the scope's objects, whose message has all the phrases.
func (s *Scope) AwaitEvent(reason string, phrases ...string) (found corev1.Event) {
	s.T.Helper()
	s.Until(fmt.Sprintf("an event %s %q", reason, phrases), func() bool {
		return slices.ContainsFunc(s.Events(), func(event corev1.Event) bool {
			found = event
			return event.Reason == reason && containsAll(event.Message, phrases)
		})
	})
	return found
}

// Events returns the events on the scope's objects.
func (s *Scope) Events() []corev1.Event {
	s.T.Helper()
	var events corev1.EventList
	s.list(&events)
	return slices.DeleteFunc(events.Items, func(event corev1.Event) bool { return !s.owns(event.InvolvedObject.Name) })
}

func containsAll(text string, phrases []string) bool {
	return !slices.ContainsFunc(phrases, func(phrase string) bool { return !strings.Contains(text, phrase) })
}
