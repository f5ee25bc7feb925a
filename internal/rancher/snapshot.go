package rancher

import (
	"cmp"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// Where a snapshot is stored.
const (
	StorageLocal = "local"
	StorageS3    = "s3"
)

// SnapshotClusterLabel names the cluster of each ETCDSnapshot that Rancher mirrors.
const SnapshotClusterLabel = "rke.cattle.io/cluster-name"

// Snapshot is an ETCDSnapshot, or for RKE1 a management.cattle.io EtcdBackup.
type Snapshot struct {
	// Its KubernetesVersion is from its own metadata; if that is empty, NoMetadata says why.
	v1alpha1.Snapshot
	NoMetadata string
	// HasConfig is set if the metadata supports a restore of mode all.
	HasConfig bool

	Cluster, File string
	Successful    bool
	Deleting      bool
	// Failure is set if it failed, as opposed to not being ready yet.
	Failure string
	// Machine owns a local snapshot.
	Machine string
	// Folder is where in its bucket it lies.
	Folder string
	// Credential is the S3 credential that it names. Only one that was made by hand does.
	Credential string
	// ByHand is set if it mirrors no file of the cluster, so that it does not go when the file does.
	ByHand bool
	Stamps Stamps
	// Namespace and resourceVersion are for a write.
	Namespace, resourceVersion string
	// RKE1 is nil unless it is an EtcdBackup.
	RKE1 *RKE1Backup
}

// Stamps are what Drover has written on a snapshot.
type Stamps struct {
	// Version is the Kubernetes version in an annotation, and VersionLabel the same as a label can hold it.
	Version, VersionLabel string
	// Backup names the manifest that asked for the snapshot.
	Backup string
}

// RKE1Backup is what only an RKE1 cluster's snapshot has.
type RKE1Backup struct {
	// PackedCluster is the whole management cluster that the backup holds.
	PackedCluster string
	CompletedAt   time.Time
	// Stub is enough of the object to delete it.
	Stub jsontree.Object
}

var (
	versionStamp      = record.Annotations.Child(v1alpha1.KubernetesVersionKey)
	versionLabelStamp = record.Labels.Child(v1alpha1.KubernetesVersionKey)
	backupStamp       = record.Annotations.Child(v1alpha1.BackupAnnotation)
)

// ReadStamps returns those of an ETCDSnapshot.
func ReadStamps(raw jsontree.Object) Stamps {
	return Stamps{
		Version:      jsontree.Get[string](raw, versionStamp),
		VersionLabel: jsontree.Get[string](raw, versionLabelStamp),
		Backup:       jsontree.Get[string](raw, backupStamp),
	}
}

// With returns as much of the ETCDSnapshot as a patch needs, with those stamps.
func (s *Snapshot) With(stamps Stamps) jsontree.Object {
	stub := jsontree.Object{
		"apiVersion": SnapshotKind.GroupVersion().String(), "kind": SnapshotKind.Kind,
		"metadata": jsontree.Object{"namespace": s.Namespace, "name": s.Name, "resourceVersion": s.resourceVersion},
	}
	for path, value := range map[jsontree.Path]string{
		versionStamp: stamps.Version, versionLabelStamp: stamps.VersionLabel, backupStamp: stamps.Backup,
	} {
		if value != "" {
			jsontree.Set(stub, path, value)
		}
	}
	return stub
}

// ReadSnapshot returns the view of an ETCDSnapshot.
func ReadSnapshot(raw jsontree.Object) *Snapshot {
	file := jsontree.Get[jsontree.Object](raw, "/snapshotFile")
	labelledCluster := jsontree.Get[string](raw, record.Labels.Child(SnapshotClusterLabel))
	snapshot := &Snapshot{
		Snapshot: v1alpha1.Snapshot{
			Name:      jsontree.Get[string](raw, "/metadata/name"),
			Node:      jsontree.Get[string](file, "/nodeName"),
			Storage:   StorageLocal,
			Size:      jsontree.Get[int64](file, "/size"),
			CreatedAt: readTime(file, "/createdAt"),
		},
		Cluster:    cmp.Or(jsontree.Get[string](raw, "/spec/clusterName"), labelledCluster),
		File:       jsontree.Get[string](file, "/name"),
		Folder:     jsontree.Get[string](file, "/s3/folder"),
		Credential: jsontree.Get[string](file, "/s3/cloudCredentialName"),
		Successful: file["status"] == "successful",
		Deleting:   deleting(raw),
		ByHand:     jsontree.Get[string](raw, record.Annotations.Child("etcdsnapshot.rke.io/snapshot-name")) == "",
		Stamps:     ReadStamps(raw),

		Namespace:       jsontree.Get[string](raw, "/metadata/namespace"),
		resourceVersion: jsontree.Get[string](raw, "/metadata/resourceVersion"),
	}
	storage := jsontree.Get[string](raw, record.Annotations.Child("etcdsnapshot.rke.io/storage"))
	if file["s3"] != nil || storage == StorageS3 {
		snapshot.Storage = StorageS3
	}
	if !snapshot.Successful {
		snapshot.Failure = jsontree.Get[string](file, "/message")
	}
	owner := jsontree.Entry(raw, "/metadata/ownerReferences", "kind", "Machine")
	snapshot.Machine = jsontree.Get[string](owner, "/name")
	snapshot.setMetadata(DecodeSnapshotMetadata(jsontree.Get[string](file, "/metadata")))
	return snapshot
}

func (s *Snapshot) setMetadata(metadata SnapshotMetadata, err error) {
	s.KubernetesVersion = metadata.KubernetesVersion
	s.HasConfig = metadata.HasConfig
	if err != nil {
		s.NoMetadata = err.Error()
	}
}

// Summary returns the snapshot as a status shows it, with the stamped version if it has none of its own.
func (s *Snapshot) Summary() v1alpha1.Snapshot {
	summary := s.Snapshot
	summary.KubernetesVersion = cmp.Or(s.KubernetesVersion, s.Stamps.Version)
	return summary
}

// FailureToShow withholds the failure if the cluster has ever had a value from a Secret. The text may quote one
// that has changed since, and so can no longer be masked.
func (s *Snapshot) FailureToShow(cluster *Cluster) string {
	if s.Failure == "" || cluster.Record == nil || len(cluster.Record.SecretPaths()) == 0 {
		return s.Failure
	}
	return "see snapshotFile.message of its ETCDSnapshot"
}

// OnDemand reports whether someone asked for the snapshot, as opposed to a schedule.
func (s *Snapshot) OnDemand() bool { return strings.HasPrefix(s.File, "on-demand-") }

func readTime(raw any, path jsontree.Path) metav1.Time {
	parsed, _ := time.Parse(time.RFC3339, jsontree.Get[string](raw, path)) // Zero stands for unknown.
	return metav1.NewTime(parsed.Truncate(time.Second))
}

// ReadRKE1Backup returns the view of a management.cattle.io EtcdBackup, which stands for its file.
func ReadRKE1Backup(raw jsontree.Object) *Snapshot {
	completed := ReadCondition(raw, "Completed")
	snapshot := &Snapshot{
		Snapshot: v1alpha1.Snapshot{
			Name:              jsontree.Get[string](raw, "/metadata/name"),
			Storage:           StorageLocal,
			CreatedAt:         readTime(raw, "/metadata/creationTimestamp"),
			KubernetesVersion: jsontree.Get[string](raw, "/status/kubernetesVersion"),
		},
		Cluster:    jsontree.Get[string](raw, "/spec/clusterId"),
		File:       jsontree.Get[string](raw, "/metadata/name"),
		Namespace:  jsontree.Get[string](raw, "/metadata/namespace"),
		Successful: completed.IsTrue(),
		Deleting:   deleting(raw),
		RKE1: &RKE1Backup{
			PackedCluster: jsontree.Get[string](raw, "/status/clusterObject"),
			Stub:          stubOf(raw, "/metadata/uid").Object,
		},
	}
	if jsontree.Get[any](raw, "/spec/backupConfig/s3BackupConfig") != nil {
		snapshot.Storage = StorageS3
	}
	if condition := RawCondition(raw, "Completed"); condition != nil {
		snapshot.RKE1.CompletedAt = cmp.Or(readTime(condition, "/lastUpdateTime"), snapshot.CreatedAt).Time
	}
	if completed.IsFalse() {
		snapshot.Failure = cmp.Or(completed.Message, "no reason given")
	}
	snapshot.HasConfig = snapshot.RKE1.PackedCluster != "" && snapshot.KubernetesVersion != ""
	if !snapshot.HasConfig {
		snapshot.NoMetadata = "it lacks status.kubernetesVersion or status.clusterObject"
	}
	return snapshot
}

// The kinds of which a Snapshot is the view.
var (
	SnapshotKind   = schema.GroupVersionKind{Group: "rke.cattle.io", Version: "v1", Kind: "ETCDSnapshot"}
	RKE1BackupKind = managementVersion.WithKind("EtcdBackup")
)

// Snapshots and RKE1Backups are found by OfCluster, and by AnyRevisionOf an S3 credential that they name.
var (
	Snapshots = store.Kind[Snapshot]{
		Selection: inWorkspaces("rke.cattle.io", "etcdsnapshots"), Read: ReadSnapshot, Terms: snapshotTerms,
		Narrow: byClusterLabel(SnapshotClusterLabel), Numerous: true,
	}
	RKE1Backups = store.Kind[Snapshot]{
		Selection: Global(ManagementGroup, "etcdbackups"), Read: ReadRKE1Backup, Terms: snapshotTerms,
	}
)

func snapshotTerms(namespace string, snapshot *Snapshot) []string {
	return append(usingForS3(snapshot.Credential), OfCluster(namespace, snapshot.Cluster))
}
