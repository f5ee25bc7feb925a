package rke2

import (
	"cmp"
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/rollout"
	"github.com/drover-dev/drover/internal/kinds/template"
	"github.com/drover-dev/drover/internal/rancher"
)

// inherit returns the observation with its template, which may be missing, merged into the manifests.
func (in Input) inherit(from *v1alpha1.ClusterTemplate) Input {
	if from == nil {
		return in
	}
	in.Expansion = template.Expand(from, in.Manifest, in.Pools)
	in.Manifest = in.Expansion.Cluster
	in.Pools = in.Expansion.Pools
	return in
}

// checkTemplate stalls a cluster whose template is missing. Taking that for an empty one would strip the cluster.
func (in Input) checkTemplate() *problem.Problem {
	if in.Manifest == nil || in.Manifest.TemplateName() == "" || in.Expansion != nil {
		return nil
	}
	return problem.At("spec.templateRef").Stall(v1alpha1.ReasonTemplateNotFound,
		"ClusterTemplate %q does not exist in this namespace, so nothing is written; apply it, or correct the name",
		in.Manifest.TemplateName())
}

// fleet returns what the template and the policy say to the gates.
func (in Input) fleet() gate.Fleet {
	fleet := in.Fleet
	if in.Expansion != nil {
		from := in.Expansion.Template
		fleet.Template = from.Name
		fleet.Revision = template.Revision(from)
		fleet.RevisionApproved = slices.Contains(rollout.Approvals(from), fleet.Revision)
	}
	return fleet
}

// withVersionFloor takes a version from the template for a minimum, so that reverting the template stalls no
// cluster that has upgraded. A version that no machine has reached can still be taken back.
func (in Input) withVersionFloor() Input {
	if in.Expansion == nil || in.Live == nil || in.Expansion.Own(plan.NoPool)[rancher.KubernetesVersion.Base()] != nil {
		return in
	}
	wanted := in.Manifest.Spec.KubernetesVersion
	isPast := func(release string) bool { return plan.CompareVersions(release, wanted) > 0 }
	if rancher.SameDistribution(wanted, in.liveVersion()) && slices.ContainsFunc(in.runningReleases(), isPast) {
		in.Manifest = new(*in.Manifest)
		in.Manifest.Spec.KubernetesVersion = in.liveVersion()
	}
	return in
}

// keepImpliedStatuses gives the cluster's status those of the pools that have no object to hold one.
func (in Input) keepImpliedStatuses(decided decision.Decision, now time.Time) {
	if in.Manifest == nil || in.checkTemplate() != nil {
		return
	}
	cluster, _ := decided.Reports[0].Updated.(*v1alpha1.ClusterV2)
	cluster.Status.TemplatePools = nil
	for _, report := range decided.Reports {
		if pool, _ := report.Updated.(*v1alpha1.MachinePool); report.Implied {
			report.SetConditions(decided.Secrets, now)
			cluster.Status.TemplatePools = append(cluster.Status.TemplatePools,
				v1alpha1.TemplatePoolStatus{Name: pool.PoolName(), MachinePoolStatus: pool.Status})
		}
	}
}

// inheritedSpec implements family.Family's Inherit.
func inheritedSpec(manifest jsontree.Object, find func(kind, name string) jsontree.Object) jsontree.Object {
	spec := jsontree.Get[jsontree.Object](manifest, record.Spec)
	templateOf := func(cluster jsontree.Object) jsontree.Object {
		return find(v1alpha1.KindClusterTemplate, jsontree.Get[string](cluster, "/spec/templateRef/name"))
	}
	if manifest["kind"] == v1alpha1.KindClusterV2 {
		return template.Merge(jsontree.Get[jsontree.Object](templateOf(manifest), "/spec/cluster"), spec)
	}
	cluster := find(v1alpha1.KindClusterV2, jsontree.Get[string](spec, "/clusterRef/name"))
	name := cmp.Or(jsontree.Get[string](spec, "/poolName"), jsontree.Get[string](manifest, "/metadata/name"))
	inherited := jsontree.Copy(jsontree.Entry(templateOf(cluster), "/spec/pools", "poolName", name))
	delete(inherited, "poolName")
	return template.Merge(inherited, spec)
}
