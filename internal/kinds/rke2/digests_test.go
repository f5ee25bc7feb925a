package rke2

import (
	"maps"
	"slices"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	// closedWindow keeps approved steps waiting at noon.
	closedWindow  = "rollout: {approval: Disruptive, windows: [{schedule: '0 2 * * 6', duration: 1h}]}"
	workersOnType = "workerRole: true, quantity: 2, machineConfig: {driver: amazonec2, "
)

// approve accepts the present plan, and writes whatever then may be written.
func (w *world) approve() {
	w.manifest.Annotations = map[string]string{v1alpha1.ApproveAnnotation: w.decide().Plan.ID}
	w.apply(w.decide().Writes)
}

// stepOf returns the one step that is planned for a pool, or with "" for the cluster.
func (w *world) stepOf(pool string) *plan.Step {
	w.t.Helper()
	steps := w.decide().Plan.For(pool)
	if len(steps) != 1 {
		w.t.Fatalf("planned for %q: %+v", pool, plan.Changes(steps))
	}
	return steps[0]
}

func heldBy(step *plan.Step) string {
	if step.Hold == nil {
		return ""
	}
	return step.Hold.Reason
}

func TestNothingStoredOrShownDependsOnASecretsValue(t *testing.T) {
	traces := func(first, second string) (seen []string) {
		w := withSecrets(t, first)
		note := func() {
			seen = append(seen, text.JSON(w.cluster["metadata"]), text.JSON(w.entry("workers")),
				text.JSON(w.decide().Reports))
		}
		note()
		w.store(second)
		w.setCluster(usualSetup + ", " + fromVault(dsn) + ", " + closedWindow)
		note()
		w.approve()
		note()
		w.manifest.Spec.Rollout.Windows = nil
		w.converge()
		note()
		return seen
	}
	one, other := traces("1111", "2222"), traces("3333", "4444")
	for i := range one {
		if one[i] != other[i] {
			t.Errorf("these differ:\n%s\n%s", one[i], other[i])
		}
	}
}

func TestCauseOfADifferenceBesideASecret(t *testing.T) {
	const level = record.Spec + "/rkeConfig/chartValues/app/level"
	for name, test := range map[string]struct {
		change        func(*world)
		cluster, pool plan.Cause
	}{
		"the Secret": {func(w *world) { w.store("rotated") }, plan.CauseSecret, plan.CauseSecret},
		"an outside edit": {func(w *world) {
			jsontree.Set(w.cluster, level, "debug")
			w.workersConfig()["rootSize"] = "80"
		}, plan.CauseDrift, plan.CauseDrift},
		"the manifest": {func(w *world) {
			w.setCluster(usualSetup + ", rkeConfig: {chartValues: {app: {level: debug}}}, " + fromVault(dsn))
			w.setPool("workers", workersOnType+"values: {rootSize: 80}, "+fromVault("/instanceType")+"}")
		}, plan.CauseManifest, plan.CauseManifest},
	} {
		w := withSecrets(t, password)
		test.change(w)
		cluster, pool := w.stepOf(""), w.stepOf("workers")
		waits := heldBy(pool) == v1alpha1.ReasonAwaitingApproval
		if cluster.Cause != test.cluster || pool.Cause != test.pool || waits == (test.pool == plan.CauseManifest) {
			t.Errorf("%s: the causes are %s and %s, and the pool is held by %q",
				name, cluster.Cause, pool.Cause, heldBy(pool))
		}
	}
}

func TestApprovalDoesNotCoverALaterValueOfASecret(t *testing.T) {
	for name, change := range map[string]func(*world){
		"a changed Secret": func(w *world) { w.store("rotated") },
		"a changed value": func(w *world) {
			w.setPool("workers", workersOnType+"values: {rootSize: 80}, "+fromVault("/instanceType")+"}")
		},
		"a new reference": func(w *world) { w.setPool("workers", workersOnType+fromVault("/region")+"}") },
	} {
		w := withSecrets(t, password)
		w.setCluster(usualSetup + ", " + fromVault(dsn) + ", " + closedWindow)
		change(w)
		w.approve()
		if got := heldBy(w.stepOf("workers")); got != v1alpha1.ReasonAwaitingWindow {
			t.Errorf("%s: once approved, it is held by %q", name, got)
		}
		w.store("swapped")
		if got := heldBy(w.stepOf("workers")); got != v1alpha1.ReasonAwaitingApproval {
			t.Errorf("%s: once the Secret is swapped, it is held by %q", name, got)
		}
	}
}

func TestPlanIDFollowsASecretOnlyWhileItsValueIsNew(t *testing.T) {
	w := withSecrets(t, password)
	w.setPool("workers", workersOnType+"values: {rootSize: 80}, "+fromVault("/instanceType")+"}")
	ids := map[string]bool{w.decide().Plan.ID: true}
	for _, value := range []string{password, "second", "third"} {
		w.store(value)
		ids[w.decide().Plan.ID] = true
	}
	if len(ids) != 3 {
		t.Errorf("got the IDs %v", slices.Collect(maps.Keys(ids)))
	}
}

func TestLostConfigDoesNotSlipInAChangedSecret(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*world)
		heldBy string
	}{
		"unchanged":   {func(*world) {}, ""},
		"changed":     {func(w *world) { w.store("rotated") }, v1alpha1.ReasonAwaitingApproval},
		"no template": {func(w *world) { delete(w.templates, "workers") }, v1alpha1.ReasonAwaitingApproval},
	} {
		w := withSecrets(t, password)
		delete(w.configs, rancher.ReadPool(w.entry("workers")).Config)
		test.change(w)
		if step := w.stepOf("workers"); heldBy(step) != test.heldBy || step.Disruptive() != (test.heldBy != "") {
			t.Errorf("%s: %s is held by %q", name, step.Describe(), heldBy(step))
		}
	}
}

func TestSecretThatRancherMovedForHarvesterIsStillFollowed(t *testing.T) {
	const path = selectorConfig + "/0/config/cloud-provider-config"
	w := newWorld(t, usualSetup)
	w.converge()
	config := "machineSelectorConfig: [{config: {cloud-provider-name: harvester, cloud-provider-config: " + password +
		"}}]"
	jsontree.Set(w.cluster, "/spec/rkeConfig", parse[jsontree.Object](config))
	w.setCluster(usualSetup + ", rkeConfig: {" + config + "}, " + fromVault(path))
	w.converge()

	jsontree.Set(w.cluster, record.Spec+path, "secret://fleet-default:moved")
	holding := func(content string) func(*Input) {
		moved := rancher.ReadReferent(jsontree.Object{"data": jsontree.Object{"credential": content}})
		moved.CloudConfigClusters = []string{"prod"}
		return func(in *Input) { in.Referents = map[Reference]*rancher.Referent{{rancher.KindSecret, "moved"}: moved} }
	}
	w.disturb = holding(password)
	if steps := w.decide().Plan.Steps; len(steps) > 0 {
		t.Errorf("planned %+v", plan.Changes(steps))
	}
	w.disturb = holding("another")
	if got := heldBy(w.stepOf("")); got != v1alpha1.ReasonAwaitingApproval {
		t.Errorf("the difference is held by %q", got)
	}
}

// adoptedWithKey returns a cluster whose workers' config has a key that no manifest declares.
func adoptedWithKey(t *testing.T, key string) *world {
	w := running(t)
	w.editTheirs("small")
	w.configs[theirs]["secretKey"] = key
	w.pointWorkersAtTheirs()
	jsontree.Remove(w.cluster, record.Annotations)
	w.setCluster(usualSetup + ", adopt: true")
	w.setPool("workers", workersOnType+"values: {rootSize: 80}}")
	w.converge()
	return w
}

func TestNothingStoredDependsOnAnUndeclaredPassword(t *testing.T) {
	one, other := adoptedWithKey(t, "1111"), adoptedWithKey(t, "2222")
	if !jsontree.Equal(one.cluster, other.cluster) || one.workersConfig()["secretKey"] != "1111" {
		t.Errorf("the config is %v, and these differ: %+v",
			one.workersConfig(), jsontree.Diff("", one.cluster, other.cluster))
	}
}

func TestEveryDriversSecretFieldStaysOutOfDigests(t *testing.T) {
	for _, field := range []string{
		"password", "rootPass", "stackscriptData", "authEncodedJson", "kubeconfigContent", "sshKeyContents",
	} {
		if hidden := hidePasswords(jsontree.Object{field: password}, nil); hidden[field] == password {
			t.Errorf("%s would be digested", field)
		}
	}
}

func TestLostConfigDoesNotResetAnUndeclaredPasswordUnasked(t *testing.T) {
	w := running(t)
	w.disturb = func(in *Input) { in.Drivers["amazonec2"].Defaults["secretKey"] = "standard" }
	w.workersConfig()["secretKey"] = "own"
	w.converge()
	w.workersConfig()["secretKey"] = "own"
	w.observe()
	delete(w.configs, rancher.ReadPool(w.entry("workers")).Config)
	if step := w.stepOf("workers"); heldBy(step) != v1alpha1.ReasonAwaitingApproval {
		t.Errorf("%s is held by %q", step.Describe(), heldBy(step))
	}
}
