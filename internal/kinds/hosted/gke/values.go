package gke

import (
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/drover-dev/drover/internal/engine/rule"
)

// These rules are for what gke-operator hands to GKE unread.
var (
	clusterValues = rule.Table{
		{At: "/labels/*", Key: resourceLabelKey, Value: resourceLabelValue},
		{At: "/clusterIpv4Cidr", Value: rangeOrSize},
		{At: "/ipAllocationPolicy/clusterIpv4CidrBlock", Value: rangeOrSize},
		{At: "/ipAllocationPolicy/nodeIpv4CidrBlock", Value: rangeOrSize},
		{At: "/ipAllocationPolicy/servicesIpv4CidrBlock", Value: rangeOrSize},
		{At: "/privateClusterConfig/masterIpv4CidrBlock", Value: rule.CIDR},
		{At: authorized + "/cidrBlocks/*/cidrBlock", Value: rule.CIDR},
		{At: "/loggingService", Value: rule.OneOf("GKE",
			"logging.googleapis.com/kubernetes", "logging.googleapis.com", "none")},
		{At: "/monitoringService", Value: rule.OneOf("GKE",
			"monitoring.googleapis.com/kubernetes", "monitoring.googleapis.com", "none")},
	}
	poolValues = slices.Concat(rule.Node, rule.Table{
		{At: "/diskSizeGb", Value: rule.Matches(`0|\d{2,}`, "GKE makes no disk below 10 GB; write a larger size")},
		{At: "/tags/*", Value: rule.Matches(`[a-z]([-a-z0-9]{0,61}[a-z0-9])?`,
			"GKE rejects this network tag; "+
				"write up to 63 lower-case letters, digits and hyphens, starting with a letter")},
	}).Under("/config")
)

const resourceLabelForm = "up to 63 lower-case letters, digits, hyphens and underscores"

// isResourceLabel counts the characters itself: in the pattern, that would take megabytes.
func isResourceLabel(pattern string) func(string) bool {
	form := regexp.MustCompile(pattern)
	return func(text string) bool { return utf8.RuneCountInString(text) <= 63 && form.MatchString(text) }
}

var (
	resourceLabelKey = rule.Text(isResourceLabel(`^[\p{Ll}\p{Lo}][-_\p{Ll}\p{Lo}\p{N}]*$`),
		"Google Cloud rejects this key; write "+resourceLabelForm+", starting with a letter")
	resourceLabelValue = rule.Text(isResourceLabel(`^[-_\p{Ll}\p{Lo}\p{N}]*$`),
		"Google Cloud rejects this value; write "+resourceLabelForm)

	rangeSize   = regexp.MustCompile(`^/\d{1,2}$`)
	rangeOrSize = rule.Text(func(text string) bool { return rule.IsCIDR(text) || rangeSize.MatchString(text) },
		"is no address range; write one such as 10.96.0.0/14, or only its size, such as /14")
)
