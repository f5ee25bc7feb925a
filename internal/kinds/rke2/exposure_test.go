package rke2

import (
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
)

const endpoint = globalConfig + "/datastore-endpoint"

func TestSecretThatRancherCanReadItselfStaysOutOfTheSpec(t *testing.T) {
	const lists = ", rkeConfig: {machineSelectorConfig: [{config: {a: b}}], " +
		"machineGlobalConfig: {kube-apiserver-arg: [a]}}, "
	for path, want := range map[jsontree.Path]string{
		globalConfig + "/cloud-provider-config":            "secret://fleet-default:<name>",
		selectorConfig + "/0/config/cloud-provider-config": "v2prov-secret-authorized-for-cluster: prod",
		endpoint:                              "path: /etc/rancher/rke2/config.yaml.d/60-datastore-endpoint.yaml",
		selectorConfig + "/0/config/vpn-auth": `"vpn-auth: <value>"`,
		apiServerArguments + "/0":             `"kube-apiserver-arg+: [<value>]"`,
		globalConfig + "/private-registry":    "authConfigSecretName",
		globalConfig + "/flannel-conf":        `"flannel-conf: <path of a second such file, which holds the value>"`,
		"/rkeConfig/chartValues/rancher-vsphere-cpi/vCenter/password": "credentialsSecret: {name: <Secret>, " +
			"generate: false}",
		"/rkeConfig/chartValues/rancher-vsphere-csi/vCenter/password": "configSecret: {name: <Secret>, " +
			"generate: false}",
		dsn:                             "",
		"/rkeConfig/additionalManifest": "",
	} {
		for _, w := range []*world{newWorld(t, usualSetup), running(t)} {
			w.setCluster(usualSetup + lists + fromVault(path))
			w.requireHidden()
			trouble := w.converge().Reports[0].Problem
			if written := strings.Contains(text.JSON(w.cluster), password); written != (want == "") {
				t.Errorf("%s: written is %t, and the problem %+v", path, written, trouble)
			} else if !written &&
				(trouble.Reason != v1alpha1.ReasonInvalidSpec || !strings.Contains(trouble.Message(), want)) {
				t.Errorf("%s: got %+v, want %s", path, trouble, want)
			}
		}
	}
}

func TestSecretThatIsInTheSpecAlreadyGoesOnWorking(t *testing.T) {
	for name, scene := range map[string]func() *world{
		"adopted": func() *world {
			w := running(t)
			jsontree.Remove(w.cluster, record.Annotations)
			jsontree.Set(w.cluster, record.Spec+endpoint, password)
			w.setCluster(usualSetup + ", adopt: true, " + fromVault(endpoint))
			return w
		},
		"written by format 1": func() *world { return inFormat1(t, "settled") },
	} {
		w := scene()
		result := w.converge()
		if reasonOf(result, "prod") != "" || !strings.Contains(strings.Join(result.Warnings, ""), "config.yaml.d") {
			t.Errorf("%s: the reason is %q, and the warnings %q", name, reasonOf(result, "prod"), result.Warnings)
		}
		w.store("rotated")
		if w.converge(); jsontree.Get[string](w.cluster, record.Spec+endpoint) != "rotated" {
			t.Errorf("%s: the changed Secret is not written", name)
		}
	}
}

func TestSecretThatFormat1WasAboutToWriteIsNotRefused(t *testing.T) {
	const path = globalConfig + "/vpn-auth"
	waiting := &v1alpha1.Plan{Changes: []v1alpha1.Change{{Target: "cluster", Path: string(path)}}}
	for _, test := range []struct {
		plan       *v1alpha1.Plan
		generation int64
		want       string
	}{{waiting, 0, "rotated"}, {waiting, 1, ""}, {nil, 0, ""}} {
		w := inFormat1(t, "settled")
		w.store("rotated")
		w.setCluster(usualSetup + ", " + closedWindow + ", " + fromVault(path))
		w.manifest.Status.Plan, w.manifest.Generation = test.plan, test.generation
		w.converge()
		w.setCluster(usualSetup + ", " + fromVault(path))
		if w.converge(); jsontree.Get[string](w.cluster, record.Spec+path) != test.want {
			t.Errorf("%+v: the spec is %v", test, w.cluster["spec"])
		}
	}
}
