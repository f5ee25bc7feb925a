package credential

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// Rancher reads only what follows a key's last hyphen.
var fieldName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9]*$`)

// fieldsOf returns the fields of the credential that spec describes. For a known driver only that
// driver's fields are taken from the source, which may serve other purposes too. Live may be nil.
func fieldsOf(
	spec v1alpha1.CloudCredentialSpec, source map[string]string, live *rancher.Secret,
) (map[string]string, *problem.Problem) {
	format := formats[string(spec.Driver)]
	if trouble := checkDeclaredFields(spec, format); trouble != nil {
		return nil, trouble
	}
	fields, trouble := readSource(spec, sourceKeys(spec, source), source, live)
	if trouble != nil {
		return nil, trouble
	}
	maps.Copy(fields, spec.Values)
	for field, value := range format.defaults {
		fields[field] = cmp.Or(fields[field], value)
	}
	missing := slices.DeleteFunc(slices.Concat(format.required, format.private), func(field string) bool {
		return fields[field] != ""
	})
	if len(missing) > 0 {
		return nil, problem.Stall(v1alpha1.ReasonSecretNotFound,
			"driver %s needs %s, which Secret %q lacks; add the key, or map another to it with spec.keys",
			spec.Driver, strings.Join(missing, " and "), spec.SecretRef.Name)
	}
	if len(fields) == 0 {
		return nil, problem.Stall(v1alpha1.ReasonSecretNotFound,
			"Secret %q has no key that can be a field of driver %s; map its keys with spec.keys",
			spec.SecretRef.Name, spec.Driver)
	}
	return fields, nil
}

// sourceKeys returns, for each field that comes from the source, its key there.
func sourceKeys(spec v1alpha1.CloudCredentialSpec, source map[string]string) map[string]string {
	format, known := formats[string(spec.Driver)]
	keys := map[string]string{}
	mapped := slices.Collect(maps.Values(spec.Keys))
	for key := range source {
		// Of a driver that Drover does not know, any key can be a field, unless spec.keys maps it to another.
		mayBeField := !known && fieldName.MatchString(key) && !slices.Contains(mapped, key)
		if slices.Contains(format.fields(), key) || mayBeField {
			keys[key] = key
		}
	}
	maps.Copy(keys, spec.Keys)
	return keys
}

// readSource returns each field's value, given its key in the source. No value that Rancher has is blanked.
func readSource(
	spec v1alpha1.CloudCredentialSpec, keys, source map[string]string, live *rancher.Secret,
) (map[string]string, *problem.Problem) {
	var current map[string]string
	if live != nil {
		current = content(live)
	}
	fields := map[string]string{}
	for _, field := range slices.Sorted(maps.Keys(keys)) {
		value, found := source[keys[field]]
		if !found {
			return nil, problem.At("spec.keys."+field).Stall(v1alpha1.ReasonSecretNotFound,
				"Secret %q has no key %q; add it, or correct the name", spec.SecretRef.Name, keys[field])
		}
		fields[field] = diff.Tidy(value, current[field])
		_, inManifest := spec.Values[field]
		hasOwnValue := current[field] != "" && current[field] != formats[string(spec.Driver)].defaults[field]
		if fields[field] == "" && hasOwnValue && !inManifest {
			return nil, diff.Blank("spec.secretRef", spec.SecretRef.Name, keys[field])
		}
	}
	return fields, nil
}
func checkDeclaredFields(spec v1alpha1.CloudCredentialSpec, format format) *problem.Problem {
	for _, field := range slices.Concat(slices.Sorted(maps.Keys(spec.Keys)), slices.Sorted(maps.Keys(spec.Values))) {
		_, inValues := spec.Values[field]
		switch meant := text.Nearest(field, format.fields()); {
		case meant != "" && meant != field:
			return problem.Invalid("spec.keys or spec.values: driver %s has no field %q; did you mean %q?",
				spec.Driver, field, meant)
		case !fieldName.MatchString(field):
			return problem.Invalid(
				"spec.keys or spec.values: %q cannot be a field of Rancher's; use letters and digits only", field)
		case inValues && slices.Contains(format.private, field):
			return problem.That("spec.values."+field).Invalid("is secret; move it to Secret %q", spec.SecretRef.Name)
		}
	}
	return nil
}
