package rke2

import (
	"context"
	"fmt"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

type labelRecorder struct{ removed *[]string }

func (r labelRecorder) RemoveNodeLabels(_ context.Context, node string, keys []string, _ string) error {
	*r.removed = append(*r.removed, fmt.Sprint(node, keys))
	return nil
}

func TestChangeOfLabelsAndTaintsIsSeenThrough(t *testing.T) {
	const (
		oldTaint   = "{key: a, value: '1', effect: NoSchedule}"
		newTaint   = "{key: a, value: '2', effect: NoSchedule}"
		theirs     = "{key: theirs, effect: NoExecute, timeAdded: '2026-01-01T00:00:00Z'}"
		hasLabels  = "status: {nodeName: workers-0, nodeLabels: {new: b}}, "
		hasTaints  = "spec: {internalNodeSpec: {taints: [" + newTaint + "]}}"
		oldTaints  = "spec: {internalNodeSpec: {taints: [" + oldTaint + ", " + theirs + "]}"
		wasAsked   = "metadata: {annotations: {drover.dev/taints-sent: '0'}}, "
		rollingOut = v1alpha1.ReasonRollingOut
	)
	for name, test := range map[string]struct{ node, reason, asks, removes string }{
		"it shows the change": {node: hasLabels + hasTaints},
		"old taints": {node: hasLabels + oldTaints + "}", reason: rollingOut,
			asks: `[{"effect":"NoExecute","key":"theirs","timeAdded":"2026-01-01T00:00:00Z"},{"effect":"NoSchedule",` +
				`"key":"a","value":"2"}]`},
		"Rancher has yet to act": {
			node: wasAsked + hasLabels + oldTaints + ", updateTaintsFromAPI: true}", reason: rollingOut,
		},
		"someone changed it back":  {node: wasAsked + hasLabels + oldTaints + "}"},
		"the new label is missing": {node: "status: {nodeName: workers-0}, " + hasTaints, reason: rollingOut},
		"someone set the label again": {
			node: "status: {nodeName: workers-0, nodeLabels: {new: b, old: a}, " +
				"nodeAnnotations: {drover.dev/labels-removed: '0'}}, " + hasTaints,
		},
		"the old label is there": {
			node:   "status: {nodeName: workers-0, nodeLabels: {new: b, old: a, other: c}}, " + hasTaints,
			reason: rollingOut, removes: "workers-0[old]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := running(t)
			w.setPool("workers",
				"workerRole: true, quantity: 2, labels: {old: a}, taints: ["+oldTaint+
					", {key: startup, effect: NoExecute}]"+ec2)
			w.converge()
			w.setPool("workers",
				"workerRole: true, quantity: 2, labels: {new: b}, taints: ["+newTaint+
					", {key: startup, effect: NoExecute}]"+ec2)
			w.apply(w.decide().Writes)
			var removed []string
			w.disturb = func(in *Input) {
				raw := parse[jsontree.Object](test.node)
				in.Nodes["workers-0"] = rancher.ReadNode(raw)
				in.WholeNodes = map[string]*record.Object{"": record.ReadObject(raw)}
				in.Managed = labelRecorder{&removed}
			}

			result, asks := w.decide(), ""
			if len(result.Writes) == 1 && result.Writes[0].After["kind"] == "Cluster" {
				w.apply(result.Writes) // The record forgets what is done.
				result = w.decide()
			}
			for _, write := range result.Writes {
				asks += text.JSON(jsontree.Get[any](write.After, rancher.DesiredTaints))
			}
			for _, errand := range result.Errands {
				if err := errand(t.Context()); err != nil {
					t.Fatal(err)
				}
			}
			got := reasonOf(result, "workers")
			if got != test.reason || asks != test.asks || fmt.Sprint(removed) != "["+test.removes+"]" {
				t.Errorf("the reason is %q; it asks for %s, and removes %v", got, asks, removed)
			}
			if remembered := w.observe().hasNodeChanges(); remembered != (test.reason != "") {
				t.Errorf("the record still has the change: %t", remembered)
			}
		})
	}
}

func TestPoolIsNotReadyBeforeItsDeploymentHasItsSettings(t *testing.T) {
	for name, disturb := range map[string]func(*rancher.Deployment){
		"labels": func(d *rancher.Deployment) { d.Labels = nil },
		"taints": func(d *rancher.Deployment) { d.Taints = nil },
		"bounds": func(d *rancher.Deployment) { d.MaxSize = "3" },
	} {
		w := running(t)
		w.setPool("workers",
			"workerRole: true, autoscalingMinSize: 1, autoscalingMaxSize: 5, labels: {a: b}, taints: [{key: a, "+
				"effect: NoSchedule}]"+ec2)
		if got := reasonOf(w.converge(), "workers"); got != "" {
			t.Fatalf("the reason is %q", got)
		}
		w.disturb = func(in *Input) { disturb(in.Deployments[1]) }
		if got := reasonOf(w.decide(), "workers"); got != v1alpha1.ReasonRollingOut {
			t.Errorf("with old %s, the reason is %q", name, got)
		}
	}
}
