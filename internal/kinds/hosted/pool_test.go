package hosted

import (
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

func TestReplacement(t *testing.T) {
	const (
		// A replacement that is under way is found again by this name, so it must never change.
		next     = "web-c26fcc"
		small    = "initialNodeCount: 3, config: {machineType: small}"
		big      = "initialNodeCount: 2, config: {machineType: big}"
		untagged = "initialNodeCount: 3, config: {machineType: small, tags: []}"
		old      = "{name: web, initialNodeCount: 3, config: {machineType: small, tags: [a]}}"
		labelled = ", initialNodeCount: 2, config: {machineType: big, labels: {drover.dev/pool: web}}}"
		both     = old + ", {name: " + next + labelled
	)
	for name, test := range map[string]struct {
		spec, pools string
		ready       int
		want        string
	}{
		"the old pool keeps its size":   {big, old, 0, "web=3 " + next + "=2"},
		"a half-made successor":         {big, both, 1, "web=3 " + next + "=2"},
		"a ready successor":             {big, both, 2, next + "=2"},
		"a revert":                      {small, both, 2, "web=3"},
		"a dated duplicate is not ours": {small, old + ", {name: web-251224" + labelled, 0, "web=3 web-251224=2"},
		"an empty list is an edit":      {untagged, old, 0, "web=3 web-cc49c1=3"},
	} {
		before := settled(t, old, nil)
		_, recorded := before.planPool(poolManifest(t, small), nil)
		p := settled(t, test.pools, map[string]int{"web": 3, next: test.ready})
		p.scope.Record.Pools = map[string]record.Entry{"web": {Fields: recorded.Declared}}
		steps, _ := p.planPool(poolManifest(t, test.spec), nil)
		if got := written(p, steps); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestAPoolThatGKENeverMadeIsSwappedInOneWrite(t *testing.T) {
	p := settled(t, "{name: web, initialNodeCount: 3, config: {machineType: typo}}", nil)
	p.upstream = parse(t, "nodePools: []")
	steps, _ := p.planPool(poolManifest(t, "initialNodeCount: 2, config: {machineType: big}"), nil)
	got := written(p, steps)
	if got != "web-c26fcc=2" || !steps[0].Repair || steps[0].Partial || steps[0].Blocked != nil {
		t.Errorf("got %s by %+v", got, steps[0])
	}
}

func TestSuccessorsOfLongNamesFitGKE(t *testing.T) {
	pool := strings.Repeat("a", 32) + "-bcdefgh"
	name := blankPlanner().successorName(pool, "goal", pool)
	if len(name) > 40 || strings.Contains(name, "--") || !CloudUnderTest.Successors.namesSuccessor(name, pool) {
		t.Errorf("got %s", name)
	}
}

func TestRemovalWaitsForThePoolsThatStay(t *testing.T) {
	const pools = "{name: old, initialNodeCount: 3}, {name: web, initialNodeCount: 3}, " +
		"{name: idle, initialNodeCount: 1, autoscaling: {enabled: true, maxNodeCount: 3}}"
	for name, test := range map[string]struct {
		ready   int
		updated string
		held    bool
	}{
		"a pool scaled to zero is no obstacle": {3, "True", false},
		"nothing else runs":                    {0, "True", true},
		"GKE is still adding nodes":            {1, "Unknown", true},
	} {
		p := settled(t, pools, map[string]int{"old": 3, "web": test.ready})
		p.updated.Status = test.updated
		p.scope.Removed = map[string]v1alpha1.Manifest{"old": &v1alpha1.Deletion{}}
		if step := p.removePool("old", []string{"idle", "web"}); (step.Blocked != nil) != test.held {
			t.Errorf("%s: hold %v", name, step.Blocked)
		}
	}
}

func TestAMinimumOfZeroWaitsForTheCluster(t *testing.T) {
	p := settled(t, "{name: web, autoscaling: {enabled: true, minNodeCount: 1, maxNodeCount: 3}}", nil)
	p.upstream = nil
	if steps, _ := p.planPool(poolManifest(t, "autoscaling: {enabled: true, maxNodeCount: 3}"), nil); len(steps) > 0 {
		t.Errorf("got %s", steps[0].Describe())
	}
}

func TestAPoolWithoutNodesIsNotReady(t *testing.T) {
	for ready := range 2 {
		p := settled(t, "{name: web, initialNodeCount: 1}", map[string]int{"web": ready})
		_, assessment := p.planPool(poolManifest(t, "initialNodeCount: 1"), nil)
		if (assessment.Progress == nil) != (ready > 0) {
			t.Errorf("%d ready: %v", ready, assessment.Progress)
		}
	}
}

func TestClearedLabelsAreAwaited(t *testing.T) {
	p := settled(t, "{name: web, config: {labels: {team: data}}}", nil)
	_, assessment := p.planPool(poolManifest(t, "config: {labels: {team: data}}"), nil)
	for pass := range 2 {
		p.scope.Record.Pools = map[string]record.Entry{"web": {Fields: assessment.Declared}}
		if _, assessment = p.planPool(poolManifest(t, ""), nil); assessment.Progress == nil {
			t.Errorf("pass %d: ready while GKE has the label", pass)
		}
	}
}

func TestTaintsGetGKEsSpelling(t *testing.T) {
	manifest := poolManifest(t, "config: {taints: [{key: a, value: b, effect: NoSchedule}]}")
	got := jsontree.Get[string](CloudUnderTest.declaredPool(manifest), "/config/taints/0/effect")
	if got != "NO_SCHEDULE" || manifest.Spec.Config.Taints[0].Effect != "NoSchedule" {
		t.Errorf("got %s from %v", got, manifest.Spec.Config.Taints)
	}
}
