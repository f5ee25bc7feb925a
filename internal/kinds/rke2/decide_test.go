package rke2

import (
	"fmt"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

func clusterSpec(spec string) func(*world) { return func(w *world) { w.setCluster(spec) } }
func pool(name, spec string) func(*world)  { return func(w *world) { w.setPool(name, spec) } }
func workers(spec string) func(*world)     { return pool("workers", "workerRole: true, "+spec) }
func remove(name string) func(*world) {
	return func(w *world) { w.deletePool(name, v1alpha1.DeletionPolicyDelete) }
}

func machines(byName string) func(*world) { return func(w *world) { w.disturb = states(byName) } }

func TestImpactsAndGuards(t *testing.T) {
	type edits = []func(*world)
	for name, test := range map[string]struct {
		edits edits
		want  string
	}{
		"chart values": {
			edits{clusterSpec(usualSetup + ", rkeConfig: {chartValues: {a: {b: 1}}}")}, "cluster InPlace 0",
		},
		"credential":    {edits{clusterSpec(onVersion + "cloudCredentialSecretName: other")}, "cluster InPlace 0"},
		"no credential": {edits{clusterSpec(onVersion)}, "cluster InPlace 0 CredentialNotFound"},
		"upgrade": {
			edits{clusterSpec("kubernetesVersion: v1.34.1+rke2r1, cloudCredentialSecretName: aws")},
			"cluster Restart 5 AwaitingSnapshot",
		},
		"downgrade": {
			edits{clusterSpec("kubernetesVersion: v1.32.1+rke2r1, cloudCredentialSecretName: aws")},
			"cluster Restart 5 UnsafeVersion",
		},
		"machine type": {
			edits{workers("quantity: 2, machineConfig: {driver: amazonec2, values: {instanceType: big}}")},
			"pool/workers Replace 2",
		},
		"new default": {edits{func(w *world) {
			w.disturb = func(in *Input) { in.Drivers["amazonec2"].Defaults["rootSize"] = "32" }
		}}, ""},
		"edited config": {edits{func(w *world) {
			w.configs[rancher.ReadPool(w.entry("workers")).Config]["rootSize"] = "1"
		}}, "pool/workers Replace 2 AwaitingApproval"},
		"role": {
			edits{workers("etcdRole: true, quantity: 2" + ec2)}, "pool/workers Restart 2 ImmutableField",
		},
		"a taint that evicts": {
			edits{workers("quantity: 2, taints: [{key: a, effect: NoExecute}]" + ec2)},
			"pool/workers Restart 2 AwaitingApproval",
		},
		"workers to zero":   {edits{workers("quantity: 0" + ec2)}, "pool/workers Scale 2"},
		"workers deleted":   {edits{remove("workers")}, "pool/workers Destroy 2"},
		"workers orphaned":  {edits{func(w *world) { w.deletePool("workers", "") }}, ""},
		"last etcd to zero": {edits{pool("main", allRoles+"quantity: 0"+ec2)}, "pool/main Scale 3 LastMachine"},
		"last etcd deleted": {edits{remove("main")}, "pool/main Destroy 3 LastMachine"},
		"last etcd, all dead": {
			edits{remove("main"), machines("main-0: 'off', main-1: 'off', main-2: 'off'")},
			"pool/main Destroy 3 AwaitingApproval",
		},
		"dead etcd machine": {
			edits{pool("main", allRoles+"quantity: 2"+ec2), machines("main-0: 'off'")}, "pool/main Scale 1",
		},
		"prime": {
			edits{
				clusterSpec(usualSetup +
					", clusterMetadata: {annotations: {provisioning.cattle.io/rke2-prime-enabled: 'true'}}"),
			}, "cluster Restart 3",
		},
		"added before it removes": {
			edits{remove("main"), pool("next", allRoles+"quantity: 3"+ec2)},
			"pool/main Destroy 3 AwaitingMachines; pool/next Scale 3",
		},
		"a bad pool holds no other": {
			edits{
				workers("quantity: 9, machineConfig: {driver: amazonec2, values: {typo: 1}}"),
				pool("main", allRoles+"quantity: 5"+ec2),
			}, "pool/main Scale 2",
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := running(t)
			for _, edit := range test.edits {
				edit(w)
			}
			result := w.decideOnceNoticed()
			var got []string
			for _, change := range plan.Changes(result.Plan.Steps) {
				got = append(got,
					strings.TrimSpace(fmt.Sprintf("%s %s %d %s",
						change.Target, change.Impact, change.Machines, change.HeldBy)))
			}
			if strings.Join(got, "; ") != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
			if len(result.Plan.Admitted()) == 0 && len(result.Writes) > 0 && !result.Plan.NeedsSnapshot {
				t.Errorf("no step is admitted, yet it writes %v", result.Writes)
			}
		})
	}
}

func TestEtcdShrinksOneMachineAtATimeUnderOneApproval(t *testing.T) {
	w := running(t)
	w.setCluster(usualSetup + ", rollout: {approval: Disruptive}")
	w.setPool("main", allRoles+"quantity: 1"+ec2)
	id := w.decide().Plan.ID
	w.manifest.Annotations = map[string]string{v1alpha1.ApproveAnnotation: id}
	for _, want := range []int64{2, 1} {
		w.disturb = func(in *Input) {
			in.Machines = append(in.Machines, &rancher.Machine{Pool: "main", Roles: rancher.Etcd, Deleting: true})
		}
		if got := reasonOf(w.decide(), "main"); got != v1alpha1.ReasonAwaitingMachines {
			t.Fatalf("while a machine is leaving, the reason is %q", got)
		}
		w.disturb = nil
		result := w.decide()
		if w.apply(result.Writes); result.Plan.ID != id || w.entry("main")["quantity"] != want {
			t.Fatalf("plan %s leaves %v machines, want plan %s and %d",
				result.Plan.ID, w.entry("main")["quantity"], id, want)
		}
	}
}

func TestCredentialOfAPool(t *testing.T) {
	for _, test := range []struct{ cluster, pool, want, reason string }{
		{"aws", "", "aws", ""},
		{"", "other", "other", ""},
		{"aws", "other", "other", ""},
		{"", "", "", v1alpha1.ReasonCredentialNotFound},
	} {
		w := newWorld(t, onVersion+"cloudCredentialSecretName: '"+test.cluster+"'")
		w.setPool("main", allRoles+"quantity: 1, cloudCredentialSecretName: '"+test.pool+"'"+ec2)
		result := w.converge()
		got := jsontree.Get[string](jsontree.From(result.Reports[1].Updated), "/status/cloudCredentialSecretName")
		sent := len(rancher.ReadCluster(w.cluster).Pools) > 0
		if got != test.want || reasonOf(result, "main") != test.reason || sent != (test.reason == "") {
			t.Errorf("%+v: got %q, reason %q, sent %t", test, got, reasonOf(result, "main"), sent)
		}
	}
}

// The suffix is the SHA-256 of ["prod","workers",{"instanceType":"m6i.large","region":"us-east-1"},0] and a newline.
func TestConfigNameNeverChanges(t *testing.T) {
	w := newWorld(t, usualSetup)
	w.setPool("workers",
		"workerRole: true, quantity: 1, machineConfig: {driver: amazonec2, values: {instanceType: m6i.large}}")
	if got := jsontree.Get[string](w.decide().Writes[0].After, "/metadata/name"); got != "prod-workers-fe3079a7" {
		t.Errorf("the first write creates %q", got)
	}
}

func TestSecretsStayOutOfReports(t *testing.T) {
	const from = "valuesFrom: [{path: %s, secretKeyRef: {name: vault, key: password}}]"
	w := running(t)
	for _, spec := range [][2]string{
		{fmt.Sprintf(from, "/rkeConfig/chartValues/a/b"), fmt.Sprintf(from, "/instanceType")}, {"", ""},
	} {
		w.setCluster(usualSetup + ", " + spec[0])
		w.setPool("workers", "workerRole: true, quantity: 2, machineConfig: {driver: amazonec2, "+spec[1]+"}")
		result := w.decide()
		w.converge()
		shown := text.JSON(result.Reports) + text.JSON(w.cluster["metadata"])
		if strings.Contains(shown, "hunter2!") || !strings.Contains(shown, redact.Placeholder) {
			t.Errorf("shown: %s", shown)
		}
	}
}

func TestProgress(t *testing.T) {
	const rolling, failing = v1alpha1.ReasonRollingOut, v1alpha1.ReasonRancherError
	for name, test := range map[string]struct {
		disturb       func(*Input)
		cluster, pool string
	}{
		"rolled out":           {nil, "", ""},
		"no control plane":     {func(in *Input) { in.ControlPlane = nil }, rolling, rolling},
		"stale conditions":     {func(in *Input) { in.ControlPlane.Received.Whole = "older" }, rolling, ""},
		"not applied":          {func(in *Input) { in.ControlPlane.Applied = false }, rolling, ""},
		"not reconciled":       {func(in *Input) { in.ControlPlane.Reconciled.Status = "Unknown" }, rolling, ""},
		"old prime annotation": {func(in *Input) { in.ControlPlane.Prime = new("true") }, rolling, ""},
		"frozen":               {func(in *Input) { in.Live.Generated.Status = "False" }, failing, failing},
		"stale counts":         {func(in *Input) { in.Deployments[0].Observed = false }, rolling, rolling},
		"old machines":         {func(in *Input) { in.Deployments[0].UpToDate = 2 }, rolling, rolling},
		"counts that trail the template": {
			func(in *Input) {
				in.MachineSets = []*rancher.MachineSet{{Deployment: "prod-main", Template: "older", HasMachines: true}}
			}, rolling, rolling,
		},
		"an empty old set": {
			func(in *Input) { in.MachineSets = []*rancher.MachineSet{{Deployment: "prod-main", Template: "older"}} },
			"", "",
		},
		"old template": {
			func(in *Input) { in.Templates = map[string]*rancher.Template{"main": {ClonedFrom: "older"}} }, rolling,
			rolling,
		},
		"failed machine": {
			func(in *Input) {
				in.Deployments[0].Ready = 2
				in.Machines[0].Failure = "quota"
			}, v1alpha1.ReasonMachineFailed, v1alpha1.ReasonMachineFailed,
		},
	} {
		w := running(t)
		w.disturb = test.disturb
		if result := w.decide(); reasonOf(result, "prod") != test.cluster || reasonOf(result, "main") != test.pool {
			t.Errorf("%s: got %q and %q, want %q and %q",
				name, reasonOf(result, "prod"), reasonOf(result, "main"), test.cluster, test.pool)
		}
	}
}

func TestWriteBacksCauseNoWrite(t *testing.T) {
	const argument = "admission-control-config-file=/etc/rancher/rke2/config/rancher-psact.yaml"
	const harvester = "machineSelectorConfig: [{config: {cloud-provider-name: harvester, cloud-provider-config: '%s'}}]"
	for name, test := range map[string]struct{ declared, written string }{
		"zero values": {
			"",
			"chartValues: null, dataDirectories: {}, upgradeStrategy: {workerDrainOptions: {enabled: false, " +
				"timeout: 0}}",
		},
		"pod security": {
			"machineGlobalConfig: {kube-apiserver-arg: v=2}",
			"machineGlobalConfig: {kube-apiserver-arg: [" + argument + ", v=2]}, " +
				"machineSelectorFiles: [{fileSources: [{secret: {name: prod-admission-configuration-psact}}]}]",
		},
		"harvester":      {fmt.Sprintf(harvester, "inline"), fmt.Sprintf(harvester, "secret://fleet-default:x")},
		"raised counter": {"provisionGeneration: 1", "provisionGeneration: 4"},
	} {
		w := newWorld(t,
			usualSetup+", defaultPodSecurityAdmissionConfigurationTemplateName: restricted, rkeConfig: {"+test.declared+
				"}")
		w.converge()
		jsontree.Set(w.cluster, "/spec/rkeConfig", parse[jsontree.Object](test.written))
		if result := w.decide(); len(result.Writes)+len(result.Plan.Steps) > 0 {
			t.Errorf("%s: %d writes for %+v", name, len(result.Writes), plan.Changes(result.Plan.Steps))
		}
	}
}

func TestVersionRefusals(t *testing.T) {
	for _, test := range []struct{ running, target, want string }{
		{"v1.33.4+rke2r2", "v1.34.0+rke2r1", ""},
		{"v1.33.4+rke2r2", "v1.33.4+rke2r10", ""},
		{"v1.33.4+rke2r2", "v1.33.4+rke2r2", ""},
		{"", "v1.30.1+rke2r1", ""},
		{"v1.33.4+rke2r2", "v1.33.4+rke2r1", "downgrade"},
		{"v1.33.10+rke2r1", "v1.33.9+rke2r1", "downgrade"},
		{"v1.33.4+rke2r1 v1.34.1+rke2r1", "v1.33.4+rke2r1", "downgrade"},
		{"v1.33.4+rke2r1 v1.34.1+rke2r1", "v1.35.0+rke2r1", "upgrade to v1.34 first"},
		{"v1.33.4+rke2r1", "v1.33.5+k3s1", "between RKE2 and K3s"},
		{"v1.33.4+rke2r1", "latest", "not a release"},
	} {
		got := checkVersion("v1.34.1+rke2r1", test.target, releasesAmong(strings.Fields(test.running)...))
		if got.IsStalled() != (test.want != "") || got != nil && !strings.Contains(got.Message(), test.want) {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

func TestDriverValues(t *testing.T) {
	for _, test := range []struct{ values, want string }{
		{
			"rootSize: 80, monitoring: 'true', securityGroup: [a, 1]",
			`{"monitoring":true,"rootSize":"80","securityGroup":["a","1"]}`,
		},
		{"rootSize: 0, instanceType: 0.5", `{"instanceType":"0.5","rootSize":"0"}`},
		// Rancher hashes a false that has no default.
		{"region: '', rootSize: '', monitoring: false, securityGroup: null", `{"monitoring":false,"region":""}`},
		{"rootsize: 1", `did you mean "rootSize"?`},
		{"monitoring: 1", "monitoring: must be true or false"},
		{"securityGroup: a", "securityGroup: must be a list"},
		{"rootSize: {a: 1}", "rootSize: must be one string or number"},
		{"secretKey: x", "secretKey is newer than the driver schema"},
	} {
		pinned := parse[rancher.PinnedFields](
			"rootSize: {}, monitoring: {}, securityGroup: {}, instanceType: {}, region: {}")
		read := ownConfig{driver: ec2Driver(), pinned: pinned}
		trouble := read.declare(parse[*v1alpha1.MachineConfig]("driver: amazonec2, values: {"+test.values+"}"), nil)
		if trouble == nil && text.JSON(read.values) != test.want ||
			trouble != nil && !strings.Contains(trouble.Message(), test.want) {
			t.Errorf("%s: got %v, %+v; want %s", test.values, read.values, trouble, test.want)
		}
	}
}

func TestTurningAFlagOffReplacesMachinesOnce(t *testing.T) {
	w := running(t)
	for _, value := range []string{"true", "false"} {
		w.setPool("workers",
			"workerRole: true, quantity: 2, machineConfig: {driver: amazonec2, values: {monitoring: "+value+"}}")
		w.apply(w.decide().Writes)
		if steps := w.decide().Plan.Steps; len(steps) > 0 {
			t.Errorf("after writing %s, this remains: %+v", value, plan.Changes(steps))
		}
	}
}
