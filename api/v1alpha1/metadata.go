package v1alpha1

// Labels, annotations and finalizers that people set or see on their own objects.
const (
	// SourceLabel must be "true" on a Secret before Drover reads it.
	SourceLabel = "drover.dev/source"

	// ApproveAnnotation, on a cluster's manifest, releases the plan whose ID it holds.
	ApproveAnnotation = "drover.dev/approve"

	// ExpediteAnnotation approves a plan and also skips its window, canary and snapshot.
	ExpediteAnnotation = "drover.dev/expedite"

	// Finalizer is carried only by manifests whose deletionPolicy is Delete.
	Finalizer = "drover.dev/delete"
)
