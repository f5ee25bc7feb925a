package hosted

import (
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
)

func TestNodesOfAReplacedGKEPoolStayUnderItsName(t *testing.T) {
	for inGKE, want := range map[string]string{"web": "web", "web-1a2b3c": "web", "web-copy": "web-copy"} {
		labels := map[string]any{"cloud.google.com/gke-nodepool": inGKE, v1alpha1.NodePoolLabel: "web"}
		node := map[string]any{"status": map[string]any{"nodeLabels": labels}}
		if got := CloudUnderTest.describeNode(node).Pool; got != want {
			t.Errorf("a node of %s is under %s, want %s", inGKE, got, want)
		}
	}
}
