package v1alpha1

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ClusterTemplateSpec holds what the clusters of a fleet share.
type ClusterTemplateSpec struct {
	// cluster is the part of a ClusterV2's spec that each cluster starts from.
	// +optional
	Cluster TemplateCluster `json:"cluster,omitzero"`

	// pools are those that each cluster has. A MachinePool of the same poolName overrides parts of one.
	// A pool that is removed from this list keeps running, unmanaged.
	// +optional
	// +listType=map
	// +listMapKey=poolName
	// +kubebuilder:validation:MaxItems=32
	Pools []TemplatePool `json:"pools,omitempty"`
}

// TemplateCluster is a ClusterV2's spec without what belongs to one cluster alone:
// clusterID, adopt, deletionPolicy, suspend and rollout.upgradeAfter.
// +kubebuilder:validation:XValidation:rule="!has(self.cloudCredentialRef) || !has(self.cloudCredentialSecretName) || size(self.cloudCredentialSecretName) == 0",message="set cloudCredentialRef or cloudCredentialSecretName, not both"
// +kubebuilder:validation:XValidation:rule="!has(self.s3CredentialRef) || !has(self.rkeConfig) || !has(self.rkeConfig.etcd) || !has(self.rkeConfig.etcd.s3) || !has(self.rkeConfig.etcd.s3.cloudCredentialName) || size(self.rkeConfig.etcd.s3.cloudCredentialName) == 0",message="set s3CredentialRef or rkeConfig.etcd.s3.cloudCredentialName, not both"
// +kubebuilder:validation:XValidation:rule="!self.?rollout.?upgradeAfter.hasValue()",message="a template cannot have rollout.upgradeAfter; order its clusters with the waves of a RolloutPolicy"
type TemplateCluster struct {
	RancherClusterSpec `json:",inline"`

	// cloudCredentialRef is as in a ClusterV2.
	// +optional
	CloudCredentialRef *LocalReference `json:"cloudCredentialRef,omitempty"`

	// s3CredentialRef is as in a ClusterV2.
	// +optional
	S3CredentialRef *LocalReference `json:"s3CredentialRef,omitempty"`

	// valuesFrom is as in a ClusterV2.
	// +optional
	// +listType=map
	// +listMapKey=path
	// +kubebuilder:validation:MaxItems=128
	ValuesFrom []ValueFrom `json:"valuesFrom,omitempty"`

	// rollout is as in a ClusterV2.
	// +optional
	Rollout ClusterV2Rollout `json:"rollout,omitzero"`

	// clusterMetadata is as in a ClusterV2.
	// +optional
	ClusterMetadata *ClusterMetadata `json:"clusterMetadata,omitempty"`

	// extra is as in a ClusterV2.
	// +optional
	// +kubebuilder:validation:Type=object
	Extra *apiextensionsv1.JSON `json:"extra,omitempty"`

	// ignore is as in a ClusterV2.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=128
	Ignore []JSONPointer `json:"ignore,omitempty"`
}

// TemplatePool is a MachinePool's spec without clusterRef and deletionPolicy.
// +kubebuilder:validation:XValidation:rule="!has(self.machineConfig) || !has(self.machineConfigRef)",message="set exactly one of machineConfig and machineConfigRef"
// +kubebuilder:validation:XValidation:rule="!has(self.cloudCredentialRef) || !has(self.cloudCredentialSecretName) || size(self.cloudCredentialSecretName) == 0",message="set cloudCredentialRef or cloudCredentialSecretName, not both"
// +kubebuilder:validation:XValidation:rule="has(self.autoscalingMinSize) == has(self.autoscalingMaxSize)",message="set both autoscalingMinSize and autoscalingMaxSize, or neither"
// +kubebuilder:validation:XValidation:rule="!has(self.autoscalingMinSize) || !has(self.autoscalingMaxSize) || self.autoscalingMinSize <= self.autoscalingMaxSize",message="autoscalingMinSize must not exceed autoscalingMaxSize"
type TemplatePool struct {
	// poolName is the pool's name in each cluster.
	// +required
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?$`
	PoolName string `json:"poolName"`

	RancherPoolSpec `json:",inline"`

	// cloudCredentialRef is as in a MachinePool.
	// +optional
	CloudCredentialRef *LocalReference `json:"cloudCredentialRef,omitempty"`

	// machineConfig is as in a MachinePool. Each cluster gets a config of its own.
	// +optional
	MachineConfig *MachineConfig `json:"machineConfig,omitempty"`

	// extra is as in a MachinePool.
	// +optional
	// +kubebuilder:validation:Type=object
	Extra *apiextensionsv1.JSON `json:"extra,omitempty"`
}

// TemplatePoolStatus is what a MachinePool would report, for a pool that only a template declares.
type TemplatePoolStatus struct {
	// name is the pool's name in Rancher.
	// +required
	Name string `json:"name"`

	MachinePoolStatus `json:",inline"`
}

// ClusterTemplateStatus is what a ClusterTemplate reports.
type ClusterTemplateStatus struct {
	Status `json:",inline"`

	// revision stands for the spec. Waves and approvals name it, and "drover plan" shows it beforehand.
	// +optional
	Revision string `json:"revision,omitempty"`

	// clusters is the number of clusters that name the template.
	// +optional
	Clusters int32 `json:"clusters"`

	// updatedClusters is how many of them have rolled out this revision.
	// +optional
	UpdatedClusters int32 `json:"updatedClusters"`
}

// ClusterTemplate is one definition for many RKE2 or K3s clusters, each of which names it in spec.templateRef.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=dtemplate
// +kubebuilder:printcolumn:name="Revision",type=string,JSONPath=`.status.revision`
// +kubebuilder:printcolumn:name="Clusters",type=integer,JSONPath=`.status.clusters`
// +kubebuilder:printcolumn:name="Updated",type=integer,JSONPath=`.status.updatedClusters`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type ClusterTemplate struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec holds what the clusters share.
	// +required
	Spec ClusterTemplateSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status ClusterTemplateStatus `json:"status,omitzero"`

	Written WrittenSpec `json:"-"`
}

// CommonStatus implements Manifest.
func (t *ClusterTemplate) CommonStatus() *Status { return &t.Status.Status }

// ClusterTemplateList is a list of ClusterTemplates.
// +kubebuilder:object:root=true
type ClusterTemplateList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []ClusterTemplate `json:"items"`
}
