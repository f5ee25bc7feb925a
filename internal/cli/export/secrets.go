package export

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
)

// maxKey leaves room for a suffix within a Secret's limit on keys.
const maxKey = 200

var (
	notInKeys = regexp.MustCompile(`[^-\w]+`)
	// secretLink is how a config value names a Secret for Rancher to read.
	secretLink = regexp.MustCompile(`^secret://[-a-z0-9]+:[-.a-z0-9]+$`)
)

// secretRules say what is known about the secrets among some values.
type secretRules struct {
	// pool is set for a machine config, where valuesFrom reaches only top-level fields.
	pool string
	// known paths are secret whatever they are called.
	known []jsontree.Path
	// earlier entries keep their Secrets.
	earlier []v1alpha1.ValueFrom
}

// moveSecrets takes the secrets out of values, and returns the entries that put them back.
func (c *Cluster) moveSecrets(values jsontree.Object, rules secretRules) (valuesFrom []v1alpha1.ValueFrom) {
	masked := redact.Secrets{}.Mask("", values)
	for _, path := range scalars("", values) {
		text, isText := jsontree.Get[any](values, path).(string)
		outOfReach := rules.pool != "" && path.Parent() != ""
		if !isText || text == "" || outOfReach {
			continue
		}
		from := v1alpha1.ValueFrom{Path: v1alpha1.JSONPointer(path)}
		i := slices.IndexFunc(rules.earlier, func(other v1alpha1.ValueFrom) bool { return other.Path == from.Path })
		switch {
		case i >= 0:
			from = rules.earlier[i]
		case path.WithinAny(rules.known), holdsSecret(text, jsontree.Get[string](masked, path)):
			from.SecretKeyRef = c.store(rules.pool, path, text)
		default:
			continue
		}
		valuesFrom = append(valuesFrom, from)
		takeOut(values, path)
	}
	if rules.pool != "" {
		c.warnOfSecrets("pool "+rules.pool+": /machineConfig/values", values)
	} else {
		c.warnOfSecrets("", values)
	}
	return valuesFrom
}

// holdsSecret reports whether a text is a secret or has one inside. Either way, all of it stays out of Git.
func holdsSecret(text, masked string) bool {
	return masked != text && !secretLink.MatchString(text)
}

// warnOfSecrets names the likely secrets that stay in a manifest.
func (c *Cluster) warnOfSecrets(prefix string, values jsontree.Object) {
	masked := redact.Secrets{}.Mask("", values)
	for _, path := range scalars("", values) {
		switch value := jsontree.Get[any](values, path).(type) {
		case string:
			if holdsSecret(value, jsontree.Get[string](masked, path)) {
				c.warn("%s%s seems to hold a secret, but valuesFrom cannot reach it; read it before you commit",
					prefix, path)
			}
		case int64:
			if redact.LooksSecret(path.Base()) {
				c.warn("%s%s may be a secret, but is a number, which valuesFrom cannot give; read it before you commit",
					prefix, path)
			}
		}
	}
}

// store puts a value in the cluster's Secret, under a key that says where it belongs.
func (c *Cluster) store(pool string, path jsontree.Path, value string) v1alpha1.SecretKeyReference {
	saysNothing := func(word string) bool { return word == "" || word == "rkeConfig" }
	words := slices.DeleteFunc(append([]string{pool}, path.Keys()...), saysNothing)
	for i, word := range words {
		words[i] = notInKeys.ReplaceAllString(word, "-")
	}
	key := strings.Join(words, ".")
	if _, taken := c.SecretData[key]; taken || len(key) > maxKey {
		key = key[:min(len(key), maxKey)] + "-" + jsontree.Digest(pool, path)
	}
	c.SecretData[key] = value
	return v1alpha1.SecretKeyReference{LocalReference: v1alpha1.LocalReference{Name: c.SecretName}, Key: key}
}

// takeOut removes a value and the maps that held only it. A list's entry keeps its place, which paths count on.
func takeOut(values jsontree.Object, path jsontree.Path) {
	if jsontree.Get[[]any](values, path.Parent()) != nil {
		jsontree.Set(values, path, "")
		return
	}
	jsontree.Remove(values, path)
	parent := path.Parent()
	emptied := parent != "" && jsontree.IsEmpty(jsontree.Get[any](values, parent))
	if inList := jsontree.Get[[]any](values, parent.Parent()) != nil; emptied && !inList {
		takeOut(values, parent)
	}
}

// scalars returns, in order, the path of every value that is neither a map nor a list.
func scalars(at jsontree.Path, value any) (paths []jsontree.Path) {
	switch typed := value.(type) {
	case jsontree.Object:
		for _, key := range jsontree.Keys(typed) {
			paths = append(paths, scalars(at.Child(key), typed[key])...)
		}
	case []any:
		for i, entry := range typed {
			paths = append(paths, scalars(at.Child(strconv.Itoa(i)), entry)...)
		}
	default:
		paths = []jsontree.Path{at}
	}
	return paths
}
