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

// underRetention reports whether a backup counts towards keptBeforeUpgrades. Those that format 1 took do not:
// nobody could ask to keep them, and their files were told from others only by the clock.
func (p *pass) underRetention(receipt *record.BackupReceipt) bool {
	manifest := p.backupManifest(receipt.Name)
	stillDrovers := manifest == nil || p.madeBeforeUpgrade(manifest)
	return receipt.Upgrade != "" && !receipt.Doubtful && stillDrovers
}

// surplus names the backups from before upgrades that newer ones have replaced. Only a backup that can still be
// restored replaces another. Of several for one upgrade only the newest stays, so that an upgrade that is tried
// again each hour does not push out the backups of earlier upgrades.
func (p *pass) surplus() (names []string) {
	kept := sets.New[string]()
	for i := range slices.Backward(p.receipts.Backups) {
		receipt := &p.receipts.Backups[i]
		if !p.underRetention(receipt) {
			continue
		}
		switch {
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
	hasCopy := receipt.Unlisted.Any() || slices.ContainsFunc(p.listed(receipt), successful)
	return kept && hasCopy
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
