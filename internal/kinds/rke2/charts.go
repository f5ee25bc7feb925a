package rke2

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agext/levenshtein"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/rule"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	chartValues jsontree.Path = "/rkeConfig/chartValues"
	// upstreamTraefikCRDs is a real chart, one letter away from the one in K3s.
	upstreamTraefikCRDs = "traefik-crds"
)

// The charts that come with each distribution.
var (
	rke2Charts = []string{
		"rke2-calico", "rke2-calico-crd", "rke2-canal", "rke2-cilium", "rke2-flannel", "rke2-multus",
		"rke2-coredns", "rke2-ingress-nginx", "rke2-traefik", "rke2-traefik-crd", "rke2-metrics-server",
		"rke2-snapshot-controller", "rke2-snapshot-controller-crd", "rke2-snapshot-validation-webhook",
		"rke2-runtimeclasses", "rke2-security-responder", "rke2-ovirt-csi-driver",
		"rancher-vsphere-cpi", "rancher-vsphere-csi", "harvester-cloud-provider", "harvester-csi-driver",
	}
	k3sCharts = []string{"traefik", "traefik-crd"}
)

func chartRules(spec jsontree.Object) rule.Table {
	return rule.Table{{At: chartValues + "/*", Value: valuesOfChart, Key: bundledChart(spec)}}
}

// bundledChart returns a check that a name is no near miss of a bundled chart's.
func bundledChart(spec jsontree.Object) rule.Check {
	return func(name any) string {
		if meant := chartMeant(text.JSON(name), spec); meant != "" {
			return fmt.Sprintf("no such chart comes with the cluster, so this would be ignored; did you mean %q?",
				meant)
		}
		return ""
	}
}

func valuesOfChart(value any) string {
	if _, isMap := value.(jsontree.Object); !isMap {
		return "Rancher drops a chart's values unless they are a mapping; write them as one, and not as a string"
	}
	return ""
}

// chartMeant returns the bundled chart of which name is a near miss, or "".
// Any other name may be of the user's own HelmChart.
func chartMeant(name string, spec jsontree.Object) string {
	bundled := k3sCharts
	var networks []string
	if isRKE2(jsontree.Get[string](spec, rancher.KubernetesVersion)) {
		bundled = rke2Charts
		networks = Input{}.networkCharts(spec)
	}
	meant := text.Nearest(name, bundled)
	suffix, extends := strings.CutPrefix(strings.ToLower(name), meant)
	isSibling := extends && suffix != "-" && strings.ContainsAny(suffix, "-0123456789")
	if isSibling || name == upstreamTraefikCRDs || levenshtein.Distance(strings.ToLower(name), meant, nil) > 2 {
		meant = ""
	}
	words := func(chart string) []string { return slices.Sorted(strings.SplitSeq(chart, "-")) }
	for _, chart := range bundled {
		if chart == "rancher-"+name || slices.Equal(words(chart), words(name)) {
			meant = chart
		}
	}
	if slices.Contains(networks, "rke2-"+name) {
		meant = "rke2-" + name
	}
	if meant == "" || meant == name || declaresName(spec, name) {
		return ""
	}
	return meant
}

// declaresName reports whether additionalManifest may hold a HelmChart of that name.
func declaresName(spec jsontree.Object, name string) bool {
	documents := jsontree.Get[string](spec, rancher.RKEConfig+"/additionalManifest")
	words := strings.FieldsFunc(documents, func(r rune) bool { return strings.ContainsRune(" \t\r\n\"',{}", r) })
	return slices.Contains(words, name)
}

// networkCharts returns the charts that a cluster's network may come from.
// Without a bundled plugin, they are the charts that users commonly install themselves.
func (in Input) networkCharts(spec jsontree.Object) (charts []string) {
	plugins := []string{"none"}
	if isRKE2(jsontree.Get[string](spec, rancher.KubernetesVersion)) {
		plugins = networkPlugins(in.controlPlaneOptions(spec))
	}
	for _, plugin := range plugins {
		if plugin == "none" {
			charts = append(charts, "calico", "tigera-operator", "cilium", "flannel")
		} else {
			charts = append(charts, "rke2-"+plugin, "rke2-"+plugin+"-crd")
		}
	}
	return charts
}

// rateCharts notes the charts that a step redeploys. No machine restarts, but a cluster can lose its network,
// or whatever a chart's values held.
func (in Input) rateCharts(step *plan.Step, live, target jsontree.Object) {
	before := jsontree.Get[jsontree.Object](live, chartValues)
	after := jsontree.Get[jsontree.Object](target, chartValues)
	networks := in.networkCharts(live)
	for _, chart := range jsontree.Keys(before, after) {
		if jsontree.Equal(before[chart], after[chart]) {
			continue
		}
		step.Charts = append(step.Charts, chart)
		emptied := jsontree.IsEmpty(after[chart]) && !jsontree.IsEmpty(before[chart])
		step.UpsetsCluster = step.UpsetsCluster || emptied || after[chart] == nil || slices.Contains(networks, chart)
	}
}
