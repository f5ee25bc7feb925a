package credential

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/rancher"
)

// Rancher writes an S3 credential's content into the configuration of every etcd node that uses it, so an edit would
// restart them all at once. Changed content goes into a new Secret instead: a revision. The first has the credential's
// own name, and later ones add -drover-2, -drover-3 and so on. Nothing but the names records their order.

// hasRevisions reports whether a manifest's changed content goes into a new Secret.
func hasRevisions(manifest *v1alpha1.CloudCredential) bool { return manifest.Spec.Driver == S3 }

// revisionsOf returns those of the Secrets that are a manifest's by name, oldest first.
func revisionsOf(manifest *v1alpha1.CloudCredential, secrets []*rancher.Secret) []*rancher.Secret {
	own := SecretName(manifest)
	revisions := slices.DeleteFunc(slices.Clone(secrets), func(secret *rancher.Secret) bool {
		isLaterRevision := hasRevisions(manifest) && rancher.Supersedes(secret.GetName(), own)
		return secret.GetName() != own && !isLaterRevision
	})
	slices.SortFunc(revisions, func(a, b *rancher.Secret) int {
		_, first := rancher.SplitRevision(a.GetName())
		_, second := rancher.SplitRevision(b.GetName())
		return cmp.Compare(first, second)
	})
	return revisions
}

// currentRevision returns the latest revision of a manifest that anything names, in Rancher's form. Those names
// outlast a Secret that someone has deleted, so that it is written again and no cluster is sent back to an older one.
func currentRevision(manifest *v1alpha1.CloudCredential, named []string) string {
	current := rancher.Qualify(SecretName(manifest))
	if !hasRevisions(manifest) {
		return current
	}
	for _, name := range append([]string{manifest.Status.SecretName}, named...) {
		if rancher.Supersedes(name, current) {
			current = name
		}
	}
	return current
}

// SameContent reports whether Rancher reads the same from two Secrets. It is false if one is missing or was not read.
func SameContent(a, b *rancher.Secret) bool {
	return a != nil && b != nil && len(a.Data) > 0 && maps.Equal(content(a), content(b))
}

// content returns the fields that are not blank. Rancher reads only what follows a key's last hyphen.
func content(secret *rancher.Secret) map[string]string {
	fields := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(secret.Data)) {
		if value := secret.Data[key]; value != "" {
			fields[key[strings.LastIndex(key, "-")+1:]] = value
		}
	}
	return fields
}

// Renews reports whether a later revision is the better way to the snapshots that were stored with an earlier one:
// it has other keys for the same place, or the earlier one is gone. The names are in Rancher's form.
func (c Catalog) Renews(later, earlier string) bool {
	if !rancher.Supersedes(later, earlier) || c.Secrets[later] == nil {
		return false
	}
	if c.Secrets[earlier] == nil {
		return DefaultFolder(c.Secrets[later]) == ""
	}
	before := content(c.Secrets[earlier])
	after := content(c.Secrets[later])
	changes := func(fields ...string) bool {
		return slices.ContainsFunc(fields, func(field string) bool { return before[field] != after[field] })
	}
	samePlace := !changes("defaultEndpoint", "defaultRegion", "defaultBucket", "defaultFolder")
	return samePlace && changes("accessKey", "secretKey", "defaultEndpointCA", "defaultSkipSSLVerify")
}

// DefaultFolder returns the folder in which Rancher looks for a snapshot that names none. The Secret may be nil.
func DefaultFolder(secret *rancher.Secret) string {
	if secret == nil {
		return ""
	}
	return content(secret)["defaultFolder"]
}
