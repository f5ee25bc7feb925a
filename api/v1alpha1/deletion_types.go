package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// DeletionSpec is what Drover keeps of a deleted manifest. It cannot be changed.
// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a Deletion cannot be changed; delete it to call the destruction off"
// +kubebuilder:validation:XValidation:rule="[has(self.cluster), has(self.credential), has(self.access)].exists_one(isSet, isSet)",message="set exactly one of cluster, credential and access"
type DeletionSpec struct {
	// manifest is the one that was deleted.
	// +required
	Manifest DeletedManifest `json:"manifest"`

	// cluster is the cluster that is to be destroyed, or to lose a pool.
	// +optional
	Cluster *DeletionCluster `json:"cluster,omitempty"`

	// poolName is that pool.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	PoolName string `json:"poolName,omitempty"`

	// credential is the credential that is to be deleted.
	// +optional
	Credential *DeletionCredential `json:"credential,omitempty"`

	// access stands for the members that are to be revoked, and the projects that are to be deleted.
	// +optional
	Access *DeletionAccess `json:"access,omitempty"`
}

// DeletionAccess is what a Deletion keeps of a ClusterAccess or a Project.
type DeletionAccess struct {
	// actAs is the manifest's. Only a manifest with the same one calls the Deletion off.
	// +required
	ActAs Identity `json:"actAs"`

	// keepMembers is the manifest's.
	// +optional
	KeepMembers bool `json:"keepMembers,omitempty"`

	// deleteProjects is set if the manifest had deletionPolicy Delete.
	// +optional
	DeleteProjects bool `json:"deleteProjects,omitempty"`
}

// DeletedManifest names a manifest that was deleted with deletionPolicy Delete.
type DeletedManifest struct {
	// kind is the manifest's kind.
	// +required
	// +kubebuilder:validation:MaxLength=63
	Kind string `json:"kind"`

	LocalReference `json:",inline"`

	// uid tells it from a manifest that is put back under the same name.
	// +required
	UID types.UID `json:"uid"`

	// deletedAt is when it was deleted.
	// +required
	// +kubebuilder:validation:XValidation:rule="self >= timestamp('2000-01-01T00:00:00Z')",message="must be a time such as 2027-01-01T12:00:00Z"
	DeletedAt metav1.Time `json:"deletedAt"`
}

// DeletionCluster is the cluster that a Deletion acts on.
type DeletionCluster struct {
	// kind is the kind of the cluster's manifest.
	// +required
	// +kubebuilder:validation:MaxLength=63
	Kind string `json:"kind"`

	LocalReference `json:",inline"`

	// rancherName is the name of Rancher's object.
	// +required
	// +kubebuilder:validation:MaxLength=253
	RancherName string `json:"rancherName"`

	// rancherUID is its UID. A later cluster of the same name is never touched.
	// +required
	RancherUID types.UID `json:"rancherUID"`

	// suspended is set if the cluster was suspended at the time. The destruction then needs approval.
	// +optional
	Suspended bool `json:"suspended,omitempty"`

	// rollout holds the gates of a cluster that is to be destroyed. A pool passes those of its cluster's manifest.
	// +optional
	Rollout Rollout `json:"rollout,omitzero"`
}

// DeletionCredential is the credential that a Deletion acts on.
type DeletionCredential struct {
	// driver is the manifest's.
	// +required
	Driver Driver `json:"driver"`

	// secretName is the manifest's, if it had one.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	SecretName string `json:"secretName,omitempty"`
}

// DeletionStatus says what a destruction waits for.
type DeletionStatus struct {
	Status `json:",inline"`

	// plan is the destruction of a cluster, or what needs approval of a Project or ClusterAccess.
	// That of a pool is in its cluster's plan.
	// +optional
	Plan *Plan `json:"plan,omitempty"`

	// lapsedApprovals are the last IDs that were annotated while no plan had them. No later plan gets one of these.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=8
	LapsedApprovals []string `json:"lapsedApprovals,omitempty"`
}

// Deletion is a destruction that has yet to happen. Drover creates one in place of a manifest that is deleted with
// deletionPolicy Delete, and removes it when it is done. Putting the manifest back calls the destruction off, and so
// does deleting the Deletion.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=ddel
// +kubebuilder:printcolumn:name="Kind",type=string,JSONPath=`.spec.manifest.kind`
// +kubebuilder:printcolumn:name="Manifest",type=string,JSONPath=`.spec.manifest.name`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type Deletion struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says what is to be destroyed.
	// +required
	Spec DeletionSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status DeletionStatus `json:"status,omitzero"`
}

// CommonStatus implements Manifest.
func (d *Deletion) CommonStatus() *Status { return &d.Status.Status }

// PoolName returns the pool that is to be removed, or "".
func (d *Deletion) PoolName() string { return d.Spec.PoolName }

// DeletionList is a list of Deletions.
// +kubebuilder:object:root=true
type DeletionList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []Deletion `json:"items"`
}
