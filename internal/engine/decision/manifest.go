package decision

import (
	"cmp"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// ManifestOf is a pointer to T that is a manifest.
type ManifestOf[T any] interface {
	*T
	v1alpha1.Manifest
}

// Deleting reports whether a manifest has been deleted and is only held by finalizers.
func Deleting(manifest v1alpha1.Manifest) bool { return manifest.GetDeletionTimestamp() != nil }

// CompareAge orders manifests that want the same thing, the one that should get it first.
func CompareAge[M v1alpha1.Manifest](a, b M) int {
	return cmp.Or(a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time),
		cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
}

// IsDeletion reports whether an object only stands for a deleted manifest.
func IsDeletion(manifest v1alpha1.Manifest) bool {
	_, is := manifest.(*v1alpha1.Deletion)
	return is
}

// IsReady reports whether a manifest is Ready at its present generation.
func IsReady(manifest v1alpha1.Manifest) bool {
	status := manifest.CommonStatus()
	current := status.ObservedGeneration == manifest.GetGeneration()
	return current && meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady)
}
