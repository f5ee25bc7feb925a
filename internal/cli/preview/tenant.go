package preview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/observe"
)

// revealClusters finds the management clusters that a decision needs, for a user who may not list them.
// A GKE cluster that is known to exist and cannot be read is an error, as the plan would create it anew.
func (p *previewer) revealClusters(owner record.Owner) error {
	hidden, asked := p.hidden[owner.Namespace]
	if !asked {
		hidden = observe.HiddenClusters(p.listing, p.reader, owner.Namespace)
		p.hidden[owner.Namespace] = hidden
		if len(hidden) > 0 {
			p.result.Unknowns = append(p.result.Unknowns, fmt.Sprintf("You may not read the management clusters %s, "+
				"so the plan assumes that no manifest is for one of them.", strings.Join(hidden, ", ")))
		}
	}
	for _, id := range []string{
		jsontree.Get[string](p.stored[owner], "/status/clusterID"),
		jsontree.Get[string](p.applied[owner], "/spec/clusterID"),
	} {
		if owner.Kind == v1alpha1.KindGKECluster && slices.Contains(hidden, id) {
			return fmt.Errorf("planning %s: you may not read its cluster in Rancher; "+
				"ask for get on clusters.management.cattle.io %s", owner, id)
		}
	}
	return nil
}
