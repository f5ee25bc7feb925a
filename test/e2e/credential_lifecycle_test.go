package e2e

import (
	"slices"
	"testing"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

const secretKeyField = "amazonec2credentialConfig-secretKey"

func TestRotationUpdatesTheCredentialInPlace(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	before := s.RancherCredential(prod.Credential)

	writes := s.WritesDuring(func() {
		s.Edit(prod.Keys, func() { prod.Keys.Data["secretKey"] = []byte(harness.Confidential + "rotated") })
		awaitSecretKey(s, prod.Credential, harness.Confidential+"rotated")
	})

	require.Equal(t, before.UID, s.RancherCredential(prod.Credential).UID)
	require.NotEmpty(t, writes)
	for _, write := range writes {
		require.Equal(t, before.Name, write.Name, write.String())
	}
	s.RequireNoMachineRemoved(prod.Cluster)
}

func TestCredentialNamesWhatIsMissingThenConverges(t *testing.T) {
	s := begin(t)
	credential := s.Credential("aws")
	keys := s.Secret("aws", map[string]string{"accessKey": "id"})
	keys.Labels = nil

	s.WritesNothing(func() {
		s.Create(keys, credential)
		s.AwaitStalled(credential, v1alpha1.ReasonSecretNotFound, "aws", v1alpha1.SourceLabel)
		s.Edit(keys, func() { keys.Labels = map[string]string{v1alpha1.SourceLabel: "true"} })
		s.AwaitStalled(credential, v1alpha1.ReasonSecretNotFound, "secretKey")
		s.Patch(credential, `keys: {secretKey: AWS_SECRET_ACCESS_KEY}, values: {defaultRegion: eu-west-1}`)
		s.AwaitStalled(credential, v1alpha1.ReasonSecretNotFound, "AWS_SECRET_ACCESS_KEY")
	})

	s.Edit(keys, func() { keys.Data["AWS_SECRET_ACCESS_KEY"] = []byte(harness.Confidential + "key") })
	s.AwaitReady(credential)
	require.Equal(t,
		inRanchersFormat(
			"amazonec2",
			map[string]string{
				"accessKey": "id", "secretKey": harness.Confidential + "key", "defaultRegion": "eu-west-1",
			},
		),
		s.RancherCredential(credential).Data)
}

func TestEditedOrDeletedCredentialIsRestored(t *testing.T) {
	s := begin(t)
	credential := s.ReadyCredential("aws")
	live := s.RancherCredential(credential)
	want := string(live.Data[secretKeyField])

	s.Edit(live, func() { live.Data[secretKeyField] = []byte(harness.Confidential + "by-hand") })
	awaitSecretKey(s, credential, want)

	s.Delete(live)
	s.Until("the credential to return", func() bool { return s.Exists(live) })
	require.Equal(t, want, string(live.Data[secretKeyField]))
}

func TestCredentialOutlivesTheLastMachine(t *testing.T) {
	s := begin(t)
	prod := s.Standard(harness.Deletable)
	prod.Credential.Spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete
	s.Provision(prod)
	live := s.RancherCredential(prod.Credential)
	release := holdRancherCluster(s, prod.Cluster)

	s.Delete(prod.Credential, prod.Cluster, prod.Control, prod.Workers, prod.Keys)
	s.AwaitDeletion(prod.Cluster, v1alpha1.ReasonDeleting)
	s.AwaitDeletion(prod.Credential, v1alpha1.ReasonCredentialInUse)
	s.AwaitQuiet()
	require.True(t, s.Exists(live))

	release()
	s.AwaitGone(live)
	require.Len(t, s.History(prod.Cluster, simrancher.Deleted), 2)
	s.AwaitGone(prod.Manifests()...)
}

func TestCredentialStaysForMachinesThatWereMadeWithIt(t *testing.T) {
	s := begin(t)
	old := s.ReadyCredential("old", harness.Deletable)
	live := s.RancherCredential(old)
	prod := s.Standard()
	prod.Workers = s.Pool(prod.Cluster, "workers", harness.Worker, harness.Using(old))
	s.Provision(prod)
	s.Until("the credential to list its user", func() bool {
		s.Refresh(old)
		return slices.Equal(old.Status.UsedBy, []string{"MachinePool/prod-workers"})
	})

	s.Patch(prod.Workers, `cloudCredentialRef: null`)
	s.AwaitReady(prod.Workers)
	s.Delete(old)
	s.AwaitDeletion(old, v1alpha1.ReasonCredentialInUse)
	s.AwaitQuiet()
	s.RequireNoMachineRemoved(prod.Cluster)
	require.True(t, s.Exists(live), "Rancher needs it to delete the worker")

	s.Patch(prod.Workers, `machineConfig: {values: {instanceType: m7i.large}}`)
	s.AwaitGone(live, old)
	require.Equal(t, []string{"workers"}, s.History(prod.Cluster, simrancher.Deleted))
}

func awaitSecretKey(s *harness.Scope, credential *v1alpha1.CloudCredential, want string) {
	s.T.Helper()
	s.Until("Rancher's credential to hold "+want, func() bool {
		return string(s.RancherCredential(credential).Data[secretKeyField]) == want
	})
}

// holdRancherCluster keeps Rancher's Cluster from going away, as a slow cloud would.
func holdRancherCluster(s *harness.Scope, cluster *v1alpha1.ClusterV2) (release func()) {
	const finalizer = "example.com/hold"
	s.EditRancher(cluster, func(live *provv1.Cluster) { controllerutil.AddFinalizer(live, finalizer) })
	return func() {
		s.EditRancher(cluster, func(live *provv1.Cluster) { controllerutil.RemoveFinalizer(live, finalizer) })
	}
}
