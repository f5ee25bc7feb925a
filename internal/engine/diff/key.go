package diff

import (
	"unicode/utf8"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/problem"
)

const (
	kindSecret    = "Secret"
	kindConfigMap = "ConfigMap"
)

// Key is the key of a Secret or ConfigMap that an entry of valuesFrom names.
type Key struct{ Kind, Name, Key string }

// KeyOf returns what an entry names. The CRD sees to it that it has exactly one reference.
func KeyOf(from v1alpha1.ValueFrom) Key {
	if ref := from.ConfigMapKeyRef; ref.Name != "" {
		return Key{Kind: kindConfigMap, Name: ref.Name, Key: ref.Key}
	}
	return Key{Kind: kindSecret, Name: from.SecretKeyRef.Name, Key: from.SecretKeyRef.Key}
}

// IsSecret reports whether the key is a Secret's.
func (k Key) IsSecret() bool { return k.Kind == kindSecret }

// Field returns the name of the entry's field that holds the reference.
func (k Key) Field() string {
	if k.IsSecret() {
		return "secretKeyRef"
	}
	return "configMapKeyRef"
}

// Read returns the key's tidied value. The source is nil if it was not found, and live is what Rancher has now.
func (k Key) Read(field string, source *Source, live any) (string, *problem.Problem) {
	if source == nil {
		return "", k.noObject(field)
	}
	stored, found := source.Data[k.Key]
	if !found {
		return "", problem.At(field).Stall(v1alpha1.ReasonSecretNotFound,
			"%s %q has no key %q; add it", k.Kind, k.Name, k.Key)
	}
	if !utf8.ValidString(stored) {
		return "", problem.At(field).Invalid(
			"key %q of %s %q is not UTF-8 text; store it as text", k.Key, k.Kind, k.Name)
	}
	text := Tidy(stored, live)
	if text == "" {
		return "", k.blank(field)
	}
	return text, nil
}

func (k Key) noObject(field string) *problem.Problem {
	return problem.At(field).Stall(v1alpha1.ReasonSecretNotFound,
		"%s %q does not exist in this namespace, or lacks the label %s: \"true\"; create or label it",
		k.Kind, k.Name, v1alpha1.SourceLabel)
}

func (k Key) blank(field string) *problem.Problem {
	return problem.At(field).Stall(v1alpha1.ReasonSecretNotFound,
		"key %q of %s %q is blank, so Rancher keeps what it has; give the key a value, or stop using it",
		k.Key, k.Kind, k.Name)
}
