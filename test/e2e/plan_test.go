package e2e

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/cli"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/test/harness"
)

const (
	planApproval = `rollout: {approval: Disruptive}`
	planLicence  = `valuesFrom: [{path: /rkeConfig/chartValues/app/licence,
		secretKeyRef: {name: values, key: licence}}]`
	planUserdata = `machineConfig: {valuesFrom: [{path: /userdata, secretKeyRef: {name: values, key: userdata}}]}`
)

func testPlanAgreesWithTheControllerOnAClusterV2(t *testing.T) {
	s := begin(t)
	reader, blind := readOnlyUser(s, "reader", true), readOnlyUser(s, "blind", false)
	values := func(age string) client.Object {
		return s.Secret(
			"values",
			map[string]string{
				"licence":  harness.Confidential + age + "-licence",
				"userdata": harness.Confidential + age + "-userdata",
			},
		)
	}
	credential := s.Credential("aws")
	cluster := s.Cluster("prod", harness.Using(credential), planApproval, planLicence)
	nodes := s.Pool(cluster, "nodes", harness.AllRoles, planUserdata)
	files := asInGit(s, credential, cluster, nodes)

	t.Log("Before anything is applied")
	result, _ := reader.plan(2, files+"---\n"+asInGit(s, s.AWSKeys("aws"), values("old")))
	require.Equal(t, preview.Create, result.Credentials[0].Action)
	require.Equal(t, "1 machine added", result.Summary())
	result, _ = blind.plan(2, files)
	require.Equal(t, "1 machine added", result.Summary())

	s.Create(s.AWSKeys("aws"), values("old"))
	s.Apply(credential, nodes, cluster)
	result, _ = reader.plan(0, files)
	require.Empty(t, result.Unknowns)
	_, text := blind.plan(0, files)
	require.Contains(t, text, s.Namespace+"/values")
	require.Contains(t, text, "the plan ID may differ")

	t.Log("Secrets in the files count, and neither their old nor their new values show")
	result, text = reader.plan(2,
		asInGit(s, values("new"), s.Secret("aws", map[string]string{"secretKey": harness.Confidential + "rotated"})))
	require.Equal(t, preview.Rotate, result.Credentials[0].Action)
	require.Contains(t, text, "replaces 1 machine, for a changed Secret")
	require.Contains(t, text, "Apply the Secrets first")

	t.Log("A refusal exits with 1 without being asked to")
	text, exitCode := reader.run(
		asInGit(s, s.Cluster("prod", harness.Using(credential), planLicence, `kubernetesVersion: v1.32.1+rke2r1`)),
	)
	require.Equal(t, 1, exitCode)
	require.Equal(t, 1, strings.Count(text, "refused (UnsafeVersion)"), text)

	t.Log("Backups and restores are shown until they have run")
	s.ReadyBackup(cluster, "monday")
	result, text = reader.plan(
		2,
		asInGit(s, s.Backup(cluster, "monday"), s.Backup(cluster, "tuesday"),
			s.Restore(cluster, "undo", "none", harness.FromBackup("monday"))),
	)
	require.Len(t, result.Runs, 2)
	require.Contains(t, text, "RESTORES ETCD of cluster prod from backup monday")

	t.Log("A whole commit")
	result, _ = reader.plan(2, asInGit(s,
		s.Cluster("prod", harness.Using(credential), planApproval, planLicence,
			`kubernetesVersion: `+harness.NextVersion),
		s.Pool(cluster, "nodes", harness.AllRoles, planUserdata, `machineConfig: {values: {instanceType: m6i.xlarge}}`),
		s.Pool(cluster, "workers", harness.Worker, `quantity: 3`)))
	require.Equal(t, "1 machine replaced, 3 added, 4 restarted", result.Summary())

	t.Log("The ID, with or without Secrets, is the controller's, and releases the plan")
	const bigger = `machineConfig: {values: {instanceType: m6i.xlarge}}`
	files = asInGit(s, credential, cluster, s.Pool(cluster, "nodes", harness.AllRoles, planUserdata, bigger))
	result, _ = reader.plan(2, files)
	guessed, _ := blind.plan(2, files)
	require.Equal(t, "1 machine replaced", result.Summary())
	require.Equal(t, result.Clusters, guessed.Clusters)
	s.Patch(nodes, bigger)
	requireReleases(s, cluster, nodes, result)
	reader.plan(0, files)

	t.Log("So is the ID for a Secret that has been changed")
	changed := s.Secret("values", nil)
	s.Edit(changed, func() { changed.Data["userdata"] = []byte(harness.Confidential + "changed") })
	result, _ = reader.plan(2, files)
	requireReleases(s, cluster, nodes, result)

	t.Log("Pruning goes by each manifest's policy")
	requirePruning(reader, cluster, nodes, credential)
}

func requireReleases(s *harness.Scope, cluster, pool client.Object, result preview.Result) {
	id := result.Clusters[0].PlanID
	s.AwaitReconciling(cluster, v1alpha1.ReasonAwaitingApproval, result.Clusters[0].Approve)
	require.Equal(s.T, s.AwaitPlan(cluster, 1).ID, id)
	shell{s}.succeeds("approve " + cluster.GetName() + " " + id)
	s.AwaitReady(pool, cluster)
}

func requirePruning(u planUser, cluster, nodes, credential client.Object) {
	u.plan(0, asInGit(u.Scope, credential, cluster))
	result, _ := u.plan(2, asInGit(u.Scope, credential, cluster), "--prune")
	require.Equal(u.T, preview.Orphan, result.Clusters[0].Pools[0].Action)

	u.Patch(nodes, harness.Deletable)
	result, _ = u.plan(1, asInGit(u.Scope, credential, cluster), "--prune")
	require.Equal(u.T, v1alpha1.ReasonLastMachine, result.Clusters[0].Pools[0].Refusals[0].Reason)
	result, _ = u.plan(2, asInGit(u.Scope, credential), "--prune")
	require.Equal(u.T, preview.Orphan, result.Clusters[0].Action)

	u.Patch(cluster, harness.Deletable)
	result, _ = u.plan(2, asInGit(u.Scope, credential), "--prune")
	require.Equal(u.T, "1 machine removed; 1 cluster destroyed", result.Summary())
	u.AwaitReady(cluster, nodes)
}

func testPlanAgreesWithTheControllerOnAGKECluster(t *testing.T) {
	s := begin(t)
	reader, blind := readOnlyUser(s, "reader", true), readOnlyUser(s, "blind", false)
	gke := s.ReadyGKE(planApproval)
	reader.plan(0, asInGit(s, gke.Credential, gke.Cluster, gke.Pool))

	t.Log("Its export is empty, though Rancher's spec still lacks what GKE has filled in")
	exported := shell{s}.succeeds("export " + gke.Cluster.Name)
	result, _ := reader.plan(2, exported)
	require.Empty(t, result.Clusters[0].Steps)
	require.Empty(t, result.Clusters[0].Pools)

	const bigger = `config: {machineType: e2-standard-8}`
	files := asInGit(s, gke.Credential, gke.Cluster, s.GKEPool(gke.Cluster, "default", bigger))
	result, text := reader.plan(2, files)
	guessed, _ := blind.plan(2, files)
	require.Equal(t, result.Clusters, guessed.Clusters)
	require.Positive(t, result.Totals().Replaced)
	require.NotContains(t, text, "present state")
	s.Patch(gke.Pool, bigger)
	requireReleases(s, gke.Cluster, gke.Pool, result)
}

func testPlanOfTheRunbooksCommit(t *testing.T) {
	s := begin(t)
	user := planUser{s, env.Kubeconfig}
	prod, _ := s.SingleNode()
	s.ReadyBackup(prod, "before")
	reverted := prod.DeepCopy()
	moveTo(s, prod, harness.NextVersion)
	restore := s.Restore(prod, "rollback", v1alpha1.RestoreAll, harness.FromBackup("before"))

	_, text := user.plan(1, asInGit(s, reverted))
	require.Contains(t, text, "a downgrade")
	result, text := user.plan(2, asInGit(s, reverted, restore))
	require.Equal(t, "1 etcd restore", result.Summary())
	require.Contains(t, text, "kubernetesVersion: "+harness.NextVersion+" → "+harness.Version)

	t.Log("Without the revert, the plan has the ID of the upgrade that would undo the restore")
	result, text = user.plan(2, asInGit(s, prod, restore))
	require.Contains(t, text, "it undoes an etcd restore")
	s.Apply(restore)
	awaitHeld(s, prod, harness.Version)
	require.Equal(t, s.AwaitPlan(prod, 1).ID, result.Clusters[0].PlanID)
	moveTo(s, prod, harness.Version)
}

func testPlanNamesWhatIsEasilyOverlooked(t *testing.T) {
	s := begin(t)
	user := planUser{s, env.Kubeconfig}
	source := func(static, dynamic string) *corev1.ConfigMap {
		configMap := &corev1.ConfigMap{
			ObjectMeta: s.Meta("audit"), Data: map[string]string{"static": static, "dynamic": dynamic},
		}
		configMap.Annotations = map[string]string{rancher.FileClustersAnnotation: "prod"}
		return configMap
	}
	s.Create(source("a", "a"))
	prod := s.ReadyCluster(`rkeConfig: {machineSelectorFiles: [{
		machineLabelSelector: {matchLabels: {rke.cattle.io/etcd-role: "true"}},
		fileSources: [{configMap: {name: audit,
			items: [{key: static, path: /a}, {key: dynamic, path: /b, dynamic: true}]}}]}]}`)

	user.plan(0, asInGit(s, source("a", "a")))
	result, text := user.plan(2, asInGit(s, source("b", "a")))
	require.Equal(t, "1 machine restarted", result.Summary())
	require.Contains(t, text, "ConfigMap audit of machineSelectorFiles changes in static")
	result, _ = user.plan(2, asInGit(s, source("a", "b")))
	require.Equal(t, "No machine is touched", result.Summary())

	s.Annotate(prod.Workers, "helm.sh/resource-policy", "keep")
	_, text = user.plan(0, asInGit(s, prod.Credential, prod.Cluster, prod.Control), "--prune")
	require.Contains(t, text, prod.Workers.Name+" is not in the files, but stays in force")

	s.Delete(prod.Workers)
	s.AwaitGone(prod.Workers)
	edited := prod.Cluster.DeepCopy()
	edited.Spec.Rollout.UpgradeAfter = []v1alpha1.LocalReference{{Name: "stagin"}}
	_, text = user.plan(2, asInGit(s, edited))
	require.Contains(t, text, "pool workers has no manifest, and keeps running")
	require.Contains(t, text, `upgradeAfter names "stagin"`)

	text, _ = user.run(asInGit(s, s.Cluster("custom")), "-n", "fleet-defaul")
	require.Contains(t, text, "there is no namespace fleet-defaul")
}

func testCommandsForOneClusterListNoOther(t *testing.T) {
	s := begin(t)
	c := s.ReadyCluster()
	s.Apply(s.Backup(c.Cluster, "monday"))
	user, requests := watchedUser(s)
	requireNoWholeList := func(command string) {
		t.Helper()
		ofEachCluster := []string{
			"clusterv2s", "machinepools", "etcdbackups", "clusteroperations", "clusters", "rkecontrolplanes",
			"machines",
			"machinesets", "machinedeployments", "etcdsnapshots", "amazonec2configs", "amazonec2machinetemplates",
			"amazonec2machines",
		}
		made := requests()
		require.NotEmpty(t, made)
		for _, request := range made {
			isWhole := slices.Contains(ofEachCluster, path.Base(request))
			require.False(t, isWhole, "%s: %s", command, request)
		}
	}

	bigger := s.Pool(c.Cluster, "workers", harness.Worker, `machineConfig: {values: {instanceType: m7i.large}}`)
	files := asInGit(s, s.Cluster("prod", harness.Using(c.Credential)), bigger)
	alone, _ := user.plan(2, files)
	requireNoWholeList("plan")
	require.EqualValues(t, 1, alone.Clusters[0].Totals.Replaced)

	// With this many documents, a plan lists each kind whole.
	for i := range 40 {
		files += fmt.Sprintf("\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: filler-%d}}\n", i)
	}
	amongMany, _ := user.plan(2, files)
	require.Contains(t, requests(), "GET /apis/rke.cattle.io/v1/etcdsnapshots")
	require.Equal(t, amongMany.Clusters, alone.Clusters)

	for _, command := range []string{"status", "export"} {
		root := cli.New()
		root.SetArgs([]string{command, "prod", "-n", s.Namespace, "--kubeconfig", user.kubeconfig})
		root.SetOut(io.Discard)
		root.SetErr(io.Discard)
		require.NoError(t, root.ExecuteContext(t.Context()))
		requireNoWholeList(command)
	}
}

func testPlanRequestsDoNotGrowWithClusters(t *testing.T) {
	s := begin(t)
	user, requests := watchedUser(s)
	fleet := func(size int) []string {
		objects := []client.Object{
			s.AWSKeys("aws"), s.Credential("aws"), s.Secret("gcp", map[string]string{"authEncodedJson": "{}"}),
			s.Credential("gcp", `driver: google`),
		}
		for i := range size {
			cluster := s.Cluster(fmt.Sprint("rke-", i), `cloudCredentialRef: {name: aws}`)
			hosted := s.GKECluster("gke", `cloudCredentialRef: {name: gcp}`)
			objects = append(objects, cluster, s.Pool(cluster, "nodes", harness.AllRoles),
				s.Backup(cluster, cluster.Name), hosted, s.GKEPool(hosted, "default"))
		}
		text, exitCode := user.run(asInGit(s, objects...))
		require.Zero(t, exitCode, text)
		require.Equal(t, 2*size, strings.Count(text, "new cluster"), text)
		return requests()
	}
	few := fleet(6)
	require.ElementsMatch(t, few, fleet(12))
	for _, request := range few {
		require.True(t, strings.HasPrefix(request, "GET "), request)
	}
}
