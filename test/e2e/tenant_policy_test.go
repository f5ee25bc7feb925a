package e2e

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/testenv"
)

const (
	provisioningClusters = "clusters.provisioning.cattle.io"
	managementClusters   = "clusters.management.cattle.io"
	ec2Configs           = "amazonec2configs.rke-machine-config.cattle.io"
	fleetWorkspaces      = "fleetworkspaces.management.cattle.io"
)

func valuesFromSecrets(names ...string) string {
	entries := make([]string, len(names))
	for i, name := range names {
		entries[i] = fmt.Sprintf(`{path: /rkeConfig/chartValues/app/key%d, secretKeyRef: {name: %s, key: secretKey}}`,
			i, name)
	}
	return "valuesFrom: [" + strings.Join(entries, ", ") + "]"
}

// clusterOwner may create and change any cluster of its namespace, but read no Secret.
func clusterOwner(s *harness.Scope) *tenant {
	u := newTenant(s)
	u.grant(s.Namespace, "create,update", provisioningClusters)
	u.grant("", "create,update", managementClusters)
	u.grant("", "fleetaddcluster", fleetWorkspaces, s.Namespace)
	return u
}

func TestTenantNeedsToReadWhatAManifestNames(t *testing.T) {
	s := begin(t)
	u, cluster := clusterOwner(s), s.Cluster("prod")
	const global = `"cattle-global-data:theirs"`
	needs := map[string][]client.Object{
		"get on Secret " + s.Namespace + "/theirs": {
			s.Credential("theirs"),
			s.Cluster("prod", valuesFromSecrets("theirs")),
			s.Cluster("prod", `cloudCredentialSecretName: theirs`),
			s.Cluster("prod", `rkeConfig: {etcd: {s3: {cloudCredentialName: theirs}}}`),
			s.Cluster("prod", `rkeConfig: {registries: {configs: {example.com: {authConfigSecretName: theirs}}}}`),
			s.Cluster("prod", `rkeConfig: {registries: {configs: {example.com: {tlsSecretName: theirs}}}}`),
			s.Pool(cluster, "a", harness.Worker, `cloudCredentialSecretName: theirs`),
			s.Pool(cluster, "a", harness.Worker,
				`machineConfig: {valuesFrom: [{path: /userdata, secretKeyRef: {name: theirs, key: k}}]}`),
		},
		"get on Secret cattle-global-data/theirs": {
			s.Cluster("prod", `cloudCredentialSecretName: `+global),
			s.Cluster("prod", `rkeConfig: {etcd: {s3: {cloudCredentialName: `+global+`}}}`),
			s.Pool(cluster, "a", harness.Worker, `cloudCredentialSecretName: `+global),
			s.GKECluster("gke", `googleCredentialSecret: `+global),
		},
		"get on " + ec2Configs + " " + s.Namespace + "/theirs": {
			s.Pool(cluster, "a", harness.Worker,
				`machineConfig: null, machineConfigRef: {kind: Amazonec2Config, name: theirs}`),
			s.Pool(cluster, "a", harness.Worker,
				`machineConfig: null, machineConfigRef: {apiVersion: `+harness.MachineConfigAPI+
					`, kind: Amazonec2Config, name: theirs}`),
		},
		"get on CloudCredential " + s.Namespace + "/theirs": {
			s.Cluster("prod", `cloudCredentialRef: {name: theirs}`),
			s.Cluster("prod", `s3CredentialRef: {name: theirs}`),
			s.Pool(cluster, "a", harness.Worker, `cloudCredentialRef: {name: theirs}`),
			s.GKECluster("gke", `cloudCredentialRef: {name: theirs}`),
		},
	}
	for right, manifests := range needs {
		for _, manifest := range manifests {
			u.denied(u.try(manifest), right)
		}
	}
	applied := s.Pool(cluster, "applied", harness.Worker,
		`machineConfig: null, machineConfigRef: {kind: Amazonec2Config, name: theirs}`)
	s.Create(applied)
	merge := func(text string) error {
		return u.Patch(t.Context(), applied, client.RawPatch(types.MergePatchType, []byte(text)), client.DryRunAll)
	}
	require.NoError(t, merge(`{"spec":{"quantity":2}}`))
	u.denied(merge(`{"spec":{"machineConfigRef":{"name":"another"}}}`), "get on "+ec2Configs)

	u.grant(s.Namespace, "get", ec2Configs, "theirs")
	u.grant(s.Namespace, "get", "secrets", "theirs")
	u.grant(testenv.GlobalData, "get", "secrets", "theirs")
	u.grant(s.Namespace, "get", "cloudcredentials.drover.dev", "theirs")
	for right, manifests := range needs {
		for _, manifest := range manifests {
			require.NoError(t, u.try(manifest), right)
		}
	}

	takeover := s.Credential("theirs", `secretName: theirs, adopt: true`, harness.Deletable)
	for _, verb := range []string{"update", "delete"} {
		u.denied(u.try(takeover), verb+" on Secret cattle-global-data/theirs")
		u.grant(testenv.GlobalData, verb, "secrets", "theirs")
	}
	require.NoError(t, u.try(takeover))
}

func TestTenantWhoNamesManySecrets(t *testing.T) {
	s := begin(t)
	u, eight := clusterOwner(s), strings.Fields("a b c d e f g h")
	u.grant(s.Namespace, "get", "secrets", eight...)
	require.NoError(t,
		u.try(s.Cluster("prod", valuesFromSecrets(strings.Fields(strings.Repeat("a b c d e f g h ", 16))...))))
	for i := range eight {
		u.denied(u.try(s.Cluster("prod", valuesFromSecrets(append(eight[:i:i], "theirs")...))),
			"get on Secret "+s.Namespace+"/theirs")
	}
	uncheckable := []client.Object{
		s.Cluster("prod", valuesFromSecrets(append(eight, "ninth")...)),
		s.Cluster("prod", `extra: {rkeConfig: {registries: {configs: {example.com: {authConfigSecretName: theirs}}}}}`),
		s.Cluster("prod",
			`valuesFrom: [{path: /rkeConfig/registries/configs/example.com/tlsSecretName, secretKeyRef: {name: a, key: k}}]`),
	}
	for _, manifest := range uncheckable {
		u.denied(u.try(manifest), "get on all Secrets")
	}
	u.grant(s.Namespace, "get", "secrets")
	for _, manifest := range uncheckable {
		require.NoError(t, u.try(manifest))
	}
}

func TestTenantNeedsRightsOnTheCluster(t *testing.T) {
	s := begin(t)
	u, cluster := newTenant(s), s.Cluster("prod", `suspend: true`, harness.Deletable)
	target := " on " + provisioningClusters + " " + s.Namespace + "/prod"
	pool := s.Pool(cluster, "a", harness.Worker, harness.Deletable)
	attached := []client.Object{
		pool, s.Backup(cluster, "b"), s.Restore(cluster, "r", v1alpha1.RestoreNone, harness.FromBackup("b")),
	}
	u.denied(u.try(cluster), "create on "+provisioningClusters)
	u.grant(s.Namespace, "create", provisioningClusters)
	u.grant(s.Namespace, "update,delete", provisioningClusters, "another")
	for _, manifest := range append(attached, cluster, s.Cluster("prod", `adopt: true`)) {
		u.denied(u.try(manifest), "update"+target)
	}

	s.Create(cluster, pool)
	patch := func(text string) client.Patch { return client.RawPatch(types.MergePatchType, []byte(text)) }
	for _, change := range []client.Patch{
		patch(`{"spec":{"suspend":false}}`), harness.Annotation(v1alpha1.ApproveAnnotation, "id"),
		harness.Annotation(v1alpha1.ExpediteAnnotation, "id"),
		patch(`{"metadata":{"ownerReferences":[{"apiVersion":"v1","kind":"ConfigMap","name":"gone","uid":"1"}]}}`),
	} {
		u.denied(u.Patch(t.Context(), cluster, change), "update"+target)
	}
	require.NoError(t, u.Patch(t.Context(), cluster,
		patch(`{"metadata":{"finalizers":["example.com/x"],"labels":{"a":"b"}}}`), client.DryRunAll))
	u.denied(u.Delete(t.Context(), cluster), "delete"+target)
	u.denied(u.Delete(t.Context(), pool), "update"+target)
	u.denied(u.DeleteAllOf(t.Context(), pool, client.InNamespace(s.Namespace)), "update"+target)

	t.Log("nor can a backup's files be deleted, by its policy or as one from before an upgrade")
	kept, deletable := s.Backup(cluster, "kept"), s.Backup(cluster, "deletable", harness.Deletable)
	s.Create(kept, deletable)
	u.denied(u.Delete(t.Context(), deletable), "update"+target)
	u.denied(u.Patch(t.Context(), kept, patch(`{"spec":{"deletionPolicy":"Delete"}}`)), "update"+target)
	u.denied(u.Patch(t.Context(), kept, patch(`{"metadata":{"labels":{"drover.dev/before-upgrade":"x"}}}`)),
		"update"+target)

	u.grant(s.Namespace, "update", provisioningClusters, "prod")
	for _, manifest := range attached[1:] {
		require.NoError(t, u.try(manifest))
	}
	require.NoError(t, u.Delete(t.Context(), pool))
	u.denied(u.Patch(t.Context(), cluster, patch(`{"spec":{"adopt":true}}`)), "delete"+target)
	u.grant(s.Namespace, "delete", provisioningClusters, "prod")
	require.NoError(t, u.Delete(t.Context(), cluster))
	s.AwaitGone(pool, cluster)
}

func TestTenantNeedsRightsOnTheGKECluster(t *testing.T) {
	s := begin(t)
	u := newTenant(s)
	u.grant(s.Namespace, "get", "cloudcredentials.drover.dev")
	cluster := s.GKECluster("gke", `cloudCredentialRef: {name: gcp}, clusterID: c-ten01`, harness.Deletable)
	for _, right := range [][]string{
		{"fleetaddcluster", fleetWorkspaces, s.Namespace}, {"create", managementClusters},
		{"update", managementClusters, "c-ten01"}, {"delete", managementClusters, "c-ten01"},
	} {
		u.denied(u.try(cluster), right[0]+" on "+strings.Join(right[1:], " "))
		u.grant("", right[0], right[1], right[2:]...)
	}
	require.NoError(t, u.try(cluster))
	u.denied(u.try(s.GKECluster("gke", `cloudCredentialRef: {name: gcp}`)), "update on all "+managementClusters)

	pool := s.GKEPool(cluster, "default")
	u.denied(u.try(pool), "manage-pools on GKECluster "+s.Namespace+"/"+cluster.Name)
	u.grant(s.Namespace, "manage-pools", "gkeclusters.drover.dev", cluster.Name)
	require.NoError(t, u.try(pool))
}

func TestTenantNeedsToReadWhatACredentialHolds(t *testing.T) {
	s := begin(t)
	u := newTenant(s)
	u.grant(s.Namespace, "get", "secrets", "mine")
	kept, doomed := s.Credential("theirs"), s.Credential("doomed", `secretRef: {name: theirs}`, harness.Deletable)
	s.Create(s.AWSKeys("theirs"))
	s.Apply(kept, doomed)

	change := func(patch string) error {
		return u.Patch(t.Context(), copyOf(kept), client.RawPatch(types.MergePatchType, []byte(patch)),
			client.DryRunAll)
	}
	attempts := func() []error {
		return []error{
			change(`{"spec":{"secretRef":{"name":"mine"}}}`),
			change(`{"metadata":{"ownerReferences":[{"apiVersion":"v1","kind":"ConfigMap","name":"gone","uid":"1"}]}}`),
			u.Delete(t.Context(), kept, client.DryRunAll),
			u.Delete(t.Context(), doomed, client.DryRunAll),
			u.DeleteAllOf(t.Context(), kept, client.InNamespace(s.Namespace), client.DryRunAll),
		}
	}
	for _, err := range attempts() {
		u.denied(err, "get on Secret "+s.Namespace+"/theirs, which this CloudCredential now reads")
	}
	require.NoError(t, change(`{"metadata":{"labels":{"a":"b"}}}`))

	t.Log("Kubernetes' own controllers can still clear a namespace")
	for _, name := range []string{"namespace-controller", "generic-garbage-collector"} {
		controller := impersonate(s, "system:serviceaccount:kube-system:"+name)
		require.NoError(t, controller.Delete(t.Context(), doomed, client.DryRunAll), name)
	}

	u.grant(s.Namespace, "get", "secrets", "theirs")
	require.NoError(t, errors.Join(attempts()...))
}

func TestTenantCreatesOnlyCredentialsThatItMayChange(t *testing.T) {
	s := begin(t)
	for _, verb := range []string{"patch", "update"} {
		u := tenantWithoutRights(s)
		u.grant(s.Namespace, "get", "secrets", "mine")
		u.grant(s.Namespace, "create", "cloudcredentials.drover.dev")
		u.grant(s.Namespace, verb, "cloudcredentials.drover.dev", "mine")
		u.denied(u.try(s.Credential("orphaned", `secretRef: {name: mine}`)),
			"patch or update on CloudCredential "+s.Namespace+"/orphaned")
		require.NoError(t, u.try(s.Credential("mine")))
	}
}
