package observe

import (
	"cmp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/hosted"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

func ownedBy(owner record.Owner) string    { return store.Term("owner", owner.String()) }
func inGKE(cluster hosted.Identity) string { return store.Term("gke", string(cluster)) }
func displayedAs(name string) string       { return store.Term("displayName", strings.ToLower(name)) }

var (
	managementClusters = store.Kind[record.Object]{
		Selection: global("management.cattle.io", "clusters", ""), Read: readManagementCluster,
		Terms: func(_ string, cluster *record.Object) []string {
			terms := []string{displayedAs(jsontree.Get[string](cluster.Object, "/spec/displayName"))}
			if identity := hosted.LiveIdentity(cluster); identity != "" {
				terms = append(terms, inGKE(identity))
			}
			if cluster.Record != nil {
				terms = append(terms, ownedBy(cluster.Record.Owner))
			}
			return terms
		},
	}
	gkeConfigs = store.Kind[record.Object]{Selection: global("gke.cattle.io", "gkeclusterconfigs", rancher.CredentialNamespace), Read: record.ReadObject}
)

// readManagementCluster keeps only the name of one that merely shadows an RKE2, K3s or imported cluster.
func readManagementCluster(raw jsontree.Object) *record.Object {
	for key, value := range jsontree.Get[jsontree.Object](raw, record.Spec) {
		if strings.HasSuffix(key, "Config") && key != "importedConfig" && value != nil {
			return record.ReadObject(raw)
		}
	}
	stub := jsontree.Object{}
	for _, path := range []jsontree.Path{
		"/metadata/name", "/spec/displayName", "/spec/fleetWorkspaceName",
		record.Annotations.Child(ownerNamespace), record.Annotations.Child(ownerName),
	} {
		jsontree.Transfer(stub, raw, path)
	}
	return record.ReadObject(stub)
}

// GKECluster observes one GKE cluster, whether or not it has a manifest of its own.
func (o Observer) GKECluster(r *store.Reader, namespace, name string) hosted.Input {
	in := hosted.Input{
		Namespace: namespace, Name: name,
		Manifest:  GKEClusters.Get(r, namespace, name),
		Pools:     GKENodePools.Find(r, ofCluster(namespace, name)),
		Deletions: DeletionsOf(r, v1alpha1.KindGKECluster, namespace, name),
		Live:      first(managementClusters.Find(r, ownedBy(record.Owner{Kind: v1alpha1.KindGKECluster, Namespace: namespace, Name: name}))),
	}
	if in.Manifest == nil && len(in.Deletions) > 0 {
		managementClusters.Get(r, "", in.Deletions[0].Spec.Cluster.RancherName) // Wakes this cluster when it changes or goes.
		in.Live = managementClusters.Fetch(r, "", in.Deletions[0].Spec.Cluster.RancherName)
	}
	if in.Live != nil && !hosted.InWorkspace(in.Live, namespace) {
		in.Live = nil // It was moved, or someone has forged the record.
	}
	if in.Manifest == nil && len(in.Deletions) == 0 {
		return in
	}
	if in.Manifest == nil || decision.Deleting(in.Manifest) {
		in.Heir = heirOf(r, in)
	}
	if in.Manifest == nil {
		observeGKENodes(r, &in)
		return in
	}
	switch {
	case in.Live == nil:
		locateGKECluster(r, &in)
	case len(in.Deletions) > 0, anyDeleting(in.Manifest, in.Pools), mayBePredecessor(in.Live, in.Manifest, in.Manifest.Status.ClusterStatus):
		in.Live = managementClusters.Fetch(r, "", in.Live.GetName())
	}
	in.Canaries = canaries(o, r, GKEClusters, in.Manifest, func(cluster *v1alpha1.GKECluster) (v1alpha1.Rollout, v1alpha1.ClusterStatus) {
		return cluster.Spec.Rollout, cluster.Status.ClusterStatus
	})
	in.Credentials = o.catalog(r, namespace, []credential.Choice{hosted.Credential(in.Manifest)}, nil)
	observeGKENodes(r, &in)
	return in
}

func observeGKENodes(r *store.Reader, in *hosted.Input) {
	if in.Live == nil {
		return
	}
	for _, node := range nodes.Find(r, withID(in.Live.GetName())) {
		if inGKE := hosted.NodeOf(node); inGKE != nil {
			in.Nodes = append(in.Nodes, inGKE)
		}
	}
}

// heirOf names a manifest that declares the cluster of a deleted one, as after a rename.
func heirOf(r *store.Reader, in hosted.Input) string {
	if in.Live == nil {
		return ""
	}
	identity := hosted.LiveIdentity(in.Live)
	GKEClusters.Find(r, inGKE(identity)) // Wakes this cluster when one comes. A destruction must not rest on the cache.
	for _, other := range GKEClusters.FetchAll(r) {
		if hosted.IdentityOf(other) == identity && other.Namespace == in.Namespace && !decision.Deleting(other) {
			return record.OwnerOf(other).String()
		}
	}
	return ""
}

// locateGKECluster finds the cluster of a manifest that the cache shows none for: one that it has
// just created, one to adopt, or else an ID that is free.
func locateGKECluster(r *store.Reader, in *hosted.Input) {
	manifest, owner := in.Manifest, record.OwnerOf(in.Manifest)
	rivals := hosted.Rivals{
		Twin:             first(managementClusters.Find(r, inGKE(hosted.IdentityOf(manifest)))),
		DisplayNameTaken: len(managementClusters.Find(r, displayedAs(in.Name))) > 0,
		EarlierManifest: slices.ContainsFunc(GKEClusters.Find(r, inGKE(hosted.IdentityOf(manifest))), func(other *v1alpha1.GKECluster) bool {
			return decision.CompareAge(other, manifest) < 0
		}),
	}
	for attempt := 0; r.Err() == nil; attempt++ {
		in.ID = cmp.Or(manifest.Spec.ClusterID, hosted.CandidateID(manifest, attempt))
		managementClusters.Get(r, "", in.ID) // Wakes this cluster when the ID is taken or freed.
		found := managementClusters.Fetch(r, "", in.ID)
		if found != nil && found.OwnedBy(owner) && hosted.InWorkspace(found, in.Namespace) {
			in.Live = found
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
		rivals.HolderExists = found.Record.Owner != owner && GKEClusters.Get(r, found.Record.Owner.Namespace, found.Record.Owner.Name) != nil
	}
	in.Live, in.Conflict = hosted.Claim(manifest, rivals)
}

func first[T any](found []*T) *T {
	if len(found) == 0 {
		return nil
	}
	return found[0]
}

// mayBePredecessor reports whether a new manifest is about to attach to a cached cluster that an earlier one made.
// If that is in fact gone, the new manifest would take its own cluster for deleted, and wait for approval.
func mayBePredecessor(cached *record.Object, manifest v1alpha1.Manifest, status v1alpha1.ClusterStatus) bool {
	older := cached.GetCreationTimestamp().Time.Before(manifest.GetCreationTimestamp().Time)
	return older && status.ClusterUID == "" && cached.OwnedBy(record.OwnerOf(manifest))
}
