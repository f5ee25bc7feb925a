package management

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
)

// Nodes says where `drover status` finds the nodes of a cluster.
func Nodes(cluster v1alpha1.Cluster) family.MachineQuery {
	return family.MachineQuery{
		Kind:      schema.GroupKind{Group: rancher.ManagementGroup, Kind: "Node"},
		Namespace: cluster.CommonClusterStatus().ClusterID,
		Read:      func(raw jsontree.Object) *family.Machine { return DescribeNode(rancher.ReadNode(raw)) },
	}
}

// DescribeNode returns a node as one that is in no pool.
func DescribeNode(node *rancher.Node) *family.Machine {
	shown := &family.Machine{Name: node.Called(), State: "NotReady", KubernetesVersion: node.KubeletVersion}
	if node.Ready {
		shown.State = "Ready"
	}
	return shown
}
