package rancher

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// inWorkspaces selects a resource that lives beside manifests, in whichever version this Rancher stores.
func inWorkspaces(group, resource string) store.Selection {
	return store.Selection{Resource: schema.GroupVersionResource{Group: group, Resource: resource}, InWorkspaces: true}
}

// Global selects a resource that belongs to Rancher as a whole, in whichever version this Rancher stores.
func Global(group, resource string) store.Selection {
	return store.Selection{Resource: schema.GroupVersionResource{Group: group, Resource: resource}}
}

// ManagementGroup is the API group of what belongs to Rancher as a whole.
const ManagementGroup = "management.cattle.io"

var managementVersion = schema.GroupVersion{Group: ManagementGroup, Version: "v3"}

// RegistrationTokenKind is the kind that holds the command with which a node joins a custom cluster.
var RegistrationTokenKind = managementVersion.WithKind("ClusterRegistrationToken")

// ManagementClusterKind and SettingKind are for the commands that read one such object.
var (
	ManagementClusterKind = managementVersion.WithKind("Cluster")
	SettingKind           = managementVersion.WithKind("Setting")
)

// OfCluster is the term for whatever belongs to a provisioning Cluster, or to the manifest of that name.
func OfCluster(namespace, cluster string) string { return store.Term("cluster", namespace, cluster) }

// ClusterOfTerm undoes OfCluster.
func ClusterOfTerm(term string) (namespace, cluster string, ok bool) {
	if parts := store.PartsOf(term); len(parts) == 3 && OfCluster(parts[1], parts[2]) == term {
		return parts[1], parts[2], true
	}
	return "", "", false
}

// byClusterLabel narrows OfCluster, for a kind whose objects have their cluster's name in a label.
func byClusterLabel(label string) func(term string) []store.Query {
	return func(term string) []store.Query {
		if namespace, cluster, ok := ClusterOfTerm(term); ok {
			return labelledOrNot(namespace, label, cluster)
		}
		return nil
	}
}

// labelledOrNot finds the objects with a label's value, and those that lack the label, as one made by hand may.
// One with another cluster's label is not found, just as Rancher does not find it.
func labelledOrNot(namespace, label, value string) []store.Query {
	return []store.Query{
		{Namespace: namespace, LabelSelector: label + "=" + value},
		{Namespace: namespace, LabelSelector: "!" + label},
	}
}

// WithID is the term for whatever has, or lies under, a management cluster's ID.
func WithID(id string) string { return store.Term("id", id) }

// OwnedBy is the term for whatever belongs to a manifest.
func OwnedBy(owner record.Owner) string { return store.Term("owner", owner.String()) }

// Dispensable lists the resources without which a decision is only less well informed.
func Dispensable() []schema.GroupResource {
	return resourcesOf(ConfigMaps, Features.Selection, Settings.Selection, PodSecurityTemplates.Selection,
		Beacons.Selection)
}

// Shared lists the resources that hold every tenant's objects side by side, so that a tenant may not list them.
func Shared() []schema.GroupResource {
	return resourcesOf(ManagementClusters.Selection, Nodes.Selection, RKE1Backups.Selection)
}

func resourcesOf(selections ...store.Selection) (resources []schema.GroupResource) {
	for _, selection := range selections {
		resources = append(resources, selection.Resource.GroupResource())
	}
	return resources
}
