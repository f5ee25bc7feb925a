package controllers

import (
	"context"
	"errors"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/store"
)

// recheckDelay brings the next pass when no watch event does, as after a write that the server dropped.
const recheckDelay = 500 * time.Millisecond

// loop reconciles the keys of one kind.
type loop[Input any] struct {
	*environment
	observe func(r *store.Reader, namespace, name string) Input
	decide  func(Input, plan.Moment) decision.Decision
	queue   workqueue.TypedRateLimitingInterface[reconcile.Request]
	// memories holds a *memory for each key. The queue gives a key to one worker at a time.
	memories sync.Map
}

type memory struct {
	history plan.History
	alarm   clock.Timer
}

// Wake implements store.Waker.
func (l *loop[Input]) Wake(key types.NamespacedName) {
	l.queue.Add(reconcile.Request{NamespacedName: key})
}

// Reconcile makes one pass. A pass that writes to Rancher leaves reporting to the next one, which sees the result.
func (l *loop[Input]) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	dependent := store.Dependent{Waker: l, Key: request.NamespacedName}
	var input Input
	if err := l.cache.Observe(ctx, dependent, func(r *store.Reader) { input = l.observe(r, request.Namespace, request.Name) }); err != nil {
		return reconcile.Result{}, err
	}
	stored, _ := l.memories.LoadOrStore(dependent.Key, &memory{})
	remembered, _ := stored.(*memory)
	decided := l.decide(input, plan.Moment{Now: l.Clock.Now(), SettleTime: l.SettleTime, History: remembered.history})
	remembered.history = decided.History
	l.setAlarm(remembered, dependent.Key, decided.WakeAt)
	if len(decided.Reports) == 0 && len(decided.Writes) == 0 && !decided.Watching {
		l.cache.Forget(dependent)
		l.memories.Delete(dependent.Key)
		return reconcile.Result{}, nil
	}

	err := l.addFinalizers(ctx, decided.Reports)
	switch {
	case err != nil:
	case len(decided.Writes) > 0:
		if err = l.write(ctx, decided, remembered); err == nil {
			return reconcile.Result{RequeueAfter: recheckDelay}, nil
		}
	default:
		err = l.report(ctx, decided)
	}
	if isStale(err) {
		return reconcile.Result{RequeueAfter: recheckDelay}, nil
	}
	return reconcile.Result{}, err
}

// write makes the decision's writes, and tells the manifests of a failure that the next pass will not.
func (l *loop[Input]) write(ctx context.Context, decided decision.Decision, remembered *memory) error {
	steps := decided.Plan.Admitted()
	err := l.writer.writeAll(ctx, decided.Writes)
	switch {
	case err == nil:
		remembered.history = remembered.history.Wrote(steps, l.Clock.Now())
		l.metrics.Wrote(decided, l.Clock.Now())
		l.announce(ctx, decided)
		return nil
	case isStale(err):
		return err
	}
	message := decided.Secrets.Scrub(err.Error())
	problem := plan.Wait(v1alpha1.ReasonRetrying, "a write to Rancher failed and will be tried again: %s", message)
	if isRejection(err) {
		if len(steps) > 0 && steps[0].Edit != nil {
			log.FromContext(ctx).Info("Rancher rejected a write", "message", message)
			remembered.history = remembered.history.Rejected(steps, message, l.Clock.Now())
			return nil
		}
		problem = plan.Stall(v1alpha1.ReasonRejected, "Rancher rejected the change: %s", message)
	}
	for _, report := range decided.Reports {
		report.Fail(problem)
	}
	return errors.Join(errors.New(problem.Message), l.report(ctx, decided))
}

func (l *loop[Input]) setAlarm(remembered *memory, key types.NamespacedName, at time.Time) {
	if remembered.alarm != nil {
		remembered.alarm.Stop()
		remembered.alarm = nil
	}
	if delay := at.Sub(l.Clock.Now()); delay > 0 {
		remembered.alarm = l.Clock.AfterFunc(delay, func() { l.Wake(key) })
	} else if !at.IsZero() {
		l.Wake(key)
	}
}
