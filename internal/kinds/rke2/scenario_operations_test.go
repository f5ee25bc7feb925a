package rke2

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func addOperation(name, fields string) act {
	return given(func(in *Input) {
		operation := parse[*v1alpha1.ClusterOperation]("metadata: {name: " + name + "}, spec: {" + fields + "}")
		operation.CreationTimestamp = metav1.NewTime(noon.Now)
		operation.Spec.NotAfter = metav1.NewTime(noon.Now.Add(time.Hour))
		in.Operations = append(in.Operations, operation)
	})
}

// started names the operations that have had their turn.
func started(s *scenario) any {
	names := []string{}
	receipts, _ := record.ReadReceipts(rancher.ReadCluster(s.cluster).Object)
	for _, receipt := range receipts.Operations {
		names = append(names, receipt.Name)
	}
	return names
}

func TestAnOperationIsAStepOfThePlan(t *testing.T) {
	const (
		certificates = "rotateCertificates: {}"
		closed       = `rollout: {windows: [{schedule: "0 0 29 2 *", duration: 1m}]}`
	)
	deadWorker := given(func(in *Input) {
		machine := in.machinesOf("workers")[0]
		machine.Healthy = false
		machine.Unreachable = true
		machine.Stub = markedStub(machine)
	})
	booting := func(pool string) act {
		return given(func(in *Input) {
			machines := in.machinesOf(pool)
			*machines[len(machines)-1] = rancher.Machine{Name: "new", Pool: pool, Roles: machines[0].Roles}
			in.deploymentOf(pool).Ready--
		})
	}
	const otherType = "machineConfig: {values: {instanceType: large}}"
	withBudget := func(slots string) act {
		return given(func(in *Input) {
			in.Fleet.Policy = parse[*v1alpha1.RolloutPolicy]("metadata: {name: fleet}")
			if slots != "" {
				ticket := in.Manifest.Status.Rollout.Ticket
				in.Fleet.Policy.Status.Running = []v1alpha1.Slot{{Cluster: slots, Ticket: ticket}}
			}
		})
	}
	plan := statusOf("prod").at("/plan/changes/0")
	play(t, map[string][]act{
		"one at a time": {
			allReady, addOperation("a", certificates), addOperation("b", certificates), is(started, "[a]"),
			waiting("prod", v1alpha1.ReasonQueued, "ClusterOperation a"),
		},
		"inside the window": {
			patch("prod", closed), allReady, writesNothing(addOperation("a", certificates)),
			waiting("prod", v1alpha1.ReasonAwaitingWindow), is(plan.at("/impact"), "Restart"),
			is(plan.at("/machines"), "2"),
			patch("prod", "rollout: {windows: null}"), is(started, "[a]"),
		},
		"a dead machine passes the window": {
			patch("prod", closed), patch("workers", "quantity: 2"), allReady, deadWorker,
			addOperation("a", "replaceMachine: {name: workers-0}"), is(started, "[a]"),
		},
		"failing probes, as after any restart, do not": {
			patch("prod", closed), allReady, given(func(in *Input) {
				in.ControlPlane.Ready = rancher.Condition{Message: "waiting for probes: kube-scheduler"}
			}),
			addOperation("a", certificates), is(started, "[]"), is(plan.at("/heldBy"), "AwaitingWindow"),
		},
		"whoever approves sees the machine": {
			patch("prod", "rollout: {approval: Disruptive}"), allReady,
			addOperation("a", "replaceMachine: {name: workers-0}"), is(plan.at("/new"), "replaceMachine workers-0"),
		},
		"a successor that does not boot can be mended": {
			patch("workers", "quantity: 2"), allReady,
			addOperation("a", "replaceMachine: {name: workers-0}"), is(started, "[a]"),
			writesNothing(patch("workers", otherType), patch("control", otherType)),
			booting("workers"), is(configOf("workers").at("/instanceType"), "large"),
			waiting("control", v1alpha1.ReasonOperating),
		},
		"so can a rollout that hangs in another pool": {
			patch("workers", "quantity: 2"), allReady, booting("control"),
			patch("control", "machineConfig: {values: {instanceType: typo}}"), deadWorker,
			addOperation("a", "replaceMachine: {name: workers-0}"), is(started, "[a]"),
			patch("control", otherType), is(configOf("control").at("/instanceType"), "large"),
		},
		"inside the budget": {
			withBudget(""), patch("prod", "rollout: {policyRef: {name: fleet}}"), allReady,
			addOperation("a", certificates), waiting("prod", v1alpha1.ReasonAwaitingBudget), is(started, "[]"),
			withBudget("ClusterV2/prod"), is(started, "[a]"), is(statusOf("prod").at("/rollout/turn"), "Running"),
		},
		"an approval covers no later operation": {
			patch("prod", "rollout: {approval: Disruptive}"), allReady, addOperation("a", certificates),
			func(s *scenario) {
				first := s.planID()
				s.do(addOperation("b", "replaceMachine: {pool: workers}"), approveID(first), is(started, "[]"))
			},
			approvePlan, is(started, "[a]"),
		},
		"a refused one leaves the cluster Ready": {
			allReady, writesNothing(addOperation("a", "replaceMachine: {name: typo}")), allReady,
		},
		"edits wait for it": {
			allReady, addOperation("a", certificates), is(started, "[a]"),
			writesNothing(patch("workers", "quantity: 2"), patch("prod", "rkeConfig: {additionalManifest: x}")),
			waiting("workers", v1alpha1.ReasonOperating, "ClusterOperation a"),
		},
		"even a repair waits for a rotation of keys": {
			patch("workers", "quantity: 2"), allReady, deadWorker,
			given(func(in *Input) { in.ControlPlane.Keys.Phase = "Rotate" }),
			byHand("spec: {rkeConfig: {rotateEncryptionKeys: {generation: 1}}}"),
			writesNothing(patch("workers", "quantity: 1"), patch("prod", "rkeConfig: {additionalManifest: x}")),
			waiting("workers", v1alpha1.ReasonOperating, "rotateEncryptionKeys"),
		},
		"edits wait for a rotation from Rancher's UI": {
			allReady, byHand("spec: {rkeConfig: {rotateCertificates: {generation: 1}}}"),
			given(func(in *Input) { in.ControlPlane.Certificates.Answered = 0 }),
			writesNothing(patch("workers", "quantity: 2")), waiting("prod", v1alpha1.ReasonOperating, "someone else"),
		},
	})
}
