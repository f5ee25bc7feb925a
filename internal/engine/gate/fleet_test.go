package gate

import (
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
)

// inLastWave returns the gates of a cluster whose policy has opened only the first wave, for each of its changes.
func inLastWave() Gates {
	policy := &v1alpha1.RolloutPolicy{Spec: v1alpha1.RolloutPolicySpec{Waves: []v1alpha1.Wave{{Name: "canary"}}}}
	policy.Status.Rollouts = []v1alpha1.FleetRollout{
		{Template: "edge", Target: "new", OpenWaves: 1}, {Target: upgraded, OpenWaves: 1},
	}
	return Gates{
		Moment: decision.Moment{Now: noon, History: decision.History{}.Seeing("manifests", noon)},
		Fleet:  Fleet{Template: "edge", Revision: "new", PolicyName: "edge", Policy: policy, Wave: 1},
	}
}

func inheritedSteps(names string) []*plan.Step {
	steps := namedSteps(names)
	for _, step := range steps {
		step.FromTemplate = true
	}
	return steps
}

func TestWavesAndTheBudget(t *testing.T) {
	type edit = func(*Gates)
	var (
		open      = func(g *Gates) { g.Fleet.Policy.Status.Rollouts[0].OpenWaves = 2 }
		first     = func(g *Gates) { g.Fleet.Wave = 0 }
		slot      = func(g *Gates) { g.Fleet.HasSlot = true }
		halted    = func(g *Gates) { g.Fleet.Policy.Status.Halted = true }
		paused    = func(g *Gates) { g.Fleet.Policy.Spec.Suspend = true }
		down      = func(g *Gates) { g.Fleet.Down = true }
		hurt      = func(g *Gates) { g.Fleet.UnwellSinceRevision = true }
		night     = func(g *Gates) { g.Windows = atNight }
		asksFirst = func(g *Gates) { g.Policy = v1alpha1.ApprovalDisruptive }
	)
	for name, test := range map[string]struct {
		given                []edit
		inherited, own, want string
		expedited, wantsSlot bool
	}{
		"a closed wave holds all of the template": {inherited: "apps chart grow", want: "Wave Wave Wave"},
		"and any upgrade":                         {own: "upgrade", want: "Wave"},
		"but no other edit":                       {own: "chart apps", want: "go Budget", wantsSlot: true},
		"an open wave": {
			given: []edit{open}, inherited: "apps chart", want: "Budget go", wantsSlot: true,
		},
		"with a slot":             {given: []edit{open, slot}, inherited: "apps", want: "go", wantsSlot: true},
		"a slot opens none":       {given: []edit{slot}, inherited: "apps", want: "Wave"},
		"open for another change": {given: []edit{open}, own: "upgrade", want: "Wave"},
		"open for an older revision": {
			given: []edit{open, func(g *Gates) { g.Fleet.Revision = "newer" }}, inherited: "chart", want: "Wave",
		},
		"open by an older spec": {
			given: []edit{open, func(g *Gates) { g.Fleet.Policy.Generation++ }}, inherited: "chart", want: "Wave",
		},
		"the first wave needs no word": {
			given: []edit{first, func(g *Gates) { g.Fleet.Revision = "newer" }}, inherited: "chart", want: "go",
		},
		"unless it asks for approval": {
			given: []edit{first, func(g *Gates) {
				g.Fleet.Revision = "newer"
				g.Fleet.Policy.Spec.Waves[0].Approval = true
			}},
			inherited: "chart", want: "Wave",
		},
		"no slot outside the window": {given: []edit{open, night}, inherited: "apps", want: "Window"},
		"no slot while down":         {given: []edit{open, down}, inherited: "apps chart", want: "Budget go"},

		"a halt": {
			given: []edit{first, slot, halted}, inherited: "chart", own: "apps", want: "Wave Budget",
		},
		"a pause": {
			given: []edit{first, slot, paused}, inherited: "chart", own: "apps", want: "Wave Budget",
		},
		"a repair passes all": {
			given: []edit{halted, hurt}, inherited: "apps!", own: "etcd!", want: "go go",
		},
		"but for a revision that is not at fault": {given: []edit{halted}, inherited: "apps! chart!", want: "Wave go"},
		"which needs only its wave":               {given: []edit{halted, open}, inherited: "apps!", want: "go"},
		"any cure passes": {
			given: []edit{halted, hurt, func(g *Gates) { g.Fleet.Failed = true }}, inherited: "apps chart",
			want: "go go",
		},
		"a slot lasts through the snapshot": {
			given: []edit{first, slot, down, func(g *Gates) { g.Snapshot = awaited }}, own: "upgrade", want: "Snapshot",
			wantsSlot: true,
		},
		"and until it is healthy again": {
			given: []edit{first, slot, down}, own: "upgrade", want: "Budget", wantsSlot: true,
		},
		"a new cluster passes": {
			given: []edit{halted, func(g *Gates) { g.Fleet.New = true }}, inherited: "apps", want: "go",
		},
		"a missing policy": {
			given: []edit{func(g *Gates) { g.Fleet.Policy = nil }}, inherited: "chart", own: "grow etcd!",
			want: "PolicyNotFound PolicyNotFound go",
		},

		"expedite skips the wave only": {expedited: true, inherited: "apps", want: "Budget", wantsSlot: true},
		"and never a halt":             {expedited: true, given: []edit{halted}, inherited: "apps", want: "Wave"},
		"a revision's approval": {
			given:     []edit{open, slot, asksFirst, func(g *Gates) { g.Fleet.RevisionApproved = true }},
			inherited: "apps", own: "restart", want: "go Approval", wantsSlot: true,
		},
	} {
		gates := inLastWave()
		for _, edit := range test.given {
			edit(&gates)
		}
		apply := func() Verdict {
			return gates.Apply(slices.Concat(inheritedSteps(test.inherited), namedSteps(test.own)))
		}
		if test.expedited {
			gates.Annotations = map[string]string{v1alpha1.ExpediteAnnotation: apply().ID}
		}
		if got := apply(); holds(got) != test.want || got.WantsSlot != test.wantsSlot {
			t.Errorf("%s: %q, wanting a slot: %t", name, holds(got), got.WantsSlot)
		}
	}
}

func TestRevisionsApprovalDoesNotCoverWhatAlwaysWaits(t *testing.T) {
	gates := inLastWave()
	gates.Fleet.RevisionApproved = true
	steps := inheritedSteps("apps")
	steps[0].NeedsApproval = "it removes the last snapshot"
	if got := holds(gates.Apply(steps)); got != "Approval" {
		t.Errorf("got %q", got)
	}
}

func TestBudget(t *testing.T) {
	for _, test := range []struct {
		limit          string
		clusters, want int
	}{{"", 200, 1}, {"3", 2, 3}, {"10%", 199, 19}, {"10%", 5, 1}, {"100%", 5000, maxBudget}} {
		policy := &v1alpha1.RolloutPolicy{}
		if test.limit != "" {
			policy.Spec.MaxConcurrent = new(intstr.Parse(test.limit))
		}
		if got := Budget(policy, test.clusters); got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
	}
}
