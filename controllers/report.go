package controllers

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
)

// maxEventLength is the API server's limit.
const maxEventLength = 1024

func hasFinalizer(manifest v1alpha1.Manifest) bool {
	return slices.Contains(manifest.GetFinalizers(), v1alpha1.Finalizer)
}

// addFinalizers runs before any write, so that nothing is created that a deletion could miss.
func (e *environment) addFinalizers(ctx context.Context, reports []*decision.Report) error {
	for _, report := range reports {
		if report.Finalizer && !hasFinalizer(report.Seen) && !decision.Deleting(report.Seen) {
			if err := e.writer.setFinalizers(ctx, report.Updated, append(report.Updated.GetFinalizers(), v1alpha1.Finalizer)); err != nil {
				return err
			}
		}
	}
	return nil
}

// report updates every manifest of a decision. A cluster comes first in the list and is updated last,
// so that its pools have their status by the time it is Ready.
func (e *environment) report(ctx context.Context, decided decision.Decision) error {
	var errs []error
	for _, report := range slices.Backward(decided.Reports) {
		errs = append(errs, e.reportOne(ctx, report, decided.Secrets))
	}
	return errors.Join(errs...)
}

func (e *environment) reportOne(ctx context.Context, report *decision.Report, secrets plan.Secrets) error {
	manifest := report.Updated
	if !report.Finalizer && hasFinalizer(manifest) {
		others := slices.DeleteFunc(manifest.GetFinalizers(), func(finalizer string) bool { return finalizer == v1alpha1.Finalizer })
		if err := e.writer.setFinalizers(ctx, manifest, others); err != nil {
			return err
		}
		for _, event := range report.Farewells {
			e.record(ctx, event.Regarding, event.Event, secrets)
		}
		if decision.Deleting(manifest) {
			return nil
		}
	}
	e.metrics.Reported(report, e.Clock.Now())
	report.SetConditions(secrets, e.Clock.Now())
	if equality.Semantic.DeepEqual(statusOf(report.Seen), statusOf(manifest)) {
		return nil
	}
	if err := e.writer.setStatus(ctx, manifest); err != nil {
		return err
	}
	if event, worthTelling := report.Transition(); worthTelling {
		e.record(ctx, manifest, event, secrets)
	}
	return nil
}

// announce tells what was written, and why.
func (e *environment) announce(ctx context.Context, decided decision.Decision) {
	for _, step := range decided.Plan.Admitted() {
		for _, change := range plan.Changes([]*plan.Step{step}) {
			log.FromContext(ctx).Info("Wrote a change", "plan", decided.Plan.ID, "target", change.Target, "path", change.Path,
				"old", decided.Secrets.Scrub(change.Old), "new", decided.Secrets.Scrub(change.New),
				"impact", change.Impact, "machines", change.Machines, "cause", step.Cause)
		}
	}
	for _, report := range decided.Reports {
		for _, event := range report.Events {
			e.record(ctx, report.Updated, event, decided.Secrets)
		}
	}
}

func (e *environment) record(ctx context.Context, manifest v1alpha1.Manifest, event decision.Event, secrets plan.Secrets) {
	eventType, message := corev1.EventTypeNormal, plan.Shorten(secrets.Scrub(event.Message), maxEventLength)
	if event.Warning {
		eventType = corev1.EventTypeWarning
	}
	log.FromContext(ctx).Info(event.Reason, "manifest", decision.OwnerOf(manifest).String(), "message", message)
	// The recorder folds events that differ only in their message, so the action tells them apart.
	e.events.Eventf(manifest, nil, eventType, event.Reason, "Reconcile-"+jsontree.Digest(message), "%s", message)
}
