package rke2

import (
	"fmt"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func fromOutputs(path jsontree.Path) string {
	return fmt.Sprintf("valuesFrom: [{path: %s, configMapKeyRef: {name: outputs, key: id}}]", path)
}

// publish sets the one key of the ConfigMap.
func (w *world) publish(value string) {
	w.disturb = func(in *Input) { in.ConfigMaps = diff.ConfigMaps{"outputs": {Data: map[string]string{"id": value}}} }
}

// withConfigMap returns a converged cluster that takes a chart value and its workers' instance type from a ConfigMap.
func withConfigMap(t *testing.T) *world {
	w := running(t)
	w.publish("first")
	w.setCluster(usualSetup + ", " + fromOutputs(dsn))
	w.setPool("workers", workersOnType+fromOutputs("/instanceType")+"}")
	w.converge()
	return w
}

func TestCauseOfADifferenceBesideAConfigMap(t *testing.T) {
	editManifests := func(w *world) {
		w.setCluster(usualSetup + ", rkeConfig: {chartValues: {app: {level: debug}}}, " + fromOutputs(dsn))
		w.setPool("workers", workersOnType+"values: {rootSize: 80}, "+fromOutputs("/instanceType")+"}")
	}
	for name, test := range map[string]struct {
		change        func(*world)
		cluster, pool plan.Cause
		waitsFor      string
	}{
		"the ConfigMap": {
			func(w *world) { w.publish("second") }, plan.CauseConfigMap, plan.CauseConfigMap, "for a changed ConfigMap",
		},
		"an outside edit to its value": {func(w *world) {
			jsontree.Set(w.cluster, record.Spec+dsn, "edited")
			w.workersConfig()["instanceType"] = "edited"
		}, plan.CauseDrift, plan.CauseDrift, "outside Drover"},
		"the manifest": {editManifests, plan.CauseManifest, plan.CauseManifest, ""},
		"both": {
			func(w *world) { editManifests(w); w.publish("second") },
			plan.CauseManifest, plan.CauseConfigMap, "for a changed ConfigMap",
		},
		"a new reference": {func(w *world) {
			w.setCluster(usualSetup + ", " + fromOutputs(dsn+"2"))
			w.setPool("workers", workersOnType+fromOutputs("/region")+"}")
		}, plan.CauseManifest, plan.CauseManifest, ""},
	} {
		w := withConfigMap(t)
		test.change(w)
		cluster, pool := w.stepOf(""), w.stepOf("workers")
		if cluster.Cause != test.cluster || pool.Cause != test.pool {
			t.Errorf("%s: the causes are %s and %s", name, cluster.Cause, pool.Cause)
		}
		waits := heldBy(pool) == v1alpha1.ReasonAwaitingApproval
		if waits != (test.waitsFor != "") || waits && !strings.Contains(pool.Hold.Message(), test.waitsFor) {
			t.Errorf("%s: the pool is held by %+v", name, pool.Hold)
		}
	}
}

func TestUnusableConfigMapStallsAndWhatWorksStays(t *testing.T) {
	for want, found := range map[string]*diff.Source{
		`ConfigMap "outputs" does not exist`:          nil,
		`ConfigMap "outputs" has no key "id"; add it`: {},
		`key "id" of ConfigMap "outputs" is blank`:    {Data: map[string]string{"id": " \n"}},
	} {
		w := withConfigMap(t)
		w.disturb = func(in *Input) {
			in.ConfigMaps = diff.ConfigMaps{"outputs": found}
			in.Sources["outputs"] = &diff.Source{Data: map[string]string{"id": "a Secret of the same name"}}
		}
		result := w.decide()
		for _, report := range result.Reports {
			stalled := report.Problem.IsStalled() && strings.Contains(report.Problem.Message(), want)
			if name := report.Seen.GetName(); name != "main" && !stalled {
				t.Errorf("%s has %+v, want %s", name, report.Problem, want)
			}
		}
		if len(result.Writes) > 0 {
			t.Errorf("%s: wrote %v", want, result.Writes)
		}
	}
}

func TestApprovalCoversOnlyTheValueThatWasShown(t *testing.T) {
	w := withConfigMap(t)
	w.setCluster(usualSetup + ", " + closedWindow)
	w.converge()
	w.publish("second")
	w.approve()
	for value, want := range map[string]string{
		"second": v1alpha1.ReasonAwaitingWindow, "second\n": v1alpha1.ReasonAwaitingWindow,
		"third": v1alpha1.ReasonAwaitingApproval,
	} {
		w.publish(value)
		if got := heldBy(w.stepOf("workers")); got != want {
			t.Errorf("%q is held by %q", value, got)
		}
	}
}

func TestValueMovesBetweenSourcesWithoutAStep(t *testing.T) {
	places := map[string]struct{ cluster, config string }{
		"manifest": {
			"rkeConfig: {chartValues: {app: {dsn: " + password + "}}}", "values: {instanceType: " + password + "}",
		},
		"Secret":    {fromVault(dsn), fromVault("/instanceType")},
		"ConfigMap": {fromOutputs(dsn), fromOutputs("/instanceType")},
	}
	for _, test := range []struct {
		from, to string
		masked   bool
	}{
		{"manifest", "ConfigMap", false},
		{"ConfigMap", "manifest", false},
		{"Secret", "ConfigMap", true},
		{"ConfigMap", "Secret", true},
	} {
		w := running(t)
		w.publish(password)
		put := func(place string) {
			w.setCluster(usualSetup + ", " + places[place].cluster)
			w.setPool("workers", workersOnType+places[place].config+"}")
		}
		put(test.from)
		w.converge()
		put(test.to)
		if steps := w.decide().Plan.Steps; len(steps) > 0 {
			t.Errorf("%+v: planned %+v", test, plan.Changes(steps))
		}
		w.converge()
		if paths := rancher.ReadCluster(w.cluster).Record.AllSecretPaths(); (len(paths) > 0) != test.masked {
			t.Errorf("%+v: the secret paths are %v", test, paths)
		}
		if test.to != "ConfigMap" {
			continue
		}
		w.publish("second")
		for _, step := range []*plan.Step{w.stepOf(""), w.stepOf("workers")} {
			shown := text.JSON(step.Differences)
			hidden := !strings.Contains(shown, password) && !strings.Contains(shown, "second")
			if step.Cause != plan.CauseConfigMap || hidden != test.masked {
				t.Errorf("%+v: a later change has the cause %s, and shows %s", test, step.Cause, shown)
			}
		}
	}
}

// A false that says no more than the default is not among the declared values, yet its source must be remembered.
func TestSwitchFromASourceWaitsBothWays(t *testing.T) {
	for cause, source := range map[plan.Cause]struct {
		reference string
		set       func(*world, string)
	}{
		plan.CauseConfigMap: {fromOutputs("/monitoring"), (*world).publish},
		plan.CauseSecret:    {fromVault("/monitoring"), (*world).store},
	} {
		w := newWorld(t, usualSetup)
		set := func(value string) {
			source.set(w, value)
			withValue := w.disturb
			w.disturb = func(in *Input) {
				withValue(in)
				in.Drivers["amazonec2"].Defaults["monitoring"] = false
			}
		}
		set("false")
		w.setPool("main", allRoles+"quantity: 1"+ec2)
		w.setPool("workers", workersOnType+source.reference+"}")
		w.converge()
		for _, value := range []string{"true", "false", "true"} {
			set(value)
			step := w.stepOf("workers")
			waits := heldBy(step) == v1alpha1.ReasonAwaitingApproval && step.NeedsApproval == ""
			if !waits || step.Cause != cause || step.Revised != (cause == plan.CauseSecret) {
				t.Errorf("%s: %s has the cause %s, and is held by %+v", cause, value, step.Cause, step.Hold)
			}
			w.converge()
		}
	}
}

func TestLostConfigDoesNotSlipInAChangedConfigMap(t *testing.T) {
	for value, want := range map[string]string{"first": "", "second": v1alpha1.ReasonAwaitingApproval} {
		w := withConfigMap(t)
		delete(w.configs, rancher.ReadPool(w.entry("workers")).Config)
		w.publish(value)
		if step := w.stepOf("workers"); heldBy(step) != want || step.Disruptive() != (want != "") {
			t.Errorf("%s: %s is held by %q", value, step.Describe(), heldBy(step))
		}
	}
}

func TestWhereAConfigMapReaches(t *testing.T) {
	for path, want := range map[jsontree.Path]string{
		globalConfig + "/cluster-domain": v1alpha1.ReasonRollingOut,
		rancher.KubernetesVersion:        v1alpha1.ReasonForbidden,
		rancher.CloudCredential:          v1alpha1.ReasonForbidden,
		"/enableNetworkPolicy":           v1alpha1.ReasonInvalidSpec,
	} {
		w := newWorld(t, usualSetup+", "+fromOutputs(path))
		w.publish("example.local")
		if got := reasonOf(w.decide(), "prod"); got != want {
			t.Errorf("%s: got %q", path, got)
		}
	}
}

func TestSecretThatAConfigMapNamesIsLookedFor(t *testing.T) {
	w := newWorld(t, usualSetup+", "+fromOutputs("/rkeConfig/registries/configs/example.com/tlsSecretName"))
	w.publish("tls")
	if got := w.observe().References(); len(got) != 1 || got[0] != (Reference{rancher.KindSecret, "tls"}) {
		t.Errorf("got %v", got)
	}
}
