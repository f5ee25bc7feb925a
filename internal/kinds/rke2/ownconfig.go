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
	pool := manifest.PoolName()
	target := config.target()
	before := rancher.Hashed(config.live, config.pinned)
	after := rancher.Hashed(target, config.pinned)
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
	step.Prepare = []plan.Write{create}
	result.step = step
	newSecrets := config.newSecrets(target)
	config.fromSecrets.Bind(step, newSecrets, config.secretsInUse())
	switch {
	case live == nil:
		declared := jsontree.Object{"driver": ref.Driver(), "values": config.values}
		step.Differences = secrets.Diff(machineConfig, nil, declared)
	case config.live == nil:
		missing := live.Config.String() + " (missing)"
		step.Differences = []jsontree.Difference{{Path: machineConfig, Old: missing, New: ref.String()}}
		step.Cause = config.cause(jsontree.Keys(config.values, config.lastDeclared))
		step.Repair = true
		// The record's digest says nothing of secrets, so the machines' template has to.
		secretsDiffer := len(newSecrets) > 0 || config.losesPassword(target)
		machinesLackSecrets := secretsDiffer && len(p.machinesOf(pool)) > 0
		if machinesLackSecrets || !config.remembers(after) {
			step.Impact = v1alpha1.ImpactReplace
			step.Machines = live.Quantity
		}
	default:
		step.Differences = secrets.Diff(configValues, before, after)
		changed := slices.DeleteFunc(jsontree.Keys(before, after), func(field string) bool {
			return jsontree.Equal(before[field], after[field])
		})
		step.Cause = config.cause(changed)
		step.Impact = v1alpha1.ImpactReplace
		step.Machines = live.Quantity
		step.Repair = p.mendsPool(manifest, live)
	}
	if step.Impact == v1alpha1.ImpactReplace && step.Cause == plan.CauseManifest && config.losesUndeclared(target) {
		step.NeedsApproval = "it also resets fields that the manifest does not declare, " +
			"which were changed or lost outside Drover"
	}
	return result
}
