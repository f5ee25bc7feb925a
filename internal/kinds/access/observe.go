package access

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// observer reads what the passes over one of the two kinds need.
type observer struct {
	options  family.Options
	clusters family.List
	kind     family.Kind
	bindings store.Kind[rancher.Binding]
}

// observe reads one manifest. A preview passes what its files do to the workspace's clusters.
func (o observer) observe(r *store.Reader, key types.NamespacedName, relabelled []family.Relabelled) Input {
	in := Input{
		Owner:     record.Owner{Kind: o.kind.Name, Namespace: key.Namespace, Name: key.Name},
		Deletions: o.kind.Deletions(r, key),
	}
	in.Manifest, _ = o.kind.Get(r, key.Namespace, key.Name).(v1alpha1.AccessManifest)
	if in.Manifest == nil && len(in.Deletions) == 0 {
		return in
	}
	workspace := workspace{o, r, key.Namespace, withLabels(clustersOf(r, key.Namespace), relabelled), relabelled}
	var selected []cluster
	if in.inForce() {
		if selected, in.Unselectable = workspace.selectedBy(in.Manifest); in.Unselectable != nil {
			return in
		}
	}
	in.Places, in.Abroad = o.observePlaces(r, in, selected)
	in.Directory = o.observeDirectory(r, in)
	in.Peers = workspace.peersOf(in)
	return in
}

// clustersOf goes by the management clusters, as a provisioning Cluster can be made to claim any ID.
func clustersOf(r *store.Reader, namespace string) (clusters []cluster) {
	for _, found := range rancher.ManagementClusters.Find(r, rancher.InWorkspace(namespace)) {
		if isWithin(found, namespace) && !found.Deleting() {
			clusters = append(clusters, clusterOf(found))
		}
	}
	return clusters
}

func isWithin(found *rancher.ManagementCluster, workspace string) bool {
	return found.Workspace == workspace && found.GetName() != rancher.LocalCluster
}

func clusterOf(found *rancher.ManagementCluster) cluster {
	return cluster{
		id: found.GetName(), name: cmp.Or(found.DisplayName, found.GetName()), labels: found.GetLabels(),
		since: found.GetCreationTimestamp().Time,
	}
}

// workspace reads the manifests of one namespace against its clusters.
type workspace struct {
	observer
	r          *store.Reader
	namespace  string
	all        []cluster
	relabelled []family.Relabelled
}

func (w workspace) selectedBy(manifest v1alpha1.AccessManifest) ([]cluster, *problem.Problem) {
	if trouble := check(manifest); trouble != nil {
		return nil, trouble
	}
	var declared []string
	if ref := manifest.Access().ClusterRef; ref != nil {
		for _, f := range w.clusters {
			if found, exists := f.Head.Get(w.r, w.namespace, ref.Name).(v1alpha1.Cluster); exists {
				declared = append(declared, expectedID(found, w.relabelled))
			}
		}
	}
	return selectClusters(manifest.Access(), w.all, declared)
}

func (w workspace) peersOf(in Input) map[record.Owner]Peer {
	owners := sets.New[record.Owner]()
	for _, place := range in.Places {
		for _, binding := range place.Bindings {
			owners.Insert(binding.Owner)
		}
		if place.Live != nil && place.Live.Record != nil {
			owners.Insert(place.Live.Record.Owner)
		}
	}
	// Only then, as every change to one of these would wake all the others.
	if in.mayRevoke() {
		for _, identity := range in.identities() {
			for _, manifest := range w.kind.Find(w.r, actingAs(w.namespace, identity)) {
				owners.Insert(record.OwnerOf(manifest))
			}
		}
	}
	peers := map[record.Owner]Peer{}
	for owner := range owners {
		if !in.isOfAPeer(owner) {
			continue
		}
		manifest, exists := w.kind.Get(w.r, owner.Namespace, owner.Name).(v1alpha1.AccessManifest)
		if !exists || decision.Deleting(manifest) {
			continue
		}
		selected, trouble := w.selectedBy(manifest)
		peer := Peer{Manifest: manifest, Selected: sets.New[string](), InDoubt: trouble != nil}
		for _, c := range selected {
			peer.Selected.Insert(c.id)
		}
		peers[owner] = peer
	}
	return peers
}

func (o observer) observePlaces(r *store.Reader, in Input, selected []cluster) (_ []Place, abroad []string) {
	places := map[rancher.Scope]Place{}
	for _, c := range selected {
		place := Place{Scope: rancher.Scope{Cluster: c.id}, ClusterName: c.name, Wanted: true, Since: c.since}
		if project := in.project(); project != nil {
			place.Project = projectNameIn(r, c.id, project)
		}
		places[place.Scope] = place
	}
	owned := o.observeOwned(r, in)
	for _, scope := range owned.scopes() {
		found := rancher.ManagementClusters.Get(r, "", scope.Cluster)
		switch _, isKnown := places[scope]; {
		case isKnown || found == nil || found.Deleting(): // What lies in a cluster that is going goes with it.
		case isWithin(found, in.Owner.Namespace):
			places[scope] = Place{Scope: scope, ClusterName: clusterOf(found).name}
		default: // Any cluster's owner can put this manifest's record on a binding there.
			abroad = append(abroad, scope.Cluster)
		}
	}
	for scope, place := range places {
		if scope.Project != "" {
			place.Live = rancher.Projects.Get(r, scope.Cluster, scope.Project)
		}
		place.Bindings = o.bindings.Find(r, rancher.In(scope))
		if !in.inForce() {
			owned.refresh(&place, in.Owner)
		}
		places[scope] = place
	}
	return slices.SortedFunc(maps.Values(places), func(a, b Place) int {
		return cmp.Or(cmp.Compare(a.ClusterName, b.ClusterName), cmp.Compare(a.String(), b.String()))
	}), sets.List(sets.New(abroad...))
}

// projectNameIn takes the oldest of the projects that have a built-in one's label, as any member can make another.
func projectNameIn(r *store.Reader, clusterID string, project *v1alpha1.Project) string {
	if project.Spec.Builtin == "" {
		return project.ProjectName()
	}
	found := rancher.Projects.Find(r, rancher.BuiltinOf(clusterID, project.Spec.Builtin))
	if len(found) == 0 {
		return ""
	}
	return slices.MinFunc(found, func(a, b *rancher.Project) int {
		return a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time)
	}).GetName()
}
