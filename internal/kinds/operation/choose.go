package operation

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// choose returns the snapshot that a restore should use, once it has passed every check.
func (p *pass) choose(spec v1alpha1.EtcdRestoreSpec) (*rancher.Snapshot, *problem.Problem) {
	candidates, trouble := p.candidates(spec)
	if trouble != nil {
		return nil, trouble
	}
	candidates = slices.SortedStableFunc(slices.Values(candidates), func(a, b *rancher.Snapshot) int {
		return cmp.Compare(p.rank(a), p.rank(b))
	})
	var refusal *problem.Problem
	for _, snapshot := range candidates {
		why := p.unusable(snapshot, spec.RestoreRKEConfig)
		if why == "" {
			return snapshot, nil
		}
		refusal = problem.Worst(refusal, problem.Stall(v1alpha1.ReasonSnapshotUnusable,
			"snapshot %s cannot be restored, and nothing was written: %s", snapshot.Name, why))
	}
	return nil, refusal
}

// rank puts first the copies that depend least on one machine.
func (p *pass) rank(snapshot *rancher.Snapshot) int {
	isDeadHolder := func(machine *rancher.Machine) bool { return machine.Unreachable && holds(machine, snapshot) }
	switch {
	case snapshot.Storage == rancher.StorageS3:
		return 0
	case slices.ContainsFunc(p.Machines, isDeadHolder):
		return 2
	default:
		return 1
	}
}

func (p *pass) candidates(spec v1alpha1.EtcdRestoreSpec) ([]*rancher.Snapshot, *problem.Problem) {
	if spec.BackupRef == nil {
		return p.named(spec.SnapshotName)
	}
	name := spec.BackupRef.Name
	switch state := p.backup(name); {
	case state == nil && p.yetToRun(name):
		return nil, queued("waiting for EtcdBackup %s", name)
	case state == nil:
		return nil, problem.At("spec.backupRef").Stall(v1alpha1.ReasonSnapshotNotFound,
			"cluster %s has no snapshot from an EtcdBackup named %q; correct the name, or use spec.snapshotName",
			p.Name, name)
	case state.problem != nil && !state.problem.Stalled:
		return nil, queued("waiting for EtcdBackup %s: %s", name, state.problem.Message())
	case state.problem != nil:
		return nil, problem.At("spec.backupRef").Stall(v1alpha1.ReasonSnapshotUnusable,
			"EtcdBackup %s failed: %s. Any copy in its status.snapshots can be restored by spec.snapshotName",
			name, state.problem.Message())
	case len(state.snapshots) == 0 && state.unlisted > 0:
		return nil, queued("waiting for the snapshots of EtcdBackup %s, as Rancher restores only what it lists. %s. "+
			"If that cannot be mended, create an ETCDSnapshot for the file by hand", name, state.whyUnlisted)
	case len(state.snapshots) == 0:
		return nil, problem.At("spec.backupRef").Stall(v1alpha1.ReasonSnapshotNotFound,
			"Rancher no longer has any snapshot of EtcdBackup %s, as they were deleted or went with their machines; "+
				"choose another", name)
	default:
		return state.snapshots, nil
	}
}

func (p *pass) yetToRun(name string) bool {
	backup := p.backupManifest(name)
	return backup != nil && backup.Status.RequestedAt.IsZero() && backup.Status.CompletedAt.IsZero()
}

func (p *pass) named(name string) ([]*rancher.Snapshot, *problem.Problem) {
	var others []string
	for _, snapshot := range p.Snapshots {
		if snapshot.Name == name {
			return []*rancher.Snapshot{snapshot}, nil
		}
		others = append(others, snapshot.Name)
	}
	hint := text.Hint(name, others, "it takes the name of Rancher's object, not of a file")
	if inS3 := p.newestInS3(func(*rancher.Snapshot) bool { return true }); inS3 != nil {
		hint += " (a local snapshot goes with its machine; the newest S3 copy is " + inS3.Name + ")"
	}
	return nil, problem.At("spec.snapshotName").Stall(v1alpha1.ReasonSnapshotNotFound,
		"Rancher has no snapshot %q, and nothing was written; %s", name, hint)
}

// unusable returns why a snapshot cannot be restored in a mode, or "".
func (p *pass) unusable(snapshot *rancher.Snapshot, mode v1alpha1.RestoreMode) string {
	taken := snapshot.Summary().KubernetesVersion
	unreachable := p.unreachable(snapshot)
	switch {
	case snapshot.Cluster != p.holder.GetName():
		return "it is not a snapshot of cluster " + p.Name
	case snapshot.Deleting, p.discarded(snapshot):
		return "it is being deleted"
	case !snapshot.Successful:
		return "it did not succeed: " + cmp.Or(snapshot.FailureToShow(p.Cluster), "Rancher does not show it as ready")
	case unreachable != "":
		sameFile := func(other *rancher.Snapshot) bool { return other.File == snapshot.File }
		if inS3 := p.newestInS3(sameFile); inS3 != nil && inS3 != snapshot {
			return unreachable + "; restore its S3 copy, " + inS3.Name
		}
		return unreachable
	case mode != v1alpha1.RestoreNone && snapshot.NoMetadata != "":
		return snapshot.NoMetadata + ", so only restoreRKEConfig: none works; it was taken on " +
			cmp.Or(taken, "an unknown version")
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
	case taken != "" && !rancher.SameDistribution(taken, current):
		return "it was taken on " + taken + ", another distribution than the cluster's"
	case mode == v1alpha1.RestoreNone && before125(taken) && !before125(current):
		return "Rancher refuses data from before Kubernetes 1.25 on a later version; " +
			"use restoreRKEConfig: kubernetesVersion"
	default:
		return ""
	}
}
