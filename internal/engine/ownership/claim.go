// Package ownership says what one manifest may do to one object: create it, adopt it, leave it, or destroy it.
package ownership

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Claim is a manifest beside the object that it stands for.
type Claim struct {
	Owner record.Owner
	// Live is nil if there is no such object yet.
	Live *record.Object
	// Adopt is set if the manifest may take over an object that it did not create.
	Adopt bool
	// Held is set if the manifest that Live's record names may not be displaced.
	Held bool
}

// Wording is how a kind speaks of its object.
type Wording struct {
	// Object names it, as in "credential cattle-global-data:cc-aws".
	Object string
	// NotAdopted is the whole message for one that needs spec.adopt.
	NotAdopted string
}

// Owned reports whether the object exists, and is the manifest's.
func (c Claim) Owned() bool { return c.Live != nil && c.Live.OwnedBy(c.Owner) }

// Check returns why the manifest may not write the object.
func (c Claim) Check(words Wording) *problem.Problem {
	switch {
	case c.Live == nil || c.Owned():
		return nil
	case c.Live.RecordError != nil:
		return problem.Stall(v1alpha1.ReasonUnreadableRecord, "on %s, %v", words.Object, c.Live.RecordError)
	case c.Held && c.Live.Record != nil:
		return problem.Stall(v1alpha1.ReasonNotOwned,
			"%s belongs to %s; refer to that one", words.Object, c.Live.Record.Owner)
	case !c.Adopt:
		return problem.Stall(v1alpha1.ReasonNotOwned, "%s", words.NotAdopted)
	default:
		return nil
	}
}

// Record returns what the manifest last had written. It is empty for an object that is adopted, or that
// will be created from blank.
func (c Claim) Record(blank jsontree.Object) record.Record {
	switch {
	case c.Owned():
		return *c.Live.Record
	case c.Live != nil:
		return record.New(c.Live.GetName(), c.Owner)
	default:
		return record.New(jsontree.Get[string](blank, "/metadata/name"), c.Owner)
	}
}
