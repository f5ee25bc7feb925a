package diff

import (
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// Sources holds, by name, the labelled Secrets that a namespace's manifests refer to.
type Sources map[string]*Source

// Source is the content of one Secret or ConfigMap.
type Source struct {
	Data map[string]string
	// Version is a Secret's. It changes with the data, and tells nothing of it.
	Version string
}

// Data returns the data of a Secret that the given field of a manifest names.
func (s Sources) Data(field, name string) (map[string]string, *problem.Problem) {
	if s[name] == nil {
		return nil, Key{Kind: kindSecret, Name: name}.noObject(field)
	}
	return s[name].Data, nil
}

// Tidy returns a stored value as its author meant it: "" for a blank one, and a single line without its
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

// Blank returns the problem of a Secret's key that has no value. A failed sync is the usual cause.
func Blank(field, secret, key string) *problem.Problem {
	return Key{Kind: kindSecret, Name: secret, Key: key}.blank(field)
}

// Resolve reads, by path, the values of the entries of a valuesFrom list that name Secrets.
// Live is the object that the paths lead into, if there is one.
func (s Sources) Resolve(
	field string, valuesFrom []v1alpha1.ValueFrom, live jsontree.Object,
) (SecretValues, *problem.Problem) {
	values := SecretValues{}
	for _, from := range valuesFrom {
		key := KeyOf(from)
		if !key.IsSecret() {
			continue
		}
		path := jsontree.Path(from.Path)
		text, trouble := key.Read(field, s[key.Name], around(live, path))
		if trouble != nil {
			return nil, trouble
		}
		values[path] = SecretValue{Text: text, Origin: jsontree.Digest(key.Name, key.Key), Version: s[key.Name].Version}
	}
	return values, nil
}
