package rancher

import (
	"slices"
	"time"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// ownFieldManager is the name under which Drover writes.
const ownFieldManager = "drover"

// Authorship is an object's managedFields: which client set which fields, and when it last changed any.
type Authorship struct{ entries []any }

// ReadAuthorship returns the view of an object that still has its managedFields.
func ReadAuthorship(raw jsontree.Object) *Authorship {
	return &Authorship{entries: jsontree.Get[[]any](raw, "/metadata/managedFields")}
}

// SetByOthersAtLatest returns the latest time at which a client other than Drover can have set any of the
// fields. It is zero if no such client holds one.
func (a *Authorship) SetByOthersAtLatest(fields ...jsontree.Path) (latest time.Time) {
	if a == nil {
		return latest
	}
	for _, entry := range a.entries {
		foreign := jsontree.Get[string](entry, "/manager") != ownFieldManager
		holds := slices.ContainsFunc(fields, func(field jsontree.Path) bool { return holdsField(entry, field) })
		if at := readTime(entry, "/time").Time; foreign && holds && at.After(latest) {
			latest = at
		}
	}
	return latest
}

func holdsField(entry any, field jsontree.Path) bool {
	path := jsontree.Path("/fieldsV1")
	for _, key := range field.Keys() {
		path = path.Child("f:" + key)
	}
	_, found := jsontree.Lookup(entry, path)
	return found
}
