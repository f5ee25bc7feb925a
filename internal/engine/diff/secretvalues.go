package diff

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// SecretValue is a value that valuesFrom has read. A short digest of a password can be guessed offline,
// so whatever is stored or shown rests on Origin and Version, and never on Text.
type SecretValue struct {
	Text string
	// Origin stands for the Secret's name and key. A value that has none is treated like any other.
	Origin string
	// Version is that of the Secret.
	Version string
}

// SecretValues is keyed by the path that each value fills.
type SecretValues map[jsontree.Path]SecretValue

// Paths returns the paths in order.
func (v SecretValues) Paths() []jsontree.Path { return slices.Sorted(maps.Keys(v)) }

// Conceal returns a copy of an object that may be digested: it has the origin of each value in its place.
func (v SecretValues) Conceal(object jsontree.Object) jsontree.Object {
	concealed := jsontree.Copy(object)
	for path, value := range v {
		if value.Origin != "" && jsontree.Get[any](concealed, path) != nil {
			jsontree.Set(concealed, path, value.Origin)
		}
	}
	return concealed
}

// Bind ties a step to the present versions of the Secrets behind the paths that it gives new values.
// InUse are the paths that came from Secrets before.
func (v SecretValues) Bind(step *plan.Step, changed, inUse []jsontree.Path) {
	versions := map[jsontree.Path]string{}
	for _, path := range changed {
		if v[path].Origin != "" {
			versions[path] = v[path].Version
			step.Revised = step.Revised || slices.Contains(inUse, path)
		}
	}
	if len(versions) > 0 {
		step.Revision = jsontree.Digest(versions)
	}
}

// NewSecrets returns the paths, within root, of the values from Secrets that only the target has.
func (c *Comparison) NewSecrets(root jsontree.Path) []jsontree.Path {
	return slices.DeleteFunc(c.FromSecrets.Paths(), func(path jsontree.Path) bool {
		text := c.FromSecrets[path].Text
		return !path.Within(root) || !holds(around(c.Target, path), text) || holds(around(c.Live, path), text)
	})
}

func holds(value any, text string) bool {
	inside := func(nested any) bool { return holds(nested, text) }
	switch typed := value.(type) {
	case []any:
		return slices.ContainsFunc(typed, inside)
	case jsontree.Object:
		return slices.ContainsFunc(slices.Collect(maps.Values(typed)), inside)
	default:
		return value == text
	}
}

// around returns the list that a path leads into, as entries move, or else the value at the path.
func around(object jsontree.Object, path jsontree.Path) any {
	for at := path; at != ""; at = at.Parent() {
		if list := jsontree.Get[[]any](object, at); list != nil {
			return list
		}
	}
	return jsontree.Get[any](object, path)
}

// SecretsOf gathers the secrets that a manifest declares, and those that it has ever had written.
func SecretsOf(declared SecretValues, live jsontree.Object, last record.Entry) redact.Secrets {
	secrets := redact.Secrets{Paths: last.SecretPaths()}
	for path, value := range declared {
		secrets.Paths = append(secrets.Paths, path)
		secrets.Values = append(secrets.Values, value.Text)
	}
	for _, path := range secrets.Paths {
		secrets.Values = append(secrets.Values, jsontree.Get[string](live, path))
	}
	return secrets
}
