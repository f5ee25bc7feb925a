package rke2

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// planOwnConfig never edits a config. It makes a new one and points the pool at it, so that the
// change, its approval and its record are one write.
func (p *planner) planOwnConfig(manifest *v1alpha1.MachinePool, config ownConfig, live *rancher.Pool) configPlan {
	pool, target := manifest.PoolName(), config.target()
	before, after := rancher.Hashed(config.live, config.pinned), rancher.Hashed(target, config.pinned)
	goal := jsontree.Digest(config.conceal(config.values))
	result := configPlan{values: target, declared: config.remember(after), goal: goal}
	secrets := config.secrets()
	p.secrets.Values = append(p.secrets.Values, secrets.Values...)
	namesake := rancher.Hashed(config.conceal(target), nil)
	if config.live != nil && jsontree.Equal(before, after) {
		if p.namedInFormat1(live.Config) && config.holdsSecret() {
			result.step = p.moveConfig(live, namesake)
		}
		return result
	}

	ref, create := p.configFor(pool, config.driver.Kind, target, namesake)
	step := pointAt(pool, ref, result.goal)
	step.Prepare, result.step = []plan.Write{create}, step
	newSecrets := config.newSecrets(target)
	config.fromSecrets.Bind(step, newSecrets, config.secretsInUse())
	switch {
	case live == nil:
		step.Differences = secrets.Diff(machineConfig, nil, jsontree.Object{"driver": ref.Driver(), "values": config.values})
	case config.live == nil:
		step.Differences = []jsontree.Difference{{Path: machineConfig, Old: live.Config.String() + " (missing)", New: ref.String()}}
		step.Cause, step.Repair = config.cause(jsontree.Keys(config.values, config.lastDeclared)), true
		// The record's digest says nothing of secrets, so the machines' template has to.
		secretsDiffer := len(p.machinesOf(pool)) > 0 && (len(newSecrets) > 0 || config.losesPassword(target))
		if secretsDiffer || !config.remembers(after) {
			step.Impact, step.Machines = v1alpha1.ImpactReplace, live.Quantity
		}
	default:
		step.Differences = secrets.Diff(configValues, before, after)
		changed := slices.DeleteFunc(jsontree.Keys(before, after), func(field string) bool { return jsontree.Equal(before[field], after[field]) })
		step.Cause = config.cause(changed)
		step.Impact, step.Machines, step.Repair = v1alpha1.ImpactReplace, live.Quantity, p.mendsPool(manifest, live)
	}
	if step.Impact == v1alpha1.ImpactReplace && step.Cause == plan.CauseManifest && config.losesUndeclared(target) {
		step.NeedsApproval = "it also resets fields that the manifest does not declare, which were changed or lost outside Drover"
	}
	return result
}
