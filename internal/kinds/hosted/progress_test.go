package hosted

import (
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
)

func TestProgressInWords(t *testing.T) {
	const (
		old       = "{name: batch, config: {machineType: small}}"
		successor = "{name: batch-d50593, config: {machineType: big, labels: {drover.dev/pool: batch}}}"
	)
	// Which of the two is the incumbent changes on the way.
	for incumbent := range 2 {
		p := settled(t, old+","+successor, nil)
		pl := pool{planner: p, name: "batch", incumbent: p.poolsOf(p.view)[incumbent]}
		pl.wanted = map[jsontree.Path]any{"/config/machineType": "big"}
		if got := pl.progress(); got == nil || got.Message() != "replacing batch with batch-d50593" {
			t.Errorf("with incumbent %d, got %v", incumbent, got)
		}
	}

	p := settled(t, old, nil)
	p.upstream = parse(t, "kubernetesVersion: 1.32.8-gke.1")
	p.spec = parse(t, "kubernetesVersion: 1.33.4-gke.1")
	want := problem.RollingOut("GKE is upgrading the control plane: 1.32.8-gke.1 → 1.33.4-gke.1")
	if got := p.clusterProgress(); got == nil || *got != *want {
		t.Errorf("got %v", got)
	}
}
