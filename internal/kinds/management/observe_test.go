package management

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
)

func TestCandidateIDsNeverChange(t *testing.T) {
	shop := &v1alpha1.GKECluster{ObjectMeta: metav1.ObjectMeta{Namespace: "fleet-default", Name: "shop"}}
	for attempt, want := range []string{"c-ed39e", "c-f75cb"} {
		if got := candidateID(shop, attempt); got != want {
			t.Errorf("attempt %d: got %s, want %s", attempt, got, want)
		}
	}
}
