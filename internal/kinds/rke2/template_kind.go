package rke2

import (
	"fmt"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/template"
)

// templateInput is what is observed for one ClusterTemplate. It writes nothing: each cluster merges it for itself.
type templateInput struct {
	manifest *v1alpha1.ClusterTemplate
	clusters []v1alpha1.Manifest
}

// Decide reports the template's revision, and how many clusters have it.
func (in templateInput) Decide(decision.Moment) decision.Decision {
	if in.manifest == nil {
		return decision.Decision{}
	}
	report, updated := decision.NewReport(in.manifest)
	status := &updated.Status
	status.Revision = template.Revision(in.manifest)
	status.Clusters = int32(len(in.clusters))
	status.UpdatedClusters = 0
	for _, manifest := range in.clusters {
		cluster, _ := manifest.(*v1alpha1.ClusterV2)
		if member := cluster.Status.Rollout; member != nil && member.Revision.IsOn(status.Revision) {
			status.UpdatedClusters++
		}
	}
	report.Success = "clusters can use revision " + status.Revision
	return decision.Decision{Reports: []*decision.Report{report}, Rest: decision.RestAfterReading(len(in.clusters))}
}

// alone returns what a cluster that overrides nothing would get from a template.
func alone(from *v1alpha1.ClusterTemplate) *template.Expansion {
	return template.Expand(from, &v1alpha1.ClusterV2{ObjectMeta: from.ObjectMeta}, nil)
}

// inTemplate returns where a template has a field of the cluster's spec, or with an index, of one of its pools'.
func inTemplate(field string, pool int) string {
	part := "spec.cluster"
	if pool >= 0 {
		part = fmt.Sprintf("spec.pools[%d]", pool)
	}
	return part + strings.TrimPrefix(field, "spec")
}

func referencesOfTemplate(from *v1alpha1.ClusterTemplate) (references []family.Reference) {
	expansion := alone(from)
	add := func(found []family.Reference, pool int) {
		for _, reference := range found {
			reference.Field = inTemplate(reference.Field, pool)
			references = append(references, reference)
		}
	}
	add(Clusters.Any.References(expansion.Cluster), -1)
	for i, pool := range expansion.Pools {
		add(referencesOfPool(pool), i)
	}
	return references
}

// checkTemplateManifest finds what would be wrong in any cluster. What a template lacks, each cluster may add.
func checkTemplateManifest(from *v1alpha1.ClusterTemplate, files family.Files) (findings family.Findings) {
	expansion := alone(from)
	// Its clusters may be adopted ones, which have a value already. Each is checked with what it inherits.
	expansion.Cluster.Spec.Adopt = true
	add := func(found family.Findings, pool int) {
		for _, finding := range found {
			if !finding.Warning {
				finding.Field = inTemplate(finding.Field, pool)
				findings = append(findings, finding)
			}
		}
	}
	add(append(checkClusterSpec(expansion.Cluster, files), family.CheckCluster(expansion.Cluster)...), -1)
	for i, pool := range expansion.Pools {
		if checkWholePool(pool.Spec) == nil {
			add(checkPoolSpec(pool, nil, files), i)
		}
	}
	return findings
}

// withoutTemplates drops the findings that the template has by itself, so that one mistake gives one error.
func withoutTemplates(findings family.Findings, from *v1alpha1.ClusterTemplate, files family.Files) family.Findings {
	if len(findings) == 0 {
		return nil
	}
	told := checkTemplateManifest(from, files)
	return slices.DeleteFunc(findings, func(finding family.Finding) bool {
		return slices.ContainsFunc(told, func(other family.Finding) bool { return other.Message == finding.Message })
	})
}
