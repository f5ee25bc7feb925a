package rke2

import (
	"fmt"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestEditedPodSecurityTemplateGatesEveryWrite(t *testing.T) {
	const closed = ", rollout: {windows: [{schedule: '0 2 * * *', duration: 1h}]}"
	const harmless = ", rkeConfig: {additionalManifest: more}"
	for name, test := range map[string]struct {
		edit         func(*world)
		states, want string
	}{
		"nothing to write":  {edit: func(*world) {}, want: "0 of 0 []"},
		"a harmless change": {edit: clusterSpec(usualSetup + harmless), want: "2 of 2 [prod]"},
		"a closed window":   {edit: clusterSpec(usualSetup + harmless + closed), want: "0 of 2 []"},
		"a refused change":  {edit: pool("main", allRoles+"quantity: 0"+ec2), want: "0 of 2 []"},
		"a repair": {states: "workers-1: 'off'", want: "2 of 2 [+workers-1 prod]", edit: func(w *world) {
			w.setCluster(usualSetup + closed)
			workers("quantity: 1" + ec2)(w)
		}},
		"a harmless change beside a mark": {states: "workers-1: off ours unnoticed", want: "0 of 3 []", edit: func(w *world) {
			w.setCluster(usualSetup + harmless)
			workers("quantity: 1" + ec2)(w)
		}},
		"adoption": {want: "0 of 1 []", edit: func(w *world) {
			w.setCluster(usualSetup + ", adopt: true")
			jsontree.Remove(w.cluster, record.Annotations.Child(record.Annotation))
		}},
	} {
		w := running(t)
		test.edit(w)
		w.disturb = func(in *Input) {
			states(test.states)(in)
			in.PodSecurity = &rancher.PodSecurity{Defaults: map[string]string{"enforce": "restricted"}}
			in.Referents = map[Reference]*rancher.Referent{
				podSecuritySecret("prod"): {PodSecurity: &rancher.PodSecurity{}},
			}
		}
		result := w.decideOnceNoticed()
		got := fmt.Sprintf("%d of %d %v",
			len(result.Plan.Admitted()), len(result.Plan.Steps), describeWrites(result.Writes))
		if got != test.want || len(result.Warnings) != 1 {
			t.Errorf("%s: admitted %s, want %s; warned %q", name, got, test.want, result.Warnings)
		}
	}
}

func TestFailedWriteDoesNotHideAnEditedTemplateOrBlockTheNext(t *testing.T) {
	w := running(t)
	jsontree.Merge(w.cluster, parse[jsontree.Object](
		"spec: {rkeConfig: {machineSelectorFiles: [{fileSources: [{secret: {name: "+
			"prod-admission-configuration-psact, items: [{hash: old}]}}]}]}}"))
	w.disturb = func(in *Input) {
		in.PodSecurity = &rancher.PodSecurity{}
		in.Referents = map[Reference]*rancher.Referent{podSecuritySecret("prod"): {PodSecurity: in.PodSecurity}}
	}
	w.setCluster(usualSetup + ", rkeConfig: {additionalManifest: more}")
	first := w.decide()
	if len(first.Plan.Admitted()) != 2 || first.Plan.Steps[1].Impact != v1alpha1.ImpactRestart {
		t.Fatalf("got %+v", plan.Changes(first.Plan.Steps))
	}

	moment := decision.Moment{Now: noon.Now, History: first.History.Rejected(first.Attempted, "no", noon.Now)}
	held := w.observe().Decide(moment)
	moment.Now = held.WakeAt
	again := w.observe().Decide(moment)
	reason := reasonOf(held, "prod")
	if reason != v1alpha1.ReasonRejected || len(held.Writes) > 0 || len(again.Plan.Admitted()) != 2 {
		t.Errorf("the reason is %q, and later it has %+v", reason, plan.Changes(again.Plan.Steps))
	}
}
