package rke2

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	password               = "hunter2!"
	dsn      jsontree.Path = "/rkeConfig/chartValues/app/dsn"
)

func fromVault(path jsontree.Path) string {
	return fmt.Sprintf("valuesFrom: [{path: %s, secretKeyRef: {name: vault, key: password}}]", path)
}

// withSecrets returns a converged cluster that takes a chart value and its workers' instance type from a Secret.
func withSecrets(t *testing.T, stored string) *world {
	w := running(t)
	w.store(stored)
	w.setCluster(usualSetup + ", " + fromVault(dsn))
	w.setPool("workers",
		"workerRole: true, quantity: 2, machineConfig: {driver: amazonec2, "+fromVault("/instanceType")+"}")
	w.converge()
	return w
}

func (w *world) store(value string) {
	w.stores++
	version := strconv.Itoa(w.stores)
	w.disturb = func(in *Input) { in.Sources["vault"].Data["password"], in.Sources["vault"].Version = value, version }
}

func (w *world) workersConfig() jsontree.Object {
	return w.configs[rancher.ReadPool(w.entry("workers")).Config]
}

func TestBlankSecretValueStallsAndWhatWorksStays(t *testing.T) {
	for _, blank := range []string{"", "\n", " \r\n"} {
		w := withSecrets(t, password)
		w.store(blank)
		result := w.decide()
		for _, manifest := range []string{"prod", "workers"} {
			if reason := reasonOf(result, manifest); reason != v1alpha1.ReasonSecretNotFound {
				t.Errorf("%q: %s is %q", blank, manifest, reason)
			}
		}
		if len(result.Writes) > 0 {
			t.Errorf("%q: wrote %v", blank, result.Writes)
		}
	}
}

func TestOneLineSecretValueLosesItsLineEnd(t *testing.T) {
	for stored, want := range map[string]string{
		"a b\n": "a b", "a b\r\n": "a b", " a b ": " a b ", "a\nb\n": "a\nb\n",
	} {
		w := withSecrets(t, stored)
		got := jsontree.Get[string](w.cluster, record.Spec+dsn)
		if got != want || w.workersConfig()["instanceType"] != want {
			t.Errorf("%q became %q and %q", stored, got, w.workersConfig()["instanceType"])
		}
	}
}

func TestLineEndThatRancherAlreadyHasDisruptsNothing(t *testing.T) {
	w := withSecrets(t, password)
	w.store(password + "\n")
	jsontree.Set(w.cluster, record.Spec+dsn, password+"\n")
	w.workersConfig()["instanceType"] = password + "\n"
	if steps := w.decide().Plan.Steps; len(steps) > 0 {
		t.Errorf("planned %+v", plan.Changes(steps))
	}
}

func TestLineEndIsAlsoKeptInAListThatRancherHasRearranged(t *testing.T) {
	const webhooks = "admission-control-config-file=/etc/rancher/rke2/config/rancher-psact.yaml"
	for spec, arguments := range map[string][]any{
		fromVault(apiServerArguments): {"v=2\n"},
		fromVault(apiServerArguments+"/1") + ", rkeConfig: {machineGlobalConfig: {kube-apiserver-arg: [a, b]}}": {
			"a", webhooks, "v=2\n",
		},
	} {
		w := running(t)
		w.store("v=2\n")
		w.setCluster(usualSetup + ", " + spec)
		jsontree.Set(w.cluster, record.Spec+apiServerArguments, arguments)
		if steps := w.decide().Plan.Steps; len(steps) > 0 {
			t.Errorf("%s: planned %+v", spec, plan.Changes(steps))
		}
	}
}

func TestLostConfigComesBackWithTheLineEndThatItHad(t *testing.T) {
	w := withSecrets(t, password)
	w.store(password + "\n")
	w.workersConfig()["instanceType"] = password + "\n"
	w.converge()
	delete(w.configs, rancher.ReadPool(w.entry("workers")).Config)
	if steps := w.decide().Plan.Steps; len(steps) != 1 || steps[0].Disruptive() {
		t.Errorf("planned %+v", plan.Changes(steps))
	}
}

func TestStartingValueFromASecretStaysSecret(t *testing.T) {
	w := newWorld(t, usualSetup+", ignore: ["+string(dsn)+"], "+fromVault(dsn))
	w.converge()
	w.setCluster(usualSetup)
	if shown := w.requireHidden(); !strings.Contains(shown, redact.Placeholder) {
		t.Errorf("its removal is not shown: %s", shown)
	}
}

// restoreAll plays a restore that brings back the chart values of an earlier spec.
func (w *world) restoreAll(chartValues any) {
	jsontree.Set(w.cluster, record.Spec+rancher.RestoreRequest, jsontree.Object{
		"name": "s", "generation": int64(1), "restoreRKEConfig": "all",
	})
	jsontree.Set(w.cluster, record.Spec+"/rkeConfig/chartValues", chartValues)
}

func TestValueThatOnceCameFromASecretStaysSecret(t *testing.T) {
	for name, edits := range map[string][]string{
		"removed":            {""},
		"moved":              {fromVault("/rkeConfig/chartValues/app/url")},
		"moved, and removed": {fromVault("/rkeConfig/chartValues/app/url"), ""},
		"made plain":         {"rkeConfig: {chartValues: {app: {dsn: local}}}"},
		"ignored, and not":   {"ignore: [" + string(dsn) + "]", ""},
	} {
		t.Run(name, func(t *testing.T) {
			w := withSecrets(t, password)
			backedUp := jsontree.Copy(jsontree.Get[any](w.cluster, record.Spec+"/rkeConfig/chartValues"))
			w.setPool("workers", "workerRole: true, quantity: 2"+ec2)
			w.store("rotated")
			for _, edit := range edits {
				w.setCluster(usualSetup + ", " + edit)
				w.requireHidden()
				w.converge()
			}
			w.restoreAll(backedUp)
			if shown := w.requireHidden(); !strings.Contains(shown, "valuesFrom") {
				t.Errorf("the advice does not name valuesFrom: %s", shown)
			}
		})
	}
}

func TestSecretsAreScrubbedThoughNoManifestLeadsToThem(t *testing.T) {
	for name, lose := range map[string]func(*world){
		"the source is missing": func(w *world) { w.disturb = func(in *Input) { delete(in.Sources, "vault") } },
		"the pool is orphaned": func(w *world) {
			w.setCluster(usualSetup)
			w.converge()
			w.pools = w.pools[:1]
		},
	} {
		w := withSecrets(t, password)
		lose(w)
		if scrubbed := w.decide().Secrets.Scrub("Rancher quotes " + password); strings.Contains(scrubbed, password) {
			t.Errorf("%s: %s", name, scrubbed)
		}
	}
}

// requireHidden returns all that the next pass would show, which must not have the password.
func (w *world) requireHidden() string {
	w.t.Helper()
	result := w.decide()
	shown := text.JSON(result.Reports) + text.JSON(plan.Changes(result.Plan.Steps))
	if strings.Contains(shown, password) {
		w.t.Fatalf("shown: %s", shown)
	}
	return shown
}
