package cli

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/hosted"
	"github.com/drover-dev/drover/internal/kinds/rke2"
)

// manifests are the lists that a fleet is made from.
type manifests struct {
	clusters     v1alpha1.ClusterV2List
	machinePools v1alpha1.MachinePoolList
	gkeClusters  v1alpha1.GKEClusterList
	nodePools    v1alpha1.GKENodePoolList
	deletions    []deletionView
	// oneKind is set if the other kinds of cluster were not listed.
	oneKind bool
}

func (m *manifests) views() []*clusterView {
	byOwner := map[record.Owner]*clusterView{}
	namesakes := map[[2]string]int{}
	add := func(view *clusterView) {
		namesakes[[2]string{view.Namespace, view.Name}]++
		byOwner[record.Owner{Kind: view.Kind, Namespace: view.Namespace, Name: view.Name}] = view
	}
	declare := func(kind, cluster, pool string, manifest v1alpha1.Manifest) {
		if view := byOwner[record.Owner{Kind: kind, Namespace: manifest.GetNamespace(), Name: cluster}]; view != nil {
			view.declare(pool, manifest)
		}
	}
	for _, cluster := range m.clusters.Items {
		view := newClusterView(v1alpha1.KindClusterV2, &cluster, cluster.Spec.ClusterManagement, cluster.Status.ClusterStatus)
		view.LastSnapshot = cluster.Status.LastSnapshot
		view.use(rke2.ClusterCredential(&cluster), rke2.S3Credential(&cluster))
		add(view)
	}
	for _, cluster := range m.gkeClusters.Items {
		view := newClusterView(v1alpha1.KindGKECluster, &cluster,
			cluster.Spec.ClusterManagement, cluster.Status.ClusterStatus)
		view.use(hosted.Credential(&cluster))
		add(view)
	}
	for _, pool := range m.machinePools.Items {
		declare(v1alpha1.KindClusterV2, pool.Spec.ClusterRef.Name, pool.PoolName(), &pool)
	}
	for _, pool := range m.nodePools.Items {
		declare(v1alpha1.KindGKECluster, pool.Spec.ClusterRef.Name, pool.PoolName(), &pool)
	}
	for _, pending := range m.deletions {
		cluster := ownership.DecidedWith(pending.stored)
		if spec := pending.stored.Spec; byOwner[cluster] == nil && spec.Cluster != nil && spec.PoolName == "" {
			add(newDeletedClusterView(pending.stored))
		}
		if view := byOwner[cluster]; view != nil {
			view.expect(pending)
		}
	}

	views := []*clusterView{} // JSON's [], not null
	for _, view := range byOwner {
		// A plan for older manifests must be neither shown nor approved.
		if view.pending() {
			view.Plan = nil
		}
		view.needsKind = m.oneKind || namesakes[[2]string{view.Namespace, view.Name}] > 1
		views = append(views, view)
	}
	slices.SortFunc(views, func(a, b *clusterView) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind))
	})
	return views
}

// fleet returns the clusters that match, in at most five requests.
func (s *session) fleet(ctx context.Context, ref clusterRef) ([]*clusterView, error) {
	found := manifests{oneKind: ref.kind != ""}
	selection := []client.ListOption{client.InNamespace(s.namespace)}
	if ref.name != "" {
		selection = append(selection, client.MatchingFields{"metadata.name": ref.name})
	}
	for _, kind := range []struct {
		name            string
		clusters, pools client.ObjectList
	}{{v1alpha1.KindClusterV2, &found.clusters, &found.machinePools}, {v1alpha1.KindGKECluster, &found.gkeClusters, &found.nodePools}} {
		if ref.kind != "" && ref.kind != kind.name {
			continue
		}
		err := s.client.List(ctx, kind.clusters, selection...)
		if err == nil && meta.LenList(kind.clusters) > 0 {
			err = s.client.List(ctx, kind.pools, client.InNamespace(s.namespace))
		}
		if err != nil {
			return nil, explainAPIError("listing "+kind.name+"s and their pools", err)
		}
	}
	deletions, err := s.visibleDeletions(ctx)
	if err != nil {
		return nil, err
	}
	found.deletions = slices.DeleteFunc(deletions, func(pending deletionView) bool { return !ref.matches(ownership.DecidedWith(pending.stored)) })
	return found.views(), nil
}
