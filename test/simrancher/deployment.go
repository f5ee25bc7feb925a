package simrancher

import (
	"cmp"
	"context"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// deployment is a MachineDeployment as last applied. It keeps working while its cluster is frozen.
type deployment struct {
	name       string
	generation int64
	pool       *provv1.RKEMachinePool
	replicas   int
	desired    blueprint

	// active is what the stand-in makes new machines from. Pausing holds it back, so a paused deployment
	// still scales but does not roll, and one that starts paused has no machines.
	active blueprint
	// listed is whether the simulator's cache has shown the object.
	listed bool
}

func rollingLimits(pool *provv1.RKEMachinePool) (surge, unavailable *intstr.IntOrString) {
	update := cmp.Or(pool.RollingUpdate, &provv1.RKEMachinePoolRollingUpdate{})
	return cmp.Or(update.MaxSurge, new(intstr.FromInt32(1))), cmp.Or(update.MaxUnavailable, new(intstr.FromInt32(0)))
}

func hasHealthCheck(pool *provv1.RKEMachinePool) bool {
	return pool.UnhealthyNodeTimeout != nil && pool.UnhealthyNodeTimeout.Duration > 0
}

func (s *site) machinesOf(d *deployment) []*machine {
	return filter(s.machines, func(m *machine) bool { return m.deployment == d.name })
}

// removeDeployment takes all its machines at once, whatever their roles.
func (p *pass) removeDeployment(ctx context.Context, name string) error {
	for _, kind := range []string{"MachineHealthCheck", "MachineDeployment"} {
		if err := p.remove(ctx, refOf(p.capiObject(kind, p.key.Namespace, name))); err != nil {
			return err
		}
	}
	delete(p.deployments, name)
	return nil
}
