package decision

import (
	"cmp"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/base/text"
)

const maxMessageLength = 2048

// SetConditions writes the report's verdict into the updated manifest's status, in the form that
// kstatus, Fleet and Helm understand.
func (r *Report) SetConditions(secrets redact.Secrets, now time.Time) {
	status := r.Updated.CommonStatus()
	status.ObservedGeneration = r.Updated.GetGeneration()
	set := func(conditionType string, state metav1.ConditionStatus, reason, message string) {
		meta.SetStatusCondition(&status.Conditions, metav1.Condition{
			Type:               conditionType,
			Status:             state,
			Reason:             reason,
			Message:            text.Shorten(secrets.Scrub(message), maxMessageLength),
			ObservedGeneration: status.ObservedGeneration,
			LastTransitionTime: metav1.NewTime(now.Truncate(time.Second)),
		})
	}
	abnormal := func(conditionType string, present bool) {
		if !present {
			meta.RemoveStatusCondition(&status.Conditions, conditionType)
			return
		}
		// The time is that of the reason, so that a day's wait for approval is not added to the rollout after it.
		last := meta.FindStatusCondition(status.Conditions, conditionType)
		if last != nil && last.Reason != r.Problem.Reason {
			last.LastTransitionTime = metav1.NewTime(now.Truncate(time.Second))
		}
		set(conditionType, metav1.ConditionTrue, r.Problem.Reason, r.Problem.Message())
	}

	if r.Problem == nil {
		set(v1alpha1.ConditionReady, metav1.ConditionTrue, cmp.Or(r.SuccessReason, v1alpha1.ReasonSucceeded), r.Success)
	} else {
		set(v1alpha1.ConditionReady, metav1.ConditionFalse, r.Problem.Reason, r.Problem.Message())
	}
	abnormal(v1alpha1.ConditionStalled, r.Problem.IsStalled())
	abnormal(v1alpha1.ConditionReconciling, r.Problem != nil && !r.Problem.Stalled)

	if r.Sync == nil {
		return
	}
	if r.Sync.Problem == nil {
		set(v1alpha1.ConditionSynced, metav1.ConditionTrue, v1alpha1.ReasonSucceeded,
			"Rancher's objects match the manifest")
	} else {
		set(v1alpha1.ConditionSynced, metav1.ConditionFalse, r.Sync.Problem.Reason, r.Sync.Problem.Message())
	}
}

// Transition returns the event that tells of a change in the Ready condition, if it is worth one.
// SetConditions must have run.
func (r *Report) Transition() (Event, bool) {
	before := meta.FindStatusCondition(r.Seen.CommonStatus().Conditions, v1alpha1.ConditionReady)
	after := meta.FindStatusCondition(r.Updated.CommonStatus().Conditions, v1alpha1.ConditionReady)
	// An Applied event has already told of a rollout, whose message changes with every machine.
	// Settling is over in seconds, and what follows it has an event of its own.
	if after.Reason == v1alpha1.ReasonRollingOut || after.Reason == v1alpha1.ReasonSettling {
		return Event{}, false
	}
	mustAct := r.Problem.IsStalled() || after.Reason == v1alpha1.ReasonAwaitingApproval
	newReason := before == nil || before.Reason != after.Reason
	newInstruction := mustAct && !newReason && before.Message != after.Message
	event := Event{Reason: after.Reason, Message: after.Message, Warning: r.Problem.IsStalled()}
	return event, newReason || newInstruction
}
