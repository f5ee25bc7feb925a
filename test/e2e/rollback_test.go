package e2e

import (
	"fmt"
	"testing"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestRoundTripReturnsToTheStampedVersion(t *testing.T) {
	t.Parallel()
	for name, version := range map[string]struct{ old, next string }{
		"RKE2": {harness.Version, harness.NextVersion},
		"K3s":  {"v1.33.4+k3s1", "v1.34.3+k3s1"},
	} {
		t.Run(name, func(t *testing.T) {
			s := begin(t)
			prod, nodes := s.SingleNode(`kubernetesVersion: ` + version.old)
			backup := s.ReadyBackup(prod, "before")
			require.Equal(t, version.old, backup.Status.KubernetesVersion)
			require.Equal(t, v1alpha1.VersionFromMetadata, backup.Status.VersionSource)
			moveTo(s, prod, version.next)

			restore := s.Restore(prod, "rollback", v1alpha1.RestoreKubernetesVersion, harness.FromBackup("before"))
			s.Apply(restore)
			require.Equal(t, version.old, restore.Status.KubernetesVersion)
			awaitHeld(s, prod, version.old)

			moveTo(s, prod, version.old)
			s.AwaitReady(nodes, backup, restore)
			require.Equal(t, []string{s.Copy(backup, "local")}, restored(prod))
			s.RequireNoMachineRemoved(prod)

			t.Log("once Git has agreed, upgrading again needs no approval")
			moveTo(s, prod, version.next)
		})
	}
}

func TestRoundTripOnRKE1ReturnsToTheStampedVersion(t *testing.T) {
	const old, next, managementAPI = "v1.30.4-rancher1-1", "v1.31.5-rancher1-1", "management.cattle.io/v3"
	s := begin(t)
	key, err := env.Rancher.AddRKE1Cluster(t.Context(), simrancher.RKE1Cluster{Workspace: s.Namespace, Version: old})
	require.NoError(t, err)
	mirror := &provv1.Cluster{ObjectMeta: s.Meta(key.Name)}

	backup := s.ReadyBackup(mirror, "before")
	require.Equal(t, old, backup.Status.KubernetesVersion)
	ranchers := s.Object(managementAPI, "EtcdBackup", s.Copy(backup, "local"), "")
	ranchers.SetNamespace(key.Name)
	s.Refresh(ranchers)
	for _, field := range []string{"kubernetesVersion", "clusterObject"} {
		value, _, _ := unstructured.NestedString(ranchers.Object, "status", field)
		require.NotEmpty(t, value, "Rancher cannot restore a backup without status.%s", field)
	}

	management := s.Object(managementAPI, "Cluster", key.Name, "")
	management.SetNamespace("")
	upgrade := func() {
		s.Patch(management, fmt.Sprintf(`rancherKubernetesEngineConfig: {kubernetesVersion: %s}`, next))
		s.Until("the upgrade", func() bool {
			return s.Count(mirror, simrancher.Restarted) > 0 && s.Running(mirror) == next
		})
	}
	upgrade()

	restore := s.Restore(mirror, "rollback", v1alpha1.RestoreKubernetesVersion, harness.FromBackup("before"))
	again := restore.DeepCopy()
	s.Apply(restore)
	require.Equal(t, old, s.Running(mirror))

	s.Delete(backup, restore)
	s.Apply(s.Backup(mirror, "before"), again)
	s.AwaitQuiet()
	s.AwaitCount(mirror, simrancher.SnapshotTaken, 1)
	require.Equal(t, []string{ranchers.GetName()}, restored(mirror))

	upgrade()
	s.Apply(s.Restore(mirror, "all", v1alpha1.RestoreAll, harness.FromSnapshot(ranchers.GetName())))
	require.Equal(t, old, s.Running(mirror))
}

func TestRestoreOfAllIsKeptUntilGitAgreesOrSomeoneApproves(t *testing.T) {
	s := begin(t)
	// The advice on what to change in Git must not spell out a value that came from a Secret.
	s.Create(s.Secret("licences",
		map[string]string{"old": harness.Confidential + "old", "new": harness.Confidential + "new"}))
	config := func(age string) string {
		return fmt.Sprintf(`rkeConfig: {additionalManifest: "# %s"},
			valuesFrom: [{path: /rkeConfig/chartValues/acme/licence, secretKeyRef: {name: licences, key: %[1]s}}]`, age)
	}
	prod, _ := s.SingleNode(config("old"))
	s.ReadyBackup(prod, "before")
	s.Patch(prod, config("new"))
	moveTo(s, prod, harness.NextVersion)
	rollBack := func(name string) {
		s.Apply(s.Restore(prod, name, v1alpha1.RestoreAll, harness.FromBackup("before")))
		awaitHeld(s, prod, harness.Version, "additionalManifest")
		require.NotContains(t, fmt.Sprint(prod.Status.Conditions, prod.Status.Plan), harness.Confidential)
		require.Equal(t, "# old", s.RancherField(prod, "rkeConfig", "additionalManifest"))
	}
	rollBack("first")

	t.Log("an unrelated commit neither waits nor releases the rest")
	s.Patch(prod, `clusterMetadata: {labels: {tier: gold}}`)
	s.Until("the label", func() bool { return s.RancherCluster(prod).Labels["tier"] == "gold" })
	awaitHeld(s, prod, harness.Version, "additionalManifest")

	t.Log("approval undoes the restore")
	s.Approve(prod)
	s.AwaitReady(prod)
	require.Equal(t, harness.NextVersion, s.Running(prod))
	require.Equal(t, "# new", s.RancherField(prod, "rkeConfig", "additionalManifest"))

	t.Log("the annotation, left in place, does not undo the next one")
	rollBack("second")
	s.Patch(prod, config("old"))
	moveTo(s, prod, harness.Version)
}

func TestRestoreFromRanchersUIIsKeptToo(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode()
	snapshot := takeScheduledSnapshot(s, prod)
	moveTo(s, prod, harness.NextVersion)

	s.Patch(s.RancherRef(prod),
		fmt.Sprintf(`rkeConfig: {etcdSnapshotRestore: {name: %q, generation: 1, restoreRKEConfig: kubernetesVersion}}`,
			snapshot))
	s.AwaitCount(prod, simrancher.RestoreFinished, 1)
	awaitHeld(s, prod, harness.Version)
	moveTo(s, prod, harness.Version)
	require.Equal(t, []string{snapshot}, restored(prod))
}

func TestRevertAndRestoreInOneCommitConvergeInEitherOrder(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode()
	s.ReadyBackup(prod, "before")

	for i, revertFirst := range []bool{true, false} {
		moveTo(s, prod, harness.NextVersion)
		restore := s.Restore(prod, fmt.Sprint("rollback-", i), v1alpha1.RestoreKubernetesVersion,
			harness.FromBackup("before"))
		if revertFirst {
			s.Patch(prod, `kubernetesVersion: `+harness.Version)
			s.AwaitStalled(prod, v1alpha1.ReasonUnsafeVersion)
		}
		s.Create(restore)
		s.Patch(prod, `kubernetesVersion: `+harness.Version)
		s.AwaitReady(restore, prod)
		require.Equal(t, harness.Version, s.Running(prod))
		require.Len(t, restored(prod), i+1)
	}
}

// moveTo commits a version, and checks that the cluster is then Ready on it.
func moveTo(s *harness.Scope, cluster *v1alpha1.ClusterV2, version string) {
	s.T.Helper()
	s.Patch(cluster, `kubernetesVersion: `+version)
	s.AwaitReady(cluster)
	require.Equal(s.T, version, cluster.Status.KubernetesVersion)
	require.Equal(s.T, version, s.Running(cluster))
}

// awaitHeld checks that the cluster stays on a restored version, and that its status says what to change in Git.
func awaitHeld(s *harness.Scope, cluster *v1alpha1.ClusterV2, version string, otherFields ...string) {
	s.T.Helper()
	s.AwaitReconciling(cluster, v1alpha1.ReasonAwaitingApproval, append(otherFields, "kubernetesVersion", version)...)
	s.AwaitQuiet()
	require.Equal(s.T, version, s.RancherField(cluster, "kubernetesVersion"))
	require.Equal(s.T, version, s.Running(cluster))
}
