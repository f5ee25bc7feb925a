package gate

import (
	"fmt"
	"time"
	_ "time/tzdata" // The manager's image has no zone files.

	"github.com/robfig/cron/v3"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// maxClockShift is more than any zone moves its clocks by for daylight saving.
const maxClockShift = 3 * time.Hour

var fiveFields = cron.NewParser(cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow)

// NextOpening returns when the first window that has not closed yet opens, which is in the past
// while it is open. With no windows it is the zero time.
func NextOpening(windows []v1alpha1.Window, now time.Time) (time.Time, *problem.Problem) {
	var earliest time.Time
	for i, window := range windows {
		opening, trouble := nextOpening(fmt.Sprintf("spec.rollout.windows[%d]", i), window, now)
		if trouble != nil {
			return time.Time{}, trouble
		}
		earliest = decision.Earliest(earliest, opening)
	}
	return earliest, nil
}

// nextOpening follows the schedule on the wall clock, so that a time which daylight saving skips or
// repeats still opens the window once.
func nextOpening(field string, window v1alpha1.Window, now time.Time) (time.Time, *problem.Problem) {
	zone, err := time.LoadLocation(window.TimeZone)
	if err != nil || window.TimeZone == "Local" {
		return time.Time{}, problem.At(field+".timeZone").Invalid(
			"%q is unknown; write an IANA name such as Europe/Berlin", window.TimeZone)
	}
	schedule, err := fiveFields.Parse("TZ=UTC " + window.Schedule)
	if err != nil {
		return time.Time{}, problem.At(field+".schedule").Invalid(
			"%v; write five cron fields such as \"0 2 * * 6\", with Sunday as 0", err)
	}
	closedBefore := now.Add(-window.Duration.Duration)
	from := wallClock(closedBefore.In(zone)).Add(-maxClockShift)
	for wall := schedule.Next(from); !wall.IsZero(); wall = schedule.Next(wall) {
		if opening := instant(wall, zone); opening.After(closedBefore) {
			return opening, nil
		}
	}
	return time.Time{}, problem.At(field + ".schedule").Invalid("no day has such a date; correct it")
}

// wallClock returns what a clock shows at t, as a time in UTC.
func wallClock(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// instant returns when a clock in the zone first shows wall or, if it skips that, when it would have.
func instant(wall time.Time, zone *time.Location) time.Time {
	// Around a shift, time.Date picks either offset, depending on the zone.
	t := time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), 0, 0, zone)
	_, offset := t.Add(-maxClockShift).Zone()
	unshifted := wall.Add(-time.Duration(offset) * time.Second).In(zone)
	if wallClock(t).Equal(wall) && !wallClock(unshifted).Equal(wall) {
		return t
	}
	return unshifted
}
