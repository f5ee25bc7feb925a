package provisioning

import (
	"maps"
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
	if driver != "" && p.Drivers[driver].Kind == "" {
		return configPlan{}, plan.Stall(v1alpha1.ReasonDriverInactive,
			"node driver %q is not active in this Rancher; activate it under Cluster Management > Drivers, or correct the name", driver)
	}
	if manifest.Spec.MachineConfig == nil {
		return p.planForeignConfig(manifest, live)
	}
	pinned := live.PinnedFields()
	declared, problem := p.readDriverValues(manifest.Spec.MachineConfig, pinned)
	if problem != nil {
		return configPlan{}, problem
	}
	config := ownConfig{
		driverValues: declared, driver: p.Drivers[driver], pinned: pinned, last: p.scope.Record.Pools[manifest.PoolName()].Fields,
	}
	if live != nil {
		config.live = p.configValues(live.Config)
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
		step.Impact, step.Machines = v1alpha1.ImpactReplace, live.Quantity
	}
	return result
}

func pointAt(pool string, ref rancher.ConfigReference, goal string) *plan.Step {
	return &plan.Step{
		Address: plan.Address{Pool: pool, Path: machineConfig}, Goal: goal, Cause: plan.CauseManifest, Impact: v1alpha1.ImpactInPlace,
		Edit: func(cluster jsontree.Object) { jsontree.Set(entryOf(pool)(cluster), rancher.ConfigRef, ref.Value()) },
	}
}

// ownConfig is a machineConfig beside the config that its pool has now.
type ownConfig struct {
	driverValues
	driver rancher.Driver
	pinned rancher.PinnedFields
	// live is nil if the pool is new or its config is missing.
	live jsontree.Object
	last rancher.Fields
}

// target returns every value that the config should have. Undeclared fields stay as they were,
// whatever today's defaults, unless they were declared before or someone has edited them.
func (c ownConfig) target() jsontree.Object {
	target := maps.Clone(c.driver.Defaults)
	last, known := c.last[configOthers]
	if c.live != nil && (!known || last.Digest == c.digestOthers(c.live, c.lastDeclared())) {
		for _, field := range jsontree.Keys(c.live, target) {
			if _, wasDeclared := c.last[configValues.Child(field)]; !wasDeclared {
				target[field] = c.live[field]
			}
		}
	}
	maps.Copy(target, c.values)
	// An absent field would get today's default, so one that had no value says so.
	for field, value := range target {
		if value == nil {
			target[field] = emptyValues[c.driver.Types[field]]
		}
	}
	maps.DeleteFunc(target, func(field string, value any) bool { return value == nil || c.driver.Types[field] == "" })
	return target
}

func (c ownConfig) lastDeclared() jsontree.Object {
	declared := jsontree.Object{}
	for path := range c.last {
		if path.Parent() == configValues {
			declared[path.Base()] = true
		}
	}
	return declared
}

func (c ownConfig) digestOthers(values, declared jsontree.Object) string {
	others := rancher.Hashed(values, c.pinned)
	maps.DeleteFunc(others, func(field string, _ any) bool { return declared[field] != nil })
	return jsontree.Digest(others)
}

func (c ownConfig) remember(target jsontree.Object) rancher.Fields {
	fields := rancher.Fields{
		machineConfig: {Digest: jsontree.Digest(rancher.Hashed(target, c.pinned))},
		configOthers:  {Digest: c.digestOthers(target, c.values)},
	}
	for field := range c.values {
		fields[configValues.Child(field)] = c.field(field)
	}
	return fields
}

// field remembers a secret by where it comes from, which tells a changed Secret from a changed manifest.
func (c ownConfig) field(name string) rancher.Field {
	if ref, secret := c.secretRefs[name]; secret {
		return rancher.Field{Digest: jsontree.Digest(ref.Name, ref.Key), Secrets: []jsontree.Path{configValues.Child(name)}}
	}
	if value, declared := c.values[name]; declared {
		return rancher.Field{Digest: jsontree.Digest(value)}
	}
	return rancher.Field{}
}

// cause says why the given fields differ. If the manifest changed any, the machines go anyway.
func (c ownConfig) cause(fields []string) plan.Cause {
	cause := plan.CauseDrift
	for _, name := range fields {
		now, last := c.field(name), c.last[configValues.Child(name)]
		switch secret := len(now.Secrets) > 0; {
		case secret && (now.Digest == last.Digest || c.values[name] == nil):
			cause = plan.CauseSecret
		case now.Digest != last.Digest:
			return plan.CauseManifest
		}
	}
	return cause
}

func (c ownConfig) secrets() plan.Secrets {
	secrets := configSecrets(c.pinned, c.last.SecretPaths())
	for field := range c.secretRefs {
		secrets.Paths = append(secrets.Paths, configValues.Child(field))
	}
	for _, path := range secrets.Paths {
		for _, values := range []jsontree.Object{c.live, c.values} {
			secrets.Values = append(secrets.Values, jsontree.Get[string](values, jsontree.Path("").Child(path.Base())))
		}
	}
	return secrets
}

func configSecrets(pinned rancher.PinnedFields, paths []jsontree.Path) plan.Secrets {
	for field, schema := range pinned {
		if schema.Type == "password" {
			paths = append(paths, configValues.Child(field))
		}
	}
	return plan.Secrets{Paths: paths}
}
