package operation

import (
	"time"

	"github.com/drover-dev/drover/internal/rancher"
)

// Answer is what a managed cluster last said when it was asked. It is nil until the first request has ended.
type Answer[T any] struct {
	Value T
	// Err is why there is no value, and Silence for how long every request has failed.
	Err     error
	Silence time.Duration
}

// Listing is the answer when a cluster is asked for its snapshot files.
type Listing = Answer[[]*rancher.Snapshot]

func (a *Answer[T]) answered() bool { return a != nil && a.Err == nil }

// awaited reports whether there is no answer, and requests have not yet been failing for that long.
func (a *Answer[T]) awaited(limit time.Duration) bool {
	return a == nil || a.Err != nil && a.Silence < limit
}
