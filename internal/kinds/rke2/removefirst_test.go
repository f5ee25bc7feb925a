package rke2

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/rancher"
)

// shrinkable is a cluster with five etcd machines and four workers, whose machines keep their names.
type shrinkable struct {
	*world
	// gone lists the machines that have been removed or, if there are more than that takes, replaced.
	gone []string
	// states are as for the function of that name. They may also say "deleting" or "failed".
	states string
	also   func(*Input)
}

func newShrinkable(t *testing.T) *shrinkable {
	s := &shrinkable{world: newWorld(t, usualSetup)}
	s.setPool("main", allRoles+"quantity: 5"+ec2)
	s.setPool("workers", "workerRole: true, quantity: 4"+ec2)
	s.converge()
	s.disturb = func(in *Input) {
		born := map[string]int{}
		for _, machine := range in.Machines {
			for machine.Name = ""; machine.Name == "" || slices.Contains(s.gone, machine.Name); born[machine.Pool]++ {
				machine.Name = fmt.Sprint(machine.Pool, "-", born[machine.Pool])
			}
			machine.Node = "node-" + machine.Name
		}
		if s.also != nil {
			s.also(in)
		}
		states(s.states)(in)
		for _, machine := range in.Machines {
			switch parse[map[string]string](s.states)[machine.Name] {
			case "deleting":
				machine.Deleting, machine.Healthy = true, false
			case "failed":
				machine.Failure, machine.Healthy, machine.Node = "no quota", false, ""
			}
		}
	}
	return s
}

func (s *shrinkable) ask(pool string, quantity int, names string) {
	roles := map[string]string{"main": allRoles, "workers": "workerRole: true, "}[pool]
	s.setPool(pool, fmt.Sprintf("%squantity: %d, removeFirst: [%s]%s", roles, quantity, names, ec2))
}

// expect makes one pass, and carries out its write to the cluster. It wants the pass's writes,
// after the reason and a phrase of any hold.
func (s *shrinkable) expect(want string, phrases ...string) decision.Decision {
	s.t.Helper()
	result := s.decideOnceNoticed()
	got, message := fmt.Sprint(describeWrites(result.Writes)), ""
	for _, step := range result.Plan.Steps {
		if step.Hold != nil {
			got, message = step.Hold.Reason+" "+got, step.Hold.Message()
		} else if step.Repair {
			got = "repair " + got
		}
	}
	if got != want || !mentions(message, phrases) {
		s.t.Fatalf("got %q (%s), want %q %q", got, message, want, phrases)
	}
	for _, write := range result.Writes {
		if write.After["kind"] == "Cluster" {
			s.cluster = jsontree.From(write.After)
		}
	}
	return result
}

func TestRemoveFirst(t *testing.T) {
	const waits, refused = "AwaitingMachines []", "InvalidSpec []"
	for name, test := range map[string]struct {
		pool                        string
		quantity                    int
		names, states, want, phrase string
	}{
		"a machine's name":      {"workers", 3, "workers-2", "", "[+workers-2 prod]", ""},
		"its node's name":       {"workers", 3, "node-workers-2", "", "[+workers-2 prod]", ""},
		"two":                   {"workers", 2, "workers-3, workers-1", "", "[+workers-1 +workers-3 prod]", ""},
		"no lower quantity":     {"workers", 4, "workers-2, typo", "", "[]", ""},
		"a higher quantity":     {"workers", 5, "typo", "", "[prod]", ""},
		"every machine":         {"workers", 0, "typo", "", "[prod]", ""},
		"a typo":                {"workers", 3, "wokers-2", "", refused, `no machine or node "wokers-2"`},
		"a typo beside a name":  {"workers", 3, "wokers-2, workers-3", "", refused, `"wokers-2"`},
		"another pool's":        {"workers", 3, "main-1", "", refused, "not in this pool"},
		"more names":            {"workers", 3, "workers-3, workers-1", "", "[+workers-3 prod]", ""},
		"fewer names":           {"workers", 2, "workers-3", "", refused, "1 machine of the 2"},
		"one machine twice":     {"workers", 2, "workers-3, node-workers-3", "", refused, "1 machine of the 2"},
		"a dead one stays":      {"workers", 3, "workers-2", "workers-1: 'off'", "[+workers-2 prod]", ""},
		"a dead one is named":   {"workers", 3, "workers-2", "workers-2: 'off'", "repair [+workers-2 prod]", ""},
		"someone marked it":     {"workers", 3, "workers-2", "workers-2: marked", "[~workers-2 prod]", ""},
		"a stray mark":          {"workers", 3, "workers-2", "workers-0: marked", waits, "workers-0 has the annotation"},
		"our mark on another":   {"workers", 3, "workers-2", "workers-0: ours", "[-workers-0 +workers-2 prod]", ""},
		"the list is withdrawn": {"workers", 3, "", "workers-2: ours", "[-workers-2 prod]", ""},
		"the step is withdrawn": {"workers", 4, "workers-2", "workers-2: ours, workers-3: marked", "[-workers-2]", ""},
		"another is deleting":   {"workers", 3, "workers-2", "workers-0: deleting", waits, "workers-0 would go"},
		"another has failed":    {"workers", 3, "workers-2", "workers-0: failed", waits, "workers-0 would go"},
		"it is deleting itself": {"workers", 3, "workers-2", "workers-2: deleting", "[prod]", ""},

		"etcd loses one":          {"main", 3, "main-4, main-2", "", "[+main-4 prod]", ""},
		"the dead one first":      {"main", 3, "main-4, main-2", "main-2: 'off'", "[+main-2 prod]", ""},
		"another member is dead":  {"main", 4, "main-4", "main-2: 'off'", waits, "all the others are healthy"},
		"another member ails":     {"main", 4, "main-4", "main-2: ailing", waits, "all the others are healthy"},
		"the one that ails":       {"main", 4, "main-4", "main-4: ailing", "[+main-4 prod]", ""},
		"it ails, and one's dead": {"main", 4, "main-4", "main-4: ailing, main-2: 'off'", waits, ""},
		"its health is unknown":   {"main", 4, "main-4", "main-4: unknown", waits, "cannot reach"},
		"the second is marked":    {"main", 3, "main-4, main-2", "main-2: marked", waits, "main-2 has the annotation"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShrinkable(t)
			s.states = test.states
			s.ask(test.pool, test.quantity, test.names)
			s.expect(test.want, test.phrase)
			if strings.Contains(text.JSON(s.cluster["spec"]), "removeFirst") {
				t.Error("the field has reached Rancher")
			}
		})
	}
}

func TestRemoveFirstWaitsUntilThePoolIsAtRest(t *testing.T) {
	workersOf := func(in *Input) *rancher.Deployment { return in.deploymentOf("workers") }
	for name, test := range map[string]struct {
		disturb func(*Input)
		phrase  string
	}{
		"machines of two templates": {func(in *Input) { workersOf(in).UpToDate = 1 }, "mid-rollout"},
		"an old MachineSet": {func(in *Input) {
			in.MachineSets = []*rancher.MachineSet{{Deployment: "prod-workers", Template: "old", HasMachines: true}}
		}, "mid-rollout"},
		"a change that Cluster API has not seen": {func(in *Input) { workersOf(in).Observed = false }, "last change"},
		"a machine is missing":                   {func(in *Input) { in.Machines = in.Machines[:len(in.Machines)-1] }, "last change"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShrinkable(t)
			s.also = test.disturb
			s.ask("workers", 3, "workers-2")
			s.expect("AwaitingMachines []", test.phrase)
		})
	}
}

func TestNameThatIsLeftOverBlocksNothing(t *testing.T) {
	s := newShrinkable(t)
	s.ask("workers", 3, "workers-2")
	s.expect("[+workers-2 prod]")

	t.Log("Its mark stays until Cluster API has followed, even without the list")
	s.gone, s.states = []string{"workers-2"}, "workers-2: ours"
	s.also = func(in *Input) {
		in.Machines = append(in.Machines, &rancher.Machine{Name: "workers-2", Pool: "workers"})
	}
	s.ask("workers", 3, "")
	s.expect("[]")
	s.ask("workers", 2, "workers-2, workers-3")
	s.expect("AwaitingMachines []", "last change")

	s.also = nil
	s.expect("[+workers-3 prod]")
	s.gone, s.states = append(s.gone, "workers-3"), "workers-1: 'off'"
	s.ask("workers", 1, "workers-2, workers-3")
	s.expect("repair [+workers-1 prod]")

	t.Log("Nor does it in a cluster that is created again")
	s = newShrinkable(t)
	s.cluster, s.disturb = nil, nil
	s.ask("workers", 4, "long-gone")
	s.converge()
	s.ask("workers", 3, "long-gone")
	s.expect("[prod]")
}

func TestNamedEtcdMachineThatIsReplacedMidwayStopsTheShrinking(t *testing.T) {
	s := newShrinkable(t)
	s.ask("main", 3, "node-main-4, main-2")
	s.expect("[+main-4 prod]")
	s.gone = []string{"main-4", "main-2"}
	s.expect("InvalidSpec []", `no machine or node "main-2"`)
	s.gone = []string{"main-4"}
	s.expect("[+main-2 prod]")
}

func TestApprovalCoversOnlyTheNamesThatWereShown(t *testing.T) {
	s := newShrinkable(t)
	s.setCluster(usualSetup + ", rollout: {approval: Disruptive}")
	s.ask("main", 3, "node-main-4, main-2")
	shown := s.expect("AwaitingApproval []", "2 machines: main-4, main-2").Plan.Status()
	if leaving := fmt.Sprint(shown.Changes[0].Leaving); leaving != "[main-4 main-2]" {
		t.Errorf("the status shows %s", leaving)
	}
	s.manifest.Annotations = map[string]string{v1alpha1.ApproveAnnotation: shown.ID}

	t.Log("Not another name before the first write")
	s.ask("main", 3, "main-3, main-2")
	s.expect("AwaitingApproval []")
	s.ask("main", 3, "node-main-4, main-2")
	s.expect("[+main-4 prod]")

	t.Log("Nor after it")
	s.gone = []string{"main-4"}
	approved := jsontree.Copy(s.cluster)
	s.ask("main", 3, "node-main-4, main-1")
	s.expect("AwaitingApproval [prod]")
	s.cluster = approved
	s.ask("main", 3, "node-main-4, main-2")
	s.expect("[+main-2 prod]")
}

func TestRemoveFirstOfAnAutoscaledPool(t *testing.T) {
	bounded := func(s *shrinkable, quantity int) {
		s.setPool("workers", fmt.Sprintf("workerRole: true, autoscalingMinSize: 1, autoscalingMaxSize: 9, "+
			"quantity: %d, removeFirst: [workers-2]%s", quantity, ec2))
	}
	s := newShrinkable(t)
	bounded(s, 4)
	s.converge()
	bounded(s, 3)
	if reports := text.JSON(s.expect("[]").Reports[2].Updated); !strings.Contains(reports, "removeFirst does nothing") {
		t.Errorf("the pool is not told: %s", reports)
	}

	s = newShrinkable(t)
	s.also = func(in *Input) { in.WhyNoAutoscaler = "only Rancher Prime has one" }
	bounded(s, 4)
	s.converge()
	bounded(s, 3)
	s.expect("[+workers-2 prod]")
}
