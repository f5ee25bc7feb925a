package cli

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
)

func TestAnOlderGenerationIsNeverReadyOrApprovable(t *testing.T) {
	ready := v1alpha1.Status{ObservedGeneration: 1, Conditions: []metav1.Condition{{Type: "Ready", Status: "True"}}}
	for name, tt := range map[string]struct {
		cluster, pool int64
		want          string
	}{"current": {1, 1, "Ready"}, "cluster edited": {2, 1, phasePending}, "pool edited": {1, 2, phasePending}} {
		cluster, pool := v1alpha1.ClusterV2{}, v1alpha1.MachinePool{}
		cluster.Generation, cluster.Status.Status, cluster.Status.Plan = tt.cluster, ready, &v1alpha1.Plan{ID: "abc"}
		pool.Generation, *pool.CommonStatus() = tt.pool, ready
		view := viewsOf(&cluster, &pool)[0]
		if err := checkApprovable(view, []string{"abc"}); view.Phase != tt.want || (err == nil) != view.ready() {
			t.Errorf("%s: phase %s, want %s; approving: %v", name, view.Phase, tt.want, err)
		}
	}
}

func TestWaitingForAnApprovedPlanEndsWhenAnotherNeedsApproval(t *testing.T) {
	if rolloutOf("abc")(heldCluster()).stalled() || !rolloutOf("earlier")(heldCluster()).stalled() {
		t.Error("only another plan must end the wait")
	}
}
