// Package management finds the management Cluster of a manifest, for the kinds of cluster that Rancher keeps
// in that object alone: hosted, imported and RKE1 ones.
package management

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/rollout"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// Owned returns the cluster whose record names a manifest, or that a deleted one has left behind.
// The manifest is nil if it is gone.
func Owned(
	r *store.Reader, owner record.Owner, manifest v1alpha1.Cluster, deletions []*v1alpha1.Deletion,
) *rancher.ManagementCluster {
	var live *rancher.ManagementCluster
	for _, owned := range rancher.ManagementClusters.Find(r, rancher.OwnedBy(owner)) {
		// Whoever may edit another cluster can put the same record on it, which must not take the manifest away.
		if live == nil || manifest != nil && owned.GetName() == knownID(manifest) {
			live = owned
		}
	}
	if manifest == nil && len(deletions) > 0 {
		live = watchAndFetch(r, deletions[0].Spec.Cluster.RancherName)
	}
	if live != nil && live.Workspace != owner.Namespace {
		return nil // It was moved, or someone has forged the record.
	}
	return live
}

func knownID(manifest v1alpha1.Cluster) string {
	return cmp.Or(manifest.PinnedID(), manifest.CommonClusterStatus().ClusterID)
}

// Confirm reads a manifest's cluster from the API server itself, if this pass must not rest on the cache.
// Deleting is set if any manifest of its family has been deleted.
func Confirm(
	r *store.Reader, cached *rancher.ManagementCluster, manifest v1alpha1.Cluster, deleting bool,
) *rancher.ManagementCluster {
	if deleting || family.MayBePredecessor(cached.Whole(), manifest) || rollout.MayHaveStarted(manifest) {
		return rancher.ManagementClusters.Fetch(r, "", cached.GetName())
	}
	return cached
}

// Place is where a manifest's cluster is, or would be created.
type Place struct {
	ID string
	// Own is the manifest's cluster, which it has only just created.
	Own *rancher.ManagementCluster
	// Pinned is a cluster that has the manifest's clusterID, and that it does not own.
	Pinned *rancher.ManagementCluster
}

// Locate finds the place of a manifest that the cache shows no cluster for.
func Locate(r *store.Reader, manifest v1alpha1.Cluster) Place {
	for attempt := 0; ; attempt++ {
		id := cmp.Or(manifest.PinnedID(), candidateID(manifest, attempt))
		switch found := watchAndFetch(r, id); {
		case found == nil || r.Err() != nil:
			return Place{ID: id}
		case found.OwnedBy(record.OwnerOf(manifest)) && found.Workspace == manifest.GetNamespace():
			return Place{ID: id, Own: found}
		case manifest.PinnedID() != "":
			return Place{ID: id, Pinned: found}
		}
	}
}

// Settle returns the cluster that a manifest owns or would adopt, or else the ID to create one under, or why it may
// do neither. Owned is what Owned returned, and fresh is set if that must not rest on the cache.
func Settle(
	r *store.Reader, kind family.Kind, manifest v1alpha1.Cluster, owned *rancher.ManagementCluster, fresh bool,
) (live *rancher.ManagementCluster, id string, conflict *problem.Problem) {
	if owned != nil {
		// The author's rights were checked on the pinned ID, so no other cluster may be written or deleted.
		if conflict = cluster.CheckClusterID(manifest.PinnedID(), owned.GetName()); conflict != nil {
			return nil, "", conflict
		}
		if live = Confirm(r, owned, manifest, fresh); live != nil {
			return live, "", nil
		}
	}
	place := Locate(r, manifest)
	if place.Pinned == nil {
		return place.Own, place.ID, nil
	}
	held := HeldByAnother(r, kind, place.Pinned, record.OwnerOf(manifest))
	if conflict = CheckTakeOver(place.Pinned, manifest.GetNamespace(), held); conflict != nil {
		return nil, place.ID, conflict
	}
	return place.Pinned, place.ID, nil
}

// Namesake returns a cluster that has a name, in any case, and is neither the manifest's nor the one of that ID.
func Namesake(r *store.Reader, manifest v1alpha1.Cluster, name, id string) *rancher.ManagementCluster {
	for _, other := range rancher.ManagementClusters.Find(r, rancher.DisplayedAs(name)) {
		// The cache may still show a cluster of this manifest's that is gone.
		wasOwn := other.OwnedBy(record.OwnerOf(manifest)) && other.Workspace == manifest.GetNamespace()
		if other.GetName() != id && !wasOwn {
			return other
		}
	}
	return nil
}

// candidateID returns the ID that a manifest tries at the given attempt.
// Clusters are found again by it, so it must never change.
func candidateID(manifest v1alpha1.Cluster, attempt int) string {
	return "c-" + jsontree.Digest(manifest.GetNamespace(), manifest.GetName(), attempt)[:5]
}

// watchAndFetch asks the API server itself, and has the pass woken when the cluster comes, changes or goes.
func watchAndFetch(r *store.Reader, id string) *rancher.ManagementCluster {
	rancher.ManagementClusters.Get(r, "", id)
	return rancher.ManagementClusters.Fetch(r, "", id)
}

// HeldByAnother reports whether a cluster, which may be nil, belongs to another manifest that is still there.
func HeldByAnother(r *store.Reader, kind family.Kind, live *rancher.ManagementCluster, claimant record.Owner) bool {
	if live == nil || live.Record == nil {
		return false
	}
	holder := live.Record.Owner
	return holder != claimant && kind.Get(r, holder.Namespace, holder.Name) != nil
}

// Heir names a manifest that declares the cluster of a deleted one, as after a rename, or is "".
// A destruction must not rest on the cache, so the caller has to watch for an heir that comes later.
func Heir(
	r *store.Reader, kind family.Kind, live *rancher.ManagementCluster, declaresIt func(v1alpha1.Cluster) bool,
) string {
	for _, manifest := range kind.FetchAll(r) {
		other, _ := manifest.(v1alpha1.Cluster)
		if other.GetNamespace() == live.Workspace && declaresIt(other) && !decision.Deleting(other) {
			return record.OwnerOf(other).String()
		}
	}
	return ""
}

// Named is a manifest that can adopt a cluster by its ID, or by the name that Rancher shows.
type Named interface {
	v1alpha1.Cluster
	NameInRancher() string
}

// NameTerms are the Terms of a kind whose manifests are Named.
func NameTerms[M Named](manifest M) []string {
	return []string{rancher.DisplayedAs(manifest.NameInRancher()), rancher.WithID(manifest.PinnedID())}
}

// NamedHeir is Heir for a kind that has NameTerms, and watches for one too.
func NamedHeir(r *store.Reader, kind family.Kind, live *rancher.ManagementCluster) string {
	kind.Find(r, rancher.WithID(live.GetName()))
	kind.Find(r, rancher.DisplayedAs(live.DisplayName))
	return Heir(r, kind, live, func(other v1alpha1.Cluster) bool {
		manifest, _ := other.(Named)
		return manifest.PinnedID() == live.GetName() || strings.EqualFold(manifest.NameInRancher(), live.DisplayName)
	})
}

// CheckReadable fails for a cluster that is known to exist and that this user may not read, as a plan would
// create it anew. The manifest is nil if the files prune it.
func CheckReadable(p family.Preview, owner record.Owner, manifest v1alpha1.Cluster) error {
	ids := []string{jsontree.Get[string](p.Before(owner), "/status/clusterID")}
	if manifest != nil {
		ids = append(ids, manifest.PinnedID())
	}
	for _, id := range ids {
		if slices.Contains(p.HiddenClusters(owner.Namespace), id) {
			return fmt.Errorf("planning %s: you may not read its cluster in Rancher; "+
				"ask for get on clusters.management.cattle.io %s", owner, id)
		}
	}
	return nil
}
