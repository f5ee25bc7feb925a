package provisioning

import (
	"cmp"
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/credential"
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/lifecycle"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// PoolSchema describes an entry of machinePools. The machine config is planned apart from the rest.
var PoolSchema = desire.Schema{
	Shape:     rancher.PoolShape,
	Foreign:   []jsontree.Path{"/name", rancher.PinnedSchema, rancher.ConfigRef},
	Protected: []jsontree.Path{rancher.CloudCredential},
}

var clusterCredentialAddress = plan.Address{Path: rancher.CloudCredential}

// poolPlan is the plan for one declared pool.
type poolPlan struct {
	lifecycle.Assessment
	steps []*plan.Step
	// target is the entry once the steps are written. For a pool with a problem it is only what the manifest says.
	target rancher.Pool
}

func (p *planner) planPool(manifest *v1alpha1.MachinePool, clusterProblem *plan.Problem) poolPlan {
	name := manifest.PoolName()
	live := p.Live.Pool(name)
	comparison, entryProblem := p.compareEntry(manifest, live)
	config, configProblem := p.planConfig(manifest, live)
	problem := plan.Worst(entryProblem, configProblem, p.checkPoolName(name, live))
	if problem == nil && p.Live == nil && clusterProblem != nil {
		problem = plan.Wait(v1alpha1.ReasonAwaitingCluster, "waiting for cluster %s: %s", p.Name, clusterProblem.Message)
	}
	if problem == nil {
		problem = p.checkPoolCredential(DriverOf(manifest), config.values, jsontree.Get[string](comparison.Target, rancher.CloudCredential), live)
	}
	if problem != nil {
		return poolPlan{Assessment: lifecycle.Assessment{Problem: problem}, target: rancher.ReadPool(jsontree.From(manifest.Spec.RancherPoolSpec))}
	}

	result := poolPlan{target: rancher.ReadPool(comparison.Target)}
	result.Goal, result.Declared = jsontree.Digest(comparison.Declared, config.goal), comparison.Declared
	result.steps = comparison.Steps(name, entryOf(name))
	if live != nil {
		for _, step := range result.steps {
			ratePoolStep(step, *live, result.target)
		}
	}
	if config.step != nil {
		result.steps = append(result.steps, config.step)
	}
	if live == nil {
		result.steps = []*plan.Step{p.addPool(name, result)}
	}
	for _, step := range result.steps {
		step.Rank = slices.IndexFunc(rancher.AllRoles, result.target.Roles.Has)
		if result.target.Credential == "" && DriverOf(manifest) != "" && (step.Path == "" || step.Path == rancher.CloudCredential) {
			step.After = append(step.After, clusterCredentialAddress)
		}
	}
	result.Declared = maps.Clone(result.Declared)
	maps.Copy(result.Declared, config.declared)
	result.Problem = plan.RefuseTogether(result.steps)
	return result
}

func (p *planner) compareEntry(manifest *v1alpha1.MachinePool, live *rancher.Pool) (*desire.Comparison, *plan.Problem) {
	ownCredential, problem := p.Credentials.Resolve(PoolCredential(manifest))
	if problem != nil {
		return nil, problem
	}
	values := jsontree.From(manifest.Spec.RancherPoolSpec)
	jsontree.Set(values, rancher.CloudCredential, ownCredential)
	var liveEntry jsontree.Object
	if live != nil {
		liveEntry = live.Entry
	}
	comparison, problem := PoolSchema.Compare(desire.Declaration{Values: values, Extra: manifest.Spec.Extra}, liveEntry,
		p.scope.Record.Pools[manifest.PoolName()].Fields)
	if problem != nil {
		return nil, problem
	}
	target := rancher.ReadPool(comparison.Target)
	switch quantity := comparison.Target["quantity"]; {
	case target.Roles == 0, quantity == nil && !target.Autoscaled:
		return nil, plan.Stall(v1alpha1.ReasonInvalidSpec, "spec.extra leaves the pool without a role or a quantity; remove that from it")
	case live != nil && (target.Autoscaled || target.Quantity == live.Quantity): // Also where Rancher's entry leaves it to the default.
		comparison.Keep(rancher.Quantity)
	case quantity == nil:
		comparison.Target["quantity"] = comparison.Target["autoscalingMinSize"]
	}
	if target.Autoscaled {
		delete(comparison.Declared, rancher.Quantity)
	}
	system := func(entry jsontree.Object) string { return cmp.Or(jsontree.Get[string](entry, "/machineOS"), "linux") }
	if live != nil && system(comparison.Live) == system(comparison.Target) {
		comparison.Keep("/machineOS")
	}
	return comparison, nil
}

func (p *planner) checkPoolName(name string, live *rancher.Pool) *plan.Problem {
	if holder := p.NameHolders[name]; holder != "" && live == nil {
		return plan.Stall(v1alpha1.ReasonNameConflict, "Rancher would name this pool's MachineDeployment %s, as it does for %s; choose another spec.poolName",
			rancher.DeploymentName(p.Name, name), holder)
	}
	return nil
}

// checkPoolCredential makes sure that new machines of the pool can be created.
func (p *planner) checkPoolCredential(driver string, config jsontree.Object, own string, live *rancher.Pool) *plan.Problem {
	// A pool that already runs with no credential gets its rights some other way, such as an instance profile.
	runsWithout := live != nil && live.Credential == "" && p.liveCredential() == ""
	switch name := cmp.Or(own, p.credential); {
	case driver == "":
		return nil
	case name != "":
		return p.Credentials.CheckDriver(name, driver, "set spec.cloudCredentialRef on the MachinePool to a credential of its driver")
	case credential.Needed(driver, p.Drivers[driver].NodeDriver, config) && !runsWithout:
		return plan.Stall(v1alpha1.ReasonCredentialNotFound,
			"driver %s needs a cloud credential; set spec.cloudCredentialRef or spec.cloudCredentialSecretName on this MachinePool or on ClusterV2 %s", driver, p.Name)
	default:
		return nil
	}
}

// guardInheritedCredential refuses a change of the cluster's credential that would leave a running pool
// without a usable one.
func (p *planner) guardInheritedCredential(steps []*plan.Step, pools map[string]poolPlan) {
	i := slices.IndexFunc(steps, func(step *plan.Step) bool { return step.Address == clusterCredentialAddress })
	if i < 0 {
		return
	}
	for _, live := range p.Live.Pools {
		pool, declared := pools[live.Name]
		if live.Credential == "" && pool.target.Credential != "" {
			steps[i].After = append(steps[i].After, plan.Address{Pool: live.Name, Path: rancher.CloudCredential})
		}
		if live.Credential != "" || declared && pool.Problem == nil {
			continue
		}
		if problem := p.checkPoolCredential(live.Config.Driver(), p.configValues(live.Config), "", &live); problem != nil {
			steps[i].Hold = problem.About("the cluster keeps its credential for pool " + live.Name)
		}
	}
}

// entryOf returns a function that finds a pool's entry in a Cluster, adding it at the end if need be.
func entryOf(name string) func(jsontree.Object) jsontree.Object {
	return func(cluster jsontree.Object) jsontree.Object {
		entries := jsontree.Get[[]any](cluster, rancher.Spec+rancher.MachinePools)
		for _, entry := range entries {
			if object, _ := entry.(jsontree.Object); object["name"] == name {
				return object
			}
		}
		added := jsontree.Object{"name": name}
		jsontree.Set(cluster, rancher.Spec+rancher.MachinePools, append(entries, added))
		return added
	}
}

func (p *planner) addPool(name string, pool poolPlan) *plan.Step {
	step := plan.Creation(name, pool.Goal, pool.steps)
	step.Impact, step.Machines, step.After = v1alpha1.ImpactScale, pool.target.Quantity, []plan.Address{{}}
	if _, hadIt := p.scope.Record.Pools[name]; hadIt {
		step.Cause = plan.CauseDrift
	}
	return step
}

func removePool(live *rancher.Pool) *plan.Step {
	return &plan.Step{
		Address: plan.Address{Pool: live.Name}, Goal: "removed", Cause: plan.CauseManifest,
		Impact: v1alpha1.ImpactDestroy, Machines: live.Quantity, Shrinks: true,
		Differences: []jsontree.Difference{{Old: live.Name}},
		Edit: func(cluster jsontree.Object) {
			const path = rancher.Spec + rancher.MachinePools
			jsontree.Set(cluster, path, slices.DeleteFunc(jsontree.Get[[]any](cluster, path), func(entry any) bool {
				return jsontree.Get[string](entry, "/name") == live.Name
			}))
		},
	}
}
