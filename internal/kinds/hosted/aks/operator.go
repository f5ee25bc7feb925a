package aks

import (
	"cmp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/kinds/hosted"
	"github.com/drover-dev/drover/internal/rancher"
)

var (
	// startUpdate lists the fields for whose change the operator updates the cluster.
	startUpdate = []jsontree.Path{hosted.ClusterVersion, ipRanges, routing, monitoring}
	// resetIfNull lists what that update resets, unless the operator is told it: null opens the API server
	// to everyone, removes the tags, and asks for kubenet.
	resetIfNull = []jsontree.Path{ipRanges, "/tags", plugin, outbound, balancer, routing, workspaceName, workspaceGroup}
)

// MendCluster drops the values that Azure has already, unless they must come along with an update.
// For an imported cluster, the operator starts that from Azure's values itself.
func (r rules) MendCluster(cluster, upstream jsontree.Object) {
	hosted.DropUnchanged(r, cluster, upstream, startUpdate...)
	hosted.DropUnchanged(r, cluster, upstream, "/tags")
	isTold := func(path jsontree.Path) bool { return cluster[path.Base()] != nil }
	if has(cluster, hosted.Imported) || !slices.ContainsFunc(startUpdate, isTold) {
		return
	}
	for _, path := range resetIfNull {
		if !isTold(path) {
			jsontree.Transfer(cluster, upstream, path)
		}
	}
}

// MendPool leaves a pool its bounds only while it is autoscaled: otherwise they block the work on every pool.
func (rules) MendPool(pool, _ jsontree.Object) {
	if has(pool, autoscaled) {
		jsontree.Set(pool, minCount, jsontree.Get[int64](pool, minCount))
		return
	}
	jsontree.Remove(pool, minCount)
	jsontree.Remove(pool, maxCount)
}

// Spell returns the one form of values that mean the same to Azure, which ignores the case of names.
func (rules) Spell(path jsontree.Path, value any) any {
	written, _ := value.(string)
	switch path {
	case "/vmSize", subnetID, "/userAssignedIdentity", "/privateDnsZone", plugin, policy, outbound, balancer,
		workspaceName, workspaceGroup:
		value = strings.ToLower(written)
	case "/sshPublicKey":
		value = strings.TrimSpace(written)
	}
	return hosted.SpellPlainly(value)
}

// rateRanges knows that the operator only ever adds to an imported cluster's ranges, and updates it for ever
// unless it is told them in the order that results.
func rateRanges(step *plan.Step, change hosted.Change) any {
	if hosted.LetsAllIn(change.Want) && !hosted.LetsAllIn(change.Have) {
		hosted.RateOpening(step)
	}
	if !has(change.Cluster, hosted.Imported) {
		return change.Want
	}
	wanted, _ := change.Want.([]any)
	reported, _ := change.Reported.([]any)
	if slices.ContainsFunc(reported, func(old any) bool { return !slices.Contains(wanted, old) }) {
		step.Blocked = problem.That("spec.authorizedIpRanges").Stall(v1alpha1.ReasonImmutableField,
			"lacks a range that Rancher cannot take from an imported cluster; remove it in Azure, or put it back")
	}
	added := slices.DeleteFunc(slices.Clone(wanted), func(other any) bool { return slices.Contains(reported, other) })
	return append(append([]any{}, reported...), added...)
}

// refuseMovingWorkspace knows that the operator looks at the workspace only when it turns monitoring on.
func refuseMovingWorkspace(step *plan.Step, change hosted.Change) any {
	step.After = []plan.Address{{Path: monitoring}}
	if has(change.Cluster, monitoring) {
		step.Blocked = problem.That(problem.FieldAt(step.Path)).Stall(v1alpha1.ReasonImmutableField,
			"cannot change while monitoring is on; put it back, or first set monitoring: false without a workspace")
	}
	return change.Want
}

// sendNoTaints spells none as an empty list, as the operator leaves the taints alone for null.
func sendNoTaints(pool jsontree.Object, change hosted.Change) {
	if change.Want == nil {
		jsontree.Set(pool, taints, []any{})
	}
}

func keepASystemPool(step *plan.Step, change hosted.Change) any {
	isAnother := func(other any) bool {
		return jsontree.Get[string](other, mode) == system && jsontree.Get[any](other, "/name") != change.Pool["name"]
	}
	if change.Want != system && !slices.ContainsFunc(jsontree.Get[[]any](change.Cluster, nodePools), isAnother) {
		step.Blocked = problem.That("spec.mode").Stall(v1alpha1.ReasonLastMachine,
			"must stay System in the cluster's last such pool; give another pool that mode first")
	}
	return change.Want
}

func refuseIgnoredCount(step *plan.Step, change hosted.Change) any {
	if has(change.Pool, autoscaled) && change.DeclaredPool[autoscaled.Base()] == nil {
		step.Blocked = problem.That("spec.count").Invalid(
			"has no effect, as Azure autoscales the pool; set enableAutoScaling: false, or declare its bounds")
	}
	return change.Want
}

const system = "System"

// Zones is 1, as a pool's count is that of all its nodes.
func (rules) Zones(jsontree.Object) int32 { return 1 }

// Essential accepts a pool that runs Azure's own pods.
func (rules) Essential(pool jsontree.Object) bool { return jsontree.Get[string](pool, mode) == system }

// Irreplaceable returns the label by which AKS marks a Spot machine, or a system that Rancher cannot ask for.
func (rules) Irreplaceable(node *rancher.Node, _ jsontree.Object, _ bool) string {
	return cmp.Or(
		hosted.UnusualLabel(node, "kubernetes.azure.com/scalesetpriority", "regular"),
		hosted.UnusualLabel(node, "kubernetes.io/os", "linux"),
		hosted.UnusualLabel(node, "kubernetes.azure.com/os-sku", "Ubuntu"),
		hosted.UnusualLabel(node, "kubernetes.azure.com/fips_enabled", "false"),
	)
}
