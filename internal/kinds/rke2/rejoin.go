package rke2

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// countRejoins adds to each step the machines that it may restart by taking away the one that they joined through.
// Servers join through the first etcd machine, and workers each through one control-plane machine. Only the
// nodes' plans, which are secret, say which, so the count is the most that it can be.
func (p *planner) countRejoins(steps []*plan.Step) {
	if p.Live == nil || !p.hasBeenUp() {
		return
	}
	for _, step := range steps {
		pool := p.Live.Pool(step.Pool)
		takesMachines := step.Shrinks || step.Impact == v1alpha1.ImpactReplace
		if pool == nil || !takesMachines || step.Machines == 0 {
			continue
		}
		rejoining := p.machinesWhere(func(roles rancher.Roles) bool {
			if roles.Has(servers) {
				return pool.Roles.Has(rancher.Etcd)
			}
			return pool.Roles.Has(rancher.ControlPlaneRole)
		})
		rejoining[pool.Name] -= step.Machines
		if rejoining[pool.Name] <= 0 {
			delete(rejoining, pool.Name)
		}
		step.Rejoining = rejoining
	}
}
