package plan

import (
	"strings"
	"testing"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

func replace(pool string, cause Cause) *Step {
	return &Step{Address: Address{Pool: pool}, Goal: "goal", Cause: cause, Impact: v1alpha1.ImpactReplace, Differences: []jsontree.Difference{{}}}
}

func TestApprovalHoldsForOneRolloutOnly(t *testing.T) {
	gates := Gates{Approvals: Approvals{Target: "target", Declared: "target", Policy: v1alpha1.ApprovalDisruptive}}
	a, b := func() *Step { return replace("a", CauseManifest) }, func() *Step { return replace("b", CauseManifest) }
	id := gates.Apply([]*Step{a(), b()}).ID
	expect := func(when string, sameID bool, admitted int, steps ...*Step) Plan {
		t.Helper()
		got := gates.Apply(steps)
		if (got.ID == id) != sameID || len(got.Admitted()) != admitted {
			t.Errorf("%s: plan %s (first %s) admits %d steps, want %d", when, got.ID, id, len(got.Admitted()), admitted)
		}
		return got
	}
	paced := b()
	paced.Machines, paced.Hold = 12, Wait(v1alpha1.ReasonAwaitingMachines, "later")
	expect("not approved", true, 0, b(), a())
	gates.Annotations = map[string]string{v1alpha1.ApproveAnnotation: id}
	expect("with drift as well", false, 0, a(), b(), replace("c", CauseDrift))
	gates.Last = expect("approved", true, 1, a(), paced).Approval
	expect("a step that was not approved", false, 1, b(), replace("c", CauseManifest))
	gates.Last = expect("later in the rollout", true, 1, b()).Approval
	expect("spent", false, 0, a(), b())
}

func TestApprovalWhateverThePolicy(t *testing.T) {
	for cause, admitted := range map[Cause]int{CauseManifest: 1, CauseDrift: 0, CauseSecret: 0, CauseAdoption: 0} {
		if got := (Gates{}).Apply([]*Step{replace("a", cause)}).Admitted(); len(got) != admitted {
			t.Errorf("%s: %d steps admitted, want %d", cause, len(got), admitted)
		}
	}
}

func TestHistory(t *testing.T) {
	now := time.Unix(1e9, 0)
	steps := func() []*Step {
		return []*Step{{Address: Address{Pool: "a"}, Cause: CauseDrift, Differences: []jsontree.Difference{{}}}, replace("b", CauseManifest)}
	}
	fresh := History{}.Seeing("first", now)
	fought := fresh
	for range 5 {
		fought = fought.Wrote(steps()[:1], now)
	}
	for name, test := range map[string]struct {
		moment Moment
		want   string
	}{
		"settling":          {Moment{History: fresh, Now: now, SettleTime: time.Second}, ",Settling"},
		"settled":           {Moment{History: fresh, Now: now.Add(time.Second), SettleTime: time.Second}, ","},
		"fought over":       {Moment{History: fought, Now: now}, "ValueNotKept,"},
		"edited since":      {Moment{History: fought.Seeing("second", now), Now: now}, ","},
		"rejected together": {Moment{History: fresh.Rejected(steps(), "no", now), Now: now}, ",Retrying"},
		"rejected alone":    {Moment{History: fresh.Rejected(steps()[:1], "no", now), Now: now}, "Rejected,"},
		"retried":           {Moment{History: fresh.Rejected(steps()[:1], "no", now), Now: now.Add(time.Minute)}, ",Retrying"},
	} {
		changes := Changes(Gates{Moment: test.moment}.Apply(steps()).Steps)
		if got := changes[1].HeldBy + "," + changes[0].HeldBy; got != test.want {
			t.Errorf("%s: held by %q, want %q", name, got, test.want)
		}
	}
}

func TestRedaction(t *testing.T) {
	secrets := Secrets{Paths: []jsontree.Path{"/declared/0/a"}, Values: []string{"known", "known-hunter2\n"}}
	for _, test := range []struct {
		path  jsontree.Path
		value any
	}{
		{"/declared", []any{"moved", jsontree.Object{"a": "hunter2"}}},
		{"/a", "error: known-hunter2 is wrong"},
		{"/a", jsontree.Object{"vCenter": jsontree.Object{"password": "hunter2"}}},
		{"/a", []any{jsontree.Object{"name": "API_TOKEN", "value": "hunter2"}}},
		{"/a", "stringData:\n  password: hunter2"},
		{"/a", `{"user":"admin","password":"hunter2"}`},
		{"/a", "command: login --token=hunter2"},
	} {
		if got := Text(secrets.Mask(test.path, test.value)); strings.Contains(got, "hunter2") || !strings.Contains(got, Redacted) {
			t.Errorf("shown: %s", got)
		}
	}
	if got := secrets.Mask("/cloudCredentialSecretName", "cattle-global-data:cc-1"); got != "cattle-global-data:cc-1" {
		t.Errorf("a reference is shown as %s", got)
	}
}

func TestCommandKeepsEachNameOneWord(t *testing.T) {
	got := ApproveCommand(rancher.Owner{Kind: "ClusterV2", Namespace: "a b", Name: "prod"}, "0123")
	if want := "drover -n 'a b' approve prod 0123"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
