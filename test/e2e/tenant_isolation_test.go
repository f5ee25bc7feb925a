package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/testenv"
)

// admittedTenant has every right that the policies ask for, so that only the manager stands in its way.
func admittedTenant(s *harness.Scope) *tenant {
	u := clusterOwner(s)
	u.grant(s.Namespace, "get", "secrets")
	u.grant(s.Namespace, "get", "cloudcredentials.drover.dev")
	u.grant(testenv.GlobalData, "get,update", "secrets")
	return u
}

// unchanged returns a check that objects are still as they are now.
func unchanged(s *harness.Scope, objects ...client.Object) func() {
	s.AwaitQuiet()
	versions := func() (all []string) {
		s.Refresh(objects...)
		for _, object := range objects {
			all = append(all, object.GetName()+"@"+object.GetResourceVersion())
		}
		return all
	}
	before := versions()
	return func() { require.Equal(s.T, before, versions()) }
}

func TestTenantCannotReachAnothersCluster(t *testing.T) {
	other, s := begin(t), env.Scope(t)
	prod, nodes := other.SingleNode()
	backup := other.ReadyBackup(prod, "nightly")
	other.AwaitStamp(other.Copy(backup, "local"), harness.Version)
	aws := other.Credential("aws")
	other.AwaitReady(aws, prod)
	secret, live, config := other.RancherCredential(aws), other.RancherCluster(prod), other.MachineConfig(nodes)
	check := unchanged(other, secret, live, config, other.AWSKeys("aws"))

	plain := newTenant(s)
	for _, object := range []client.Object{secret, live, prod, aws, other.AWSKeys("aws")} {
		require.True(t, apierrors.IsForbidden(plain.Get(t.Context(), harness.Key(object), copyOf(object))))
	}
	require.True(t, apierrors.IsForbidden(plain.try(other.Pool(prod, "extra", harness.Worker))))

	u := admittedTenant(s)
	u.stalls(s.Credential("borrowed", `secretRef: {name: aws}`), v1alpha1.ReasonSecretNotFound)
	u.stalls(s.Credential("taken", `adopt: true, secretName: `+secret.Name), v1alpha1.ReasonForbidden, "secretName")
	u.stalls(s.Pool(prod, "extra", harness.Worker), v1alpha1.ReasonClusterNotFound)
	u.stalls(s.Backup(prod, "copy"), v1alpha1.ReasonClusterNotFound)
	u.stalls(s.Restore(prod, "undo", v1alpha1.RestoreNone, harness.FromBackup(backup.Name)),
		v1alpha1.ReasonClusterNotFound)
	refuseClusterFields(u, other, aws.Status.SecretName, prod.Status.ClusterID)
	require.Empty(t, s.List("provisioning.cattle.io", "Cluster"))

	// From a cluster of its own, the tenant's names still lead nowhere.
	mine := s.Cluster("mine", harness.Using(s.ReadyCredential("mine")), `rollout: {upgradeAfter: [{name: prod}]}`)
	s.Apply(mine, s.Pool(mine, "nodes", harness.AllRoles))
	u.grant(s.Namespace, "get", ec2Configs)
	theirConfig := fmt.Sprintf(`machineConfig: null, machineConfigRef: {kind: %s, name: %s`, config.GetKind(),
		config.GetName())
	theirCredential := fmt.Sprintf(`cloudCredentialSecretName: %q`, aws.Status.SecretName)
	for i, refused := range []struct{ fields, reason string }{
		{theirCredential, v1alpha1.ReasonForbidden},
		{`extra: {` + theirCredential + `}`, v1alpha1.ReasonForbidden},
		{`extra: {machineConfigRef: {namespace: ` + other.Namespace + `}}`, v1alpha1.ReasonForbidden},
		{theirConfig + `}`, v1alpha1.ReasonMachineConfigNotFound},
		{theirConfig + `, namespace: ` + other.Namespace + `}`, v1alpha1.ReasonInvalidSpec},
		{
			`machineConfig: {valuesFrom: [{path: /userdata, secretKeyRef: {name: aws, key: secretKey}}]}`,
			v1alpha1.ReasonSecretNotFound,
		},
	} {
		u.stalls(s.Pool(mine, fmt.Sprint("p", i), harness.Worker, refused.fields), refused.reason)
	}
	require.Equal(t, []string{"nodes"}, s.PoolNames(mine))
	u.stalls(s.Restore(mine, "by-name", v1alpha1.RestoreNone, harness.FromSnapshot(other.Copy(backup, "local"))),
		v1alpha1.ReasonSnapshotNotFound)
	s.Patch(mine, `kubernetesVersion: `+harness.NextVersion)
	s.AwaitStalled(mine, v1alpha1.ReasonClusterNotFound, "prod")

	namesake := s.Cluster("prod", `adopt: true`)
	s.Delete(s.Pool(prod, "extra", harness.Worker), s.Backup(prod, "copy"),
		s.Restore(prod, "undo", v1alpha1.RestoreNone))
	require.NoError(t, u.Create(t.Context(), namesake))
	s.AwaitSynced(namesake)
	require.NotEqual(t, live.UID, namesake.Status.ClusterUID)
	check()
}

func refuseClusterFields(u *tenant, other *harness.Scope, credential, clusterID string) {
	s := u.s
	s.Create(s.Secret("name",
		map[string]string{"credential": credential, "link": "secret://" + other.Namespace + ":aws"}))
	machines := fmt.Sprintf(`cloudCredentialSecretName: %q`, credential)
	s3 := fmt.Sprintf(`rkeConfig: {etcd: {s3: {cloudCredentialName: %q}}}`, credential)
	link := `"secret://` + other.Namespace + `:aws"`
	for reason, cases := range map[string][]string{
		v1alpha1.ReasonForbidden: {
			machines, s3, `extra: {` + machines + `}`, `extra: {` + s3 + `}`,
			`extra: {rkeConfig: {machinePools: [{name: x, ` + machines + `}]}}`,
			`extra: {rkeConfig: {etcdSnapshotRestore: {name: x}}}`,
			`valuesFrom: [{path: /cloudCredentialSecretName, secretKeyRef: {name: name, key: credential}}]`,
			`valuesFrom: [{path: /rkeConfig/machineGlobalConfig/cloud-provider-config, secretKeyRef: {name: name, key: link}}]`,
			`rkeConfig: {machineGlobalConfig: {cloud-provider-config: ` + link + `}}`,
			`rkeConfig: {machineGlobalConfig: {cloud-provider-config: [` + link + `]}}`,
			`extra: {rkeConfig: {machineSelectorConfig: [{config: {cloud-provider-config: ` + link + `}}]}}`,
			`clusterMetadata: {annotations: {provisioning.cattle.io/management-cluster-name: ` + clusterID + `}}`,
			`clusterMetadata: {annotations: {field.cattle.io/creatorId: someone}}`,
			`ignore: [/cloudCredentialSecretName], ` + machines,
		},
		v1alpha1.ReasonInvalidSpec: {`cloudCredentialSecretName: "` + other.Namespace + `:aws"`},
		v1alpha1.ReasonCredentialNotFound: {
			`cloudCredentialRef: {name: aws}`, `s3CredentialRef: {name: aws}`, `cloudCredentialSecretName: aws`,
		},
		v1alpha1.ReasonSecretNotFound: {valuesFromSecrets("aws")},
		v1alpha1.ReasonNameConflict:   {`adopt: true, clusterID: ` + clusterID},
	} {
		for i, fields := range cases {
			u.stalls(s.Cluster(fmt.Sprint(strings.ToLower(reason), i), fields), reason)
		}
	}
}

func TestTenantCannotReachAnothersGKECluster(t *testing.T) {
	other, s := begin(t), env.Scope(t)
	theirs := other.ReadyGKE()
	check := unchanged(other, other.ManagementCluster(theirs.Cluster), other.RancherCredential(theirs.Credential))

	u, mine := admittedTenant(s), harness.Using(s.GoogleCredential("mine"))
	credential := fmt.Sprintf(`googleCredentialSecret: %q`, theirs.Credential.Status.SecretName)
	identity, id := `clusterName: `+theirs.Cluster.NameInGKE(), `clusterID: `+theirs.Cluster.Status.ClusterID
	for _, fields := range [][]string{
		{credential}, {mine, `extra: {` + credential + `}`}, {mine, `extra: {` + identity + `}`},
		{mine, identity}, {mine, identity, `imported: true`}, {mine, identity, `adopt: true`},
		{mine, id, `adopt: true`},
	} {
		u.stalls(s.GKECluster("gke", fields...), v1alpha1.ReasonForbidden)
	}
	u.stalls(s.GKECluster("gke", mine, id), v1alpha1.ReasonNameConflict)
	u.stalls(s.GKEPool(theirs.Cluster, "extra"), v1alpha1.ReasonClusterNotFound)
	require.Empty(t, s.ManagementClusterIDs())
	check()
}

func TestTenantInATrustedNamespaceCannotTakeAManagedCredential(t *testing.T) {
	other, s := begin(t), env.Scope(t, harness.Trusted)
	secret := other.RancherCredential(other.ReadyCredential("aws"))
	check := unchanged(other, secret)
	s.Create(s.AWSKeys("taken"))
	admittedTenant(s).stalls(s.Credential("taken", `adopt: true, secretName: `+secret.Name), v1alpha1.ReasonNotOwned)
	check()
}
