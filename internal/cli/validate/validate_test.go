package validate

import (
	"fmt"
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds"
)

func doc(kind, name, spec string) string {
	return fmt.Sprintf("---\napiVersion: drover.dev/v1alpha1\nkind: %s\nmetadata: {name: %s}\nspec:\n  %s\n", kind,
		name, strings.ReplaceAll(spec, "; ", "\n  "))
}

func cluster(name, spec string) string {
	return doc("ClusterV2", name, "kubernetesVersion: v1.33.4+rke2r1; "+spec)
}

func pool(name, cluster, spec string) string {
	return doc("MachinePool", name,
		"clusterRef: {name: "+cluster+"}; etcdRole: true; controlPlaneRole: true; workerRole: true; quantity: 1; "+spec)
}

func gkeCluster(name, spec string) string {
	return doc("GKECluster", name, "projectID: acme-prod; region: europe-west1; imported: true; "+spec)
}

func TestCheck(t *testing.T) {
	const (
		secret = "---\napiVersion: v1\nkind: Secret\nmetadata: {name: keys, " +
			"labels: {drover.dev/source: 'true'}}\nstringData: {accessKey: a, secretKey: HIDDEN}\n"
		external = "---\napiVersion: external-secrets.io/v1\nkind: ExternalSecret\nmetadata: {name: x}\nspec: " +
			"{target: {name: keys}}\n"
		ec2         = "machineConfig: {driver: amazonec2}"
		free        = "machineConfig: {driver: mine}"
		useAWS      = "cloudCredentialRef: {name: aws}"
		existing    = "googleCredentialSecret: cattle-global-data:cc-a"
		existingAWS = "cloudCredentialSecretName: aws"
		restore     = "restoreRKEConfig: none; notAfter: '2030-01-01T00:00:00Z'; backupRef: {name: b}; " +
			"clusterRef: {name: prod}"
	)
	aws, prod := doc("CloudCredential", "aws", "driver: amazonec2; secretRef: {name: keys}"), cluster("prod", "")
	after := func(name string) string { return "rollout: {upgradeAfter: [{name: " + name + "}]}" }
	from := func(path, key string) string {
		return "valuesFrom: [{path: " + path + ", secretKeyRef: {name: keys, key: " + key + "}}]"
	}
	const outputs = "---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: keys, " +
		"labels: {drover.dev/source: 'true'}}\ndata: {cni: cilium}\n"
	plainCNI := cluster("prod",
		"valuesFrom: [{path: /rkeConfig/machineGlobalConfig/cni, configMapKeyRef: {name: keys, key: cni}}]")
	gkePool := "clusterRef: {name: g}; poolName: a; initialNodeCount: 1"
	legacy := doc("RKE1Cluster", "legacy", "clusterID: c-abc12; kubernetesVersion: v1.32.6-rancher1-1")
	operation := func(cluster, action string) string {
		return doc("ClusterOperation", "o",
			"clusterRef: {name: "+cluster+"}; notAfter: '2030-01-01T00:00:00Z'; "+action)
	}
	k3s := func(spec string) string { return doc("ClusterV2", "prod", "kubernetesVersion: v1.33.4+k3s1; "+spec) }
	const useTemplate = "templateRef: {name: edge}"
	fromK3sTemplate := func(fields string) string {
		return doc("ClusterTemplate", "edge", "cluster: {kubernetesVersion: v1.33.4+k3s1"+fields+"}") +
			doc("ClusterV2", "prod", useTemplate)
	}
	rotateKeys := operation("prod", "rotateEncryptionKeys: {}")
	for _, test := range []struct{ name, files, want string }{
		{"keys of RKE2", prod + rotateKeys, ""},
		{"keys of K3s", k3s("rkeConfig: {machineGlobalConfig: {secrets-encryption: true}}") + rotateKeys, ""},
		{"K3s without keys", k3s("") + rotateKeys, "warning: cluster prod does not encrypt its Secrets"},
		{
			"K3s without keys, by its template", fromK3sTemplate("") + rotateKeys,
			"warning: cluster prod does not encrypt its Secrets",
		},
		{
			"keys of K3s, by its template",
			fromK3sTemplate(", rkeConfig: {machineGlobalConfig: {secrets-encryption: true}}") + rotateKeys, "",
		},
		{"keys of K3s, whose template is elsewhere", k3s(useTemplate) + rotateKeys, "warning: is not in the files"},
		{
			"a service that the template's distribution lacks",
			fromK3sTemplate("") + operation("prod", "rotateCertificates: {services: [rke2-server]}"),
			"error: spec.rotateCertificates.services: a cluster on v1.33.4+k3s1 has no service rke2-server",
		},
		{
			"an operation on RKE1", legacy + operation("c-abc12", "rotateCertificates: {}"),
			"error: spec.clusterRef: cluster c-abc12 is an RKE1 cluster",
		},
		{
			"a backup of an imported cluster",
			doc("ImportedCluster", "shop", "clusterID: c-abc12") +
				doc("EtcdBackup", "b", "clusterRef: {name: c-abc12}"),
			"error: spec.clusterRef: cluster c-abc12 is imported or hosted",
		},
		{"RKE1 backup by ID", legacy + doc("EtcdBackup", "b", "clusterRef: {name: c-abc12}"), ""},
		{
			"RKE1 backup by name", legacy + doc("EtcdBackup", "b", "clusterRef: {name: legacy}"),
			"error: spec.clusterRef.name: an RKE1 cluster is named by its ID",
		},
		{
			"RKE1 label", legacy + doc("RKE1NodePool", "a", "clusterRef: {name: legacy}; hostnamePrefix: a; "+
				"worker: true; quantity: 1; nodeTemplate: {driver: mine, labels: {a: b c}}"),
			"error: spec.nodeTemplate.labels.a",
		},
		{"complete", secret + aws + cluster("prod", useAWS) + pool("a", "prod", ec2), ""},
		{
			"a path below a driver's fields",
			secret + prod + pool("a", "prod", "machineConfig: {driver: mine, "+from("/a/b", "accessKey")+"}"),
			"error: spec.machineConfig.valuesFrom: /a/b is not a field of the driver",
		},
		{
			"extra without a quantity", prod + pool("a", "prod", free+"; extra: {quantity: null}"),
			"error: spec.extra: leaves the pool without a role or a quantity",
		},
		{
			"a config in another namespace",
			prod + pool("a", "prod", "machineConfigRef: {kind: MineConfig, name: a, namespace: other}"),
			"error: spec.machineConfigRef.namespace: Rancher looks only",
		},
		{
			"a link to another namespace",
			cluster("prod", "rkeConfig: {machineGlobalConfig: {cloud-provider-config: 'secret://other:a'}}"),
			"warning: spec.rkeConfig: a secret:// value names a Secret outside this namespace",
		},
		{"nothing", "", "error: the files hold none"},
		{"only a Secret", secret, "error: the files hold none"},
		{
			"typo hides what follows from it", cluster("prod", "adpot: true") + pool("a", "prod", free),
			`error: <stdin>:7 (document 1): ClusterV2 prod: spec.adpot: unknown field; did you mean "adopt"?`,
		},
		{"twice", prod + cluster("prod, namespace: ns", ""), "error: also declared"},
		{
			"no cluster", prod + pool("a", "prdo", free),
			`warning: <stdin>:13 (document 2): MachinePool a: spec.clusterRef.name: ClusterV2 "prdo" is not in the ` +
				`files; did you mean "prod"?`,
		},
		{
			"other namespace", cluster("prod, namespace: other", "") + pool("a", "prod", free),
			"warning: another namespace",
		},
		{"no credential", cluster("prod", useAWS), `warning: CloudCredential "aws" is not`},
		{
			"no Secret, told once", aws + cluster("prod", from("/rkeConfig/chartValues/a/b", "c")),
			`warning: Secret "keys" is not`,
		},
		{
			"nameless Secret", strings.Replace(secret, "name: keys, ", "", 1) + aws,
			"error: Secret: metadata.name: must be",
		},
		{"an option from a ConfigMap", outputs + secret + plainCNI, ""},
		{"no ConfigMap", secret + plainCNI, `warning: configMapKeyRef.name: ConfigMap "keys" is not`},
		{"ConfigMap's label", strings.Replace(outputs, "'true'", "'no'", 1) + plainCNI, "error: lacks the label"},
		{
			"ConfigMap's key", strings.Replace(outputs, "cni", "other", 1) + plainCNI,
			`error: spec.valuesFrom[0].configMapKeyRef.key: ConfigMap "keys" has no key "cni"`,
		},
		{"ConfigMap's blank", strings.Replace(outputs, "cilium", "''", 1) + plainCNI, "error: is blank"},
		{"ConfigMap's number", strings.Replace(outputs, "cilium", "1", 1) + plainCNI, "error: data.cni: must be text"},
		{"ExternalSecret", external + aws, ""},
		{"SOPS", strings.Replace(secret, "stringData", "sops: {}\ndata", 1) + aws, ""},
		{"no label", strings.Replace(secret, "'true'", "true", 1) + aws, "error: lacks the label"},
		{"not base64", strings.Replace(secret, "stringData", "data", 1) + aws, "error: data.accessKey: is not base64"},
		{
			"not base64, told once",
			strings.Replace(secret, "stringData", "data", 1) + aws + cluster("prod",
				from("/rkeConfig/chartValues/a/b", "c")), "error: is not base64",
		},
		{
			"credential's key", strings.Replace(secret, "secretKey", "other", 1) + aws,
			"error: spec.secretRef.name: driver amazonec2 needs secretKey",
		},
		{
			"secret in values",
			external + doc("CloudCredential", "aws",
				"driver: amazonec2; secretRef: {name: keys}; values: {secretKey: HIDDEN}"),
			"error: spec.values.secretKey: is secret",
		},
		{"credential's form", cluster("prod", "cloudCredentialSecretName: a:b"), "error: never find"},
		{
			"pool's driver", secret + aws + cluster("prod", useAWS) + pool("a", "prod", free),
			"error: is for driver amazonec2, not mine",
		},
		{
			"driver's other name", prod + pool("a", "prod", "machineConfig: {driver: aws}"),
			`warning: did you mean "amazonec2"?`,
		},
		{
			"S3 driver", secret + aws + cluster("prod",
				"s3CredentialRef: {name: aws}; rkeConfig: {etcd: {s3: {bucket: b}}}"), "error: not s3",
		},
		{"GKE driver", secret + aws + gkeCluster("g", useAWS), "error: not google"},
		{"pool without credential", prod + pool("a", "prod", ec2), "error: needs a cloud credential"},
		{
			"adopted without credential", cluster("prod", "adopt: true") + pool("a", "prod", ec2),
			"warning: needs a cloud credential",
		},
		{
			"keys in the config", secret + prod + pool("a", "prod",
				"machineConfig: {driver: amazonec2, "+from("/secretKey", "secretKey")+"}"), "",
		},
		{
			"valuesFrom key", secret + cluster("prod", from("/rkeConfig/chartValues/a/b", "c")),
			`error: spec.valuesFrom[0].secretKeyRef.key: Secret "keys" has no key "c"`,
		},
		{
			"valuesFrom reach", secret + cluster("prod", from("/kubernetesVersion", "secretKey")),
			"error: spec.valuesFrom: may not reach",
		},
		{
			"secret option", secret + cluster("prod", from("/rkeConfig/machineGlobalConfig/vpn-auth", "secretKey")),
			"error: spec.valuesFrom[0].path: Rancher copies",
		},
		{
			"adopted secret option", secret + cluster("prod",
				"adopt: true; "+from("/rkeConfig/machineGlobalConfig/vpn-auth", "secretKey")), "warning: config.yaml.d",
		},
		{"extra reach", prod + pool("a", "prod", free+"; extra: {name: b}"), "error: spec.extra: may not reach"},
		{"ignore reach", gkeCluster("g", existing+"; ignore: [/nodePools]"), "error: spec.ignore: cannot cover pools"},
		{
			"GKE would drop it",
			gkeCluster("g", existing+"; networkPolicyEnabled: true; clusterAddons: {httpLoadBalancing: true}"),
			"error: spec.networkPolicyEnabled: needs",
		},
		{
			"agent variable", cluster("prod", "agentEnvVars: [{name: CATTLE_AGENT_VAR_DIR, value: /a}]"),
			"error: spec.agentEnvVars: Rancher no longer",
		},
		{
			"capitals", prod + pool("a", "prod", free+"; poolName: controlPlanePool"),
			"error: spec.poolName: Rancher would freeze",
		},
		{
			"Rancher's label", prod + pool("a", "prod", free+"; labels: {rke.cattle.io/etcd-role: 'true'}"),
			"warning: spec.labels: rke.cattle.io/etcd-role",
		},
		{
			"number", cluster("prod", "rkeConfig: {machineGlobalConfig: {etcd-snapshot-retention: 5}}"),
			"warning: put the number in quotes",
		},
		{
			"cron", cluster("prod", "rkeConfig: {etcd: {snapshotScheduleCron: every 6 hours}}"),
			"error: spec.rkeConfig.etcd.snapshotScheduleCron: the nodes",
		},
		{
			"adopted cni", cluster("prod", "adopt: true; rkeConfig: {machineGlobalConfig: {cni: CILIUM}}"),
			"warning: unless the cluster already has it",
		},
		{"unknown values are not judged", secret + cluster("prod", from(
			"/rkeConfig/etcd/snapshotScheduleCron", "secretKey")) +
			pool("a", "prod", existingAWS+"; machineConfig: {driver: amazonec2, "+from("/rootSize", "secretKey")+"}"),
			""},
		{
			"kubelet's label",
			prod + pool("a", "prod", free+"; labels: {node-role.kubernetes.io/control-plane: 'true'}"),
			"error: the kubelet does not start",
		},
		{
			"diskInfo", prod + pool("a", "prod", existingAWS+"; machineConfig: {driver: harvester, "+
				"values: {diskInfo: '{'}}"), "error: values.diskInfo: the driver takes JSON",
		},
		{
			"numbers as written",
			prod + pool("a", "prod", existingAWS+
				"; machineConfig: {driver: amazonec2, values: {spotPrice: 0.50, rootSize: 80, monitoring: true}}"), "",
		},
		{"rewritten numbers", prod + pool("a", "prod",
			"machineConfig: {driver: mine, values: {a: 1.10, b: [0755], c: 1e3, d: 123456789012345678901, e: 80}}"),
			"error: values.a: without quotes|error: values.b[0]: without quotes|error: values.c: without " +
				"quotes|error: values.d: without quotes"},
		{
			"fraction", prod + pool("a", "prod", "machineConfig: {driver: mine, values: {image: 22.04}}"),
			"error: values.image: the driver takes text",
		},
		{
			"on", prod + pool("a", "prod", "machineConfig: {driver: mine, values: {a: on}}"),
			"warning: unquoted on is read as true",
		},
		{
			"key left out", strings.Replace(secret, "accessKey: a", "accessKey: a, region: b", 1) + aws,
			"warning: has no such field: region",
		},
		{
			"secret value",
			doc("CloudCredential", "c", "driver: openstack; secretRef: {name: keys}; values: {password: HIDDEN}") +
				external, "error: spec.values.password: is secret",
		},
		{
			"GKE label",
			doc("GKECluster", "g", "projectID: a; zone: b; kubernetesVersion: 1.33.4-gke.1; labels: {A: b}; "+existing),
			"error: spec.labels.A",
		},
		{
			"GKE tag", gkeCluster("g", existing) + doc("GKENodePool", "a", gkePool+"; config: {tags: [Web]}"),
			"warning: spec.config.tags[0]",
		},
		{
			"concurrency", cluster("prod", "rkeConfig: {upgradeStrategy: {workerConcurrency: two}}"),
			"error: spec.rkeConfig.upgradeStrategy.workerConcurrency",
		},
		{
			"metadata", cluster("prod", "clusterMetadata: {labels: {helm.sh/a: b}}"),
			"error: spec.clusterMetadata: may not set",
		},
		{
			"window", cluster("prod", "rollout: {windows: [{schedule: 0 2 30 2 *, duration: 1h}]}"),
			"error: spec.rollout.windows[0].schedule: no day",
		},
		{"no canary", cluster("prod", after("dev")), "warning: upgradeAfter[0].name"},
		{
			"cycle", cluster("aa", after("bb")) + cluster("bb", after("aa")) + cluster("cc", after("aa")),
			"error: aa -> bb -> aa|error: bb -> aa -> bb",
		},
		{
			"same pool", prod + pool("a", "prod", free) + pool("b", "prod", free+"; poolName: a"),
			"error: pool a of ClusterV2 ns/prod is already claimed by MachinePool a",
		},
		{
			"same GKE pool", gkeCluster("g", existing) + doc("GKENodePool", "a", gkePool) + doc("GKENodePool", "b",
				gkePool), "error: pool a of GKECluster",
		},
		{
			"same deployment", prod + cluster("prod-a", "") + pool("a-b", "prod", free) + pool("b", "prod-a", free),
			"error: MachineDeployment ns/prod-a-b",
		},
		{
			"same ID", cluster("aa", "clusterID: c-m-same") + cluster("bb", "clusterID: c-m-same"),
			"error: cluster ID c-m-same",
		},
		{
			"same GKE cluster", gkeCluster("g", existing) + gkeCluster("h", existing+"; clusterName: g"),
			"error: GKE cluster acme-prod/europe-west1/g",
		},
		{
			"roles", prod + strings.Replace(pool("a", "prod", free), "workerRole: true", "", 1),
			"warning: has machines for: worker;",
		},
		{"no backup", prod + doc("EtcdRestore", "r", restore), `warning: EtcdBackup "b" is not`},
		{
			"another's backup",
			prod + cluster("dev", "") + doc("EtcdBackup", "b", "clusterRef: {name: dev}") + doc("EtcdRestore", "r",
				restore), "error: is of cluster dev",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			documents, err := files.Read([]string{"-"}, strings.NewReader(test.files))
			if err != nil {
				t.Fatal(err)
			}
			report := Check(kinds.All(family.Options{}), documents, "ns")
			want := map[string][]string{}
			for finding := range strings.SplitSeq(test.want, "|") {
				severity, text, _ := strings.Cut(finding, ": ")
				want[severity] = append(want[severity], text)
			}
			expect(t, report.Errors, want["error"])
			expect(t, report.Warnings, want["warning"])
		})
	}
}

func expect(t *testing.T, got []error, want []string) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	for i, err := range got {
		if !strings.Contains(err.Error(), want[i]) || strings.Contains(err.Error(), "HIDDEN") {
			t.Errorf("got %q, want %q and no secret", err, want[i])
		}
	}
}
