package rancher

import (
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/store"
)

// Beacon is the lock on a cluster's nodes that Rancher has from 2.15. It has the cluster's namespace and name.
// The planner takes it when a pass begins, and gives it back only after a pass with no error and nothing to wait for.
type Beacon struct {
	// Owner is empty while nobody holds it.
	Owner string
}

// ReadBeacon returns the view of a Beacon.
func ReadBeacon(raw jsontree.Object) *Beacon {
	return &Beacon{Owner: jsontree.Get[string](raw, "/status/owner")}
}

// Held reports whether anyone holds the Beacon, which may be nil. Rancher lists no new snapshot meanwhile.
func (b *Beacon) Held() bool { return b != nil && b.Owner != "" }

// HeldByPlanner reports whether the planner holds the Beacon, as opposed to nobody or one of Rancher's operations.
func (b *Beacon) HeldByPlanner() bool { return b != nil && b.Owner == "planner" }

// Beacons have the names of their clusters.
var Beacons = store.Kind[Beacon]{Selection: inWorkspaces("plan.cattle.io", "beacons"), Read: ReadBeacon}
