package plan

import (
	"testing"
	"time"
)

func TestARejectedStepIsRetriedEverMoreSlowly(t *testing.T) {
	var history History
	steps, want := namedSteps("chart"), 2*time.Second
	for rejections := 1; rejections < 100; rejections++ {
		history = history.Rejected(steps, "denied", noon)
		message, retryAt := history.Rejection(steps[0], noon)
		if message != "denied" || retryAt.Sub(noon) != want {
			t.Fatalf("after %d rejections: %q for %s, want %s", rejections, message, retryAt.Sub(noon), want)
		}
		if message, _ := history.Rejection(steps[0], retryAt); message != "" {
			t.Fatalf("after %d rejections: still held when the time has come", rejections)
		}
		want = min(2*want, 5*time.Minute)
	}
}
