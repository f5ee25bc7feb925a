package decision

import "time"

// Moment is what a pure decision knows of time and of earlier passes.
type Moment struct {
	Now time.Time
	// SettleTime is how long manifests must be still before a disruptive step, so that one commit counts as one change.
	SettleTime time.Duration
	// GracePeriod is how long a destruction leaves for its manifest to be put back.
	GracePeriod time.Duration
	History     History
	// Waived are the reasons of waits to take as over, so that a preview can find those that come after them.
	Waived []string
	// NoticesSeen is set by a preview, which leaves out the moment that another controller needs to see a notice.
	NoticesSeen bool
}

// SettledAt returns when the manifests will have been still for long enough.
func (m Moment) SettledAt() time.Time { return m.History.stillSince.Add(m.SettleTime) }

// Settled reports whether they have.
func (m Moment) Settled() bool { return !m.Now.Before(m.SettledAt()) }

// Earliest returns the earlier of two times, where zero means never.
func Earliest(a, b time.Time) time.Time {
	bIsEarlier := !b.IsZero() && b.Before(a)
	if a.IsZero() || bIsEarlier {
		return b
	}
	return a
}
