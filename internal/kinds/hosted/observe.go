package hosted

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// observer reads what the passes over GKE clusters need.
type observer struct {
	options  family.Options
	canaries family.CanaryFinder
}

// observe reads one cluster, whether or not it has a manifest of its own.
func (o observer) observe(r *store.Reader, key types.NamespacedName) Input {
	in := Input{
		Namespace: key.Namespace, Name: key.Name,
		Manifest:  Clusters.Get(r, key.Namespace, key.Name),
		Pools:     Pools.Of(r, key),
		Deletions: Clusters.Any.Deletions(r, key),
	}
	owner := record.Owner{Kind: Clusters.Any.Name, Namespace: key.Namespace, Name: key.Name}
	live := first(rancher.ManagementClusters.Find(r, rancher.OwnedBy(owner)))
	if in.Manifest == nil && len(in.Deletions) > 0 {
		live = watchAndFetch(r, in.Deletions[0].Spec.Cluster.RancherName)
	}
	if live != nil && live.Workspace != key.Namespace {
		live = nil // It was moved, or someone has forged the record.
	}
	in.Live = live.Whole()
	if in.Manifest == nil && len(in.Deletions) == 0 {
		return in
	}
	if manifestGone := in.Manifest == nil || decision.Deleting(in.Manifest); manifestGone && live != nil {
		in.Heir = heirOf(r, live)
	}
	if in.Manifest == nil {
		observeNodes(r, &in)
		return in
	}
	switch {
	case in.Live == nil:
		locate(r, &in)
	case len(in.Deletions) > 0, family.AnyDeleting(in.Manifest, in.Pools), family.MayBePredecessor(in.Live, in.Manifest):
		in.Live = rancher.ManagementClusters.Fetch(r, "", in.Live.GetName()).Whole()
	}
	in.Canaries = o.canaries.Observe(r, in.Manifest)
	in.Credentials = credential.ObserveCatalog(r, o.options, in.Namespace, []credential.Choice{Credential(in.Manifest)}, nil)
	observeNodes(r, &in)
	return in
}

// watchAndFetch asks the API server itself, and has the pass woken when the cluster comes, changes or goes.
func watchAndFetch(r *store.Reader, id string) *rancher.ManagementCluster {
	rancher.ManagementClusters.Get(r, "", id)
	return rancher.ManagementClusters.Fetch(r, "", id)
}

func observeNodes(r *store.Reader, in *Input) {
	if in.Live == nil {
		return
	}
	for _, node := range rancher.Nodes.Find(r, rancher.WithID(in.Live.GetName())) {
		if inGKE := NodeOf(node); inGKE != nil {
			in.Nodes = append(in.Nodes, inGKE)
		}
	}
}

// heirOf names a manifest that declares the cluster of a deleted one, as after a rename.
func heirOf(r *store.Reader, live *rancher.ManagementCluster) string {
	// This wakes the pass when one comes. A destruction must not rest on the cache.
	Clusters.Find(r, rancher.InCloud(configKey, live.Identity))
	for _, other := range Clusters.FetchAll(r) {
		if IdentityOf(other) == live.Identity && other.Namespace == live.Workspace && !decision.Deleting(other) {
			return record.OwnerOf(other).String()
		}
	}
	return ""
}

// locate finds the cluster of a manifest that the cache shows none for: one that it has
// just created, one to adopt, or else an ID that is free.
func locate(r *store.Reader, in *Input) {
	manifest, owner := in.Manifest, record.OwnerOf(in.Manifest)
	same := rancher.InCloud(configKey, IdentityOf(manifest))
	isEarlier := func(other *v1alpha1.GKECluster) bool { return decision.CompareAge(other, manifest) < 0 }
	rivals := Rivals{
		Twin:             first(rancher.ManagementClusters.Find(r, same)),
		DisplayNameTaken: len(rancher.ManagementClusters.Find(r, rancher.DisplayedAs(in.Name))) > 0,
		EarlierManifest:  slices.ContainsFunc(Clusters.Find(r, same), isEarlier),
	}
	for attempt := 0; r.Err() == nil; attempt++ {
		in.ID = cmp.Or(manifest.Spec.ClusterID, CandidateID(manifest, attempt))
		found := watchAndFetch(r, in.ID)
		if found != nil && found.OwnedBy(owner) && found.Workspace == in.Namespace {
			in.Live = found.Object
			return
		}
		if manifest.Spec.ClusterID != "" {
			rivals.Pinned = found
		}
		if found == nil || rivals.Pinned != nil {
			break
		}
	}
	if found := cmp.Or(rivals.Pinned, rivals.Twin); found != nil && found.Record != nil {
		holder := found.Record.Owner
		rivals.HolderExists = holder != owner && Clusters.Get(r, holder.Namespace, holder.Name) != nil
	}
	in.Live, in.Conflict = Claim(manifest, rivals)
}

// Survey reads one management cluster for an export, with the manifests that it has.
func Survey(r *store.Reader, live *rancher.ManagementCluster) Input {
	in := Input{Namespace: live.Workspace, Live: live.Object}
	if live.Record != nil {
		key := types.NamespacedName{Namespace: live.Record.Owner.Namespace, Name: live.Record.Owner.Name}
		in.Namespace, in.Name = key.Namespace, key.Name
		in.Manifest = Clusters.Get(r, key.Namespace, key.Name)
		in.Pools = Pools.Of(r, key)
	}
	return in
}

func first[T any](found []*T) *T {
	if len(found) == 0 {
		return nil
	}
	return found[0]
}
