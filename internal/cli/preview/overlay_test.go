package preview

import (
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store/listing"
)

func TestPruneSparesTheBackupsThatDroverMade(t *testing.T) {
	for label, pruned := range map[string]bool{
		"team": true, v1alpha1.BeforeUpgradeLabel: false, v1alpha1.AfterLossLabel: false,
	} {
		backup := parse(t, "kind: EtcdBackup, metadata: {namespace: ns, name: b, labels: {"+label+": x}}")
		p := newPreviewer(Options{})
		p.listing = listing.New(nil)
		p.stored[ownerOf(backup)] = backup
		p.applied[record.Owner{Kind: v1alpha1.KindClusterV2, Namespace: "ns", Name: "prod"}] = jsontree.Object{}
		p.prune()
		if got := p.Prunes(ownerOf(backup)); got != pruned {
			t.Errorf("with the label %s: pruned is %t, want %t", label, got, pruned)
		}
	}
}
