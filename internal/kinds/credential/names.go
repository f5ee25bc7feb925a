package credential

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
)

// SecretName returns the name of a CloudCredential's Secret, or of its first revision.
// Clusters store it, so it must never change.
func SecretName(manifest *v1alpha1.CloudCredential) string {
	if manifest.Spec.SecretName != "" {
		return manifest.Spec.SecretName
	}
	return "cc-" + jsontree.Digest(manifest.Namespace, manifest.Name)
}
