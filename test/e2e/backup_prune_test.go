package e2e

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestOnlyTheNewestThreeSnapshotsFromBeforeUpgradesStay(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode(harness.WithS3)
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{FailingJobs: true})
	var oldest v1alpha1.EtcdBackup
	for patch := range 4 {
		s.Patch(prod, fmt.Sprintf(`kubernetesVersion: v1.33.%d+rke2r1`, 5+patch))
		s.AwaitReady(prod)
		if patch == 0 {
			var backups v1alpha1.EtcdBackupList
			require.NoError(t, env.Client.List(t.Context(), &backups, client.InNamespace(s.Namespace)))
			oldest = backups.Items[0]
		}
	}
	s.Until("a Job", func() bool {
		var jobs batchv1.JobList
		require.NoError(t, env.Rancher.Managed().List(t.Context(), &jobs, jobsOf(prod)))
		return len(jobs.Items) > 0 && len(jobs.Items[0].Status.Conditions) > 0
	})
	s.Annotate(&oldest, "example.com/touched", "true") // In place of a minute's wait.
	s.AwaitReconciling(&oldest, v1alpha1.ReasonDeleting, "see the log of its Job cattle-system/drover-prune-")

	t.Log("the next Job follows when the failed one has gone")
	s.SetEtcdFaults(prod, simrancher.EtcdFaults{})
	require.NoError(t, env.Rancher.Managed().DeleteAllOf(t.Context(), &batchv1.Job{},
		client.InNamespace("cattle-system"),
		jobsOf(prod), client.PropagationPolicy(metav1.DeletePropagationBackground)))
	s.AwaitGone(&oldest)
	s.AwaitCount(prod, simrancher.SnapshotDeleted, 2)
	require.Len(t, s.Snapshots(), 6)
}

func TestADeletedBackupTakesItsFilesAlongUnlessItComesBack(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode(harness.WithS3)
	applyAndDelete := func() {
		backup := s.Backup(prod, "nightly", harness.Deletable)
		s.Apply(backup)
		require.Len(t, backup.Status.Snapshots, 2)
		require.NotContains(t, s.RancherCluster(prod).Annotations[receiptsKey], "discardAt")
		s.Delete(backup)
		s.AwaitGone(backup)
	}
	applyAndDelete()
	applyAndDelete()
	require.Zero(t, s.Count(prod, simrancher.SnapshotDeleted))

	receipts := s.RancherCluster(prod).Annotations[receiptsKey]
	overdue := regexp.MustCompile(`"discardAt":"\d{4}`).ReplaceAllString(receipts, `"discardAt":"2020`)
	s.Annotate(s.RancherRef(prod), receiptsKey, overdue) // In place of ten minutes' wait.
	s.AwaitCount(prod, simrancher.SnapshotDeleted, 2)
	s.AwaitCount(prod, simrancher.SnapshotRequested, 1)
}

const receiptsKey = "drover.dev/receipts"

func jobsOf(cluster *v1alpha1.ClusterV2) client.MatchingLabels {
	return client.MatchingLabels{simrancher.ManagedClusterLabel: cluster.Status.ClusterID}
}
