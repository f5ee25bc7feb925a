package controllers

import (
	"context"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
)

// writeEach makes independent writes, so that a cluster which refuses one holds up no other.
// The history learns the fate of each, and the next pass reports that.
func (p *pass) writeEach(ctx context.Context) error {
	if err := p.confirmManifests(ctx); err != nil {
		return err
	}
	var written []decision.Attempt
	defer func() { p.announceEach(ctx, written) }()
	var stale error
	for i, write := range p.Writes {
		var answer *apierrors.StatusError
		switch err := p.writer.write(ctx, write); {
		case err == nil:
			written = append(written, p.Attempted[i])
		case isStale(err):
			stale = err
		case errors.As(err, &answer):
			log.FromContext(ctx).Info("Rancher rejected a write", "change", p.Attempted[i].Description, "message", err)
			p.History = p.History.Rejected(p.Attempted[i:i+1], err.Error(), p.Clock.Now())
		default:
			return err
		}
	}
	return stale
}

func (p *pass) announceEach(ctx context.Context, written []decision.Attempt) {
	const maxInEvent = 5
	if len(written) == 0 {
		return
	}
	p.History = p.History.Wrote(written, p.Clock.Now())
	var changes []string
	for _, attempt := range written {
		log.FromContext(ctx).Info("Wrote a change", "change", attempt.Description)
		changes = append(changes, attempt.Description)
	}
	for _, report := range p.Reports {
		if report.Writing {
			event := decision.Event{Reason: v1alpha1.EventApplied, Message: text.FirstOf(changes, maxInEvent)}
			p.record(ctx, report.Updated, event)
		}
	}
}
