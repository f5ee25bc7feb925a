package rke2

import (
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/kinds/operation"
)

// operationsOf needs a cluster that Rancher has.
func operationsOf(in Input) operation.ForPlan {
	return operation.Input{
		Name: in.Name, Operations: in.Operations, Backups: in.Backups, Restores: in.Restores,
		Cluster: in.Live, ControlPlane: in.ControlPlane, Machines: in.Machines,
	}.ForPlan()
}

// operationSteps returns one for each operation that waits.
func (p *planner) operationSteps() []*plan.Step {
	if !p.owned() {
		return nil
	}
	return p.operations.Steps(p.rollout, p.now)
}

// holdForOperation takes a further change to a pool that is rolling for its repair, as the gates do.
func (p *planner) holdForOperation(steps []*plan.Step, pools map[string]poolPlan) {
	p.operations.Hold(steps, func(step *plan.Step) bool {
		isRolling := p.scope.Record.Pools[step.Pool].Rolling && pools[step.Pool].Progress != nil
		return step.Repair || isRolling
	})
}

// rollout returns how far Rancher has come with the cluster as it has it, whatever the manifests say.
func (in Input) rollout() operation.Rollout {
	result := operation.Rollout{ControlPlane: in.planeProgress(), Mixed: sets.New[string]()}
	for _, pool := range in.Live.Pools {
		result.Pools = problem.Worst(result.Pools, in.poolProgress(&pool).About("pool "+pool.Name))
		deployment := in.deploymentOf(pool.Name)
		if deployment == nil || !in.poolReceived(&pool) || in.hasOutdatedMachines(deployment) {
			result.Mixed.Insert(pool.Name)
		}
	}
	return result
}
