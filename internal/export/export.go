// Package export turns live Rancher objects into manifests that adopt them with no change.
// It takes values and returns values.
package export

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/gke"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/provisioning"
	"github.com/drover-dev/drover/internal/rancher"
)

// The kinds that an export writes.
const (
	KindClusterV2   = "ClusterV2"
	KindGKECluster  = "GKECluster"
	kindMachinePool = "MachinePool"
	kindGKENodePool = "GKENodePool"
	kindSecret      = "Secret"
)

// Inventory is every cluster that Rancher has, with the manifests that Drover already holds for it.
type Inventory struct {
	// Provisioning has an entry for each provisioning Cluster, with its configs and drivers.
	Provisioning []provisioning.Input
	// Management has an entry for each management Cluster, in GKE or not.
	Management []gke.Input
	// Manifests are those of Drover's, and any Secrets, whose names an export could otherwise choose.
	Manifests []rancher.Owner
}

// Cluster is the export of one cluster.
type Cluster struct {
	// Owner names its manifest. Kind is empty for a sort of cluster that Drover does not manage.
	rancher.Owner
	// ID and DisplayName are those of the management cluster, where known.
	ID, DisplayName string
	// Skipped, if set, is why there are no manifests.
	Skipped string
	// Folder is a name that no other cluster of the inventory has.
	Folder string
	// Manifests are the cluster's and then its pools'.
	Manifests []v1alpha1.Manifest
	// SecretName is the Secret that valuesFrom needs if SecretData, its content, is not empty.
	SecretName string
	SecretData map[string]string
	Warnings   []string
}

// All exports every cluster, so that no name depends on which of them are asked for.
func All(inventory Inventory) []*Cluster {
	taken := takenNames(inventory)
	var clusters []*Cluster
	management := slices.Clone(inventory.Management)
	for _, in := range inventory.Provisioning {
		twin := rancher.ReadObject(nil)
		if i := slices.IndexFunc(management, func(other gke.Input) bool { return standsFor(other, in.Live) }); i >= 0 {
			if twin = management[i].Live; gke.LiveIdentity(twin) != "" {
				continue
			}
			management = slices.Delete(management, i, i+1)
		}
		if in.Live.Provisioned() {
			clusters = append(clusters, clusterV2(in, taken))
		} else {
			clusters = append(clusters, unmanageable(cmp.Or(twin.GetName(), in.Live.ID, in.Name), twin, in.Live))
		}
	}
	for _, in := range management {
		if gke.LiveIdentity(in.Live) != "" {
			clusters = append(clusters, gkeCluster(in, taken))
		} else {
			clusters = append(clusters, unmanageable(in.Live.GetName(), in.Live, nil))
		}
	}
	slices.SortStableFunc(clusters, func(a, b *Cluster) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	nameFolders(clusters)
	return clusters
}

// In keeps the clusters of one namespace, or with "" all. Their folders no longer depend on any other.
func In(namespace string, clusters []*Cluster) []*Cluster {
	clusters = slices.DeleteFunc(clusters, func(cluster *Cluster) bool { return namespace != "" && cluster.Namespace != namespace })
	nameFolders(clusters)
	return clusters
}

// standsFor reports whether a management cluster and a provisioning Cluster are the same cluster.
// Either is made from the other, a moment before the ID links them.
func standsFor(management gke.Input, cluster *rancher.Cluster) bool {
	if cluster.ID != "" {
		return cluster.ID == management.Live.GetName()
	}
	displayName := jsontree.Get[string](management.Live.Object, "/spec/displayName")
	return cluster.GetName() == management.Live.GetName() ||
		cluster.GetName() == displayName && cluster.GetNamespace() == management.Namespace && gke.LiveIdentity(management.Live) == ""
}

// unmanageable explains a cluster that is neither provisioned as RKE2 or K3s, nor in GKE. Its provisioning Cluster, the shadow, may be nil.
func unmanageable(id string, management *rancher.Object, shadow *rancher.Cluster) *Cluster {
	spec := jsontree.Get[jsontree.Object](management.Object, rancher.Spec)
	c := &Cluster{ID: id, DisplayName: jsontree.Get[string](spec, "/displayName")}
	c.Namespace, c.Name = jsontree.Get[string](spec, "/fleetWorkspaceName"), cmp.Or(c.DisplayName, id)
	if shadow != nil {
		c.Namespace, c.Name = shadow.GetNamespace(), cmp.Or(c.DisplayName, shadow.GetName())
	}
	c.Skipped = "it is imported, so Rancher does not provision it"
	for _, provider := range []string{"aks", "ali", "eks"} {
		if spec[provider+"Config"] != nil {
			c.Skipped = fmt.Sprintf("it is hosted in %s, and GKE is the only hosted provider that Drover manages", strings.ToUpper(provider))
		}
	}
	switch {
	case id == "local":
		c.Skipped = "it is the cluster that Rancher itself runs on"
	case spec["rancherKubernetesEngineConfig"] != nil:
		c.Skipped = "it runs RKE1, which Drover backs up and restores but does not provision"
	}
	return c
}

// begin reports whether the live cluster can be adopted, and notes what its owner should know.
func (c *Cluster) begin(live *rancher.Object) bool {
	switch {
	case live.Deleting():
		c.Skipped = "it is being deleted"
	case live.RecordError != nil:
		c.Skipped = live.RecordError.Error()
	case live.OtherManager() != "":
		c.warn("%s", live.OtherManager())
	}
	return c.Skipped == ""
}

func (c *Cluster) warn(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}

func (c *Cluster) skip(reason error) *Cluster {
	c.Skipped, c.Manifests, c.SecretData, c.Warnings = reason.Error(), nil, nil, nil
	return c
}

// add names a manifest and appends it, with warnings of what may go wrong on its way through Git.
func (c *Cluster) add(kind, name string, manifest v1alpha1.Manifest) {
	manifest.GetObjectKind().SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(kind))
	manifest.SetNamespace(c.Namespace)
	manifest.SetName(name)
	c.Manifests = append(c.Manifests, manifest)

	spec := jsontree.Get[jsontree.Object](asWritten(manifest), rancher.Spec)
	c.warnOfSecrets("", jsontree.Object{"clusterMetadata": spec["clusterMetadata"]})
	for _, path := range scalars("", spec) {
		if jsontree.Get[any](spec, path) == nil {
			c.warn("%s %s: %s is null, which client-side kubectl apply drops; use kubectl apply --server-side", kind, name, path)
		}
	}
}

// adopting returns the policies of an earlier manifest, or the defaults, with the live cluster's metadata.
func adopting(earlier v1alpha1.ClusterManagement, live metav1.Object) v1alpha1.ClusterManagement {
	passedOn := func(all map[string]string) map[string]string {
		maps.DeleteFunc(all, func(key, _ string) bool { return !desire.MayPassOn(key) })
		return all
	}
	management := earlier
	management.Adopt, management.Extra, management.ClusterMetadata = true, nil, nil
	management.DeletionPolicy = unlessDefault(earlier.DeletionPolicy)
	metadata := v1alpha1.ClusterMetadata{Labels: passedOn(live.GetLabels()), Annotations: passedOn(live.GetAnnotations())}
	if len(metadata.Labels)+len(metadata.Annotations) > 0 {
		management.ClusterMetadata = &metadata
	}
	return management
}

func unlessDefault(policy v1alpha1.DeletionPolicy) v1alpha1.DeletionPolicy {
	if policy == v1alpha1.DeletionPolicyOrphan {
		return ""
	}
	return policy
}

func (c *Cluster) membership(pool string, earlier v1alpha1.PoolMembership) v1alpha1.PoolMembership {
	return v1alpha1.PoolMembership{
		ClusterRef: v1alpha1.LocalReference{Name: c.Name}, PoolName: pool, DeletionPolicy: unlessDefault(earlier.DeletionPolicy),
	}
}
