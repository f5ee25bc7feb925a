package simrancher_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/test/simrancher"
)

var workerConfig = fmt.Sprintf(configYAML, "w1")

func TestProvisioningLeavesRanchersMarksAndThenRests(t *testing.T) {
	f := provisioned(t)
	cluster := f.cluster()
	f.equal("finalizers", len(cluster.Finalizers), 4)
	f.equal("creator", cluster.Annotations["field.cattle.io/creatorId"], "admin")
	f.equal("schema pinned at 8 kB", len(cluster.Spec.RKEConfig.MachinePools[0].DynamicSchemaSpec)/1000, 8)
	f.equal("config owner", f.list("rke-machine-config.cattle.io/v1", "Amazonec2Config")[0].GetOwnerReferences()[0].UID,
		cluster.UID)
	// These are the names that Rancher v2.15.0 gave the templates of the same cluster.
	templates := f.list("rke-machine.cattle.io/v1", "Amazonec2MachineTemplate")
	f.equal("templates", []string{templates[0].GetName(), templates[1].GetName()}, "[r1-cp-643596a1 r1-w1-52ae9ca1]")
	f.equal("normalised duration", strings.Contains(fmt.Sprint(f.list("provisioning.cattle.io/v1", "Cluster")), "5m0s"),
		true)
	f.ok(env.Client.Get(f.Context(), client.ObjectKey{Namespace: f.key.Namespace, Name: "r1-kubeconfig"},
		&corev1.Secret{}))

	snapshot := func() string {
		return fmt.Sprint(f.cluster().ResourceVersion, f.list(capiVersion(), "Machine"),
			f.list(capiVersion(), "MachineDeployment"), f.list("rke.cattle.io/v1", "RKEControlPlane"))
	}
	f.await("a pass that changes nothing", func() bool {
		before := snapshot()
		env.Rancher.Recover(f.key) // forces another pass
		time.Sleep(time.Second)
		return snapshot() == before
	})
}

func TestConfigChangeSurgesAndFailedMachinesAreReplaced(t *testing.T) {
	f := provisioned(t)
	env.Rancher.Break(f.key, simrancher.Fault{Field: "ami", Value: "bad", Message: "InvalidAMIID"})
	f.ok(f.set(workerConfig, "/ami", `"bad"`))
	f.await("a second failure", func() bool { return len(f.history(simrancher.Failed)) >= 2 })
	f.equal("stream", f.history()[6:12], "[created w1 failed w1 deleting w1 deleted w1 created w1 failed w1]")
	failed, removed := env.Rancher.Log(f.key, simrancher.Failed), env.Rancher.Log(f.key, simrancher.Deleting)
	f.equal("removed", removed[0].Machine, failed[0].Machine)

	env.Rancher.Recover(f.key)
	f.await("two machines to be replaced", func() bool {
		return len(f.history(simrancher.Deleted)) == len(f.history(simrancher.Failed))+2
	})
	events := f.history()
	f.equal("rollout", events[len(events)-7:],
		"[ready w1 deleting w1 deleted w1 created w1 ready w1 deleting w1 deleted w1]")
}

func TestUpgradeIsInPlaceAndNeedsARealVersion(t *testing.T) {
	f := provisioned(t)
	env.Rancher.MarkVersionNonexistent(f.key, "v1.34.99+rke2r1")
	f.ok(f.set(clusterYAML, "/spec/kubernetesVersion", `"v1.34.99+rke2r1"`))
	f.awaitCondition("Ready", "Unknown", "waiting for plan to be applied")
	f.ok(f.set(clusterYAML, "/spec/kubernetesVersion", `"v1.34.3+rke2r1"`))
	f.awaitCondition("Ready", "True", "")
	f.equal("events", f.history()[6:], "[restarted cp restarted w1 restarted w1]")
	for _, machine := range f.list(capiVersion(), "Machine") {
		version, _, _ := unstructured.NestedString(machine.Object, "status", "nodeInfo", "kubeletVersion")
		f.equal("kubelet", version, "v1.34.3+rke2r1")
	}
}

func TestScalingDownTakesUnhealthyMachinesFirst(t *testing.T) {
	f := provisioned(t)
	env.Rancher.Break(f.key, simrancher.Fault{Pool: "w1"})
	f.ok(f.set(clusterYAML, "/spec/rkeConfig/machinePools/1/quantity", "3"))
	f.awaitCount(simrancher.Created, 4)
	f.ok(f.set(clusterYAML, "/spec/rkeConfig/machinePools/1/quantity", "2"))
	f.awaitCount(simrancher.Deleted, 1)
	f.equal("deleted", env.Rancher.Log(f.key, simrancher.Deleted)[0].Machine,
		env.Rancher.Log(f.key, simrancher.Created)[3].Machine)
}

func TestHealthCheckReplacesAKilledMachine(t *testing.T) {
	f := provisioned(t)
	killed := env.Rancher.Kill(f.key, "w1", 1)
	f.awaitCondition("Ready", "Unknown", killed[0])
	f.ok(f.set(clusterYAML, "/spec/rkeConfig/machinePools/1/unhealthyNodeTimeout", `"1s"`))
	f.awaitCondition("Ready", "True", "")
	f.equal("deleted", env.Rancher.Log(f.key, simrancher.Deleted)[0].Machine, killed[0])
}

func TestPausedPoolsGetNoMachines(t *testing.T) {
	f := newFixture(t)
	f.ok(f.create(strings.ReplaceAll(clusterYAML, "quantity:", "paused: true, quantity:")))
	f.awaitCondition("RKECluster", "True", "")
	f.equal("deployments", len(f.list(capiVersion(), "MachineDeployment")), 2)
	f.equal("events", f.history(), "[]")
}

func TestScaledDeploymentIsCopiedBackOrUndone(t *testing.T) {
	f := provisioned(t)
	f.ok(f.set(`{apiVersion: `+capiVersion()+`, kind: MachineDeployment, metadata: {name: r1-w1}}`, "/spec/replicas",
		"3"))
	want := int64(2)
	if env.Loaded.PoolAutoscaling {
		want = 3
	}
	f.await("pool and deployment to agree", func() bool {
		deployment := f.list(capiVersion(), "MachineDeployment")[1].Object
		replicas, _, _ := unstructured.NestedInt64(deployment, "spec", "replicas")
		ready, _, _ := unstructured.NestedInt64(deployment, "status", "readyReplicas")
		return replicas == want && ready == want && int64(*f.cluster().Spec.RKEConfig.MachinePools[1].Quantity) == want
	})
}

func TestMissingConfigFreezesTheCluster(t *testing.T) {
	f := provisioned(t)
	f.ok(env.Client.Delete(f.Context(), f.parse(workerConfig)))
	f.awaitCondition("RKECluster", "False", `/w1" not found`)
	f.ok(f.set(clusterYAML, "/spec/kubernetesVersion", `"v1.34.3+rke2r1"`))
	f.await("the edit to be seen", func() bool { c := f.cluster(); return c.Status.ObservedGeneration == c.Generation })
	f.awaitCondition("Stalled", "False", "")
	f.equal("control plane generation", f.list("rke.cattle.io/v1", "RKEControlPlane")[0].GetGeneration(), 1)
	f.ok(f.create(workerConfig))
	f.awaitCount(simrancher.Restarted, 3)
}

func TestPoolNameWithCapitalsIsAdmittedAndThenFails(t *testing.T) {
	f := newFixture(t)
	f.ok(f.create(strings.Replace(clusterYAML, "{name: cp,", "{name: controlPlanePool,", 1)))
	f.awaitCondition("RKECluster", "False", "RFC 1123")
}

func TestDeletionWaitsForTheCredential(t *testing.T) {
	f := provisioned(t)
	f.ok(env.Client.Delete(f.Context(), f.parse(secretYAML)))
	f.ok(env.Client.Delete(f.Context(), f.parse(clusterYAML)))
	f.await("deletion to fail", func() bool {
		return strings.Contains(fmt.Sprint(f.list(capiVersion(), "Machine")), "DeleteError")
	})
	f.equal("deleted", f.history(simrancher.Deleted), "[]")
	f.ok(f.create(secretYAML))
	f.await("the configs to go", func() bool {
		return len(f.list("rke-machine-config.cattle.io/v1", "Amazonec2Config")) == 0
	})
	f.equal("leftovers",
		len(f.list(capiVersion(), "Machine"))+len(f.list("rke-machine.cattle.io/v1", "Amazonec2Machine")), 0)
	f.equal("cluster", f.cluster().Name, "")
}

func TestCustomHarvesterClusterNeedsEveryRole(t *testing.T) {
	f := newFixture(t)
	f.ok(f.create(`{apiVersion: provisioning.cattle.io/v1, kind: Cluster,
metadata: {name: r1, annotations: {provisioning.cattle.io/management-cluster-name: c-m-` + f.key.Namespace + `}},
spec: {kubernetesVersion: v1.33.4+rke2r1,
rkeConfig: {machineSelectorConfig: [{config: {cloud-provider-name: harvester, cloud-provider-config: inline}}]}}}`))
	env.Rancher.RegisterNode(f.key, simrancher.Roles{Etcd: true, ControlPlane: true})
	f.awaitCondition("Ready", "Unknown", "at least one control plane, etcd, and worker")
	env.Rancher.RegisterNode(f.key, simrancher.Roles{Worker: true})
	f.awaitCondition("Ready", "True", "")
	cluster := f.cluster()
	f.equal("ID", cluster.Status.ClusterName, "c-m-"+f.key.Namespace)
	f.equal("rewritten", strings.Contains(fmt.Sprint(cluster.Spec.RKEConfig.MachineSelectorConfig), "secret://"), true)
}

func TestWebhookEditsAndRefuses(t *testing.T) {
	f := provisioned(t)
	f.ok(f.set(clusterYAML, "/spec/defaultPodSecurityAdmissionConfigurationTemplateName", `"rancher-restricted"`))
	config := f.cluster().Spec.RKEConfig
	f.equal("arguments", config.MachineGlobalConfig.Data["kube-apiserver-arg"],
		"[admission-control-config-file=/etc/rancher/rke2/config/rancher-psact.yaml]")
	f.equal("files", len(config.MachineSelectorFiles), 1)

	for pointer, value := range map[string]string{
		"/spec/kubernetesVersion":                          `""`,
		"/spec/rkeConfig/dataDirectories":                  `{"k8sDistro": "/data"}`,
		"/spec/rkeConfig/etcd":                             `{"s3": {"cloudCredentialName": "missing"}}`,
		"/metadata/annotations/field.cattle.io~1creatorId": `"other"`,
	} {
		f.equal(pointer+" denied",
			strings.Contains(fmt.Sprint(f.set(clusterYAML, pointer, value)), "denied the request"), true)
	}
}

func TestWebhookChecksAccessToTheCredential(t *testing.T) {
	f := newFixture(t)
	meta := metav1.ObjectMeta{Namespace: f.key.Namespace, Name: "author"}
	f.ok(env.Client.Create(f.Context(), &rbacv1.Role{ObjectMeta: meta, Rules: []rbacv1.PolicyRule{
		{APIGroups: []string{"provisioning.cattle.io"}, Resources: []string{"clusters"}, Verbs: []string{"create"}},
	}}))
	f.ok(env.Client.Create(f.Context(), &rbacv1.RoleBinding{
		ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "Role", Name: "author"},
		Subjects: []rbacv1.Subject{{Kind: "User", Name: "author"}},
	}))
	config, _, err := env.AddUser("author")
	f.ok(err)
	author, err := client.New(config, client.Options{})
	f.ok(err)
	f.await("a 401", func() bool { return apierrors.IsUnauthorized(author.Create(f.Context(), f.parse(clusterYAML))) })
}

func TestDriverUpgradeLeavesPinnedPoolsAlone(t *testing.T) {
	f := newFixture(t)
	f.ok(env.Rancher.ActivateDriver(f.Context(), "google"))
	config := `{apiVersion: rke-machine-config.cattle.io/v1, kind: GoogleConfig, metadata: {name: w1}}`
	f.ok(f.create(config))
	f.ok(f.create(strings.Replace(clusterYAML, "Amazonec2Config, name: w1", "GoogleConfig, name: w1", 1)))
	f.awaitCondition("Ready", "True", "")

	f.ok(env.Rancher.UpgradeDriver(f.Context(), "google", map[string]any{"shielded": "on", "diskSize": "20"}))
	f.equal("new field", f.list("rke-machine-config.cattle.io/v1", "GoogleConfig")[0].Object["shielded"], "on")
	f.ok(f.set(config, "/shielded", `"off"`))
	f.ok(f.set(clusterYAML, "/spec/rkeConfig/machinePools/1/quantity", "3"))
	f.awaitCount(simrancher.Ready, 4)
	f.equal("templates", len(f.list("rke-machine.cattle.io/v1", "GoogleMachineTemplate")), 1)
}
