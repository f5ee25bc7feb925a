package hosted

import (
	"cmp"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

// Node is a management.cattle.io Node.
type Node struct {
	// Pool is the name in GKE of the node's pool.
	Pool  string
	Ready bool
	// SpotLabel and AcceleratorLabel are the labels, as key=value, by which GKE marks such a node.
	SpotLabel, AcceleratorLabel string
}

// NodeOf returns what matters of a node in GKE, or nil if it is not in GKE.
func NodeOf(node *rancher.Node) *Node {
	pool := node.Labels["cloud.google.com/gke-nodepool"]
	if pool == "" {
		return nil
	}
	return &Node{
		Pool: pool, Ready: node.Ready,
		SpotLabel: cmp.Or(
			unusualLabel(node, "cloud.google.com/gke-spot", "false"),
			// These two are the only sorts of machine that Rancher can ask for.
			unusualLabel(node, "cloud.google.com/gke-provisioning", "standard", "preemptible"),
		),
		AcceleratorLabel: cmp.Or(
			unusualLabel(node, "cloud.google.com/gke-accelerator"),
			unusualLabel(node, "cloud.google.com/gke-tpu-accelerator"),
		),
	}
}

// unusualLabel returns a node's label as key=value, or "" if it is absent or has one of the usual values.
func unusualLabel(node *rancher.Node, key string, usual ...string) string {
	value := node.Labels[key]
	if value == "" || slices.Contains(usual, value) {
		return ""
	}
	return key + "=" + value
}

func (p *planner) zones() int32 {
	if zones := len(jsontree.Get[[]any](p.effective(), locations)); zones > 0 {
		return int32(zones)
	}
	if p.effective()["region"] != nil {
		return 3 // GKE's default.
	}
	return 1
}

func perZone(entry jsontree.Object) int32 { return int32(jsontree.Get[int64](entry, count)) }

func (p *planner) nodesPerZone() (total int32) {
	for _, entry := range poolsOf(p.view) {
		total += perZone(entry)
	}
	return total
}

func autoscaled(entry jsontree.Object) bool { return jsontree.Get[bool](entry, autoscaling+"/enabled") }

// nodeCounts returns how many nodes of a member Rancher lists, and how many of them are ready.
func (p *planner) nodeCounts(entry jsontree.Object) (listed, ready int32) {
	for _, node := range p.Nodes {
		if node.Pool != nameOf(entry) {
			continue
		}
		listed++
		if node.Ready {
			ready++
		}
	}
	return listed, ready
}

func (p *planner) counts(entry jsontree.Object) v1alpha1.MachineCounts {
	listed, ready := p.nodeCounts(entry)
	if autoscaled(entry) && listed > 0 {
		return v1alpha1.MachineCounts{Machines: listed, ReadyMachines: ready}
	}
	return v1alpha1.MachineCounts{Machines: perZone(entry) * p.zones(), ReadyMachines: ready}
}

// scaledToZero reports whether a member is in GKE without nodes, and its autoscaler allows that.
func (p *planner) scaledToZero(entry jsontree.Object) bool {
	listed, _ := p.nodeCounts(entry)
	return listed == 0 && autoscaled(entry) && jsontree.Get[int64](entry, minNodes) == 0 && poolNamed(p.upstream, nameOf(entry)) != nil
}

// canTakeOver reports whether a new member exists in GKE with its nodes ready, given how many it stands in for.
func (p *planner) canTakeOver(entry jsontree.Object, replaced int32) bool {
	listed, ready := p.nodeCounts(entry)
	needed := min(perZone(entry)*p.zones(), max(perZone(entry), replaced))
	if autoscaled(entry) && p.updated.IsTrue() {
		// Once GKE has made it, the autoscaler may shrink it before any workload has moved.
		needed = min(needed, max(1, int32(jsontree.Get[int64](entry, minNodes))))
	}
	return poolNamed(p.upstream, nameOf(entry)) != nil && ready >= needed && ready == listed
}
