package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

// hasBeacon reports whether Rancher is 2.15. An earlier one lists snapshots whatever its planner waits for.
func hasBeacon() bool { return env.Loaded.ClusterAPI == simrancher.CAPIV1Beta2 }

func TestBackupAndUpgradeGoOnWhileAWorkerIsNotReady(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode(harness.WithS3)
	dead := withDeadWorker(s, prod)

	t.Log("a backup completes, and a failed upload is still a failure")
	nightly, denied := s.Backup(prod, "nightly"), s.Backup(prod, "denied")
	s.Apply(nightly)
	require.Equal(t, harness.Version, nightly.Status.KubernetesVersion)
	require.Equal(t, hasBeacon(), len(s.Snapshots()) == 0, "whether Rancher lists nothing")
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{S3Error: "access denied"})
	s.Create(denied)
	s.AwaitStalled(denied, v1alpha1.ReasonSnapshotFailed, "access denied")
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{})

	t.Log("the upgrade takes one snapshot, and reaches the servers")
	s.Patch(prod, `kubernetesVersion: `+harness.NextVersion)
	s.Until("the upgrade", func() bool { return s.Running(prod) == harness.NextVersion })
	s.AwaitCount(prod, simrancher.SnapshotRequested, 3)

	t.Log("a restore waits for Rancher's list, and the snapshots are then the backup's")
	restore := s.Restore(prod, "rollback", v1alpha1.RestoreKubernetesVersion, harness.FromBackup("nightly"))
	s.Create(restore)
	if hasBeacon() {
		s.AwaitReconciling(restore, v1alpha1.ReasonQueued, "has yet to list on-demand-", dead)

		t.Log("a copy that is listed by hand will do, so that only the dead worker is left in the way")
		byHand := s.Object("rke.cattle.io/v1", "ETCDSnapshot", "by-hand", fmt.Sprintf(
			`spec: {clusterName: prod}, snapshotFile: {name: %q, status: successful, s3: {bucket: snapshots}}`,
			env.Rancher.Log(harness.Key(prod), simrancher.SnapshotTaken)[0].Snapshot))
		byHand.SetLabels(map[string]string{"rke.cattle.io/cluster-name": "prod"})
		dataOnly := s.Restore(prod, "data-only", v1alpha1.RestoreNone, harness.FromBackup("nightly"))
		s.Create(byHand, dataOnly)
		s.AwaitStalled(dataOnly, v1alpha1.ReasonMachineUnreachable, dead)
		s.Delete(dataOnly, byHand)
	}
	env.Rancher.Revive(harness.Key(prod), "")
	s.AwaitReady(restore)
	s.Until("both copies to be listed", func() bool { s.Refresh(nightly); return len(nightly.Status.Snapshots) == 2 })
	require.Equal(t, "nightly",
		s.AwaitStamp(s.Copy(nightly, "s3"), harness.Version).Annotations[v1alpha1.BackupAnnotation])
	require.Equal(t, harness.Version, s.Running(prod))
	s.AwaitCount(prod, simrancher.SnapshotRequested, 3)
}

func TestBackupOutlivesItsTimeoutWhileNobodyCanListItsFiles(t *testing.T) {
	s := begin(t)
	skip := s.OwnClock()
	prod, _ := s.SingleNode()
	withDeadWorker(s, prod)
	env.Rancher.Disconnect(harness.Key(prod))
	patient := s.Backup(prod, "patient", `timeout: 5m`)
	s.Create(patient)
	s.AwaitCount(prod, simrancher.SnapshotTaken, 1)
	awaitingFiles := []string{"its planner waits (", "cluster prod answered 503"}
	if !hasBeacon() {
		awaitingFiles = []string{"Rancher lists 0 of 1"}
	}
	s.AwaitReconciling(patient, v1alpha1.ReasonSnapshotting, awaitingFiles...)

	// It queues behind the first, and so tells when the manager has seen the first one's time pass.
	behind := s.Backup(prod, "behind", `timeout: 5m`)
	s.Create(behind)
	s.AwaitReconciling(behind, v1alpha1.ReasonQueued)
	skip(5 * time.Minute)
	s.AwaitStalled(behind, v1alpha1.ReasonTimedOut)
	if !hasBeacon() {
		s.AwaitStalled(patient, v1alpha1.ReasonTimedOut, awaitingFiles...)
		return
	}
	s.AwaitQuiet()
	s.AwaitReconciling(patient, v1alpha1.ReasonSnapshotting, awaitingFiles...)
	env.Rancher.Reconnect(harness.Key(prod))
	s.AwaitReady(patient)
	s.AwaitCount(prod, simrancher.SnapshotRequested, 1)
}
