package simrancher

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

// clusterAPI is what turns deployments into machines. With realControllers, Cluster API's own controllers
// decide, and the simulator follows their Machines. With standIn, the simulator decides and writes the Machines.
//
// A machine's life is the same in both. Cluster API adds it, the cloud boots it, and the planner joins it.
// Anyone may retire it. Cluster API then dismisses its host, the cloud destroys that, and Cluster API forgets it.
type clusterAPI interface {
	// applyCompanions writes what Cluster API needs of Rancher besides the control plane and the pools' own objects.
	applyCompanions(ctx context.Context, pools []generatedPool) error
	// observe adds, retires, dismisses and forgets the site's machines.
	observe(ctx context.Context) error
	// publish writes what has become of them.
	publish(ctx context.Context) error
	// dismantle starts the removal of all that a deleted Cluster has, and reports whether only machines are left.
	dismantle(ctx context.Context) (done bool, err error)
	// abandon lets go of the machines of a Cluster that has vanished without waiting for them.
	abandon(ctx context.Context) error
}

func (p *pass) clusterAPI() clusterAPI {
	if p.opts.StandIn {
		return standIn{p}
	}
	return realControllers{p}
}

// requestDeletion deletes the Machine of a machine that has been retired, once.
func (p *pass) requestDeletion(ctx context.Context, m *machine) error {
	if m.staying() || m.deleteSent {
		return nil
	}
	err := client.IgnoreNotFound(p.live.Delete(ctx, p.capiObject("Machine", p.key.Namespace, m.name)))
	m.deleteSent = err == nil
	return err
}
