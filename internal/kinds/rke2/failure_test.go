package rke2

import (
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestFailureIsRememberedUntilItIsOvercome(t *testing.T) {
	fails := func(message string, after time.Duration) func(*Input) {
		return func(in *Input) {
			in.Servers = map[string][]*rancher.Server{
				"workers": {{Name: "ns/b", Template: "workers", Failure: message, CreatedAt: noon.Now.Add(after)}},
			}
		}
	}
	for name, test := range map[string]struct {
		disturb func(*Input)
		want    string
	}{
		"the machine is gone":       {func(*Input) {}, "quota"},
		"the next fails at once":    {fails("quota, request 2", time.Second), "quota"},
		"one fails later otherwise": {fails("bad key hunter2!", time.Hour), "bad key (redacted)"},
		"an older machine runs":     {func(in *Input) { in.Machines[3].CreatedAt = noon.Now }, "quota"},
		"a later machine joins":     {func(in *Input) { in.Machines[3].CreatedAt = noon.Now.Add(time.Second) }, ""},
		"the template changes":      {func(in *Input) { in.Deployments[1].Template = "other" }, ""},
		"the pool is whole":         {func(in *Input) { in.Deployments[1].Ready = 2 }, ""},
	} {
		w := newWorld(t,
			usualSetup+", valuesFrom: [{path: /rkeConfig/chartValues/a/b, secretKeyRef: {name: vault, key: password}}]")
		w.setPool("main", allRoles+"quantity: 3"+ec2)
		w.setPool("workers", "workerRole: true, quantity: 2"+ec2)
		w.converge()
		w.pools[1].Status.LastFailure = &v1alpha1.MachineFailure{
			Machine: "a", Template: "workers", Message: "quota", CreatedAt: metav1.NewTime(noon.Now),
		}
		w.disturb = func(in *Input) {
			in.Deployments[1].Ready = 1
			test.disturb(in)
		}
		result := w.decide()
		got := jsontree.Get[string](jsontree.From(result.Reports[2].Updated), "/status/lastFailure/message")
		stalled := reasonOf(result, "workers") == v1alpha1.ReasonMachineFailed
		if got != test.want || stalled != (test.want != "") {
			t.Errorf("%s: remembered %q, stalled: %t", name, got, stalled)
		}

		w.pools[1].Spec.MachineConfig = parse[*v1alpha1.MachineConfig](
			"driver: amazonec2, values: {instanceType: small}")
		if w.decide().Plan.Steps[0].Repair {
			t.Errorf("%s: a change from before the failure is a repair", name)
		}
		w.pools[1].Generation++
		if repair := w.decide().Plan.Steps[0].Repair; repair != (test.want != "") {
			t.Errorf("%s: a new config is a repair: %t", name, repair)
		}
	}
}

func TestFailureIsNotTakenUpWhileItsSecretsAreUnknown(t *testing.T) {
	w := running(t)
	w.manifest.Spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete
	w.manifest.DeletionTimestamp = &metav1.Time{Time: noon.Now}
	w.disturb = func(in *Input) {
		in.Deployments[1].Ready = 1
		in.Servers = map[string][]*rancher.Server{"workers": {{Template: "workers", Failure: "denied for hunter2!"}}}
	}
	if shown := text.JSON(w.decide().Reports); strings.Contains(shown, "hunter2!") {
		t.Errorf("shown: %s", shown)
	}
}
