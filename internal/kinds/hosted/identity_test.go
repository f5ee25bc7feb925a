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

func TestCandidateIDsNeverChange(t *testing.T) {
	for attempt, want := range []string{"c-ed39e", "c-f75cb"} {
		if got := CandidateID(shop(), attempt); got != want {
			t.Errorf("attempt %d: got %s, want %s", attempt, got, want)
		}
	}
}

func TestClaim(t *testing.T) {
	cluster := func(workspace, name string) *rancher.ManagementCluster {
		return rancher.ReadManagementCluster(parse(t, "{metadata: {name: c-aaaaa}, spec: {fleetWorkspaceName: "+workspace+", gkeConfig: {projectID: p, zone: z, clusterName: "+name+"}}}"))
	}
	const conflict = v1alpha1.ReasonNameConflict
	twin := cluster("fleet-default", "shop")
	twin.Record = &record.Record{}
	for name, test := range map[string]struct {
		id     string
		rivals Rivals
		found  *record.Object
		reason string
	}{
		"nothing in the way":   {},
		"an earlier manifest":  {rivals: Rivals{EarlierManifest: true}, reason: conflict},
		"a name that is taken": {rivals: Rivals{DisplayNameTaken: true}, reason: conflict},
		"a twin":               {rivals: Rivals{Twin: twin, DisplayNameTaken: true}, found: twin.Object},
		"a twin with a holder": {rivals: Rivals{Twin: twin, HolderExists: true}, reason: conflict},
		"another workspace":    {rivals: Rivals{Twin: cluster("other", "shop")}, reason: v1alpha1.ReasonForbidden},
		"a pinned twin":        {id: "c-aaaaa", rivals: Rivals{Pinned: twin, Twin: twin}, found: twin.Object},
		"a twin of another ID": {id: "c-bbbbb", rivals: Rivals{Twin: twin}, reason: conflict},
		"an ID that is taken":  {id: "c-aaaaa", rivals: Rivals{Pinned: cluster("fleet-default", "other")}, reason: conflict},
	} {
		manifest := shop()
		manifest.Spec.ClusterID = test.id
		found, trouble := Claim(manifest, test.rivals)
		if found != test.found || (trouble == nil) != (test.reason == "") || trouble != nil && trouble.Reason != test.reason {
			t.Errorf("%s: got %v, %v", name, found, trouble)
		}
	}
}
