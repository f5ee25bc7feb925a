package rke2

import (
	"fmt"
	"net"
	"slices"
	"strings"

	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/rule"
)

// commonOptionRules are for the options that RKE2 has from K3s.
var commonOptionRules = rule.Table{
	{At: "/*", Key: optionName},
	{At: "/cluster-cidr", Value: eachOf(rule.CIDR)},
	{At: "/service-cidr", Value: eachOf(rule.CIDR)},
	{At: "/cluster-dns", Value: eachOf(rule.Text(isIP, "is no IP address; write one such as 10.43.0.10"))},
	{At: "/service-node-port-range", Value: rule.Parses(utilnet.ParsePortRange,
		"is no range of ports; write one such as 30000-32767")},
	{At: "/egress-selector-mode", Value: rule.OneOf("the server", "agent", "cluster", "pod", "disabled")},
	{At: "/etcd-snapshot-schedule-cron", Value: snapshotSchedule},
	{At: "/etcd-s3-endpoint", Value: rule.S3Endpoint},
	{At: "/etcd-s3-bucket", Value: rule.S3Bucket},
	{At: "/node-label", Value: rule.Never("Rancher overwrites this option; set labels on the MachinePool")},
	{At: "/node-taint", Value: rule.Never("Rancher overwrites this option; set taints on the MachinePool")},
	{At: "/kubelet-arg/*", Value: kubeletArgument},
	{At: "/kube-proxy-arg/*", Value: argument},
	{At: "/kube-apiserver-arg/*", Value: argument},
	{At: "/kube-controller-manager-arg/*", Value: argument},
	{At: "/kube-scheduler-arg/*", Value: argument},
}

// usualOptions are those that teams set most. Others pass unchecked, as each release brings new ones.
var usualOptions = []string{
	"audit-policy-file", "cloud-provider-config", "cloud-provider-name", "cluster-cidr", "cluster-dns",
	"cluster-domain", "cni", "disable", "disable-cloud-controller", "disable-kube-proxy", "etcd-arg",
	"etcd-expose-metrics", "ingress-controller", "kube-apiserver-arg", "kube-controller-manager-arg",
	"kube-proxy-arg", "kube-scheduler-arg", "kubelet-arg", "profile", "protect-kernel-defaults",
	"secrets-encryption", "selinux", "service-cidr", "service-node-port-range", "system-default-registry",
	"tls-san", "write-kubeconfig-mode",
}

var withoutSeparators = strings.NewReplacer("-", "", "_", "")

// optionName refuses a usual option in another case, with underscores, or in the plural.
func optionName(key any) string {
	name := text.JSON(key)
	written := withoutSeparators.Replace(strings.ToLower(name))
	for _, usual := range usualOptions {
		meant := withoutSeparators.Replace(usual)
		resembles := written == meant || written == meant+"s"
		if resembles && name != usual {
			return fmt.Sprintf("Rancher drops an option that it does not know; did you mean %q?", usual)
		}
	}
	return ""
}

var k3sOptionRules = rule.Table{
	{At: "/cni", Value: rule.Never("K3s has no such option, and would run Flannel; remove it")},
	{At: "/profile", Value: rule.Never("K3s has no such option, and would harden nothing; remove it")},
}

func isRKE2(kubernetesVersion string) bool { return strings.Contains(kubernetesVersion, "rke2") }

func optionRules(kubernetesVersion string) rule.Table {
	if !isRKE2(kubernetesVersion) {
		return slices.Concat(commonOptionRules, k3sOptionRules)
	}
	return slices.Concat(commonOptionRules, rule.Table{{At: "/cni", Value: cniChoice}, profileRule(kubernetesVersion)})
}

func profileRule(kubernetesVersion string) rule.Rule {
	profiles := []string{"cis", "etcd"}
	if takesNumberedProfiles(kubernetesVersion) {
		profiles = append(profiles, "cis-1.5", "cis-1.6", "cis-1.23")
	}
	return rule.Rule{At: "/profile", Value: rule.OneOf("RKE2", profiles...)}
}

func takesNumberedProfiles(kubernetesVersion string) bool {
	parsed, err := version.ParseGeneric(kubernetesVersion)
	return err != nil || parsed.Minor() < 30
}

// optionValues splits an option that is a list, or has commas, as RKE2 and K3s do.
func optionValues(option any) (values []string) {
	for _, entry := range asList(option) {
		if !jsontree.IsEmpty(entry) {
			values = append(values, strings.Split(text.JSON(entry), ",")...)
		}
	}
	return values
}

func eachOf(check rule.Check) rule.Check {
	return func(option any) string {
		for _, value := range optionValues(option) {
			if fault := check(value); fault != "" {
				return fault
			}
		}
		return ""
	}
}

func isIP(address string) bool { return net.ParseIP(address) != nil }

const multus = "multus"

var cniName = rule.OneOf("RKE2", "calico", "canal", "cilium", "flannel", "none")

func cniChoice(option any) string {
	switch names := optionValues(option); {
	case len(names) == 0:
		return ""
	case len(names) == 1 && names[0] != multus:
		return cniName(names[0])
	case len(names) == 2 && names[0] == multus:
		return cniName(names[1])
	default:
		return "RKE2 takes one network plugin, or multus and then one; write such as calico, or [multus, calico]"
	}
}

// argument leaves the names of flags to the component, which gets new ones with each release.
var argument = rule.Matches(`(?s)[^\s={]+(=.*)?`,
	`the component would not start, as it has no such flag; write each argument as one string, "name=value"`)

func kubeletArgument(value any) string {
	labels, isLabels := strings.CutPrefix(strings.TrimLeft(text.JSON(value), "-"), "node-labels=")
	if !isLabels {
		return argument(value)
	}
	return eachOf(func(label any) string {
		key, _, _ := strings.Cut(fmt.Sprint(label), "=")
		if key == "" {
			return ""
		}
		return rule.NodeLabelKey(strings.TrimSpace(key))
	})(labels)
}
