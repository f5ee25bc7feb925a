package rancher

import (
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
)

func TestEachWriteOfAMarkChangesTheSpec(t *testing.T) {
	for _, test := range []struct{ version, spec, marked, unmarked string }{
		{"v1beta2", "", "deletion: {nodeVolumeDetachTimeoutSeconds: 0}", ""},
		{
			"v1beta2", "deletion: {nodeDeletionTimeoutSeconds: 10}",
			"deletion: {nodeDeletionTimeoutSeconds: 10, nodeVolumeDetachTimeoutSeconds: 0}",
			"deletion: {nodeDeletionTimeoutSeconds: 10}",
		},
		{"v1beta2", "deletion: {nodeVolumeDetachTimeoutSeconds: 0}", "", "deletion: {nodeVolumeDetachTimeoutSeconds: 0}"},
		{"v1beta1", "", "nodeVolumeDetachTimeout: 0s", ""},
	} {
		raw := object("apiVersion: cluster.x-k8s.io/" + test.version + ", spec: {" + test.spec + "}")
		marked := (&Machine{Stub: markableStub(raw)}).Mark(MarkedByDrover).After
		unmarked := ReadMachine(marked).Unmark().After
		if !jsontree.Equal(marked["spec"], object(test.marked)) || !jsontree.Equal(unmarked["spec"], object(test.unmarked)) {
			t.Errorf("{%s} became %s, and then %s", test.spec, text.JSON(marked["spec"]), text.JSON(unmarked["spec"]))
		}
		if ReadMachine(unmarked).Marked {
			t.Errorf("{%s} is still marked", test.spec)
		}
	}
}

func TestMachineIsUnnoticedUntilClusterAPIShowsItsGeneration(t *testing.T) {
	for status, want := range map[string]bool{
		"":                      true,
		"observedGeneration: 2": true,
		"observedGeneration: 3": false,
		"observedGeneration: 2, conditions: [{type: Paused, observedGeneration: 2}]":            true,
		"observedGeneration: 2, conditions: [{type: Paused, observedGeneration: 3}]":            false,
		"observedGeneration: 2, v1beta2: {conditions: [{type: Paused, observedGeneration: 3}]}": false,
		// That one is Rancher's, which has a cache of its own.
		"observedGeneration: 2, conditions: [{type: Reconciled, observedGeneration: 3}]": true,
	} {
		if got := ReadMachine(object("metadata: {generation: 3}, status: {" + status + "}")).Unnoticed; got != want {
			t.Errorf("%s: got %t", status, got)
		}
	}
}
