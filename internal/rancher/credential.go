package rancher

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/drover-dev/drover/internal/store"
)

// CredentialNamespace is where Rancher keeps cloud credentials.
const CredentialNamespace = "cattle-global-data"

// Qualify returns the form in which Rancher's clusters name a credential.
func Qualify(secretName string) string { return CredentialNamespace + ":" + secretName }

// Unqualify is the reverse of Qualify. It returns false for a name of another form.
func Unqualify(name string) (string, bool) { return strings.CutPrefix(name, Qualify("")) }

const revisionInfix = "-drover-"

var laterRevision = regexp.MustCompile(`^(.+)` + revisionInfix + `([2-9]|[1-9][0-9]{1,8})$`)

// SplitRevision takes a name apart, qualified or not.
func SplitRevision(name string) (first string, number int) {
	parts := laterRevision.FindStringSubmatch(name)
	if parts == nil {
		return name, 1
	}
	number, _ = strconv.Atoi(parts[2]) // The pattern allows nothing else.
	return parts[1], number
}

// FirstRevision returns the name that all revisions of a credential start with.
func FirstRevision(name string) string {
	first, _ := SplitRevision(name)
	return first
}

// NextRevision returns the name of the revision after the named one.
func NextRevision(name string) string {
	first, number := SplitRevision(name)
	return first + revisionInfix + strconv.Itoa(number+1)
}

// Supersedes reports whether one name is a later revision of the same credential than another.
func Supersedes(later, earlier string) bool {
	laterFirst, laterNumber := SplitRevision(later)
	earlierFirst, earlierNumber := SplitRevision(earlier)
	return laterFirst == earlierFirst && laterNumber > earlierNumber
}

// Credentials are the Secrets in CredentialNamespace, found by AnyRevisionOf.
var Credentials = store.Kind[Secret]{
	Selection: store.Selection{Resource: SecretResource, Namespace: CredentialNamespace},
	Read:      ReadSecret,
	Terms: func(_ string, secret *Secret) []string {
		return []string{AnyRevisionOf(Qualify(secret.GetName()))}
	},
}

// AnyRevisionOf is the term for a credential, named in Rancher's form, and for whatever uses it for snapshots.
func AnyRevisionOf(name string) string { return store.Term("revisions", FirstRevision(name)) }

// usingForS3 returns the terms of something that names these S3 credentials.
func usingForS3(names ...string) (terms []string) {
	for _, name := range names {
		if name != "" && !slices.Contains(terms, AnyRevisionOf(name)) {
			terms = append(terms, AnyRevisionOf(name))
		}
	}
	return terms
}
