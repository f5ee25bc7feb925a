package hosted

import (
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// CloudUnderTest is GKE, in whose terms these tests are written.
var CloudUnderTest *Cloud

// shopSettings are those of the cluster that clusterManifest declares.
const shopSettings = "projectID: acme, zone: a, clusterName: shop, kubernetesVersion: 1.33.4-gke.1, " +
	"googleCredentialSecret: key, network: main"

func parse(t *testing.T, text string) jsontree.Object {
	t.Helper()
	var value any
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return jsontree.From(value)
}

// blankPlanner returns a planner for a cluster of which nothing is known.
func blankPlanner() *planner {
	return &planner{
		Input: Input{
			Cloud:    CloudUnderTest,
			Manifest: &v1alpha1.GKECluster{},
			Live:     rancher.ReadManagementCluster(jsontree.Object{}),
		},
		state: state{dialect: dialect{CloudUnderTest}},
	}
}

// settled returns a planner for a cluster whose pools GKE has just reported.
func settled(t *testing.T, pools string, readyNodes map[string]int) *planner {
	t.Helper()
	config, yes := parse(t, "nodePools: ["+pools+"]"), rancher.Condition{Status: "True"}
	p := blankPlanner()
	p.state = state{
		dialect: p.dialect, provisioned: yes, updated: yes,
		spec: config, applied: config, upstream: config, base: config, view: config,
	}
	for pool, ready := range readyNodes {
		for range ready {
			p.Nodes = append(p.Nodes, &rancher.Node{Labels: map[string]string{p.cloud.NodeLabel: pool}, Ready: true})
		}
	}
	return p
}

// clusterManifest returns that of cluster shop, with an edit merged into its spec.
func clusterManifest(t *testing.T, edit string) *v1alpha1.GKECluster {
	t.Helper()
	raw := parse(t, "{kind: GKECluster, metadata: {name: shop}, spec: {"+shopSettings+"}}")
	jsontree.Merge(raw, parse(t, "spec: {"+edit+"}"))
	manifest := &v1alpha1.GKECluster{}
	if err := jsontree.Into(raw, manifest); err != nil {
		t.Fatal(err)
	}
	return manifest
}

func poolManifest(t *testing.T, spec string) *v1alpha1.GKENodePool {
	t.Helper()
	manifest := &v1alpha1.GKENodePool{}
	raw := parse(t, "{kind: GKENodePool, metadata: {name: web}, spec: {"+spec+"}}")
	if err := jsontree.Into(raw, manifest); err != nil {
		t.Fatal(err)
	}
	return manifest
}

// written returns each pool's name and size once the steps that are not held have been written.
func written(p *planner, steps []*plan.Step) string {
	cluster := jsontree.Object{}
	jsontree.Set(cluster, p.cloud.ConfigPath(), jsontree.Copy(p.base))
	for _, step := range unblocked(steps) {
		step.Edit(cluster)
	}
	var pools []string
	for _, entry := range p.poolsOf(jsontree.Get[jsontree.Object](cluster, p.cloud.ConfigPath())) {
		pools = append(pools, p.nameOf(entry)+"="+text.JSON(p.perZone(entry)))
	}
	return strings.Join(pools, " ")
}

// unblocked returns the steps that the gates could admit.
func unblocked(steps []*plan.Step) []*plan.Step {
	return slices.DeleteFunc(slices.Clone(steps), func(step *plan.Step) bool { return step.Blocked != nil })
}
