package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/cli"
)

func document(kind, metadata, spec string) string {
	return fmt.Sprintf("---\n{apiVersion: drover.dev/v1alpha1, kind: %s, metadata: {%s}, spec: {%s}}\n",
		kind, metadata, spec)
}

var (
	edge = document("ClusterTemplate", "name: edge", `
  cluster: {kubernetesVersion: v1.33.4+rke2r1, cloudCredentialRef: {name: aws}, agentEnvVars: [{name: A}]},
  pools: [{poolName: nodes, workerRole: true, paused: true, quantity: 3,
    machineConfig: {driver: amazonec2, values: {zone: a}}}]`)
	shop = shopWith("")
)

func shopWith(fields string) string {
	return document("ClusterV2", "name: shop", "templateRef: {name: edge}, "+fields)
}

func poolWith(name, fields string) string {
	return document("MachinePool", "name: "+name, "clusterRef: {name: shop}, poolName: nodes, "+fields)
}

// runOn runs a command line with the text as standard input, and no kubeconfig.
func runOn(t *testing.T, line, input string) (stdout, stderr string) {
	t.Helper()
	t.Setenv("KUBECONFIG", t.TempDir()+"/none")
	var out, log strings.Builder
	cmd := cli.New()
	cmd.SetArgs(strings.Fields(line))
	cmd.SetIn(strings.NewReader(input))
	cmd.SetOut(&out)
	cmd.SetErr(&log)
	_ = cmd.Execute() // The error is printed.
	return out.String(), log.String()
}

func TestRenderSaysWhereEachValueCameFrom(t *testing.T) {
	const want = `apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: shop
spec:
  templateRef:
    name: edge # manifest
  kubernetesVersion: v1.33.4+rke2r1 # template, as a minimum
  agentEnvVars: # template
    - name: A
  cloudCredentialRef:
    name: aws # template
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: template:nodes # no MachinePool: the template implies this pool
spec:
  clusterRef:
    name: shop
  poolName: nodes # template
  workerRole: true # template
  quantity: 3 # template
  paused: true # template
  machineConfig:
    driver: amazonec2 # template
    values:
      zone: a # template
`
	if got, stderr := runOn(t, "render -f -", edge+shop); got != want {
		t.Errorf("got:\n%s%s", got, stderr)
	}
}

func TestRenderMerges(t *testing.T) {
	const overrides = " # manifest, overrides the template"
	plain := document("ClusterV2", "name: plain, namespace: far", "kubernetesVersion: v1.32.8+k3s1")
	tests := []struct{ name, args, input, want, wantNot string }{
		{"false overrides", "", shop + poolWith("a", "paused: false"), "paused: false" + overrides, "template:nodes"},
		{"null is left out", "", shop + poolWith("a", "paused: null"), "paused: true # template", "null"},
		{"a list is whole", "", shopWith("agentEnvVars: []"), "agentEnvVars: []" + overrides, "name: A"},
		{"the other form", "", shopWith("cloudCredentialSecretName: cc"), "cc # manifest", "cloudCredentialRef"},
		{"another driver", "", shop + poolWith("a", "workerRole: true, quantity: 1, machineConfig: {driver: linode}"),
			"driver: linode" + overrides, "zone"},
		{"a written policy", "", shopWith("deletionPolicy: Orphan"), "deletionPolicy: Orphan # manifest", "Delete"},
		{"no template", "plain", shop + plain, "v1.32.8+k3s1 # manifest", "shop"},
		{"a qualified name", "cv2/shop", shop + plain, "name: shop", "plain"},
		{"a namespace", "-n near", shop + plain, "namespace: near", "plain"},
		{"the user's own secrets", "", shopWith("rkeConfig: {chartValues: {a: {password: mine}}}"),
			"password: mine # manifest", "redacted"},
		{"text stays text", "", shopWith(`rkeConfig: {additionalManifest: "a\n\e[2J\u202e\n"}`),
			`"a\n\e[2J\u202e\n" # manifest`, "\u202e"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			got, stderr := runOn(t, "render -f - "+tt.args, edge+tt.input)
			if !strings.Contains(got, tt.want) || strings.Contains(got, tt.wantNot) {
				t.Errorf("want %q and no %q in:\n%s%s", tt.want, tt.wantNot, got, stderr)
			}
		})
	}
}

func TestRenderPrintsNothingButAnErrorForBadInput(t *testing.T) {
	tests := []struct{ args, input, want string }{
		{"", shop, `ClusterV2 shop: spec.templateRef: there is no ClusterTemplate "edge" in the files; add its file`},
		{"", strings.Replace(edge, "edge", "edges", 1) + shop, `did you mean "edges"?`},
		{"", strings.Replace(edge, "edge", "edge, namespace: far", 1) + shop, "in another namespace"},
		{"", edge, "there is no ClusterV2 in the files"},
		{"shopp", edge + shop, `did you mean "shop"?`},
		{"\x1b[2J", edge + shop, `no ClusterV2 "\x1b[2J"`},
		{"gkecluster/shop", edge + shop, "a GKECluster has no template"},
		{"-n near", edge + shop + strings.Replace(shop, "shop", "shop, namespace: near", 1), "is also declared at"},
		{"", edge + shop + poolWith("a", "") + poolWith("b", ""), "MachinePools a and b both declare its pool nodes"},
		{"", edge + shopWith("kubernetesVersoin: v1"), "kubernetesVersoin"},
	}
	for _, tt := range tests {
		if stdout, got := runOn(t, "render -f - "+tt.args, tt.input); stdout != "" || !strings.Contains(got, tt.want) {
			t.Errorf("want only %q, got:\n%s%s", tt.want, stdout, got)
		}
	}
}

func TestRenderCompletesTheClustersOfItsFiles(t *testing.T) {
	got, _ := runOn(t, "__complete render -f ../../config/samples/fleet.yaml shop", "")
	if !strings.HasPrefix(got, "shop-001\nshop-002\nshop-003\n") {
		t.Errorf("got %q", got)
	}
}
