// Package decision defines what one pass of the loop decides for a manifest of any kind,
// and turns that into conditions.
package decision

import (
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// Decision is everything that one pass should do.
type Decision struct {
	// Writes go to Rancher in order, and stop at the first error.
	Writes  []plan.Write
	Reports []*Report
	Plan    plan.Plan
	// History is handed to the next pass.
	History plan.History
	// WakeAt is when to decide again even if nothing changes.
	WakeAt time.Time
	// Warnings hold nothing up, but should be read.
	Warnings []string
	// Watching keeps the key watched although there is no manifest to report on.
	Watching bool
	// Secrets are kept out of every message.
	Secrets plan.Secrets
}

// Report is what one manifest is told.
type Report struct {
	// Seen is the manifest as observed. Updated is a copy that holds the new status.
	Seen, Updated v1alpha1.Manifest
	// Problem is why the manifest is not ready.
	Problem *plan.Problem
	// Success is the message when it is. SuccessReason, if set, replaces the usual reason.
	Success, SuccessReason string
	// Sync is set on kinds that have the Synced condition.
	Sync *Sync
	// Finalizer says whether the manifest should carry Drover's.
	Finalizer bool
	// Writing is set if the manifest depends on this pass's writes, and so is told if they fail.
	Writing bool
	// Events are recorded once the writes have succeeded.
	Events []Event
	// Farewells are recorded when the finalizer is removed.
	Farewells []Farewell
}

// Farewell is an event about a manifest that is let go, told on it or on another that stays.
type Farewell struct {
	Event
	Regarding v1alpha1.Manifest
}

// Sync says whether Rancher's objects match a manifest.
type Sync struct {
	// Problem is why they do not.
	Problem *plan.Problem
}

// Event is a Kubernetes event about a manifest.
type Event struct {
	Reason, Message string
	Warning         bool
}

// NewReport starts a report on a manifest, and returns it with the copy whose status is to be filled in.
func NewReport[M v1alpha1.Manifest](manifest M) (*Report, M) {
	updated, _ := manifest.DeepCopyObject().(M)
	return &Report{Seen: manifest, Updated: updated}, updated
}

// OwnerOf names a manifest as a record does.
func OwnerOf(manifest v1alpha1.Manifest) rancher.Owner {
	return rancher.Owner{
		Kind: manifest.GetObjectKind().GroupVersionKind().Kind, Namespace: manifest.GetNamespace(), Name: manifest.GetName(),
	}
}

// Deleting reports whether a manifest has been deleted and is only held by finalizers.
func Deleting(manifest v1alpha1.Manifest) bool { return manifest.GetDeletionTimestamp() != nil }
