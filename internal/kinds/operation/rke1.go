package operation

import (
	"cmp"
	"slices"
	"time"

	"github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1/snapshotutil"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// Paths in the management cluster of an RKE1 cluster.
const (
	rke1Config  jsontree.Path = "/spec/rancherKubernetesEngineConfig"
	rke1Version               = rke1Config + "/kubernetesVersion"
	rke1Backups               = rke1Config + "/services/etcd/backupConfig"
	rke1Restore               = rke1Config + "/restore"
)

// RKE1Restored is an annotation that Rancher sets to "true" as it clears a restore that it has carried out,
// and to "false" once the workers have followed.
const RKE1Restored = "rke.cattle.io/restore"

// workersPatience is how long a restore waits for the workers to follow the one before.
// In a broken cluster they never do.
const workersPatience = 2 * time.Minute

// rke1 is the protocol of RKE1: a backup is an object of Rancher's, and being named after the manifest
// is its own receipt; a restore is an edit of the management cluster.
type rke1 struct{ *pass }

// RKE1BackupPrefix starts the name of each backup that Drover asks of an RKE1 cluster.
func RKE1BackupPrefix(clusterID string) string { return clusterID + "-drover-" }

func rke1BackupName(cluster *record.Object, backup string) string {
	return RKE1BackupPrefix(cluster.GetName()) + jsontree.Digest(backup)
}

func (r rke1) objectName(backup string) string { return rke1BackupName(r.RKE1, backup) }

func restoresRKE1(cluster *record.Object) bool {
	return jsontree.Get[bool](cluster.Object, rke1Restore+"/restore")
}

// nodeVersion rises by one as Rancher clears a restore that it has carried out, and with each upgrade of the workers.
func nodeVersion(cluster *record.Object) int64 {
	return jsontree.Get[int64](cluster.Object, "/status/nodeVersion")
}

// nodeVersionAfterRestore is what nodeVersion will be once no restore runs.
func nodeVersionAfterRestore(cluster *record.Object) int64 {
	if restoresRKE1(cluster) {
		return nodeVersion(cluster) + 1
	}
	return nodeVersion(cluster)
}

func (r rke1) kubernetesVersion() string { return jsontree.Get[string](r.RKE1.Object, rke1Version) }

func (rke1) trackBackups() {}

func (r rke1) backup(name string) *backupState {
	i := slices.IndexFunc(r.Snapshots, func(snapshot *rancher.Snapshot) bool {
		return snapshot.Name == r.objectName(name)
	})
	if i < 0 {
		return r.backupFromReceipt(name)
	}
	snapshot := r.Snapshots[i]
	state := &backupState{
		Receipt: record.Receipt{KubernetesVersion: snapshot.KubernetesVersion, RequestedAt: snapshot.CreatedAt.Time},
		source:  v1alpha1.VersionFromRequest, snapshots: []*rancher.Snapshot{snapshot},
	}
	switch {
	case snapshot.Failure != "":
		state.problem = problem.Stall(v1alpha1.ReasonSnapshotFailed, "Rancher reports: %s", snapshot.Failure)
	case snapshot.NoMetadata != "":
		state.problem = problem.Stall(v1alpha1.ReasonSnapshotUnusable,
			"someone has edited backup %s: %s; take another, with a new name", snapshot.Name, snapshot.NoMetadata)
	case !snapshot.Successful:
		state.problem = r.awaitBackup(name, snapshot)
		return state
	}
	state.CompletedAt = snapshot.RKE1.CompletedAt
	return state
}

func (r rke1) awaitBackup(name string, snapshot *rancher.Snapshot) *problem.Problem {
	if manifest := r.backupManifest(name); manifest != nil {
		deadline := deadlineOf(manifest)
		if !r.now.Before(deadline) {
			return problem.Stall(v1alpha1.ReasonTimedOut,
				"Rancher has not completed backup %s within spec.timeout; see its log", snapshot.Name)
		}
		r.result.WakeBy(deadline)
	}
	return problem.Wait(v1alpha1.ReasonSnapshotting, "waiting for Rancher to complete backup %s", snapshot.Name)
}

func (r rke1) backupMustWait() *problem.Problem {
	const appliedVersion = "/status/appliedSpec/rancherKubernetesEngineConfig/kubernetesVersion"
	applied := jsontree.Get[string](r.RKE1.Object, appliedVersion)
	upgrading := applied != "" && applied != r.kubernetesVersion()
	unfinished := slices.IndexFunc(r.Snapshots, func(snapshot *rancher.Snapshot) bool {
		return !snapshot.Successful && snapshot.Failure == "" && r.now.Before(snapshot.CreatedAt.Add(defaultTimeout))
	})
	switch {
	case jsontree.Get[any](r.RKE1.Object, rke1Backups) == nil:
		return problem.Invalid(
			"Rancher backs up an RKE1 cluster only if it has services.etcd.backupConfig; add that to cluster %s",
			r.Name)
	case r.kubernetesVersion() == "", upgrading:
		return queued("waiting for the cluster to reach its Kubernetes version")
	case unfinished >= 0:
		// Rancher runs one at a time, and looks at its own queue only every five minutes.
		r.result.WakeBy(r.Snapshots[unfinished].CreatedAt.Add(defaultTimeout))
		return queued("waiting for Rancher's backup %s", r.Snapshots[unfinished].Name)
	default:
		return r.restoreMustWait()
	}
}

// requestBackup fills both status fields itself.
// Rancher's controller never does, and without them the backup cannot be restored.
func (r rke1) requestBackup(manifest *v1alpha1.EtcdBackup) {
	name := manifest.Name
	packed, err := snapshotutil.CompressInterface(r.RKE1.Object)
	if err != nil {
		panic(err) // It was decoded from JSON, and is written to memory.
	}
	r.result.Writes = append(r.result.Writes, plan.Write{After: jsontree.Object{
		"apiVersion": "management.cattle.io/v3", "kind": "EtcdBackup",
		"metadata": jsontree.Object{
			"namespace":   r.RKE1.GetName(),
			"name":        r.objectName(name),
			"annotations": jsontree.Object{v1alpha1.BackupAnnotation: name},
		},
		"spec":   jsontree.Object{"clusterId": r.RKE1.GetName(), "manual": true},
		"status": jsontree.Object{"kubernetesVersion": r.kubernetesVersion(), "clusterObject": packed},
	}})
}

func (r rke1) unreachable(snapshot *rancher.Snapshot) string {
	if snapshot.Storage == rancher.StorageS3 && jsontree.Get[any](r.RKE1.Object, rke1Backups+"/s3BackupConfig") == nil {
		return "it is in S3, and the cluster has no s3BackupConfig"
	}
	return ""
}

func (r rke1) restoreMustWait() *problem.Problem {
	if restoresRKE1(r.RKE1) {
		return queued("waiting for the restore from %s to finish",
			jsontree.Get[string](r.RKE1.Object, rke1Restore+"/snapshotName"))
	}
	return nil
}

func (r rke1) requestRestore(snapshot *rancher.Snapshot, mode v1alpha1.RestoreMode) (int64, *problem.Problem) {
	var earlier jsontree.Object
	var paths []jsontree.Path
	switch mode { // RestoreNone takes nothing back but the data.
	case v1alpha1.RestoreKubernetesVersion:
		earlier = jsontree.Object{}
		paths = []jsontree.Path{rke1Version}
		jsontree.Set(earlier, rke1Version, snapshot.KubernetesVersion)
	case v1alpha1.RestoreAll:
		var err error
		earlier, err = rancher.Unpack(snapshot.RKE1.PackedCluster)
		if err != nil || jsontree.Get[string](earlier, rke1Version) == "" {
			return 0, problem.Stall(v1alpha1.ReasonSnapshotUnusable,
				"backup %s holds no readable RKE configuration, and nothing was written; "+
					"use restoreRKEConfig: kubernetesVersion", snapshot.Name)
		}
		paths = []jsontree.Path{
			rke1Config, "/spec/defaultPodSecurityAdmissionConfigurationTemplateName",
			"/spec/clusterAgentDeploymentCustomization", "/spec/fleetAgentDeploymentCustomization",
		}
	}
	if trouble := cmp.Or(r.awaitUpdate(), r.awaitWorkers()); trouble != nil {
		return 0, trouble
	}
	r.edits = append(r.edits, func(cluster jsontree.Object) {
		for _, path := range paths {
			jsontree.Transfer(cluster, earlier, path)
		}
		// Otherwise an earlier restore's mark would pass for this one's.
		jsontree.Remove(cluster, record.Annotations.Child(RKE1Restored))
		jsontree.Set(cluster, rke1Restore, jsontree.Object{
			"restore": true, "snapshotName": r.RKE1.GetName() + ":" + snapshot.Name,
		})
	})
	return nodeVersion(r.RKE1) + 1, nil
}

// awaitUpdate holds a restore while RKE runs. As a run succeeds, Rancher clears any request that it finds, and marks
// it as carried out, though the run began without it.
func (r rke1) awaitUpdate() *problem.Problem {
	if rancher.ReadCondition(r.RKE1.Object, "Updated").Status != string(metav1.ConditionUnknown) {
		return nil
	}
	return queued("waiting for Rancher's update of the cluster to succeed or fail, as it would drop a restore")
}

func (r rke1) awaitWorkers() *problem.Problem {
	if r.RKE1.Annotation(RKE1Restored) != "true" {
		return nil
	}
	// Each restore adds a receipt, so the wait after it is a new one.
	history, since := r.moment.History.Awaiting(jsontree.Digest(r.receipts), r.now)
	r.moment.History = history
	giveUpAt := since.Add(workersPatience)
	if !r.now.Before(giveUpAt) {
		return nil
	}
	r.result.WakeBy(giveUpAt)
	return queued("waiting for Rancher to update the workers after an earlier restore")
}

func (r rke1) restoreRequest() string {
	if r.restoreMustWait() == nil {
		return ""
	}
	return jsontree.Get[string](r.RKE1.Object, rke1Restore+"/snapshotName")
}

// restoreProgress knows no phases: Rancher clears the request when it is done, and leaves a mark.
func (r rke1) restoreProgress(receipt record.RestoreReceipt) (phase, detail string, present bool) {
	if r.restoreMustWait() == nil {
		return rancher.PhaseFinished, "", r.RKE1.Annotation(RKE1Restored) != ""
	}
	return "Restore", rancher.ReadCondition(r.RKE1.Object, "Updated").Message,
		jsontree.Get[string](r.RKE1.Object, rke1Restore+"/snapshotName") == r.RKE1.GetName()+":"+receipt.Snapshot
}

func (rke1) restoreObstacle(record.RestoreReceipt) *problem.Problem { return nil }
