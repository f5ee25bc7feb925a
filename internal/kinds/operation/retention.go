package operation

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	// keptBeforeUpgrades is how many of the backups that Drover makes by itself a cluster keeps.
	keptBeforeUpgrades = 3
	// uncutNameLength is how much of a generated name survives however long it is.
	uncutNameLength = 56
)

// madeBeforeUpgrade reports whether a manifest is one that Drover made, and that nobody has asked to keep.
// The label alone would also take in someone's copy of such a manifest.
func (p *pass) madeBeforeUpgrade(manifest *v1alpha1.EtcdBackup) bool {
	prefix := p.Name + "-before-"
	return manifest.Labels[v1alpha1.BeforeUpgradeLabel] != "" &&
		strings.HasPrefix(manifest.Name, prefix[:min(len(prefix), uncutNameLength)]) &&
		manifest.Spec.DeletionPolicy != v1alpha1.DeletionPolicyOrphan
}

// upgradeOf returns what a new receipt says of the upgrade that its backup comes before.
func (p *pass) upgradeOf(manifest *v1alpha1.EtcdBackup) string {
	if !p.madeBeforeUpgrade(manifest) {
		return ""
	}
	return manifest.Labels[v1alpha1.BeforeUpgradeLabel]
}

// underRetention leaves out what format 1 took: nobody could ask to keep that, and it told its files by the clock.
func (p *pass) underRetention(receipt *record.BackupReceipt) bool {
	manifest := p.backupManifest(receipt.Name)
	return receipt.Upgrade != "" && !receipt.Doubtful && (manifest == nil || p.madeBeforeUpgrade(manifest))
}

// surplus names the backups from before upgrades that newer ones have replaced. Only one that can still be
// restored replaces another. An upgrade that is tried again each hour must not push out those before it.
func (p *pass) surplus() (names []string) {
	kept := sets.New[string]()
	for i := range slices.Backward(p.receipts.Backups) {
		switch receipt := &p.receipts.Backups[i]; {
		case !p.underRetention(receipt):
		case kept.Len() >= keptBeforeUpgrades, kept.Has(receipt.Upgrade):
			names = append(names, receipt.Name)
		case p.restorable(receipt):
			kept.Insert(receipt.Upgrade)
		}
	}
	return names
}

func (p *pass) restorable(receipt *record.BackupReceipt) bool {
	kept := receipt.FailureReason == "" && !receipt.Discarded && receipt.DiscardAt.IsZero()
	successful := func(snapshot *rancher.Snapshot) bool { return snapshot.Successful }
	return kept && (receipt.Unlisted.Any() || slices.ContainsFunc(p.listed(receipt), successful))
}

// removeOwnManifest deletes a manifest that Drover made, now that its files are gone.
func (p *pass) removeOwnManifest(manifest *v1alpha1.EtcdBackup) {
	if manifest == nil || decision.Deleting(manifest) || !p.madeBeforeUpgrade(manifest) {
		return
	}
	var stub unstructured.Unstructured
	stub.SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(v1alpha1.KindEtcdBackup))
	stub.SetNamespace(manifest.Namespace)
	stub.SetName(manifest.Name)
	stub.SetUID(manifest.UID)
	stub.SetResourceVersion(manifest.ResourceVersion)
	p.result.Writes = append(p.result.Writes, plan.Write{Before: stub.Object})
}
