package cli

import (
	"cmp"
	"context"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/kinds/hosted"
	"github.com/drover-dev/drover/internal/rancher"
)

// machineView is a machine of a ClusterV2, or a node of a GKECluster.
type machineView struct {
	Name              string   `json:"name"`
	State             string   `json:"state"`
	KubernetesVersion string   `json:"kubernetesVersion,omitempty"`
	Roles             []string `json:"roles,omitempty"`
	Failure           string   `json:"failure,omitempty"`

	pool string
}

func readMachineView(raw jsontree.Object) *machineView {
	return newMachineView(jsontree.Get[string](raw, "/metadata/namespace"), rancher.ReadMachine(raw))
}

func newMachineView(namespace string, machine *rancher.Machine) *machineView {
	view := &machineView{
		Name: machine.Name, State: "Provisioning", KubernetesVersion: machine.KubeletVersion,
		pool: machine.Pool,
	}
	if machine.Failure != "" {
		// A driver's text may quote secrets, which only the manager knows.
		view.Failure = "for the driver's error: " +
			text.ShellWords("kubectl", "-n", namespace, "describe", "machines.cluster.x-k8s.io", machine.Name)
	}
	for _, role := range rancher.AllRoles {
		if machine.Roles.Has(role) {
			view.Roles = append(view.Roles, role.String())
		}
	}
	switch {
	case machine.Deleting:
		view.State = "Deleting"
	case machine.Failure != "":
		view.State = "Failed"
	case machine.Healthy:
		view.State = "Ready"
	case machine.Unknown:
		view.State = "Unknown"
	case !machine.Booting():
		view.State = "NotReady"
	}
	return view
}

func readNodeView(raw jsontree.Object) *machineView {
	node := hosted.ReadNode(raw)
	if node == nil {
		return nil
	}
	view := &machineView{
		Name:              cmp.Or(jsontree.Get[string](raw, "/status/nodeName"), jsontree.Get[string](raw, "/metadata/name")),
		State:             "NotReady",
		KubernetesVersion: jsontree.Get[string](raw, "/status/internalNodeStatus/nodeInfo/kubeletVersion"),
		// A node has the labels of its pool's entry, by which a successor is known.
		pool: hosted.PoolNameOf(jsontree.Object{"name": node.Pool, "config": jsontree.Object{"labels": jsontree.Get[any](raw, "/status/nodeLabels")}}),
	}
	if node.Ready {
		view.State = "Ready"
	}
	return view
}

// addMachines hangs Rancher's machines under their pools.
func (s *session) addMachines(ctx context.Context, cluster *clusterView) (err error) {
	var machines []*machineView
	switch {
	case cluster.ClusterID == "":
	case cluster.Kind == v1alpha1.KindGKECluster:
		machines, err = listViews(ctx, s, managementVersion.WithKind("Node"), readNodeView, client.InNamespace(cluster.ClusterID))
	default:
		machines, err = listViews(ctx, s, machineKind, readMachineView,
			client.InNamespace(cluster.Namespace), client.MatchingLabels{"cluster.x-k8s.io/cluster-name": cluster.Name})
	}
	cluster.attach(machines)
	return err
}

func (c *clusterView) attach(machines []*machineView) {
	slices.SortFunc(machines, func(a, b *machineView) int { return cmp.Compare(a.Name, b.Name) })
	for _, machine := range machines {
		if pool := c.pool(machine.pool); pool != nil {
			if known := pool.lastFailure; known != nil && known.Machine == machine.Name {
				machine.Failure = known.Message
			}
			pool.Nodes = append(pool.Nodes, *machine)
		} else {
			c.Nodes = append(c.Nodes, *machine)
		}
	}
}
