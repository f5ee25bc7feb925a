package rke2

import (
	"slices"
	"strings"
	"time"

	"github.com/rancher/wrangler/v3/pkg/name"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/kinds/operation"
)

const (
	// snapshotLifetime is how long a snapshot is good for an upgrade that something else then holds up.
	snapshotLifetime = time.Hour
	// snapshotDuration is the longest that taking a snapshot can last.
	// A backup completes later only if its files were listed late.
	snapshotDuration = 30 * time.Minute
)

// snapshotBefore returns what an upgrade still needs of its snapshot. The snapshot is an ordinary
// EtcdBackup, so it queues, reports and restores like any other.
func (p *planner) snapshotBefore(steps []*plan.Step) (*problem.Problem, []plan.Write) {
	wanted := p.Manifest.Spec.Rollout.SnapshotBeforeUpgrade
	turnedOff := wanted != nil && !*wanted
	i := slices.IndexFunc(steps, func(step *plan.Step) bool { return step.UpgradeTo != "" })
	if i < 0 || turnedOff || !p.hasBeenUp() {
		return nil, nil
	}
	// A restore starts another history, which an earlier snapshot knows nothing of.
	upgrade := jsontree.Digest(p.Live.ID, p.liveVersion(), steps[i].UpgradeTo, p.rolledBack.Request)
	if latest := p.latestBackup(v1alpha1.BeforeUpgradeLabel, upgrade); latest != nil {
		switch {
		case meta.IsStatusConditionTrue(latest.Status.Conditions, v1alpha1.ConditionStalled):
			return p.snapshotFailed("the upgrade has no snapshot, as", latest), nil
		case !meta.IsStatusConditionTrue(latest.Status.Conditions, v1alpha1.ConditionReady):
			return awaitingSnapshot(latest.Name).Adding(progressOf(latest)), nil
		case p.servesUpgrade(latest.Status):
			return nil, nil
		}
	}
	version, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(steps[i].UpgradeTo), ".", "-"), "+")
	backup := p.newBackup("before-"+version, v1alpha1.BeforeUpgradeLabel, upgrade)
	return awaitingSnapshot(jsontree.Get[string](backup, "/metadata/name")), []plan.Write{{After: backup}}
}

// latestBackup returns the newest EtcdBackup that Drover made for an occasion, or nil.
func (in Input) latestBackup(label, occasion string) *v1alpha1.EtcdBackup {
	backups := slices.DeleteFunc(slices.Clone(in.Backups), func(backup *v1alpha1.EtcdBackup) bool {
		return backup.Labels[label] != occasion || decision.Deleting(backup)
	})
	if len(backups) == 0 {
		return nil
	}
	return slices.MaxFunc(backups, decision.CompareAge)
}

// snapshotFailed ends a sentence with why a stalled backup failed.
func (in Input) snapshotFailed(opening string, backup *v1alpha1.EtcdBackup) *problem.Problem {
	stalled := meta.FindStatusCondition(backup.Status.Conditions, v1alpha1.ConditionStalled)
	return problem.Stall(v1alpha1.ReasonSnapshotFailed, "%s EtcdBackup %s failed: %s. To try again: %s",
		opening, backup.Name, strings.TrimSuffix(stalled.Message, ". To try again, use a new name"),
		text.ShellWords("kubectl", "-n", in.Namespace, "delete", "etcdbackups.drover.dev", backup.Name))
}

// servesUpgrade reports whether a successful backup still has a copy, and is recent.
func (p *planner) servesUpgrade(backup v1alpha1.EtcdBackupStatus) bool {
	takenAt := backup.CompletedAt.Time
	if !backup.RequestedAt.IsZero() {
		takenAt = decision.Earliest(takenAt, backup.RequestedAt.Add(snapshotDuration))
	}
	hasCopy := len(backup.Snapshots) > 0 || backup.Unlisted > 0
	return hasCopy && p.now.Before(takenAt.Add(snapshotLifetime))
}

// progressOf returns what a backup that is under way says of itself, as the end of a sentence.
func progressOf(backup *v1alpha1.EtcdBackup) string {
	if waiting := meta.FindStatusCondition(backup.Status.Conditions, v1alpha1.ConditionReconciling); waiting != nil {
		return ": " + waiting.Message
	}
	return ""
}

func awaitingSnapshot(backup string) *problem.Problem {
	return problem.Wait(v1alpha1.ReasonAwaitingSnapshot, "the upgrade starts once EtcdBackup %s has taken a snapshot",
		backup)
}

// newBackup names the backup after the requests that came before it, so that a crash makes no second one,
// and a new attempt is not taken for the last.
func (p *planner) newBackup(purpose, label, occasion string) jsontree.Object {
	var earlier []string
	for _, receipt := range p.backupReceipts() {
		earlier = append(earlier, receipt.Name)
	}
	backup := name.SafeConcatName(p.Name, purpose, jsontree.Digest(occasion, earlier)[:6])
	return operation.NewBackup(p.Live, backup, jsontree.Object{label: occasion})
}
