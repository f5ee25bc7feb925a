package rancher

import (
	"cmp"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// Paths in a management.cattle.io Node.
const (
	// NodeTaints are those that the node has.
	NodeTaints jsontree.Path = "/spec/internalNodeSpec/taints"
	// DesiredTaints replaces them all once UpdateTaints is set. Rancher then clears both.
	DesiredTaints jsontree.Path = "/spec/desiredNodeTaints"
	UpdateTaints  jsontree.Path = "/spec/updateTaintsFromAPI"
)

// These say for which change of its pool Drover last acted on a node, so that it acts only once.
const (
	// TaintsSentAnnotation is on Rancher's Node.
	TaintsSentAnnotation = "drover.dev/taints-sent"
	// LabelsRemovedAnnotation is on the Node in the managed cluster.
	LabelsRemovedAnnotation = "drover.dev/labels-removed"
)

// Node is a management.cattle.io Node: Rancher's copy of a node of any cluster, in the namespace named
// after the cluster's ID.
type Node struct {
	// Name is that of the copy, and NodeName that of the node in its cluster.
	Name, NodeName string
	Ready          bool
	Cordoned       bool
	KubeletVersion string
	Labels         map[string]string
	Taints         []corev1.Taint
	// TaintsPending is set while Rancher has a request to change the taints.
	TaintsPending bool
	// TaintsSent and LabelsRemoved are the values of their annotations.
	TaintsSent, LabelsRemoved string
	// RKE1 is nil for a node of any other sort of cluster.
	RKE1 *RKE1Node
}

// ReadNode returns the view of a Node.
func ReadNode(raw jsontree.Object) *Node {
	inCluster := jsontree.Object{"status": jsontree.Get[any](raw, "/status/internalNodeStatus")}
	ready := ReadCondition(inCluster, "Ready")
	if ready.Status == "" {
		ready = ReadCondition(raw, "Ready")
	}
	nodeAnnotations := jsontree.Path("/status/nodeAnnotations")
	return &Node{
		Name:           jsontree.Get[string](raw, "/metadata/name"),
		NodeName:       jsontree.Get[string](raw, "/status/nodeName"),
		Ready:          ready.IsTrue(),
		Cordoned:       jsontree.Get[bool](raw, "/spec/internalNodeSpec/unschedulable"),
		KubeletVersion: jsontree.Get[string](raw, "/status/internalNodeStatus/nodeInfo/kubeletVersion"),
		Labels:         readStrings(jsontree.Get[jsontree.Object](raw, "/status/nodeLabels")),
		Taints:         readTaints(jsontree.Get[[]any](raw, NodeTaints)),
		TaintsPending:  jsontree.Get[any](raw, UpdateTaints) != nil,
		TaintsSent:     jsontree.Get[string](raw, record.Annotations.Child(TaintsSentAnnotation)),
		LabelsRemoved:  jsontree.Get[string](raw, nodeAnnotations.Child(LabelsRemovedAnnotation)),
		RKE1:           readRKE1Node(raw, inCluster),
	}
}

// Called returns the name by which people know the node.
func (n *Node) Called() string {
	if n.RKE1 != nil {
		return cmp.Or(n.NodeName, n.RKE1.Hostname, n.Name)
	}
	return cmp.Or(n.NodeName, n.Name)
}

func readStrings(object jsontree.Object) map[string]string {
	if len(object) == 0 {
		return nil
	}
	texts := make(map[string]string, len(object))
	for key, value := range object {
		texts[key], _ = value.(string)
	}
	return texts
}

func readTaints(list []any) (taints []corev1.Taint) {
	for _, entry := range list {
		taints = append(taints, ReadTaint(entry))
	}
	return taints
}

// ReadTaint returns an entry of a list of taints, without its time.
func ReadTaint(entry any) corev1.Taint {
	return corev1.Taint{
		Key:    jsontree.Get[string](entry, "/key"),
		Value:  jsontree.Get[string](entry, "/value"),
		Effect: corev1.TaintEffect(jsontree.Get[string](entry, "/effect")),
	}
}

// Nodes are found by WithID and MadeWith.
var Nodes = store.Kind[Node]{
	Selection: Global(ManagementGroup, "nodes"),
	Read:      ReadNode,
	Terms: func(namespace string, node *Node) []string {
		if node.RKE1 == nil {
			return []string{WithID(namespace)}
		}
		return []string{WithID(namespace), MadeWith(node.RKE1.Template)}
	},
	Narrow: func(term string) []store.Query {
		if id, isID := strings.CutPrefix(term, WithID("")); isID && id != "" {
			return []store.Query{{Namespace: id}}
		}
		return nil
	},
}

// WholeNodes are only ever fetched.
var WholeNodes = store.Kind[record.Object]{Selection: Nodes.Selection, Read: record.ReadObject}

// IsReservedLabel reports whether a label of a machine belongs to Rancher or Cluster API.
func IsReservedLabel(key string) bool {
	domain, _, hasDomain := strings.Cut(key, "/")
	reserved := domain == "cattle.io" || strings.HasSuffix(domain, ".cattle.io") || domain == "cluster.x-k8s.io"
	return hasDomain && reserved
}
