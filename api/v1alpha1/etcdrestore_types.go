package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// RestoreMode says what a restore takes back besides etcd's data.
// +kubebuilder:validation:Enum=none;kubernetesVersion;all
type RestoreMode string

const (
	// RestoreNone restores only the data.
	RestoreNone RestoreMode = "none"
	// RestoreKubernetesVersion also returns the cluster to the snapshot's Kubernetes version.
	RestoreKubernetesVersion RestoreMode = "kubernetesVersion"
	// RestoreAll also returns it to the snapshot's version and configuration.
	RestoreAll RestoreMode = "all"
)

// EtcdRestoreSpec asks for one restore. It cannot be changed.
// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a restore runs once and cannot be changed; create another with a new name"
// +kubebuilder:validation:XValidation:rule="has(self.backupRef) != has(self.snapshotName)",message="set exactly one of backupRef and snapshotName"
type EtcdRestoreSpec struct {
	// clusterRef names a provisioning.cattle.io Cluster in this namespace, managed by Drover or not.
	// +required
	ClusterRef LocalReference `json:"clusterRef"`

	// backupRef names an EtcdBackup of that cluster. Its S3 copy is restored if it has one, else a local one.
	// +optional
	BackupRef *LocalReference `json:"backupRef,omitempty"`

	// snapshotName names an ETCDSnapshot object of that cluster, in place of backupRef.
	// For RKE1 it names a management.cattle.io EtcdBackup.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	SnapshotName string `json:"snapshotName,omitempty"`

	// restoreRKEConfig says what is taken back besides the data: none, kubernetesVersion, or all of the configuration.
	// What it rewrites is then kept until Git agrees or someone approves undoing it.
	// +required
	RestoreRKEConfig RestoreMode `json:"restoreRKEConfig"`

	// notAfter is the last moment at which the restore may start, such as "2027-01-01T12:00:00Z",
	// so that a manifest forgotten in Git cannot fire later. It may be at most a day after the manifest's creation.
	// +required
	// +kubebuilder:validation:XValidation:rule="self >= timestamp('2000-01-01T00:00:00Z') && self <= timestamp('9999-12-31T23:59:59Z')",message="must be a time such as 2027-01-01T12:00:00Z"
	NotAfter metav1.Time `json:"notAfter"`
}

// EtcdRestoreStatus is what an EtcdRestore reports.
type EtcdRestoreStatus struct {
	RunStatus `json:",inline"`

	// snapshotName is the snapshot that Rancher was asked to restore.
	// +optional
	SnapshotName string `json:"snapshotName,omitempty"`

	// kubernetesVersion is the version that the snapshot was taken on, if that is known.
	// +optional
	KubernetesVersion string `json:"kubernetesVersion,omitempty"`

	// rancherPhase is how far Rancher has got.
	// +optional
	RancherPhase string `json:"rancherPhase,omitempty"`

	// rancherPhaseSince is when Drover first saw that phase.
	// +optional
	RancherPhaseSince metav1.Time `json:"rancherPhaseSince,omitzero"`

	// priorRestore is set while the restore waits. It is a digest of the restore request that Rancher holds.
	// A new request from someone else cancels this restore.
	// +optional
	PriorRestore string `json:"priorRestore,omitempty"`

	// priorNodeVersion is set while the restore of an RKE1 cluster waits. It is the status.nodeVersion of Rancher's
	// cluster, which each restore raises.
	// +optional
	PriorNodeVersion *int64 `json:"priorNodeVersion,omitempty"`
}

// EtcdRestore returns a cluster to an etcd snapshot. It runs once for each name, and deleting it does not stop it.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=drestore
// +kubebuilder:selectablefield:JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Version",type=string,JSONPath=`.status.kubernetesVersion`
// +kubebuilder:printcolumn:name="Phase",type=string,JSONPath=`.status.rancherPhase`
// +kubebuilder:printcolumn:name="Snapshot",type=string,priority=1,JSONPath=`.status.snapshotName`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type EtcdRestore struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says what to restore.
	// +required
	Spec EtcdRestoreSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status EtcdRestoreStatus `json:"status,omitzero"`
}

// CommonStatus implements Manifest.
func (r *EtcdRestore) CommonStatus() *Status { return &r.Status.Status }

// EtcdRestoreList is a list of EtcdRestores.
// +kubebuilder:object:root=true
type EtcdRestoreList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []EtcdRestore `json:"items"`
}
