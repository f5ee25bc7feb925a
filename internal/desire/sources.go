package desire

import (
	"unicode/utf8"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// Sources holds, by name, the labelled Secrets that a namespace's manifests refer to.
type Sources map[string]*rancher.Secret

// Data returns the data of a Secret that the given field of a manifest names.
func (s Sources) Data(field, name string) (map[string]string, *plan.Problem) {
	if s[name] == nil {
		return nil, plan.Stall(v1alpha1.ReasonSecretNotFound,
			"%s: Secret %q does not exist in this namespace, or lacks the label %s: \"true\"; create or label it", field, name, v1alpha1.SourceLabel)
	}
	return s[name].Data, nil
}

// Resolve reads the values of a valuesFrom list, by path.
func (s Sources) Resolve(field string, valuesFrom []v1alpha1.ValueFrom) (map[jsontree.Path]string, *plan.Problem) {
	values := map[jsontree.Path]string{}
	for _, from := range valuesFrom {
		ref := from.SecretKeyRef
		data, problem := s.Data(field, ref.Name)
		if problem != nil {
			return nil, problem
		}
		value, found := data[ref.Key]
		if !found {
			return nil, plan.Stall(v1alpha1.ReasonSecretNotFound, "%s: Secret %q has no key %q; add it", field, ref.Name, ref.Key)
		}
		if !utf8.ValidString(value) {
			return nil, plan.Invalid("%s: key %q of Secret %q is not UTF-8 text; store it as text", field, ref.Key, ref.Name)
		}
		values[jsontree.Path(from.Path)] = value
	}
	return values, nil
}

// secretsOf gathers the secrets that a manifest declares, and those that it last had written.
func secretsOf(declared map[jsontree.Path]string, live jsontree.Object, last rancher.Fields) plan.Secrets {
	secrets := plan.Secrets{Paths: last.SecretPaths()}
	for path, value := range declared {
		secrets.Paths, secrets.Values = append(secrets.Paths, path), append(secrets.Values, value)
	}
	for _, path := range secrets.Paths {
		secrets.Values = append(secrets.Values, jsontree.Get[string](live, path))
	}
	return secrets
}
