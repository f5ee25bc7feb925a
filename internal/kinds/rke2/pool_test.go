package rke2

import (
	"fmt"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestQuantityOfAPoolWithBounds(t *testing.T) {
	const bounds = "workerRole: true, autoscalingMinSize: 1, autoscalingMaxSize: 9"
	for _, test := range []struct {
		whyNoAutoscaler, before, after string
		want                           int64
	}{
		{"", ", quantity: 2", ", quantity: 3", 7},
		{"it is off", ", quantity: 2", ", quantity: 3", 3},
		{"it is off", "", ", quantity: 3", 3},
		{"it is off", ", quantity: 2", ", quantity: 2", 7},
		{"it is off", ", quantity: 2", "", 7},
	} {
		w := running(t)
		w.disturb = func(in *Input) { in.WhyNoAutoscaler = test.whyNoAutoscaler }
		w.setPool("workers", bounds+test.before+ec2)
		w.converge()
		w.entry("workers")["quantity"] = int64(7)
		w.setPool("workers", bounds+test.after+ec2)
		if w.converge(); w.entry("workers")["quantity"] != test.want {
			t.Errorf("%+v: got %v", test, w.entry("workers")["quantity"])
		}
	}
}

func TestPoolWithoutAQuantityInRancherHasItsDeploymentsSize(t *testing.T) {
	for quantity, want := range map[string]string{"1": "[]", "3": "[Scale 2 shrinks]", "5": "[]", "6": "[Scale 1]"} {
		w := running(t)
		w.setPool("workers", "workerRole: true, quantity: 1"+ec2)
		w.converge()
		delete(w.entry("workers"), "quantity")
		w.disturb = func(in *Input) {
			in.Live = in.Live.WithSizesOf([]*rancher.Deployment{{Name: "prod-workers", Wanted: 5}})
			in.Deployments, in.Machines = nil, nil
			rollOut(in)
		}
		w.setPool("workers", "workerRole: true, quantity: "+quantity+ec2)
		var got []any
		for _, step := range w.decide().Plan.Steps {
			if got = append(got, step.Impact, step.Machines); step.Shrinks {
				got = append(got, "shrinks")
			}
		}
		if fmt.Sprint(got) != want || want == "[]" && reasonOf(w.converge(), "prod") != "" {
			t.Errorf("with quantity %s: got %v, want %s and a Ready cluster", quantity, got, want)
		}
	}
}

func TestEmptyPoolDoesNotGrowOnAConfigThatIsGone(t *testing.T) {
	const ref = ", machineConfigRef: {kind: Amazonec2Config, name: theirs}"
	w := running(t)
	w.editTheirs("small")
	w.setPool("standby", "workerRole: true, quantity: 0"+ref)
	w.converge()
	jsontree.Set(w.entry("standby"), rancher.ConfigRef, theirs.Value())
	delete(w.configs, theirs)
	w.setPool("standby", "workerRole: true, quantity: 3"+ref)
	got := reasonOf(w.converge(), "standby")
	if got != v1alpha1.ReasonMachineConfigNotFound || w.entry("standby")["quantity"] != int64(0) {
		t.Errorf("the reason is %q, and the quantity %v", got, w.entry("standby")["quantity"])
	}
}

func TestKeysThatRancherAddsToAPoolCauseNoWrite(t *testing.T) {
	w := running(t)
	w.setPool("workers", "workerRole: true, autoscalingMinSize: 1, autoscalingMaxSize: 5, "+
		"machineDeploymentLabels: {a: b}, machineDeploymentAnnotations: {a: b}"+ec2)
	w.converge()
	jsontree.Merge(w.entry("workers"), parse[jsontree.Object]("machineDeploymentLabels: {cattle.io/os: linux}, "+
		"machineDeploymentAnnotations: {"+rancher.MinSizeAnnotation+": '1', "+rancher.MaxSizeAnnotation+": '5'}"))
	if steps := w.decide().Plan.Steps; len(steps) > 0 {
		t.Errorf("got %+v", plan.Changes(steps))
	}
}
