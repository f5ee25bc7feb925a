package family

import (
	"context"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// Definition describes a kind of manifest in terms of its own Go type. Only the three names are required.
// What every cluster or every pool has, such as upgradeAfter and poolName, needs no mention.
type Definition[M v1alpha1.Manifest] struct {
	Name, Resource, ShortName string
	// MemberOf is the kind that a member's spec.clusterRef names, and HeadName returns that name.
	MemberOf string
	HeadName func(M) string
	// References returns the objects that a manifest names.
	References func(M) []Reference
	// Claims returns what only one manifest may have.
	Claims func(M) []Claim
	// Check judges a manifest with no cluster at hand. It calls the same functions as the family's Decide.
	Check func(M, Files) Findings
	// Terms returns further terms under which Find returns a manifest.
	Terms func(M) []string
	// Aspects is store.Kind's. It is for a manifest that many passes read.
	Aspects func(M) map[string]string
}

// Typed is a kind for its own package, which reads manifests as their Go type.
type Typed[T any] struct {
	store.Kind[T]
	// Any is the same kind for the code that serves all kinds.
	Any Kind
}

// Of returns the members whose head has that key.
func (t Typed[T]) Of(r *store.Reader, key types.NamespacedName) []*T { return t.Find(r, ofHead(key)) }

// Kind is a kind of manifest, whatever its Go type. Define makes one.
type Kind struct {
	Name, ShortName string
	Selection       store.Selection
	access
}

// access is the part of a kind that depends on its Go type.
type access interface {
	// New returns an empty manifest.
	New() v1alpha1.Manifest
	// Get returns a manifest, or nil.
	Get(r *store.Reader, namespace, name string) v1alpha1.Manifest
	All(r *store.Reader) []v1alpha1.Manifest
	Find(r *store.Reader, term string) []v1alpha1.Manifest
	// FetchAll asks the API server itself.
	FetchAll(r *store.Reader) []v1alpha1.Manifest
	// Follow calls found with every manifest that exists, appears or changes.
	Follow(ctx context.Context, cache *store.Cache, found func(v1alpha1.Manifest)) error

	// KeyOf returns the key of the pass that decides a manifest.
	KeyOf(v1alpha1.Manifest) types.NamespacedName
	References(v1alpha1.Manifest) []Reference
	Claims(v1alpha1.Manifest) []Claim
	Check(v1alpha1.Manifest, Files) Findings
}

// Define makes a kind.
func Define[T any, M decision.ManifestOf[T]](definition Definition[M]) Typed[T] {
	d := &defined[T, M]{Definition: definition}
	d.stored = store.Kind[T]{
		Selection: store.Selection{Resource: v1alpha1.GroupVersion.WithResource(d.Resource), InWorkspaces: true},
		Read:      d.read,
		Terms:     d.terms,
	}
	if d.HeadName != nil {
		d.stored.Narrow = byHead
	}
	if d.Aspects != nil {
		d.stored.Aspects = func(manifest *T) map[string]string { return d.Aspects(manifest) }
	}
	return Typed[T]{d.stored, Kind{Name: d.Name, ShortName: d.ShortName, Selection: d.stored.Selection, access: d}}
}

// IsCluster reports whether the kind's manifests are v1alpha1.Clusters.
func (k Kind) IsCluster() bool {
	_, is := k.New().(v1alpha1.Cluster)
	return is
}

// Decode returns a manifest of the kind as its Go type.
func (k Kind) Decode(raw jsontree.Object) (v1alpha1.Manifest, error) {
	manifest := k.New()
	return manifest, decode(raw, manifest)
}

func decode(raw jsontree.Object, into v1alpha1.Manifest) error {
	if err := jsontree.Into(raw, into); err != nil {
		return err
	}
	if merged, is := into.(v1alpha1.Merged); is {
		merged.KeepWritten(func() v1alpha1.WrittenSpec { return v1alpha1.WrittenSpec(text.JSON(raw["spec"])) })
	}
	return nil
}

// Of returns the members whose head has that key.
func (k Kind) Of(r *store.Reader, key types.NamespacedName) []v1alpha1.Manifest {
	return k.Find(r, ofHead(key))
}

// Naming returns the manifests in a namespace that have a reference for which IsIndexed holds.
func (k Kind) Naming(r *store.Reader, namespace string, to Reference) []v1alpha1.Manifest {
	return k.Find(r, naming(namespace, to))
}

func ofHead(key types.NamespacedName) string { return rancher.OfCluster(key.Namespace, key.Name) }

// HeadField is the field by which the API server can pick out the members of one head.
const HeadField = "spec.clusterRef.name"

func byHead(term string) []store.Query {
	namespace, head, ok := rancher.ClusterOfTerm(term)
	if !ok {
		return nil
	}
	return []store.Query{{Namespace: namespace, FieldSelector: fields.OneTermEqualSelector(HeadField, head).String()}}
}

func naming(namespace string, to Reference) string { return store.Term(to.Kind, namespace, to.Name) }
