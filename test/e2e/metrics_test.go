package e2e

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

// scrape returns the scope's samples, keyed as "metric kind name reason", and the number of timed rollouts.
func scrape(s *harness.Scope) (samples map[string]float64, rollouts uint64) {
	families, err := metrics.Registry.Gather()
	require.NoError(s.T, err)
	samples = map[string]float64{}
	for _, family := range families {
		for _, metric := range family.GetMetric() {
			labels := map[string]string{}
			for _, label := range metric.GetLabel() {
				labels[label.GetName()] = " " + label.GetValue()
			}
			if labels["manifest_namespace"] == " "+s.Namespace {
				key := family.GetName() + labels["kind"] + labels["name"] + labels["reason"]
				samples[key] = metric.GetGauge().GetValue() + metric.GetCounter().GetValue()
			} else if family.GetName() == "drover_rollout_duration_seconds" {
				rollouts += metric.GetHistogram().GetSampleCount()
			}
		}
	}
	return samples, rollouts
}

func awaitSample(s *harness.Scope, key string, want float64) {
	s.T.Helper()
	s.Until(key, func() bool {
		samples, _ := scrape(s)
		got, found := samples[key]
		return found && got == want
	})
}

func TestMetricsFollowACluster(t *testing.T) {
	s := begin(t)
	_, before := scrape(s)
	cluster, nodes := s.SingleNode(`rkeConfig: {additionalManifest: "# from Git"}`)
	awaitSample(s, "drover_manifest_ready ClusterV2 prod", 1)
	awaitSample(s, "drover_manifest_ready CloudCredential aws", 1)
	_, after := scrape(s)
	require.Greater(t, after, before)

	awaitSample(s, "drover_drift_corrections_total ClusterV2 prod", 0)
	s.Patch(s.RancherRef(cluster), `rkeConfig: {additionalManifest: "# by hand"}`)
	awaitSample(s, "drover_drift_corrections_total ClusterV2 prod", 1)
	s.AwaitEvent(v1alpha1.EventDriftCorrected)

	backup := s.ReadyBackup(cluster, "first")
	taken := backup.Status.Snapshots[0].CreatedAt.Unix()
	awaitSample(s, "drover_cluster_last_snapshot_timestamp_seconds ClusterV2 prod", float64(taken))

	start := time.Now().Unix()
	s.Patch(cluster, `rollout: {approval: All}, rkeConfig: {additionalManifest: "# next"}`)
	awaitSample(s, "drover_plan_waiting_changes ClusterV2 prod AwaitingApproval", 1)
	samples, _ := scrape(s)
	require.GreaterOrEqual(t, samples["drover_plan_waiting_since_timestamp_seconds ClusterV2 prod AwaitingApproval"],
		float64(start))
	require.Zero(t, samples["drover_manifest_ready ClusterV2 prod"])

	s.Delete(backup, cluster, nodes, s.Credential("aws"))
	s.Until("no series is left", func() bool {
		samples, _ := scrape(s)
		return len(samples) == 0
	})
}

// A tool that found its mark on one of Rancher's objects would claim it, miss it in Git, and prune it.
func TestTrackingMetadataStaysOnManifests(t *testing.T) {
	const mark = "tracked-by-gitops"
	s := begin(t)
	credential, google := s.Credential("aws"), s.GoogleCredential("gcp")
	cluster := s.Cluster("prod", harness.Using(credential))
	nodes, backup := s.Pool(cluster, "nodes", harness.AllRoles), s.Backup(cluster, "first")
	gke := s.GKECluster("hosted", harness.Using(google))
	gkePool, keys := s.GKEPool(gke, "nodes"), s.AWSKeys("aws")
	for _, object := range []client.Object{keys, credential, cluster, nodes, backup, gke, gkePool} {
		object.SetLabels(map[string]string{
			v1alpha1.SourceLabel: "true", "app.kubernetes.io/instance": mark, "app.kubernetes.io/managed-by": mark,
			"kustomize.toolkit.fluxcd.io/name": mark, "objectset.rio.cattle.io/hash": mark,
		})
		object.SetAnnotations(map[string]string{
			"argocd.argoproj.io/tracking-id": mark, "meta.helm.sh/release-name": mark,
			"objectset.rio.cattle.io/id": mark,
		})
	}
	s.Create(keys)
	s.Apply(credential, nodes, cluster, gkePool, gke)
	s.Apply(backup)

	written, err := json.Marshal([]any{
		s.RancherCredential(credential), s.RancherCluster(cluster), s.MachineConfig(nodes), s.Snapshots(),
		s.List("rke.cattle.io", "RKEControlPlane"), s.List("cluster.x-k8s.io", "MachineDeployment"),
		s.ManagementCluster(gke), s.GKEClusterConfig(gke),
	})
	require.NoError(t, err)
	require.NotContains(t, string(written), mark)
	require.Equal(t, mark, cluster.Labels["app.kubernetes.io/instance"])
}
