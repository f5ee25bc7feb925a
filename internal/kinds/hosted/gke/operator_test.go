package gke

import (
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/kinds/hosted"
)

func TestPassingThroughOff(t *testing.T) {
	bounds := func(low, high string) string {
		return "{enabled: true, minNodeCount: " + low + ", maxNodeCount: " + high + "}"
	}
	const repair, full = "{autoRepair: true}", "{autoRepair: true, autoUpgrade: true}"
	for name, test := range map[string]struct {
		path                 jsontree.Path
		want, told, reported string
		off, held            bool
	}{
		"one bound":        {autoscaling, bounds("1", "5"), bounds("1", "3"), bounds("1", "3"), true, false},
		"off, unconfirmed": {autoscaling, bounds("1", "5"), "{}", bounds("1", "3"), true, true},
		"off, confirmed":   {autoscaling, bounds("1", "5"), "{}", "{}", false, false},
		"both bounds":      {autoscaling, bounds("2", "5"), bounds("1", "3"), bounds("1", "3"), false, false},
		"a minimum of 0":   {autoscaling, bounds("0", "5"), bounds("0", "3"), bounds("0", "3"), false, false},
		"a second flag":    {management, full, repair, repair, true, false},
		"one flag fewer":   {management, repair, full, full, false, false},
	} {
		step := &plan.Step{Address: plan.Address{Path: test.path}}
		change := hosted.Change{Want: parse(t, test.want), Have: parse(t, test.told), Reported: parse(t, test.reported)}
		got := passThroughOff(step, change)
		if jsontree.IsEmpty(got) != test.off || step.Partial != test.off || (step.Blocked != nil) != test.held {
			t.Errorf("%s: got %v, partial %v, hold %v", name, got, step.Partial, step.Blocked)
		}
	}
}
