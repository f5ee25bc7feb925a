package preview

import (
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
)

func TestARedeployedChartIsTold(t *testing.T) {
	step := Step{Impact: v1alpha1.ImpactInPlace, Charts: []string{"rke2-cilium"}}
	result := Result{Clusters: []Cluster{{Item: Item{Outcome: Outcome{Action: Update, Steps: []Step{step}}}}}}
	if got := result.Summary(); got != "No machine is touched; 1 chart redeployed" {
		t.Errorf("the summary is %q", got)
	}
	if got, _ := step.effect(); got != "redeploys chart rke2-cilium" {
		t.Errorf("the effect is %q", got)
	}
}
