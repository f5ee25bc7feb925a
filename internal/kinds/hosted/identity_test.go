package hosted

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func shop() *v1alpha1.GKECluster {
	return &v1alpha1.GKECluster{
		ObjectMeta: metav1.ObjectMeta{Namespace: "fleet-default", Name: "shop"},
		Spec:       v1alpha1.GKEClusterSpec{GKEConfig: v1alpha1.GKEConfig{ProjectID: "p", Zone: "z"}},
	}
}

func TestClaim(t *testing.T) {
	cluster := func(workspace, name string) *rancher.ManagementCluster {
		return rancher.ReadManagementCluster(parse(t, "{metadata: {name: c-aaaaa}, "+
			"spec: {fleetWorkspaceName: "+workspace+", gkeConfig: {projectID: p, zone: z, clusterName: "+name+"}}}"))
	}
	const conflict = v1alpha1.ReasonNameConflict
	twin := cluster("fleet-default", "shop")
	unrelated := cluster("fleet-default", "other")
	twin.Record = &record.Record{}
	for name, test := range map[string]struct {
		id     string
		rivals rivals
		found  *rancher.ManagementCluster
		reason string
	}{
		"nothing in the way":   {},
		"an earlier manifest":  {rivals: rivals{earlierManifest: true}, reason: conflict},
		"a name that is taken": {rivals: rivals{displayNameTaken: true}, reason: conflict},
		"a twin":               {rivals: rivals{twin: twin, displayNameTaken: true}, found: twin},
		"a twin with a holder": {rivals: rivals{twin: twin, holderExists: true}, reason: conflict},
		"another workspace":    {rivals: rivals{twin: cluster("other", "shop")}, reason: v1alpha1.ReasonForbidden},
		"a pinned twin":        {id: "c-aaaaa", rivals: rivals{pinned: twin, twin: twin}, found: twin},
		"a twin of another ID": {id: "c-bbbbb", rivals: rivals{twin: twin}, reason: conflict},
		"an ID that is taken":  {id: "c-aaaaa", rivals: rivals{pinned: unrelated}, reason: conflict},
	} {
		manifest := shop()
		manifest.Spec.ClusterID = test.id
		found, trouble := CloudUnderTest.claim(manifest, test.rivals)
		var reason string
		if trouble != nil {
			reason = trouble.Reason
		}
		if found != test.found || reason != test.reason {
			t.Errorf("%s: got %v, %v", name, found, trouble)
		}
	}
}
