package access

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
)

// foresee takes the workspace's clusters as the same files leave them, since their labels decide who gets in.
func (o observer) foresee(p family.Preview, key types.NamespacedName) (family.Outlook, error) {
	in := o.observe(p.Reader(), key, p.Relabelled(key.Namespace))
	denied := func(resource schema.GroupVersionResource) bool {
		return p.Listing().Denied(resource.GroupResource(), "")
	}
	for _, resource := range []schema.GroupVersionResource{
		rancher.ManagementClusters.Resource, o.bindings.Resource, rancher.Projects.Resource,
	} {
		if denied(resource) && (in.Manifest == nil || check(in.Manifest) == nil) {
			p.Unknown("You may not list %s, so the plan does not show who gains or loses a role.",
				resource.GroupResource())
			return family.Outlook{Observation: unknown{in.Manifest}}, nil
		}
	}
	in.Directory.Blind = denied(rancher.Users.Resource)
	if in.Directory.Blind || denied(rancher.UserGroups.Resource) || denied(rancher.AuthProviders.Resource) {
		p.Unknown("You may not list Rancher's users and providers, so the plan assumes that every member exists.")
	}
	return family.Outlook{Observation: in}, nil
}

// unknown is a manifest, which may be nil, of which a preview can tell nothing.
type unknown struct{ manifest v1alpha1.AccessManifest }

// Decide implements family.Observation.
func (u unknown) Decide(decision.Moment) (result decision.Decision) {
	if u.manifest != nil {
		report, _ := decision.NewReport(u.manifest)
		result.Reports = append(result.Reports, report)
	}
	return result
}

// expectedID returns a cluster's ID or, for one that a preview's files create, what stands in for that.
func expectedID(manifest v1alpha1.Cluster, relabelled []family.Relabelled) string {
	for _, change := range relabelled {
		if change.Manifest == record.OwnerOf(manifest) {
			return idOf(change)
		}
	}
	return manifest.CommonClusterStatus().ClusterID
}

func idOf(change family.Relabelled) string {
	if change.ID == "" {
		return "(" + change.Manifest.String() + ")"
	}
	return change.ID
}

func withLabels(clusters []cluster, relabelled []family.Relabelled) []cluster {
	for _, change := range relabelled {
		i := slices.IndexFunc(clusters, func(c cluster) bool { return c.id == change.ID })
		if i < 0 {
			i = len(clusters)
			clusters = append(clusters, cluster{id: idOf(change), name: change.Manifest.Name})
		}
		clusters[i].labels = labels.Merge(clusters[i].labels, change.Set)
		maps.DeleteFunc(clusters[i].labels, func(key, _ string) bool { return slices.Contains(change.Removed, key) })
	}
	return clusters
}
