package export

import (
	"testing"

	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestFoldersSayMoreOnlyForNamesakesThatAreExportedTogether(t *testing.T) {
	var inventory Inventory
	for _, namespace := range []string{"a", "b"} {
		live := rancher.ReadCluster(parse(`metadata: {name: prod, namespace: %s}, spec: {rkeConfig: {}}`, namespace))
		in := rke2.Input{Namespace: namespace, Name: "prod", Live: live}
		inventory.Provisioning = append(inventory.Provisioning, in)
	}
	for namespace, want := range map[string]string{"": "prod_a_clusterv2", "a": "prod"} {
		if got := Clusters(inventory, namespace)[0].Folder; got != want {
			t.Errorf("in namespace %q the folder is %q, want %q", namespace, got, want)
		}
	}
}
