package controllers

import (
	"sync"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

const (
	firstErrorDelay = 100 * time.Millisecond
	maxErrorDelay   = time.Minute
)

// backoff delays a key for as long as it has been failing. Doubling for each failure would not do: watch
// events bring passes too, so a second's outage would leave a busy cluster asleep for a minute.
type backoff struct {
	// failingSince holds a time.Time for each key.
	failingSince sync.Map
}

// When implements workqueue.TypedRateLimiter.
func (b *backoff) When(key reconcile.Request) time.Duration {
	stored, _ := b.failingSince.LoadOrStore(key, time.Now())
	since, _ := stored.(time.Time)
	return min(max(time.Since(since), firstErrorDelay), maxErrorDelay)
}

// Forget implements workqueue.TypedRateLimiter.
func (b *backoff) Forget(key reconcile.Request) { b.failingSince.Delete(key) }

// NumRequeues implements workqueue.TypedRateLimiter. Failures are not counted.
func (b *backoff) NumRequeues(reconcile.Request) int { return 0 }
