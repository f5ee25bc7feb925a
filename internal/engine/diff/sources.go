package diff

import (
	"strings"
	"unicode/utf8"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// Sources holds, by name, the labelled Secrets that a namespace's manifests refer to.
type Sources map[string]*Source

// Source is the content of one Secret.
type Source struct {
	Data map[string]string
	// Version changes with the data, and tells nothing of it.
	Version string
}

// Data returns the data of a Secret that the given field of a manifest names.
func (s Sources) Data(field, name string) (map[string]string, *problem.Problem) {
	if s[name] == nil {
		return nil, problem.At(field).Stall(v1alpha1.ReasonSecretNotFound,
			"Secret %q does not exist in this namespace, or lacks the label %s: \"true\"; create or label it",
			name, v1alpha1.SourceLabel)
	}
	return s[name].Data, nil
}

// Tidy returns a Secret's value as its author meant it: "" for a blank one, and a single line without its
// line end. One that live already holds stays as it is, since changing it could restart or replace machines.
func Tidy(stored string, live any) string {
	line := strings.TrimRight(stored, "\r\n")
	switch {
	case holds(live, stored):
		return stored
	case strings.TrimSpace(stored) == "":
		return ""
	case strings.Contains(line, "\n"):
		return stored
	default:
		return line
	}
}

// Blank returns the problem of a key that has no value. A failed sync of the Secret is the usual cause.
func Blank(field, secret, key string) *problem.Problem {
	return problem.At(field).Stall(v1alpha1.ReasonSecretNotFound,
		"key %q of Secret %q is blank, so Rancher keeps what it has; give the key a value, or stop using it",
		key, secret)
}

// Resolve reads the values of a valuesFrom list, by path. Live is the object that the paths lead into, if there is one.
func (s Sources) Resolve(
	field string, valuesFrom []v1alpha1.ValueFrom, live jsontree.Object,
) (SecretValues, *problem.Problem) {
	values := SecretValues{}
	for _, from := range valuesFrom {
		ref := from.SecretKeyRef
		data, trouble := s.Data(field, ref.Name)
		if trouble != nil {
			return nil, trouble
		}
		value, found := data[ref.Key]
		if !found {
			return nil, problem.At(field).Stall(v1alpha1.ReasonSecretNotFound,
				"Secret %q has no key %q; add it", ref.Name, ref.Key)
		}
		if !utf8.ValidString(value) {
			return nil, problem.At(field).Invalid(
				"key %q of Secret %q is not UTF-8 text; store it as text", ref.Key, ref.Name)
		}
		path := jsontree.Path(from.Path)
		text := Tidy(value, around(live, path))
		if text == "" {
			return nil, Blank(field, ref.Name, ref.Key)
		}
		values[path] = SecretValue{Text: text, Origin: jsontree.Digest(ref.Name, ref.Key), Version: s[ref.Name].Version}
	}
	return values, nil
}
