// Package redact finds secrets in values and messages, and masks them.
package redact

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// Placeholder stands in for a secret.
const Placeholder = "(redacted)"

// minScrubbedLength keeps a secret such as "1" from garbling every message. Its own path is masked regardless.
const minScrubbedLength = 4

// Secrets knows what must not be shown.
type Secrets struct {
	Paths  []jsontree.Path
	Values []string
}

// Scrub removes secret values from a message, such as an error that quotes them.
func (s Secrets) Scrub(text string) string {
	longestFirst := slices.SortedFunc(slices.Values(s.Values), func(a, b string) int {
		return cmp.Compare(len(b), len(a))
	})
	for _, value := range longestFirst {
		value = strings.TrimSpace(value)
		if len(value) < minScrubbedLength {
			continue
		}
		quoted := strconv.Quote(value)
		if escaped := quoted[1 : len(quoted)-1]; escaped != value {
			text = strings.ReplaceAll(text, escaped, Placeholder)
		}
		text = strings.ReplaceAll(text, value, Placeholder)
	}
	return text
}

// Diff lists the differences between two values, with secrets masked on both sides.
func (s Secrets) Diff(at jsontree.Path, before, after any) []jsontree.Difference {
	return s.MaskAll(jsontree.Diff(at, before, after))
}

// MaskAll returns a copy of the differences, without their secrets.
func (s Secrets) MaskAll(differences []jsontree.Difference) []jsontree.Difference {
	masked := slices.Clone(differences)
	for i, difference := range differences {
		masked[i].Old = s.Mask(difference.Path, difference.Old)
		masked[i].New = s.Mask(difference.Path, difference.New)
	}
	return masked
}

// Mask returns a copy of the value found at a path, without its secrets.
func (s Secrets) Mask(at jsontree.Path, value any) any {
	return s.mask(at, value, looksSecretUnder(at.Parent().Base(), at.Base()))
}

func (s Secrets) mask(at jsontree.Path, value any, suspect bool) any {
	if !jsontree.IsEmpty(value) && at.WithinAny(s.Paths) {
		return Placeholder
	}
	switch typed := value.(type) {
	case string:
		return s.maskText(typed, suspect)
	case jsontree.Object:
		masked := make(jsontree.Object, len(typed))
		for key, nested := range typed {
			// An environment variable's name says whether its value is secret.
			variable := key == "value" && LooksSecret(jsontree.Get[string](typed, "/name"))
			masked[key] = s.mask(at.Child(key), nested, variable || looksSecretUnder(at.Base(), key))
		}
		if data, isObject := masked["data"].(jsontree.Object); isObject && typed["kind"] == "Secret" {
			for key, nested := range data {
				data[key] = s.mask(at.Child("data").Child(key), nested, true)
			}
		}
		return masked
	case []any:
		// Entries move, so an index does not say where the secret was before.
		if slices.ContainsFunc(s.Paths, at.Overlaps) {
			return Placeholder
		}
		masked := make([]any, len(typed))
		for i, entry := range typed {
			masked[i] = s.mask(at.Child(strconv.Itoa(i)), entry, suspect)
		}
		return masked
	default:
		return value
	}
}

func (s Secrets) maskText(text string, suspect bool) string {
	if suspect && text != "" {
		return Placeholder
	}
	// User data is often encoded.
	if decoded, err := base64.StdEncoding.DecodeString(text); err == nil && len(decoded) > 0 && utf8.Valid(decoded) {
		if s.maskText(string(decoded), false) != string(decoded) {
			return Placeholder
		}
	}
	return maskEmbedded(s.Scrub(text))
}
