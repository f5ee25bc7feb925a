package hosted

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

func (p *planner) zones() int32 { return p.cloud.Rules.Zones(p.effective()) }

// sizeOf returns how many nodes an entry asks for, in all zones.
func (p *planner) sizeOf(entry jsontree.Object) int32 { return p.perZone(entry) * p.zones() }

// nodesOf returns the nodes that Rancher lists of an incarnation.
func (p *planner) nodesOf(entry jsontree.Object) (nodes []*rancher.Node) {
	name := p.nameOf(entry)
	for _, node := range p.Nodes {
		if name != "" && node.Labels[p.cloud.NodeLabel] == name {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// nodeCounts returns how many nodes of an incarnation Rancher lists, and how many of them are ready.
func (p *planner) nodeCounts(entry jsontree.Object) (listed, ready int32) {
	for _, node := range p.nodesOf(entry) {
		listed++
		if node.Ready {
			ready++
		}
	}
	return listed, ready
}

func (p *planner) counts(entry jsontree.Object) v1alpha1.MachineCounts {
	listed, ready := p.nodeCounts(entry)
	if p.autoscaled(entry) && listed > 0 {
		return v1alpha1.MachineCounts{Machines: listed, ReadyMachines: ready}
	}
	return v1alpha1.MachineCounts{Machines: p.sizeOf(entry), ReadyMachines: ready}
}

// scaledToZero reports whether an incarnation is in the cloud without nodes, and its autoscaler allows that.
func (p *planner) scaledToZero(entry jsontree.Object) bool {
	listed, _ := p.nodeCounts(entry)
	least, _ := p.bounds(entry)
	return listed == 0 && p.autoscaled(entry) && least == 0 && p.reported(entry) != nil
}

// canTakeOver reports whether a new incarnation is in the cloud with its nodes ready, given how many it stands in for.
func (p *planner) canTakeOver(entry jsontree.Object, replaced int32) bool {
	listed, ready := p.nodeCounts(entry)
	needed := min(p.sizeOf(entry), max(p.perZone(entry), replaced))
	if p.autoscaled(entry) && p.updated.IsTrue() {
		// Once the cloud has made it, the autoscaler may shrink it before any workload has moved.
		least, _ := p.bounds(entry)
		needed = min(needed, max(1, int32(least)))
	}
	return p.reported(entry) != nil && ready >= needed && ready == listed
}
