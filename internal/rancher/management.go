package rancher

import (
	"cmp"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
	"github.com/drover-dev/drover/internal/store/listing"
)

// The annotations by which a management cluster names the provisioning Cluster that it was generated from.
const (
	ownerNamespace = "objectset.rio.cattle.io/owner-namespace"
	ownerName      = "objectset.rio.cattle.io/owner-name"
)

// administrated is "true" on the management cluster of one that Rancher provisions as RKE2 or K3s.
const administrated = "provisioning.cattle.io/administrated"

const (
	displayNamePath jsontree.Path = "/spec/displayName"
	workspacePath   jsontree.Path = "/spec/fleetWorkspaceName"
)

// ManagementCluster is a management.cattle.io Cluster. Every cluster has one, named after its ID.
type ManagementCluster struct {
	*record.Object
	DisplayName string
	// Workspace is the Fleet workspace, and so the namespace, that it belongs to.
	Workspace string
	// SpecKey is the key in its spec under which a hosted cluster has its config, and Identity names it in
	// its cloud. Both are empty unless that cloud is among the identities.
	SpecKey  string
	Identity Identity
}

// Identity names a cluster in its cloud.
type Identity string

// identities holds, for each cloud's config, how Rancher finds a cluster there.
var identities = map[string]struct {
	// driver is that of the credential.
	driver string
	// parts make up the cluster's identity. Each is the first of its fields that is set.
	parts [][]string
}{
	"gkeConfig": {"google", [][]string{{"projectID"}, {"region", "zone"}, {"clusterName"}}},
	"eksConfig": {"amazonec2", [][]string{{"region"}, {"displayName"}}},
	"aksConfig": {"azure", [][]string{{"resourceLocation"}, {"resourceGroup"}, {"clusterName"}}},
}

// CredentialDriver returns the driver of the credentials that a cloud's config takes, or "".
func CredentialDriver(specKey string) string { return identities[specKey].driver }

// IdentityOf returns the cluster that a cloud's config means.
func IdentityOf(specKey string, config jsontree.Object) Identity {
	var parts []string
	for _, fields := range identities[specKey].parts {
		var part string
		for _, field := range fields {
			value, _ := config[field].(string)
			part = cmp.Or(part, value)
		}
		parts = append(parts, part)
	}
	return Identity(strings.Join(parts, "/"))
}

// ReadManagementCluster returns the view of a management cluster.
// It keeps only the names and labels of one that merely shadows an RKE2 or K3s cluster.
func ReadManagementCluster(raw jsontree.Object) *ManagementCluster {
	cluster := &ManagementCluster{
		DisplayName: jsontree.Get[string](raw, displayNamePath),
		Workspace:   jsontree.Get[string](raw, workspacePath),
	}
	onlyShadows := jsontree.Get[string](raw, record.Annotations.Child(administrated)) == "true"
	spec := jsontree.Get[jsontree.Object](raw, record.Spec)
	for _, key := range jsontree.Keys(spec) {
		config, _ := spec[key].(jsontree.Object)
		if config == nil || !NamesProvisioner(key) {
			continue
		}
		onlyShadows = false
		if _, known := identities[key]; known {
			cluster.SpecKey = key
			cluster.Identity = IdentityOf(key, config)
		}
	}
	kept := raw
	if onlyShadows {
		kept = jsontree.Object{}
		for _, path := range []jsontree.Path{
			"/metadata/name", "/metadata/creationTimestamp", "/metadata/deletionTimestamp", record.Labels,
			displayNamePath, workspacePath, record.Annotations.Child(administrated),
			record.Annotations.Child(ownerNamespace), record.Annotations.Child(ownerName),
		} {
			jsontree.Transfer(kept, raw, path)
		}
	}
	cluster.Object = record.ReadObject(kept)
	return cluster
}

// Shadows reports whether Rancher generated the cluster, which may be nil, from a provisioning Cluster.
func (c *ManagementCluster) Shadows(namespace, name string) bool {
	return c != nil && c.Annotation(ownerNamespace) == namespace && c.Annotation(ownerName) == name
}

// Whole returns the object to patch. Nil stays nil.
func (c *ManagementCluster) Whole() *record.Object {
	if c == nil {
		return nil
	}
	return c.Object
}

// Raw returns the object's content. Nil stays nil.
func (c *ManagementCluster) Raw() jsontree.Object {
	if c == nil {
		return nil
	}
	return c.Object.Object
}

// ManagementClusters are found by DisplayedAs, InWorkspace, InCloud and OwnedBy.
var ManagementClusters = store.Kind[ManagementCluster]{
	Selection: Global(ManagementGroup, "clusters"),
	Read:      ReadManagementCluster,
	Terms: func(_ string, cluster *ManagementCluster) []string {
		terms := []string{DisplayedAs(cluster.DisplayName), InWorkspace(cluster.Workspace)}
		if cluster.Identity != "" {
			terms = append(terms, InCloud(cluster.SpecKey, cluster.Identity))
		}
		if cluster.Record != nil {
			terms = append(terms, OwnedBy(cluster.Record.Owner))
		}
		return terms
	},
}

// SourceManagementClusters are only ever fetched. They leave out those that Rancher generates from a provisioning
// Cluster, and so each RKE2 and K3s cluster's.
var SourceManagementClusters = store.Kind[ManagementCluster]{
	Selection: store.Selection{Resource: ManagementClusters.Resource, LabelSelector: "!objectset.rio.cattle.io/hash"},
	Read:      ReadManagementCluster,
}

// DisplayedAs is the term for the management clusters that have a name, in any case.
func DisplayedAs(name string) string { return store.Term("displayName", strings.ToLower(name)) }

// InWorkspace is the term for the management clusters of a Fleet workspace.
func InWorkspace(name string) string { return store.Term("workspace", name) }

// InCloud is the term for whatever stands for one cluster of a cloud.
func InCloud(specKey string, cluster Identity) string {
	return store.Term(specKey, string(cluster))
}

// HiddenClusters makes up for a user who may not list management clusters. Each has a provisioning Cluster
// in its workspace that names it, so the listing is given those of a namespace that can be read by name.
// It returns the IDs of the rest, but for RKE2 and K3s clusters, which need none.
func HiddenClusters(listed *listing.Listing, r *store.Reader, namespace string) (hidden []string) {
	resource := ManagementClusters.Resource.GroupResource()
	ManagementClusters.All(r) // Only trying tells whether it may be listed.
	if !listed.Denied(resource, "") {
		return nil
	}
	for _, cluster := range Clusters.All(r) {
		if cluster.GetNamespace() != namespace || cluster.Provisioned() || cluster.ID == "" {
			continue
		}
		found, forbidden := listed.Stored(r, resource.WithVersion("v3"), "", cluster.ID)
		switch {
		case forbidden:
			hidden = append(hidden, cluster.ID)
		case found != nil:
			listed.Put(resource, found)
		}
	}
	return hidden
}
