package hosted

import (
	"cmp"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// operatorProgress returns gke-operator's failure, or that it is still at work.
func (p *planner) operatorProgress() *problem.Problem {
	for _, condition := range []rancher.Condition{p.provisioned, p.updated} {
		if reportsFailure(condition) {
			return problem.Stall(v1alpha1.ReasonRancherError, "Rancher reports: %s", condition.Message)
		}
	}
	switch {
	case p.upstream == nil || !p.provisioned.IsTrue():
		return problem.RollingOut("waiting for Rancher to create or import the cluster in GKE")
	case p.order.refused():
		return problem.Stall(v1alpha1.ReasonRancherError,
			"Rancher reports: %s. Drover sends the change again until GKE accepts it, or it is reverted",
			p.order.Refusal.Message)
	case p.upgrade() != nil:
		running := jsontree.Get[string](p.upstream, clusterVersion)
		return problem.RollingOut("GKE is upgrading the control plane: %s", plan.DescribeUpgrade(running, p.upgrade()))
	case !p.updated.IsTrue():
		return problem.RollingOut("%s", cmp.Or(p.updated.Message, "GKE is updating the cluster"))
	case p.order != nil:
		return problem.RollingOut("waiting for GKE to report the change to its pools")
	default:
		return nil
	}
}

// clusterProgress judges by what GKE reports: Rancher says Updated even of a change that was ignored.
func (p *planner) clusterProgress() *problem.Problem {
	if trouble := p.operatorProgress(); trouble != nil || p.declared == nil {
		return trouble
	}
	wanted := p.wanted()
	for _, key := range jsontree.Keys(wanted) {
		path := topLevel(key)
		reported := ConfigShape.Below(key) != nil && !p.fixedAtCreation(path) && !slices.Contains(LocatingFields, path)
		if reported && !reached(path, wanted[key], p.upstream[key]) {
			return problem.RollingOut("waiting for GKE to report the new %s", key)
		}
	}
	if ready := rancher.ReadCondition(p.Live.Object, "Ready"); ready.IsFalse() {
		return problem.RollingOut("Rancher cannot reach the cluster: %s. If this lasts, check its cattle-cluster-agent",
			ready.Message)
	}
	return nil
}

func reached(path jsontree.Path, want, reported any) bool {
	if path == clusterVersion || path == poolVersion {
		return reported != nil && !older(text.JSON(reported), text.JSON(want))
	}
	return alike(path, want, reported)
}

func (pl *pool) progress() *problem.Problem {
	behind := pl.behind()
	if operator := pl.operatorProgress(); behind != nil && operator.IsStalled() || !pl.provisioned.IsTrue() {
		return operator
	}
	return behind
}

// behind returns how GKE's report differs from the pool's manifest.
func (pl *pool) behind() *problem.Problem {
	reported := poolNamed(pl.upstream, nameOf(pl.incumbent))
	if reported == nil {
		return problem.RollingOut("waiting for GKE to report the pool")
	}
	for _, path := range inPlacePoolFields {
		if want, managed := pl.wanted[path]; managed && (path != count || pl.managesCount(reported)) && !reached(path, want, valueOf(reported, path)) {
			return awaitValue(path, reported, want)
		}
	}
	for _, member := range slices.Concat(pl.members(pl.upstream, pl.name), pl.members(pl.view, pl.name)) {
		if nameOf(member) != nameOf(reported) {
			return pl.awaitOneMember(reported, member)
		}
	}
	if counts := pl.counts(reported); counts.Machines > 0 && counts.ReadyMachines == 0 && !pl.scaledToZero(reported) {
		// gke-operator overlooks a pool that GKE failed to fill.
		return problem.RollingOut("0/%d ready; if this lasts, look for the pool's error in GKE", counts.Machines)
	}
	return nil
}

func awaitValue(path jsontree.Path, reported jsontree.Object, want any) *problem.Problem {
	if path == poolVersion && versionOf(reported) != "" {
		return problem.RollingOut("upgrading %s → %s", versionOf(reported), text.JSON(want))
	}
	return problem.RollingOut("waiting for GKE to report the new %s", path.Base())
}

// awaitOneMember tells which of a pool's two members is on its way out.
func (pl *pool) awaitOneMember(incumbent, other jsontree.Object) *problem.Problem {
	if differences, _ := pl.fixedDifferences(); len(differences) > 0 {
		return problem.RollingOut("replacing %s with %s", nameOf(incumbent), nameOf(other))
	}
	return problem.RollingOut("replacing %s with %s", nameOf(other), nameOf(incumbent))
}
