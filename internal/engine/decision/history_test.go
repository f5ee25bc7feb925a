package decision

import (
	"testing"
	"time"
)

func TestARejectedStepIsRetriedEverMoreSlowly(t *testing.T) {
	var history History
	noon := time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)
	attempts, want := []Attempt{{Key: "chart"}}, 2*time.Second
	for rejections := 1; rejections < 100; rejections++ {
		history = history.Rejected(attempts, "denied", noon)
		message, retryAt := history.Rejection("chart", noon)
		if message != "denied" || retryAt.Sub(noon) != want {
			t.Fatalf("after %d rejections: %q for %s, want %s", rejections, message, retryAt.Sub(noon), want)
		}
		if message, _ := history.Rejection("chart", retryAt); message != "" {
			t.Fatalf("after %d rejections: still held when the time has come", rejections)
		}
		want = min(2*want, 5*time.Minute)
	}
}
