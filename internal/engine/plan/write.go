package plan

import (
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Write is one request to the API server: a create if Before is nil, a delete if After is nil,
// and otherwise a patch. The last two fail unless the object is still exactly Before.
type Write struct {
	Before, After jsontree.Object
	// MayExist lets a create succeed when the same content is already there.
	MayExist bool
	// As, if set, is the user to impersonate, so that Rancher judges the write by that user's rights.
	As string
}

// Edit starts a write whose After the caller may change: a patch of live, or if that is nil the creation of blank.
func Edit(live *record.Object, blank jsontree.Object) Write {
	if live == nil {
		return Write{After: jsontree.Copy(blank)}
	}
	return Write{Before: live.Object, After: jsontree.Copy(live.Object)}
}

// Apply makes the steps' edits on a copy of Rancher's cluster object.
func Apply(steps []*Step, cluster jsontree.Object) {
	for _, step := range steps {
		step.Edit(cluster)
	}
}

// ChangesNothing reports whether the write is needless.
func (w Write) ChangesNothing() bool { return jsontree.Equal(w.Before, w.After) }
