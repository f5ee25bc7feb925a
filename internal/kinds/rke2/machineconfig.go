package rke2

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// Where a pool's machine config stands in plans and in the record.
const (
	machineConfig jsontree.Path = "/machineConfig" // a digest of everything that Rancher hashes
	configValues                = machineConfig + "/values"
)

// undeclaredDigest is where the record keeps a digest of the config's values that no manifest declares.
// It is a key of the record alone: no plan or manifest has that path.
const undeclaredDigest = machineConfig + "/undeclared"

// configPlan is the plan for a pool's machine config.
type configPlan struct {
	// step is nil if the pool already has the right config.
	step     *plan.Step
	values   jsontree.Object
	declared record.Fields
	goal     string
	note     string
}

func (p *planner) planConfig(manifest *v1alpha1.MachinePool, live *rancher.Pool) (configPlan, *problem.Problem) {
	driver := driverOf(manifest)
	ref := foreignConfig(manifest)
	if live != nil && !sameProvider(driver, ref, live.Config) {
		return configPlan{}, problem.Stall(v1alpha1.ReasonImmutableField,
			"the pool's machines come from a %s, and its driver cannot change; "+
				"put it back, or add a new pool and then delete this one", live.Config.Kind)
	}
	// A reference that the pool already has calls for no write, so Rancher alone reports what is wrong with it.
	inPlace := live != nil && manifest.Spec.MachineConfig == nil && live.Config == ref
	if driver != "" && p.Drivers[driver].Kind == "" && !inPlace {
		return configPlan{}, problem.Stall(v1alpha1.ReasonDriverInactive,
			"this Rancher has no active node driver %q; %s", driver,
			rancher.DriverHint(driver, "activate it under Cluster Management > Drivers, or correct the name"))
	}
	if manifest.Spec.MachineConfig == nil {
		return p.planForeignConfig(manifest, live)
	}
	last := p.scope.Record.Pools[manifest.PoolName()]
	config := ownConfig{
		driver: p.Drivers[driver], rules: builtInDrivers[driver], pinned: live.PinnedFields(),
		last: last.Fields, lastDeclared: declaredIn(last.Fields), lastSecrets: last.SecretPaths(),
	}
	if live != nil {
		config.live = p.configValues(live.Config)
		config.had = p.madeWith(live)
	}
	declared := manifest.Spec.MachineConfig
	fromSecrets, trouble := p.readSecrets(configValuesFrom, declared.ValuesFrom, config.had)
	if trouble == nil {
		config.fromConfigMaps, trouble = p.ConfigMaps.Resolve(configValuesFrom, declared.ValuesFrom, config.had)
	}
	if trouble == nil {
		trouble = config.declare(declared, fromSecrets)
	}
	if trouble == nil {
		trouble = config.check(declared)
	}
	if trouble != nil {
		return configPlan{}, trouble
	}
	return p.planOwnConfig(manifest, config, live), nil
}

// sameProvider reports whether a pool's machines would still come from the same driver or external provider.
func sameProvider(driver string, declared, live rancher.ConfigReference) bool {
	if driver != live.Driver() {
		return false
	}
	return driver != "" || declared.Kind == live.Kind
}

// configValues returns nil if the config does not exist.
func (in Input) configValues(ref rancher.ConfigReference) jsontree.Object {
	if config := in.Configs[ref]; config != nil {
		return rancher.ConfigValues(config)
	}
	return nil
}

// madeWith returns the values of a pool's config, or if that is lost, of its machines' template. It may be nil.
func (in Input) madeWith(pool *rancher.Pool) jsontree.Object {
	if values := in.configValues(pool.Config); values != nil {
		return values
	}
	if deployment := in.deploymentOf(pool.Name); deployment != nil && in.Templates[deployment.Template] != nil {
		return in.Templates[deployment.Template].Values()
	}
	return nil
}

func pointAt(pool string, ref rancher.ConfigReference, goal string) *plan.Step {
	return &plan.Step{
		Address: plan.Address{Pool: pool, Path: machineConfig}, Goal: goal, Cause: plan.CauseManifest,
		Impact: v1alpha1.ImpactInPlace,
		Edit:   func(cluster jsontree.Object) { jsontree.Set(entryOf(pool)(cluster), rancher.ConfigRef, ref.Value()) },
	}
}

func configSecrets(pinned rancher.PinnedFields, paths []jsontree.Path) redact.Secrets {
	for field, schema := range pinned {
		if schema.Type == "password" {
			paths = append(paths, configValues.Child(field))
		}
	}
	return redact.Secrets{Paths: paths}
}

// secretsInConfigs returns those of every pool that Rancher has, declared or not, since its messages may quote them.
func (p *planner) secretsInConfigs() (values []string) {
	for _, pool := range p.Live.Pools {
		config := ownConfig{
			had: p.madeWith(&pool), pinned: pool.PinnedFields(),
			lastSecrets: p.scope.Record.Pools[pool.Name].SecretPaths(),
		}
		values = append(values, config.secrets().Values...)
	}
	return values
}
