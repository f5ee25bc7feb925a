package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestManyEditsLoseNothingOfAnotherClient(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster(`ignore: [/rkeConfig/chartValues/theirs]`)
	holdRancherCluster(s, prod.Cluster)
	s.Patch(s.RancherRef(prod.Cluster), `rkeConfig: {rotateCertificates: {generation: 1}}`)
	before := s.RancherCluster(prod.Cluster)

	const edits = 200
	theirs := map[string]any{}
	rival := s.RancherRef(prod.Cluster)
	var other errgroup.Group
	other.Go(func() error {
		for i := range edits / 4 {
			key := fmt.Sprint("key", i)
			theirs[key] = "kept"
			patch := fmt.Appendf(
				nil,
				`{"metadata":{"labels":{%q:"kept"}},"spec":{"rkeConfig":{"chartValues":{"theirs":{%[1]q:"kept"}}}}}`,
				key,
			)
			if err := env.Client.Patch(t.Context(), rival, client.RawPatch(types.MergePatchType, patch)); err != nil {
				return err
			}
		}
		return nil
	})
	for i := range edits {
		s.Patch(prod.Cluster, fmt.Sprintf(`rkeConfig: {chartValues: {ours: {edit: %d}}}`, i+1))
	}
	require.NoError(t, other.Wait())
	s.AwaitReady(prod.Cluster)

	after := s.RancherCluster(prod.Cluster)
	require.EqualValues(t, edits, s.RancherField(prod.Cluster, "rkeConfig", "chartValues", "ours", "edit"))
	require.Equal(t, theirs, s.RancherField(prod.Cluster, "rkeConfig", "chartValues", "theirs"))
	require.Subset(t, after.Labels, theirs)
	require.Equal(t, before.UID, after.UID)
	require.Equal(t, before.Finalizers, after.Finalizers)
	require.Equal(t, before.Spec.RKEConfig.RotateCertificates, after.Spec.RKEConfig.RotateCertificates)
	require.Equal(t, before.Spec.RKEConfig.MachinePools, after.Spec.RKEConfig.MachinePools)
	delete(before.Annotations, recordAnnotation)
	require.Subset(t, after.Annotations, before.Annotations)
}

func TestAutoscaledCountIsLeftToTheAutoscaler(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	s.Patch(prod.Workers, `autoscalingMinSize: 1, autoscalingMaxSize: 5`)
	if !env.Loaded.PoolAutoscaling {
		s.AwaitStalled(prod.Workers, v1alpha1.ReasonValueNotKept, "autoscalingM")
		return
	}
	s.AwaitReady(prod.Workers)

	deployment := s.Object("cluster.x-k8s.io/"+string(env.Loaded.ClusterAPI), "MachineDeployment", "prod-workers", "")
	s.Until("the bounds by which the autoscaler finds the pool", func() bool {
		s.Refresh(deployment)
		return deployment.GetAnnotations()["cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size"] != ""
	})
	s.WritesNothing(func() {
		s.Patch(deployment, `replicas: 3`)
		s.Until("the new machines to be counted", func() bool {
			s.Refresh(prod.Workers)
			return prod.Workers.Status.ReadyMachines == 3
		})
	})
	s.Patch(prod.Workers, `quantity: 2, drainBeforeDelete: true`)
	s.AwaitReady(prod.Workers)
	require.EqualValues(t, 3, *s.Entry(prod.Workers).Quantity)
	s.RequireNoMachineRemoved(prod.Cluster)
}

func TestPodSecurityEditsOfTheWebhookAreKept(t *testing.T) {
	t.Parallel()
	const psact = "admission-control-config-file=/etc/rancher/rke2/config/rancher-psact.yaml"
	for name, tc := range map[string]struct {
		config string
		own    []any
	}{
		"no arguments": {},
		"a list":       {`kube-apiserver-arg: [v=2]`, []any{"v=2"}},
		"a string":     {`kube-apiserver-arg: v=2`, []any{"v=2"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := begin(t)
			prod := s.ReadyCluster(`defaultPodSecurityAdmissionConfigurationTemplateName: rancher-restricted,
				rkeConfig: {machineGlobalConfig: {` + tc.config + `}}`)
			arguments := func() any {
				return s.RancherCluster(prod.Cluster).Spec.RKEConfig.MachineGlobalConfig.Data["kube-apiserver-arg"]
			}

			s.Patch(prod.Workers, `quantity: 2`)
			s.AwaitReady(prod.Workers, prod.Cluster)
			require.Equal(t, append([]any{psact}, tc.own...), arguments())
			require.Len(t, s.RancherField(prod.Cluster, "rkeConfig", "machineSelectorFiles"), 1)
			require.Empty(t, s.History(prod.Cluster, simrancher.Restarted))

			s.Patch(prod.Cluster, `defaultPodSecurityAdmissionConfigurationTemplateName: null`)
			s.AwaitReady(prod.Cluster)
			require.NotContains(t, fmt.Sprint(arguments()), psact)
			require.Empty(t, s.RancherField(prod.Cluster, "rkeConfig", "machineSelectorFiles"))
		})
	}
}

func TestHarvesterCloudConfigStaysInRanchersSecret(t *testing.T) {
	s := begin(t)
	const declare = `rkeConfig: {machineSelectorConfig: [
		{config: {cloud-provider-name: harvester, cloud-provider-config: %s}}]}`
	prod := s.ReadyCluster(fmt.Sprintf(declare, "first-kubeconfig"))
	cloudConfig := func() string {
		return fmt.Sprint(
			s.RancherCluster(prod.Cluster).Spec.RKEConfig.MachineSelectorConfig[0].Config.Data["cloud-provider-config"],
		)
	}
	moved := cloudConfig()
	require.Regexp(t, `^secret://`, moved)

	s.Patch(prod.Workers, `quantity: 2`)
	s.AwaitReady(prod.Workers, prod.Cluster)
	require.Equal(t, moved, cloudConfig())

	// Rancher moves the content only once, so a later value stays where Drover puts it.
	s.Patch(prod.Cluster, fmt.Sprintf(declare, "second-kubeconfig"))
	s.AwaitReady(prod.Cluster)
	require.Equal(t, "second-kubeconfig", cloudConfig())
}

func awaitUnmanaged(s *harness.Scope, cluster *v1alpha1.ClusterV2, pool string) {
	s.T.Helper()
	s.Until("pool "+pool+" to be listed as running and unmanaged", func() bool {
		s.Refresh(cluster)
		return slices.ContainsFunc(cluster.Status.Pools, func(p v1alpha1.PoolSummary) bool {
			return p.Name == pool && !p.Managed && p.ReadyMachines > 0
		})
	})
}
