package hosted

import (
	"regexp"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// A successor gets only the fields that Rancher's type has, and GKE's pools have more. So what a replacement
// would lose depends on who made the pool, and only the labels of its nodes show any of it.

// createdByDrover is where the record names the member that Drover itself asked GKE for. The label of a pool
// proves nothing, as adopted pools get it too. A record without this key says nothing about who made the pool.
const createdByDrover = nodes + "/created"

const lostInReplacement = "Rancher can give a successor no Spot machines, accelerators, workload metadata, " +
	"shielded settings or zones of its own, and cannot read the old pool's scopes"

// builtInAccelerators matches the machine types that come with GPUs or TPUs, unasked.
var builtInAccelerators = regexp.MustCompile(`^(a[2-4]x?|g[24]|ct\d\w*|tpu\w+)-`)

// ownsIncumbent reports whether Drover made the member that serves the pool. GKE gives Rancher no ID of a pool,
// so one that has lost Drover's label is taken for another of the same name.
func (pl *pool) ownsIncumbent() bool {
	name := nameOf(pl.incumbent)
	_, recorded := pl.last[createdByDrover.Child(name)]
	reported := poolNamed(pl.upstream, name)
	labelled := jsontree.Get[string](reported, nodeLabels.Child(v1alpha1.NodePoolLabel)) == pl.name
	return recorded && (reported == nil || labelled)
}

// recordMember remembers which member serves the pool, and whether Drover made it.
func (pl *pool) recordMember(name string) {
	pl.fields[nameInGKE.Child(name)] = record.Field{}
	if isNew := name != nameOf(pl.incumbent); isNew || pl.ownsIncumbent() {
		pl.fields[createdByDrover.Child(name)] = record.Field{}
	}
}

// guardReplacement refuses a replacement that would lose Spot machines or accelerators, and asks for approval
// of one that may lose something unseen.
func (pl *pool) guardReplacement(step *plan.Step, successorExists bool) {
	old := nameOf(pl.incumbent)
	listed, _ := pl.nodeCounts(pl.incumbent)
	switch label := pl.irreplaceableLabel(); {
	case label != "":
		step.Blocked = problem.Stall(v1alpha1.ReasonImmutableField,
			"refused to replace %s: its nodes have the label %s, and Rancher can create neither Spot machines nor accelerators. "+
				"Make the manifest match the pool again; for other machines, create a pool in GKE and declare it "+
				"under its own poolName", old, label)
	case poolNamed(pl.upstream, old) == nil:
		// GKE has no such pool, so there is nothing to lose.
	case listed == 0 && !pl.ownsIncumbent() && !successorExists:
		step.Blocked = problem.Stall(v1alpha1.ReasonImmutableField,
			"refused to replace %s: Drover has no record of creating it, and Rancher lists no node that would show "+
				"whether it has Spot machines or accelerators. Make the manifest match the pool again, and give it "+
				"a node before you retry; or declare a new pool under another poolName", old)
	case successorExists && step.Blocked != nil:
		// The next write, which removes the old member, is the one to approve.
	case !pl.ownsIncumbent():
		step.Caution = "Drover has no record of creating " + old + ": " + lostInReplacement
	case listed == 0 && !successorExists:
		step.Caution = old + " has no node to show that it is still the pool that Drover created: " + lostInReplacement
	}
}

// irreplaceableLabel returns a label by which the incumbent's nodes show something that no successor would have.
// It holds for Drover's own pools too, as anyone can make one again in GKE under the same name and labels.
func (pl *pool) irreplaceableLabel() string {
	machineType := jsontree.Get[string](poolNamed(pl.upstream, nameOf(pl.incumbent)), "/config/machineType")
	acceleratorsFollowType := pl.ownsIncumbent() && builtInAccelerators.MatchString(machineType)
	for _, node := range pl.Nodes {
		switch {
		case node.Pool != nameOf(pl.incumbent):
		case node.SpotLabel != "":
			return node.SpotLabel
		case node.AcceleratorLabel != "" && !acceleratorsFollowType:
			return node.AcceleratorLabel
		}
	}
	return ""
}
