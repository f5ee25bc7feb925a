package record

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// Annotation holds Drover's memory of a Rancher object, written in the same patch as each change.
const Annotation = "drover.dev/record"

// Record says who owns a Rancher object and what was last written to it. It holds digests and key
// names: never a value, nor a digest of one from a Secret. Later releases must read every record
// that this one writes.
type Record struct {
	Header
	Owner Owner `json:"owner"`
	Entry
	// Pools is keyed by pool name. An orphaned pool stays, so that its manifest can come back.
	Pools    map[string]Entry `json:"pools,omitempty"`
	Approval Approval         `json:"approval,omitzero"`
	Rollback Rollback         `json:"rollback,omitzero"`
	// SnapshotOwed is set from when machines with snapshots on them are given up, until the cluster is known to
	// keep one. It is the cluster's generation after that write.
	SnapshotOwed int64 `json:"snapshotOwed,omitempty"`
	// Fleet is kept only for a cluster that follows a RolloutPolicy.
	Fleet Fleet `json:"fleet,omitzero"`
	// Source names the Secret that a credential was written from.
	Source string `json:"source,omitempty"`
}

// Rollback remembers what an etcd restore rewrote.
type Rollback struct {
	// Request is a digest of the last restore request that was seen.
	Request string `json:"request"`
	// Held lists the rewritten fields with which the manifest has not agreed since.
	Held []jsontree.Path `json:"held,omitempty"`
}

// Entry is what one manifest last had written.
type Entry struct {
	// Manifest is the name of the manifest that holds a pool. No other can delete it.
	Manifest string `json:"manifest,omitempty"`
	// Adopting is set until an adopted object has matched its manifest once.
	Adopting bool `json:"adopting,omitempty"`
	// Rolling is set from when a pool's machines are replaced until it is ready.
	Rolling bool   `json:"rolling,omitempty"`
	Fields  Fields `json:"fields,omitempty"`
	// FormerSecrets lists the paths that came from Secrets and no longer do. Their values may be
	// still there, or come back with a restore.
	FormerSecrets []jsontree.Path `json:"formerSecrets,omitempty"`
	// Nodes is set from when a pool's labels or taints are changed until its nodes show that.
	Nodes NodeChange `json:"nodes,omitzero"`
	// SpentNames has digests of the names in a pool's removeFirst that have served, and so need fit no machine.
	SpentNames []string `json:"spentNames,omitempty"`
}

// SecretPaths returns every path that has ever come from a Secret.
func (e Entry) SecretPaths() []jsontree.Path {
	return slices.Concat(e.Fields.secretPaths(), e.FormerSecrets)
}

// AllSecretPaths is SecretPaths for a cluster and all its pools.
func (r Record) AllSecretPaths() []jsontree.Path {
	paths := r.SecretPaths()
	for _, pool := range r.Pools {
		paths = append(paths, pool.SecretPaths()...)
	}
	return paths
}

// WithFields returns the entry with other fields, and with what they no longer say of secrets.
func (e Entry) WithFields(fields Fields) Entry {
	e.FormerSecrets = sets.List(sets.New(e.SecretPaths()...).Delete(fields.secretPaths()...))
	e.Fields = fields
	return e
}

// NodeChange names the labels and taints of a pool that its existing nodes may still have wrong.
type NodeChange struct {
	Labels []string `json:"labels,omitempty"`
	// Taints each have the form key:effect.
	Taints []string `json:"taints,omitempty"`
	// Generation is that of the Cluster before the last change, and tells it from earlier ones.
	Generation int64 `json:"generation,omitempty"`
}

// IsZero reports whether nothing is left to do.
func (c NodeChange) IsZero() bool { return len(c.Labels)+len(c.Taints) == 0 }

// With returns the two changes together.
func (c NodeChange) With(later NodeChange) NodeChange {
	return NodeChange{
		Labels:     sets.List(sets.New(c.Labels...).Insert(later.Labels...)),
		Taints:     sets.List(sets.New(c.Taints...).Insert(later.Taints...)),
		Generation: cmp.Or(later.Generation, c.Generation),
	}
}

// Fields is keyed by path in the manifest's spec.
type Fields map[jsontree.Path]Field

// Field is the memory of one declared value.
type Field struct {
	// Digest stands for the value, with each part that came from a Secret replaced by where it came from.
	Digest string `json:"digest,omitempty"`
	// Owns lists paths in the value that are normally left to others, and are removed once undeclared.
	Owns []jsontree.Path `json:"owns,omitempty"`
	// Secrets lists paths in the value that came from Secrets.
	Secrets []jsontree.Path `json:"secrets,omitempty"`
	// Origin is set if a part came from a ConfigMap. It is Digest with those parts too replaced by where they came
	// from, so it stays the same while only ConfigMaps change. A machine config's value that says no more than
	// leaving it out has only an Origin, also if it came from a Secret.
	Origin string `json:"origin,omitempty"`
}

// Owned returns every path that the fields own.
func (f Fields) Owned() (paths []jsontree.Path) {
	for _, field := range f {
		paths = append(paths, field.Owns...)
	}
	return paths
}

func (f Fields) secretPaths() (paths []jsontree.Path) {
	for _, field := range f {
		paths = append(paths, field.Secrets...)
	}
	return paths
}

// Approval is the last plan that someone approved. Its ID goes into every later ID, which spends it.
type Approval struct {
	ID string `json:"id"`
	// Steps are digests of the approved steps that are yet to be written.
	Steps []string `json:"steps,omitempty"`
	// Machines holds the most that each of them may touch.
	Machines map[string]int32 `json:"machines,omitempty"`
	// Declared stands for what the manifests declared at the time.
	Declared  string `json:"declared,omitempty"`
	Expedited bool   `json:"expedited,omitempty"`
}

// IsFormat1 reports whether the approval is one of the first release's, which knew neither Machines nor Declared.
func (a Approval) IsFormat1() bool { return len(a.Steps) > 0 && a.Declared == "" }

// New returns the first record of an object.
func New(object string, owner Owner) Record {
	return Record{Header: Header{Version: LatestVersion, Object: object}, Owner: owner}
}

// WriteTo puts the record on an object.
func (r Record) WriteTo(object jsontree.Object) { annotate(object, Annotation, r) }

// readRecord returns nil for an object that has no record of its own.
func readRecord(name, annotation string) (*Record, error) {
	if annotation == "" {
		return nil, nil
	}
	var record Record
	if own, err := readVersioned(Annotation, annotation, name, LatestVersion, &record); !own {
		return nil, err
	}
	return &record, nil
}
