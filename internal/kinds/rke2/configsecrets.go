package rke2

import (
	"maps"
	"regexp"
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/memo"
	"github.com/drover-dev/drover/internal/base/redact"
)

// passwordField matches the fields that an adopted config may hold secrets in, though no manifest says so.
// Stored digests depend on it: never change it.
var passwordField = regexp.MustCompile(
	`(?i)passw|passphrase|rootpass|secret|apikey|privatekey|keycontents|token$|kubeconfig|encodedjson|stackscriptdata`)

var isPasswordField = memo.Recent(1024, passwordField.MatchString)

// conceal returns values in the form in which they may be digested.
func (c *ownConfig) conceal(values jsontree.Object) jsontree.Object {
	return hidePasswords(c.fromSecrets.Conceal(values), c.values)
}

// hidePasswords returns a copy of values without the text of the passwords that are not among the declared ones.
func hidePasswords(values, declared jsontree.Object) jsontree.Object {
	hidden := maps.Clone(values)
	for field, value := range values {
		if text, _ := value.(string); text != "" && declared[field] == nil && isPasswordField(field) {
			hidden[field] = true
		}
	}
	return hidden
}

// losesPassword reports whether the pool's machines are known to have an undeclared password that the target has not.
func (c *ownConfig) losesPassword(target jsontree.Object) bool {
	for field, value := range c.others(c.had, c.lastDeclared) {
		if c.values[field] == nil && isPasswordField(field) && !jsontree.Equal(value, target[field]) {
			return true
		}
	}
	return false
}

// holdsSecret reports whether the live config has a value from a Secret, or a password other than the default.
func (c *ownConfig) holdsSecret() bool {
	return len(c.fromSecrets) > 0 || c.losesPassword(c.driver.Defaults)
}

func (c *ownConfig) secrets() redact.Secrets {
	secrets := configSecrets(c.pinned, slices.Clone(c.lastSecrets))
	for field := range c.secretRefs {
		secrets.Paths = append(secrets.Paths, configValues.Child(field))
	}
	for _, path := range secrets.Paths {
		for _, values := range []jsontree.Object{c.had, c.values} {
			secrets.Values = append(secrets.Values, jsontree.Get[string](values, jsontree.Path("").Child(path.Base())))
		}
	}
	return secrets
}

// newSecrets returns the paths, in a config, of the values from Secrets that the pool's machines lack.
func (c *ownConfig) newSecrets(target jsontree.Object) []jsontree.Path {
	return slices.DeleteFunc(c.fromSecrets.Paths(), func(path jsontree.Path) bool {
		return jsontree.Equal(c.had[path.Base()], target[path.Base()])
	})
}

// secretsInUse returns the paths, in a config, that come from the same Secret and key as when it was last written.
func (c *ownConfig) secretsInUse() []jsontree.Path {
	return slices.DeleteFunc(c.fromSecrets.Paths(), func(path jsontree.Path) bool {
		return !c.keepsItsSecret(path.Base())
	})
}
