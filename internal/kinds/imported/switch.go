package imported

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// switchPath is how a plan shows Rancher's version management. The record has it if that is off between upgrades.
const switchPath jsontree.Path = "/versionManagement"

const switchOffNote = "with its version management off, Rancher removes its system-upgrade-controller " +
	"from the cluster; an upgrade that has begun may end, or stop between two nodes"

func turnOff(cluster jsontree.Object) { jsontree.Set(cluster, rancher.VersionManagement, "false") }

func turningOff(path jsontree.Path, cause plan.Cause) *plan.Step {
	return &plan.Step{
		Address:     plan.Address{Path: path},
		Cause:       cause,
		Impact:      v1alpha1.ImpactInPlace,
		Differences: []jsontree.Difference{{Path: switchPath, Old: true, New: false}},
		Edit:        turnOff,
	}
}

// switchOff plans for a cluster that is held to no version, or not yet.
func (p *planner) switchOff() versionPlan {
	if !p.managed {
		return versionPlan{}
	}
	cause := plan.CauseOf(record.Field{}, p.last.Fields[VersionPath])
	return versionPlan{step: turningOff(VersionPath, cause), note: switchOffNote}
}

// restsOff reports whether the switch belongs off between upgrades, as it has been seen so under this manifest.
// One that was on at adoption stays on, as its users may have Plans that need Rancher's system-upgrade-controller.
func (p *planner) restsOff() bool {
	_, wasOff := p.last.Fields[switchPath]
	return p.wanted() != "" && (wasOff || !p.managed)
}

// switchBack turns the switch off after an upgrade, so that an old node which joins later starts none.
func (p *planner) switchBack() versionPlan {
	seesNodes := p.upgradable() && p.connected.IsTrue() && len(p.linux) > 0
	if !p.managed || !p.restsOff() || !seesNodes || p.unfinishedUpgrade() != nil {
		return versionPlan{}
	}
	// Rancher deletes its Plans at once, and a node whose job has yet to end would stay cordoned.
	if cordoned := p.nodesThat(func(node *rancher.Node) bool { return node.Cordoned }); len(cordoned) > 0 {
		return versionPlan{note: "Rancher's version management stays on while " + nameNodes(cordoned) +
			text.Agree(len(cordoned), " is", " are") + " cordoned, so an older node that joins is upgraded at once"}
	}
	step := turningOff(switchPath, plan.CauseUpkeep)
	step.Goal = jsontree.Digest(p.told) // Doing this after each upgrade is no fight.
	return versionPlan{step: step}
}
