package credential

import (
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

// SecretName returns the name of a CloudCredential's Secret, or of its first revision. Clusters store it, so it must never change.
func SecretName(manifest *v1alpha1.CloudCredential) string {
	if manifest.Spec.SecretName != "" {
		return manifest.Spec.SecretName
	}
	return "cc-" + jsontree.Digest(manifest.Namespace, manifest.Name)
}

// Qualify returns the form in which Rancher's clusters name a credential.
func Qualify(secretName string) string { return rancher.CredentialNamespace + ":" + secretName }

// Unqualify is the reverse of Qualify. It returns false for a name of another form.
func Unqualify(name string) (string, bool) { return strings.CutPrefix(name, Qualify("")) }
