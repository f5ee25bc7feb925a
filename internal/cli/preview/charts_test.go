package preview

import (
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
)

func TestARedeployedChartIsTold(t *testing.T) {
	step := Step{Impact: v1alpha1.ImpactInPlace, Charts: []string{"rke2-cilium"}}
	result := Result{Clusters: []Cluster{{Item: Item{Outcome: Outcome{Action: Update, Steps: []Step{step}}}}}}
	if got := result.Summary(); got != "No machine is touched; 1 chart redeployed" {
		t.Errorf("the summary is %q", got)
	}
	step.Differences = []Difference{{Path: "/rkeConfig/chartValues"}}
	hostile := step
	hostile.Charts = []string{"x]\n+ forged \x1b[2J"}
	result.Clusters[0].Steps[0] = hostile
	if markdown := result.Markdown(); strings.Contains(markdown, "\n+ forged") || strings.Contains(markdown, "\x1b") {
		t.Errorf("a chart's name broke out:\n%s", markdown)
	}
	if got, _ := step.effect(); got != "redeploys chart rke2-cilium" {
		t.Errorf("the effect is %q", got)
	}
}
