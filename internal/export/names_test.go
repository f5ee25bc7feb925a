package export

import (
	"testing"

	"github.com/drover-dev/drover/internal/rancher"
)

func TestFoldersSayMoreOnlyForNamesakesThatAreExportedTogether(t *testing.T) {
	for namespace, want := range map[string]string{"": "prod_a_clusterv2", "a": "prod"} {
		clusters := []*Cluster{
			{Owner: rancher.Owner{Kind: "ClusterV2", Namespace: "a", Name: "prod"}},
			{Owner: rancher.Owner{Kind: "ClusterV2", Namespace: "b", Name: "prod"}},
		}
		if got := In(namespace, clusters)[0].Folder; got != want {
			t.Errorf("in namespace %q the folder is %q, want %q", namespace, got, want)
		}
	}
}
