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
	"github.com/drover-dev/drover/internal/kinds/rollout"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// observer reads what the passes over one cloud's clusters need.
type observer struct {
	cloud    *Cloud
	options  family.Options
	canaries family.CanaryFinder
}

// observe reads one cluster, whether or not it has a manifest of its own.
func (o observer) observe(r *store.Reader, key types.NamespacedName) Input {
	in := o.cloud.observeManifests(r, key)
	in.Deletions = o.cloud.ClusterKind.Deletions(r, key)
	in.Live = observeOwned(r, in)
	if in.Manifest == nil && len(in.Deletions) == 0 {
		return in
	}
	manifestGone := in.Manifest == nil || decision.Deleting(in.Manifest)
	if manifestGone && in.Live != nil {
		in.Heir = o.heirOf(r, in.Live)
	}
	if in.Manifest != nil {
		o.observeForManifest(r, &in)
	}
	if in.Live != nil {
		in.Nodes = rancher.Nodes.Find(r, rancher.WithID(in.Live.GetName()))
	}
	return in
}

func (c *Cloud) observeManifests(r *store.Reader, key types.NamespacedName) Input {
	return Input{
		Cloud: c, Namespace: key.Namespace, Name: key.Name,
		Manifest: as[v1alpha1.Cluster](c.ClusterKind.Get(r, key.Namespace, key.Name)),
		Pools:    allAs[v1alpha1.Pool](c.PoolKind.Of(r, key)),
	}
}

// observeOwned returns the cluster whose record names the manifest, or that a deleted manifest has left behind.
func observeOwned(r *store.Reader, in Input) *rancher.ManagementCluster {
	owner := record.Owner{Kind: in.Cloud.ClusterKind.Name, Namespace: in.Namespace, Name: in.Name}
	live := first(rancher.ManagementClusters.Find(r, rancher.OwnedBy(owner)))
	if in.Manifest == nil && len(in.Deletions) > 0 {
		live = watchAndFetch(r, in.Deletions[0].Spec.Cluster.RancherName)
	}
	if live != nil && live.Workspace != in.Namespace {
		return nil // It was moved, or someone has forged the record.
	}
	return live
}

// observeForManifest adds what only a cluster that has a manifest needs.
func (o observer) observeForManifest(r *store.Reader, in *Input) {
	deleting := len(in.Deletions) > 0 || family.AnyDeleting(in.Manifest, in.Pools)
	switch {
	case in.Live == nil:
		o.locate(r, in)
	case deleting, family.MayBePredecessor(in.Live.Whole(), in.Manifest), rollout.MayHaveStarted(in.Manifest):
		in.Live = rancher.ManagementClusters.Fetch(r, "", in.Live.GetName())
	}
	in.Canaries = o.canaries.Observe(r, in.Manifest)
	in.Fleet = rollout.ObserveFleet(r, in.Manifest)
	choices := []credential.Choice{o.cloud.CredentialOf(in.Manifest)}
	in.Credentials = credential.ObserveCatalog(r, o.options, in.Namespace, choices, nil)
}

// watchAndFetch asks the API server itself, and has the pass woken when the cluster comes, changes or goes.
func watchAndFetch(r *store.Reader, id string) *rancher.ManagementCluster {
	rancher.ManagementClusters.Get(r, "", id)
	return rancher.ManagementClusters.Fetch(r, "", id)
}

// heirOf names a manifest that declares the cluster of a deleted one, as after a rename.
func (o observer) heirOf(r *store.Reader, live *rancher.ManagementCluster) string {
	// The look in the cache only wakes the pass when an heir comes. A destruction must not rest on the cache.
	o.cloud.ClusterKind.Find(r, rancher.InCloud(o.cloud.SpecKey, live.Identity))
	for _, other := range allAs[v1alpha1.Cluster](o.cloud.ClusterKind.FetchAll(r)) {
		declaresIt := other.GetNamespace() == live.Workspace && o.cloud.identityOf(other) == live.Identity
		if declaresIt && !decision.Deleting(other) {
			return record.OwnerOf(other).String()
		}
	}
	return ""
}

// locate finds the cluster of a manifest that the cache shows none for: one that it has
// just created, one to adopt, or else an ID that is free.
func (o observer) locate(r *store.Reader, in *Input) {
	manifest := in.Manifest
	owner := record.OwnerOf(in.Manifest)
	same := rancher.InCloud(o.cloud.SpecKey, o.cloud.identityOf(manifest))
	isEarlier := func(other v1alpha1.Cluster) bool { return decision.CompareAge(other, manifest) < 0 }
	others := rivals{
		twin:             first(rancher.ManagementClusters.Find(r, same)),
		displayNameTaken: len(rancher.ManagementClusters.Find(r, rancher.DisplayedAs(in.Name))) > 0,
		earlierManifest:  slices.ContainsFunc(allAs[v1alpha1.Cluster](o.cloud.ClusterKind.Find(r, same)), isEarlier),
	}
	for attempt := 0; r.Err() == nil; attempt++ {
		in.ID = cmp.Or(manifest.PinnedID(), candidateID(manifest, attempt))
		found := watchAndFetch(r, in.ID)
		if found != nil && found.OwnedBy(owner) && found.Workspace == in.Namespace {
			in.Live = found
			return
		}
		if manifest.PinnedID() != "" {
			others.pinned = found
		}
		if found == nil || others.pinned != nil {
			break
		}
	}
	if found := cmp.Or(others.pinned, others.twin); found != nil && found.Record != nil {
		holder := found.Record.Owner
		others.holderExists = holder != owner && o.cloud.ClusterKind.Get(r, holder.Namespace, holder.Name) != nil
	}
	in.Live, in.Conflict = o.cloud.claim(manifest, others)
}

// Survey reads one management cluster for an export, with the manifests that it has.
// The result has no Cloud if the cluster is in none of those given.
func Survey(r *store.Reader, clouds []*Cloud, live *rancher.ManagementCluster) Input {
	in := Input{Namespace: live.Workspace}
	if i := slices.IndexFunc(clouds, func(cloud *Cloud) bool { return cloud.SpecKey == live.SpecKey }); i >= 0 {
		in.Cloud = clouds[i]
	}
	if in.Cloud != nil && live.Record != nil {
		owner := live.Record.Owner
		in = in.Cloud.observeManifests(r, types.NamespacedName{Namespace: owner.Namespace, Name: owner.Name})
	}
	in.Live = live
	return in
}

func first[T any](found []*T) *T {
	if len(found) == 0 {
		return nil
	}
	return found[0]
}
