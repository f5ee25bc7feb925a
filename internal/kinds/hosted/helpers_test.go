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
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func parse(t *testing.T, text string) jsontree.Object {
	t.Helper()
	var value any
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return jsontree.From(value)
}

// settled returns a planner for a cluster whose pools GKE has just reported.
func settled(t *testing.T, pools string, readyNodes map[string]int) *planner {
	t.Helper()
	config, yes := parse(t, "nodePools: ["+pools+"]"), rancher.Condition{Status: "True"}
	p := &planner{
		Input: Input{Manifest: &v1alpha1.GKECluster{}, Live: record.ReadObject(jsontree.Object{})},
		state: state{spec: config, applied: config, upstream: config, base: config, view: config, provisioned: yes, updated: yes},
	}
	for pool, ready := range readyNodes {
		for range ready {
			p.Nodes = append(p.Nodes, &Node{Pool: pool, Ready: true})
		}
	}
	return p
}

func poolManifest(t *testing.T, spec string) *v1alpha1.GKENodePool {
	t.Helper()
	manifest := &v1alpha1.GKENodePool{}
	if err := jsontree.Into(parse(t, "{metadata: {name: web}, spec: {"+spec+"}}"), manifest); err != nil {
		t.Fatal(err)
	}
	return manifest
}

// written returns each pool's name and size once the steps that are not held have been written.
func written(p *planner, steps []*plan.Step) string {
	cluster := jsontree.Object{}
	jsontree.Set(cluster, ConfigPath, jsontree.Copy(p.base))
	for _, step := range unblocked(steps) {
		step.Edit(cluster)
	}
	var pools []string
	for _, entry := range poolsOf(jsontree.Get[jsontree.Object](cluster, ConfigPath)) {
		pools = append(pools, nameOf(entry)+"="+text.JSON(perZone(entry)))
	}
	return strings.Join(pools, " ")
}

// unblocked returns the steps that the gates could admit.
func unblocked(steps []*plan.Step) []*plan.Step {
	return slices.DeleteFunc(slices.Clone(steps), func(step *plan.Step) bool { return step.Blocked != nil })
}
