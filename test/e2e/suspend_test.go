package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

func TestSuspendedClusterShowsItsPlanAndWritesNothing(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	spare := s.Pool(prod.Cluster, "spare", harness.Worker, harness.Deletable)
	s.Provision(prod, spare)

	s.WritesNothing(func() {
		s.Patch(prod.Cluster, `suspend: true`)
		s.AwaitReady(prod.Cluster)
		require.Nil(t, prod.Cluster.Status.Plan)

		s.Patch(prod.Cluster, `rkeConfig: {additionalManifest: "# new"}, kubernetesVersion: `+harness.NextVersion)
		s.Patch(prod.Control, `quantity: 3`)
		s.Patch(prod.Workers, `machineConfig: {values: {instanceType: m7i.large}}`)
		s.Delete(spare)
		s.AwaitReconciling(prod.Cluster, v1alpha1.ReasonSuspended)
	})

	plan := s.AwaitPlan(prod.Cluster, 5)
	require.NotEmpty(t, plan.ID)
	require.Equal(t, v1alpha1.ImpactDestroy, plan.Changes[0].Impact, "the most disruptive change comes first")
	impacts := map[string]string{}
	for _, change := range plan.Changes {
		impacts[change.Target+" "+change.Path] = fmt.Sprint(change.Impact, " ", change.Machines)
		if change.Path == "/kubernetesVersion" {
			require.Contains(t, change.Old, harness.Version)
			require.Contains(t, change.New, harness.NextVersion)
		}
	}
	require.Equal(t, map[string]string{
		"pool/spare ": "Destroy 1",
		"pool/workers /machineConfig/values/instanceType": "Replace 1",
		"cluster /kubernetesVersion":                      "Restart 5", // The control pool grows first.
		"pool/control /quantity":                          "Scale 2",
		"cluster /rkeConfig/additionalManifest":           "InPlace 0",
	}, impacts)

	s.Patch(prod.Cluster, `suspend: false`)
	s.AwaitDeletion(spare, v1alpha1.ReasonAwaitingApproval, "suspended")
	s.Approve(prod.Cluster)
	s.AwaitGone(spare)
	s.AwaitReady(prod.Manifests()...)
	require.Nil(t, prod.Cluster.Status.Plan)
}

func TestSuspendHoldsCreationDriftAndDeletion(t *testing.T) {
	s := begin(t)
	edge := s.Cluster("edge", harness.Deletable, `suspend: true`)
	s.WritesNothing(func() {
		s.Create(edge)
		s.AwaitPlan(edge, 1)
	})
	s.Patch(edge, `suspend: false`)
	s.AwaitSynced(edge)

	var pending *v1alpha1.Deletion
	s.WritesNothing(func() {
		s.Patch(edge, `suspend: true`)
		s.AwaitSynced(edge)
		s.Patch(s.RancherRef(edge), `rkeConfig: {additionalManifest: "# by hand"}`)
		s.AwaitPlan(edge, 1)
		s.Delete(edge)
		pending = s.AwaitDeletion(edge, v1alpha1.ReasonAwaitingApproval, "suspended")
	})

	s.Annotate(pending, v1alpha1.ApproveAnnotation, pending.Status.Plan.ID)
	s.AwaitGone(edge, s.RancherRef(edge))
}
