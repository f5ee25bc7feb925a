package simrancher_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

// TestStandInConformsToTheRealControllers tells each story to both. After each step they must have done the
// same to the workers, in the same order, and must come to show the same to an observer.
func TestStandInConformsToTheRealControllers(t *testing.T) {
	t.Parallel()
	genuine, standIn := environment(t, false), environment(t, true)
	for name, stories := range series {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			both := pair{fixtureOn(t, genuine), fixtureOn(t, standIn)}
			both.createAndScaleUp()
			for _, story := range stories {
				t.Log(story.name)
				story.tell(both)
			}
		})
	}
}

const allUnknown = "(?s)(NodeHealthy=Unknown/ConnectionDown.*){3}"

type story struct {
	name string
	tell func(pair)
}

// Building a cluster costs more than most stories, so those of a series share one. It starts with cp#1, and the
// workers w1#1 and the younger w1#2.
var series = map[string][]story{
	"scaling down": {
		{"scaling down beside a dead host takes the older, working machine", func(p pair) {
			p.step(switchOff("w1#2"), "killed w1#2", "w1#2 .* NodeHealthy=Unknown/NodeHealthyUnknown")
			p.step(scaleTo(1), "deleting w1#1, deleted w1#1", "r1-w1 .* replicas=1 ready=0")
			p.step(func(f fixture) { f.env.Rancher.Revive(f.key, "") }, "revived w1#2", "r1-w1 .* replicas=1 ready=1")
		}},
	},
	"deleting a Machine": {
		{"its successor comes only once it has gone", func(p pair) {
			p.step(deleteMachine("w1#2"), "deleting w1#2, deleted w1#2, created w1#3, ready w1#3",
				"r1-w1 .* replicas=2 ready=2")
		}},
		{"a pause freezes it", func(p pair) {
			p.step(setPaused(true), "", "(?s)(Paused=True/Paused.*){3}")
			p.step(deleteMachine("w1#1"), "deleting w1#1", "w1#1 phase=Running")
			p.step(switchOff("w1#3"), "killed w1#3", "w1#3 .* NodeHealthy=True")
			p.step(func(f fixture) { f.env.Rancher.Revive(f.key, "") }, "revived w1#3", "w1#1 phase=Running")
			p.step(setPaused(false), "deleted w1#1, created w1#4, ready w1#4", "r1-w1 .* replicas=2 ready=2")
		}},
	},
	"a rollout": {
		{"a new config replaces one machine at a time", func(p pair) {
			p.step(setImage("new"), "created w1#3, ready w1#3, deleting w1#1, deleted w1#1, "+
				"created w1#4, ready w1#4, deleting w1#2, deleted w1#2",
				"r1-w1 .* replicas=2 ready=2 available=2 upToDate=2")
		}},
		{"a full disk counts as unhealthy", func(p pair) {
			p.step(func(f fixture) { f.env.Rancher.SetDiskPressure(f.key, f.nameOf("w1#4"), true) },
				"", "w1#4 .* NodeHealthy=False")
			p.step(scaleTo(1), "deleting w1#4, deleted w1#4", "r1-w1 .* replicas=1 ready=1")
		}},
	},
	"a rollout with a dead host": {
		{"a rollout takes a dead host last, if it is the younger", func(p pair) {
			p.step(switchOff("w1#2"), "killed w1#2", "r1-w1 .* ready=1")
			p.step(setImage("new"), "created w1#3, ready w1#3, deleting w1#1, deleted w1#1, "+
				"created w1#4, ready w1#4, deleting w1#2, deleted w1#2",
				"r1-w1 .* replicas=2 ready=2 available=2 upToDate=2")
		}},
		{"the delete-machine annotation takes the dead one", func(p pair) {
			p.step(switchOff("w1#4"), "killed w1#4", "w1#4 .* NodeHealthy=Unknown")
			p.step(mark("w1#4"), "", "w1#4 .* marked=yes")
			p.step(scaleTo(1), "deleting w1#4, deleted w1#4", "r1-w1 .* replicas=1 ready=1")
		}},
	},
	"a hanging rollout": {
		{"a replacement that hangs removes nothing", func(p pair) {
			p.step(func(f fixture) {
				f.env.Rancher.Break(f.key, simrancher.Fault{})
				setImage("new")(f)
			}, "created w1#3", "r1-w1 .* replicas=3 ready=2 available=2 upToDate=1")
		}},
		{"the delete-machine annotation counts only within the MachineSet that shrinks", func(p pair) {
			p.step(mark("w1#3"), "", "w1#3 .* marked=yes")
			p.step(scaleTo(1), "deleting w1#1, deleted w1#1", "r1-w1 .* replicas=2 ready=1")
		}},
	},
	"a hanging machine": {
		{"a machine without a node counts as unhealthy", func(p pair) {
			p.step(func(f fixture) {
				f.env.Rancher.Break(f.key, simrancher.Fault{})
				scaleTo(3)(f)
			}, "created w1#3", "w1#3 phase=Provisioning .* InfrastructureReady=False")
			p.step(scaleTo(2), "deleting w1#3, deleted w1#3", "r1-w1 .* replicas=2 ready=2")
		}},
		{"the cluster's deletion leaves nothing", func(p pair) {
			p.stepInAnyOrder(func(f fixture) { f.ok(f.env.Client.Delete(f.Context(), f.parse(clusterYAML))) },
				"deleted w1#1, deleted w1#2, deleting w1#1, deleting w1#2", "^$")
			p.awaitNoLeftovers()
		}},
	},
	"a health check": {
		{"a health check replaces a dead host", func(p pair) {
			p.step(switchOff("w1#2"), "killed w1#2", "w1#2 .* NodeHealthy=Unknown")
			p.step(func(f fixture) { f.ok(f.set(clusterYAML, workerPool+"/unhealthyNodeTimeout", `"1s"`)) },
				"deleting w1#2, deleted w1#2, created w1#3, ready w1#3", "r1-w1 .* replicas=2 ready=2")
		}},
		{"a pool's removal takes all its machines", func(p pair) {
			p.stepInAnyOrder(func(f fixture) {
				cluster := f.cluster()
				patch := client.MergeFrom(cluster.DeepCopy())
				cluster.Spec.RKEConfig.MachinePools = cluster.Spec.RKEConfig.MachinePools[:1]
				f.ok(f.env.Client.Patch(f.Context(), cluster, patch))
			}, "deleted w1#1, deleted w1#3, deleting w1#1, deleting w1#3", `^cp#1 .*\nr1-cp .*\n$`)
		}},
	},
	"the connection": {
		{"a cut connection leaves every machine's health unknown", func(p pair) {
			p.step(func(f fixture) { f.env.Rancher.Disconnect(f.key) }, "", allUnknown)
			p.step(func(f fixture) { f.env.Rancher.Reconnect(f.key) }, "", "r1-w1 .* ready=2")
		}},
		{"labels and versions change in place", func(p pair) {
			p.step(func(f fixture) { f.ok(f.set(clusterYAML, "/spec/kubernetesVersion", `"v1.34.3+rke2r1"`)) },
				"restarted w1#1, restarted w1#2", `w1#2 .* kubelet=v1\.34\.3`)
			p.stepInAnyOrder(func(f fixture) { f.ok(f.set(clusterYAML, workerPool+"/labels", `{"team": "a"}`)) },
				"restarted w1#1, restarted w1#2", "w1#2 .* team=a")
		}},
		{"a machine cannot go while the connection is cut", func(p pair) {
			p.step(func(f fixture) { f.env.Rancher.Disconnect(f.key) }, "", "r1-w1 .* ready=0")
			p.step(scaleTo(1), "deleting w1#1", "w1#1 phase=Deleting .* InfrastructureReady=True")
			p.step(func(f fixture) { f.env.Rancher.Reconnect(f.key) }, "deleted w1#1", "r1-w1 .* replicas=1 ready=1")
		}},
	},
	"a custom node": {
		{"a custom node joins", func(p pair) {
			p.step(func(f fixture) { f.env.Rancher.RegisterNode(f.key, simrancher.Roles{Worker: true}) },
				"", "custom#1 phase=Running .* Ready=True")
		}},
		{"losing the control plane looks like a cut connection", func(p pair) {
			p.step(switchOff("cp#1"), "", allUnknown)
		}},
	},
	"no finalizers": {
		{"a cluster whose finalizers are removed leaves nothing either", func(p pair) {
			for _, f := range p {
				f.ok(f.env.Client.Delete(f.Context(), f.parse(secretYAML))) // without it, no host can be destroyed
				f.ok(f.env.Client.Delete(f.Context(), f.parse(clusterYAML)))
				f.awaitCount(simrancher.Deleting, 3)
			}
			p.stepInAnyOrder(func(f fixture) { f.ok(f.set(clusterYAML, "/metadata/finalizers", "[]")) },
				"deleted w1#1, deleted w1#2", "^$")
			p.awaitNoLeftovers()
		}},
	},
	"a failing driver": {
		{"a failing driver makes a stream of short-lived machines", func(p pair) {
			for _, f := range p {
				before := len(f.workerLog())
				machines := f.record(capiV1Beta2, "Machine")
				hosts := f.record("rke-machine.cattle.io/v1", "Amazonec2Machine")
				f.env.Rancher.Break(f.key, simrancher.Fault{Message: "no quota"})
				scaleTo(3)(f)
				f.await("a second failure", func() bool { return len(f.history(simrancher.Failed)) >= 2 })
				f.env.Rancher.Recover(f.key)
				f.equal("stream", strings.Join(f.workerLog()[before:before+6], ", "),
					"created w1#3, failed w1#3, deleting w1#3, deleted w1#3, created w1#4, failed w1#4")

				failed := f.nameOf("w1#3")
				f.equal("the host's error", hosts(failed, "status.failureMessage"), "[<nil> no quota <nil>]")
				mirrored := machines(failed, "status.deprecated.v1beta1.failureMessage")
				require.Len(f, mirrored, 2, "the Machine keeps the error to its end")
				require.Contains(f, mirrored[1], "no quota")
			}
		}},
	},
}

func scaleTo(quantity int) func(fixture) {
	return func(f fixture) { f.ok(f.set(clusterYAML, workerPool+"/quantity", fmt.Sprint(quantity))) }
}

func setImage(ami string) func(fixture) {
	return func(f fixture) { f.ok(f.set(workerConfig, "/ami", `"`+ami+`"`)) }
}

func mark(alias string) func(fixture) {
	return func(f fixture) {
		f.ok(f.set(f.machine(alias), "/metadata/annotations/cluster.x-k8s.io~1delete-machine", `"yes"`))
	}
}

func deleteMachine(alias string) func(fixture) {
	return func(f fixture) { f.ok(f.env.Client.Delete(f.Context(), f.parse(f.machine(alias)))) }
}

func switchOff(alias string) func(fixture) {
	return func(f fixture) { f.env.Rancher.KillMachine(f.key, f.nameOf(alias)) }
}

func (p pair) createAndScaleUp() {
	p.step(func(f fixture) { f.ok(f.create(strings.Replace(clusterYAML, "quantity: 2", "quantity: 1", 1))) },
		"created w1#1, ready w1#1", "(?s)r1-cp .* ready=1.*r1-w1 .* ready=1")
	time.Sleep(time.Second) // Cluster API tells age by a timestamp in whole seconds
	p.step(scaleTo(2), "created w1#2, ready w1#2", "r1-w1 .* replicas=2 ready=2")
}

// environment returns the suite's own if that is of the right sort.
func environment(t *testing.T, standIn bool) *testenv.Env {
	t.Helper()
	if env.Loaded.ClusterAPI == simrancher.CAPIV1Beta2 && env.UsesStandIn() == standIn {
		return env
	}
	private, err := testenv.Start(testenv.Options{ClusterAPI: simrancher.CAPIV1Beta2, StandIn: standIn})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, private.Stop()) })
	return private
}
