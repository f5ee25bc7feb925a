package rke2

import (
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

var theirs = rancher.ConfigReference{Kind: "Amazonec2Config", Name: "theirs"}

const onTheirs = "workerRole: true, quantity: 2, machineConfigRef: {kind: Amazonec2Config, name: theirs}"

// editTheirs creates or changes someone else's config.
func (w *world) editTheirs(instanceType string) {
	if w.configs[theirs] == nil {
		w.configs[theirs] = rancher.NewObject(rancher.ConfigAPIVersion, theirs.Kind, "fleet-default", theirs.Name)
	}
	config := w.configs[theirs]
	config["instanceType"] = instanceType
	jsontree.Set(config, "/metadata/generation", jsontree.Get[int64](config, "/metadata/generation")+1)
}

// borrowing returns a converged cluster whose workers have a machineConfigRef.
func borrowing(t *testing.T) *world {
	w := running(t)
	w.editTheirs("small")
	w.setPool("workers", onTheirs)
	w.converge()
	return w
}

func (w *world) pointWorkersAtTheirs() {
	jsontree.Set(w.entry("workers"), rancher.ConfigRef, theirs.Value())
}

func (w *world) workersAreOnTheirs() bool {
	return rancher.ReadPool(w.entry("workers")).Config == theirs
}

func TestEditToAReferencedConfigWaitsAtEveryGate(t *testing.T) {
	w := borrowing(t)
	w.setCluster(usualSetup + ", rollout: {windows: [{schedule: '0 2 * * 6', duration: 1h}]}")
	for _, instanceType := range []string{"medium", "large"} {
		w.editTheirs(instanceType)
		step := w.stepOf("workers")
		if step.Impact != v1alpha1.ImpactReplace || heldBy(step) != v1alpha1.ReasonAwaitingApproval {
			t.Fatalf("%s is held by %q", step.Describe(), heldBy(step))
		}
		w.approve()
		got := heldBy(w.stepOf("workers"))
		if got != v1alpha1.ReasonAwaitingWindow || w.workersConfig()["instanceType"] != "small" {
			t.Fatalf("once approved it is held by %q, and the pool has %v", got, w.workersConfig())
		}
	}
	w.manifest.Spec.Rollout.Windows = nil
	if w.converge(); w.workersConfig()["instanceType"] != "large" || len(w.configs) != 3 {
		t.Errorf("the configs are %v", w.configs)
	}
}

func TestSwitchToTheCopyDisturbsNothing(t *testing.T) {
	for name, test := range map[string]struct {
		scene    func(*world)
		switches bool
	}{
		"every change needs approval": {
			func(w *world) { w.setCluster(usualSetup + ", rollout: {approval: All}") }, true,
		},
		"suspended": {func(w *world) { w.manifest.Spec.Suspend = true }, false},
		"being adopted": {func(w *world) {
			jsontree.Remove(w.cluster, record.Annotations)
			w.manifest.Spec.Adopt = true
		}, false},
		"a write would restart": {func(w *world) {
			edited, rendered := parse[*rancher.PodSecurity]("defaults: {enforce: restricted}"), &rancher.PodSecurity{}
			w.disturb = func(in *Input) {
				in.PodSecurity = edited
				in.Referents = map[Reference]*rancher.Referent{podSecuritySecret("prod"): {PodSecurity: rendered}}
			}
		}, false},
	} {
		w := borrowing(t)
		w.pointWorkersAtTheirs()
		test.scene(w)
		result := w.decide()
		for _, step := range result.Plan.Steps {
			if step.Disruptive() || step.Hold != nil {
				t.Errorf("%s: %s is held by %q", name, step.Describe(), heldBy(step))
			}
		}
		if w.apply(result.Writes); w.workersAreOnTheirs() == test.switches {
			t.Errorf("%s: the pool is %v", name, w.entry("workers"))
		}
	}
}

func TestReferencedConfigGetsAnOwnerUnlessItHasAnother(t *testing.T) {
	const cluster = "{apiVersion: provisioning.cattle.io/v1, kind: Cluster, "
	for owners, want := range map[string]int{
		"":                              1,
		cluster + "name: dev, uid: d}":  2,
		cluster + "name: prod, uid: p}": 1,
		cluster + "name: dev, uid: d, controller: true}":     1,
		"{apiVersion: v1, kind: ConfigMap, name: a, uid: a}": 1,
	} {
		w := running(t)
		jsontree.Set(w.cluster, "/metadata/uid", "p")
		w.editTheirs("small")
		jsontree.Merge(w.configs[theirs], parse[jsontree.Object]("metadata: {ownerReferences: ["+owners+"]}"))
		w.setPool("workers", onTheirs)
		w.converge()
		got := record.ReadObject(w.configs[theirs]).GetOwnerReferences()
		if len(got) != want || w.workersConfig()["instanceType"] != "small" ||
			owners == "" && got[0].Controller != nil {
			t.Errorf("%s: the owners are %+v, and the pool has %v", owners, got, w.workersConfig())
		}
	}
}

func TestPoolOutlivesItsReferencedConfig(t *testing.T) {
	w := borrowing(t)
	delete(w.configs, theirs)
	w.setPool("workers", strings.Replace(onTheirs, "2", "3", 1))
	result := w.converge()
	if reasonOf(result, "workers") != "" || w.entry("workers")["quantity"] != int64(3) || len(result.Warnings) != 1 {
		t.Errorf("the reason is %q, the pool %v, and the warnings %q",
			reasonOf(result, "workers"), w.entry("workers"), result.Warnings)
	}
}

func TestLostCopyDoesNotSlipInAnEdit(t *testing.T) {
	for instanceType, want := range map[string]string{"small": "", "large": v1alpha1.ReasonAwaitingApproval} {
		w := borrowing(t)
		delete(w.configs, rancher.ReadPool(w.entry("workers")).Config)
		w.editTheirs(instanceType)
		if step := w.stepOf("workers"); heldBy(step) != want || step.Disruptive() != (want != "") {
			t.Errorf("%s: %s is held by %q", instanceType, step.Describe(), heldBy(step))
		}
	}
}

func TestConfigThatDroverMadeForAnotherClusterIsNotCopied(t *testing.T) {
	w := running(t)
	w.editTheirs(password)
	record.New(theirs.Name, record.Owner{Kind: "ClusterV2", Namespace: "fleet-default", Name: "dev"}).WriteTo(
		w.configs[theirs])
	w.setPool("workers", onTheirs)
	w.requireHidden()
	if result := w.decide(); reasonOf(result, "workers") != v1alpha1.ReasonNotOwned {
		t.Errorf("planned %+v", plan.Changes(result.Plan.Steps))
	}
}

func TestCopyOfAnotherPoolsConfigKeepsItsSecrets(t *testing.T) {
	w := withSecrets(t, password)
	borrow := func() {
		source := rancher.ReadPool(w.entry("workers")).Config.Name
		w.setPool("second",
			"workerRole: true, quantity: 1, machineConfigRef: {kind: Amazonec2Config, name: "+source+"}")
	}
	borrow()
	w.converge()
	w.store("rotated")
	w.approve()
	w.converge()
	borrow()
	w.requireHidden()
}
