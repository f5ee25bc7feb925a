package controllers

import (
	"testing"
	"testing/synctest"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

func TestBackoffGrowsWithTimeAndNotWithFailures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var limiter backoff
		var key reconcile.Request
		for _, test := range []struct{ after, want time.Duration }{
			{0, firstErrorDelay}, {2 * time.Second, 2 * time.Second}, {2 * time.Second, 4 * time.Second},
			{time.Hour, maxErrorDelay},
		} {
			time.Sleep(test.after)
			for range 20 {
				if got := limiter.When(key); got != test.want {
					t.Fatalf("%+v: got %s", test, got)
				}
			}
		}
		if limiter.Forget(key); limiter.When(key) != firstErrorDelay {
			t.Error("a success does not end the backoff")
		}
	})
}
