package e2e

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	container "google.golang.org/api/container/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/fakegke"
	"github.com/drover-dev/drover/test/harness"
)

func TestGKEClusterFieldsThatSteerDrover(t *testing.T) {
	s := begin(t, harness.Trusted)
	gke := s.ReadyGKE()

	t.Log("A short manifest gets GKE's usual defaults")
	s.RequireFields(s.InGKE(gke.Cluster), `ipAllocationPolicy: {useIpAliases: true},
		addonsConfig: {httpLoadBalancing: {disabled: null}, horizontalPodAutoscaling: {disabled: null}}`)
	s.RequireFields(s.PoolInGKE(gke.Cluster, "default"), `version: `+harness.GKEVersion+`,
		management: {autoRepair: true, autoUpgrade: true}, maxPodsConstraint: {maxPodsPerNode: "110"}`)

	t.Log("They are not enforced afterwards, and nor is an ignored field")
	s.Patch(gke.Pool, `management: {autoRepair: false, autoUpgrade: false}`)
	s.AwaitReady(gke.Pool)
	s.Patch(gke.Pool, `management: null`)
	s.AwaitReady(gke.Pool)
	s.Patch(gke.Cluster, `ignore: [/loggingService], loggingService: none,
		extra: {monitoringService: none}, clusterMetadata: {labels: {env: prod}, annotations: {owner: data}}`)
	s.AwaitReady(gke.Cluster)
	s.RequireFields(s.InGKE(gke.Cluster), `loggingService: logging.googleapis.com/kubernetes, monitoringService: none`)
	s.RequireFields(s.ManagementCluster(gke.Cluster), `metadata: {labels: {env: prod}, annotations: {owner: data}}`)

	t.Log("The credential changes in place, by either field, but not while suspended")
	requireUsing := func(credential *v1alpha1.CloudCredential) {
		s.RequireFields(s.ManagementCluster(gke.Cluster),
			`spec: {gkeConfig: {googleCredentialSecret: "`+credential.Status.SecretName+`"}}`)
	}
	other := s.GoogleCredential("other")
	s.WritesDuring(func() { s.Patch(gke.Cluster, harness.Using(other)+`, suspend: true`) })
	requireUsing(gke.Credential)
	s.Patch(gke.Cluster, `suspend: false`)
	s.AwaitReady(gke.Cluster)
	requireUsing(other)
	s.Patch(gke.Cluster, `cloudCredentialRef: null, googleCredentialSecret: "`+gke.Credential.Status.SecretName+`"`)
	s.AwaitReady(gke.Cluster)
	requireUsing(gke.Credential)
	require.Equal(t, []fakegke.Method{fakegke.CreateCluster, fakegke.SetManagement, fakegke.UpdateCluster},
		s.GKEChanges(gke.Cluster))

	t.Log("What GKE refuses is reported in its words, until it relents")
	env.GKE.Fail(gke.Cluster.Name, fakegke.SetSize, "quota exceeded")
	s.Patch(gke.Pool, `initialNodeCount: 2`)
	s.AwaitStalled(gke.Cluster, v1alpha1.ReasonRancherError, "quota exceeded")
	require.False(t, s.Is(gke.Pool, v1alpha1.ConditionReady))
	env.GKE.Fail(gke.Cluster.Name, fakegke.SetSize, "")
	s.AwaitReady(gke.Pool, gke.Cluster)
	s.RequireFields(s.PoolInGKE(gke.Cluster, "default"), `initialNodeCount: 2`)
}

func TestAutopilotClusterIsCreatedOnceAndDeletedBeforeItsCredential(t *testing.T) {
	s := begin(t)
	credential := s.GoogleCredential("gcp", harness.Deletable)
	secret := s.RancherCredential(credential)

	t.Log("Someone takes the first ID, and the reply to the next create is lost")
	var taken atomic.Value
	s.Intercept(func(w harness.Write, send func() (*http.Response, error)) (*http.Response, error) {
		if !w.ToManagementCluster() || w.Verb != "create" {
			return send()
		}
		if taken.CompareAndSwap(nil, w.Name) {
			squatter := harness.ManagementRef(w.Name)
			squatter.Object["spec"] = map[string]any{"displayName": "squatter-" + w.Name}
			if err := env.Client.Create(context.Background(), squatter); err != nil {
				t.Error(err)
			}
			return send()
		}
		response, err := send()
		if err != nil {
			return nil, err
		}
		return nil, errors.Join(io.ErrUnexpectedEOF, response.Body.Close())
	})
	cluster := s.GKECluster("analytics", harness.Using(credential), harness.Deletable,
		`zone: null, region: europe-west1, autopilotConfig: {enabled: true}`)
	s.Apply(cluster)
	require.NotNil(t, taken.Load())
	require.NotEqual(t, taken.Load(), cluster.Status.ClusterID)
	require.Equal(t, []string{cluster.Status.ClusterID}, s.ManagementClusterIDs())
	s.RequireFields(s.InGKE(cluster), `autopilot: {enabled: true}`)

	t.Log("It takes no pool, and no second manifest")
	s.AwaitQuiet()
	s.WritesNothing(func() {
		pool := s.GKEPool(cluster, "default")
		twin := s.GKECluster("twin", harness.Using(credential),
			`zone: null, region: europe-west1, autopilotConfig: {enabled: true}, clusterName: `+cluster.NameInGKE())
		s.Create(pool, twin)
		s.AwaitStalled(pool, v1alpha1.ReasonInvalidSpec, "Autopilot")
		s.AwaitStalled(twin, v1alpha1.ReasonNameConflict, cluster.Status.ClusterID)
		s.Delete(pool, twin)
	})

	t.Log("gke-operator still has the credential when it comes to delete the cluster")
	config := s.GKEClusterConfig(cluster)
	s.Edit(config, func() { config.SetFinalizers(append(config.GetFinalizers(), "test.drover.dev/slow")) })
	s.Delete(credential, cluster)
	s.Until("GKE to be asked", func() bool { return len(s.GKEChanges(cluster, fakegke.DeleteCluster)) > 0 })
	s.AwaitDeletion(credential, v1alpha1.ReasonCredentialInUse)
	s.AwaitQuiet()
	require.True(t, s.Exists(secret))
	s.Edit(config, func() {
		config.SetFinalizers(slices.DeleteFunc(config.GetFinalizers(), func(f string) bool {
			return f == "test.drover.dev/slow"
		}))
	})
	s.AwaitGone(config, cluster, credential, secret)
	require.Empty(t, s.ManagementClusterIDs())
	require.Len(t, s.GKEChanges(cluster, fakegke.CreateCluster), 1)
}

func TestImportedGKEClusterKeepsWhatNoManifestDeclares(t *testing.T) {
	s := begin(t)
	credential := s.GoogleCredential("gcp")
	cluster := s.GKECluster("legacy", harness.Using(credential),
		`imported: true, kubernetesVersion: null, labels: {cost: shared}`)
	require.NoError(t, env.GKE.AddCluster(harness.Project, harness.Zone,
		&container.Cluster{Name: cluster.Name, InitialClusterVersion: harness.GKEVersion}))

	t.Log("What the import would change waits for approval")
	s.Create(cluster)
	s.AwaitReconciling(cluster, v1alpha1.ReasonAwaitingApproval)
	require.Empty(t, s.GKEChanges(cluster))
	s.Approve(cluster)
	s.AwaitReady(cluster)
	id := cluster.Status.ClusterID
	require.Equal(t, harness.GKEVersion, cluster.Status.KubernetesVersion)

	t.Log("Adding a pool keeps the one that it came with")
	batch := s.GKEPool(cluster, "batch")
	s.Apply(batch)
	require.ElementsMatch(t, []string{"default-pool", "batch"}, s.PoolsInGKE(cluster))

	t.Log("Deleting the manifests leaves it running, and only adopt lets another take it over")
	s.AwaitQuiet()
	heir := s.GKECluster("heir", harness.Using(credential), `imported: true, clusterName: `+cluster.Name,
		`clusterID: `+id)
	s.WritesNothing(func() {
		s.Delete(cluster, batch)
		s.AwaitGone(cluster, batch)
		s.Create(heir)
		s.AwaitStalled(heir, v1alpha1.ReasonNotOwned, "adopt")
	})
	s.Patch(heir, `adopt: true`)
	s.AwaitReady(heir)
	require.Equal(t, []string{id}, s.ManagementClusterIDs())
	require.Equal(t, []fakegke.Method{fakegke.SetLabels, fakegke.CreateNodePool}, s.GKEChanges(heir))
}
