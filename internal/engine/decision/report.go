package decision

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// Report is what one manifest is told.
type Report struct {
	// Seen is the manifest as observed. Updated is a copy that holds the new status.
	Seen, Updated v1alpha1.Manifest
	// Problem is why the manifest is not ready.
	Problem *problem.Problem
	// Progress is the part of that which is Rancher's to finish, whatever is still to be written.
	Progress *problem.Problem
	// Success is the message when it is. SuccessReason, if set, replaces the usual reason.
	Success, SuccessReason string
	// Action is empty if nothing happens to the manifest's object, and Detail puts it into words.
	Action Action
	Detail string
	// Sync is set on kinds that have the Synced condition.
	Sync *Sync
	// Implied is set for a manifest that only a template declares. There is no object to tell.
	Implied bool
	// Finalizer says whether the manifest should carry Drover's.
	Finalizer bool
	// Successor, if set, is the Deletion to create in a deleted manifest's place.
	Successor *v1alpha1.Deletion
	// Discard is set for a Deletion that is to go.
	Discard bool
	// Writing is set if the manifest depends on this pass's writes, and so is told if they fail.
	Writing bool
	// Events are recorded once the writes have succeeded.
	Events []Event
	// News are recorded when the status changes.
	News []Event
	// Farewells are recorded when the manifest is let go.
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
	Problem *problem.Problem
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

// LetGo lets a deleted manifest go, or removes a Deletion.
func (r *Report) LetGo() {
	r.Finalizer = false
	r.Discard = IsDeletion(r.Seen)
}

// Fail tells a manifest that depended on a write why that write failed.
func (r *Report) Fail(trouble *problem.Problem) {
	if !r.Writing {
		return
	}
	r.Problem = trouble
	if r.Sync != nil {
		r.Sync = &Sync{Problem: trouble}
	}
}
