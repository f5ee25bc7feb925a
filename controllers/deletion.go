package controllers

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
)

// letGo removes a finalizer or a Deletion that is no longer wanted, and reports whether the object is gone with that.
func (p *pass) letGo(ctx context.Context, report *decision.Report) (gone bool, err error) {
	manifest := report.Updated
	switch {
	case report.Discard:
		err = p.writer.delete(ctx, &unstructured.Unstructured{Object: jsontree.From(manifest)})
	case !report.Finalizer && controllerutil.RemoveFinalizer(manifest, v1alpha1.Finalizer):
		err = p.writer.saveFinalizers(ctx, manifest)
	default:
		return false, nil
	}
	if err != nil {
		return false, err
	}
	for _, event := range report.Farewells {
		p.record(ctx, event.Regarding, event.Event)
	}
	return report.Discard || decision.Deleting(manifest), nil
}

// createSuccessor creates a deleted manifest's Deletion. The pass that sees it lets the manifest go.
func (p *pass) createSuccessor(ctx context.Context, report *decision.Report) error {
	// An outdated manifest would bring back a Deletion that someone has called off.
	if err := p.confirm(ctx, report.Updated); err != nil {
		return err
	}
	successor := &unstructured.Unstructured{Object: jsontree.From(report.Successor)}
	created, err := p.writer.resource(successor).Create(ctx, successor, createOptions)
	switch {
	case apierrors.IsAlreadyExists(p.writer.note(created, err)):
		return errStale
	case err != nil:
		return fmt.Errorf("creating Deletion %s: %w", successor.GetName(), err)
	}
	report.Successor.UID = created.GetUID()
	p.record(ctx, report.Successor, decision.Event{
		Reason: v1alpha1.EventDeletionPending, Warning: true,
		Message: fmt.Sprintf(
			"%s was deleted, and what it declared is to go too; to keep that, put it back or delete this Deletion",
			record.OwnerOf(report.Seen)),
	})
	return nil
}
