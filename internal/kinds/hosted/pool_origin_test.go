package hosted

import (
	"cmp"
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	droversLabel    = "labels: {drover.dev/pool: web}"
	ordinaryNode    = "cloud.google.com/gke-provisioning: standard"
	preemptibleNode = "cloud.google.com/gke-provisioning: preemptible"
	spotNode        = `cloud.google.com/gke-spot: "true"`
	gpuNode         = "cloud.google.com/gke-accelerator: nvidia-l4"
	tpuNode         = "cloud.google.com/gke-tpu-accelerator: tpu-v6e-slice"
	smallDisks      = "initialNodeCount: 1, config: {diskSizeGb: 50}"
	largeDisks      = "initialNodeCount: 1, config: {diskSizeGb: 200}"
)

func webPool(config string) string {
	return "{name: web, initialNodeCount: 1, config: {diskSizeGb: 50, " + config + "}}"
}

// remembered returns the record of a pool that Drover has either created or adopted.
func remembered(t *testing.T, created bool) map[string]record.Entry {
	t.Helper()
	existing := webPool(droversLabel)
	if created {
		existing = ""
	}
	_, assessment := settled(t, existing, nil).planPool(poolManifest(t, smallDisks), nil)
	return map[string]record.Entry{"web": {Fields: assessment.Declared}}
}

func verdictOn(step *plan.Step) string {
	switch {
	case step.Blocked.IsStalled():
		return "refused"
	case step.Caution != "":
		return "approval"
	case step.Blocked != nil:
		return "waits"
	default:
		return "free"
	}
}

func TestWhatAReplacementMayLose(t *testing.T) {
	const (
		builtIn    = "machineType: g2-standard-8, " + droversLabel
		unlabelled = "tags: []"
		starting   = "starting"
		up         = "up"
	)
	for name, test := range map[string]struct {
		created bool
		// config is the pool's in GKE, node has the labels of its only node, and successor says how far that is.
		config, node, successor string
		want                    string
	}{
		"Drover's own":                    {created: true, node: ordinaryNode, want: "free"},
		"Drover's own, preemptible":       {created: true, node: preemptibleNode, want: "free"},
		"Drover's own, without nodes":     {created: true, want: "approval"},
		"Drover's own, GPUs by its type":  {created: true, config: builtIn, node: gpuNode, want: "free"},
		"made again without the label":    {created: true, config: unlabelled, node: ordinaryNode, want: "approval"},
		"made again, and still empty":     {created: true, config: unlabelled, want: "refused"},
		"made again with Spot machines":   {created: true, node: spotNode, want: "refused"},
		"made again with GPUs":            {created: true, node: gpuNode, want: "refused"},
		"adopted, with Drover's label":    {node: ordinaryNode, want: "approval"},
		"adopted, without nodes":          {want: "refused"},
		"adopted, Spot":                   {node: spotNode, want: "refused"},
		"adopted, Spot by the new label":  {node: "cloud.google.com/gke-provisioning: spot", want: "refused"},
		"adopted, an unknown sort":        {node: "cloud.google.com/gke-provisioning: novel", want: "refused"},
		"adopted, GPUs":                   {node: gpuNode, want: "refused"},
		"adopted, GPUs by its type":       {config: builtIn, node: gpuNode, want: "refused"},
		"adopted, TPUs":                   {node: tpuNode, want: "refused"},
		"under way":                       {node: ordinaryNode, successor: starting, want: "waits"},
		"under way, about to remove":      {node: ordinaryNode, successor: up, want: "approval"},
		"under way, and drained":          {successor: up, want: "approval"},
		"under way, about to remove Spot": {node: spotNode, successor: up, want: "refused"},
	} {
		pools, ready := webPool(cmp.Or(test.config, droversLabel)), map[string]int{}
		if test.successor != "" {
			_, assessment := settled(t, "", nil).planPool(poolManifest(t, largeDisks), nil)
			const diskSize = "/nodes/config/diskSizeGb"
			goal := jsontree.Digest(record.Fields{diskSize: assessment.Declared[diskSize]})
			next := blankPlanner().successorName("web", goal, "web")
			pools += ", {name: " + next + ", initialNodeCount: 1, config: {diskSizeGb: 200, " + droversLabel + "}}"
			if test.successor == up {
				ready[next] = 1
			}
		}
		p := settled(t, pools, ready)
		if test.node != "" {
			node := parse(t, "status: {nodeLabels: {cloud.google.com/gke-nodepool: web, "+test.node+"}}")
			p.Nodes = append(p.Nodes, rancher.ReadNode(node))
		}
		p.scope.Record.Pools = remembered(t, test.created)
		steps, _ := p.planPool(poolManifest(t, largeDisks), nil)
		if got := verdictOn(steps[0]); got != test.want || len(steps) != 1 {
			t.Errorf("%s: %s in %d steps, want %s; hold: %v", name, got, len(steps), test.want, steps[0].Blocked)
		}
	}
}

// An approval that CI computed, or that the last release showed, must still name the plan.
func TestCautionHoldsAReplacementAndKeepsThePlansID(t *testing.T) {
	gated := map[bool]plan.Plan{}
	for _, created := range []bool{true, false} {
		p := settled(t, webPool(droversLabel), map[string]int{"web": 1})
		p.scope.Record.Pools = remembered(t, created)
		steps, _ := p.planPool(poolManifest(t, largeDisks), nil)
		gated[created] = gate.Gates{}.Apply(steps).Plan
	}
	own, adopted := gated[true], gated[false]
	if own.ID != adopted.ID || len(own.Admitted()) != 1 || len(adopted.Admitted()) != 0 {
		t.Errorf("plan %s is held by %v, and plan %s by %v",
			own.ID, own.Steps[0].Hold, adopted.ID, adopted.Steps[0].Hold)
	}
}

func TestTheRecordSaysWhoCreatedAPool(t *testing.T) {
	for name, test := range map[string]struct {
		created      bool
		config, spec string
		want         bool
	}{
		"it is remembered":                   {true, droversLabel, smallDisks, true},
		"it is forgotten with the label":     {true, "", smallDisks, false},
		"an adopted pool never becomes ours": {false, droversLabel, smallDisks, false},
		"its successor does":                 {false, droversLabel, largeDisks, true},
	} {
		p := settled(t, webPool(test.config), map[string]int{"web": 1})
		p.scope.Record.Pools = remembered(t, test.created)
		_, assessment := p.planPool(poolManifest(t, test.spec), nil)
		if got := strings.Contains(text.JSON(assessment.Declared), string(createdKey)); got != test.want {
			t.Errorf("%s: the record is %v", name, assessment.Declared)
		}
	}
}
