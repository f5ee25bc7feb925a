package rke2

import (
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// expectRefusals checks each input as a new value, and then beside an edit of an object that has it already.
func expectRefusals(t *testing.T, check func(live, target jsontree.Object) *problem.Problem, inputs map[string]string) {
	t.Helper()
	for input, want := range inputs {
		got := ""
		if trouble := check(nil, parse[jsontree.Object](input)); trouble != nil {
			got = trouble.Message()
		}
		if (got == "") != (want == "") || !strings.Contains(got, want) || strings.Contains(got, "HIDDEN") {
			t.Errorf("%s: got %q, want %q", input, got, want)
		}
		edited := parse[jsontree.Object](input + ", other: edit")
		if trouble := check(parse[jsontree.Object](input), edited); trouble != nil {
			t.Errorf("%s is refused though it is live: %s", input, trouble.Message())
		}
	}
}

func checkRKEConfig(version string) func(live, target jsontree.Object) *problem.Problem {
	return func(live, target jsontree.Object) *problem.Problem {
		return checkCluster(jsontree.Object{"rkeConfig": live}, jsontree.Object{
			"kubernetesVersion": version, "rkeConfig": target,
		})
	}
}

func TestClusterValues(t *testing.T) {
	const files = "machineSelectorFiles: [{fileSources: [{secret: "
	expectRefusals(t, checkRKEConfig("v1.33.4+rke2r1"), map[string]string{
		"etcd: {snapshotScheduleCron: '0 0 */6 * * *'}":                             "five cron fields",
		"etcd: {snapshotScheduleCron: TZ=UTC}":                                      "five cron fields",
		"etcd: {snapshotScheduleCron: '@every 6h', snapshotRetention: 5}":           "",
		"etcd: {snapshotScheduleCron: '@daily'}":                                    "",
		"etcd: {snapshotScheduleCron: 'CRON_TZ=Europe/Berlin 0 2 * * SUN'}":         "",
		"etcd: {snapshotScheduleCron: '0 0 31 2 *'}":                                "",
		"etcd: {snapshotRetention: -1}":                                             "negative",
		"etcd: {s3: {endpoint: s3.example.com/bucket}}":                             "no path",
		"etcd: {s3: {endpoint: '[fd00::1]:9000/', bucket: My_Bucket.1}}":            "",
		"etcd: {s3: {bucket: 's3://snapshots'}}":                                    "s3.bucket",
		"etcd: {s3: {bucket: snapshots/prod}}":                                      "folder",
		"etcd: {s3: {endpointCA: HIDDEN}}":                                          "PEM",
		"etcd: {s3: {endpointCA: /etc/ca.crt}}":                                     "",
		"etcd: {s3: {endpointCA: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0t}}":            "",
		"registries: {mirrors: {docker.io: {endpoint: ['a:5000', 'https://b c']}}}": "mirrors.docker.io.endpoint[1]",
		"registries: {mirrors: {'*': {rewrite: {'*/a': b}}}}":                       "regular expression",
		"registries: {mirrors: {'*': {rewrite: {'^a/(.*)': b/$1}}}}":                "",
		files + "{defaultPermissions: '493'}}]}]":                                   "octal",
		files + "{defaultPermissions: '644'}}]}]":                                   "",
		`additionalManifest: "a: b\n---\nHIDDEN: [\n"`:                              "document 2 is not YAML",
		`additionalManifest: "---\n# nothing\n---\na: b"`:                           "",

		"chartValues: {rke2-cillium: {}}": `chartValues.rke2-cillium: ` +
			`no such chart comes with the cluster, so this would be ignored; did you mean "rke2-cilium"?`,
		"chartValues: {RKE2_CoreDNS: {a: b}}":      `did you mean "rke2-coredns"?`,
		"chartValues: {rke2-nginx-ingress: {}}":    `did you mean "rke2-ingress-nginx"?`,
		"chartValues: {vsphere-csi: {}}":           `did you mean "rancher-vsphere-csi"?`,
		"chartValues: {rke2-cilium-: {}}":          `did you mean "rke2-cilium"?`,
		"chartValues: {calico: {a: b}}":            `did you mean "rke2-calico"?`,
		"chartValues: {rke2-coredns: 'a: HIDDEN'}": "unless they are a mapping",
		"chartValues: {rke2-calico: {}, rke2-calico-crd: {}, rancher-vsphere-csi: {}, rke2-canal: null}":        "",
		"chartValues: {traefik: {}, rke2-traefik2: {}, rke2-cilium-crd: {}, rke2-vault: {}, ingress-nginx: {}}": "",
		"chartValues: {cilium: {}}, machineGlobalConfig: {cni: none}":                                           "",
		"chartValues: {rke2-cillium: {}}, additionalManifest: 'metadata: {name: rke2-cillium}'":                 "",

		"machineSelectorConfig: [{}, {config: {profile: CIS}}]": `machineSelectorConfig[1].config.profile: ` +
			`RKE2 takes only cis, etcd; did you mean "cis"?`,

		"etcd: {snapshotScheduleCron: every 6 hours}": "spec.rkeConfig.etcd.snapshotScheduleCron: " +
			"the nodes would take no",

		"etcd: {s3: {endpoint: 'https://HIDDEN.example.com'}}": "spec.rkeConfig.etcd.s3.endpoint: no snapshot",

		files + "{items: [{permissions: rw-}]}}]}]": "machineSelectorFiles[0].fileSources[0]" +
			".secret.items[0].permissions",
	})
	expectRefusals(t, checkRKEConfig("v1.33.4+k3s1"), map[string]string{
		"machineGlobalConfig: {cni: cilium}":            "K3s has no such option",
		"machineGlobalConfig: {profile: cis}":           "K3s has no such option",
		"machineGlobalConfig: {cni: '', profile: null}": "",
		"chartValues: {traefik-crds: {}}":               "",
		"chartValues: {treafik: {}}":                    `did you mean "traefik"?`,
	})
	expectRefusals(t, checkRKEConfig("v1.29.4+rke2r1"), map[string]string{
		"machineGlobalConfig: {profile: cis-1.23}": "",
	})
}

func TestAnUpgradeDoesNotTakeAlongAProfileThatItsVersionRejects(t *testing.T) {
	spec := func(minor string) jsontree.Object {
		return parse[jsontree.Object]("kubernetesVersion: v1." + minor +
			"+rke2r1, rkeConfig: {machineGlobalConfig: {profile: cis-1.23}}")
	}
	for versions, refused := range map[[2]string]bool{
		{"28.4", "29.4"}: false, {"29.4", "30.4"}: true, {"30.4", "30.5"}: false,
	} {
		if trouble := checkCluster(spec(versions[0]), spec(versions[1])); (trouble != nil) != refused {
			t.Errorf("%v: %v", versions, trouble)
		}
	}
}

func TestOptionValues(t *testing.T) {
	expectRefusals(t, func(live, target jsontree.Object) *problem.Problem {
		return checkRKEConfig("v1.33.4+rke2r1")(jsontree.Object{"machineGlobalConfig": live},
			jsontree.Object{"machineGlobalConfig": target})
	}, map[string]string{
		"cni: CILIUM": `machineGlobalConfig.cni: ` +
			`RKE2 takes only calico, canal, cilium, flannel, none; did you mean "cilium"?`,
		"cni: multus":                                "multus and then one",
		"cni: [calico, multus]":                      "multus and then one",
		"cni: 'multus,cilium'":                       "",
		"cni: [multus, none]":                        "",
		"profile: cis-1.23":                          "RKE2 takes only cis, etcd",
		"cluster-cidr: 10.42.0.0":                    "cluster-cidr: is no address range",
		"service-cidr: [10.43.0.0/16, 10.44.0.0/33]": "service-cidr: is no address range",
		"cluster-cidr: '10.42.0.0/16,fd00:42::/56'":  "",
		"cluster-cidr: '10.42.0.0/16, fd00:42::/56'": "no space",
		"Profile: cis":                               `did you mean "profile"?`,
		"cluster_cidr: 10.42.0.0/16":                 `did you mean "cluster-cidr"?`,
		"kubelet-args: [a=b]":                        `did you mean "kubelet-arg"?`,
		"disable: [rke2-ingres-nginx]":               `did you mean "rke2-ingress-nginx"?`,
		"disable: [rke2-ingress-nginx, mine], tls-san-security: true, disable-etcd: false, newer-option: a": "",
		"cluster-dns: 10.43.0.10/32":             "no IP address",
		"service-node-port-range: '30000:32767'": "range of ports",
		"service-node-port-range: 80-32767":      "",
		"egress-selector-mode: none":             "agent, cluster",
		"etcd-snapshot-schedule-cron: hourly":    "five cron fields",
		"etcd-s3-endpoint: 'http://minio'":       "only the host",
		"node-label: [a=b]":                      "set labels on the MachinePool",
		"node-taint: ['a:NoSchedule']":           "set taints on the MachinePool",
		"kubelet-arg: [{max-pods: 250}]": "kubelet-arg[0]: " +
			"the component would not start",
		"kube-apiserver-arg: [v=2, oidc-client-id HIDDEN]":                         "kube-apiserver-arg[1]",
		"kubelet-arg: '--node-labels=a=b,node-role.kubernetes.io/worker='":         "the kubelet does not start",
		"kubelet-arg: [--max-pods=250, fail-swap-on, 'a=b c', 'node-labels=a=b,']": "",
	})
}

func TestPoolValues(t *testing.T) {
	const controlPlaneTaint = "taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]"
	expectRefusals(t, checkPool, map[string]string{
		"labels: {node-role.kubernetes.io/worker: ''}": "the kubelet does not start",
		"labels: {k8s.io/team: a}":                     "the kubelet does not start",
		"labels: {topology.kubernetes.io/zone: a, x.node.kubernetes.io/a: b, x-k8s.io/a: '', kubernetes.io: a}": "",
		"labels: {a b: c}":                                   "rejects this key",
		"labels: {team: R&D}":                                "rejects this value",
		"taints: [{key: a}]":                                 "spec.taints[0]: for its effect",
		"taints: [{key: a, effect: NO_SCHEDULE}]":            `did you mean "NoSchedule"?`,
		"taints: [{effect: NoSchedule}]":                     "no key",
		"taints: [{key: a=b, effect: NoSchedule}]":           "taints[0].key",
		"taints: [{key: a, value: b/c, effect: NoSchedule}]": "taints[0].value",
		"taints: [{key: a, effect: NoSchedule}, {key: a, value: b, effect: NoSchedule}]": "two taints",
		"taints: [{key: a, effect: NoSchedule}, {key: a, effect: NoExecute}]":            "",
		"controlPlaneRole: true, " + controlPlaneTaint:                                   "Rancher adds this taint",
		allRoles + controlPlaneTaint:                                                     "",
		"machineDeploymentLabels: {a: b c}":                                              "rejects this value",
		"machineDeploymentAnnotations: {a/b/c: d}":                                       "rejects this key",
		"machineDeploymentAnnotations: {Example.com/A: b c}":                             "",
		"rollingUpdate: {maxSurge: '2'}":                                                 "rollingUpdate.maxSurge",
		"rollingUpdate: {maxSurge: 2, maxUnavailable: 10%}, maxUnhealthy: '3'":           "",
		"maxUnhealthy: half":                                                             "count or a percentage",
		"unhealthyRange: 1-3":                                                            "[1-3]",
		"unhealthyRange: '[1-3]', maxUnhealthy: 40%":                                     "",

		"labels: {node-role.kubernetes.io/control-plane: 'true'}": "spec.labels." +
			"node-role.kubernetes.io/control-plane: the kubelet does not start",
	})
}

func TestValuesThatDriversReject(t *testing.T) {
	for driver, inputs := range map[string]map[string]string{
		"amazonec2": {
			"rootSize: 80GB": "spec.machineConfig.values.rootSize: " +
				"the driver takes only a whole number",
			"spotPrice: $0.5":                                  "only a number",
			"httpTokens: Required":                             `did you mean "required"?`,
			"tags: 'a,b,c,d,'":                                 "",
			"tags: team=a":                                     "key1,value1",
			"region: eu-west-1, zone: eu-west-1a":              "values.zone: the driver puts the region before it",
			"region: eu-west-1, zone: eu-west-1a, endpoint: e": "",
			"keypairName: HIDDEN":                              "needs sshKeyContents",
			"region: us-west-2, zone: -lax-1a, tags: 'a,b,c,', rootSize: 80, spotPrice: " +
				"0.5, insecureTransport: false": "",
		},
		"harvester": {
			`diskInfo: '{"disks":[{"imageName":"HIDDEN","size":40}'`: "values.diskInfo: " +
				"the driver takes JSON",
			`diskInfo: '{"disks":[{"imageName":"a","size":"40"}]}'`:                "diskInfo",
			`diskInfo: '{"disks":[{"size":40}]}'`:                                  "diskInfo",
			`diskInfo: '{"disks":[{"storageClassName":"a","size":40,"newer":1}]}'`: "",
			`networkInfo: '{"interfaces":[{"name":"a"}]}'`:                         "networkInfo",
			`vgpuInfo: '[]'`:  "vgpuInfo",
			"memorySize: 8Gi": "whole number",
			"enableSecureBoot: true, enableEfi: false": "needs enableEfi",
			"reservedMemorySize: '-1'":                 "",
		},
		"vmwarevsphere": {
			"creationType: clone":    "vm, template",
			"creationType: template": "needs cloneFrom",
			"creationType: legacy":   "",
		},
		"openstack": {"imageName: a, imageId: b": "beside imageId", "endpointType: public": "publicURL"},
		"mine":      {"rootSize: 80GB": ""},
	} {
		expectRefusals(t,
			func(had, values jsontree.Object) *problem.Problem { return checkMachineConfig(driver, had, values) },
			inputs)
	}
}

func TestARefusedValueIsNotWritten(t *testing.T) {
	for manifest, edits := range map[string][]func(*world){
		"prod": {clusterSpec(usualSetup + ", rkeConfig: {etcd: {snapshotScheduleCron: every 6 hours}}")},
		"workers": {
			workers("quantity: 2, labels: {node-role.kubernetes.io/control-plane: 'true'}" + ec2),
			workers("quantity: 2, machineConfig: {driver: amazonec2, values: {rootSize: 80GB}}"),
		},
	} {
		for i, edit := range edits {
			w := running(t)
			edit(w)
			result := w.decide()
			if reasonOf(result, manifest) != v1alpha1.ReasonInvalidSpec || len(result.Plan.Steps) > 0 {
				t.Errorf("%s, edit %d: got %q and %v",
					manifest, i, reasonOf(result, manifest), plan.Changes(result.Plan.Steps))
			}
		}
	}
}

func TestNetworkOfARunningCluster(t *testing.T) {
	const refused = v1alpha1.ReasonImmutableField
	global := func(options string) string { return "machineGlobalConfig: {" + options + "}" }
	forWorkers := "machineLabelSelector: {matchLabels: {rke.cattle.io/rke-machine-pool-name: workers}}"
	unapplied := func(in *Input) { in.ControlPlane.Unapplied = []jsontree.Path{"/machineGlobalConfig/cni"} }
	neverUp := func(in *Input) {
		in.ControlPlane, in.Machines, in.Deployments, in.Live.HasBeenReady = nil, nil, nil, false
	}
	for _, test := range []struct {
		from, to string
		disturb  func(*Input)
		want     string
	}{
		{from: global("cni: cilium"), to: global("cni: calico"), want: refused},
		{from: global("cni: cilium"), want: refused},
		{to: global("cni: ''"), want: refused},
		{to: global("cluster-cidr: 10.50.0.0/16"), want: refused},
		{to: global("service-cidr: '10.43.0.0/16,fd00:43::/112'"), want: refused},
		{to: "machineSelectorConfig: [{config: {cni: canal}}]", want: refused},
		{to: "machineSelectorConfig: [{config: {cni: canal}, " + forWorkers + "}]"},
		{from: global("cni: cilium"), to: "machineSelectorConfig: [{config: {cni: cilium}}]"},
		{to: global("cni: calico, cluster-cidr: 10.42.0.0/16, service-cidr: [10.43.0.1/16]")},
		{from: global("cni: cilium"), to: global("cni: [multus, cilium]")},
		{from: global("cni: CILIUM"), to: global("cni: cilium")},
		{from: global("cni: cilium"), to: global("cni: calico"), disturb: neverUp},
		{
			from:    global("cni: cilium"),
			to:      global("cni: calico"),
			disturb: unapplied,
			want:    v1alpha1.ReasonAwaitingApproval,
		},
	} {
		w := running(t)
		jsontree.Merge(w.cluster, parse[jsontree.Object]("spec: {rkeConfig: {"+test.from+"}}"))
		w.setCluster(usualSetup + ", rkeConfig: {" + test.from + "}")
		w.converge()
		w.setCluster(usualSetup + ", rkeConfig: {" + test.to + "}")
		w.disturb = test.disturb
		if got := heldBy(w.decide().Plan.Steps[0]); got != test.want {
			t.Errorf("from %q to %q: held by %q, want %q", test.from, test.to, got, test.want)
		}
	}
}

func TestANetworkOptionMovesInOneWrite(t *testing.T) {
	in := Input{Live: rancher.ReadCluster(running(t).cluster)}
	live := parse[jsontree.Object]("rkeConfig: {machineGlobalConfig: {cni: cilium}}")
	in.Live.HasBeenReady = true
	removal := &plan.Step{Address: plan.Address{Path: globalConfig}}
	addition := &plan.Step{Address: plan.Address{Path: selectorConfig}, NeedsApproval: "for some reason"}
	steps := []*plan.Step{removal, addition}
	in.guardNetwork(steps, live,
		parse[jsontree.Object]("rkeConfig: {machineSelectorConfig: [{config: {cni: cilium}}]}"))
	if (gate.Gates{}).Apply(steps); heldBy(removal) != v1alpha1.ReasonAwaitingApproval {
		t.Errorf("the removal is held by %q", heldBy(removal))
	}
}

func TestChartsPassTheGates(t *testing.T) {
	const (
		gated = usualSetup +
			", rollout: {approval: Disruptive}, rkeConfig: {machineGlobalConfig: {cni: 'multus,cilium'}, "
		cilium   = "rke2-cilium: {mtu: 1400}, "
		dns      = "rke2-coredns: {replicas: 2, debug: true}, "
		approval = " " + v1alpha1.ReasonAwaitingApproval
	)
	for values, want := range map[string]string{
		cilium + "rke2-coredns: {replicas: 3}": "rke2-coredns ",
		cilium + dns + "rke2-calico: {mtu: 9}": "rke2-calico ",
		dns + "rke2-cilium: {mtu: 9000}":       "rke2-cilium" + approval,
		cilium + dns + "rke2-multus: {a: b}":   "rke2-multus" + approval,
		cilium + "rke2-coredns: {}":            "rke2-coredns" + approval,
		cilium:                                 "rke2-coredns" + approval,
		"":                                     "rke2-cilium, rke2-coredns" + approval,
	} {
		w := newWorld(t, gated+"chartValues: {"+cilium+dns+"}}")
		w.setPool("main", allRoles+"quantity: 1"+ec2)
		w.converge()
		w.setCluster(gated + "chartValues: {" + values + "}}")
		change := plan.Changes(w.decide().Plan.Steps)[0]
		if got := change.Redeploys + " " + change.HeldBy; got != want || change.Machines != 0 {
			t.Errorf("%s: got %q for %d machines, want %q", values, got, change.Machines, want)
		}
	}
}

func TestWhatYAMLRewritesReplacesNoMachine(t *testing.T) {
	const same, refused = "", v1alpha1.ReasonInvalidSpec
	for _, test := range []struct{ from, to, want string }{
		{"", "spotPrice: 0.50", same},
		{"spotPrice: 0.50", "spotPrice: '0.50'", same},
		{"spotPrice: '1.10'", "spotPrice: 1.10", same},
		{"", "spotPrice: 0.60", "0.6"},
		{"rootSize: '80'", "rootSize: 80", same},
		{"rootSize: '0755'", "rootSize: 0755", same},
		{"", "rootSize: 1e3", "1000"},
		{"", "rootSize: 1.5", refused},
		{"", "instanceType: 80", "80"},
		{"", "instanceType: 9007199254740993", "9007199254740993"},
		{"", "instanceType: 123456789012345678901", refused},
		{"", "instanceType: 1.10", refused},
		{"", "securityGroup: [a, 1.10]", refused},
		{"", "instanceType: on", refused},
		{"", "monitoring: on", "true"},
		{"instanceType: '1.10'", "instanceType: 1.10", refused},
		{"instanceType: '0755'", "instanceType: 0755", refused},
		{"instanceType: '1e3'", "instanceType: 1e3", refused},
		{"instanceType: '1.0'", "instanceType: 1.0", refused},
		{"instanceType: '22.04'", "instanceType: 22.04", same},
		{"instanceType: 'true'", "instanceType: true", same},
	} {
		w := newWorld(t, usualSetup)
		w.disturb = func(in *Input) {
			in.Drivers["amazonec2"].Types["spotPrice"], in.Drivers["amazonec2"].Defaults["spotPrice"] = "string", "0.50"
		}
		setValues := func(values string) {
			w.setPool("main", allRoles+"quantity: 1, machineConfig: {driver: amazonec2, values: {"+values+"}}")
		}
		setValues(test.from)
		w.converge()
		config := rancher.ReadPool(w.entry("main")).Config
		setValues(test.to)
		result := w.decide()
		got := reasonOf(result, "main")
		if changes := plan.Changes(result.Plan.Steps); len(changes) > 0 {
			got = changes[0].New
		}
		if got == v1alpha1.ReasonRollingOut {
			got = same // Only the record is written.
		}
		if got != test.want {
			t.Errorf("from %q to %q: got %q, want %q", test.from, test.to, got, test.want)
		}
		if w.converge(); test.want == same && rancher.ReadPool(w.entry("main")).Config != config {
			t.Errorf("from %q to %q: the config's name changed", test.from, test.to)
		}
	}
}
