package controllers

import (
	"context"
	"errors"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// catchUpTimeout bounds the wait for a watch that lags. A pass on a stale cache is wasteful, but safe.
const catchUpTimeout = time.Second

// pass carries out one decision.
type pass struct {
	*environment
	decision.Decision
	writer writer
}

func (e *environment) newPass(decided decision.Decision) *pass {
	return &pass{environment: e, Decision: decided, writer: writer{client: e.client}}
}

// run either writes to Rancher or reports: after a write, the next pass sees the result and reports that.
// It returns whether such a pass has to follow.
func (p *pass) run(ctx context.Context) (unfinished bool, err error) {
	defer p.catchUp(ctx)
	wrote, err := p.writeOrReport(ctx)
	if isStale(err) {
		return true, nil
	}
	return wrote, err
}

func (p *pass) writeOrReport(ctx context.Context) (wrote bool, err error) {
	if err := p.addFinalizers(ctx); err != nil {
		return false, err
	}
	if len(p.Writes) > 0 {
		write := p.write
		if p.Independent {
			write = p.writeEach
		}
		err := write(ctx)
		return err == nil, err
	}
	errandErr := p.runErrands(ctx)
	return false, errors.Join(errandErr, p.report(ctx))
}

// write makes the decision's writes, and tells the manifests of a failure that the next pass will not.
func (p *pass) write(ctx context.Context) error {
	err := p.confirmManifests(ctx)
	rejected := false
	if err == nil {
		err = p.writer.writeAll(ctx, p.Writes)
		rejected = isRejection(err)
	}
	switch {
	case err == nil:
		p.History = p.History.Wrote(p.Attempted, p.Clock.Now())
		p.metrics.Wrote(p.Decision, p.Clock.Now())
		p.announce(ctx)
		return nil
	case isStale(err):
		return err
	}
	message := p.Secrets.Scrub(err.Error())
	trouble := problem.Wait(v1alpha1.ReasonRetrying, "a write to Rancher failed and will be tried again: %s", message)
	if rejected {
		if len(p.Attempted) > 0 {
			log.FromContext(ctx).Info("Rancher rejected a write", "message", message)
			p.History = p.History.Rejected(p.Attempted, message, p.Clock.Now())
			return nil
		}
		trouble = problem.Stall(v1alpha1.ReasonRejected, "Rancher rejected the change: %s", message)
	}
	for _, report := range p.Reports {
		report.Fail(trouble)
	}
	return errors.Join(errors.New(trouble.Message()), p.report(ctx))
}

// runErrands adds a failure to what the manifests are waiting for.
func (p *pass) runErrands(ctx context.Context) error {
	for _, errand := range p.Errands {
		err := errand(ctx)
		if err == nil {
			continue
		}
		for _, report := range p.Reports {
			if report.Problem.Is(v1alpha1.ReasonRollingOut, v1alpha1.ReasonDeleting) {
				report.Problem = report.Problem.Adding(
					"; a request to the cluster failed and will be tried again: " + err.Error())
			}
		}
		return err
	}
	return nil
}

// catchUp holds the key until the cache shows what the pass wrote. Each write wakes the key,
// and a pass that saw only the first would send the others again.
func (p *pass) catchUp(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, catchUpTimeout)
	defer cancel()
	for _, written := range p.writer.written {
		p.cache.CatchUp(ctx, written)
	}
}
