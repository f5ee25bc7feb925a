package rke2

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

func (in Input) deploymentOf(pool string) *rancher.Deployment {
	name := rancher.DeploymentName(in.Name, pool)
	for _, deployment := range in.Deployments {
		if strings.EqualFold(deployment.Name, name) {
			return deployment
		}
	}
	return nil
}

// machinesOf returns a pool's machines, or those of plan.CustomNodes.
func (in Input) machinesOf(pool string) []*rancher.Machine {
	return slices.DeleteFunc(slices.Clone(in.Machines), func(machine *rancher.Machine) bool {
		return machine.Pool != pool
	})
}

func (in Input) counts(pool *rancher.Pool) v1alpha1.MachineCounts {
	counts := v1alpha1.MachineCounts{Machines: pool.Quantity}
	machines := in.machinesOf(pool.Name)
	for _, machine := range machines {
		if machine.Healthy {
			counts.ReadyMachines++
		}
	}
	if deployment := in.deploymentOf(pool.Name); deployment != nil && len(machines) == 0 {
		counts.ReadyMachines = deployment.Ready
	}
	return counts
}

// stayingIn returns a pool's machines but for those that are being deleted.
func (in Input) stayingIn(pool string) []*rancher.Machine {
	return slices.DeleteFunc(in.machinesOf(pool), func(machine *rancher.Machine) bool { return machine.Deleting })
}

// hasBeenUp reports whether the cluster has ever had anything to lose.
func (in Input) hasBeenUp() bool {
	wasReady := in.Live != nil && in.Live.HasBeenReady
	initialized := in.ControlPlane != nil && in.ControlPlane.Initialized
	return wasReady || initialized ||
		slices.ContainsFunc(in.Machines, func(machine *rancher.Machine) bool { return machine.Healthy }) ||
		slices.ContainsFunc(in.Deployments, func(deployment *rancher.Deployment) bool { return deployment.Ready > 0 })
}

// machinesWhere counts by pool the machines whose roles match, with those in no pool under plan.CustomNodes.
func (in Input) machinesWhere(matches func(rancher.Roles) bool) map[string]int32 {
	counts := map[string]int32{}
	for _, pool := range in.Live.Pools {
		if matches(pool.Roles) {
			counts[pool.Name] = pool.Quantity
		}
	}
	for _, machine := range in.machinesOf(plan.CustomNodes) {
		if matches(machine.Roles) {
			counts[plan.CustomNodes]++
		}
	}
	return counts
}
