package cli

import (
	"cmp"
	"context"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
)

// fleetBuilder gathers the views of clusters: first each cluster, then its pools, and last the Deletions.
type fleetBuilder map[record.Owner]*clusterView

// add takes in the manifest of a cluster or a pool, which has its kind set.
func (b fleetBuilder) add(manifest v1alpha1.Manifest) {
	f, kind, _ := families.Find(record.OwnerOf(manifest).Kind)
	key := kind.KeyOf(manifest)
	head := record.Owner{Kind: f.Head.Name, Namespace: key.Namespace, Name: key.Name}
	if cluster, isCluster := manifest.(v1alpha1.Cluster); isCluster {
		b[head] = newClusterView(cluster)
	}
	view := b[head]
	if view == nil {
		return
	}
	if pool, isPool := manifest.(v1alpha1.Pool); isPool {
		view.declare(pool.PoolName(), pool)
	}
	for _, reference := range kind.References(manifest) {
		if reference.Kind == v1alpha1.KindCloudCredential {
			view.credentials = append(view.credentials, reference.Name)
		}
	}
}

func (b fleetBuilder) expect(pending deletionView) {
	head := ownership.DecidedWith(pending.stored)
	spec := pending.stored.Spec
	if b[head] == nil && spec.Cluster != nil && spec.PoolName == plan.NoPool {
		b[head] = newDeletedClusterView(pending.stored)
	}
	if view := b[head]; view != nil {
		view.expect(pending)
	}
}

// views returns the clusters in order. OneKind is set if the other kinds of cluster were not listed.
func (b fleetBuilder) views(oneKind bool) []*clusterView {
	namesakes := map[[2]string]int{}
	for head := range b {
		namesakes[[2]string{head.Namespace, head.Name}]++
	}
	views := []*clusterView{} // JSON's [], not null
	for _, view := range b {
		// A plan for older manifests must be neither shown nor approved.
		if view.pending() {
			view.Plan = nil
		}
		view.needsKind = oneKind || namesakes[[2]string{view.Namespace, view.Name}] > 1
		views = append(views, view)
	}
	slices.SortFunc(views, func(a, b *clusterView) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind))
	})
	return views
}

// fleet returns the clusters that match, in one request for each kind.
func (s *session) fleet(ctx context.Context, ref clusterRef) ([]*clusterView, error) {
	clusters, _, err := s.fleetAndDeletions(ctx, ref)
	return clusters, err
}

// fleetAndDeletions is fleet, and also returns every Deletion: those of credentials belong to no cluster.
func (s *session) fleetAndDeletions(ctx context.Context, ref clusterRef) ([]*clusterView, []deletionView, error) {
	found := fleetBuilder{}
	for _, f := range families.Clusters() {
		if ref.kind != "" && ref.kind != f.Head.Name {
			continue
		}
		if err := s.addClusters(ctx, found, f, ref.name); err != nil {
			return nil, nil, explainAPIError("listing "+f.Head.Name+"s and their pools", err)
		}
	}
	deletions, err := s.visibleDeletions(ctx)
	if err != nil {
		return nil, nil, err
	}
	for _, pending := range deletions {
		if ref.matches(ownership.DecidedWith(pending.stored)) {
			found.expect(pending)
		}
	}
	return found.views(ref.kind != ""), deletions, nil
}

// addClusters lists a family's clusters of one name, or all, and their pools if there is any.
func (s *session) addClusters(ctx context.Context, found fleetBuilder, f family.Family, name string) error {
	var selection []client.ListOption
	if name != "" {
		selection = append(selection, client.MatchingFields{"metadata.name": name})
	}
	before := len(found)
	if err := s.eachManifest(ctx, f.Head, found.add, selection...); err != nil || len(found) == before {
		return err
	}
	for _, members := range f.Members {
		if err := s.eachMember(ctx, members, name, found.add); err != nil {
			return err
		}
	}
	return nil
}

// eachMember lists at least the members of the clusters of one name, or with "" of all.
func (s *session) eachMember(
	ctx context.Context, kind family.Kind, cluster string, visit func(v1alpha1.Manifest),
) error {
	if cluster != "" {
		// Kubernetes 1.30 knows no such selector.
		err := s.eachManifest(ctx, kind, visit, client.MatchingFields{family.HeadField: cluster})
		if !apierrors.IsBadRequest(err) {
			return err
		}
	}
	return s.eachManifest(ctx, kind, visit)
}

// eachManifest lists a kind in the session's namespace.
func (s *session) eachManifest(
	ctx context.Context, kind family.Kind, visit func(v1alpha1.Manifest), selection ...client.ListOption,
) error {
	empty, err := s.client.Scheme().New(v1alpha1.GroupVersion.WithKind(kind.Name + "List"))
	if err != nil {
		return err
	}
	list, _ := empty.(client.ObjectList)
	if err := s.client.List(ctx, list, append(selection, client.InNamespace(s.namespace))...); err != nil {
		return err
	}
	return meta.EachListItem(list, func(item runtime.Object) error {
		item.GetObjectKind().SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(kind.Name))
		manifest, _ := item.(v1alpha1.Manifest)
		visit(manifest)
		return nil
	})
}
