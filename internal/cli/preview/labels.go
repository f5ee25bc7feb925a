package preview

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
)

const clusterLabels jsontree.Path = "/clusterMetadata/labels"

// Relabelled implements family.Preview.
func (p *previewer) Relabelled(namespace string) []family.Relabelled { return p.relabelled[namespace] }

// noteLabels remembers what a cluster's plan does to its labels, by which other manifests select it.
func (p *previewer) noteLabels(head record.Owner, decided decision.Decision) {
	change := family.Relabelled{Manifest: head, Set: map[string]string{}}
	isNew := false
	for _, step := range decided.Plan.For(plan.NoPool) {
		for _, difference := range step.Differences {
			switch {
			case step.Refused():
				continue
			case difference.Path == "" && difference.New != nil:
				isNew = true
				for key, value := range jsontree.Get[jsontree.Object](difference.New, clusterLabels) {
					change.Set[key] = jsontree.Get[string](value, "")
				}
			case difference.Path.Parent() == clusterLabels && difference.New == nil:
				change.Removed = append(change.Removed, difference.Path.Base())
			case difference.Path.Parent() == clusterLabels:
				change.Set[difference.Path.Base()] = jsontree.Get[string](difference.New, "")
			}
		}
	}
	for _, report := range decided.Reports {
		if cluster, is := report.Updated.(v1alpha1.Cluster); is && !isNew {
			change.ID = cluster.CommonClusterStatus().ClusterID
		}
	}
	if isNew || len(change.Set)+len(change.Removed) > 0 {
		p.relabelled[head.Namespace] = append(p.relabelled[head.Namespace], change)
	}
}
