package provisioning

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// ownConfig is a machineConfig beside the config that its pool has now.
type ownConfig struct {
	// values are the declared ones, in the driver's own types.
	values jsontree.Object
	// secretRefs holds, by field, where a value came from a Secret.
	secretRefs map[string]v1alpha1.SecretKeyReference
	driver     rancher.Driver
	pinned     rancher.PinnedFields
	// live is nil if the pool is new or its config is missing.
	live jsontree.Object
	// last is the pool's record, and lastDeclared has a key for each value in it.
	last         rancher.Fields
	lastDeclared jsontree.Object
	lastSecrets  []jsontree.Path
}

// target returns every value that the config should have. Undeclared fields stay as they were,
// whatever today's defaults, unless they were declared before or someone has edited them.
func (c *ownConfig) target() jsontree.Object {
	last, known := c.last[configOthers]
	unedited := c.live != nil && (!known || last.Digest == c.digestOthers(c.live, c.lastDeclared))
	target := make(jsontree.Object, len(c.driver.Types))
	for field, fieldType := range c.driver.Types {
		value, hasDefault := c.driver.Defaults[field]
		found, isLive := c.live[field]
		kept := unedited && c.lastDeclared[field] == nil
		switch {
		case c.values[field] != nil:
			value = c.values[field]
		case kept:
			value = found
		}
		if value == nil && (hasDefault || kept && isLive) {
			// An absent field would get today's default, so one that had no value says so.
			value = emptyValues[fieldType]
		}
		if value != nil && fieldType != "" {
			target[field] = value
		}
	}
	return target
}

// losesUndeclared reports whether the target differs from what was last written in a field that neither declared.
func (c *ownConfig) losesUndeclared(target jsontree.Object) bool {
	if c.live == nil {
		last, known := c.last[configOthers]
		return known && last.Digest != c.digestOthers(c.driver.Defaults, c.lastDeclared)
	}
	declared := maps.Clone(c.lastDeclared)
	maps.Copy(declared, c.values)
	return c.digestOthers(c.live, declared) != c.digestOthers(target, declared)
}

// declaredIn returns an object with a key for each value that a pool's record remembers.
func declaredIn(record rancher.Fields) jsontree.Object {
	declared := jsontree.Object{}
	for path := range record {
		if path.Parent() == configValues {
			declared[path.Base()] = true
		}
	}
	return declared
}

// digestOthers stands for the values that reach machines and that are not among the declared ones.
func (c *ownConfig) digestOthers(values, declared jsontree.Object) string {
	others := rancher.Hashed(values, c.pinned)
	maps.DeleteFunc(others, func(field string, _ any) bool { return declared[field] != nil })
	return jsontree.Digest(others)
}

// remember returns what the record should say, given the part of the target that Rancher hashes.
func (c *ownConfig) remember(hashed jsontree.Object) rancher.Fields {
	fields := rancher.Fields{
		machineConfig: {Digest: jsontree.Digest(hashed)},
		configOthers:  {Digest: c.digestOthers(hashed, c.values)},
	}
	for field := range c.values {
		fields[configValues.Child(field)] = c.field(field)
	}
	return fields
}

// field remembers a secret by where it comes from, which tells a changed Secret from a changed manifest.
func (c *ownConfig) field(name string) rancher.Field {
	if ref, secret := c.secretRefs[name]; secret {
		return rancher.Field{Digest: jsontree.Digest(ref.Name, ref.Key), Secrets: []jsontree.Path{configValues.Child(name)}}
	}
	if value, declared := c.values[name]; declared {
		return rancher.Field{Digest: jsontree.Digest(value)}
	}
	return rancher.Field{}
}

// cause says why the given fields differ. If the manifest changed any, the machines go anyway.
func (c *ownConfig) cause(fields []string) plan.Cause {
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

func (c *ownConfig) secrets() plan.Secrets {
	secrets := configSecrets(c.pinned, slices.Clone(c.lastSecrets))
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

// declare reads a machineConfig, checking it against the driver and the pool's pinned schema.
// A value that says no more than leaving the field out would is left out. Had is what its machines were made with.
func (c *ownConfig) declare(config *v1alpha1.MachineConfig, sources desire.Sources, had jsontree.Object) *plan.Problem {
	fromSecrets, problem := sources.Resolve("spec.machineConfig.valuesFrom", config.ValuesFrom, had)
	if problem != nil {
		return problem
	}
	written := jsontree.From(config.Values)
	c.values, c.secretRefs = jsontree.Object{}, map[string]v1alpha1.SecretKeyReference{}
	for _, from := range config.ValuesFrom {
		path := jsontree.Path(from.Path)
		if path.Parent() != "" {
			return plan.Invalid(
				"spec.machineConfig.valuesFrom: %s is not a field of the driver; write \"/\" and the field's name", path)
		}
		written[path.Base()], c.secretRefs[path.Base()] = fromSecrets[path], from.SecretKeyRef
	}
	for _, field := range jsontree.Keys(written) {
		value, err := convertField(c.driver, field, written[field])
		switch {
		case err != nil:
			return plan.Invalid("spec.machineConfig.values.%s: %v", field, err)
		case value == nil, c.saysNothing(field, value):
		case !c.pinned.Honours(field):
			return plan.Invalid(
				"spec.machineConfig.values.%s is newer than the driver schema that Rancher pinned for this pool, and would be ignored; "+
					"remove it, or add a new pool and then delete this one", field)
		default:
			c.values[field] = value
		}
	}
	return nil
}

// recoverLineEnds gives a config that is lost the line ends that it had, so that bringing it back replaces no machine.
func (c *ownConfig) recoverLineEnds(config *v1alpha1.MachineConfig, sources desire.Sources) {
	untidied := *c
	if untidied.declare(config, sources, sources.Untidied(config.ValuesFrom)) != nil {
		return
	}
	if jsontree.Digest(rancher.Hashed(untidied.target(), c.pinned)) == c.last[machineConfig].Digest {
		*c = untidied
	}
}

// saysNothing reports whether a value is a zero that the field has by default, and has now.
func (c *ownConfig) saysNothing(field string, value any) bool {
	alike := func(other any) bool {
		return jsontree.Equal(value, other) || jsontree.IsEmpty(value) && jsontree.IsEmpty(other)
	}
	return jsontree.IsZero(value) && alike(c.driver.Defaults[field]) && (c.live == nil || alike(c.live[field]))
}
