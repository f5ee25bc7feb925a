package rke2

import (
	"os"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// inFormat1 returns a world as the release with format 1 left it. That release wrote the files; never edit them.
// The cluster and its workers take a value from a Secret, and the pool main has a machineConfigRef.
func inFormat1(t *testing.T, state string) *world {
	var stored struct {
		Manifest *v1alpha1.ClusterV2
		Pools    []*v1alpha1.MachinePool
		Cluster  jsontree.Object
		Configs  []jsontree.Object
		Password string
	}
	content, err := os.ReadFile("testdata/format-1/" + state + ".yaml")
	if err == nil {
		err = yaml.Unmarshal(content, &stored)
	}
	if err != nil {
		t.Fatal(err)
	}
	w := newWorld(t, usualSetup)
	w.manifest, w.pools, w.cluster = stored.Manifest, stored.Pools, jsontree.From(stored.Cluster)
	for _, config := range stored.Configs {
		object := record.ReadObject(config)
		w.configs[rancher.ConfigReference{Kind: object.GetKind(), Name: object.GetName()}] = config
	}
	w.store(stored.Password)
	return w
}

// upgrade makes the first pass's writes, which must take the digests of secret values out of the record,
// and out of the names of configs. They must change nothing that reaches a machine.
func (w *world) upgrade() {
	w.t.Helper()
	before := rancher.ReadCluster(jsontree.Copy(w.cluster))
	spec := w.specWithConfigs()
	w.apply(w.decide().Writes)
	after := rancher.ReadCluster(w.cluster)
	if changed := jsontree.Diff("", spec, w.specWithConfigs()); len(changed) > 0 {
		w.t.Errorf("changed %+v", changed)
	}
	old := before.Record
	digests := []string{
		old.Fields[globalConfig].Digest, old.Pools["workers"].Fields[machineConfig].Digest, old.Approval.ID,
	}
	for _, digest := range append(digests, old.Approval.Steps...) {
		if digest != "" && strings.Contains(after.Annotation(record.Annotation), digest) {
			w.t.Errorf("the record still has %s", digest)
		}
	}
}

// specWithConfigs returns the cluster's spec, with each config's values in the place of its name.
func (w *world) specWithConfigs() jsontree.Object {
	cluster := rancher.ReadCluster(jsontree.Copy(w.cluster))
	for _, pool := range cluster.Pools {
		jsontree.Set(pool.Entry, rancher.ConfigRef, rancher.ConfigValues(record.ReadObject(w.configs[pool.Config])))
	}
	return cluster.Spec()
}

func TestFormat1PoolsMoveToNewConfigs(t *testing.T) {
	w := inFormat1(t, "settled")
	main, workers := rancher.ReadPool(w.entry("main")).Config, rancher.ReadPool(w.entry("workers")).Config
	w.upgrade()
	w.converge()
	if rancher.ReadPool(w.entry("main")).Config == main || w.configs[main] == nil || w.configs[workers] != nil {
		t.Errorf("the pools are %v, and the configs %v", jsontree.Get[any](w.cluster, poolList), w.configs)
	}
}

func TestFormat1LosesItsDigestsOfSecrets(t *testing.T) {
	for name, change := range map[string]func(*world){
		"settled":               func(*world) {},
		"its Secret is missing": func(w *world) { w.disturb = func(in *Input) { delete(in.Sources, "vault") } },
		"its pool is orphaned":  func(w *world) { w.pools = w.pools[:1] },
	} {
		t.Run(name, func(t *testing.T) {
			w := inFormat1(t, "settled")
			change(w)
			w.upgrade()
			w.store(password)
			for _, step := range w.decide().Plan.Steps {
				if step.Disruptive() || step.Hold != nil {
					t.Errorf("%s is held by %q", step.Describe(), heldBy(step))
				}
			}
		})
	}
}

func TestFormat1StillTellsWhatHappenedBeforeTheUpgrade(t *testing.T) {
	w := inFormat1(t, "settled")
	jsontree.Set(w.cluster, record.Spec+globalConfig+"/debug", true)
	w.observe()
	delete(w.configs, rancher.ReadPool(w.entry("workers")).Config)
	if cluster, pool := w.stepOf(""), w.stepOf("workers"); cluster.Cause != plan.CauseDrift || pool.Disruptive() {
		t.Errorf("the edit has the cause %s, and the lost config gives %s", cluster.Cause, pool.Describe())
	}

	w = inFormat1(t, "settled")
	w.store("rotated")
	if got := heldBy(w.stepOf("workers")); got != v1alpha1.ReasonAwaitingApproval {
		t.Errorf("the changed Secret is held by %q", got)
	}
}

func TestFormat1KeepsItsApproval(t *testing.T) {
	requireHeld := func(w *world, reason string, pools ...string) {
		w.t.Helper()
		for _, pool := range pools {
			if step := w.stepOf(pool); heldBy(step) != reason {
				w.t.Errorf("%s is held by %q, not %s", step.Describe(), heldBy(step), reason)
			}
		}
	}
	for _, state := range []string{"approved", "approved-while-suspended"} {
		t.Run(state, func(t *testing.T) {
			w := inFormat1(t, state)
			w.manifest.Spec.Suspend = false
			w.upgrade()
			requireHeld(w, v1alpha1.ReasonAwaitingWindow, "", "main", "workers")
			w.store("swapped")
			requireHeld(w, v1alpha1.ReasonAwaitingApproval, "", "workers")

			w = inFormat1(t, state)
			w.manifest.Spec.Suspend = false
			w.store("swapped")
			w.upgrade()
			requireHeld(w, v1alpha1.ReasonAwaitingApproval, "", "workers")
		})
	}
}
