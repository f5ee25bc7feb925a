package rke2

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/rule"
	"github.com/drover-dev/drover/internal/rancher"
)

// poolRules are for what Rancher hands to the kubelet and to Cluster API unread.
var poolRules = slices.Concat(rule.Node, rule.Table{
	{At: "/taints/*", Value: wholeTaint},
	{At: "/machineDeploymentLabels/*", Key: rule.LabelKey, Value: rule.LabelValue},
	{At: "/machineDeploymentAnnotations/*", Key: annotationKey},
	{At: "/rollingUpdate/maxSurge", Value: countOrPercentage},
	{At: "/rollingUpdate/maxUnavailable", Value: countOrPercentage},
	{At: "/maxUnhealthy", Value: func(value any) string {
		return countOrPercentage(intstr.Parse(text.JSON(value)).StrVal)
	}},
	{At: "/unhealthyRange", Value: rule.Matches(`\[\d+-\d+\]`,
		`Cluster API takes only a range such as "[1-3]"; write that`)},
})

// checkPool refuses a new value of a pool's entry that would fail only in Cluster API or on the nodes. Live may be nil.
func checkPool(live, target jsontree.Object) *problem.Problem {
	roles := rancher.ReadPool(target).Roles
	roleTaints := rule.Table{{At: "/taints/*", Value: func(taint any) string {
		id := jsontree.Get[string](taint, "/key") + ":" + jsontree.Get[string](taint, "/effect")
		// On K3s, Rancher leaves etcd's taint off a machine that also has the control plane.
		mayLackIt := roles.Has(rancher.ControlPlaneRole) && strings.HasPrefix(id, "node-role.kubernetes.io/etcd:")
		if isRoleTaint(id, roles) && !mayLackIt {
			return "Rancher adds this taint for the pool's roles, and no node can register with it twice; remove it"
		}
		return ""
	}}}
	return slices.Concat(poolRules, roleTaints).Check("spec", live, target)
}

var taintEffect = rule.OneOf("for its effect, the kubelet", "NoSchedule", "PreferNoSchedule", "NoExecute")

func wholeTaint(taint any) string {
	if jsontree.Get[string](taint, "/key") == "" {
		return "Rancher drops a taint that has no key; give it one"
	}
	return taintEffect(jsontree.Get[string](taint, "/effect"))
}

func annotationKey(key any) string { return rule.LabelKey(strings.ToLower(text.JSON(key))) }

func countOrPercentage(value any) string {
	written, _ := value.(string)
	if written == "" {
		return ""
	}
	if _, err := intstr.GetScaledValueFromIntOrPercent(new(intstr.FromString(written)), 0, false); err != nil {
		return `Cluster API takes only a count or a percentage; write one such as 2 or "25%"`
	}
	return ""
}
