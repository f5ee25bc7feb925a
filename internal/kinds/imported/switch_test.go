package imported

import (
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// upgraded returns a world whose two nodes have just reached the next version, which Drover has yet to see.
func upgraded(t *testing.T) *world {
	w := registered(t, on(current)).connect(current, current)
	w.edit(on(next))
	w.run(next, next)
	return w
}

// foundOn returns a world in which a manifest has adopted a cluster whose version management is on.
func foundOn(t *testing.T) *world {
	w := registered(t, "").connect(current)
	jsontree.Set(w.cluster, record.Annotations, jsontree.Object{})
	w.Manifest = nil
	w.edit(on(current) + ", adopt: true, clusterID: c-abc12")
	return w
}

func TestNodeThatJoinsAfterAnUpgradeWaitsForApproval(t *testing.T) {
	w := upgraded(t)
	w.settle()
	w.expect("", "", "")
	w.run(next, next, current)
	w.settle()
	w.expect(v1alpha1.ReasonAwaitingApproval, "has not changed", "")
}

func TestSwitchGoesOffOnlyWhenRanchersPlansAreDone(t *testing.T) {
	for name, test := range map[string]struct {
		spec                    string
		prepare                 func(*world)
		reason, phrase, inForce string
	}{
		"without approval or a window": {spec: on(next) + ", rollout: {approval: All}"},
		"while the next upgrade waits": {spec: on(typo) + closed, reason: v1alpha1.ReasonAwaitingWindow},
		"not if the next one starts":   {spec: on(typo), reason: v1alpha1.ReasonRollingOut, inForce: typo},
		"not if it is ignored":         {spec: "ignore: [/kubernetesVersion]", inForce: next},
		"not while a node is cordoned": {
			on(next), func(w *world) { w.Nodes[1].Cordoned = true }, "", "node node-1 is cordoned", next,
		},
		"not while a node is down": {
			on(next), func(w *world) { w.Nodes[1].Ready = false }, v1alpha1.ReasonRollingOut, "to be Ready", next,
		},
		"not without contact": {on(next), (*world).disconnect, v1alpha1.ReasonAwaitingAgent, "", next},
		"not while the nodes are unknown": {
			on(next), func(w *world) { w.Nodes, w.NodesHidden = nil, true }, "", "", next,
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := upgraded(t)
			if test.prepare != nil {
				test.prepare(w)
			}
			w.edit(test.spec)
			w.expect(test.reason, test.phrase, test.inForce)
		})
	}
}

func TestSwitchThatSomeoneTurnsOnGoesOff(t *testing.T) {
	w := registered(t, on(current))
	jsontree.Set(w.cluster, rancher.VersionManagement, "system-default")
	w.settle()
	w.expect(v1alpha1.ReasonAwaitingAgent, "", "")

	w.connect(current)
	jsontree.Set(w.cluster, rancher.VersionManagement, "true")
	w.settle()
	w.expect("", "", "")

	w.edit(on(next))
	w.edit("")
	w.expect("", "", "")
}

func TestSwitchThatWasFoundOnStaysOn(t *testing.T) {
	w := foundOn(t)
	w.expect("", "", current)
	w.edit(on(next))
	w.run(next)
	w.settle()
	w.expect("", "", next)
}

func TestExportKeepsADeclaredVersionWhileTheSwitchIsOff(t *testing.T) {
	for spec, want := range map[string]string{on(current): current, on(next): current, "": ""} {
		w := registered(t, spec).connect(current, current)
		if got, exists := w.VersionInForce(); got != want || !exists {
			t.Errorf("%q: got %q, want %q", spec, got, want)
		}
	}
}

func TestCordonIsReadFromRanchersCopyOfTheNode(t *testing.T) {
	if !rancher.ReadNode(parse(`spec: {internalNodeSpec: {unschedulable: true}}`)).Cordoned {
		t.Error("the node is not cordoned")
	}
}

// An agent that is installed already connects before a second write.
func TestSwitchIsOffInTheWriteThatRegisters(t *testing.T) {
	w := &world{t: t, Input: Input{Namespace: "fleet-default", Name: "store", ID: "c-abc12"}}
	w.declare(on(next))
	if created := w.Decide(w.moment).Writes[0].After; rancher.ReadManagementCluster(created).VersionIsManaged(nil) {
		t.Errorf("got %v", created)
	}
}
