package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

const largerMachines = `machineConfig: {values: {instanceType: m6i.xlarge}}`

func TestApprovalCoversWhatWasShownForAsLongAsItIsAnnotated(t *testing.T) {
	s := shell{begin(t)}
	prod := s.ReadyCluster(planApproval, closedWindow)
	s.Patch(prod.Workers, largerMachines)
	first := s.AwaitPlan(prod.Cluster, 1).ID
	s.succeeds("approve prod " + first)
	s.AwaitEvent(v1alpha1.EventApproved, first)
	s.succeeds("status prod", "is approved")

	t.Log("More machines than were shown")
	s.Patch(prod.Workers, `quantity: 2`)
	s.AwaitReconciling(prod.Cluster, v1alpha1.ReasonAwaitingApproval, "was for 1 machine")
	second := s.AwaitPlan(prod.Cluster, 1).ID
	s.succeeds("approve prod " + second)
	s.AwaitReconciling(prod.Cluster, v1alpha1.ReasonAwaitingWindow)

	t.Log("Withdrawn, it lets nothing through the window")
	s.succeeds("approve prod --revoke", "Withdrew")
	s.AwaitEvent(v1alpha1.EventApprovalWithdrawn, second)
	s.Patch(prod.Cluster, `rollout: {windows: null}`)
	s.AwaitReconciling(prod.Cluster, v1alpha1.ReasonAwaitingApproval)
	s.RequireNoMachineRemoved(prod.Cluster)
}

func TestStaleExpediteNeverFires(t *testing.T) {
	s := shell{begin(t)}
	prod := s.ReadyCluster(closedWindow)
	original := prod.Workers.DeepCopy()
	s.Patch(prod.Workers, largerMachines)
	stale := s.AwaitPlan(prod.Cluster, 1).ID
	s.Edit(prod.Workers, func() { prod.Workers.Spec = original.Spec })
	s.AwaitReady(prod.Workers, prod.Cluster)

	s.Annotate(prod.Cluster, v1alpha1.ExpediteAnnotation, stale)
	s.AwaitEvent(v1alpha1.EventApprovalLapsed, stale)
	s.succeeds("status prod", stale, "matches no plan")
	s.Patch(prod.Workers, largerMachines)
	s.AwaitReconciling(prod.Cluster, v1alpha1.ReasonAwaitingWindow)
	s.RequireNoMachineRemoved(prod.Cluster)

	t.Log("The plan has another ID, which works also if it comes just before its change")
	fresh := s.AwaitPlan(prod.Cluster, 1).ID
	s.Edit(prod.Workers, func() { prod.Workers.Spec = original.Spec })
	s.AwaitReady(prod.Workers, prod.Cluster)
	s.Annotate(prod.Cluster, v1alpha1.ExpediteAnnotation, fresh)
	s.Patch(prod.Workers, largerMachines)
	s.AwaitCount(prod.Cluster, simrancher.Deleted, 1)
	s.AwaitReady(prod.Workers, prod.Cluster)
}

func TestCLILeavesNoConflictForAServerSideApply(t *testing.T) {
	s := shell{begin(t)}
	apply := func(approve string, suspend bool) {
		t.Helper()
		manifest := s.Object(v1alpha1.GroupVersion.String(), v1alpha1.KindClusterV2, "edge",
			fmt.Sprintf(`spec: {kubernetesVersion: %s, rollout: {approval: All}, suspend: %t}`, harness.Version,
				suspend))
		manifest.SetAnnotations(map[string]string{v1alpha1.ApproveAnnotation: approve})
		require.NoError(t, env.Client.Apply(t.Context(), client.ApplyConfigurationFromUnstructured(manifest),
			client.FieldOwner("helm")))
	}
	edge := &v1alpha1.ClusterV2{ObjectMeta: s.Meta("edge")}
	apply("", false)
	s.succeeds("approve edge " + s.AwaitPlan(edge, 1).ID)
	s.succeeds("suspend edge")
	apply("", false)
	apply("", true)
	s.succeeds("resume edge")
	apply("", true)
}
