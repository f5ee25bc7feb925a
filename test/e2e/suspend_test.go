package e2e

import (
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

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
