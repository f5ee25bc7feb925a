package v1alpha1

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// AKSNodePoolSpec describes a node pool of an AKSCluster. A field that is omitted is left as Azure has it.
// +kubebuilder:validation:XValidation:rule="has(self.count) || self.?enableAutoScaling.orValue(false)",message="count is required unless the pool is autoscaled"
// +kubebuilder:validation:XValidation:rule="self.?enableAutoScaling.orValue(false) ? has(self.minCount) && has(self.maxCount) : !has(self.minCount) && !has(self.maxCount)",message="enableAutoScaling: true, minCount and maxCount go together; set all three, or neither bound"
// +kubebuilder:validation:XValidation:rule="!has(self.minCount) || !has(self.maxCount) || self.minCount <= self.maxCount",message="minCount cannot be above maxCount"
type AKSNodePoolSpec struct {
	PoolMembership `json:",inline"`

	AKSPoolConfig `json:",inline"`
}

// AKSPoolConfig holds the fields that go to the pool's entry in aksConfig.nodePools under the same names.
type AKSPoolConfig struct {
	// mode is System for a pool that runs Azure's own pods, of which a cluster needs one. A new pool is User.
	// +optional
	// +kubebuilder:validation:Enum=System;User
	Mode string `json:"mode,omitempty"`

	// count is the number of nodes. For an autoscaled pool it is only the starting size.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=1000
	Count *int32 `json:"count,omitempty"`

	// enableAutoScaling lets Azure size the pool, from minCount to maxCount. Only false turns that off.
	// +optional
	EnableAutoScaling *bool `json:"enableAutoScaling,omitempty"`

	// minCount is an autoscaled pool's least number of nodes.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=1000
	MinCount *int32 `json:"minCount,omitempty"`

	// maxCount is an autoscaled pool's greatest number of nodes.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=1000
	MaxCount *int32 `json:"maxCount,omitempty"`

	// orchestratorVersion is the least Kubernetes version of the nodes, and is reached after the control plane's. The
	// default is the cluster's kubernetesVersion.
	// +optional
	OrchestratorVersion AKSVersion `json:"orchestratorVersion,omitempty"`

	// maxSurge is how many nodes Azure adds during an upgrade, such as "1" or "33%".
	// +optional
	// +kubebuilder:validation:MaxLength=8
	MaxSurge *string `json:"maxSurge,omitempty"`

	// nodeLabels are all the Kubernetes labels of the nodes, but for Azure's and Drover's own. They change in place.
	// +optional
	NodeLabels map[string]string `json:"nodeLabels,omitzero"`

	// nodeTaints are all the taints of the nodes, such as team=data:NoSchedule. They change in place.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=400
	NodeTaints []string `json:"nodeTaints,omitzero"`

	// vmSize is the size of the virtual machines. A new pool has Standard_D2s_v5. A change replaces the pool.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	VMSize string `json:"vmSize,omitempty"`

	// osDiskSizeGB is the size of each node's disk. A new pool has 128. A change replaces the pool.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=2048
	OsDiskSizeGB *int32 `json:"osDiskSizeGB,omitempty"`

	// osDiskType is Managed, as in a new pool, or Ephemeral. A change replaces the pool.
	// +optional
	// +kubebuilder:validation:Enum=Managed;Ephemeral
	OsDiskType string `json:"osDiskType,omitempty"`

	// osType is Linux for every pool that Rancher creates. A Windows pool can only be adopted.
	// +optional
	// +kubebuilder:validation:Enum=Linux;Windows
	OsType string `json:"osType,omitempty"`

	// maxPods is the most pods on a node. A new pool has 110. A change replaces the pool.
	// +optional
	// +kubebuilder:validation:Minimum=10
	// +kubebuilder:validation:Maximum=250
	MaxPods *int32 `json:"maxPods,omitempty"`

	// availabilityZones are the zones of the nodes, such as ["1", "2", "3"]. A change replaces the pool.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=8
	// +kubebuilder:validation:items:MaxLength=8
	AvailabilityZones []string `json:"availabilityZones,omitzero"`

	// vnetSubnetID is the resource ID of the nodes' subnet. A new pool has that of the cluster's System pool. A change
	// replaces the pool.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	VnetSubnetID *string `json:"vnetSubnetID,omitempty"`
}

// AKSNodePool is one node pool of an AKSCluster.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=dakspool
// +kubebuilder:validation:XValidation:rule="(has(self.spec.poolName) ? self.spec.poolName : self.metadata.name) == (has(oldSelf.spec.poolName) ? oldSelf.spec.poolName : oldSelf.metadata.name)",message="poolName cannot change; add a pool with the new name and delete this one"
// +kubebuilder:validation:XValidation:rule=`has(self.spec.poolName) ? self.spec.poolName.matches('^[a-z][a-z0-9]{0,11}$') : self.metadata.name.matches('^[a-z][a-z0-9]{0,11}$')`,message="AKS needs a poolName of up to 12 lower-case letters and digits, starting with a letter"
// +kubebuilder:selectablefield:JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Machines",type=integer,JSONPath=`.status.machines`
// +kubebuilder:printcolumn:name="Healthy",type=integer,JSONPath=`.status.readyMachines`
// +kubebuilder:printcolumn:name="In AKS",type=string,priority=1,JSONPath=`.status.nodePoolName`
// +kubebuilder:printcolumn:name="Synced",type=string,JSONPath=`.status.conditions[?(@.type=="Synced")].status`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type AKSNodePool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec describes the pool.
	// +required
	Spec AKSNodePoolSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status HostedPoolStatus `json:"status,omitzero"`
}

// CommonStatus implements Manifest.
func (p *AKSNodePool) CommonStatus() *Status { return &p.Status.Status }

// Membership implements Pool.
func (p *AKSNodePool) Membership() PoolMembership { return p.Spec.PoolMembership }

// PoolName returns the name that identifies the pool, in AKS too until it is first replaced.
func (p *AKSNodePool) PoolName() string { return cmp.Or(p.Spec.PoolName, p.Name) }

// AKSNodePoolList is a list of AKSNodePools.
// +kubebuilder:object:root=true
type AKSNodePoolList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []AKSNodePool `json:"items"`
}
