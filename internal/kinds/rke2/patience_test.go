package rke2

import (
	"strings"
	"testing"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestEveryWaitForRancherHasALimit(t *testing.T) {
	waiting := func(message string) func(*Input) {
		return func(in *Input) { in.ControlPlane.Ready = rancher.Condition{Status: "Unknown", Message: message} }
	}
	unapplied := func(in *Input) { in.ControlPlane.Applied = false }
	beaconHeld := func(in *Input) { in.Beacon = &rancher.Beacon{Owner: "planner"} }
	for name, test := range map[string]struct {
		first, then func(*Input)
		after       time.Duration
		want        string
	}{
		"an old spec, briefly":          {unapplied, unapplied, time.Minute, v1alpha1.ReasonRollingOut},
		"an old spec":                   {unapplied, unapplied, plannerLimit, v1alpha1.ReasonNoProgress},
		"the Beacon, briefly":           {beaconHeld, beaconHeld, time.Minute, ""},
		"the Beacon":                    {beaconHeld, beaconHeld, plannerLimit, v1alpha1.ReasonNoProgress},
		"the Beacon, after it was free": {nil, beaconHeld, time.Hour, ""},
		"a slow machine":                {waiting("a"), waiting("a"), plannerLimit, v1alpha1.ReasonRollingOut},
		"one message for good":          {waiting("a"), waiting("a"), rolloutLimit, v1alpha1.ReasonNoProgress},
		"a long rollout":                {waiting("a"), waiting("b"), rolloutLimit, v1alpha1.ReasonRollingOut},
	} {
		w := running(t)
		w.disturb = test.first
		first := w.decide()
		if first.WakeAt.IsZero() != (test.first == nil) {
			t.Errorf("%s: the next pass is at %v", name, first.WakeAt)
		}
		w.disturb = test.then
		later := w.observe().Decide(decision.Moment{Now: noon.Now.Add(test.after), History: first.History})
		if got := reasonOf(later, "prod"); got != test.want {
			t.Errorf("%s: got %q", name, got)
		}

		later.Reports[0].SetConditions(later.Secrets, noon.Now)
		w.manifest.Status.Status = *later.Reports[0].Updated.CommonStatus()
		if got := reasonOf(w.decide(), "prod"); got != test.want {
			t.Errorf("%s: after a restart, got %q", name, got)
		}
	}
}

func TestClusterThatIsLeftPausedSaysHowToGoOn(t *testing.T) {
	w := running(t)
	w.disturb = func(in *Input) {
		in.ControlPlane.Ready = rancher.Condition{
			Status: "Unknown", Message: "CAPI cluster or RKEControlPlane is paused",
		}
	}
	const want = `kubectl -n fleet-default patch clusters.cluster.x-k8s.io prod --type=merge -p ` +
		`'{"spec":{"paused":false}}'`
	if got := w.decide().Reports[0].Problem.Message(); !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}
