package provisioning

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// Where a pool's machine config stands in plans and in the record.
const (
	machineConfig jsontree.Path = "/machineConfig" // a digest of everything that Rancher hashes
	configValues                = machineConfig + "/values"
	configOthers                = machineConfig + "/undeclared"
)

// configPlan is the plan for a pool's machine config.
type configPlan struct {
	// step is nil if the pool already has the right config.
	step     *plan.Step
	values   jsontree.Object
	declared rancher.Fields
	goal     string
}

func (p *planner) planConfig(manifest *v1alpha1.MachinePool, live *rancher.Pool) (configPlan, *plan.Problem) {
	driver, ref := DriverOf(manifest), ForeignConfig(manifest)
	if live != nil && (driver != live.Config.Driver() || driver == "" && ref.Kind != live.Config.Kind) {
		return configPlan{}, plan.Stall(v1alpha1.ReasonImmutableField,
			"the pool's machines come from a %s, and its driver cannot change; put it back, or add a new pool and then delete this one", live.Config.Kind)
	}
	// A reference that the pool already has calls for no write, so Rancher alone reports what is wrong with it.
	inPlace := live != nil && manifest.Spec.MachineConfig == nil && live.Config == ref
	if driver != "" && p.Drivers[driver].Kind == "" && !inPlace {
		return configPlan{}, plan.Stall(v1alpha1.ReasonDriverInactive,
			"node driver %q is not active in this Rancher; activate it under Cluster Management > Drivers, or correct the name", driver)
	}
	if manifest.Spec.MachineConfig == nil {
		return p.planForeignConfig(manifest, live, inPlace)
	}
	config := ownConfig{driver: p.Drivers[driver], pinned: live.PinnedFields(), last: p.scope.Record.Pools[manifest.PoolName()].Fields}
	if live != nil {
		config.live = p.configValues(live.Config)
	}
	if problem := config.declare(manifest.Spec.MachineConfig, p.Sources); problem != nil {
		return configPlan{}, problem
	}
	return p.planOwnConfig(manifest.PoolName(), config, live), nil
}

// configValues returns nil if the config does not exist.
func (in Input) configValues(ref rancher.ConfigReference) jsontree.Object {
	if config := in.Configs[ref]; config != nil {
		return rancher.ConfigValues(config)
	}
	return nil
}

// planOwnConfig never edits a config. It makes a new one and points the pool at it, so that the
// change, its approval and its record are one write.
func (p *planner) planOwnConfig(pool string, config ownConfig, live *rancher.Pool) configPlan {
	target := config.target()
	result := configPlan{values: target, declared: config.remember(target), goal: jsontree.Digest(config.values)}
	secrets := config.secrets()
	p.secrets.Values = append(p.secrets.Values, secrets.Values...)
	before, after := rancher.Hashed(config.live, config.pinned), rancher.Hashed(target, config.pinned)
	if config.live != nil && jsontree.Equal(before, after) {
		return result
	}

	ref, create := p.configFor(pool, config.driver.Kind, target)
	p.wantedConfigs = append(p.wantedConfigs, ref)
	step := pointAt(pool, ref, result.goal)
	step.Prepare, result.step = []plan.Write{create}, step
	switch {
	case live == nil:
		step.Differences = secrets.Diff(machineConfig, nil, jsontree.Object{"driver": ref.Driver(), "values": config.values})
	case config.live == nil:
		step.Differences = []jsontree.Difference{{Path: machineConfig, Old: live.Config.String() + " (missing)", New: ref.String()}}
		step.Cause, step.Repair = config.cause(jsontree.Keys(config.values, config.lastDeclared())), true
		if result.declared[machineConfig].Digest != config.last[machineConfig].Digest {
			step.Impact, step.Machines = v1alpha1.ImpactReplace, live.Quantity
		}
	default:
		step.Differences = secrets.Diff(configValues, before, after)
		step.Cause = config.cause(slices.DeleteFunc(jsontree.Keys(before, after), func(field string) bool { return jsontree.Equal(before[field], after[field]) }))
		step.Impact, step.Machines, step.Repair = v1alpha1.ImpactReplace, live.Quantity, p.hasFailed(live)
	}
	if step.Impact == v1alpha1.ImpactReplace && step.Cause == plan.CauseManifest && config.losesUndeclared(target) {
		step.NeedsApproval = "it also resets fields that the manifest does not declare, which were changed or lost outside Drover"
	}
	return result
}

func pointAt(pool string, ref rancher.ConfigReference, goal string) *plan.Step {
	return &plan.Step{
		Address: plan.Address{Pool: pool, Path: machineConfig}, Goal: goal, Cause: plan.CauseManifest, Impact: v1alpha1.ImpactInPlace,
		Edit: func(cluster jsontree.Object) { jsontree.Set(entryOf(pool)(cluster), rancher.ConfigRef, ref.Value()) },
	}
}
