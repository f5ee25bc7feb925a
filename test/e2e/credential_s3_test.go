package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

// withS3Credential provisions "prod" with the credential "bucket" for its snapshots. Its restarts need approval.
func withS3Credential(s *harness.Scope, fields ...string) (*v1alpha1.CloudCredential, *v1alpha1.ClusterV2) {
	s.T.Helper()
	bucket := s.ReadyCredential("bucket", append(fields, `driver: s3`)...)
	prod, _ := s.SingleNode(harness.WithS3, `s3CredentialRef: {name: bucket}, rollout: {approval: Disruptive}`)
	return bucket, prod
}

func newKey(s *harness.Scope, key string) *corev1.Secret {
	return s.Secret("bucket", map[string]string{"secretKey": harness.Confidential + key})
}

func rotateKey(s *harness.Scope, key string) {
	s.T.Helper()
	source := newKey(s, key)
	s.Edit(source, func() { source.StringData = newKey(s, key).StringData })
}

func s3CredentialOf(s *harness.Scope, cluster *v1alpha1.ClusterV2) any {
	return s.RancherField(cluster, "rkeConfig", "etcd", "s3", "cloudCredentialName")
}

func rancherSecret(qualified string) *corev1.Secret {
	name := strings.TrimPrefix(qualified, testenv.GlobalData+":")
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: testenv.GlobalData, Name: name}}
}

func requireRestartInPlan(s *harness.Scope, user planUser, files string) (planID string) {
	s.T.Helper()
	result, _ := user.plan(2, files)
	require.Equal(s.T, preview.Rotate, result.Credentials[0].Action)
	require.Len(s.T, result.Clusters, 1)
	require.Equal(s.T, v1alpha1.ImpactRestart, result.Clusters[0].Steps[0].Impact)
	return result.Clusters[0].PlanID
}

func testRotatedS3CredentialIsARestartInEachClustersPlan(t *testing.T) {
	s := begin(t)
	bucket, prod := withS3Credential(s, harness.Deletable)
	first := bucket.Status.SecretName
	unmanaged := &provv1.Cluster{
		ObjectMeta: s.Meta("legacy"),
		Spec:       provv1.ClusterSpec{KubernetesVersion: harness.Version, RKEConfig: &provv1.RKEConfig{}},
	}
	unmanaged.Spec.RKEConfig.ETCD = &rkev1.ETCD{
		S3: &rkev1.ETCDSnapshotS3{Bucket: "snapshots", CloudCredentialName: first},
	}
	s.Create(unmanaged)
	original := s.RancherCredential(bucket).Data

	t.Log("drover plan shows it for a changed Secret, and for changed values even without the right to read Secrets")
	planID := requireRestartInPlan(s, readOnlyUser(s, "admin", true), asInGit(s, newKey(s, "second")))
	inAnotherFolder := s.Credential("bucket", `driver: s3, values: {defaultFolder: new}`, harness.Deletable)
	require.Equal(t, planID, requireRestartInPlan(s, readOnlyUser(s, "ci", false), asInGit(s, inAnotherFolder)))

	t.Log("nothing that a cluster reads changes until its plan is approved")
	rotateKey(s, "second")
	s.AwaitReconciling(prod, v1alpha1.ReasonAwaitingApproval, "Restart, 1 machine")
	s.AwaitQuiet()
	old := rancherSecret(first)
	s.Refresh(old, bucket)
	require.Equal(t, original, old.Data)
	require.Equal(t, first, s3CredentialOf(s, prod))
	require.Zero(t, s.Count(prod, simrancher.Restarted))
	require.Equal(t, []string{"cluster " + s.Namespace + "/legacy", "cluster " + s.Namespace + "/prod"},
		bucket.Status.Outdated)
	require.Contains(t, shell{s}.succeeds("export prod"), "s3CredentialRef")

	s.Annotate(prod, v1alpha1.ApproveAnnotation, planID)
	s.AwaitCount(prod, simrancher.Restarted, 1)
	s.AwaitReady(prod)
	second := bucket.Status.SecretName
	require.Equal(t, second, s3CredentialOf(s, prod))
	require.Equal(t, harness.Confidential+"second",
		string(s.RancherCredential(bucket).Data["s3credentialConfig-secretKey"]))

	t.Log("the old Secret goes with its last user")
	s.Until("prod to be up to date", func() bool { s.Refresh(bucket); return len(bucket.Status.Outdated) == 1 })
	require.True(t, s.Exists(old))
	s.Patch(unmanaged, fmt.Sprintf(`rkeConfig: {etcd: {s3: {cloudCredentialName: %q}}}`, second))
	s.AwaitGone(old)

	t.Log("deletionPolicy covers every Secret")
	rotateKey(s, "third")
	s.Until("another Secret", func() bool { s.Refresh(bucket); return bucket.Status.SecretName != second })
	third := bucket.Status.SecretName
	s.Delete(bucket, prod, s.RancherRef(prod))
	s.AwaitDeletion(bucket, v1alpha1.ReasonCredentialInUse, "legacy")
	s.Delete(unmanaged)
	s.AwaitGone(bucket, rancherSecret(second), rancherSecret(third))
}

func TestRestoreFromS3TakesTheNewKeyWhileTheMoveIsGated(t *testing.T) {
	s := begin(t)
	bucket, prod := withS3Credential(s)
	old := s.RancherCredential(bucket)
	s.ReadyBackup(prod, "nightly")
	byHand := s.Object("rke.cattle.io/v1", "ETCDSnapshot", "by-hand",
		fmt.Sprintf(`spec: {clusterName: prod}, snapshotFile: {s3: {cloudCredentialName: %q}}`,
			bucket.Status.SecretName))
	s.Create(byHand)
	rotateKey(s, "second")
	s.AwaitReconciling(prod, v1alpha1.ReasonAwaitingApproval)
	s.Patch(prod, `suspend: true`)
	s.AwaitReconciling(prod, v1alpha1.ReasonSuspended)

	s.Apply(s.Restore(prod, "rollback", v1alpha1.RestoreNone, harness.FromBackup("nightly")))
	s.AwaitReady(bucket)
	require.Equal(t, bucket.Status.SecretName, s3CredentialOf(s, prod))
	s.Patch(prod, `suspend: false`)
	s.AwaitReady(prod)

	t.Log("a snapshot that names the old Secret keeps it")
	s.Until("only the snapshot to be outdated", func() bool {
		s.Refresh(bucket)
		return slices.Equal(bucket.Status.Outdated, []string{"ETCDSnapshot " + s.Namespace + "/by-hand"})
	})
	require.True(t, s.Exists(old))
	s.Delete(byHand)
	s.AwaitGone(old)
}
