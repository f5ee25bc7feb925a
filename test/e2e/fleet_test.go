package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestTemplateRollsOutInWavesAndHaltsOnAFailure(t *testing.T) {
	s := begin(t)
	fleet := s.ReadyFleet(harness.CanaryWave, "canary", "prod", "prod")
	canary, first, second := fleet.Clusters[0], fleet.Clusters[1], fleet.Clusters[2]

	env.Rancher.Break(harness.Key(canary), simrancher.Fault{
		Field: "ami", Value: "ami-broken", Message: "no such image",
	})
	s.Patch(fleet.Template, harness.NodesPool("ami-broken"))
	s.AwaitStalled(fleet.Policy, v1alpha1.ReasonHalted, "ClusterV2/"+canary.Name)
	s.AwaitReconciling(first, v1alpha1.ReasonAwaitingWave, "is halted")
	s.AwaitReconciling(second, v1alpha1.ReasonAwaitingWave, "is halted")

	s.Patch(fleet.Template, harness.NodesPool("ami-2"))
	for _, cluster := range fleet.Clusters {
		s.AwaitCount(cluster, simrancher.Ready, 2)
	}
	s.AwaitReady(fleet.Manifests()...)
	for i, later := range fleet.Clusters[1:] {
		created := env.Rancher.Log(harness.Key(later), simrancher.Created)
		require.Len(t, created, 2, "a later wave never gets the broken image")
		finished := env.Rancher.Log(harness.Key(fleet.Clusters[i]), simrancher.Deleted)
		require.True(t, finished[len(finished)-1].Time.Before(created[1].Time), "one cluster at a time, in order")
	}
	s.Until("the template to count its clusters", func() bool {
		s.Refresh(fleet.Template)
		return fleet.Template.Status.UpdatedClusters == 3
	})
}

func TestUnchangedCanaryReleasesNothing(t *testing.T) {
	s := begin(t)
	fleet := s.ReadyFleet(harness.CanaryWave, "canary", "prod")
	canary, prod := fleet.Clusters[0], fleet.Clusters[1]
	s.Apply(s.Override(canary, "nodes", `machineConfig: {values: {ami: `+harness.FirstImage+`}}`))

	s.Patch(fleet.Template, harness.NodesPool("ami-2"))
	s.AwaitReconciling(fleet.Policy, v1alpha1.ReasonAwaitingApproval, "changed no cluster of wave canary")
	s.AwaitReconciling(prod, v1alpha1.ReasonAwaitingWave, "opens wave rest")
	s.AwaitQuiet()
	require.Equal(t, 1, s.Count(prod, simrancher.Created))

	s.Refresh(fleet.Template)
	s.Annotate(fleet.Template, v1alpha1.ApproveAnnotation, fleet.Template.Status.Revision+"/rest")
	s.AwaitCount(prod, simrancher.Ready, 2)
	s.AwaitReady(fleet.Manifests()...)
	require.Equal(t, 1, s.Count(canary, simrancher.Created))
}

func TestDeletingATemplateOrAPolicyStartsAndStripsNothing(t *testing.T) {
	s := begin(t)
	fleet := s.ReadyFleet(`suspend: true`, "prod")
	prod := fleet.Clusters[0]
	s.Patch(fleet.Template, harness.NodesPool("ami-2"))
	s.AwaitReconciling(prod, v1alpha1.ReasonAwaitingWave, "is paused")
	s.AwaitQuiet()
	written := len(s.RancherWrites())

	s.Delete(fleet.Policy)
	s.AwaitStalled(prod, v1alpha1.ReasonPolicyNotFound, fleet.Policy.Name)
	s.Delete(fleet.Template)
	s.AwaitStalled(prod, v1alpha1.ReasonTemplateNotFound, fleet.Template.Name)
	s.AwaitQuiet()
	require.Len(t, s.RancherWrites(), written)
	require.Equal(t, []string{"nodes"}, s.PoolNames(prod))
}

func TestMovingOntoATemplateAndOffItChangesNothing(t *testing.T) {
	s := begin(t)
	prod, nodes := s.SingleNode()
	s.Patch(nodes, `machineConfig: {values: {ami: `+harness.FirstImage+`}}`)
	s.AwaitCount(prod, simrancher.Ready, 2)
	s.AwaitReady(nodes, prod)
	s.AwaitQuiet()
	before := s.RancherCluster(prod).Spec

	template := s.Template("edge", `cloudCredentialRef: {name: aws}`)
	s.Apply(template)
	s.Patch(prod, `templateRef: {name: edge}, kubernetesVersion: null, cloudCredentialRef: null`)
	s.Delete(nodes)
	s.Until("the template's pool to be reported", func() bool {
		s.Refresh(prod)
		return len(prod.Status.TemplatePools) == 1
	})
	s.AwaitReady(prod)
	require.Equal(t, before, s.RancherCluster(prod).Spec)

	s.Patch(template, `pools: null`)
	s.Until("the pool to be left alone", func() bool {
		s.Refresh(prod)
		return len(prod.Status.TemplatePools) == 0
	})
	s.AwaitReady(prod)
	s.AwaitQuiet()
	require.Equal(t, before, s.RancherCluster(prod).Spec, "a pool that is dropped from a template is orphaned")
}
