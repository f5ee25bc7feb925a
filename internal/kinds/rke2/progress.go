package rke2

import (
	"cmp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// received reports whether Rancher has generated its objects from the Cluster's current spec.
// Until then its conditions speak of an earlier one.
func (in Input) received() bool {
	if in.Live == nil || in.ControlPlane == nil {
		return false
	}
	samePrime := in.ControlPlane.Prime == nil || *in.ControlPlane.Prime == in.Live.Annotation(rancher.PrimeAnnotation)
	return samePrime && in.ControlPlane.Received.Whole == in.Live.Digests.Whole
}

// frozen returns Rancher's error if it cannot generate the cluster's objects. Nothing moves while it lasts.
func (in Input) frozen() *problem.Problem {
	if in.Live == nil || !in.Live.Generated.IsFalse() {
		return nil
	}
	return problem.Stall(v1alpha1.ReasonRancherError, "Rancher cannot act on the cluster: %s",
		in.Live.Generated.Message)
}

// clusterProgress returns why the cluster, apart from its pools, is not rolled out.
func (in Input) clusterProgress() *problem.Problem {
	progress := in.planeProgress()
	upgrade := in.upgradeOf(in.Machines)
	if upgrade == nil || progress == nil || progress.Reason != v1alpha1.ReasonRollingOut {
		return progress
	}
	return problem.RollingOut("%s. Now: %s",
		plan.DescribeUpgrade(in.ControlPlane.AppliedVersion, upgrade), progress.Message())
}

func (in Input) planeProgress() *problem.Problem {
	if trouble := problem.Worst(in.frozen(), in.unmetDemand(), in.restoring()); trouble != nil {
		return trouble
	}
	if !in.received() || !in.Live.Generated.IsTrue() {
		return problem.RollingOut("waiting for Rancher to take up the cluster's spec")
	}
	if snapshot, _ := in.Live.Operations(in.ControlPlane); snapshot.Running() {
		return problem.Wait(v1alpha1.ReasonSnapshotting,
			"Rancher is taking an etcd snapshot, and rolls out nothing else meanwhile")
	}
	if in.ControlPlane.Paused() {
		return problem.RollingOut("Cluster API is paused for this cluster, as after an abandoned restore or rotation, "+
			"so no machine is created, deleted or configured. Unless you paused it on purpose: %s",
			in.Live.UnpauseCommand())
	}
	for _, condition := range []rancher.Condition{in.ControlPlane.Ready, in.ControlPlane.Reconciled} {
		if condition.IsFalse() && condition.Reason == "Error" {
			return problem.Stall(v1alpha1.ReasonRancherError, "Rancher reports: %s", condition.Message)
		}
		if !condition.IsTrue() {
			return problem.RollingOut("%s", cmp.Or(condition.Message, "waiting for the control plane"))
		}
	}
	if !in.ControlPlane.Applied {
		return problem.RollingOut("waiting for Rancher to roll out %s", unapplied(in.ControlPlane))
	}
	for _, machine := range in.Machines {
		if machine.Pool != plan.CustomNodes && in.Live.Pool(machine.Pool) == nil {
			return problem.RollingOut("waiting for machine %s of removed pool %s to go", machine.Name, machine.Pool)
		}
	}
	return nil
}

// unapplied names what the control plane has been given and has not rolled out.
func unapplied(plane *rancher.ControlPlane) string {
	const maxListed = 5
	var paths []string
	for _, path := range plane.Unapplied[:min(len(plane.Unapplied), maxListed)] {
		paths = append(paths, string(path))
	}
	return cmp.Or(strings.Join(paths, ", "), "the cluster's spec")
}

// poolProgress returns why a pool is not rolled out.
func (in Input) poolProgress(pool *rancher.Pool) *problem.Problem {
	if trouble := in.frozen(); trouble != nil {
		return trouble
	}
	if pool == nil || !in.poolReceived(pool) {
		return problem.RollingOut("waiting for Rancher to take up the pool's spec")
	}
	deployment := in.deploymentOf(pool.Name)
	if deployment == nil {
		return nil
	}
	if pool.Paused && !in.settled(deployment) {
		return problem.RollingOut("paused with %d/%d ready; set spec.paused: false to go on",
			deployment.Ready, deployment.Wanted)
	}
	if failure := in.failureOf(pool); failure != nil {
		return problem.Stall(v1alpha1.ReasonMachineFailed,
			"machine %s failed: %s; check the machine config, the credential and the cloud's quota",
			failure.Machine, failure.Message)
	}
	if !in.settled(deployment) || len(in.machinesOf(pool.Name)) > int(deployment.Wanted) {
		return problem.RollingOut("%s", in.tallyOf(pool.Name, deployment))
	}
	return in.nodeProgress(pool)
}

// poolReceived reports whether the pool's MachineDeployment, which Rancher updates a moment after the
// control plane, is the one for the pool's current entry.
func (in Input) poolReceived(pool *rancher.Pool) bool {
	if in.ControlPlane == nil || !in.Live.Generated.IsTrue() {
		return false
	}
	if in.ControlPlane.Received.Pools[pool.Name] != in.Live.Digests.Pools[pool.Name] {
		return false
	}
	deployment := in.deploymentOf(pool.Name)
	if deployment == nil {
		// Through 2.12, Rancher deletes the deployment of an empty pool.
		return pool.Quantity == 0 && len(in.machinesOf(pool.Name)) == 0
	}
	madeFrom := pool.Config.Name
	if pool.Config.Driver() == "" {
		madeFrom = deployment.Template
	} else if template := in.Templates[deployment.Template]; template != nil {
		madeFrom = template.ClonedFrom
	}
	sizedByAutoscaler := pool.Autoscaled && in.WhyNoAutoscaler == ""
	hasSize := deployment.Wanted == pool.Quantity || sizedByAutoscaler
	return madeFrom == pool.Config.Name && deployment.Observed && hasSize && deployment.Matches(pool)
}

// settled reports whether a deployment has all its machines, ready and from its current templates. Its own count of
// those that are up to date trails a change of template, so the MachineSets have to agree.
func (in Input) settled(d *rancher.Deployment) bool {
	outdated := slices.ContainsFunc(in.MachineSets, func(set *rancher.MachineSet) bool { return set.IsOutdatedIn(d) })
	return !outdated && d.Total == d.Wanted && d.Ready == d.Wanted && d.UpToDate == d.Wanted
}

func (p *planner) undeclaredPoolProgress() (progress *problem.Problem) {
	if p.Live == nil {
		return nil
	}
	for _, pool := range p.Live.Pools {
		if p.scope.Declared[pool.Name] == nil {
			progress = problem.Worst(progress, p.poolProgress(&pool).About("pool "+pool.Name))
		}
	}
	return progress
}
