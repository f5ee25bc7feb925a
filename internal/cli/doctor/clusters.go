package doctor

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
	"github.com/drover-dev/drover/internal/store/listing"
)

// families is only asked what sort each kind is, and so needs none of the manager's settings.
var families = kinds.All(family.Options{})

// checkClusters exports every cluster and plans the result, all on one listing. That listing hides Drover's manifests
// and records, so a cluster that Drover manages is checked like any other, whatever its manifests are waiting for.
func (c *checkup) checkClusters(ctx context.Context) error {
	if len(c.report.Rancher.CRDs) == 0 || len(c.missingRequiredCRDs()) > 0 {
		return nil
	}
	listed := c.newListing()
	opinions, err := takeOpinions(ctx, listed)
	if err != nil {
		return err
	}
	reader := listed.Reader(ctx)
	exported := export.Clusters(export.TakeInventory(reader), c.Namespace)
	if err := reader.Err(); err != nil {
		return err
	}

	var documents []files.Document
	unfit := map[*export.Cluster][]Disagreement{}
	for _, cluster := range exported {
		own, faults := documentsOf(cluster)
		documents = append(documents, own...)
		unfit[cluster] = faults
	}
	plans, err := c.plan(ctx, listed, documents)
	if err != nil {
		return err
	}
	// What may not be read looks absent, which would make disagreements of its own.
	c.report.ClustersChecked = c.sawEverything(listed)
	if !c.report.ClustersChecked {
		return nil
	}
	for _, cluster := range exported {
		checked := result(cluster, opinions[objectOf(cluster)], plans[cluster.Owner], unfit[cluster])
		c.report.Clusters = append(c.report.Clusters, checked)
	}
	return nil
}

func (c *checkup) newListing() *listing.Listing {
	var fallback []string
	if c.Namespace != "" {
		fallback = []string{c.Namespace}
	}
	listed := listing.New(c.client, fallback...)
	listed.Lenient = true
	listed.HiddenGroup = v1alpha1.GroupVersion.Group
	return listed
}

// takeOpinions reads what Rancher says of each cluster, and then hides Drover's record on it.
func takeOpinions(ctx context.Context, listed *listing.Listing) (map[types.NamespacedName]opinion, error) {
	opinions := map[types.NamespacedName]opinion{}
	for resource := range finishedConditions {
		clusters, err := listed.Objects(ctx, store.Selection{Resource: resource})
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", resource.GroupResource(), err)
		}
		for _, raw := range clusters {
			cluster := record.ReadObject(raw)
			key := types.NamespacedName{Namespace: cluster.GetNamespace(), Name: cluster.GetName()}
			opinions[key] = readOpinion(raw, conditionsFor(resource, raw))
			if cluster.Record != nil {
				bare := jsontree.Copy(raw)
				jsontree.Remove(bare, record.Annotations.Child(record.Annotation))
				listed.Put(resource.GroupResource(), bare)
			}
		}
	}
	return opinions, nil
}

// objectOf returns the key of a cluster's opinion. A management cluster has no namespace.
func objectOf(cluster *export.Cluster) types.NamespacedName {
	if families.IsKnownByID(cluster.Kind) {
		return types.NamespacedName{Name: cluster.ID}
	}
	return types.NamespacedName{Namespace: cluster.Namespace, Name: cluster.Name}
}

func (c *checkup) plan(
	ctx context.Context, listed *listing.Listing, documents []files.Document,
) (map[record.Owner]preview.Cluster, error) {
	plans := map[record.Owner]preview.Cluster{}
	if len(documents) == 0 {
		return plans, nil
	}
	// Which namespaces may name existing credentials is a setting of Drover's, and no belief about Rancher.
	options := preview.Options{CredentialNamespaces: []string{"*"}, Now: c.Now}
	planned, err := preview.RunOn(ctx, listed, documents, options)
	if err != nil {
		return nil, fmt.Errorf("planning the export: %w", err)
	}
	for _, cluster := range planned.Clusters {
		plans[cluster.Owner] = cluster
	}
	return plans, nil
}

// sawEverything reports whether the caller could read all that the check needs, and notes what not.
func (c *checkup) sawEverything(listed *listing.Listing) bool {
	// A plan assumes the best of these if it may not read them.
	assumable := []schema.GroupResource{
		rancher.SourceSecrets.Resource.GroupResource(), rancher.ConfigMaps.Resource.GroupResource(),
	}
	complete, assumed := true, false
	for _, request := range listed.Forbidden() {
		if slices.Contains(assumable, request.Resource) {
			assumed = true
			continue
		}
		complete = false
		c.lack(Right{Verb: request.Verb, Group: request.Resource.Group, Resource: request.Resource.Resource})
	}
	if complete && assumed {
		c.report.Notes = append(c.report.Notes,
			"You may not read every Secret and ConfigMap, so those that clusters name are taken to be in order.")
	}
	return complete
}

func result(exported *export.Cluster, ranchers opinion, planned preview.Cluster, unfit []Disagreement) Cluster {
	cluster := Cluster{Kind: exported.Kind, Namespace: exported.Namespace, Name: exported.Name, ID: exported.ID}
	if exported.Skipped != "" && !exported.Failed {
		cluster.Skipped = exported.Skipped
		return cluster
	}
	cluster.Managed = ranchers.record != nil
	cluster.Finished = ranchers.finished()
	cluster.Conditions = ranchers.conditions
	cluster.Disagreements = unfit
	if len(unfit) == 0 {
		cluster.Disagreements = compare(ranchers, planned)
	}
	return cluster
}
