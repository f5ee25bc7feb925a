package family

import (
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
	"github.com/drover-dev/drover/internal/store/listing"
)

// Preview is what a family may ask of `drover plan`, and tell it.
type Preview interface {
	// Reader shows the cluster as it would be once the files are applied.
	Reader() *store.Reader
	// Listing is what Reader reads. What one family lays over it, those after it see.
	Listing() *listing.Listing

	// Applies and Prunes report whether the files hold an object, or leave out one that the cluster has.
	Applies(record.Owner) bool
	Prunes(record.Owner) bool
	// Before returns a manifest or a labelled Secret as the cluster has it, or nil.
	Before(record.Owner) jsontree.Object

	// Assumes reports whether a Secret that was not found may only be hidden from this user.
	// The plan then says that it takes the Secret for unchanged.
	Assumes(namespace, secret string) bool
	// AssumesConfigMap does the same for a ConfigMap.
	AssumesConfigMap(namespace, name string) bool
	// HiddenClusters returns the IDs of the management clusters of a namespace that this user may not read.
	// It lays those that can be read only by name over the listing.
	HiddenClusters(namespace string) []string
	// Unknown says in the plan, once, what could not be read.
	Unknown(format string, args ...any)

	// Relabelled returns the clusters of a namespace that the files create, or whose labels they change.
	Relabelled(namespace string) []Relabelled

	// Revise has the plan also decide a manifest, and those that refer to it.
	Revise(record.Owner)
	// Expect notes how one of Rancher's objects will be once something that passes every gate has finished.
	// Expected returns that, or nil.
	Expect(jsontree.Object)
	Expected(record.Owner) jsontree.Object
}

// Outlook is an observation for a preview, with what a plan says beyond the decision.
type Outlook struct {
	Observation
	// Amend, if set, adds to the first decision what the observation could not know.
	Amend func(*decision.Decision)

	// The rest is for a cluster.

	Canaries gate.Canaries
	Fleet    gate.Fleet
	// Unapplied are the paths in its spec that Rancher has yet to roll out, if that is known.
	Unapplied []jsontree.Path
	// FormerSecrets are the paths in its manifests that have ever come from Secrets.
	FormerSecrets []jsontree.Path
	// SideEffects are what Rancher does about the files with no write of Drover's.
	SideEffects []SideEffect
}

// SideEffect is in no plan ID, and no gate holds it.
type SideEffect struct {
	Warning string
	// Step counts its machines.
	Step *plan.Step
}

// Relabelled is what a cluster's plan does to the labels that it has in Rancher.
type Relabelled struct {
	Manifest record.Owner
	// ID is empty for a cluster that is yet to be created.
	ID      string
	Set     map[string]string
	Removed []string
}
