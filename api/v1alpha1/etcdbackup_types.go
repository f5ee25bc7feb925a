package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// EtcdBackupSpec asks for one on-demand etcd snapshot. Only its deletionPolicy can be changed.
// +kubebuilder:validation:XValidation:rule="self.clusterRef == oldSelf.clusterRef && duration(self.timeout) == duration(oldSelf.timeout)",message="a backup runs once and cannot be changed; create another with a new name"
type EtcdBackupSpec struct {
	// clusterRef names a provisioning.cattle.io Cluster in this namespace, managed by Drover or not.
	// +required
	ClusterRef LocalReference `json:"clusterRef"`

	// timeout is how long after its creation the backup fails if it is not complete, time in the queue included.
	// It does not run while the snapshot is taken and neither Rancher nor the cluster can list it.
	// +optional
	// +kubebuilder:default="30m"
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s')",message="must be a duration of at least a second, such as 30m"
	Timeout *metav1.Duration `json:"timeout,omitempty"`

	// deletionPolicy Delete removes the backup's files, on the nodes and in S3, ten minutes after the manifest is
	// deleted, unless it is back by then. Orphan keeps them. So does omitting it, except that of the backups
	// that Drover makes before upgrades, only the newest three stay.
	// +optional
	DeletionPolicy DeletionPolicy `json:"deletionPolicy,omitempty"`
}

// VersionSource says where a snapshot's Kubernetes version was read.
// +kubebuilder:validation:Enum=Metadata;Request
type VersionSource string

const (
	// VersionFromMetadata is the snapshot's own metadata.
	VersionFromMetadata VersionSource = "Metadata"
	// VersionFromRequest is the version that the cluster had when the snapshot was asked for.
	VersionFromRequest VersionSource = "Request"
)

// Snapshot is one copy of an etcd snapshot.
type Snapshot struct {
	// name is the name of Rancher's object for it, and a value for an EtcdRestore's snapshotName.
	// +required
	Name string `json:"name"`

	// node is the etcd node that took it.
	// +optional
	Node string `json:"node,omitempty"`

	// storage is local or s3. A local copy is lost with its machine.
	// +required
	Storage string `json:"storage"`

	// size is in bytes.
	// +optional
	Size int64 `json:"size,omitempty"`

	// createdAt is when it was taken, by the node's clock.
	// +optional
	CreatedAt metav1.Time `json:"createdAt,omitzero"`

	// kubernetesVersion is the version of the cluster at that time.
	// +optional
	KubernetesVersion string `json:"kubernetesVersion,omitempty"`
}

// RunStatus is what an operation that runs once reports.
type RunStatus struct {
	Status `json:",inline"`

	// requestedAt is when Drover asked Rancher.
	// +optional
	RequestedAt metav1.Time `json:"requestedAt,omitzero"`

	// completedAt is when it succeeded or failed for good.
	// +optional
	CompletedAt metav1.Time `json:"completedAt,omitzero"`
}

// EtcdBackupStatus is what an EtcdBackup reports.
type EtcdBackupStatus struct {
	RunStatus `json:",inline"`

	// kubernetesVersion is the version that the snapshots were taken on. It is never blank once Ready.
	// +optional
	KubernetesVersion string `json:"kubernetesVersion,omitempty"`

	// versionSource is Metadata if that version is the snapshots' own, or Request if they have none
	// and it is the version that the cluster had when asked.
	// +optional
	VersionSource VersionSource `json:"versionSource,omitempty"`

	// snapshots are the copies that Rancher has now: one on each etcd node and, with S3, one more from each.
	// +optional
	// +listType=atomic
	Snapshots []Snapshot `json:"snapshots,omitempty"`

	// unlisted counts further copies that the cluster has, and that Rancher has yet to list. Rancher 2.15 lists none
	// while it waits for a machine. A copy can be restored only once it is listed.
	// +optional
	Unlisted int32 `json:"unlisted,omitempty"`
}

// EtcdBackup takes one etcd snapshot of a cluster. It runs once for each name.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=dbackup
// +kubebuilder:selectablefield:JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Version",type=string,JSONPath=`.status.kubernetesVersion`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type EtcdBackup struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says what to back up.
	// +required
	Spec EtcdBackupSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status EtcdBackupStatus `json:"status,omitzero"`
}

// CommonStatus implements Manifest.
func (b *EtcdBackup) CommonStatus() *Status { return &b.Status.Status }

// EtcdBackupList is a list of EtcdBackups.
// +kubebuilder:object:root=true
type EtcdBackupList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []EtcdBackup `json:"items"`
}
