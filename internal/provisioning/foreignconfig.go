package provisioning

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// planForeignConfig points a pool at someone else's config, unless that is in place already.
func (p *planner) planForeignConfig(manifest *v1alpha1.MachinePool, live *rancher.Pool, inPlace bool) (configPlan, *plan.Problem) {
	ref, pool := ForeignConfig(manifest), manifest.PoolName()
	if namespace := manifest.Spec.MachineConfigRef.Namespace; namespace != "" && namespace != p.Namespace {
		return configPlan{}, plan.Invalid("spec.machineConfigRef.namespace: Rancher looks only in the cluster's namespace; remove it")
	}
	goal, last := jsontree.Digest(ref.Value()), p.scope.Record.Pools[pool]
	result := configPlan{values: p.configValues(ref), goal: goal, declared: rancher.Fields{machineConfig: {Digest: goal}}}
	if inPlace {
		return result, nil
	}
	if kind := p.Drivers[ref.Driver()].Kind; ref.Driver() != "" && kind != ref.Kind {
		return configPlan{}, plan.Invalid("spec.machineConfigRef.kind: Rancher has no %s; did you mean %q?", ref.Kind, kind)
	}
	if problem := p.checkUsable(ref); ref.Driver() != "" && problem != nil {
		return configPlan{}, problem
	}
	result.step = pointAt(pool, ref, goal)
	if live == nil {
		result.step.Differences = jsontree.Diff(rancher.ConfigRef, nil, ref.Value())
		return result, nil
	}
	pinned := live.PinnedFields()
	changed := configSecrets(pinned, last.SecretPaths()).Diff(configValues,
		rancher.Hashed(p.configValues(live.Config), pinned), rancher.Hashed(result.values, pinned))
	result.step.Differences = append(jsontree.Diff(rancher.ConfigRef, live.Config.Value(), ref.Value()), changed...)
	if ref.Driver() == "" || len(changed) > 0 {
		result.step.Impact, result.step.Machines = v1alpha1.ImpactReplace, live.Quantity
		result.step.Repair = p.mendsPool(manifest, live)
	}
	result.step.Cause = plan.CauseOf(result.declared[machineConfig], last.Fields[machineConfig])
	return result, nil
}

// guardFirstMachine keeps an empty pool from growing on a config that is gone, which would freeze the cluster.
// Through 2.12 Rancher does not claim the config of an empty pool, and each night it deletes those that have no owner.
func (p *planner) guardFirstMachine(step *plan.Step, live *rancher.Pool, config configPlan) {
	if step.Path != rancher.Quantity || live.Quantity > 0 || live.Config.Driver() == "" {
		return
	}
	if config.step == nil {
		step.Hold = p.checkUsable(live.Config)
	} else if p.Configs[live.Config] == nil {
		step.After = append(step.After, config.step.Address)
	}
}
