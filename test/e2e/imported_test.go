package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/export/exporttest"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

const (
	onVersion     = "kubernetesVersion: " + harness.Version
	onNextVersion = "kubernetesVersion: " + harness.NextVersion
	olderPatch    = "v1.33.1+rke2r1"
)

func upgradedNodes(s *harness.Scope, id string) (names []string) {
	for _, event := range s.ImportedLog(id, simrancher.Restarted) {
		names = append(names, event.Machine)
	}
	return names
}

func TestImportingStartsNoUpgradeAndAnUpgradeNamesItsStuckNode(t *testing.T) {
	s := shell{begin(t)}
	store := s.ImportedCluster("store", onNextVersion, `upgradeStrategy: {drainWorkerNodes: true}`)
	s.Register(store)
	id := store.Status.ClusterID

	t.Log("Neither the newer version nor the old kubelet starts anything on first contact")
	windows := simrancher.ImportedNode{Name: "windows", Version: olderPatch, Windows: true}
	env.Rancher.InstallAgent(id, append(harness.ImportedNodes(harness.Version, olderPatch), windows)...)
	s.AwaitReconciling(store, v1alpha1.ReasonAwaitingApproval, "Restart, 2 machines", "importing starts no upgrade",
		"no etcd snapshot", "disables every other Plan")
	s.AwaitQuiet()
	require.Empty(t, s.ImportedLog(id))

	t.Log("One failed job holds Ready, and is named")
	env.Rancher.FailUpgradeJobs(id, "worker-1")
	s.Approve(store)
	s.AwaitReconciling(store, v1alpha1.ReasonRollingOut, "waiting for node worker-1 ")
	require.Equal(t, &v1alpha1.Upgrade{To: harness.NextVersion, Machines: 2, UpgradedMachines: 1}, store.Status.Upgrade)
	s.succeeds("status "+store.Name, "1/2 upgraded", "worker-1", olderPatch)
	env.Rancher.FailUpgradeJobs(id, "")
	s.AwaitReady(store)
	require.Equal(t, harness.NextVersion, store.Status.KubernetesVersion)
	live := harness.ManagementRef(id)
	s.Refresh(live)
	s.RequireFields(live, `spec: {rke2Config: {rke2upgradeStrategy:
		{serverConcurrency: 1, workerConcurrency: 1, drainWorkerNodes: true}}}`)

	t.Log("A new node that has the version is not upgraded again, and an older one only with approval")
	s.WritesNothing(func() {
		env.Rancher.JoinImported(id, simrancher.ImportedNode{Name: "new", Version: harness.NextVersion})
		s.Until("the new node", func() bool { return strings.Contains(s.succeeds("status "+store.Name), "new") })
	})
	env.Rancher.JoinImported(id, simrancher.ImportedNode{Name: "old", Version: harness.Version})
	s.AwaitReconciling(store, v1alpha1.ReasonAwaitingApproval, "Restart, 1 machine", "has not changed")
	s.AwaitQuiet()
	require.Equal(t, []string{"server", "worker-1"}, upgradedNodes(s.Scope, id))

	s.Patch(store, onVersion)
	s.AwaitStalled(store, v1alpha1.ReasonUnsafeVersion, "a downgrade")
	s.Patch(store, `kubernetesVersion: v1.36.0+rke2r1`)
	s.AwaitStalled(store, v1alpha1.ReasonUnsupportedVersion)
}

// This is the trap itself, without Drover.
func TestRancherUpgradesAnOldKubeletOnFirstContact(t *testing.T) {
	m := migration{shell{begin(t)}}
	id := m.placeImported(``)
	env.Rancher.InstallAgent(id, harness.ImportedNodes(harness.Version, olderPatch)...)
	m.Until("the worker's upgrade", func() bool { return len(upgradedNodes(m.Scope, id)) == 1 })
}

// placeImported registers a cluster as Rancher's UI and Terraform do.
func (m migration) placeImported(annotations string, spec ...string) (id string) {
	id = "c-" + rand.String(5)
	m.place(exporttest.Parse(`apiVersion: %s, kind: Cluster, metadata: {name: %s, annotations: {%s}},
		spec: {displayName: Shop %[2]s, dockerRootDir: /var/lib/docker, enableNetworkPolicy: false, %[4]s}`,
		harness.ManagementAPI, id, annotations, strings.Join(spec, ", ")))
	return id
}

func (m migration) awaitDriver(id, driver string) {
	live := harness.ManagementRef(id)
	m.Until("the driver of "+id, func() bool {
		m.Refresh(live)
		return jsontree.Get[string](live.Object, "/status/driver") == driver
	})
}

func testImportedClustersAreAdoptedWithNoChange(t *testing.T) {
	m := beginMigration(t)
	adopt := func(id string, phrases ...string) *v1alpha1.ImportedCluster {
		live := harness.ManagementRef(id)
		m.Refresh(live)
		spec, annotations := live.Object["spec"], live.GetAnnotations()
		manifest, _ := m.apply(readObjects(t, m.export(id, phrases...))...)[0].(*v1alpha1.ImportedCluster)
		m.AwaitReady(manifest)
		m.Refresh(live)
		require.Equal(t, spec, live.Object["spec"])
		require.Subset(t, live.GetAnnotations(), annotations)
		require.Empty(t, m.ImportedLog(id))
		return manifest
	}

	t.Log("One from Terraform, with Rancher's upgrades on")
	managed := m.placeImported(``, `description: tills, importedConfig: {kubeConfig: "", privateRegistryURL: r.example}`,
		`agentEnvVars: [{name: HTTPS_PROXY, value: "http://me:`+harness.Confidential+`proxy@proxy.example"}]`,
		`rke2Config: {kubernetesVersion: `+olderPatch+`, rke2upgradeStrategy: {serverConcurrency: 1, workerConcurrency: 3}}`)
	env.Rancher.InstallAgent(managed, harness.ImportedNodes(harness.Version, harness.Version)...)
	m.awaitDriver(managed, "rke2")
	state := filepath.Join(t.TempDir(), "state")
	require.NoError(t, os.WriteFile(state, fmt.Appendf(nil, `{"version": 4, "resources": [
		{"mode": "managed", "type": "rancher2_cluster", "name": "shop",
			"instances": [{"attributes": {"id": %q, "driver": "rke2", "eks_config_v2": []}}]},
		{"mode": "managed", "type": "rancher2_cluster_v2", "name": "made",
			"instances": [{"attributes": {"id": "%s/made"}}]}]}`, managed, m.Namespace), 0o600))
	manifest := adopt(managed, "agentEnvVars seems to hold a secret")
	require.Equal(t, harness.Version, manifest.Spec.KubernetesVersion)
	require.EqualValues(t, 3, manifest.Spec.UpgradeStrategy.WorkerConcurrency)

	t.Log("One with them off, whose old kubelet the switch would upgrade")
	unmanaged := m.placeImported(`rancher.io/imported-cluster-version-management: "false"`)
	env.Rancher.InstallAgent(unmanaged, harness.ImportedNodes(harness.Version, olderPatch)...)
	m.awaitDriver(unmanaged, "rke2")
	manifest = adopt(unmanaged)
	require.Empty(t, manifest.Spec.KubernetesVersion)
	m.Patch(manifest, onVersion)
	m.AwaitReconciling(manifest, v1alpha1.ReasonAwaitingApproval, "Restart, 1 machine")
	m.succeeds("plan -f "+m.fileOf(manifest), manifest.Status.Plan.ID, "versionManagement", "no etcd snapshot")
	require.Empty(t, m.ImportedLog(unmanaged))

	t.Log("One from a provisioning manifest, which runs neither RKE2 nor K3s")
	source := m.Object(harness.ProvisioningAPI, "Cluster", "made", `spec: {}`)
	m.Create(source)
	m.awaitTemplates(source)
	made := jsontree.Get[string](source.Object, "/status/clusterName")
	env.Rancher.InstallAgent(made, harness.ImportedNodes("v1.33.5-eks-113cf36")...)
	m.awaitDriver(made, "imported")
	m.succeeds("export --from-terraform "+state,
		"terraform state rm rancher2_cluster.shop", "terraform state rm rancher2_cluster_v2.made")
	manifest = adopt(made, "keep that object")
	m.Patch(manifest, `description: edited`)
	m.AwaitReady(manifest)
	live := harness.ManagementRef(made)
	m.Refresh(live)
	m.RequireFields(live, `spec: {description: edited}`)
	m.succeeds("join made", "_"+made+".yaml")
}

func (m migration) fileOf(manifest *v1alpha1.ImportedCluster) string {
	path := filepath.Join(m.T.TempDir(), "manifest.yaml")
	require.NoError(m.T, os.WriteFile(path, []byte(asInGit(m.Scope, manifest)), 0o600))
	return path
}

func TestRegistrationOutlivesItsManifestUnlessThatSaysDelete(t *testing.T) {
	s := begin(t)
	store := s.Import(s.ImportedCluster("store", onVersion))
	id, uid := store.Status.ClusterID, store.Status.ClusterUID
	live := harness.ManagementRef(id)

	again := &v1alpha1.ImportedCluster{ObjectMeta: s.Meta(store.Name), Spec: store.Spec}
	s.WritesNothing(func() {
		s.Delete(store)
		s.AwaitGone(store)
		s.Apply(again)
	})
	require.Equal(t, uid, again.Status.ClusterUID)

	t.Log("What someone deleted in Rancher comes back only with approval")
	s.Delete(live)
	s.AwaitReconciling(again, v1alpha1.ReasonAwaitingApproval, "deleted in Rancher")
	s.Approve(again)
	s.AwaitReconciling(again, v1alpha1.ReasonAwaitingAgent, "drover -n "+s.Namespace+" join")
	env.Rancher.InstallAgent(id)
	s.AwaitReady(again)

	s.Patch(again, harness.Deletable+`, rollout: {approval: Disruptive}`)
	s.AwaitFinalizer(again)
	s.Delete(again)
	deletion := s.AwaitDeletion(again, v1alpha1.ReasonAwaitingApproval, "Destroy", "cattle-fleet-system")
	require.Len(t, s.ImportedLog(id, simrancher.CleanedUp), 1)
	s.Annotate(deletion, v1alpha1.ApproveAnnotation, deletion.Status.Plan.ID)
	s.AwaitGone(live, again)
	require.Len(t, s.ImportedLog(id, simrancher.CleanedUp), 2)
}

func TestJoinIsNeverEmptyAndKubeconfigMintsNothing(t *testing.T) {
	s := shell{begin(t)}
	id := "c-" + rand.String(5)
	key := simrancher.ImportedKey(id)
	env.Rancher.JoinImported(id, harness.ImportedNodes(harness.Version)...)
	env.Rancher.WithholdCommands(key, true)
	store := s.ImportedCluster("store", `clusterID: `+id)
	s.Register(store)
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: id, Name: "crt-token-default-token"}}
	s.Until("the token", func() bool { return s.Exists(secret) })
	stdout, _, err := s.run("join " + store.Name)
	require.ErrorContains(t, err, "server-url")
	require.Empty(t, stdout)

	env.Rancher.WithholdCommands(key, false)
	env.Rancher.RotateRegistrationToken(key)
	former := string(secret.Data["token"])
	s.Until("the command with the new token", func() bool {
		stdout, _, _ = s.run("join " + store.Name)
		return stdout != "" && !strings.Contains(stdout, former)
	})
	s.Refresh(secret)
	require.Equal(t, fmt.Sprintf("kubectl apply -f https://rancher.invalid/v3/import/%s_%s.yaml\n", secret.Data["token"], id),
		s.succeeds("join "+store.Name, simrancher.TokenExpiry))
	s.succeeds("join --insecure "+store.Name, "curl --insecure")
	s.fails("join --worker "+store.Name, "its own tools")
	s.fails("backup "+store.Name, "is imported")
	s.Until("the mirror", func() bool { return s.Exists(s.Object(harness.ProvisioningAPI, "Cluster", id, "")) })
	s.fails("kubeconfig "+store.Name, "add --shared")
	s.fails("kubeconfig --shared "+store.Name, "once the cluster has connected")

	env.Rancher.InstallAgent(id)
	s.SingleNode()
	s.Until("the kubeconfig", func() bool {
		return s.Is(store, v1alpha1.ConditionReady) && store.Status.KubeconfigSecretName != ""
	})
	user, requests := watchedUser(s.Scope)
	for _, name := range []string{store.Name, "prod"} {
		line := "kubeconfig --shared " + name + " --kubeconfig " + user.kubeconfig
		written := s.succeeds(line, "never expires")
		require.Equal(t, written, s.succeeds(line))
		requireWorksFromOutside(s.Scope, written)
	}
	for _, request := range requests() {
		require.True(t, strings.HasPrefix(request, "GET "), request)
	}
	reader := readOnlyUser(s.Scope, "reader", false)
	s.fails("kubeconfig --shared "+store.Name+" --kubeconfig "+reader.kubeconfig, "forbidden")
}

// requireWorksFromOutside uses a kubeconfig with the simulator's own address in place of server-url.
func requireWorksFromOutside(s *harness.Scope, kubeconfig string) {
	config, err := clientcmd.RESTConfigFromKubeConfig([]byte(kubeconfig))
	require.NoError(s.T, err)
	path, isPublic := strings.CutPrefix(config.Host, "https://rancher.invalid/")
	require.True(s.T, isPublic, config.Host)
	internal := s.Object(harness.ManagementAPI, "Setting", "internal-server-url", "")
	internal.SetNamespace("")
	s.Refresh(internal)
	config.Host = jsontree.Get[string](internal.Object, "/default") + "/" + path
	clients, err := kubernetes.NewForConfig(config)
	require.NoError(s.T, err)
	_, err = clients.CoreV1().Nodes().List(s.T.Context(), metav1.ListOptions{})
	require.NoError(s.T, err)
}

func TestOnePolicyUpgradesProvisionedAndImportedClustersInWaves(t *testing.T) {
	s := begin(t)
	policy := s.Policy("all", `maxConcurrent: 1, waves: [{name: canary, selector: {matchLabels: {ring: canary}}},
		{name: middle, selector: {matchLabels: {ring: middle}}}]`)
	s.Apply(policy)
	prod, _ := s.SingleNode(harness.Following(policy))
	s.Edit(prod, func() { prod.Labels = map[string]string{"ring": "middle"} })
	canary := s.ImportedCluster("canary", onVersion, harness.Following(policy))
	canary.Labels = map[string]string{"ring": "canary"}
	s.Import(canary)
	east := s.Import(s.ImportedCluster("east", onVersion, harness.Following(policy)))
	west := s.Import(s.ImportedCluster("west", onVersion, harness.Following(policy)))

	env.Rancher.FailUpgradeJobs(canary.Status.ClusterID, "worker-1")
	s.Patch(east, onNextVersion)
	s.Patch(west, onNextVersion)
	s.Patch(prod, onNextVersion)
	s.Patch(canary, onNextVersion)
	s.AwaitReconciling(canary, v1alpha1.ReasonRollingOut, "waiting for node worker-1 ")
	s.AwaitReconciling(prod, v1alpha1.ReasonAwaitingWave)
	s.AwaitReconciling(east, v1alpha1.ReasonAwaitingWave)
	env.Rancher.FailUpgradeJobs(canary.Status.ClusterID, "")
	s.AwaitReady(canary, prod, east, west, policy)

	logs := [][]simrancher.Event{
		s.ImportedLog(canary.Status.ClusterID), env.Rancher.Log(harness.Key(prod), simrancher.Restarted),
		s.ImportedLog(east.Status.ClusterID), s.ImportedLog(west.Status.ClusterID),
	}
	if logs[3][0].Time.Before(logs[2][0].Time) {
		logs[2], logs[3] = logs[3], logs[2]
	}
	for i, log := range logs {
		last := log[len(log)-1]
		require.Equal(t, harness.NextVersion, last.Version)
		if i+1 < len(logs) {
			require.True(t, last.Time.Before(logs[i+1][0].Time), "cluster %d began before the one before it ended", i+1)
		}
	}
}
