package etcd

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/suggest"
)

// choose returns the snapshot that a restore should use, once it has passed every check.
func (p *pass) choose(spec v1alpha1.EtcdRestoreSpec) (*rancher.Snapshot, *plan.Problem) {
	candidates, problem := p.candidates(spec)
	if problem != nil {
		return nil, problem
	}
	// An S3 copy does not depend on any one machine.
	candidates = slices.SortedStableFunc(slices.Values(candidates), func(a, b *rancher.Snapshot) int { return cmp.Compare(b.Storage, a.Storage) })
	for _, snapshot := range candidates {
		if p.unusable(snapshot, spec.RestoreRKEConfig) == "" {
			return snapshot, nil
		}
	}
	return nil, plan.Stall(v1alpha1.ReasonSnapshotUnusable, "snapshot %s cannot be restored, and nothing was written: %s",
		candidates[0].Name, p.unusable(candidates[0], spec.RestoreRKEConfig))
}

func (p *pass) candidates(spec v1alpha1.EtcdRestoreSpec) ([]*rancher.Snapshot, *plan.Problem) {
	if spec.BackupRef == nil {
		return p.named(spec.SnapshotName)
	}
	name := spec.BackupRef.Name
	switch state := p.backup(name); {
	case state == nil && slices.ContainsFunc(p.Backups, func(backup *v1alpha1.EtcdBackup) bool {
		return backup.Name == name && backup.Status.RequestedAt.IsZero() && backup.Status.CompletedAt.IsZero()
	}),
		state != nil && state.problem != nil && !state.problem.Stalled:
		return nil, queued("waiting for EtcdBackup %s", name)
	case state == nil:
		return nil, plan.Stall(v1alpha1.ReasonSnapshotNotFound, "spec.backupRef: cluster %s has no snapshot from an EtcdBackup named %q; correct the name, or use spec.snapshotName", p.Name, name)
	case state.problem != nil:
		return nil, plan.Stall(v1alpha1.ReasonSnapshotUnusable,
			"spec.backupRef: EtcdBackup %s failed: %s. Any copy in its status.snapshots can be restored by spec.snapshotName", name, state.problem.Message)
	case len(state.snapshots) == 0:
		return nil, plan.Stall(v1alpha1.ReasonSnapshotNotFound,
			"spec.backupRef: Rancher no longer has any snapshot of EtcdBackup %s, as local ones are lost with their machines; choose another", name)
	default:
		return state.snapshots, nil
	}
}

func (p *pass) named(name string) ([]*rancher.Snapshot, *plan.Problem) {
	var others []string
	for _, snapshot := range p.Snapshots {
		if snapshot.Name == name {
			return []*rancher.Snapshot{snapshot}, nil
		}
		others = append(others, snapshot.Name)
	}
	hint := suggest.Hint(name, others, "it takes the name of Rancher's object, not of a file")
	if inS3 := p.newestInS3(func(*rancher.Snapshot) bool { return true }); inS3 != nil {
		hint += " (a local snapshot goes with its machine; the newest S3 copy is " + inS3.Name + ")"
	}
	return nil, plan.Stall(v1alpha1.ReasonSnapshotNotFound, "spec.snapshotName: Rancher has no snapshot %q, and nothing was written; %s", name, hint)
}

func (p *pass) newestInS3(matches func(*rancher.Snapshot) bool) *rancher.Snapshot {
	return Newest(slices.DeleteFunc(p.own(), func(snapshot *rancher.Snapshot) bool {
		return snapshot.Storage != rancher.StorageS3 || !matches(snapshot)
	}))
}

// own returns the cluster's own snapshots.
func (p *pass) own() []*rancher.Snapshot {
	return slices.DeleteFunc(slices.Clone(p.Snapshots), func(snapshot *rancher.Snapshot) bool { return snapshot.Cluster != p.holder.GetName() })
}

// Newest returns the latest successful snapshot, in S3 if it has a copy there, or nil.
func Newest(snapshots []*rancher.Snapshot) *rancher.Snapshot {
	var newest *rancher.Snapshot
	for _, snapshot := range snapshots {
		if snapshot.Successful && (newest == nil || cmp.Or(snapshot.CreatedAt.Compare(newest.CreatedAt.Time), cmp.Compare(snapshot.Storage, newest.Storage)) > 0) {
			newest = snapshot
		}
	}
	return newest
}

// unusable returns why a snapshot cannot be restored in a mode, or "".
func (p *pass) unusable(snapshot *rancher.Snapshot, mode v1alpha1.RestoreMode) string {
	taken := snapshot.Summary().KubernetesVersion
	switch {
	case snapshot.Cluster != p.holder.GetName():
		return "it is not a snapshot of cluster " + p.Name
	case snapshot.Deleting:
		return "it is being deleted"
	case !snapshot.Successful:
		return "it did not succeed: " + cmp.Or(snapshot.Failure, "Rancher does not show it as ready")
	case p.unreachable(snapshot) != "":
		if inS3 := p.newestInS3(func(other *rancher.Snapshot) bool { return other.File == snapshot.File }); inS3 != nil && inS3 != snapshot {
			return p.unreachable(snapshot) + "; restore its S3 copy, " + inS3.Name
		}
		return p.unreachable(snapshot)
	case mode != v1alpha1.RestoreNone && snapshot.NoMetadata != "":
		return snapshot.NoMetadata + ", so only restoreRKEConfig: none works; it was taken on " + cmp.Or(taken, "an unknown version")
	case mode == v1alpha1.RestoreAll && !snapshot.HasConfig:
		return "its metadata has no rkeConfig; use restoreRKEConfig: kubernetesVersion"
	default:
		return incompatible(taken, p.kubernetesVersion(), mode)
	}
}

// incompatible returns why data taken on one version cannot be restored into a cluster on another, or "".
func incompatible(taken, current string, mode v1alpha1.RestoreMode) string {
	before125 := func(name string) bool {
		parsed, err := version.ParseGeneric(name)
		return err == nil && parsed.LessThan(version.MajorMinor(1, 25))
	}
	switch {
	case taken != "" && strings.Contains(taken, "k3s") != strings.Contains(current, "k3s"):
		return "it was taken on " + taken + ", another distribution than the cluster's"
	case mode == v1alpha1.RestoreNone && before125(taken) && !before125(current):
		return "Rancher refuses data from before Kubernetes 1.25 on a later version; use restoreRKEConfig: kubernetesVersion"
	default:
		return ""
	}
}
