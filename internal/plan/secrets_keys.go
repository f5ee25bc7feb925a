package plan

import (
	"regexp"
	"strings"
)

var (
	// These first three are for keys in lower case.
	secretWords    = regexp.MustCompile(`passw|passphrase|rootpass|secret|token|(private|api|access|license|encryption)[-_]?key|keycontents|kubeconfig|authencodedjson|cloud-provider-config|datastore-endpoint`)
	referenceWords = regexp.MustCompile(`(name|namespace|ref|path|ttl|credentialsecret|existingsecret|httptokens)$`)
	// As part of a longer name these are mostly switches, such as anonymous-auth and allowCredentials.
	loginWords = regexp.MustCompile(`(^|[./])_?((basic|http|proxy|registry|aws|azure|cloud|gcp|google)[-_]?)?(auth|credentials|creds)$`)

	// These count only as a name's last word, unlike in bypass.
	shortWords   = regexp.MustCompile(`(^|[-_./])(?i:pass|pwd)$|[a-z0-9](Pass|Pwd)$`)
	proxyPass    = regexp.MustCompile(`(?i)^proxy[-_]?pass$`)
	contentWords = regexp.MustCompile(`(?i)^(key|value|data|json|contents?)$`)
)

// LooksSecret reports whether a key, by its name, probably holds a secret rather than naming one.
func LooksSecret(key string) bool {
	lower := strings.ToLower(key)
	return secretWords.MatchString(lower) && !referenceWords.MatchString(lower) ||
		loginWords.MatchString(lower) || shortWords.MatchString(key) && !proxyPass.MatchString(key)
}

// looksSecretUnder also knows the keys that only their parent gives away, such as credentials.key.
func looksSecretUnder(parent, key string) bool {
	return LooksSecret(key) || parent == "stringData" || contentWords.MatchString(key) && loginWords.MatchString(strings.ToLower(parent))
}
