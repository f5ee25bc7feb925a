package gate

import (
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
)

func hourLong(schedule, zone string) v1alpha1.Window {
	return v1alpha1.Window{Schedule: schedule, TimeZone: zone, Duration: metav1.Duration{Duration: time.Hour}}
}

func TestNextOpening(t *testing.T) {
	const berlin, newYork = "Europe/Berlin", "America/New_York"
	for name, test := range map[string]struct{ schedule, zone, now, want string }{
		"UTC by default":           {"0 2 * * 6", "", "2026-01-01T12:00:00Z", "2026-01-03T02:00:00Z"},
		"just opened":              {"0 2 * * 6", "", "2026-01-03T02:00:00Z", "2026-01-03T02:00:00Z"},
		"about to close":           {"0 2 * * 6", "", "2026-01-03T02:59:59Z", "2026-01-03T02:00:00Z"},
		"just closed":              {"0 2 * * 6", "", "2026-01-03T03:00:00Z", "2026-01-10T02:00:00Z"},
		"open across midnight":     {"30 23 * * FRI", "", "2026-01-03T00:15:00Z", "2026-01-02T23:30:00Z"},
		"the zone's own weekday":   {"0 2 * * 6", "Asia/Kolkata", "2026-01-02T12:00:00Z", "2026-01-03T02:00:00+05:30"},
		"leap day":                 {"0 0 29 2 *", "", "2026-01-01T00:00:00Z", "2028-02-29T00:00:00Z"},
		"Berlin, skipped":          {"30 2 * * *", berlin, "2026-03-28T12:00:00Z", "2026-03-29T03:30:00+02:00"},
		"Berlin, after the gap":    {"0 4 * * *", berlin, "2026-03-28T12:00:00Z", "2026-03-29T04:00:00+02:00"},
		"Berlin, repeated":         {"30 2 * * *", berlin, "2026-10-24T12:00:00Z", "2026-10-25T02:30:00+02:00"},
		"Berlin, not twice":        {"30 2 * * *", berlin, "2026-10-25T02:45:00+01:00", "2026-10-26T02:30:00+01:00"},
		"Berlin, after the repeat": {"0 3 * * *", berlin, "2026-10-24T12:00:00Z", "2026-10-25T03:00:00+01:00"},
		"New York, skipped":        {"30 2 * * *", newYork, "2026-03-07T12:00:00Z", "2026-03-08T03:30:00-04:00"},
		"New York, a whole hour":   {"30 1 * * *", newYork, "2026-03-08T03:15:00-04:00", "2026-03-08T01:30:00-05:00"},
		"New York, repeated":       {"30 1 * * *", newYork, "2026-10-31T12:00:00Z", "2026-11-01T01:30:00-04:00"},
		"New York, not twice":      {"30 1 * * *", newYork, "2026-11-01T01:45:00-05:00", "2026-11-02T01:30:00-05:00"},
	} {
		now, err := time.Parse(time.RFC3339, test.now)
		if err != nil {
			t.Fatal(err)
		}
		// The earliest window counts, wherever it is in the list.
		opening, trouble := NextOpening([]v1alpha1.Window{
			hourLong("0 0 29 2 *", ""), hourLong(test.schedule, test.zone),
		}, now)
		if got := opening.Format(time.RFC3339); trouble != nil || got != test.want {
			t.Errorf("%s: opens at %s (%v), want %s", name, got, trouble, test.want)
		}
	}
}

func TestInvalidWindowNamesItsField(t *testing.T) {
	for window, field := range map[v1alpha1.Window]string{
		hourLong("0 2 * * 6", "Europe/Berln"):   "timeZone",
		hourLong("0 2 * * 6", "Local"):          "timeZone",
		hourLong("", ""):                        "schedule",
		hourLong("0 0 2 * * 6", ""):             "schedule",
		hourLong("0 24 * * *", ""):              "schedule",
		hourLong("0 2 * * 7", ""):               "schedule",
		hourLong("0 2 30 2 *", ""):              "schedule",
		hourLong("@daily", ""):                  "schedule",
		hourLong("TZ=Asia/Tokyo 0 2 * * 6", ""): "schedule",
	} {
		_, trouble := NextOpening([]v1alpha1.Window{hourLong("* * * * *", ""), window}, noon)
		if !trouble.IsStalled() || !strings.HasPrefix(trouble.Message(), "spec.rollout.windows[1]."+field) {
			t.Errorf("%+v: %+v", window, trouble)
		}
	}
}
