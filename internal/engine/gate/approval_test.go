package gate

import (
	"testing"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

func replace(pool string, cause plan.Cause) *plan.Step {
	return &plan.Step{
		Address: plan.Address{Pool: pool}, Goal: "goal", Cause: cause, Impact: v1alpha1.ImpactReplace,
		Differences: []jsontree.Difference{{}},
	}
}

func TestApprovalHoldsForOneRolloutOnly(t *testing.T) {
	gates := Gates{Approvals: Approvals{Target: "target", Declared: "target", Policy: v1alpha1.ApprovalDisruptive}}
	a, b := func() *plan.Step { return replace("a", plan.CauseManifest) }, func() *plan.Step {
		return replace("b", plan.CauseManifest)
	}
	id := gates.Apply([]*plan.Step{a(), b()}).ID
	expect := func(when string, sameID bool, admitted int, steps ...*plan.Step) Verdict {
		t.Helper()
		got := gates.Apply(steps)
		if (got.ID == id) != sameID || len(got.Admitted()) != admitted {
			t.Errorf("%s: plan %s (first %s) admits %d steps, want %d", when, got.ID, id, len(got.Admitted()), admitted)
		}
		return got
	}
	paced := b()
	paced.Machines, paced.Blocked = 12, problem.Wait(v1alpha1.ReasonAwaitingMachines, "later")
	expect("not approved", true, 0, b(), a())
	gates.Annotations = map[string]string{v1alpha1.ApproveAnnotation: id}
	expect("with drift as well", false, 0, a(), b(), replace("c", plan.CauseDrift))
	gates.Last = expect("approved", true, 1, a(), paced).Approval
	expect("a step that was not approved", false, 1, b(), replace("c", plan.CauseManifest))
	gates.Last = expect("later in the rollout", true, 1, b()).Approval
	expect("spent", false, 0, a(), b())
}

func TestApprovalWhateverThePolicy(t *testing.T) {
	for cause, admitted := range map[plan.Cause]int{
		plan.CauseManifest: 1, plan.CauseDrift: 0, plan.CauseSecret: 0, plan.CauseAdoption: 0,
	} {
		if got := (Gates{}).Apply([]*plan.Step{replace("a", cause)}).Admitted(); len(got) != admitted {
			t.Errorf("%s: %d steps admitted, want %d", cause, len(got), admitted)
		}
	}
}

func TestHistory(t *testing.T) {
	now := time.Unix(1e9, 0)
	steps := func() []*plan.Step {
		return []*plan.Step{
			{Address: plan.Address{Pool: "a"}, Cause: plan.CauseDrift, Differences: []jsontree.Difference{{}}},
			replace("b", plan.CauseManifest),
		}
	}
	attempts := decision.AttemptsAt(steps())
	fresh := decision.History{}.Seeing("first", now)
	fought := fresh
	for range 5 {
		fought = fought.Wrote(attempts[:1], now)
	}
	for name, test := range map[string]struct {
		moment decision.Moment
		want   string
	}{
		"settling":          {decision.Moment{History: fresh, Now: now, SettleTime: time.Second}, ",Settling"},
		"settled":           {decision.Moment{History: fresh, Now: now.Add(time.Second), SettleTime: time.Second}, ","},
		"fought over":       {decision.Moment{History: fought, Now: now}, "ValueNotKept,"},
		"edited since":      {decision.Moment{History: fought.Seeing("second", now), Now: now}, ","},
		"rejected together": {decision.Moment{History: fresh.Rejected(attempts, "no", now), Now: now}, ",Retrying"},
		"rejected alone":    {decision.Moment{History: fresh.Rejected(attempts[:1], "no", now), Now: now}, "Rejected,"},
		"retried": {
			decision.Moment{History: fresh.Rejected(attempts[:1], "no", now), Now: now.Add(time.Minute)}, ",Retrying",
		},
	} {
		changes := plan.Changes(Gates{Moment: test.moment}.Apply(steps()).Steps)
		if got := changes[1].HeldBy + "," + changes[0].HeldBy; got != test.want {
			t.Errorf("%s: held by %q, want %q", name, got, test.want)
		}
	}
}

func TestCommandKeepsEachNameOneWord(t *testing.T) {
	got := plan.ApproveCommand(record.Owner{Kind: "ClusterV2", Namespace: "a b", Name: "prod"}, "0123")
	if want := "drover -n 'a b' approve prod 0123"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
