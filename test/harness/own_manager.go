package harness

import (
	"context"
	"time"

	"github.com/stretchr/testify/require"
	clocktesting "k8s.io/utils/clock/testing"

	"github.com/drover-dev/drover/controllers"
)

// ownShard is that of every scope's own manager. Their namespaces keep them apart.
const ownShard = "own"

// OwnManager gives the ClusterV2s that the scope builds from now on a manager with those options.
// It ends after the closing checks.
func (s *Scope) OwnManager(options controllers.Options) {
	s.T.Helper()
	options.Namespaces, options.Shard, options.SettleTime = []string{s.Namespace}, ownShard, SettleTime
	stop, err := s.Env.Launch(s.Env.ManagerConfig(), options)
	require.NoError(s.T, err)
	s.stopOwnManager = stop
}

// OwnClock is OwnManager with a clock that the returned function moves on. A creationTimestamp stays real, so a later
// backup starts with that time taken from its timeout.
func (s *Scope) OwnClock() (skip func(time.Duration)) {
	s.T.Helper()
	clock := RunningClock(s.ctx, time.Now())
	s.OwnManager(controllers.Options{Clock: clock})
	return func(span time.Duration) {
		s.T.Helper()
		s.AwaitQuiet() // A pass that is under way would set its alarm late.
		clock.Step(span)
	}
}

// RunningClock starts at the given time and keeps pace with the real one, so that it can be moved and still
// lets manifests settle.
func RunningClock(ctx context.Context, start time.Time) *clocktesting.FakeClock {
	const tick = 50 * time.Millisecond
	clock := clocktesting.NewFakeClock(start)
	go func() {
		for last := time.Now(); ctx.Err() == nil; {
			time.Sleep(tick)
			passed := time.Since(last)
			clock.Step(passed)
			last = last.Add(passed)
		}
	}()
	return clock
}
