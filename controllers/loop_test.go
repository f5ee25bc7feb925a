package controllers

import (
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// The loop has no cache, so a pass would panic.
func TestRestingKeyIsPutOffAndNotDropped(t *testing.T) {
	var l loop
	var request reconcile.Request
	l.memories.Store(request.NamespacedName, &memory{restsUntil: time.Now().Add(time.Hour)})
	result, err := l.Reconcile(t.Context(), request)
	if err != nil || result.RequeueAfter <= 0 {
		t.Errorf("got %+v and %v, want a pass after the rest", result, err)
	}
}
