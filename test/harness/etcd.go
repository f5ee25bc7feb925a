package harness

import (
	"fmt"
	"slices"
	"time"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/simrancher"
)

// WithS3 is the field that sends a cluster's snapshots to a bucket too.
const WithS3 = `rkeConfig: {etcd: {s3: {bucket: snapshots, endpoint: s3.example.com}}}`

// SingleNode provisions the cheapest cluster that has etcd: "prod", with one machine in the pool "nodes".
func (s *Scope) SingleNode(clusterFields ...string) (*v1alpha1.ClusterV2, *v1alpha1.MachinePool) {
	s.T.Helper()
	credential := s.Credential("aws")
	cluster := s.Cluster("prod", append([]string{Using(credential)}, clusterFields...)...)
	nodes := s.Pool(cluster, "nodes", AllRoles)
	s.Create(s.AWSKeys("aws"))
	s.Apply(credential, nodes, cluster)
	return cluster, nodes
}

// Backup builds an EtcdBackup. Here and below, a cluster is a ClusterV2 or Rancher's own Cluster.
func (s *Scope) Backup(cluster client.Object, name string, fields ...string) *v1alpha1.EtcdBackup {
	s.T.Helper()
	backup := &v1alpha1.EtcdBackup{ObjectMeta: s.Meta(name)}
	s.fill(&backup.Spec, fmt.Sprintf(`clusterRef: {name: %q}`, cluster.GetName()), fields)
	return backup
}

// ReadyBackup creates an EtcdBackup and waits until it is Ready.
func (s *Scope) ReadyBackup(cluster client.Object, name string) *v1alpha1.EtcdBackup {
	s.T.Helper()
	backup := s.Backup(cluster, name)
	s.Apply(backup)
	require.NotEmpty(s.T, backup.Status.KubernetesVersion, "a backup is Ready without a version")
	require.NotEmpty(s.T, backup.Status.Snapshots, "a backup is Ready without a snapshot")
	return backup
}

// Restore builds an EtcdRestore that has an hour in which to start. The fields must say what to restore.
func (s *Scope) Restore(
	cluster client.Object, name string, mode v1alpha1.RestoreMode, fields ...string,
) *v1alpha1.EtcdRestore {
	s.T.Helper()
	restore := &v1alpha1.EtcdRestore{ObjectMeta: s.Meta(name)}
	s.fill(&restore.Spec, fmt.Sprintf(`clusterRef: {name: %q}, restoreRKEConfig: %s, notAfter: %q`,
		cluster.GetName(), mode, time.Now().Add(time.Hour).Format(time.RFC3339)), fields)
	return restore
}

// FromBackup is the field that names an EtcdBackup.
func FromBackup(name string) string { return fmt.Sprintf(`backupRef: {name: %q}`, name) }

// FromSnapshot is the field that names one of Rancher's snapshots.
func FromSnapshot(name string) string { return fmt.Sprintf(`snapshotName: %q`, name) }

// Copy returns the name of a backup's first snapshot in that storage, local or s3.
func (s *Scope) Copy(backup *v1alpha1.EtcdBackup, storage string) string {
	s.T.Helper()
	i := slices.IndexFunc(backup.Status.Snapshots, func(snapshot v1alpha1.Snapshot) bool {
		return snapshot.Storage == storage
	})
	require.NotEqual(s.T, -1, i, "%s lists no %s snapshot", backup.Name, storage)
	return backup.Status.Snapshots[i].Name
}

// Snapshots lists the scope's ETCDSnapshots.
func (s *Scope) Snapshots() []rkev1.ETCDSnapshot {
	s.T.Helper()
	var snapshots rkev1.ETCDSnapshotList
	s.list(&snapshots)
	return slices.DeleteFunc(snapshots.Items, func(snapshot rkev1.ETCDSnapshot) bool { return !s.owns(snapshot.Name) })
}

// AwaitStamp waits until an ETCDSnapshot is annotated with that version, and returns it.
func (s *Scope) AwaitStamp(name, version string) *rkev1.ETCDSnapshot {
	s.T.Helper()
	snapshot := &rkev1.ETCDSnapshot{ObjectMeta: s.Meta(name)}
	s.Until(fmt.Sprintf("the stamp %s on %s", version, name), func() bool {
		return s.Exists(snapshot) && snapshot.Annotations[v1alpha1.KubernetesVersionKey] == version
	})
	return snapshot
}

// SetEtcdFaults replaces the cluster's etcd faults. The zero value lifts them.
func (s *Scope) SetEtcdFaults(cluster client.Object, faults simrancher.EtcdFaults) {
	s.Env.Rancher.SetEtcdFaults(Key(cluster), faults)
}

// Count is how often the simulator has done something to the cluster.
func (s *Scope) Count(cluster client.Object, action simrancher.Action) int {
	return len(s.Env.Rancher.Log(Key(cluster), action))
}

// AwaitCount waits until the simulator has done something to the cluster exactly that often.
func (s *Scope) AwaitCount(cluster client.Object, action simrancher.Action, want int) {
	s.T.Helper()
	s.Until(fmt.Sprintf("%q %d times", action, want), func() bool { return s.Count(cluster, action) >= want })
	require.Equal(s.T, want, s.Count(cluster, action), action)
}

// Running is the version that the cluster's machines last joined, restarted or were restored on.
func (s *Scope) Running(cluster client.Object) string {
	s.T.Helper()
	log := s.Env.Rancher.Log(Key(cluster), simrancher.Ready, simrancher.Restarted, simrancher.RestoreFinished)
	require.NotEmpty(s.T, log, "no machine has joined")
	return log[len(log)-1].Version
}
