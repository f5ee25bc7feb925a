package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
	container "google.golang.org/api/container/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/fakegke"
	"github.com/drover-dev/drover/test/harness"
)

func TestAdoptedGKEPoolNeverLosesSpotMachinesOrGPUs(t *testing.T) {
	s := begin(t)
	cluster := s.GKECluster("legacy", harness.Using(s.GoogleCredential("gcp")),
		`imported: true, kubernetesVersion: null`)
	inConsole := func(name string, nodes int64, config container.NodeConfig) *container.NodePool {
		config.MachineType = harness.MachineType
		return &container.NodePool{Name: name, InitialNodeCount: nodes, Config: &config}
	}
	gpus := []*container.AcceleratorConfig{{AcceleratorType: "nvidia-tesla-t4", AcceleratorCount: 1}}
	require.NoError(t, env.GKE.AddCluster(harness.Project, harness.Zone, &container.Cluster{
		Name: cluster.Name, InitialClusterVersion: harness.GKEVersion, NodePools: []*container.NodePool{
			inConsole("plain", 1, container.NodeConfig{}), inConsole("spot", 1, container.NodeConfig{Spot: true}),
			inConsole("gpu", 1, container.NodeConfig{Accelerators: gpus}),
			inConsole("idle", 0, container.NodeConfig{Spot: true}),
		},
	}))
	plain, spot, gpu := s.GKEPool(cluster, "plain"), s.GKEPool(cluster, "spot"), s.GKEPool(cluster, "gpu")
	idle := s.GKEPool(cluster, "idle", `initialNodeCount: 0`)
	s.Apply(plain, spot, gpu, idle, cluster)

	t.Log("Drover's label on an adopted pool does not make it Drover's")
	s.Patch(plain, `config: {labels: {team: data}}`)
	s.AwaitReady(plain, cluster)
	require.Contains(t, s.PoolInGKE(cluster, "plain").Config.Labels, v1alpha1.NodePoolLabel)

	t.Log("Only the pool whose nodes are known to be ordinary can be approved")
	for _, pool := range []*v1alpha1.GKENodePool{plain, spot, gpu, idle} {
		s.Patch(pool, `config: {diskSizeGb: 200}`)
	}
	s.AwaitStalled(spot, v1alpha1.ReasonImmutableField, "cloud.google.com/gke-spot")
	s.AwaitStalled(gpu, v1alpha1.ReasonImmutableField, "cloud.google.com/gke-accelerator")
	s.AwaitStalled(idle, v1alpha1.ReasonImmutableField, "no node")
	s.AwaitReconciling(plain, v1alpha1.ReasonAwaitingApproval, "Spot")
	require.Empty(t, s.GKEChanges(cluster, fakegke.CreateNodePool))
	s.Annotate(cluster, v1alpha1.ExpediteAnnotation, s.AwaitPlan(cluster, 4).ID)
	s.AwaitReady(plain)
	require.ElementsMatch(t, []string{plain.Status.NodePoolName, "spot", "gpu", "idle"}, s.PoolsInGKE(cluster))

	t.Log("Its successor is Drover's, and needs no approval")
	s.Patch(plain, `config: {diskSizeGb: 300}`)
	s.AwaitReady(plain)

	t.Log("Nor is that trusted once someone has made it again, with the same name and labels, on Spot machines")
	remade := s.PoolInGKE(cluster, plain.Status.NodePoolName)
	remade.Config.Spot = true
	require.NoError(t, env.GKE.RemakePool(cluster.Name, remade))
	s.RefreshFromGKE(cluster)
	s.AwaitQuiet()
	s.Patch(plain, `config: {diskSizeGb: 400}`)
	s.AwaitStalled(plain, v1alpha1.ReasonImmutableField, "cloud.google.com/gke-spot")
	require.Len(t, s.GKEChanges(cluster, fakegke.CreateNodePool), 2)
}
