package compat

import (
	"fmt"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

// A dead worker keeps Rancher from listing. One backup has completed from the cluster's own files,
// and the clock of another has stopped, as the cluster no longer answers.
func unlistedSnapshots(s *harness.Scope) {
	cluster := &provv1.Cluster{ObjectMeta: s.Meta("legacy")}
	cluster.Spec = provv1.ClusterSpec{KubernetesVersion: harness.Version, RKEConfig: &provv1.RKEConfig{}}
	cluster.Spec.RKEConfig.ETCD = &rkev1.ETCD{S3: &rkev1.ETCDSnapshotS3{Bucket: "snapshots"}}
	s.Create(cluster)
	key, simulator := harness.Key(cluster), s.Env.Rancher
	simulator.RegisterNode(key, simrancher.Roles{Worker: true})
	simulator.RegisterNode(key, simrancher.Roles{Etcd: true, ControlPlane: true, Worker: true})
	s.AwaitCount(cluster, simrancher.Ready, 2)
	simulator.Kill(key, "", 1)
	s.Apply(s.Backup(cluster, "unlisted"))

	simulator.Disconnect(key)
	stopped := s.Backup(cluster, "stopped")
	s.Create(stopped)
	s.AwaitReconciling(stopped, v1alpha1.ReasonSnapshotting, "cannot be read")
}

// A request from Rancher's UI has replaced a backup's own, whose files are therefore never deleted.
func supersededBackup(s *harness.Scope) {
	cluster := singleNode(s)
	s.SetEtcdFaults(cluster, simrancher.EtcdFaults{HoldObjects: true})
	backup := s.Backup(cluster, "shared")
	s.Create(backup)
	s.AwaitCount(cluster, simrancher.SnapshotRequested, 1)
	s.EditRancher(cluster, func(live *provv1.Cluster) { live.Spec.RKEConfig.ETCDSnapshotCreate.Generation++ })
	s.AwaitCount(cluster, simrancher.SnapshotTaken, 2)
	s.SetEtcdFaults(cluster, simrancher.EtcdFaults{})
	s.AwaitReady(backup)
}

// The oldest of four backups from before upgrades has been pruned. The files of a deleted backup are due
// to go, and stay because the cluster is down.
func prunedSnapshots(s *harness.Scope) {
	cluster := &provv1.Cluster{ObjectMeta: s.Meta("legacy")}
	cluster.Spec = provv1.ClusterSpec{KubernetesVersion: harness.Version, RKEConfig: &provv1.RKEConfig{}}
	s.Create(cluster)
	s.Env.Rancher.RegisterNode(harness.Key(cluster), simrancher.Roles{Etcd: true, ControlPlane: true, Worker: true})
	deleted := s.Backup(cluster, "deleted", harness.Deletable)
	s.Apply(deleted)
	for i := range 4 {
		backup := s.Backup(cluster, fmt.Sprint("legacy-before-v1-34-", i))
		backup.Labels = map[string]string{v1alpha1.BeforeUpgradeLabel: fmt.Sprint("upgrade-", i)}
		s.Apply(backup)
	}
	s.AwaitGone(s.Backup(cluster, "legacy-before-v1-34-0"))
	s.Env.Rancher.Kill(harness.Key(cluster), "", -1)
	s.AwaitQuiet()
	s.Delete(deleted)
	s.AwaitGone(deleted)
}

// The credential has a second Secret, and the cluster's move to it waits for approval.
func halfRotatedS3Credential(s *harness.Scope) {
	credential := s.Credential("bucket", `driver: s3`)
	s.Create(s.Secret("bucket", map[string]string{"accessKey": "example-id", "secretKey": "example-key"}))
	s.Apply(credential)
	cluster := singleNode(s, harness.WithS3, `s3CredentialRef: {name: bucket}, rollout: {approval: Disruptive}`)
	s.Patch(credential, `values: {defaultFolder: prod}`)
	s.AwaitReconciling(cluster, v1alpha1.ReasonAwaitingApproval)
}

// The machine with the cluster's only snapshot is being replaced, and its successor hangs.
func owedSnapshot(s *harness.Scope) {
	cluster := newCluster(s)
	nodes := newPool(s, cluster, "nodes", harness.AllRoles)
	s.Apply(nodes, cluster)
	s.ReadyBackup(cluster, "nightly")
	s.Env.Rancher.Break(harness.Key(cluster), simrancher.Fault{})
	s.Patch(nodes, `machineConfig: {values: {size: large}}`)
	s.Approve(cluster)
	s.AwaitCount(cluster, simrancher.Created, 2)
	s.AwaitReconciling(nodes, v1alpha1.ReasonRollingOut)
}
