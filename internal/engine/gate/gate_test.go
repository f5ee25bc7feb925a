package gate

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

var (
	noon     = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	atNight  = []v1alpha1.Window{hourLong("0 2 * * *", "")}
	awaited  = problem.Wait(v1alpha1.ReasonAwaitingSnapshot, "soon")
	upgraded = "v1.34.3+rke2r2"
)

// namedSteps builds a step for each word. A trailing ! makes it a repair.
func namedSteps(names string) (steps []*plan.Step) {
	for word := range strings.FieldsSeq(names) {
		name, repair := strings.CutSuffix(word, "!")
		step := map[string]plan.Step{
			"etcd":    {Address: plan.Address{Pool: "etcd"}, Impact: v1alpha1.ImpactReplace},
			"control": {Address: plan.Address{Pool: "control"}, Impact: v1alpha1.ImpactReplace, Rank: 1},
			"apps":    {Address: plan.Address{Pool: "apps"}, Impact: v1alpha1.ImpactReplace, Rank: 2},
			"grow":    {Address: plan.Address{Pool: "apps"}, Impact: v1alpha1.ImpactScale},
			"shrink":  {Address: plan.Address{Pool: "apps"}, Impact: v1alpha1.ImpactScale, Shrinks: true},
			"upgrade": {Impact: v1alpha1.ImpactRestart, UpgradeTo: upgraded},
			"restart": {Impact: v1alpha1.ImpactRestart},
			"chart":   {Impact: v1alpha1.ImpactInPlace},
		}[name]
		step.Goal, step.Cause, step.Repair = name, plan.CauseManifest, repair
		step.Differences = []jsontree.Difference{{Path: jsontree.Path("/" + name)}}
		steps = append(steps, &step)
	}
	return steps
}

// holds returns a word for each step: what it awaits, or "go".
func holds(plan Verdict) string {
	var words []string
	for _, step := range plan.Steps {
		words = append(words, strings.TrimPrefix(cmp.Or(step.Hold, &problem.Problem{Reason: "go"}).Reason, "Awaiting"))
	}
	return strings.Join(words, " ")
}

func staging(version string, ready bool) Canaries {
	return Canaries{Clusters: []Canary{{Name: "staging", Found: true, Ready: ready, Version: version}}}
}

func TestGates(t *testing.T) {
	rollingApps := Pacing{Rolling: []string{"apps"}}
	for name, test := range map[string]struct {
		gates       Gates
		steps, want string
		snapshot    bool
	}{
		"etcd first":               {steps: "apps control etcd", want: "Turn Turn go"},
		"then the control plane":   {steps: "apps control", want: "Turn go"},
		"the upgrade last":         {steps: "upgrade apps", want: "Turn go"},
		"a repair before its turn": {steps: "etcd apps!", want: "Turn go"},
		"a rolling pool holds the rest": {
			gates: Gates{Pacing: rollingApps}, steps: "etcd upgrade grow chart", want: "Turn Turn go go",
		},
		"but no repair": {gates: Gates{Pacing: rollingApps}, steps: "etcd! upgrade!", want: "go go"},
		"an upgrade holds replacements": {
			gates: Gates{Pacing: Pacing{Upgrading: true}}, steps: "apps grow", want: "Turn go",
		},
		"a cluster that was never up": {
			gates: Gates{Pacing: Pacing{Unpaced: true}}, steps: "apps etcd", want: "go go",
		},
		"growth waits for its new image": {
			gates: Gates{Moment: decision.Moment{SettleTime: time.Second}}, steps: "apps grow chart",
			want: "Settling Settling go",
		},

		"outside a window": {
			gates: Gates{Windows: atNight}, steps: "apps shrink restart grow chart etcd!",
			want: "Window Window Window go go go",
		},
		"inside a window": {
			gates: Gates{Windows: []v1alpha1.Window{hourLong("30 11 * * *", "")}}, steps: "apps", want: "go",
		},
		"invalid window": {
			gates: Gates{Windows: []v1alpha1.Window{hourLong("never", "")}}, steps: "apps chart", want: "Window go",
		},

		"canary a revision behind": {
			gates: Gates{Canaries: staging("v1.34.3+rke2r1", true)}, steps: "upgrade apps", want: "Canary go",
		},
		"canary not ready": {
			gates: Gates{Canaries: staging(upgraded, false)}, steps: "upgrade", want: "Canary",
		},
		"canary with no version": {gates: Gates{Canaries: staging("", true)}, steps: "upgrade", want: "Canary"},
		"canary level":           {gates: Gates{Canaries: staging(upgraded, true)}, steps: "upgrade", want: "go"},
		"canary ahead": {
			gates: Gates{Canaries: staging("v1.34.10+rke2r1", true)}, steps: "upgrade", want: "go",
		},
		"canary missing": {
			gates: Gates{Canaries: Canaries{Clusters: []Canary{{Name: "staging"}}}}, steps: "upgrade",
			want: "ClusterNotFound",
		},
		"canaries in a cycle": {
			gates: Gates{Canaries: Canaries{Cycle: []string{"a", "a"}}}, steps: "upgrade chart",
			want: "UpgradeCycle go",
		},

		"snapshot first": {
			gates: Gates{Snapshot: awaited}, steps: "upgrade restart chart", want: "Snapshot Snapshot go",
			snapshot: true,
		},
		"snapshot failed": {
			gates: Gates{Snapshot: problem.Stall("Failed", "no")}, steps: "upgrade restart", want: "Failed go",
			snapshot: true,
		},
		"snapshot only in window": {
			gates: Gates{Snapshot: awaited, Windows: atNight}, steps: "upgrade", want: "Window",
		},
		"snapshot after pools":     {gates: Gates{Snapshot: awaited}, steps: "upgrade etcd", want: "Turn go"},
		"no snapshot for a repair": {gates: Gates{Snapshot: awaited}, steps: "upgrade!", want: "go"},
	} {
		test.gates.Now = noon
		test.gates.History = decision.History{}.Seeing("manifests", noon)
		plan := test.gates.Apply(namedSteps(test.steps))
		if got := holds(plan); got != test.want || plan.NeedsSnapshot != test.snapshot {
			t.Errorf("%s: %q with snapshot %t, want %q with %t", name, got, plan.NeedsSnapshot, test.want,
				test.snapshot)
		}
	}
}

func TestExpediteSkipsWindowCanaryAndSnapshotButNoTurn(t *testing.T) {
	gates := Gates{
		Moment:    decision.Moment{Now: noon},
		Approvals: Approvals{Declared: "target", Policy: v1alpha1.ApprovalDisruptive},
		Windows:   atNight, Canaries: staging("", false), Snapshot: awaited,
	}
	expect := func(steps, want string) Verdict {
		t.Helper()
		plan := gates.Apply(namedSteps(steps))
		if gates.Last = plan.Approval; holds(plan) != want {
			t.Errorf("%s with %v: %q, want %q", steps, gates.Annotations, holds(plan), want)
		}
		return plan
	}
	id := expect("upgrade apps", "Approval Approval").ID
	gates.Annotations = map[string]string{v1alpha1.ApproveAnnotation: id, v1alpha1.ExpediteAnnotation: "another"}
	if wake := expect("upgrade apps", "Canary Window").WakeAt; !wake.Equal(noon.Add(14 * time.Hour)) {
		t.Errorf("wakes at %s, not when the window opens", wake)
	}
	gates.Annotations = map[string]string{v1alpha1.ExpediteAnnotation: id}
	expect("upgrade apps", "Turn go")
	expect("upgrade restart", "go Approval")
	expect("upgrade apps", "Approval Approval")
}

func TestTotal(t *testing.T) {
	pool := func(name string, impact v1alpha1.Impact, machines int32) *plan.Step {
		return &plan.Step{
			Address: plan.Address{Pool: name}, Impact: impact, Machines: machines,
			Shrinks: impact == v1alpha1.ImpactDestroy,
		}
	}
	everywhere := &plan.Step{
		Impact: v1alpha1.ImpactRestart, Machines: 6, ByPool: map[string]int32{"a": 3, "b": 2, "": 1},
	}
	for name, test := range map[string]struct {
		steps []*plan.Step
		want  plan.Totals
	}{
		"restarts count once": {
			[]*plan.Step{everywhere, everywhere, pool("a", v1alpha1.ImpactRestart, 3)}, plan.Totals{Restarted: 6},
		},
		"replacements": {
			[]*plan.Step{
				pool("a", v1alpha1.ImpactReplace, 3), pool("a", v1alpha1.ImpactReplace, 3),
				pool("b", v1alpha1.ImpactReplace, 2),
			}, plan.Totals{Replaced: 5},
		},
		"in and out": {
			[]*plan.Step{
				pool("a", v1alpha1.ImpactScale, 2), pool("b", v1alpha1.ImpactDestroy, 3),
				{Impact: v1alpha1.ImpactScale, Shrinks: true, Machines: 1},
			},
			plan.Totals{Added: 2, Removed: 4},
		},
		"refused": {
			[]*plan.Step{{Impact: v1alpha1.ImpactReplace, Machines: 3, Blocked: problem.Invalid("no")}}, plan.Totals{},
		},
	} {
		if got := plan.Total(test.steps); got != test.want {
			t.Errorf("%s: %+v, want %+v", name, got, test.want)
		}
	}
}
