package aks

import (
	"net/netip"
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/rule"
)

// These rules are for what aks-operator drops, or hands to Azure unread.
var (
	clusterValues = rule.Table{
		{At: ipRanges + "/*", Value: rule.Text(isRangeOrAddress,
			"is no address range; write one such as 203.0.113.0/24, with no space")},
		{At: "/podCidr", Value: rule.CIDR},
		{At: "/serviceCidr", Value: rule.CIDR},
		{At: "/dnsServiceIp", Value: rule.Parses(netip.ParseAddr, "is no address; write one such as 10.0.0.10")},
		{At: plugin, Value: rule.OneOf("aks-operator", "kubenet", "azure")},
		{At: policy, Value: rule.OneOf("aks-operator", "calico", "azure")},
		{At: outbound, Value: rule.OneOf("aks-operator", "loadBalancer", "managedNATGateway", "userDefinedRouting")},
		{At: balancer, Value: rule.Matches(`(?i)standard|basic`, "Azure takes only Standard or Basic; write one")},
	}
	poolValues = rule.Table{
		{At: "/nodeLabels/*", Key: rule.NodeLabelKey, Value: rule.LabelValue},
		{At: taints + "/*", Value: rule.Matches(`[^=:\s]+(=[^=:\s]*)?:(NoSchedule|PreferNoSchedule|NoExecute)`,
			"is no taint; write one such as team=data:NoSchedule")},
		{At: "/maxSurge", Value: rule.Matches(`\d+%?`, `is no number or percentage; write one such as "1" or "33%"`)},
		{At: osType, Value: rule.Text(func(text string) bool { return text == "Linux" },
			"Rancher creates only Linux pools; create this one in Azure, and then declare it")},
	}
)

func isRangeOrAddress(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil || rule.IsCIDR(text)
}

// CheckCluster refuses what aks-operator would drop, or Azure refuse.
func (rules) CheckCluster(cluster jsontree.Object) *problem.Problem {
	namesWorkspace := has(cluster, workspaceName) || has(cluster, workspaceGroup)
	switch {
	case namesWorkspace && !has(cluster, monitoring):
		return problem.That("spec.monitoring").Invalid("must be true for a workspace to count; set it, or name none")
	case has(cluster, private) && has(cluster, ipRanges):
		return problem.That("spec.authorizedIpRanges").Invalid("cannot be set in a private cluster; remove it")
	default:
		return nil
	}
}

// need is a field without which another has no effect.
type need struct{ field, needs jsontree.Path }

var needs = []need{
	{"/virtualNetwork", "/subnet"}, {"/subnet", "/virtualNetwork"}, {"/virtualNetworkResourceGroup", "/virtualNetwork"},
	{"/linuxAdminUsername", "/sshPublicKey"}, {"/sshPublicKey", "/linuxAdminUsername"}, {"/privateDnsZone", private},
}

// CheckNewCluster refuses a cluster that would be open to everyone without saying so, and what the operator would drop.
func (rules) CheckNewCluster(cluster jsontree.Object) *problem.Problem {
	for _, pair := range needs {
		if has(cluster, pair.field) && !has(cluster, pair.needs) {
			return problem.That(problem.FieldAt(pair.field)).Invalid(
				"has no effect without spec.%s; set that", pair.needs.Base())
		}
	}
	lacks := func(path jsontree.Path) bool { return !has(cluster, path) }
	azureCNI := cluster[plugin.Base()] == "azure"
	needsAzureCNI := cluster[policy.Base()] == "azure" || cluster[outbound.Base()] == "userDefinedRouting"
	switch {
	case cluster[ipRanges.Base()] == nil && !has(cluster, private):
		return problem.That("spec.authorizedIpRanges").Invalid("must say who may reach a new cluster's API server; " +
			"list their address ranges and Rancher's, write [] for everyone, or set privateCluster: true")
	case cluster["managedIdentity"] == false:
		return problem.That("spec.managedIdentity").Invalid("is true of every cluster that Rancher creates; remove it")
	case azureCNI && slices.ContainsFunc([]jsontree.Path{"/subnet", "/serviceCidr", "/dnsServiceIp"}, lacks):
		return problem.That("spec.networkPlugin").Invalid(
			"azure needs virtualNetwork, subnet, serviceCidr and dnsServiceIp; set those")
	case needsAzureCNI && !azureCNI:
		return problem.That("spec.networkPlugin").Invalid(
			"must be azure for networkPolicy azure, or outboundType userDefinedRouting; set it")
	default:
		return nil
	}
}

// CheckPool refuses a System pool that could be without nodes.
func (r rules) CheckPool(pool jsontree.Object) *problem.Problem {
	least := jsontree.Path("/count")
	if has(pool, autoscaled) {
		least = minCount
	}
	if r.Essential(pool) && !has(pool, least) {
		return problem.That(problem.FieldAt(least)).Invalid("must be 1 or more in a System pool; raise it")
	}
	return nil
}

// CheckPoolIn accepts all that CheckPool does.
func (rules) CheckPoolIn(_, _, _ jsontree.Object) *problem.Problem { return nil }
