package gate

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// gatekeeper makes pass after pass outside a window, and keeps what a record and a status would.
type gatekeeper struct {
	*testing.T
	Gates
	last Verdict
}

func newGatekeeper(t *testing.T) *gatekeeper {
	return &gatekeeper{T: t, Gates: Gates{
		Moment:    decision.Moment{Now: noon, SettleTime: 3 * time.Second},
		Approvals: Approvals{Target: "first", Declared: "first", Policy: v1alpha1.ApprovalDisruptive},
		Windows:   atNight,
	}}
}

// expect makes a pass in which every step touches so many machines.
func (k *gatekeeper) expect(names string, machines int32, want string) (planID string) {
	k.Helper()
	steps := namedSteps(names)
	for _, step := range steps {
		step.Machines = machines
	}
	k.Unrecorded = k.Suspended
	k.last = k.Apply(steps)
	if got := holds(k.last); got != want {
		k.Fatalf("%s with %d machines and %v: %q, want %q", names, machines, k.Annotations, got, want)
	}
	k.Shown, k.Lapsed, k.History = k.last.Status(), k.last.Lapsed, k.last.History
	if !k.Suspended {
		k.Last = k.last.Approval
	}
	return k.last.ID
}

func (k *gatekeeper) approve(id string) {
	k.Annotations = map[string]string{v1alpha1.ApproveAnnotation: id}
}

func (k *gatekeeper) expedite(id string) {
	k.Annotations = map[string]string{v1alpha1.ExpediteAnnotation: id}
}

func TestApprovalCoversNoMoreMachinesThanItWasGivenFor(t *testing.T) {
	k := newGatekeeper(t)
	first := k.expect("apps", 2, "Approval")
	k.approve(first)
	k.expect("apps", 2, "Window")
	k.expect("apps", 1, "Window")
	second := k.expect("apps", 5, "Approval")
	if second == first || !strings.Contains(k.last.Steps[0].Hold.Message(), "was for 2 machines") {
		t.Fatalf("plan %s after %s: %s", second, first, k.last.Steps[0].Hold.Message())
	}
	k.expect("apps", 2, "Window")
	k.approve(second)
	k.expect("apps", 5, "Window")
}

func TestApprovalThatNoRecordLimitsIsLimitedByTheStatus(t *testing.T) {
	for name, prepare := range map[string]func(k *gatekeeper, id string){
		"given while suspended": func(k *gatekeeper, _ string) {
			k.Suspended = true
			k.expect("apps", 2, "Suspended")
			k.expect("apps", 1, "Suspended")
			k.expect("apps", 2, "Suspended")
			k.Suspended = false
		},
		"of format 1": func(k *gatekeeper, id string) {
			k.Last = record.Approval{ID: id, Steps: namedSteps("apps")[0].Consents()}
			k.expect("apps", 2, "Window")
		},
	} {
		t.Run(name, func(t *testing.T) {
			k := newGatekeeper(t)
			first := k.expect("apps", 2, "Approval")
			k.approve(first)
			prepare(k, first)
			second := k.expect("apps", 5, "Approval")
			if again := k.expect("apps", 5, "Approval"); second == first || again != second {
				t.Errorf("the IDs are %s, %s and %s", first, second, again)
			}
		})
	}
}

func TestApprovalCoversWhatTheStatusShowedWhenItWasGiven(t *testing.T) {
	k := newGatekeeper(t)
	k.approve(k.expect("apps", 2, "Approval"))
	k.expect("apps", 5, "Approval")
	k.approve(k.expect("apps", 5, "Approval"))
	k.expect("apps", 5, "Window")
}

func TestSuspensionKeepsNoApprovalAlive(t *testing.T) {
	for name, interlude := range map[string]func(*gatekeeper){
		"it is withdrawn, and Git puts it back": func(k *gatekeeper) {
			annotations := k.Annotations
			k.Annotations = nil
			k.expect("apps etcd", 2, "Suspended Suspended")
			k.Annotations = annotations
		},
		"a step is called off, and asked for again": func(k *gatekeeper) { k.expect("etcd", 2, "Suspended") },
	} {
		t.Run(name, func(t *testing.T) {
			k := newGatekeeper(t)
			k.approve(k.expect("apps etcd", 2, "Approval Approval"))
			k.expect("apps etcd", 2, "Window Window")
			k.Suspended = true
			interlude(k)
			k.Suspended = false
			k.expect("apps etcd", 2, "Approval Approval")
		})
	}
}

func TestRemovingAnAnnotationWithdrawsWhatItGave(t *testing.T) {
	k := newGatekeeper(t)
	k.Rolling = []string{"etcd"}
	id := k.expect("apps", 2, "Approval")
	k.approve(id)
	k.expect("apps", 2, "Window")
	k.Annotations[v1alpha1.ExpediteAnnotation] = id
	k.expect("apps", 2, "Turn")
	k.approve(id)
	k.expect("apps", 2, "Window")
	k.Annotations = nil
	k.expect("apps", 2, "Approval")
	k.approve(id)
	k.expect("apps", 2, "Approval")
}

func TestSecondCommitHasOneIDBeforeAndAfterItsHarmlessPart(t *testing.T) {
	k := newGatekeeper(t)
	first := k.expect("etcd", 3, "Approval")
	k.approve(first)
	k.expect("etcd", 3, "Window")
	k.Target, k.Declared = "second", "second"
	before, after := k.expect("etcd grow", 3, "Window go"), k.expect("etcd", 3, "Window")
	if before == first || after != before || k.last.Approved.ID != first {
		t.Errorf("the IDs are %s, %s and %s, with the approval %+v", first, before, after, k.last.Approved)
	}
}

func TestAnnotationWaitsForItsCommitButNotForLong(t *testing.T) {
	for early, want := range map[time.Duration]string{29 * time.Second: "go", 30 * time.Second: "Approval"} {
		k := newGatekeeper(t)
		id := k.expect("apps", 2, "Approval")
		k.expedite(id)
		k.expect("", 0, "")
		k.Now = noon.Add(early)
		k.History = k.History.Seeing("another edit", noon)
		k.expect("", 0, "")
		if warned := len(k.last.Warnings) > 0; warned != (want != "go") {
			t.Errorf("after %s: warnings %q", early, k.last.Warnings)
		}
		if next := k.expect("apps", 2, want); want != "go" {
			k.expedite(next)
			k.expect("apps", 2, "go")
		}
	}
}

func TestSpentAnnotationIsNoStray(t *testing.T) {
	k := newGatekeeper(t)
	k.expedite(k.expect("apps", 2, "Approval"))
	k.expect("apps", 2, "go")
	k.expect("", 0, "")
	k.Now = noon.Add(time.Hour)
	if k.expect("apps", 2, "Approval"); len(k.last.Warnings)+len(k.Lapsed) > 0 {
		t.Errorf("warnings %q, lapsed %q", k.last.Warnings, k.Lapsed)
	}
}

func TestTyposDoNotPushOutALapsedIDThatIsStillAnnotated(t *testing.T) {
	k := newGatekeeper(t)
	k.SettleTime = 0
	k.expedite(k.expect("apps", 2, "Approval"))
	for i := range 2 * maxLapsed {
		k.Annotations[v1alpha1.ApproveAnnotation] = fmt.Sprint(i, strings.Repeat("x", 1000))
		k.expect("", 0, "")
	}
	if k.expect("apps", 2, "Approval"); len(k.Lapsed) != maxLapsed || len(k.Lapsed[1]) > 100 {
		t.Errorf("lapsed: %q", k.Lapsed)
	}
}

func TestStepsCountTheMachinesThatTheyWillMeet(t *testing.T) {
	for name, test := range map[string]struct {
		gates Gates
		steps string
		want  plan.Totals
	}{
		"replaced at once":           {Gates{}, "apps grow", plan.Totals{Replaced: 3, Added: 3}},
		"replaced after growing":     {Gates{Windows: atNight}, "apps grow", plan.Totals{Replaced: 6, Added: 3}},
		"restarted after growing":    {Gates{Windows: atNight}, "restart grow", plan.Totals{Restarted: 6, Added: 3}},
		"another pool grows":         {Gates{Windows: atNight}, "etcd grow", plan.Totals{Replaced: 3, Added: 3}},
		"what goes is not replaced":  {Gates{}, "apps shrink", plan.Totals{Removed: 3}},
		"growth of a spared pool":    {Gates{Windows: atNight}, "upgrade grow", plan.Totals{Restarted: 3, Added: 3}},
		"growth before another turn": {Gates{}, "etcd apps grow", plan.Totals{Replaced: 9, Added: 3}},
	} {
		steps := namedSteps(test.steps)
		for _, step := range steps {
			step.Machines = 3
			if step.UpgradeTo != "" {
				step.Spares = func(pool string) bool { return pool == "apps" }
			}
		}
		test.gates.Now = noon
		if got := plan.Total(test.gates.Apply(steps).Steps); got != test.want {
			t.Errorf("%s: %+v, want %+v", name, got, test.want)
		}
	}
}
