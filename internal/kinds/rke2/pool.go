package rke2

import (
	"cmp"
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	// poolList is a path in a Cluster, and machineOS one in an entry of that list.
	poolList                = record.Spec + rancher.MachinePools
	machineOS jsontree.Path = "/machineOS"
)

// PoolSchema describes an entry of machinePools. The machine config is planned apart from the rest.
var PoolSchema = diff.Schema{
	Shape:     rancher.PoolShape,
	Removable: rancher.PoolShape.Only(jsontree.PathsIn(removablePoolFields)),
	Foreign:   []jsontree.Path{"/name", rancher.PinnedSchema, rancher.ConfigRef},
	Protected: []jsontree.Path{rancher.CloudCredential},
}

// poolPlan is the plan for one declared pool.
type poolPlan struct {
	cluster.Assessment
	steps []*plan.Step
	// target is the entry once the steps are written. For a pool with a problem it is only what the manifest says.
	target rancher.Pool
	// named are the machines that go by removeFirst, in the order of their going.
	named []*rancher.Machine
}

func (p *planner) planPool(manifest *v1alpha1.MachinePool, clusterProblem *problem.Problem) poolPlan {
	name := manifest.PoolName()
	live := p.Live.Pool(name)
	if trouble := checkWholePool(manifest.Spec); trouble != nil {
		return refusedPool(manifest, trouble)
	}
	comparison, entryProblem := p.compareEntry(manifest, live)
	config, configProblem := p.planConfig(manifest, live)
	trouble := problem.Worst(entryProblem, configProblem, p.checkPoolName(name, live))
	if trouble == nil && p.Live == nil && clusterProblem != nil {
		trouble = cluster.AwaitCluster(p.Name, clusterProblem)
	}
	if trouble == nil {
		own := jsontree.Get[string](comparison.Target, rancher.CloudCredential)
		trouble = p.checkPoolCredential(driverOf(manifest), config.values, own, live)
	}
	if trouble != nil {
		return refusedPool(manifest, trouble)
	}

	result := poolPlan{target: rancher.ReadPool(comparison.Target), steps: comparison.Steps(name, entryOf(name))}
	if live != nil && result.target.Unsized {
		result.target.Quantity = live.Quantity
	}
	result.Goal = jsontree.Digest(comparison.Declared, config.goal)
	result.Declared = comparison.Declared
	maps.Copy(result.Declared, config.declared)
	result.Note = cmp.Or(config.note, p.removeFirstNote(manifest, result.target))
	if live != nil {
		for _, step := range result.steps {
			ratePoolStep(step, *live, result.target)
			p.noteNodeChange(step, *live, result.target)
			p.guardFirstMachine(step, live, config)
		}
	}
	if config.step != nil {
		result.steps = append(result.steps, config.step)
	}
	if live == nil {
		_, writtenBefore := p.scope.Record.Pools[name]
		result.steps = []*plan.Step{
			plan.PoolCreation(name, result.Goal, result.steps, result.target.Quantity, writtenBefore),
		}
	}
	p.heedRemoveFirst(&result, manifest.Spec.RemoveFirst)
	result.orderSteps(driverOf(manifest))
	if p.Manifest.RolloutPolicy().PolicyRef != nil {
		result.holdWhilePaused()
	}
	result.Problem = plan.RefuseTogether(result.steps)
	return result
}

func refusedPool(manifest *v1alpha1.MachinePool, trouble *problem.Problem) poolPlan {
	return poolPlan{
		Assessment: cluster.Assessment{Problem: trouble},
		target:     rancher.ReadPool(jsontree.From(manifest.Spec.RancherPoolSpec)),
	}
}

// orderSteps ranks the steps by role, and puts those that make the pool inherit the cluster's credential
// after that is written.
func (pool poolPlan) orderSteps(driver string) {
	inherits := pool.target.Credential == "" && driver != ""
	for _, step := range pool.steps {
		step.Rank = slices.IndexFunc(rancher.AllRoles, pool.target.Roles.Has)
		setsCredential := step.Path == "" || step.Path == rancher.CloudCredential
		if inherits && setsCredential {
			step.After = append(step.After, clusterCredentialAddress)
		}
	}
}

// holdWhilePaused keeps back what Rancher would not carry out. It would keep a policy's slot, and then halt the fleet.
func (pool poolPlan) holdWhilePaused() {
	for _, step := range pool.steps {
		if pool.target.Paused && step.Disruptive() && step.Blocked == nil {
			step.Blocked = step.Wait(v1alpha1.ReasonAwaitingBudget, "asks for no slot while the pool is paused")
			step.Blocked.Particular = true
		}
	}
}

func (p *planner) compareEntry(
	manifest *v1alpha1.MachinePool, live *rancher.Pool,
) (*diff.Comparison, *problem.Problem) {
	ownCredential, trouble := p.Credentials.Resolve(poolCredential(manifest))
	if trouble != nil {
		return nil, trouble
	}
	values := jsontree.From(manifest.Spec.RancherPoolSpec)
	jsontree.Set(values, rancher.CloudCredential, ownCredential)
	var liveEntry jsontree.Object
	if live != nil {
		liveEntry = live.Entry
	}
	last := p.scope.Record.Pools[manifest.PoolName()]
	declared := diff.Declaration{Values: values, Extra: manifest.Spec.Extra}
	comparison, trouble := PoolSchema.Compare(declared, liveEntry, last)
	if trouble != nil {
		return nil, trouble
	}
	trouble = problem.Worst(
		checkEntry(comparison.Target),
		checkPoolLabels(live, rancher.ReadPool(comparison.Target)),
		checkPool(comparison.Live, comparison.Target))
	if trouble != nil {
		return nil, trouble
	}
	p.settleQuantity(comparison, live, last.Fields)
	keepPoolWriteBacks(comparison)
	if live != nil && operatingSystem(comparison.Live) == operatingSystem(comparison.Target) {
		comparison.Keep(machineOS)
	}
	return comparison, nil
}

// entryOf returns a function that finds a pool's entry in a Cluster, adding it at the end if need be.
func entryOf(name string) func(jsontree.Object) jsontree.Object {
	return func(cluster jsontree.Object) jsontree.Object {
		entry := jsontree.Entry(cluster, poolList, "name", name)
		if entry == nil {
			entry = jsontree.Object{"name": name}
			jsontree.Set(cluster, poolList, append(jsontree.Get[[]any](cluster, poolList), entry))
		}
		return entry
	}
}

func operatingSystem(entry jsontree.Object) string {
	return cmp.Or(jsontree.Get[string](entry, machineOS), "linux")
}

func removePool(live *rancher.Pool) *plan.Step {
	step := plan.Removal(plan.Address{Pool: live.Name}, live.Name, live.Quantity)
	step.Edit = func(cluster jsontree.Object) {
		jsontree.Set(cluster, poolList, slices.DeleteFunc(jsontree.Get[[]any](cluster, poolList), func(entry any) bool {
			return jsontree.Get[string](entry, "/name") == live.Name
		}))
	}
	return step
}
