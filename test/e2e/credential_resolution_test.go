package e2e

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestCredentialOnThePoolOrTheClusterOrBoth(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct{ onCluster, onPool bool }{
		"pool only":    {onPool: true},
		"cluster only": {onCluster: true},
		"both":         {onCluster: true, onPool: true},
	} {
		t.Run(name, func(t *testing.T) {
			s := begin(t)
			var clusterField, poolField, ofCluster, ofPool string
			if tc.onCluster {
				shared := s.ReadyCredential("shared")
				clusterField, ofCluster = harness.Using(shared), shared.Status.SecretName
			}
			if tc.onPool {
				own := s.ReadyCredential("own")
				poolField, ofPool = harness.Using(own), own.Status.SecretName
			}
			cluster := s.Cluster("prod", clusterField)
			pool := s.Pool(cluster, "all", harness.AllRoles, poolField)
			s.Apply(pool, cluster)

			want := cmp.Or(ofPool, ofCluster)
			require.Equal(t, want, pool.Status.CloudCredentialSecretName)
			require.Equal(t, ofCluster, cluster.Status.CloudCredentialSecretName)
			live := s.RancherCluster(cluster)
			require.Equal(t, ofCluster, live.Spec.CloudCredentialSecretName)
			require.Equal(t, want, cmp.Or(s.Entry(pool).CloudCredentialSecretName, live.Spec.CloudCredentialSecretName))
			require.EqualValues(t, 1, pool.Generation, "nothing is written back to a spec")
			require.EqualValues(t, 1, cluster.Generation, "nothing is written back to a spec")
		})
	}
}

func TestPoolWithNoCredentialAnywhereIsNotSent(t *testing.T) {
	s := begin(t)
	cluster := s.Cluster("prod")
	pool := s.Pool(cluster, "all", harness.AllRoles)
	s.Create(pool, cluster)

	s.AwaitStalled(pool, v1alpha1.ReasonCredentialNotFound, "cloudCredentialRef", "MachinePool", "ClusterV2")
	s.AwaitQuiet()
	require.Empty(t, s.PoolNames(cluster))
	require.False(t, s.Is(cluster, v1alpha1.ConditionReady))

	s.Patch(cluster, harness.Using(s.ReadyCredential("aws")))
	s.AwaitReady(cluster, pool)
}

func TestPoolsUseDifferentAccountsAndSwitchWithoutReplacement(t *testing.T) {
	s := begin(t)
	teamB := s.ReadyCredential("team-b")
	prod := s.Standard()
	prod.Workers = s.Pool(prod.Cluster, "workers", harness.Worker, harness.Using(teamB))
	s.Provision(prod)
	require.NotEqual(t, prod.Credential.Status.SecretName, teamB.Status.SecretName)
	require.Equal(t, prod.Credential.Status.SecretName, prod.Control.Status.CloudCredentialSecretName)
	require.Equal(t, teamB.Status.SecretName, s.Entry(prod.Workers).CloudCredentialSecretName)
	s.Until("the credential to list its user", func() bool {
		s.Refresh(teamB)
		return slices.Equal(teamB.Status.UsedBy, []string{"MachinePool/prod-workers"})
	})

	s.Patch(prod.Workers, `cloudCredentialRef: null`)
	s.AwaitReady(prod.Workers)
	require.Equal(t, prod.Credential.Status.SecretName, prod.Workers.Status.CloudCredentialSecretName)
	require.NotEqual(t, teamB.Status.SecretName, s.Entry(prod.Workers).CloudCredentialSecretName)
	s.RequireNoMachineRemoved(prod.Cluster)
}

func TestCredentialCarriedInTheMachineConfigIsEnough(t *testing.T) {
	s := begin(t)
	s.Create(s.AWSKeys("keys"))
	cluster := s.Cluster("prod")
	pool := s.Pool(cluster, "all", harness.AllRoles, `machineConfig: {values: {accessKey: id-keys},
		valuesFrom: [{path: /secretKey, secretKeyRef: {name: keys, key: secretKey}}]}`)
	s.Apply(pool, cluster)

	require.Empty(t, pool.Status.CloudCredentialSecretName)
	require.Equal(t, harness.Confidential+"keys", s.MachineConfig(pool).Object["secretKey"])
}

func TestEveryDriverProvisions(t *testing.T) {
	t.Parallel()
	const secret = harness.Confidential + "value"
	type fields = map[string]string
	for driver, tc := range map[string]struct {
		given, defaulted fields
		install          func(context.Context) error
	}{
		"amazonec2":     {given: fields{"accessKey": "id", "secretKey": secret, "defaultRegion": "eu-west-1"}},
		"azure":         {given: fields{"clientId": "id", "clientSecret": secret, "subscriptionId": "sub", "environment": "AzurePublicCloud"}},
		"digitalocean":  {given: fields{"accessToken": secret}},
		"linode":        {given: fields{"token": secret}},
		"vmwarevsphere": {given: fields{"username": "me", "password": secret, "vcenter": "vc.example.com"}, defaulted: fields{"vcenterPort": "443"}},
		"harvester":     {given: fields{"kubeconfigContent": secret, "clusterId": "c-abcde"}, defaulted: fields{"clusterType": "imported"}},
		"google": {
			given:   fields{"authEncodedJson": `{"private_key":"` + secret + `"}`},
			install: func(ctx context.Context) error { return env.Rancher.ActivateDriver(ctx, "google") },
		},
		"unheardof": {
			given: fields{"endpoint": "cloud.example.com", "apiToken": secret},
			install: func(ctx context.Context) error {
				return env.Rancher.AddDriver(ctx, simrancher.Driver{
					Name: "unheardof", PublicCredentialFields: []string{"endpoint"}, PrivateCredentialFields: []string{"apiToken"},
				})
			},
		},
	} {
		t.Run(driver, func(t *testing.T) {
			s := begin(t)
			if tc.install != nil {
				require.NoError(t, tc.install(t.Context()))
			}
			cluster := s.Cluster("prod")
			pool := s.Pool(cluster, "all", harness.AllRoles, `machineConfig: {values: null, driver: `+driver+`}`)
			s.Create(pool, cluster)
			s.AwaitStalled(pool, v1alpha1.ReasonCredentialNotFound)

			credential := s.Credential("cloud", "driver: "+driver)
			s.Create(s.Secret("cloud", tc.given), credential)
			s.Patch(pool, harness.Using(credential))
			s.AwaitReady(credential, pool, cluster)

			maps.Copy(tc.given, tc.defaulted)
			require.Equal(t, inRanchersFormat(driver, tc.given), s.RancherCredential(credential).Data)
			require.Equal(t, driver+"config", strings.ToLower(s.MachineConfig(pool).GetKind()))
		})
	}
}

func TestDriverWithoutCredentialFieldsNeedsNone(t *testing.T) {
	s := begin(t)
	require.NoError(t, env.Rancher.AddDriver(t.Context(), simrancher.Driver{Name: "keyless", Fields: map[string]any{"size": "small"}}))
	cluster := s.Cluster("prod")
	pool := s.Pool(cluster, "all", harness.AllRoles, `machineConfig: {driver: keyless, values: null}`)
	s.Apply(pool, cluster)
	require.Empty(t, pool.Status.CloudCredentialSecretName)
}

func TestS3CredentialFillsTheSnapshotSettings(t *testing.T) {
	s := begin(t)
	backups := s.ReadyCredential("backups", `driver: s3, values: {defaultBucket: snapshots}`)
	prod := s.ReadyCluster(`s3CredentialRef: {name: backups}, rkeConfig: {etcd: {s3: {folder: prod}}}`)

	s3 := s.RancherCluster(prod.Cluster).Spec.RKEConfig.ETCD.S3
	require.Equal(t, backups.Status.SecretName, s3.CloudCredentialName)
	require.Equal(t, "prod", s3.Folder)
	require.Equal(t, "snapshots", string(s.RancherCredential(backups).Data["s3credentialConfig-defaultBucket"]))
}

func TestExistingCredentialServesATrustedNamespace(t *testing.T) {
	s := begin(t, harness.Trusted)
	existing := s.ExistingCredential()
	cluster := s.Cluster("prod", fmt.Sprintf(`cloudCredentialSecretName: "%s:%s"`, existing.Namespace, existing.Name))
	pool := s.Pool(cluster, "all", harness.AllRoles)
	s.Apply(pool, cluster)

	require.Equal(t, cluster.Spec.CloudCredentialSecretName, pool.Status.CloudCredentialSecretName)
	requireUntouched(s, existing)
}

func TestExistingCredentialIsDeniedToOtherNamespaces(t *testing.T) {
	s := begin(t)
	existing := s.ExistingCredential()
	name := fmt.Sprintf(`"%s:%s"`, existing.Namespace, existing.Name)
	host := s.Cluster("host")
	s.Create(host)
	s.AwaitSynced(host)

	s.WritesNothing(func() {
		for _, manifest := range []client.Object{
			s.Cluster("machines", "cloudCredentialSecretName: "+name),
			s.Cluster("snapshots", "rkeConfig: {etcd: {s3: {cloudCredentialName: "+name+"}}}"),
			s.Pool(host, "all", harness.AllRoles, "cloudCredentialSecretName: "+name),
		} {
			s.Create(manifest)
			s.AwaitStalled(manifest, v1alpha1.ReasonForbidden)
		}
		takeover := s.Credential("takeover", "adopt: true, secretName: "+existing.Name)
		s.Create(s.AWSKeys("takeover"), takeover)
		s.AwaitStalled(takeover, v1alpha1.ReasonForbidden)
	})
}

func inRanchersFormat(driver string, fields map[string]string) map[string][]byte {
	data := map[string][]byte{}
	for field, value := range fields {
		data[driver+"credentialConfig-"+field] = []byte(value)
	}
	return data
}

// requireUntouched fails if any of the objects has changed since it was read.
func requireUntouched(s *harness.Scope, objs ...client.Object) {
	s.T.Helper()
	for _, obj := range objs {
		before := obj.DeepCopyObject()
		s.Refresh(obj)
		require.Equal(s.T, before, obj)
	}
}
