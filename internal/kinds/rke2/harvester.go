package rke2

import (
	"strconv"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// movedForHarvester returns the paths at which Rancher has moved a declared cloud-provider-config into a Secret.
func movedForHarvester(c *diff.Comparison) (paths []jsontree.Path) {
	for i, entry := range jsontree.Get[[]any](c.Target, selectorConfig) {
		path := selectorConfig.Child(strconv.Itoa(i)) + "/config/cloud-provider-config"
		declared := jsontree.Get[string](c.Target, path)
		found := jsontree.Get[string](c.Live, path)
		harvester := strings.EqualFold(jsontree.Get[string](entry, "/config/cloud-provider-name"), "harvester")
		inline := declared != "" && !strings.HasPrefix(declared, "secret://")
		if harvester && inline && strings.HasPrefix(found, "secret://") {
			paths = append(paths, path)
		}
	}
	return paths
}

// keepHarvesterSecrets accepts Rancher's move of a cloud-provider-config while the declared value stays the same.
// The record cannot tell that of a value from valuesFrom, which is compared with Rancher's Secret instead.
func (p *planner) keepHarvesterSecrets(c *diff.Comparison) {
	for _, path := range movedForHarvester(c) {
		same := c.Cause(selectorConfig) == plan.CauseDrift && p.owned() && !p.scope.Record.Adopting
		name := strings.TrimPrefix(jsontree.Get[string](c.Live, path), "secret://"+p.Namespace+":")
		moved := p.Referents[Reference{rancher.KindSecret, name}]
		source := c.FromSecrets[path]
		if moved != nil && source.Origin != "" {
			same = moved.Holds("credential", source.Text)
		}
		if same {
			c.Keep(path)
		}
	}
}

// guardHarvesterSecrets leaves it to a person to say which of the two Secrets is right.
func guardHarvesterSecrets(steps []*plan.Step, c *diff.Comparison) {
	for _, step := range steps {
		if step.Path == selectorConfig && step.Cause == plan.CauseSecret && len(movedForHarvester(c)) > 0 {
			step.NeedsApproval = "the Secret into which Rancher moved cloud-provider-config " +
				"differs from the one in valuesFrom"
		}
	}
}
