package controllers

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// maxEventLength is the API server's limit.
const maxEventLength = 1024

// addFinalizers runs before any write, so that nothing is created that a deletion could miss.
func (p *pass) addFinalizers(ctx context.Context) error {
	for _, report := range p.Reports {
		manifest := report.Updated
		if !report.Finalizer || decision.Deleting(manifest) {
			continue
		}
		if controllerutil.AddFinalizer(manifest, v1alpha1.Finalizer) {
			if err := p.writer.saveFinalizers(ctx, manifest); err != nil {
				return err
			}
		}
	}
	return nil
}

// report updates every manifest of a decision. A cluster comes first in the list and is updated last,
// so that its pools have their status by the time it is Ready.
func (p *pass) report(ctx context.Context) error {
	var errs []error
	for _, report := range slices.Backward(p.Reports) {
		errs = append(errs, p.reportOne(ctx, report))
	}
	return errors.Join(errs...)
}

func (p *pass) reportOne(ctx context.Context, report *decision.Report) error {
	if gone, err := p.letGo(ctx, report); gone || err != nil {
		return err
	}
	if report.Successor != nil {
		// A failure leaves the finalizer, and so the status is worth writing. The next pass tries again.
		return errors.Join(p.createSuccessor(ctx, report), p.setStatus(ctx, report))
	}
	return p.setStatus(ctx, report)
}

func (p *pass) setStatus(ctx context.Context, report *decision.Report) error {
	manifest := report.Updated
	p.metrics.Reported(report, p.Clock.Now())
	report.SetConditions(p.Secrets, p.Clock.Now())
	if equality.Semantic.DeepEqual(statusOf(report.Seen), statusOf(manifest)) {
		return nil
	}
	if err := p.writer.setStatus(ctx, manifest); err != nil {
		return err
	}
	for _, event := range report.News {
		p.record(ctx, manifest, event)
	}
	if event, worthTelling := report.Transition(); worthTelling {
		p.record(ctx, manifest, event)
	}
	return nil
}

// announce tells what was written, and why.
func (p *pass) announce(ctx context.Context) {
	for _, step := range p.Plan.Admitted() {
		for _, change := range plan.Changes([]*plan.Step{step}) {
			log.FromContext(ctx).Info("Wrote a change", "plan", p.Plan.ID, "target", change.Target, "path", change.Path,
				"old", p.Secrets.Scrub(change.Old), "new", p.Secrets.Scrub(change.New),
				"impact", change.Impact, "machines", change.Machines, "cause", step.Cause)
		}
	}
	for _, report := range p.Reports {
		for _, event := range report.Events {
			p.record(ctx, report.Updated, event)
		}
	}
}

func (p *pass) record(ctx context.Context, manifest v1alpha1.Manifest, event decision.Event) {
	eventType := corev1.EventTypeNormal
	message := text.Shorten(p.Secrets.Scrub(event.Message), maxEventLength)
	if event.Warning {
		eventType = corev1.EventTypeWarning
	}
	log.FromContext(ctx).Info(event.Reason, "manifest", record.OwnerOf(manifest).String(), "message", message)
	// The recorder folds events that differ only in their message, so the action tells them apart.
	p.events.Eventf(manifest, nil, eventType, event.Reason, "Reconcile-"+jsontree.Digest(message), "%s", message)
}
