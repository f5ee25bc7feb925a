package operation

import (
	"testing"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/rancher"
)

// addSilentWorker adds machine "w", whose host is off.
func (w *world) addSilentWorker() *rancher.Machine {
	w.Machines = append(w.Machines, &rancher.Machine{
		Name: "w", Node: "w-node", Roles: rancher.Worker, Unreachable: true,
	})
	return w.Machines[len(w.Machines)-1]
}

func TestARestoreIsHeldForAMachineThatCannotAnswer(t *testing.T) {
	const started = "Restoring"
	for name, test := range map[string]struct {
		change func(w *world, worker *rancher.Machine)
		want   string
	}{
		"unreachable": {func(*world, *rancher.Machine) {}, "MachineUnreachable: machine w does not answer"},
		"two of them": {
			func(w *world, _ *rancher.Machine) { w.addSilentWorker().Name = "x" },
			"delete machines.cluster.x-k8s.io w x",
		},
		"being deleted":  {func(_ *world, m *rancher.Machine) { m.Deleting = true }, "Queued: waiting for machine w"},
		"etcd, deleted":  {func(_ *world, m *rancher.Machine) { m.Deleting, m.Roles = true, rancher.Etcd }, started},
		"Windows":        {func(_ *world, m *rancher.Machine) { m.Windows = true }, started},
		"under pressure": {func(_ *world, m *rancher.Machine) { m.Unreachable = false }, started},
		"never joined": {func(_ *world, m *rancher.Machine) {
			m.Unreachable = false
			m.Node = ""
			m.Failure = "no such image"
		}, started},
		"not known":       {func(_ *world, m *rancher.Machine) { m.Unreachable, m.Unknown = false, true }, started},
		"none is healthy": {func(w *world, _ *rancher.Machine) { w.Machines[0].Healthy = false }, started},
		"it has the snapshot": {
			func(w *world, m *rancher.Machine) { m.Roles, w.Snapshots[0].Machine = rancher.Etcd, "w" },
			"Bring it back, as snapshot s is stored on it",
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.addSnapshot("s", 0)
			w.addRestore("r", "s")
			worker := w.addSilentWorker()
			test.change(w, worker)
			w.want("r", test.want)
			if _, restore := w.Cluster.Operations(nil); restore.Present != (test.want == started) {
				t.Errorf("the slot holds %+v", restore)
			}
			for _, machine := range w.Machines {
				machine.Unreachable = false
			}
			w.want("r", started)
		})
	}
}

func TestAnUnreachableWorkerDoesNotHoldABackup(t *testing.T) {
	w := newWorld(t)
	w.addSilentWorker()
	w.takeBackup("b")
}

func TestABackupIsRestoredFromAMachineThatAnswers(t *testing.T) {
	w := newWorld(t)
	second := w.addSilentWorker()
	second.Roles = rancher.Etcd
	w.addBackup("b")
	w.settle()
	onSecond := w.addSnapshot("a-copy", 0)
	onSecond.Machine, onSecond.File = "w", "on-demand-w-node-1"
	w.addSnapshot("b-copy", 0)
	w.answer(rancher.PhaseFinished)
	w.want("b", "Succeeded")

	w.addRestore("r", "").BackupRef = &v1alpha1.LocalReference{Name: "b"}
	w.want("r", "Bring it back, or delete it")
	w.Machines[0].Healthy = false
	w.want("r", "Restoring")
	if got := w.Restores[0].Status.SnapshotName; got != "b-copy" {
		t.Errorf("restores %s", got)
	}
}

func TestAShutdownThatIsStuckNamesTheMachine(t *testing.T) {
	const waiting = "waiting to stop rke2 services on "
	for name, test := range map[string]struct {
		message string
		after   time.Duration
		want    string
	}{
		"just begun": {waiting + "node [w-node]", shutdownPatience - time.Second, "Restoring"},
		"by its node": {
			waiting + "node [w-node]", shutdownPatience, "MachineUnreachable: the cluster is stopped",
		},
		"by its own name":     {waiting + "machine [w]", shutdownPatience, "exclude-node-draining=true"},
		"much later":          {waiting + "node [w-node]", 2 * patience, "delete machines.cluster.x-k8s.io w"},
		"it has the snapshot": {waiting + "node [n]", shutdownPatience, "do not delete it"},
		"it is gone":          {waiting + "node [other]", shutdownPatience, "Restoring"},
		"something else":      {"waiting for 1 etcd machines to delete", shutdownPatience, "Restoring"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.addSilentWorker()
			w.Machines[0].Healthy = false
			w.addSnapshot("s", 0)
			w.addRestore("r", "s")
			w.settle()
			w.answer(phaseShutdown)
			w.ControlPlane.Ready = rancher.Condition{Status: "Unknown", Message: test.message}
			w.want("r", "Restoring")
			w.now = w.now.Add(test.after)
			w.want("r", test.want)
		})
	}
}
