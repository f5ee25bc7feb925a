package controllers

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/store"
)

// recheckDelay brings the next pass when no watch event does, as after a write that the server dropped.
const recheckDelay = 500 * time.Millisecond

// loop reconciles the keys of one family.
type loop struct {
	*environment
	family family.Family
	queue  queue
	// memories holds a *memory for each key. The queue gives a key to one worker at a time.
	memories sync.Map
}

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

type memory struct {
	history decision.History
	alarm   clock.Timer
	// restsUntil is in real time, as the queue's delays are.
	restsUntil time.Time
}

// Wake implements store.Waker.
func (l *loop) Wake(key types.NamespacedName) {
	l.queue.Add(reconcile.Request{NamespacedName: key})
}

// Reconcile observes, decides, and carries the decision out.
func (l *loop) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	key := request.NamespacedName
	stored, _ := l.memories.LoadOrStore(key, &memory{})
	remembered, _ := stored.(*memory)
	if rest := time.Until(remembered.restsUntil); rest > 0 {
		return reconcile.Result{RequeueAfter: rest}, nil
	}

	dependent := store.Dependent{Waker: l, Key: key}
	var head v1alpha1.Manifest
	var observed family.Observation
	if err := l.cache.Observe(ctx, dependent, func(r *store.Reader) {
		head = l.family.HeadOf(r, key)
		if shardOf(head) == l.Shard {
			observed = l.family.Observe(r, key)
		}
	}); err != nil {
		return reconcile.Result{}, err
	}

	// Another shard's head stays watched: if it is deleted, the rest of its family falls to the default shard.
	decided := decision.Decision{Watching: head != nil}
	if observed != nil {
		decided = observed.Decide(decision.Moment{
			Now: l.Clock.Now(), SettleTime: l.SettleTime, GracePeriod: l.GracePeriod, History: remembered.history,
		})
	}
	decided.Reports = slices.DeleteFunc(decided.Reports, func(report *decision.Report) bool { return report.Implied })
	l.setAlarm(remembered, key, decided.WakeAt)
	if len(decided.Reports) == 0 && len(decided.Writes) == 0 && !decided.Watching {
		l.cache.Forget(dependent)
		l.memories.Delete(key)
		return reconcile.Result{}, nil
	}

	pass := l.newPass(decided)
	unfinished, err := pass.run(ctx)
	remembered.history = pass.History
	// A failure has its own delay, which a pass that only rests would reset.
	if err == nil {
		remembered.restsUntil = time.Now().Add(decided.Rest)
	}
	if unfinished {
		return reconcile.Result{RequeueAfter: recheckDelay}, nil
	}
	return reconcile.Result{}, err
}

func (l *loop) setAlarm(remembered *memory, key types.NamespacedName, at time.Time) {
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
