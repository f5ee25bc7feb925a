package redact

import (
	"regexp"
	"strings"

	"github.com/drover-dev/drover/internal/base/memo"
)

// anyOf matches any of the patterns.
func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

// All patterns are for a key as words returns it.
var (
	maybeSecret = anyOf(
		`passw|passphrase|rootpass|secret|token|kubeconfig`,
		`(private|api|access|license|encryption)-?key|key-?contents`,
		// These count only at the end, unlike in bypass, keypairName or a credential's own credentialConfig-region.
		`(^|[-./])(pass|pwd|psk|creds|credentials?)(-(json|data|contents?))?$`,
		`[a-z0-9][-.]key(-(json|data|pem))?$`,
		login.String(),
		// The settings of drivers, RKE2 and K3s whose names give no hint.
		`auth-?encoded-?json|stackscript-data|cloud-provider-config|datastore-endpoint`,
	)

	// knownHarmless are the exceptions. Add only what never holds a secret:
	// a key that is missing here is merely hidden.
	knownHarmless = anyOf(
		// Where a secret is kept, or for how long.
		`(secrets?|token|password|key|kubeconfig|store|class|mount|file)-?(names?|namespace|refs?|path|ttl)$`,
		`existing-?secret(-[a-z-]*key)?$|(^|[-.])(image-)?pull-secrets$`,
		`^(google-credential-secret|etcd-s3-config-secret|kubelet-client-key)$`,
		// Keys that open nothing.
		`(^|[-./])(topology|label|annotation|taint|toleration|selector|tag|config-map|kms|public|authorized|gpg)-key$`,
		// Switches and modes.
		`(^|[-./])(allow|use-service-account)-credentials$`,
		`^(http-tokens|proxy-pass|write-kubeconfig-mode|secrets-encryption-provider)$`,
	)

	// As part of another name, auth is mostly a switch, such as anonymous-auth.
	login = regexp.MustCompile(
		`(^|[./])-?((basic|http|proxy|registry|aws|azure|cloud|gcp|google)-?)?(auth|credentials|creds)$`)

	content = regexp.MustCompile(`^(value|data|json|contents?)$`)
	// The keys of such a map are the user's own names for secrets, but for those that describe a Secret.
	mapOfSecrets    = regexp.MustCompile(`^(secrets|passwords|tokens|api-keys|secret-(data|env)|env-secrets?)$`)
	describesSecret = regexp.MustCompile(`^(name|namespace|key|path|type|kind|create|enabled)$`)

	wordStart = regexp.MustCompile(`([a-z0-9])([A-Z])`)
)

// words spells apiKey, api_key and API_KEY alike, as api-key.
func words(key string) string {
	return strings.ToLower(strings.ReplaceAll(wordStart.ReplaceAllString(key, "$1-$2"), "_", "-"))
}

// LooksSecret reports whether a key, by its name, may hold a secret and is not known to hold something else.
func LooksSecret(key string) bool {
	spelt := words(key)
	// A capital may also fall inside a word, as in passWord.
	suspect := maybeSecret.MatchString(spelt) || maybeSecret.MatchString(strings.ToLower(key))
	return suspect && !knownHarmless.MatchString(spelt)
}

// looksSecretUnder also knows the keys that only their parent gives away, such as credentials.key.
func looksSecretUnder(parent, key string) bool { return verdicts(nestedKey{parent, key}) }

type nestedKey struct{ parent, key string }

// verdicts spares the patterns above, as a fleet has the same few keys over and over.
var verdicts = memo.Recent(1024, func(nested nestedKey) bool { return judgeKey(nested.parent, nested.key) })

func judgeKey(parent, key string) bool {
	switch spelt := words(key); {
	case LooksSecret(key), parent == "stringData":
		return true
	case content.MatchString(spelt):
		return LooksSecret(parent)
	case spelt == "key":
		// Under secret or password, it usually selects an entry of a Secret.
		return login.MatchString(words(parent))
	default:
		return mapOfSecrets.MatchString(words(parent)) && !describesSecret.MatchString(spelt) &&
			!knownHarmless.MatchString(spelt)
	}
}
