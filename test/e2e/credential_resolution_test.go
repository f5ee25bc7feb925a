package e2e

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestEveryDriverProvisions(t *testing.T) {
	t.Parallel()
	const secret = harness.Confidential + "value"
	type fields = map[string]string
	for driver, tc := range map[string]struct {
		given, defaulted fields
		install          func(context.Context) error
	}{
		"amazonec2": {given: fields{"accessKey": "id", "secretKey": secret, "defaultRegion": "eu-west-1"}},
		"azure": {
			given: fields{
				"clientId": "id", "clientSecret": secret, "subscriptionId": "sub", "environment": "AzurePublicCloud",
			},
		},
		"digitalocean": {given: fields{"accessToken": secret}},
		"linode":       {given: fields{"token": secret}},
		"vmwarevsphere": {
			given:     fields{"username": "me", "password": secret, "vcenter": "vc.example.com"},
			defaulted: fields{"vcenterPort": "443"},
		},
		"harvester": {
			given:     fields{"kubeconfigContent": secret, "clusterId": "c-abcde"},
			defaulted: fields{"clusterType": "imported"},
		},
		"google": {
			given:   fields{"authEncodedJson": `{"private_key":"` + secret + `"}`},
			install: func(ctx context.Context) error { return env.Rancher.ActivateDriver(ctx, "google") },
		},
		"unheardof": {
			given: fields{"endpoint": "cloud.example.com", "apiToken": secret},
			install: func(ctx context.Context) error {
				return env.Rancher.AddDriver(ctx, simrancher.Driver{
					Name: "unheardof", PublicCredentialFields: []string{"endpoint"},
					PrivateCredentialFields: []string{"apiToken"},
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
