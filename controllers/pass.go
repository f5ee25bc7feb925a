package controllers

import (
	"context"
	"errors"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/plan"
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
	err = p.addFinalizers(ctx)
	switch {
	case err != nil:
	case len(p.Writes) > 0:
		err = p.write(ctx)
		unfinished = err == nil
	default:
		err = p.report(ctx)
	}
	if isStale(err) {
		return true, nil
	}
	return unfinished, err
}

// write makes the decision's writes, and tells the manifests of a failure that the next pass will not.
func (p *pass) write(ctx context.Context) error {
	steps := p.Attempted
	err := p.confirmManifests(ctx)
	if err == nil {
		err = p.writer.writeAll(ctx, p.Writes)
	}
	switch {
	case err == nil:
		p.History = p.History.Wrote(steps, p.Clock.Now())
		p.metrics.Wrote(p.Decision, p.Clock.Now())
		p.announce(ctx)
		return nil
	case isStale(err):
		return err
	}
	message := p.Secrets.Scrub(err.Error())
	problem := plan.Wait(v1alpha1.ReasonRetrying, "a write to Rancher failed and will be tried again: %s", message)
	if isRejection(err) {
		if len(steps) > 0 {
			log.FromContext(ctx).Info("Rancher rejected a write", "message", message)
			p.History = p.History.Rejected(steps, message, p.Clock.Now())
			return nil
		}
		problem = plan.Stall(v1alpha1.ReasonRejected, "Rancher rejected the change: %s", message)
	}
	for _, report := range p.Reports {
		report.Fail(problem)
	}
	return errors.Join(errors.New(problem.Message), p.report(ctx))
}

// confirmManifests lets nothing be disrupted or deleted on the word of an outdated manifest. A write's
// resourceVersion vouches only for Rancher's object, which another shard may have written from a newer one.
func (p *pass) confirmManifests(ctx context.Context) error {
	deletes := slices.ContainsFunc(p.Writes, func(write plan.Write) bool { return write.After == nil })
	if !deletes && !slices.ContainsFunc(p.Plan.Admitted(), (*plan.Step).Disruptive) {
		return nil
	}
	for _, report := range p.Reports {
		if err := p.writer.confirm(ctx, report.Updated); err != nil {
			return err
		}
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
