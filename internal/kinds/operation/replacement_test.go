package operation

import (
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestHowAReplacementBegins(t *testing.T) {
	nothing := func(*world) {}
	dead := func(name string) func(*world) {
		return func(w *world) {
			w.kill(name)
			w.Rollout.Pools = problem.RollingOut("1 is not ready")
		}
	}
	for name, test := range map[string]struct {
		etcd     int
		machine  string
		given    func(*world)
		machines string
		verdict  string
	}{
		"one of two workers":      {3, "workers-1", nothing, "2, deleting workers-1", "Operating"},
		"one of three etcd":       {3, "etcd-1", nothing, "3, deleting etcd-1", "Operating"},
		"one of two etcd":         {2, "etcd-1", nothing, "3", "successor"},
		"the only etcd":           {1, "etcd-0", nothing, "2", "successor"},
		"the only control plane":  {3, "control-0", nothing, "2", "successor"},
		"a dead worker":           {3, "workers-1", dead("workers-1"), "2, deleting workers-1", "Operating"},
		"dead etcd with a quorum": {3, "etcd-1", dead("etcd-1"), "3, deleting etcd-1", "Operating"},
		"dead etcd without":       {2, "etcd-1", dead("etcd-1"), "2", "LastMachine: etcd has no quorum"},
		"etcd beside a dead one":  {3, "etcd-1", dead("etcd-2"), "3", "replace etcd-2"},
		"a worker beside a dead":  {3, "workers-0", dead("workers-1"), "2", "rolled out"},
		"the last ailing etcd": {
			1, "etcd-0", func(w *world) { w.machine("etcd-0").Healthy = false }, "2", "successor",
		},
		"etcd while another leaves": {5, "etcd-1", func(w *world) {
			w.kill("etcd-1")
			w.applyToMachine(w.machine("etcd-2"), nil)
		}, "5, deleting etcd-2", "etcd-2 to go"},
		"in an outage": {3, "workers-0", func(w *world) {
			for _, machine := range w.Machines {
				machine.Healthy = false
				machine.Unknown = true
			}
		}, "2", "connection"},
		"the last of an autoscaled pool": {3, "control-0",
			func(w *world) { w.Cluster.Pool("control").Autoscaled = true },
			"1", "LastMachine"},
		"one of an autoscaled pool that is all dead": {3, "workers-0", func(w *world) {
			w.Cluster.Pool("workers").Autoscaled = true
			w.kill("workers-0")
			w.kill("workers-1")
		}, "2, deleting workers-0", "Operating"},
		"a cluster whose ClusterV2 has gone": {3, "workers-0", func(w *world) {
			jsontree.Set(w.Cluster.Object.Object, record.Annotations.Child(record.Annotation), "{}")
		}, "2", "ClusterNotFound: spec.clusterRef: cluster prod had a ClusterV2"},
		"beside someone's mark": {2, "etcd-1", func(w *world) { w.machine("etcd-0").Marked = true },
			"2, marked etcd-0", "remove the annotation"},
		"a custom node": {3, "workers-0", func(w *world) { w.machine("workers-0").Pool = "" }, "2", "Unsupported"},
		"the last copy of a backup": {1, "etcd-0", func(w *world) {
			w.addBackup("nightly")
			w.settle()
			w.succeed("nightly")
		}, "1", "last copy of EtcdBackup nightly"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newPooledWorld(t, test.etcd, 1, 2)
			pool := w.machine(test.machine).Pool
			test.given(w)
			w.addOperation("op", replacing(test.machine))
			w.wantMachines(pool, test.machines)
			w.want("op", test.verdict)
		})
	}
}

func TestTheLastHealthyMachineOfARoleGetsItsSuccessorFirst(t *testing.T) {
	for otherIsHealthy, want := range map[bool]string{true: "2, deleting control-0", false: "3"} {
		w := newPooledWorld(t, 1, 2, 1)
		w.machine("control-1").Healthy = otherIsHealthy
		w.addOperation("op", replacing("control-0"))
		w.wantMachines("control", want)
	}
}

func TestAMachineThatIsNotThereReplacesNoOther(t *testing.T) {
	for fields, want := range map[string]string{
		replacing("workers-2"):           "replaced already",
		replacing("node-workers-1"):      "the node of machine workers-1",
		"replaceMachine: {pool: worker}": `did you mean "workers"?`,
	} {
		w := newPooledWorld(t, 1, 1, 2)
		w.addOperation("op", fields)
		w.want("op", want)
		w.wantMachines("workers", "2")
	}
}

func TestAPoolIsReplacedInTurnWithTheDeadFirst(t *testing.T) {
	w := newPooledWorld(t, 1, 1, 3)
	w.kill("workers-2")
	w.addOperation("op", "replaceMachine: {pool: workers}")
	for _, name := range []string{"workers-2", "workers-0", "workers-1"} {
		w.wantMachines("workers", "3, deleting "+name)
		w.removeMachine(name)
		w.want("op", "successor to be created")
		successor := w.addMachine(name + "-new")
		successor.Healthy = false
		w.wantMachines("workers", "3")
		w.suspend(name == "workers-2")
		successor.Healthy = true
		if w.suspended() {
			w.wantMachines("workers", "3")
			w.suspend(false)
		}
	}
	w.want("op", "Succeeded: replaced 3 machines")
}

func TestHowAGrownPoolShrinksAgain(t *testing.T) {
	boot := func(w *world) {
		w.machine("etcd-new").Healthy = false
		w.machine("etcd-new").Node = ""
	}
	withdraw := func(w *world) { w.Operations = nil }
	ail := func(w *world) { w.machine("etcd-1").Healthy = false }
	killOther := func(w *world) { w.kill("etcd-0") }
	unborn := func(w *world) { w.removeMachine("etcd-new") }
	mix := func(w *world) { w.Rollout.Mixed = sets.New("etcd") }
	for name, test := range map[string]struct {
		given []func(*world)
		want  string
	}{
		"the successor is ready": {nil, "2, marked etcd-1"},
		"Cluster API has not seen the mark": {
			[]func(*world){func(w *world) { w.machine("etcd-1").Unnoticed = true }}, "3, marked etcd-1",
		},
		"it is booting":               {[]func(*world){boot}, "3"},
		"another member has died":     {[]func(*world){killOther}, "3"},
		"a rollout has begun":         {[]func(*world){mix}, "3"},
		"called off while it boots":   {[]func(*world){boot, withdraw}, "2, marked etcd-new"},
		"called off once it is there": {[]func(*world){withdraw}, "2, marked etcd-1"},
		"called off before it exists": {[]func(*world){unborn, withdraw}, "2"},
		"the cluster is suspended":    {[]func(*world){func(w *world) { w.suspend(true) }}, "3"},
		// With either of the two that work, etcd would lose its quorum.
		"called off beside a dead member": {[]func(*world){killOther, withdraw}, "3"},
		// Cluster API could take that for the spare one, if the successor is being created just now.
		"called off early beside one that ails": {[]func(*world){unborn, ail, withdraw}, "3"},
		"someone deletes the old one": {[]func(*world){func(w *world) { w.applyToMachine(w.machine("etcd-1"), nil) }},
			"2, deleting etcd-1"},
		"and that too has a successor": {[]func(*world){func(w *world) {
			w.removeMachine("etcd-1")
			w.addMachine("etcd-newer")
		}}, "2, marked etcd-newer"},
		"someone resizes the pool": {[]func(*world){func(w *world) {
			jsontree.Entry(w.Cluster.Spec(), rancher.MachinePools, "name", "etcd")["quantity"] = int64(5)
			w.Cluster = rancher.ReadCluster(w.Cluster.Object.Object)
		}}, "5"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newPooledWorld(t, 2, 1, 1)
			w.addOperation("op", replacing("etcd-1"))
			w.wantMachines("etcd", "3")
			w.addMachine("etcd-new")
			for _, change := range test.given {
				change(w)
			}
			w.wantMachines("etcd", test.want)
		})
	}
}

func TestAMachineThatDiesMidwayGoesNext(t *testing.T) {
	w := newPooledWorld(t, 1, 1, 3)
	w.addOperation("op", "replaceMachine: {pool: workers}")
	w.wantMachines("workers", "3, deleting workers-0")
	w.kill("workers-2")
	w.Rollout.Pools = problem.RollingOut("1 is not ready")
	w.removeMachine("workers-0")
	w.addMachine("workers-new")
	w.wantMachines("workers", "3, deleting workers-2")
}

func TestAnotherBrokenMachineIsNotTakenForTheSuccessor(t *testing.T) {
	for _, failure := range []string{"", "no quota"} {
		w := newPooledWorld(t, 1, 1, 3)
		for _, name := range []string{"workers-1", "workers-2"} {
			*w.machine(name) = rancher.Machine{
				Name: name, Pool: "workers", Roles: rancher.Worker, Failure: failure, Stub: w.machine(name).Stub,
			}
		}
		w.addOperation("op", replacing("workers-1"))
		w.wantMachines("workers", "3, deleting workers-1")
		w.removeMachine("workers-1")
		w.addMachine("workers-new")
		w.want("op", "Succeeded")
	}
}

// Servers restart when the one that they joined through goes.
func TestAMemberThatIsBrieflySilentEndsNoReplacement(t *testing.T) {
	w := newPooledWorld(t, 3, 1, 1)
	w.addOperation("op", "replaceMachine: {pool: etcd}")
	w.wantMachines("etcd", "3, deleting etcd-0")
	w.removeMachine("etcd-0")
	successor := w.addMachine("etcd-new")
	w.Rollout.Pools = problem.RollingOut("not quite")
	w.settle()
	w.kill("etcd-new")
	w.want("op", "Operating: replacing machine etcd-1 (2/3): etcd needs machine etcd-1")
	successor.Healthy, successor.Unreachable = true, false
	w.Rollout.Pools = nil

	// The drain has its own time.
	w.now = w.now.Add(defaultOperationTimeout)
	w.wantMachines("etcd", "3, deleting etcd-1")
	w.want("op", "Operating: replacing machine etcd-1 (2/3): waiting for it to go")
}

func TestAStuckReplacementGivesWayToARepair(t *testing.T) {
	w := newPooledWorld(t, 2, 1, 1)
	w.addOperation("op", replacing("etcd-1"))
	w.wantMachines("etcd", "3")
	w.addMachine("etcd-new")
	w.kill("etcd-0")
	w.addOperation("repair", replacing("etcd-0"))
	w.want("repair", "Queued")
	for range 2 { // It tries for as long again to shrink the pool.
		w.now = w.now.Add(patience)
		w.settle()
	}
	w.want("op", "gave way to ClusterOperation repair")
	w.want("op", "Pool etcd is left with a machine more")
	w.wantMachines("etcd", "3, deleting etcd-0")
}

func TestAFailingSuccessorNamesTheWayOut(t *testing.T) {
	w := newPooledWorld(t, 1, 1, 1)
	w.addOperation("op", replacing("workers-0"))
	w.wantMachines("workers", "2")
	w.addMachine("workers-new").Failure = "no quota"
	w.want("op", "MachineFailed")
	w.now = w.now.Add(patience)
	w.want("op", "Deleting this manifest calls the operation off")
}

func TestAReceiptThatLacksItsMachinesIsDamaged(t *testing.T) {
	for _, action := range []string{"replaceMachine", "reboot"} {
		w := newPooledWorld(t, 1, 1, 1)
		w.addOperation("op", replacing("workers-0"))
		receipts := w.readReceipts()
		receipts.Operations = []record.OperationReceipt{flow[record.OperationReceipt](t,
			"name: op, stage: Running, pool: workers, action: "+action)}
		receipts.WriteTo(w.Cluster.Object.Object)
		w.want("op", "UnreadableRecord")
		if wait := w.ForPlan().UnderWay(); wait != nil {
			t.Errorf("the cluster's plan is told: %s", wait.Message())
		}
	}
}
