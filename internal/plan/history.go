package plan

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
)

const (
	// A value that has to be put back maxCorrections times, each within correctionMemory of the last, is given up on.
	maxCorrections   = 5
	correctionMemory = 30 * time.Second

	firstRetryDelay = 2 * time.Second
	maxRetryDelay   = 5 * time.Minute
	// maxDoublings is enough to reach maxRetryDelay, and too few to overflow.
	maxDoublings = 9
)

// History is what recent passes over one cluster have learnt. It lives in memory only:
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

// Forgiving returns the history without corrections that have stuck, given the steps still to write,
// and when to ask again.
func (h History) Forgiving(steps []*Step, now time.Time) (History, time.Time) {
	var again time.Time
	h.setbacks = maps.Clone(h.setbacks)
	for key, last := range h.setbacks {
		switch stuckAt := last.at.Add(correctionMemory); {
		case last.corrections < maxCorrections || slices.ContainsFunc(steps, func(step *Step) bool { return step.key() == key }):
		case now.Before(stuckAt):
			again = Earliest(again, stuckAt)
		default:
			delete(h.setbacks, key)
		}
	}
	return h, again
}

// Wrote returns the history after steps were written.
func (h History) Wrote(steps []*Step, now time.Time) History {
	return h.update(steps, func(step *Step, last setback) setback {
		// An outside edit to a value from a Secret looks like a changed Secret.
		mayCorrect := step.Cause == CauseDrift || step.Cause == CauseSecret || step.Cause == CauseUpkeep
		if !mayCorrect && !step.Partial {
			return setback{}
		}
		if now.Sub(last.at) > correctionMemory || last.stage != step.Stage {
			last.corrections = 0
		}
		return setback{at: now, corrections: last.corrections + 1, stage: step.Stage}
	})
}

// Rejected returns the history after Rancher refused a write. Steps that were refused together are
// then tried one by one, so that a bad pool does not hold up the others.
func (h History) Rejected(steps []*Step, message string, now time.Time) History {
	return h.update(steps, func(_ *Step, last setback) setback {
		if len(steps) > 1 {
			return setback{suspected: true, rejections: last.rejections}
		}
		return setback{at: now, suspected: true, rejections: last.rejections + 1, rejection: message}
	})
}

func (h History) update(steps []*Step, next func(*Step, setback) setback) History {
	setbacks := map[string]setback{}
	maps.Copy(setbacks, h.setbacks)
	for _, step := range steps {
		key := step.key()
		setbacks[key] = next(step, setbacks[key])
		if setbacks[key] == (setback{}) {
			delete(setbacks, key)
		}
	}
	h.setbacks = setbacks
	return h
}

// hold returns why a step is not tried again yet, and when it will be.
func (h History) hold(step *Step, now time.Time) (*Problem, time.Time) {
	if h.setbacks[step.key()].corrections >= maxCorrections {
		return Stall(v1alpha1.ReasonValueNotKept,
			"%s does not keep its value: Rancher lacks the field, or it or another client rewrites it. Drover has stopped after %d tries. "+
				"Remove the field, list it under the cluster's ignore, or edit the manifest to try again",
			cmp.Or(string(step.Differences[0].Path), step.Target()), maxCorrections), time.Time{}
	}
	if message, retryAt := h.Rejection(step, now); message != "" {
		return Stall(v1alpha1.ReasonRejected, "Rancher rejected the change to %s: %s", step.Describe(), message), retryAt
	}
	return nil, time.Time{}
}

// Rejection returns what Rancher said when it refused a step, and when to try again. It returns "" once that time has come.
func (h History) Rejection(step *Step, now time.Time) (message string, retryAt time.Time) {
	last := h.setbacks[step.key()]
	if last.rejections == 0 {
		return "", time.Time{}
	}
	retryAt = last.at.Add(min(firstRetryDelay<<min(last.rejections-1, maxDoublings), maxRetryDelay))
	if !now.Before(retryAt) {
		return "", time.Time{}
	}
	return last.rejection, retryAt
}

// isolateSuspect leaves only one step admitted if some were part of a rejected write.
func (h History) isolateSuspect(admitted []*Step) {
	if !slices.ContainsFunc(admitted, func(step *Step) bool { return h.setbacks[step.key()].suspected }) {
		return
	}
	first := slices.IndexFunc(admitted, func(step *Step) bool {
		return !slices.ContainsFunc(admitted, func(other *Step) bool { return slices.Contains(step.After, other.Address) })
	})
	for i, step := range admitted {
		if i != max(first, 0) {
			step.Hold = Wait(v1alpha1.ReasonRetrying, "Rancher rejected a write, so its changes are being tried one by one")
		}
	}
}
