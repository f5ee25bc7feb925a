package rke2

import (
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/kinds/template"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	underPolicy = usualSetup + ", rollout: {policyRef: {name: edge}}"
	smallNodes  = "values: {instanceType: small}"
	largeNodes  = "values: {instanceType: large}"
	mainPool    = "{poolName: main, " + allRoles + "quantity: 3" + ec2 + "}"
)

// edge returns a template's spec, given that of its cluster and the machine config of its workers.
func edge(cluster, config string) string {
	return "cluster: {" + cluster + "}, pools: [" + mainPool +
		", {poolName: workers, workerRole: true, quantity: 2, machineConfig: {driver: amazonec2, " + config + "}}]"
}

func withMaxPods(count string) string {
	return ", rkeConfig: {machineGlobalConfig: {kubelet-arg: [max-pods=" + count + "]}}"
}

// follower is a cluster in the second wave of a policy that grants every slot, and opens that wave only if told to.
type follower struct {
	*world
	template *v1alpha1.ClusterTemplate
	policy   *v1alpha1.RolloutPolicy
	region   string
	// trouble, if set, changes what is observed.
	trouble func(*Input)
}

func newFollower(t *testing.T) *follower {
	f := &follower{world: newWorld(t, onTemplate), template: &v1alpha1.ClusterTemplate{}, region: "eu-west-1"}
	f.policy = parse[*v1alpha1.RolloutPolicy]("metadata: {name: edge}, spec: {waves: [{name: canary}]}")
	f.disturb = func(in *Input) {
		inheritInto(in, f.template)
		in.ConfigMaps = diff.ConfigMaps{"outputs": {Data: map[string]string{"id": f.region}}}
		if shown := in.Manifest.Status.Rollout; shown != nil {
			f.policy.Status.Running = []v1alpha1.Slot{{Cluster: "ClusterV2/prod", Ticket: shown.Ticket}}
		}
		if in.Manifest.RolloutPolicy().PolicyRef != nil {
			in.Fleet = gate.Fleet{Policy: f.policy, Wave: 1}
		}
		if f.trouble != nil {
			f.trouble(in)
		}
	}
	f.say("")
	f.revise(edge(underPolicy, smallNodes))
	f.settle()
	return f
}

// say gives the cluster's own manifest more fields, each after a comma.
func (f *follower) say(fields string) {
	status := f.manifest.Status
	f.setCluster(onTemplate + fields)
	f.manifest.Written = asWritten(onTemplate + fields)
	f.manifest.Status = status
}

func (f *follower) revise(spec string) {
	generation := f.template.Generation
	f.template = templateWith(spec)
	f.template.Generation = generation + 1
}

func (f *follower) openWave() {
	f.policy.Status.Rollouts = []v1alpha1.FleetRollout{
		{Template: "edge", Target: template.Revision(f.template), OpenWaves: 2},
	}
}

// pass decides, writes, and keeps the cluster's status.
func (f *follower) pass() {
	result := f.decide()
	f.apply(result.Writes)
	updated, _ := result.Reports[0].Updated.(*v1alpha1.ClusterV2)
	f.manifest.Status = updated.Status
}

// settle makes passes enough to ask for a slot, to write, and to report.
func (f *follower) settle() {
	for range 4 {
		f.pass()
	}
}

// take rolls a revision out.
func (f *follower) take(spec string) {
	f.revise(spec)
	f.openWave()
	f.settle()
}

// holds returns a word for each step, once the cluster has had its slot: what it awaits, or "go".
func (f *follower) holds() string {
	if len(f.decide().Plan.Admitted()) == 0 {
		f.pass()
	}
	var words []string
	for _, step := range f.decide().Plan.Steps {
		if step.Hold == nil {
			words = append(words, "go")
		} else {
			words = append(words, strings.TrimPrefix(step.Hold.Reason, "Awaiting"))
		}
	}
	return strings.Join(words, " ")
}

func (f *follower) loseAWorkerFor(long time.Duration) {
	f.trouble = func(in *Input) { in.Deployments[1].Ready = 1 }
	f.pass()
	f.manifest.Status.Rollout.UnhealthySince = metav1.NewTime(noon.Now.Add(-long))
}

func loseEveryMachine(in *Input) {
	for _, machine := range in.Machines {
		machine.Unreachable = true
		machine.Stub = markedStub(machine)
		machine.Healthy = false
	}
	for _, deployment := range in.Deployments {
		deployment.Ready = 0
	}
}

func failThePlanner(in *Input) {
	in.ControlPlane.Ready = rancher.Condition{Status: "False", Reason: "Error", Message: "no"}
}

func TestWhatReachesAClusterBeforeItsWaveOpens(t *testing.T) {
	const chart = ", rkeConfig: {chartValues: {app: {a: mine}}}"
	larger := edge(underPolicy, largeNodes)
	pin := func(f *follower) {
		f.setPool("workers", "machineConfig: {"+smallNodes+"}")
		f.settle()
	}
	for name, test := range map[string]struct {
		story func(*follower)
		want  string
	}{
		"no revision":      {func(f *follower) { f.revise(larger) }, "Wave"},
		"until it is open": {func(f *follower) { f.revise(larger); f.openWave() }, "go"},
		"its own edit":     {func(f *follower) { f.say(chart) }, "go"},
		"its own removal":  {func(f *follower) { f.say(chart); f.settle(); f.say("") }, "go"},

		"nothing by removing an override": {func(f *follower) {
			pin(f)
			f.revise(larger)
			f.settle()
			f.pools = nil
		}, "Wave"},
		"nothing by dropping an overridden pool": {func(f *follower) {
			f.setPool("workers", "workerRole: true, quantity: 2"+ec2)
			f.revise("cluster: {" + underPolicy + "}, pools: [" + mainPool + "]")
		}, "Wave"},
		"nothing along with a ConfigMap": {func(f *follower) {
			f.take(edge(underPolicy, smallNodes+", "+fromOutputs("/region")))
			f.region = "eu-west-2"
			f.revise(edge(underPolicy, largeNodes+", "+fromOutputs("/region")))
			f.manifest.Annotations = map[string]string{v1alpha1.ApproveAnnotation: f.decide().Plan.ID}
		}, "Wave"},
		"nothing by losing its policy": {func(f *follower) { f.revise(edge(usualSetup, largeNodes)) }, "Approval"},
		"unless that revision is approved": {func(f *follower) {
			f.revise(edge(usualSetup, largeNodes))
			f.template.Annotations = map[string]string{v1alpha1.ApproveAnnotation: template.Revision(f.template)}
		}, "go"},
		"nothing from extra over its own value": {func(f *follower) {
			f.say(chart)
			f.settle()
			f.revise(edge(underPolicy+", extra: {rkeConfig: {chartValues: {app: {a: theirs}}}}", smallNodes))
		}, ""},
		"nothing from valuesFrom over its own value": {func(f *follower) {
			pin(f)
			f.revise(edge(underPolicy, fromOutputs("/instanceType")))
		}, ""},

		"nothing in an outage": {func(f *follower) { f.revise(larger); f.trouble = loseEveryMachine }, "Wave"},
		"nothing for a failure of its own": {func(f *follower) {
			f.revise(larger)
			f.say(withMaxPods("1"))
			f.pass()
			f.pass()
			f.trouble = failThePlanner
		}, "Wave"},
		"the cure for a revision that has stalled it": {func(f *follower) {
			f.revise(edge(underPolicy+withMaxPods("1"), smallNodes))
			f.openWave()
			f.pass()
			f.pass()
			f.trouble = failThePlanner
			f.revise(edge(underPolicy+withMaxPods("100"), smallNodes))
		}, "go"},
		"the cure for one that has broken it later": {func(f *follower) {
			f.take(edge(underPolicy+withMaxPods("1"), smallNodes))
			f.loseAWorkerFor(time.Hour)
			f.revise(edge(underPolicy+withMaxPods("100"), smallNodes))
		}, "go"},
		"no cure for a blip": {func(f *follower) {
			f.take(edge(underPolicy+withMaxPods("1"), smallNodes))
			f.loseAWorkerFor(time.Minute)
			f.revise(edge(underPolicy+withMaxPods("100"), smallNodes))
		}, "Wave"},
		"no cure once that rollout has finished": {func(f *follower) {
			f.take(edge(underPolicy+withMaxPods("1"), smallNodes))
			f.policy.Status.Rollouts[0].Finished = true
			f.loseAWorkerFor(time.Hour)
			f.revise(edge(underPolicy+withMaxPods("100"), smallNodes))
		}, "Wave"},
	} {
		f := newFollower(t)
		test.story(f)
		if got := f.holds(); got != test.want {
			t.Errorf("%s: %q, with the status %s", name, got, text.JSON(f.manifest.Status.Rollout))
		}
	}
}

func TestRevisionsApprovalDoesNotCoverALaterEdit(t *testing.T) {
	const careful = usualSetup + ", rollout: {approval: Disruptive}"
	f := newFollower(t)
	f.setPool("workers", "machineConfig: {"+smallNodes+"}")
	f.revise(edge(careful, largeNodes))
	f.template.Annotations = map[string]string{v1alpha1.ApproveAnnotation: template.Revision(f.template)}
	f.settle()
	f.pools = nil
	if got := f.holds(); got != "Approval" {
		t.Errorf("removing the override gives %q", got)
	}
}

func TestPausedPoolAsksForNoSlot(t *testing.T) {
	f := newFollower(t)
	f.setPool("workers", "paused: true")
	f.settle()
	f.take(edge(underPolicy, largeNodes))
	if got, turn := f.holds(), f.manifest.Status.Rollout.Turn; got != "Budget" || turn != "" {
		t.Errorf("%q, with the turn %q", got, turn)
	}
}

func TestClusterThatIsPrunedWithItsTemplateIsNotDestroyedUnasked(t *testing.T) {
	f := newFollower(t)
	f.say(", deletionPolicy: Delete")
	f.manifest.DeletionTimestamp = &metav1.Time{Time: noon.Now}
	f.manifest.Finalizers = []string{v1alpha1.Finalizer}
	f.disturb = nil
	if step := f.stepOf(plan.NoPool); heldBy(step) != v1alpha1.ReasonAwaitingApproval {
		t.Errorf("%s is held by %q", step.Describe(), heldBy(step))
	}
}
