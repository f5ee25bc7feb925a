package cli

import (
	"cmp"
	"context"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/family"
)

// machineView is a machine or a node, as status -o json prints it.
type machineView struct {
	Name              string   `json:"name"`
	State             string   `json:"state"`
	KubernetesVersion string   `json:"kubernetesVersion,omitempty"`
	Roles             []string `json:"roles,omitempty"`
	Failure           string   `json:"failure,omitempty"`
}

// addMachines hangs Rancher's machines under their pools.
func (s *session) addMachines(ctx context.Context, view *clusterView) error {
	f, _, _ := families.Find(view.Kind)
	cluster, hasManifest := view.manifest.(v1alpha1.Cluster)
	if !hasManifest || view.ClusterID == "" || f.Machines == nil {
		return nil
	}
	query := f.Machines(cluster)
	machines, err := listViews(ctx, s, query.Kind.WithVersion(""), query.Read,
		client.InNamespace(query.Namespace), client.MatchingLabels(query.Labels))
	view.attach(machines)
	return err
}

func (c *clusterView) attach(machines []*family.Machine) {
	slices.SortFunc(machines, func(a, b *family.Machine) int { return cmp.Compare(a.Name, b.Name) })
	for _, machine := range machines {
		view := machineView{machine.Name, machine.State, machine.KubernetesVersion, machine.Roles, machine.Failure}
		pool := c.pool(machine.Pool)
		if pool == nil {
			c.Nodes = append(c.Nodes, view)
			continue
		}
		if known := pool.lastFailure; known != nil && known.Machine == machine.Name {
			view.Failure = known.Message
		}
		pool.Nodes = append(pool.Nodes, view)
	}
}
