package operation

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// A restore first stops every Linux machine that has ever had a plan, and then waits for each to confirm.
// One host that is off thus leaves the whole cluster stopped, with nothing restored.

const (
	phaseShutdown = "Shutdown"
	// shutdownPatience is ample for a host that is up to confirm that it has stopped.
	shutdownPatience = 3 * time.Minute
)

// awaitedStop matches the planner's message while a machine has yet to confirm.
var awaitedStop = regexp.MustCompile(`waiting to stop \S+ services on (?:node|machine) \[([^]]+)]`)

// silentMachines returns those that a restore would wait for in vain. With no healthy machine
// nothing can be told, since broken etcd makes every node look unreachable.
func (p *rke2) silentMachines() []*rancher.Machine {
	if !slices.ContainsFunc(p.Machines, func(machine *rancher.Machine) bool { return machine.Healthy }) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.Machines), func(machine *rancher.Machine) bool {
		// Rancher forces the deletion of such a machine through before it stops anything.
		forcedOut := machine.Deleting && machine.Roles.Has(rancher.Etcd)
		return !machine.Unreachable || machine.Windows || forcedOut
	})
}

// holdForSilentMachines returns why a restore from the snapshot must not stop the cluster yet.
func (p *rke2) holdForSilentMachines(snapshot *rancher.Snapshot) *problem.Problem {
	const danger = "so a restore would stop the cluster and go no further; nothing was written"
	silent := p.silentMachines()
	var staying []string
	for _, machine := range silent {
		if holds(machine, snapshot) {
			return problem.Stall(v1alpha1.ReasonMachineUnreachable,
				"machine %s does not answer, %s. Bring it back, as snapshot %s is stored on it; "+
					"or delete it, and restore another",
				machine.Name, danger, snapshot.Name)
		}
		if !machine.Deleting {
			staying = append(staying, machine.Name)
		}
	}
	switch {
	case len(staying) == 1:
		return problem.Stall(v1alpha1.ReasonMachineUnreachable,
			"machine %s does not answer, %s. Bring it back, or delete it: %s",
			staying[0], danger, p.onMachines("delete", staying...))
	case len(staying) > 1:
		return problem.Stall(v1alpha1.ReasonMachineUnreachable,
			"machines %s do not answer, %s. Bring them back, or delete them: %s",
			strings.Join(staying, ", "), danger, p.onMachines("delete", staying...))
	case len(silent) > 0:
		// Its deletion may need the cluster's API, which the restore would stop.
		return queued("waiting for machine %s, which does not answer, to be deleted", silent[0].Name)
	default:
		return nil
	}
}

// restoreObstacle returns the machine at which Rancher's shutdown of the cluster is stuck, as a problem.
func (p *rke2) restoreObstacle(receipt record.RestoreReceipt) *problem.Problem {
	phase, detail, _ := p.restoreProgress(receipt)
	named := awaitedStop.FindStringSubmatch(detail)
	if phase != phaseShutdown || named == nil {
		return nil
	}
	i := slices.IndexFunc(p.Machines, func(machine *rancher.Machine) bool {
		return machine.Node == named[1] || machine.Name == named[1]
	})
	if i < 0 {
		return nil
	}
	machine := p.Machines[i]
	trouble := problem.Stall(v1alpha1.ReasonMachineUnreachable,
		"the cluster is stopped, and the restore goes no further until machine %s answers. "+
			"Bring back its host and its rancher-system-agent", machine.Name)
	if slices.ContainsFunc(p.Snapshots, func(snapshot *rancher.Snapshot) bool {
		return snapshot.Name == receipt.Snapshot && holds(machine, snapshot)
	}) {
		return trouble.Adding("; do not delete it, as the snapshot is stored on it")
	}
	// Nothing can be drained or detached while the cluster's API is down.
	skipDrain := p.onMachines("annotate", machine.Name, "--overwrite",
		"machine.cluster.x-k8s.io/exclude-node-draining=true",
		"machine.cluster.x-k8s.io/exclude-wait-for-node-volume-detach=true")
	return trouble.Adding(", or delete it: " + skipDrain + " && " + p.onMachines("delete", machine.Name))
}

// holds reports whether a snapshot is a file on the machine.
func holds(machine *rancher.Machine, snapshot *rancher.Snapshot) bool {
	onItsNode := snapshot.Machine == "" && snapshot.Node != "" && machine.Node == snapshot.Node
	onIt := machine.Name == snapshot.Machine || onItsNode
	return snapshot.Storage == rancher.StorageLocal && onIt
}

// onMachines returns a kubectl command for Machines.
func (p *rke2) onMachines(verb string, arguments ...string) string {
	command := []string{"kubectl", "-n", p.Cluster.GetNamespace(), verb, "machines.cluster.x-k8s.io"}
	return text.ShellWords(append(command, arguments...)...)
}
