package rke2

import (
	"fmt"
	"slices"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// decideOnceNoticed is decide if no machine has to be marked. Otherwise it proves that no pool shrinks until
// Cluster API has seen the marks, and returns the pass after that, with the marks before its own writes.
func (w *world) decideOnceNoticed() decision.Decision {
	w.t.Helper()
	first := w.decide()
	marks := first.Plan.Notices()
	if len(marks) == 0 {
		return first
	}
	disturb := w.disturb
	defer func() { w.disturb = disturb }()
	afterMarks := func(unnoticed bool) decision.Decision {
		w.disturb = func(in *Input) {
			disturb(in)
			for _, write := range marks {
				stub := record.ReadObject(write.After)
				machine, mark := machineCalled(stub.GetName(), in.Machines), stub.Annotation(rancher.DeleteFirstAnnotation)
				machine.Marked, machine.OwnMark = mark != "", mark == rancher.MarkedByDrover
				machine.Stub, machine.Unnoticed = stub, unnoticed
			}
		}
		return w.decide()
	}
	second := afterMarks(true)
	early := slices.Concat(first.Plan.Admitted(), second.Plan.Admitted())
	if slices.ContainsFunc(early, func(step *plan.Step) bool { return step.Shrinks }) {
		w.t.Fatal("a pool shrinks before Cluster API has seen the marks")
	}
	if again := second.Plan.Notices(); len(again) > 0 {
		w.t.Fatalf("written twice: %s", describeWrites(again))
	}
	last := afterMarks(false)
	last.Writes = append(marks, last.Writes...)
	return last
}

func TestWhatWaitsUntilClusterAPIHasSeenTheMarks(t *testing.T) {
	const bigger = ", machineConfig: {driver: amazonec2, values: {instanceType: big}}"
	named := workers("quantity: 3, removeFirst: [workers-2]" + ec2)
	for name, test := range map[string]struct {
		edits                []func(*world)
		states               string
		wantWrites, wantHeld string
	}{
		"the mark comes alone": {[]func(*world){named}, "", "[+workers-2]", "[workers/quantity]"},
		"not before approval": {
			[]func(*world){named, func(w *world) { w.setCluster(usualSetup + ", rollout: {approval: Disruptive}") }},
			"", "[]", "[workers/quantity]",
		},
		"a mark that has just been taken off": {
			[]func(*world){workers("quantity: 3" + ec2)}, "workers-1: unnoticed", "[]", "[workers/quantity]",
		},
		"another pool's machine": {[]func(*world){workers("quantity: 3" + ec2)}, "main-1: unnoticed", "[prod]", "[]"},
		"all machines go":        {[]func(*world){workers("quantity: 0" + ec2)}, "workers-1: unnoticed", "[prod]", "[]"},
		"a rollout would replace the named one": {
			[]func(*world){workers("quantity: 3, removeFirst: [workers-2]" + bigger)},
			"", "[+workers-2]", "[workers/machineConfig workers/quantity]",
		},
		"another pool grows meanwhile": {
			[]func(*world){named, pool("main", allRoles+"quantity: 7"+ec2)},
			"workers-2: ours unnoticed", "[prod]", "[workers/quantity]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShrinkable(t)
			s.states = test.states
			for _, edit := range test.edits {
				edit(s.world)
			}
			result := s.decide()
			var held []string
			for _, step := range result.Plan.Steps {
				if step.Hold != nil {
					held = append(held, step.Pool+string(step.Path))
				}
			}
			slices.Sort(held)
			if got := fmt.Sprint(describeWrites(result.Writes)); got != test.wantWrites || fmt.Sprint(held) != test.wantHeld {
				t.Errorf("writes %s and holds %s, want %s and %s", got, held, test.wantWrites, test.wantHeld)
			}
		})
	}
}

func TestRejectedMarkHoldsUpOnlyItsOwnStep(t *testing.T) {
	s := newShrinkable(t)
	s.ask("workers", 3, "workers-2")
	s.setPool("main", allRoles+"quantity: 7"+ec2)
	first := s.decide()
	moment := noon
	moment.History = first.History.Rejected(first.Attempted, "denied", noon.Now)

	next := s.observe().Decide(moment)
	rejected := next.Plan.HeldBy(v1alpha1.ReasonRejected)
	if got := fmt.Sprint(describeWrites(next.Writes)); got != "[prod]" || len(rejected) != 1 || !rejected[0].Shrinks {
		t.Errorf("writes %s with %d steps rejected, want the growth written and the shrinking rejected", got, len(rejected))
	}
}

// markedStub returns the stub that a machine has after Drover's mark, a person's, or none.
func markedStub(machine *rancher.Machine) *record.Object {
	stub := rancher.NewObject("cluster.x-k8s.io/v1beta2", "Machine", "fleet-default", machine.Name)
	switch {
	case machine.OwnMark:
		stub = (&rancher.Machine{Stub: record.ReadObject(stub)}).Mark(rancher.MarkedByDrover).After
	case machine.Marked:
		jsontree.Set(stub, deleteFirst, "yes")
	}
	return record.ReadObject(stub)
}
