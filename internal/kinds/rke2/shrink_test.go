package rke2

import (
	"fmt"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

var deleteFirst = record.Annotations.Child(rancher.DeleteFirstAnnotation)

// states gives machines a state each: off, unknown, ailing or booting, and perhaps "marked", "ours" or
// "unnoticed" after it.
func states(byName string) func(*Input) {
	return func(in *Input) {
		for _, machine := range in.Machines {
			state := parse[map[string]string](byName)[machine.Name]
			is := func(word string) bool { return strings.Contains(state, word) }
			machine.Unreachable, machine.Unknown = is("off"), is("unknown")
			machine.Unnoticed = is("unnoticed")
			machine.Healthy = !is("off") && !is("unknown") && !is("ailing") && !is("booting")
			machine.Marked, machine.OwnMark = is("marked") || is("ours"), is("ours")
			if is("booting") {
				machine.Node = ""
			}
			machine.Stub = markedStub(machine)
		}
	}
}

// describeWrites names the objects written, with a sign for a mark that is set, taken off, or only nudged.
func describeWrites(writes []plan.Write) (names []string) {
	for _, write := range writes {
		name := jsontree.Get[string](write.After, "/metadata/name")
		mark := jsontree.Get[string](write.After, deleteFirst)
		switch {
		case write.After["kind"] == "Machine" && mark == jsontree.Get[string](write.Before, deleteFirst):
			names = append(names, "~"+name)
		case write.After["kind"] == "Machine" && mark != "":
			names = append(names, "+"+name)
		case write.After["kind"] == "Machine":
			names = append(names, "-"+name)
		case write.After["kind"] == "Cluster":
			names = append(names, name)
		}
	}
	return names
}

func TestWhichMachinesMayGo(t *testing.T) {
	const allUnknown = "main-0: unknown, main-1: unknown, main-2: unknown, workers-0: unknown, workers-1: unknown"
	etcd := func(quantity string) func(*world) { return pool("main", allRoles+"quantity: "+quantity+ec2) }
	swap := func(w *world) {
		remove("main")(w)
		pool("next", allRoles+"quantity: 3"+ec2)(w)
	}
	heldShrink := func(w *world) {
		w.setCluster(usualSetup + ", rollout: {approval: Disruptive}")
		workers("quantity: 1" + ec2)(w)
	}
	for name, test := range map[string]struct {
		edit         func(*world)
		states, want string
	}{
		"a dead worker is marked first": {
			workers("quantity: 1" + ec2), "workers-1: 'off'", "repair [+workers-1 prod]",
		},
		"no more are marked than go":  {etcd("2"), "main-1: 'off', main-2: 'off'", "repair [+main-1 prod]"},
		"etcd marks one at a time":    {etcd("1"), "main-1: 'off', main-2: 'off'", "repair [+main-1 prod]"},
		"a mark is not written twice": {workers("quantity: 1" + ec2), "workers-1: off ours", "repair [prod]"},
		"someone's mark may be new":   {workers("quantity: 1" + ec2), "workers-1: off marked", "repair [~workers-1 prod]"},
		"someone's mark on a working one": {
			workers("quantity: 1" + ec2), "workers-0: marked, workers-1: 'off'", "[+workers-1 prod]",
		},
		"the same in etcd":                {etcd("2"), "main-0: marked, main-1: 'off'", "AwaitingMachines []"},
		"pressure is not death":           {workers("quantity: 1" + ec2), "workers-1: ailing", "[prod]"},
		"the one ailing member goes":      {etcd("2"), "main-2: ailing", "[prod]"},
		"one of two ailing members":       {etcd("2"), "main-1: ailing, main-2: ailing", "AwaitingMachines []"},
		"a member that never joined":      {etcd("2"), "main-2: booting", "[prod]"},
		"etcd without a connection":       {etcd("2"), allUnknown, "AwaitingMachines []"},
		"workers without a connection":    {workers("quantity: 1" + ec2), allUnknown, "[prod]"},
		"a pool without a connection":     {remove("workers"), allUnknown, "repair AwaitingApproval []"},
		"a pool that is known to be dead": {remove("workers"), "workers-0: 'off', workers-1: 'off'", "repair [prod]"},
		"a swap without a connection":     {swap, allUnknown, "repair AwaitingApproval [prod]"},
		"a swap of dead etcd": {
			swap, "main-0: 'off', main-1: 'off', main-2: 'off'", "repair AwaitingApproval [prod]",
		},
		"the successor has only joined":    {remove("workers"), "main-0: ailing", "AwaitingMachines []"},
		"its host answers again":           {etcd("2"), "main-0: ailing ours", "AwaitingMachines [-main-0]"},
		"the step was withdrawn":           {func(*world) {}, "workers-1: off ours", "[-workers-1]"},
		"someone else's mark is left":      {func(*world) {}, "workers-1: off marked", "[]"},
		"it recovered while the step held": {heldShrink, "workers-1: ours", "AwaitingApproval [-workers-1]"},
	} {
		t.Run(name, func(t *testing.T) {
			w := running(t)
			test.edit(w)
			w.disturb = states(test.states)
			result := w.decideOnceNoticed()
			var got []string
			for _, step := range result.Plan.Steps {
				if step.Shrinks && step.Repair {
					got = append(got, "repair")
				}
				if step.Shrinks && step.Hold != nil {
					got = append(got, step.Hold.Reason)
				}
			}
			if got := strings.Join(append(got, fmt.Sprint(describeWrites(result.Writes))), " "); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestMachinesThatJoinedThroughOneThatGoes(t *testing.T) {
	const bigger = ", machineConfig: {driver: amazonec2, values: {instanceType: big}}"
	for name, test := range map[string]struct {
		edit func(*world)
		want string
	}{
		"etcd is replaced": {pool("etcd", "etcdRole: true, quantity: 3"+bigger), "map[control:2]"},
		"etcd shrinks":     {pool("etcd", "etcdRole: true, quantity: 2"+ec2), "map[control:2 etcd:2]"},
		"the control plane is replaced": {
			pool("control", "controlPlaneRole: true, quantity: 2"+bigger), "map[workers:4]",
		},
		"the control plane grows": {pool("control", "controlPlaneRole: true, quantity: 3"+ec2), "map[]"},
		"workers are replaced":    {workers("quantity: 4" + bigger), "map[]"},
	} {
		w := newWorld(t, usualSetup)
		w.setPool("etcd", "etcdRole: true, quantity: 3"+ec2)
		w.setPool("control", "controlPlaneRole: true, quantity: 2"+ec2)
		w.setPool("workers", "workerRole: true, quantity: 4"+ec2)
		w.converge()
		test.edit(w)
		if got := fmt.Sprint(w.decide().Plan.Steps[0].Rejoining); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestEtcdIsNotLostToWhatClusterAPICannotSee(t *testing.T) {
	swap := func(w *world) {
		w.setPool("next", allRoles+"quantity: 3"+ec2)
		w.converge()
		remove("main")(w)
	}
	const allBooting = "main-0: booting, main-1: booting, main-2: booting, next-0: booting, next-1: " +
		"booting, next-2: booting"
	for name, test := range map[string]struct {
		edit     func(*world)
		states   string
		upToDate int32
		// want is why the step is held, and the pool's size once any approval is given.
		want string
	}{
		"no machine has a node": {swap, allBooting, 3, "AwaitingApproval 2"},
		"every member ails":     {swap, "main-0: ailing, main-1: ailing, main-2: ailing", 3, "AwaitingApproval 2"},
		"in mid-rollout":        {pool("main", allRoles+"quantity: 2"+ec2), "main-2: 'off'", 1, "AwaitingMachines 3"},
	} {
		w := running(t)
		test.edit(w)
		w.disturb = func(in *Input) {
			states(test.states)(in)
			in.Deployments[0].UpToDate = test.upToDate
		}
		held := w.decide().Plan
		w.manifest.Annotations = map[string]string{v1alpha1.ApproveAnnotation: held.ID}
		w.apply(w.decide().Writes)
		if got := fmt.Sprint(plan.Changes(held.Steps)[0].HeldBy, " ", w.entry("main")["quantity"]); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}
