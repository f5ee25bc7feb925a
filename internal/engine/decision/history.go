package decision

import (
	"maps"
	"slices"
	"time"

	"github.com/drover-dev/drover/internal/engine/plan"
)

const (
	// MaxCorrections is how often a value is put back, each within correctionMemory of the last,
	// before Drover gives up.
	MaxCorrections   = 5
	correctionMemory = 30 * time.Second

	firstRetryDelay = 2 * time.Second
	maxRetryDelay   = 5 * time.Minute
	// maxDoublings is enough to reach maxRetryDelay, and too few to overflow.
	maxDoublings = 9
)

// Attempt is one thing that a write asks of Rancher, such as a step or a backup.
type Attempt struct {
	// Key tells it from any that would write something else.
	Key string
	// MayRepeat is set if having to write it again means that its value does not stick.
	MayRepeat bool
	// Stage tells apart the writes of an attempt that takes several.
	Stage int32
	// OperatorIdleSince is the step's.
	OperatorIdleSince time.Time
	// Description tells of an independent write in the log and in an event.
	Description string
}

// AttemptsAt returns what writing the steps attempts.
func AttemptsAt(steps []*plan.Step) (attempts []Attempt) {
	// An outside edit to a value from a Secret looks like a changed Secret.
	corrections := []plan.Cause{plan.CauseDrift, plan.CauseSecret, plan.CauseUpkeep}
	for _, step := range steps {
		mayRepeat := step.Partial || slices.Contains(corrections, step.Cause)
		attempts = append(attempts, Attempt{
			Key: step.Key(), MayRepeat: mayRepeat, Stage: step.Stage, OperatorIdleSince: step.OperatorIdleSince,
		})
	}
	return attempts
}

// AttemptsOf returns what a plan's writes attempt. A rejected notice counts against its step, but is no correction.
func AttemptsOf(p plan.Plan) []Attempt {
	attempts := AttemptsAt(p.Attempted())
	for _, step := range p.Announcing {
		attempts = append(attempts, Attempt{Key: step.Key()})
	}
	return attempts
}

// History is what recent passes over one family have learnt. It lives in memory only:
// losing it costs a few seconds' wait or a few more attempts, and never safety.
type History struct {
	manifests  string
	stillSince time.Time
	setbacks   map[string]setback
	// awaited times a wait that has a limit, and strays the annotations that approve nothing.
	awaited, strays stopwatch
}

// stopwatch knows since when something has been in one state.
type stopwatch struct {
	state string
	since time.Time
}

func (s stopwatch) in(state string, now time.Time) stopwatch {
	if s.state == state {
		return s
	}
	return stopwatch{state, now}
}

type setback struct {
	at          time.Time
	corrections int
	stage       int32
	// overlooked is set if the operator had not stirred since the write before the last.
	overlooked bool
	// suspected is set once the step was part of a write that was rejected as a whole.
	suspected  bool
	rejections int
	rejection  string
}

// Seeing returns the history once the manifests are seen in the state that fingerprint stands for.
// Any edit starts afresh, so that whatever was given up on is tried again.
func (h History) Seeing(fingerprint string, now time.Time) History {
	if h.manifests == fingerprint {
		return h
	}
	return History{manifests: fingerprint, stillSince: now, strays: h.strays}
}

// Awaiting returns the history once a wait is seen in the given state, and since when it has been in that state.
func (h History) Awaiting(state string, now time.Time) (History, time.Time) {
	h.awaited = h.awaited.in(state, now)
	return h, h.awaited.since
}

// Straying is Awaiting for the annotations that approve nothing.
func (h History) Straying(state string, now time.Time) (History, time.Time) {
	h.strays = h.strays.in(state, now)
	return h, h.strays.since
}

// Forgiving returns the history without corrections that have stuck, given what is still to write,
// and when to ask again.
func (h History) Forgiving(pending []Attempt, now time.Time) (History, time.Time) {
	var again time.Time
	h.setbacks = maps.Clone(h.setbacks)
	for key, last := range h.setbacks {
		isPending := slices.ContainsFunc(pending, func(attempt Attempt) bool { return attempt.Key == key })
		if isPending || !h.GaveUp(key) {
			continue
		}
		if stuckAt := last.at.Add(correctionMemory); now.Before(stuckAt) {
			again = Earliest(again, stuckAt)
		} else {
			delete(h.setbacks, key)
		}
	}
	return h, again
}

// Wrote returns the history after a write has succeeded.
func (h History) Wrote(attempts []Attempt, now time.Time) History {
	return h.update(attempts, func(attempt Attempt, last setback) setback {
		if !attempt.MayRepeat {
			return setback{}
		}
		if now.Sub(last.at) > correctionMemory || last.stage != attempt.Stage {
			last.corrections = 0
		}
		idle := attempt.OperatorIdleSince
		overlooked := !idle.IsZero() && idle.Before(last.at.Truncate(time.Second))
		return setback{at: now, corrections: last.corrections + 1, stage: attempt.Stage, overlooked: overlooked}
	})
}

// Rejected returns the history after Rancher refused a write. Attempts that were refused together are
// then made one by one, so that a bad pool does not hold up the others.
func (h History) Rejected(attempts []Attempt, message string, now time.Time) History {
	return h.update(attempts, func(_ Attempt, last setback) setback {
		if len(attempts) > 1 {
			return setback{suspected: true, rejections: last.rejections}
		}
		return setback{at: now, suspected: true, rejections: last.rejections + 1, rejection: message}
	})
}

func (h History) update(attempts []Attempt, next func(Attempt, setback) setback) History {
	setbacks := map[string]setback{}
	maps.Copy(setbacks, h.setbacks)
	for _, attempt := range attempts {
		setbacks[attempt.Key] = next(attempt, setbacks[attempt.Key])
		if setbacks[attempt.Key] == (setback{}) {
			delete(setbacks, attempt.Key)
		}
	}
	h.setbacks = setbacks
	return h
}

// GaveUp reports whether an attempt has had to be repeated so often that it is not made again.
func (h History) GaveUp(key string) bool { return h.setbacks[key].corrections >= MaxCorrections }

// Overlooked reports whether an attempt was repeated only because nothing acted on it, and when it was last written.
func (h History) Overlooked(key string) (overlooked bool, wroteAt time.Time) {
	return h.setbacks[key].overlooked, h.setbacks[key].at
}

// Suspects reports whether an attempt was part of a write that Rancher rejected.
func (h History) Suspects(key string) bool { return h.setbacks[key].suspected }

// Rejections counts how often in a row Rancher has refused an attempt.
func (h History) Rejections(key string) int { return h.setbacks[key].rejections }

// Rejection returns what Rancher said when it refused an attempt, and when to try again.
// It returns "" once that time has come.
func (h History) Rejection(key string, now time.Time) (message string, retryAt time.Time) {
	last := h.setbacks[key]
	if last.rejections == 0 {
		return "", time.Time{}
	}
	retryAt = last.at.Add(RetryDelay(last.rejections-1, maxRetryDelay))
	if !now.Before(retryAt) {
		return "", time.Time{}
	}
	return last.rejection, retryAt
}

// RetryDelay returns a delay that doubles with each earlier failure, up to a limit.
func RetryDelay(earlier int, limit time.Duration) time.Duration {
	return min(firstRetryDelay<<min(max(earlier, 0), maxDoublings), limit)
}
