package export

import (
	"slices"
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestSecretsThatLookLikeReferencesMoveAndReferencesStay(t *testing.T) {
	in := observed(parse(`metadata: {name: prod}, spec: {kubernetesVersion: v1.33.4+rke2r1,
		cloudCredentialSecretName: aws, rkeConfig: {
		machineGlobalConfig: {cloud-provider-config: "secret://fleet-default:kept-1"},
		additionalManifest: "[Global]\napplication-credential-secret=hush-1\n",
		chartValues: {app: {existingSecret: kept-2, imagePullSecrets: [kept-3],
		masterKey: hush-2, password: "secret://hush-3"}},
		machinePools: [{name: main, etcdRole: true, controlPlaneRole: true, workerRole: true, quantity: 1,
		machineConfigRef: {kind: OpenstackConfig, name: nc}}]}}`),
		parse(`kind: OpenstackConfig, metadata: {name: nc},
		applicationCredentialId: kept-4, applicationCredentialSecret: hush-4`))
	in.Drivers["openstack"] = rancher.Driver{
		Kind:  "OpenstackConfig",
		Types: map[string]string{"applicationCredentialId": "string", "applicationCredentialSecret": "string"},
	}
	c := exportOne(in)
	if text, _ := admitted(t, c); strings.Count(text, "kept-") != 4 || len(c.SecretData) != 4 {
		t.Errorf("the Secret holds %q, beside:\n%s", c.SecretData, text)
	}
	requireAdoption(t, in, c)
}

func TestWhatAnotherToolMustNotPruneIsNamed(t *testing.T) {
	const needed = "Secret login, ConfigMap audit, Secret cloud"
	for annotations, want := range map[string]bool{"meta.helm.sh/release-name: clusters": true, "": false} {
		c := exportOne(observed(parse(`metadata: {name: a, annotations: {%s}}, spec: {rkeConfig: {
			registries: {configs: {r.example: {authConfigSecretName: login}}},
			machineSelectorFiles: [{fileSources: [{configMap: {name: audit}}]}],
			machineGlobalConfig: {cloud-provider-config: "secret://fleet-default:cloud"}}}`, annotations)))
		namesThem := func(warning string) bool { return strings.Contains(warning, needed) }
		if slices.ContainsFunc(c.Warnings, namesThem) != want {
			t.Errorf("with {%s}, got %q", annotations, c.Warnings)
		}
	}
}

func TestWhatOnceCameFromASecretMovesAlsoOutOfAList(t *testing.T) {
	in := observed(parse(`metadata: {name: prod},
		spec: {rkeConfig: {machineGlobalConfig: {kube-apiserver-arg: [hush]}}}`))
	former := []jsontree.Path{"/rkeConfig/machineGlobalConfig/kube-apiserver-arg"}
	in.Live.Record = &record.Record{Entry: record.Entry{FormerSecrets: former}}
	if c := exportOne(in); len(c.SecretData) != 1 {
		t.Errorf("the Secret holds %q", c.SecretData)
	}
}

func TestPoolOnACopyKeepsTheReferenceInItsManifest(t *testing.T) {
	config := parse(`kind: Amazonec2Config, metadata: {name: copy}`)
	record.New("copy", record.Owner{Kind: "ClusterV2", Name: "prod"}).WriteTo(config)
	in := observed(parse(`metadata: {name: prod}, spec: {kubernetesVersion: v1.33.4+rke2r1, rkeConfig: {machinePools: [
		{name: main, workerRole: true, quantity: 1, machineConfigRef: {kind: Amazonec2Config, name: copy}}]}}`), config)
	if err := jsontree.Into(parse(`Pools: [{metadata: {name: main},
		spec: {poolName: main, machineConfigRef: {kind: Amazonec2Config, name: theirs}}}]`), &in); err != nil {
		t.Fatal(err)
	}
	if text, _ := admitted(t, exportOne(in)); !strings.Contains(text, "name: theirs") {
		t.Errorf("got:\n%s", text)
	}
}
