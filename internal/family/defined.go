package family

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// defined implements access for one Go type.
type defined[T any, M decision.ManifestOf[T]] struct {
	Definition[M]
	stored store.Kind[T]
}

func (d *defined[T, M]) read(raw jsontree.Object) *T {
	jsontree.Remove(raw, record.Annotations.Child(corev1.LastAppliedConfigAnnotation))
	manifest := new(T)
	// One manifest that slips past the CRD's validation must not stop the others.
	if err := decode(raw, M(manifest)); err != nil {
		klog.ErrorS(err, "Ignoring a manifest that cannot be read", "resource", d.Resource,
			"namespace", jsontree.Get[string](raw, "/metadata/namespace"),
			"name", jsontree.Get[string](raw, "/metadata/name"))
		return nil
	}
	return manifest
}

func (d *defined[T, M]) terms(namespace string, manifest *T) (terms []string) {
	if d.HeadName != nil {
		terms = append(terms, ofHead(d.KeyOf(M(manifest))))
	}
	for _, reference := range d.References(M(manifest)) {
		if reference.IsIndexed() {
			terms = append(terms, naming(namespace, reference))
		}
	}
	if d.Terms != nil {
		terms = append(terms, d.Terms(manifest)...)
	}
	return terms
}

func (d *defined[T, M]) New() v1alpha1.Manifest { return M(new(T)) }

func (d *defined[T, M]) Get(r *store.Reader, namespace, name string) v1alpha1.Manifest {
	if found := d.stored.Get(r, namespace, name); found != nil {
		return M(found)
	}
	return nil
}

func (d *defined[T, M]) All(r *store.Reader) []v1alpha1.Manifest { return d.untyped(d.stored.All(r)) }

func (d *defined[T, M]) Find(r *store.Reader, term string) []v1alpha1.Manifest {
	return d.untyped(d.stored.Find(r, term))
}

func (d *defined[T, M]) FetchAll(r *store.Reader) []v1alpha1.Manifest {
	return d.untyped(d.stored.FetchAll(r))
}

func (d *defined[T, M]) Follow(ctx context.Context, cache *store.Cache, found func(v1alpha1.Manifest)) error {
	return store.Follow(ctx, cache, d.stored, func(manifest *T) { found(M(manifest)) })
}

func (d *defined[T, M]) KeyOf(manifest v1alpha1.Manifest) types.NamespacedName {
	key := types.NamespacedName{Namespace: manifest.GetNamespace(), Name: manifest.GetName()}
	if d.HeadName != nil {
		key.Name = d.HeadName(d.typed(manifest))
	}
	return key
}

func (d *defined[T, M]) References(manifest v1alpha1.Manifest) (references []Reference) {
	if d.MemberOf != "" {
		references = []Reference{{Field: HeadField, Kind: d.MemberOf, Name: d.KeyOf(manifest).Name}}
	}
	if d.Definition.References != nil {
		references = append(references, d.Definition.References(d.typed(manifest))...)
	}
	if cluster, is := manifest.(v1alpha1.Cluster); is {
		references = append(references, referencesOfCluster(d.Name, cluster)...)
	}
	return references
}

func (d *defined[T, M]) Claims(manifest v1alpha1.Manifest) (claims []Claim) {
	switch typed := manifest.(type) {
	case v1alpha1.Cluster:
		claims = claimsOfCluster(typed)
	case v1alpha1.Pool:
		claims = claimsOfPool(d.MemberOf, typed)
	}
	if d.Definition.Claims != nil {
		claims = append(claims, d.Definition.Claims(d.typed(manifest))...)
	}
	return claims
}

func (d *defined[T, M]) Check(manifest v1alpha1.Manifest, files Files) (findings Findings) {
	if d.Definition.Check != nil {
		findings = d.Definition.Check(d.typed(manifest), files)
	}
	if cluster, is := manifest.(v1alpha1.Cluster); is {
		findings = append(findings, CheckCluster(cluster)...)
	}
	return findings
}

func (d *defined[T, M]) typed(manifest v1alpha1.Manifest) M {
	typed, _ := manifest.(M) // Callers pass only what this kind has made.
	return typed
}

func (d *defined[T, M]) untyped(found []*T) []v1alpha1.Manifest {
	manifests := make([]v1alpha1.Manifest, len(found))
	for i, manifest := range found {
		manifests[i] = M(manifest)
	}
	return manifests
}
