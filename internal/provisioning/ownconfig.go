package provisioning

import (
	"maps"

	"github.com/drover-dev/drover/api/v1alpha1"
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
	last rancher.Fields
}

// target returns every value that the config should have. Undeclared fields stay as they were,
// whatever today's defaults, unless they were declared before or someone has edited them.
func (c *ownConfig) target() jsontree.Object {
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

// losesUndeclared reports whether the target differs from what was last written in a field that neither declared.
func (c *ownConfig) losesUndeclared(target jsontree.Object) bool {
	last, known := c.last[configOthers]
	declared := c.lastDeclared()
	if c.live == nil {
		return known && last.Digest != c.digestOthers(c.driver.Defaults, declared)
	}
	maps.Copy(declared, c.values)
	return c.digestOthers(c.live, declared) != c.digestOthers(target, declared)
}

func (c *ownConfig) lastDeclared() jsontree.Object {
	declared := jsontree.Object{}
	for path := range c.last {
		if path.Parent() == configValues {
			declared[path.Base()] = true
		}
	}
	return declared
}

func (c *ownConfig) digestOthers(values, declared jsontree.Object) string {
	others := rancher.Hashed(values, c.pinned)
	maps.DeleteFunc(others, func(field string, _ any) bool { return declared[field] != nil })
	return jsontree.Digest(others)
}

func (c *ownConfig) remember(target jsontree.Object) rancher.Fields {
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
