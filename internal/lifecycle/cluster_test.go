package lifecycle

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestOwnershipAndDeletion(t *testing.T) {
	type management = v1alpha1.ClusterManagement
	const destroy = v1alpha1.DeletionPolicyDelete
	for name, test := range map[string]struct {
		management     management
		owned, deleted bool
		want           string
	}{
		"converged":         {management{}, true, false, ""},
		"someone else's":    {management{}, false, false, ""},
		"adopted":           {management{Adopt: true}, false, false, "patch"},
		"orphaned":          {management{}, true, true, ""},
		"deleted":           {management{DeletionPolicy: destroy}, true, true, "delete finalizer"},
		"deleted, not ours": {management{DeletionPolicy: destroy, Adopt: true}, false, true, ""},
		"deleted, paused":   {management{DeletionPolicy: destroy, Suspend: true}, true, true, "finalizer"},
	} {
		manifest, live := &v1alpha1.ClusterV2{}, rancher.NewObject("provisioning.cattle.io/v1", "Cluster", "ns", "prod")
		if test.owned {
			rancher.NewRecord("prod", decision.OwnerOf(manifest)).WriteTo(live)
		}
		if test.deleted {
			manifest.DeletionTimestamp = &metav1.Time{}
		}
		report, updated := decision.NewReport(manifest)
		cluster := Cluster{Name: "prod", Report: report, Management: test.management, Status: &updated.Status.ClusterStatus, Live: rancher.ReadObject(live)}
		var got []string
		for _, write := range Decide(cluster, func(Scope) Proposal { return Proposal{} }, plan.Moment{}).Writes {
			got = append(got, map[bool]string{true: "delete", false: "patch"}[write.After == nil])
		}
		if report.Finalizer {
			got = append(got, "finalizer")
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
