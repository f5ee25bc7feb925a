package preview

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// imageChange returns 200 clusters of three waves whose template gets a new image. Each has three machines.
func imageChange(t *testing.T, image string) (members []member) {
	t.Helper()
	var policy v1alpha1.RolloutPolicy
	spec := parse(t, `maxConcurrent: 10%, waves: [{name: canary, soak: 24h}, {name: early, soak: 4h, approval: true}]`)
	if err := jsontree.Into(spec, &policy.Spec); err != nil {
		t.Fatal(err)
	}
	for i := range 200 {
		m := member{fleet: gate.Fleet{Template: "edge", Revision: "51d0c2e877f9", Policy: &policy}}
		for _, start := range []int{2, 20} {
			if i >= start {
				m.fleet.Wave++
			}
		}
		m.Owner = record.Owner{
			Kind: v1alpha1.KindClusterV2, Namespace: "fleet-default", Name: fmt.Sprintf("shop-%03d", i),
		}
		m.Action = None
		m.Wave = gate.WaveName(&policy, m.fleet.Wave)
		m.formerWave = m.Wave
		m.status.Revision.Wanted = m.fleet.Revision
		m.PlanID = jsontree.Digest(i)
		m.Totals.Replaced = 3
		m.Pools = []Pool{{"nodes", Outcome{Action: Update, Steps: []Step{{
			Impact: v1alpha1.ImpactReplace, Machines: 3,
			Differences: []Difference{{"/machineConfig/values/ami", "ami-0a1", image}},
			Waits:       []Notice{{v1alpha1.ReasonAwaitingWave, "waits for wave " + m.Wave}},
		}}}}}
		members = append(members, m)
	}
	return members
}

func (m *member) override() {
	m.Pools = nil
	m.Totals = Totals{}
	m.status.Revision = v1alpha1.Attainment{Reached: m.fleet.Revision}
}

func resultOf(members []member) *Result {
	fleet := sumUp(fleetKey{"fleet-default", "edge", "edge"}, members, true)
	fleet.OldRevision = "7c1e90ab34d2"
	result := &Result{Fleets: []Fleet{fleet}}
	for _, m := range members {
		result.Clusters = append(result.Clusters, m.Cluster)
	}
	return result
}

func TestFleetFitsOnOneScreenWithItsExceptions(t *testing.T) {
	members := imageChange(t, "ami-0b2")
	for _, i := range []int{40, 90, 131} {
		members[i].override()
	}
	members[7].formerWave = "rest"
	for _, i := range []int{50, 51} {
		step := &members[i].Pools[0].Steps[0]
		step.Waits = append(step.Waits, Notice{v1alpha1.ReasonAwaitingWindow, "waits for the next window"})
	}
	refused := &members[77]
	refused.Totals = Totals{}
	refused.Pools[0].Outcome = Outcome{Action: None, Refusals: []Notice{{"InvalidSpec", "its driver has no field ami"}}}

	result := resultOf(members)
	golden(t, "testdata/fleet.txt", result.Text(false))
	golden(t, "testdata/fleet.md", result.Markdown())
	if got := result.Fleets[0].Totals; got != result.Totals() || got.Replaced != 196*3 {
		t.Errorf("the fleet counts %+v, and the plan %+v", got, result.Totals())
	}
}

func TestPlanForeseesThatAnUnchangedWaveProvesNothing(t *testing.T) {
	members := imageChange(t, "ami-0b2")
	members[0].override()
	members[1].override()
	fleet := resultOf(members).Fleets[0]
	if !strings.Contains(fleet.Waves[1].Approval, "no cluster of wave canary") || fleet.SoakSeconds != 4*60*60 {
		t.Errorf("got %+v", fleet.Waves)
	}
}

func TestGroupNamesAClusterThatCannotTakeASlot(t *testing.T) {
	members := imageChange(t, "ami-0b2")[:3]
	for i := range members {
		step := &plan.Step{Impact: v1alpha1.ImpactRestart}
		wait := step.Wait(v1alpha1.ReasonAwaitingBudget, "waits")
		wait.Particular = i == 1
		members[i].addStep(step, []*problem.Problem{wait}, decision.Decision{})
	}
	held := resultOf(members).Fleets[0].Groups[0].Held
	if len(held) != 1 || !slices.Equal(held[0].Clusters, []string{"shop-001"}) {
		t.Errorf("held are %+v, want only shop-001", held)
	}
}

func TestDestructionIsNeverGrouped(t *testing.T) {
	members := imageChange(t, "ami-0b2")[:2]
	for _, m := range members {
		m.Pools[0].Action = Destroy
	}
	if fleet := resultOf(members).Fleets[0]; len(fleet.Groups) > 0 || len(fleet.Exceptions) != 2 {
		t.Errorf("got %+v", fleet)
	}
}

func TestUsersTextStaysTextInAFleet(t *testing.T) {
	want := outsideFences(t, resultOf(imageChange(t, "x")).Markdown())
	for _, hostile := range hostileTexts {
		result := resultOf(imageChange(t, hostile))
		requirePrintable(t, result.Text(false), result.Markdown(), asJSON(t, result))
		if got := outsideFences(t, result.Markdown()); got != want {
			t.Errorf("%q broke out:\n%s", hostile, got)
		}
	}
}

func TestFleetOfExceptionsFitsAComment(t *testing.T) {
	members := imageChange(t, "")
	for i, m := range members {
		m.Pools[0].Steps[0].Differences[0].Old = strings.Repeat(fmt.Sprint(i), 300)
	}
	markdown := resultOf(members).Markdown()
	if len(markdown) > maxMarkdown || !strings.Contains(markdown, "600 machines replaced in 200 of 200 clusters") {
		t.Errorf("%d bytes:\n%.2000s", len(markdown), markdown)
	}
}
