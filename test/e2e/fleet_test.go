package e2e

import (
	"strings"
	"testing"
	"time"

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
	last := func(cluster *v1alpha1.ClusterV2, action simrancher.Action) time.Time {
		log := env.Rancher.Log(harness.Key(cluster), action)
		return log[len(log)-1].Time
	}
	if last(second, simrancher.Created).Before(last(first, simrancher.Created)) {
		first, second = second, first // Whichever asks first gets the slot.
	}
	for earlier, later := range map[*v1alpha1.ClusterV2]*v1alpha1.ClusterV2{canary: first, first: second} {
		require.Equal(t, 2, s.Count(later, simrancher.Created), "a later wave never gets the broken image")
		require.Less(t, last(earlier, simrancher.Deleted), last(later, simrancher.Created), "one cluster at a time")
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

func testPlanOfAFleetAndTheCommandsThatSteerIt(t *testing.T) {
	s := shell{begin(t)}
	fleet := s.ReadyFleet(`waves: [{name: canary, selector: {matchLabels: {ring: canary}}, approval: true}]`,
		"canary", "prod", "prod")
	pinned := s.Override(fleet.Clusters[2], "nodes", `machineConfig: {values: {ami: `+harness.FirstImage+`}}`)
	s.Apply(pinned)
	s.AwaitQuiet()
	s.Refresh(fleet.Template)
	planner := readOnlyUser(s.Scope, "planner", true)
	planner.plan(0, asInGit(s.Scope, append(fleet.Manifests(), pinned)...))
	s.succeeds("status edge-0", "pool/nodes")

	edited := strings.Replace(asInGit(s.Scope, fleet.Template), harness.FirstImage, "ami-2", 1)
	result, text := planner.plan(2, edited)
	for _, phrase := range []string{
		"2 clusters alike: edge-0, edge-1", "ami-1 → ami-2", "or with it already: edge-2",
		"waits for approval, because the wave asks for it", "2 machines replaced in 2 of 3 clusters",
	} {
		require.Contains(t, text, phrase)
	}
	approval := result.Fleets[0].Revision + "/canary"

	s.fails("rollout approve edge", "no wave of RolloutPolicy edge waits")
	s.fails("rollout status edgy", `did you mean "edge"?`)
	s.Patch(fleet.Template, harness.NodesPool("ami-2"))
	s.AwaitReconciling(fleet.Policy, v1alpha1.ReasonAwaitingApproval, "rollout approve edge "+approval)
	s.AwaitReconciling(fleet.Clusters[1], v1alpha1.ReasonAwaitingWave)
	s.succeeds("rollout status edge", "waits for approval of "+approval, "edge-1", "opens wave rest")

	s.succeeds("rollout pause edge")
	s.fails("rollout approve edge 0123456789ab/canary", "nothing was changed")
	s.succeeds("rollout approve edge " + approval)
	s.AwaitReconciling(fleet.Clusters[0], v1alpha1.ReasonAwaitingWave, "is paused")
	s.succeeds("rollout resume edge")
	s.succeeds("rollout status edge --watch", "nothing is left to roll out")
	var replaced int
	for _, cluster := range fleet.Clusters {
		replaced += s.Count(cluster, simrancher.Deleted)
	}
	require.EqualValues(t, result.Totals().Replaced, replaced)
}

func TestPolicyUpgradesClustersOfTwoKindsInWaves(t *testing.T) {
	s := begin(t)
	policy := s.Policy("all", harness.CanaryWave)
	s.Apply(policy)
	gke := s.ReadyGKE(harness.Following(policy))
	canary, _ := s.SingleNode(harness.Following(policy))
	s.Edit(canary, func() { canary.Labels = map[string]string{"ring": "canary"} })
	s.Until("the canary to know its wave", func() bool {
		s.Refresh(canary)
		return canary.Status.Rollout.Wave == "canary"
	})

	s.Patch(gke.Cluster, `kubernetesVersion: `+harness.NextGKEVersion)
	s.AwaitReconciling(policy, v1alpha1.ReasonRollingOut, "waits for ClusterV2/"+canary.Name)
	s.AwaitReconciling(gke.Cluster, v1alpha1.ReasonAwaitingWave, "opens wave rest")
	require.Equal(t, harness.GKEVersion, s.InGKE(gke.Cluster).CurrentMasterVersion)

	s.Patch(canary, `kubernetesVersion: `+harness.NextVersion)
	s.AwaitReady(canary, gke.Cluster, policy)
	require.Equal(t, harness.NextGKEVersion, s.InGKE(gke.Cluster).CurrentMasterVersion)
}

func TestEachDisruptionOfAGKEClusterGetsASlot(t *testing.T) {
	s := begin(t)
	policy := s.Policy("all")
	s.Apply(policy)
	gke := s.ReadyGKE(harness.Following(policy))
	spare := s.GKEPool(gke.Cluster, "spare", harness.Deletable, `initialNodeCount: 2`)
	s.Apply(spare)

	s.Patch(policy, `suspend: true`)
	s.AwaitQuiet()
	s.Patch(spare, `initialNodeCount: 1`)
	s.Patch(gke.Pool, `config: {machineType: e2-standard-8}`)
	s.AwaitReconciling(spare, v1alpha1.ReasonAwaitingBudget, "is paused")
	s.AwaitReconciling(gke.Pool, v1alpha1.ReasonAwaitingBudget, "is paused")
	s.Patch(policy, `suspend: false`)
	s.AwaitReady(spare, gke.Pool, gke.Cluster)

	s.Delete(spare)
	s.Until("the pool to be gone", func() bool { return len(s.PoolsInGKE(gke.Cluster)) == 1 })
	s.AwaitReady(gke.Cluster, policy)
}

func TestUpgradeKeepsItsSlotThroughItsSnapshot(t *testing.T) {
	s := begin(t)
	fleet := s.ReadyFleet(``, "prod", "prod")
	s.Patch(fleet.Template, `cluster: {kubernetesVersion: `+harness.NextVersion+`}`)
	s.Until("both to have upgraded", func() bool {
		s.Refresh(fleet.Template)
		status := fleet.Template.Status
		return status.ObservedGeneration == fleet.Template.Generation && status.UpdatedClusters == 2
	})
	var order []string
	for _, write := range s.Writes() {
		if write.Verb == "create" && write.Resource == "etcdbackups" {
			order = append(order, "snapshot")
		} else if write.ToRancher() &&
			strings.Contains(string(write.Body), `"kubernetesVersion":"`+harness.NextVersion) {
			order = append(order, "upgrade")
		}
	}
	require.Equal(t, []string{"snapshot", "upgrade", "snapshot", "upgrade"}, order)
}
