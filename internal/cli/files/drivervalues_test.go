package files

import (
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

func TestRewrittenNumberPassesOnlyIfItIsStoredAlready(t *testing.T) {
	const pool = `{apiVersion: drover.dev/v1alpha1, kind: MachinePool, metadata: {name: a},
  spec: {clusterRef: {name: prod}, workerRole: true, quantity: 1,
    machineConfig: {driver: acme, values: {image: IMAGE}}}}`
	admit := func(image string, stored jsontree.Object) (jsontree.Object, []error) {
		documents, err := Read([]string{"-"}, strings.NewReader(strings.Replace(pool, "IMAGE", image, 1)))
		if err != nil {
			t.Fatal(err)
		}
		return documents[0].Object, documents[0].Admit(stored)
	}
	stored, _ := admit("22.1", nil)
	if _, errs := admit("22.10", nil); len(errs) != 1 || !strings.Contains(errs[0].Error(), "replaces") {
		t.Errorf("as a new value: %v", errs)
	}
	if _, errs := admit("22.10", stored); len(errs) > 0 {
		t.Errorf("as a stored value: %v", errs)
	}
}
