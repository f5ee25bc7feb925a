package rke2

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// A name in removeFirst that fits no machine is either a mistake, for which no other machine may go, or left over.
// The record tells them apart: a name is spent once its pool has shrunk by the list, or has been created with it.

var removeFirstField = problem.At("spec.removeFirst")

// heedRemoveFirst makes a pool's step take exactly the named machines, and notes those in the order of their going.
func (p *planner) heedRemoveFirst(pool *poolPlan, names []string) {
	if len(names) == 0 {
		return
	}
	pool.Goal = jsontree.Digest(pool.Goal, names)
	for _, step := range pool.steps {
		switch createsPool := step.Path == ""; {
		case createsPool, step.Shrinks && pool.target.Quantity == 0:
			step.SpentNames = digestsOf(names)
		case step.Shrinks:
			step.Goal = jsontree.Digest(step.Goal, names)
			pool.named, step.Blocked = p.chooseNamed(step, names)
			for _, machine := range pool.named {
				step.Leaving = append(step.Leaving, machine.Name)
			}
			step.SpentNames = digestsOf(names)
		}
	}
}

// chooseNamed returns no machines if every name is left over. Of more names than machines to remove, the first count.
func (p *planner) chooseNamed(step *plan.Step, names []string) (named []*rancher.Machine, _ *problem.Problem) {
	for _, name := range names {
		machine, spent := machineCalled(name, p.machinesOf(step.Pool)), p.isSpent(step.Pool, name)
		switch {
		case machine == nil && !spent:
			return nil, p.refuseName(name)
		case machine == nil, slices.Contains(named, machine):
		case spent && (machine.Deleting || p.isBeingRemoved(machine)):
		default:
			named = append(named, machine)
		}
	}
	if len(named) == 0 {
		return nil, nil
	}
	if len(named) < int(step.Machines) {
		return nil, removeFirstField.Invalid(
			"it names %s of the %d that spec.quantity would remove; name them all, or lower the quantity by less",
			text.Count(len(named), "machine"), step.Machines)
	}
	named = named[:step.Machines]
	slices.SortStableFunc(named, rancher.UnwellFirst)
	return named, p.awaitExactRemoval(p.Live.Pool(step.Pool), named)
}

// machineCalled finds a machine by its own name or else by its node's, or returns nil.
func machineCalled(name string, machines []*rancher.Machine) (found *rancher.Machine) {
	for _, machine := range machines {
		if machine.Name == name {
			return machine
		}
		if machine.Node == name {
			found = machine
		}
	}
	return found
}

func (p *planner) refuseName(name string) *problem.Problem {
	if machineCalled(name, p.Machines) != nil {
		return removeFirstField.Invalid("%q is not in this pool; name it in the MachinePool that it belongs to", name)
	}
	return removeFirstField.Invalid("this pool has no machine or node %q, so it does not shrink; "+
		"correct the name or, if that machine has been replaced, name another or take it off the list", name)
}

// awaitExactRemoval holds a step while Cluster API could take another machine than the named ones, or none.
func (p *planner) awaitExactRemoval(pool *rancher.Pool, named []*rancher.Machine) *problem.Problem {
	machines := p.machinesOf(pool.Name)
	switch deployment := p.deploymentOf(pool.Name); {
	case deployment != nil && p.hasOutdatedMachines(deployment):
		return removeFirstField.Wait(v1alpha1.ReasonAwaitingMachines,
			"in mid-rollout Cluster API could remove another machine, so the pool shrinks once that has ended; "+
				"if it hangs, mend or revert its change")
	case !p.poolReceived(pool), len(machines) != int(pool.Quantity):
		return removeFirstField.Wait(v1alpha1.ReasonAwaitingMachines,
			"the pool shrinks once Rancher has carried out its last change")
	}
	for _, machine := range machines {
		if (machine.Deleting || machine.Failure != "") && !slices.Contains(named, machine) {
			return removeFirstField.Wait(v1alpha1.ReasonAwaitingMachines,
				"machine %s would go in place of a named one, so the pool shrinks once it has been replaced",
				machine.Name)
		}
	}
	return p.awaitUnmarking(pool.Name, named)
}

// awaitUnmarking holds a step while someone else has marked a machine that is to stay.
func (p *planner) awaitUnmarking(pool string, leavers []*rancher.Machine) *problem.Problem {
	for _, machine := range p.stayingIn(pool) {
		if machine.Marked && !machine.OwnMark && !slices.Contains(leavers, machine) {
			return removeFirstField.Wait(v1alpha1.ReasonAwaitingMachines,
				"machine %s has the annotation %s, and could go in place of %s; remove the annotation",
				machine.Name, rancher.DeleteFirstAnnotation, leavers[0].Name)
		}
	}
	return nil
}

// narrowToFirstNamed is for a step that takes one machine of several. The others' names are not spent yet.
func (p *planner) narrowToFirstNamed(step *plan.Step, pool group) {
	if !step.Partial || len(pool.named) == 0 {
		return
	}
	first := pool.named[0]
	served := slices.Concat(p.scope.Record.Pools[pool.name].SpentNames, digestsOf([]string{first.Name, first.Node}))
	step.SpentNames = slices.DeleteFunc(step.SpentNames, func(name string) bool {
		return !slices.Contains(served, name)
	})
	step.Blocked = problem.Worst(step.Blocked, p.awaitUnmarking(pool.name, pool.named[:1]))
}

func (p *planner) isSpent(pool, name string) bool {
	return slices.Contains(p.scope.Record.Pools[pool].SpentNames, jsontree.Digest(name))
}

func digestsOf(names []string) (digests []string) {
	for _, name := range names {
		digests = append(digests, jsontree.Digest(name))
	}
	return digests
}

// namesAMachine reports whether a pool's removeFirst has any that exists.
func (in Input) namesAMachine(pool *v1alpha1.MachinePool) bool {
	return slices.ContainsFunc(pool.Spec.RemoveFirst, func(name string) bool {
		return machineCalled(name, in.machinesOf(pool.PoolName())) != nil
	})
}

// removeFirstNote tells a pool that its list does nothing.
func (in Input) removeFirstNote(manifest *v1alpha1.MachinePool, target rancher.Pool) string {
	if !target.Autoscaled || in.WhyNoAutoscaler != "" || !in.namesAMachine(manifest) {
		return ""
	}
	return "spec.removeFirst does nothing, as the autoscaler decides which machines go; replace the machine instead"
}
