package operation

import (
	"cmp"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// maxMachinesInTurn keeps the receipt, which names them all, within a few tens of kilobytes.
const maxMachinesInTurn = 500

// chooseMachines returns those that an operation replaces, in order.
func (in Input) chooseMachines(spec v1alpha1.ReplaceMachine) (pool string, machines []string, _ *problem.Problem) {
	if spec.Pool != "" {
		machines, trouble := in.machinesInTurn(spec.Pool)
		return spec.Pool, machines, trouble
	}
	field := problem.At("spec.replaceMachine.name")
	machine := in.machine(spec.Name)
	switch {
	case machine == nil:
		return "", nil, field.Stall(v1alpha1.ReasonMachineNotFound,
			"cluster %s has no machine %q, and nothing was replaced; %s", in.Name, spec.Name, in.machineHint(spec.Name))
	case machine.Pool == plan.CustomNodes:
		return "", nil, field.Stall(v1alpha1.ReasonUnsupported,
			"machine %s joined by itself, so Rancher cannot make its successor; "+
				"join a new node first, and then delete this Machine", machine.Name)
	case in.Cluster.Pool(machine.Pool) == nil:
		return "", nil, field.Stall(v1alpha1.ReasonMachineNotFound,
			"machine %s is going with its pool, and gets no successor; delete this manifest", machine.Name)
	default:
		return machine.Pool, []string{machine.Name}, nil
	}
}

// machineHint never guesses at a near miss, as machines' names differ in a few letters.
func (in Input) machineHint(name string) string {
	for _, machine := range in.Machines {
		if machine.Node == name {
			return "that is the node of machine " + machine.Name + ", so name that, in a new manifest"
		}
	}
	return "it may have been replaced already. To list them: " +
		rancher.ListMachinesCommand(in.Cluster.GetNamespace())
}

// machinesInTurn puts dead machines first, then others that are not healthy, and then the oldest.
func (in Input) machinesInTurn(pool string) (names []string, _ *problem.Problem) {
	field := problem.At("spec.replaceMachine.pool")
	machines := in.stayingIn(pool)
	switch {
	case in.Cluster.Pool(pool) == nil:
		var pools []string
		for _, live := range in.Cluster.Pools {
			pools = append(pools, live.Name)
		}
		return nil, field.Stall(v1alpha1.ReasonMachineNotFound, "cluster %s has no pool %q; %s",
			in.Name, pool, text.Hint(pool, pools, "write a MachinePool's poolName"))
	case len(machines) == 0:
		return nil, field.Stall(v1alpha1.ReasonMachineNotFound, "pool %s has no machine; delete this manifest", pool)
	case len(machines) > maxMachinesInTurn:
		return nil, field.Stall(v1alpha1.ReasonUnsupported,
			"pool %s has more than %d machines; change its machine config, which has Rancher replace them all",
			pool, maxMachinesInTurn)
	}
	slices.SortStableFunc(machines, func(a, b *rancher.Machine) int {
		return cmp.Or(rancher.UnwellFirst(a, b), byAge(a, b))
	})
	for _, machine := range machines {
		names = append(names, machine.Name)
	}
	return names, nil
}

func (in Input) stayingIn(pool string) []*rancher.Machine {
	return slices.DeleteFunc(slices.Clone(in.Machines), func(machine *rancher.Machine) bool {
		return machine.Pool != pool || machine.Deleting
	})
}

// others counts the other machines that have a role and have joined, and the healthy ones among them.
func (in Input) others(than *rancher.Machine, role rancher.Roles) (joined, healthy int) {
	for _, machine := range in.machinesWith(role) {
		if machine.Name == than.Name || machine.Node == "" {
			continue
		}
		joined++
		if machine.Healthy {
			healthy++
		}
	}
	return joined, healthy
}

// quorumNeeds reports whether the other healthy etcd members are no majority of all.
func (in Input) quorumNeeds(machine *rancher.Machine) bool {
	joined, healthy := in.others(machine, rancher.Etcd)
	return machine.Roles.Has(rancher.Etcd) && machine.Node != "" && 2*healthy <= joined+1
}

// needsSuccessorFirst reports whether the cluster cannot do without a machine until the next has come. Cluster API
// creates that only once the old one is gone, and guards no role.
func (in Input) needsSuccessorFirst(machine *rancher.Machine) bool {
	isLastOf := func(role rancher.Roles) bool {
		joined, healthy := in.others(machine, role)
		isMissed := joined == 0 || healthy == 0 && !machine.Dead()
		return machine.Roles.Has(role) && machine.Node != "" && isMissed
	}
	return in.quorumNeeds(machine) || slices.ContainsFunc(rancher.AllRoles, isLastOf)
}

// checkReplacement returns why a machine must stay for now. One that is not healthy keeps its cluster from ever being
// rolled out, so it does not wait for that.
func (in Input) checkReplacement(machine *rancher.Machine) *problem.Problem {
	if machine.Deleting {
		return queued("waiting for machine %s, which is being deleted already", machine.Name)
	}
	if machine.Unknown {
		return queued("waiting for Rancher's connection to the cluster, without which no machine's health is known; " +
			"if every control-plane machine is lost, raise its pool's quantity")
	}
	trouble := in.checkEtcd(machine)
	if trouble == nil && machine.Healthy {
		trouble = in.awaitRollout()
	}
	if trouble == nil && in.needsSuccessorFirst(machine) {
		trouble = cmp.Or(in.checkRoomForSuccessor(machine), in.awaitExactRemoval(machine))
	}
	return trouble
}

// checkEtcd lets etcd change by one member at a time, and never at the cost of its quorum.
func (in Input) checkEtcd(machine *rancher.Machine) *problem.Problem {
	if !machine.Roles.Has(rancher.Etcd) || machine.Node == "" {
		return nil
	}
	if machine.Dead() && in.quorumNeeds(machine) {
		return problem.Stall(v1alpha1.ReasonLastMachine,
			"etcd has no quorum without machine %s, so it can neither remove it nor add another; "+
				"bring its host back, or restore the cluster from a snapshot", machine.Name)
	}
	needsAllOthers := machine.Healthy || in.quorumNeeds(machine)
	for _, other := range in.machinesWith(rancher.Etcd) {
		switch {
		case other.Name == machine.Name:
			continue
		case other.Deleting:
			return queued("waiting for etcd machine %s to go", other.Name)
		case needsAllOthers && other.Dead():
			return problem.Stall(v1alpha1.ReasonMachineUnreachable,
				"etcd needs machine %s while %s is dead; bring that back, or replace it first: %s",
				machine.Name, other.Name, in.replaceCommand(other.Name))
		case needsAllOthers && !other.Healthy:
			return queued("waiting for etcd machine %s to be ready", other.Name)
		}
	}
	return nil
}

func (in Input) checkRoomForSuccessor(machine *rancher.Machine) *problem.Problem {
	if pool := in.Cluster.Pool(machine.Pool); pool.Autoscaled || pool.Unsized {
		return problem.Stall(v1alpha1.ReasonLastMachine,
			"the cluster cannot do without machine %s, and the size of pool %s is not Drover's to raise; "+
				"add a machine with its roles first", machine.Name, pool.Name)
	}
	return nil
}

// awaitExactRemoval returns why Cluster API might take another machine than this one if its pool shrank now.
func (in Input) awaitExactRemoval(machine *rancher.Machine) *problem.Problem {
	if in.Rollout.Mixed.Has(machine.Pool) {
		return queued("waiting for the rollout of pool %s, in which Cluster API would remove another machine",
			machine.Pool)
	}
	for _, other := range without(in.stayingIn(machine.Pool), machine) {
		switch {
		case other.Marked && !other.IsMarkedByOperation():
			return problem.Stall(v1alpha1.ReasonNameConflict,
				"machine %s has the annotation %s, and could go in place of %s; remove the annotation",
				other.Name, rancher.DeleteFirstAnnotation, machine.Name)
		case other.Failure != "":
			return queued("waiting for failed machine %s to be replaced, as it could go in place of %s",
				other.Name, machine.Name)
		}
	}
	return nil
}

// refuseLossOfBackups stands in for the approval that a ClusterV2 would ask for.
func (in Input) refuseLossOfBackups(receipt *record.OperationReceipt) *problem.Problem {
	goes := func(snapshot *rancher.Snapshot) bool {
		return slices.ContainsFunc(receipt.Machines, func(name string) bool {
			machine := in.machine(name)
			return holds(machine, snapshot) && !machine.Dead()
		})
	}
	for _, backup := range in.stored.Backups {
		copies := slices.DeleteFunc(slices.Clone(in.Snapshots), func(snapshot *rancher.Snapshot) bool {
			return !snapshot.Successful || !backup.Took(snapshot.File)
		})
		hasManifest := in.backupManifest(backup.Name) != nil
		if hasManifest && len(copies) > 0 && len(slices.DeleteFunc(copies, goes)) == 0 {
			return problem.Stall(v1alpha1.ReasonForbidden,
				"it would destroy the last copy of EtcdBackup %s, and no ClusterV2 is there to ask for approval; "+
					"delete that manifest, or adopt the cluster", backup.Name)
		}
	}
	return nil
}
