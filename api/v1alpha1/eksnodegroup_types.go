package v1alpha1

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// EKSNodeGroupSpec describes a managed node group of an EKSCluster. A field that is omitted is left as AWS has it.
// +kubebuilder:validation:XValidation:rule="has(self.desiredSize) || self.?autoscaled.orValue(false)",message="desiredSize is required unless the group is autoscaled"
// +kubebuilder:validation:XValidation:rule="self.minSize <= self.maxSize",message="minSize cannot be above maxSize"
// +kubebuilder:validation:XValidation:rule="!has(self.desiredSize) || self.minSize <= self.desiredSize && self.desiredSize <= self.maxSize",message="desiredSize must be from minSize to maxSize"
type EKSNodeGroupSpec struct {
	EKSMembership `json:",inline"`

	EKSNodeGroupConfig `json:",inline"`

	// autoscaled leaves the group's size to an autoscaler, such as cluster-autoscaler, which you install.
	// desiredSize is then only the starting size.
	// +optional
	Autoscaled bool `json:"autoscaled,omitempty"`
}

// EKSMembership is PoolMembership with the names that EKS allows.
type EKSMembership struct {
	// clusterRef names the cluster's manifest. It cannot be changed.
	// +required
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a pool cannot move to another cluster; add a pool there and delete this one"
	ClusterRef LocalReference `json:"clusterRef"`

	// poolName is the group's name in EKS, until a successor replaces it. The default is metadata.name.
	// It cannot be changed.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9]([-A-Za-z0-9_]*[A-Za-z0-9])?$`
	PoolName string `json:"poolName,omitempty"`

	// deletionPolicy says what deleting this manifest does. Orphan, the default, leaves the group running.
	// Delete destroys its nodes, unless the cluster cannot do without them.
	// +optional
	// +kubebuilder:default=Orphan
	DeletionPolicy DeletionPolicy `json:"deletionPolicy,omitempty"`
}

// EKSNodeGroupConfig holds the fields that go to the group's entry in eksConfig.nodeGroups under the same names.
type EKSNodeGroupConfig struct {
	// minSize is the least number of nodes.
	// +required
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=100000
	MinSize *int32 `json:"minSize"`

	// maxSize is the greatest number of nodes.
	// +required
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=100000
	MaxSize *int32 `json:"maxSize"`

	// desiredSize is the number of nodes. For an autoscaled group it is only the starting size.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=100000
	DesiredSize *int32 `json:"desiredSize,omitempty"`

	// version is the least Kubernetes version of the nodes, and is reached after the control plane's. The default is
	// the cluster's kubernetesVersion. A group with an imageId or a launchTemplate has the version of its image.
	// +optional
	Version EKSVersion `json:"version,omitempty"`

	// labels are all the Kubernetes labels of the nodes, but for EKS's and Drover's own. They change in place.
	// +optional
	Labels map[string]string `json:"labels,omitzero"`

	// tags are the group's own tags in AWS, all of them. They change in place, and do not reach its instances.
	// +optional
	// +kubebuilder:validation:MaxProperties=50
	Tags map[string]string `json:"tags,omitzero"`

	// instanceType is an EC2 instance type, such as m6i.large. A new group has t3.medium. A change replaces the nodes.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	InstanceType string `json:"instanceType,omitempty"`

	// diskSize is the size of the root volume in GiB. A new group has 20. A change replaces the nodes.
	// +optional
	// +kubebuilder:validation:Minimum=1
	DiskSize *int32 `json:"diskSize,omitempty"`

	// imageId is an AMI of your own, or "" for Amazon Linux 2023. A change replaces the nodes.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	ImageID *string `json:"imageId,omitempty"`

	// userData is a MIME multi-part document that the nodes run at boot, or "" for none. Drover never shows it, but
	// whoever may read this manifest or the cluster in Rancher can. A change replaces the nodes.
	// +optional
	// +kubebuilder:validation:MaxLength=16384
	UserData *string `json:"userData,omitempty"`

	// ec2SshKey names the EC2 key pair that may log in, or is "" for none. A change replaces the nodes.
	// +optional
	// +kubebuilder:validation:MaxLength=255
	Ec2SshKey *string `json:"ec2SshKey,omitempty"`

	// resourceTags are the tags of the instances and their volumes, all of them. A change replaces the nodes.
	// +optional
	// +kubebuilder:validation:MaxProperties=50
	ResourceTags map[string]string `json:"resourceTags,omitzero"`

	// launchTemplate is an EC2 launch template of your own, which must name an image. It takes the place of
	// instanceType, diskSize, imageId, userData, ec2SshKey and resourceTags.
	// +optional
	LaunchTemplate *EKSLaunchTemplate `json:"launchTemplate,omitempty"`

	// gpu chooses Amazon's image for NVIDIA GPUs. A change replaces the group.
	// +optional
	Gpu *bool `json:"gpu,omitempty"`

	// arm chooses Amazon's image for Arm. A change replaces the group.
	// +optional
	Arm *bool `json:"arm,omitempty"`

	// requestSpotInstances makes cheaper nodes that AWS may take back at any time. A change replaces the group.
	// +optional
	RequestSpotInstances *bool `json:"requestSpotInstances,omitempty"`

	// spotInstanceTypes are a Spot group's instance types, in place of instanceType. A change replaces the group.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=40
	// +kubebuilder:validation:items:MaxLength=63
	SpotInstanceTypes []string `json:"spotInstanceTypes,omitzero"`

	// subnets are the IDs of the nodes' subnets. A new group has the cluster's. A change replaces the group.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=64
	Subnets []string `json:"subnets,omitzero"`

	// nodeRole is the ARN of the nodes' IAM role. Without one, a new group gets a role that Rancher makes. A change
	// replaces the group.
	// +optional
	// +kubebuilder:validation:MaxLength=2048
	NodeRole *string `json:"nodeRole,omitempty"`
}

// EKSLaunchTemplate names one version of an EC2 launch template.
type EKSLaunchTemplate struct {
	// id is the template's ID, such as lt-0abc. A change replaces the group.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=64
	ID *string `json:"id"`

	// version is the number of its version. A change replaces the nodes.
	// +required
	// +kubebuilder:validation:Minimum=1
	Version *int64 `json:"version"`
}

// EKSNodeGroup is one managed node group of an EKSCluster.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=deksgroup
// +kubebuilder:validation:XValidation:rule="(has(self.spec.poolName) ? self.spec.poolName : self.metadata.name) == (has(oldSelf.spec.poolName) ? oldSelf.spec.poolName : oldSelf.metadata.name)",message="poolName cannot change; add a pool with the new name and delete this one"
// +kubebuilder:validation:XValidation:rule=`has(self.spec.poolName) || self.metadata.name.matches('^[-a-z0-9]{1,63}$')`,message="EKS needs a poolName of up to 63 letters, digits, hyphens and underscores"
// +kubebuilder:selectablefield:JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Machines",type=integer,JSONPath=`.status.machines`
// +kubebuilder:printcolumn:name="Healthy",type=integer,JSONPath=`.status.readyMachines`
// +kubebuilder:printcolumn:name="In EKS",type=string,priority=1,JSONPath=`.status.nodePoolName`
// +kubebuilder:printcolumn:name="Synced",type=string,JSONPath=`.status.conditions[?(@.type=="Synced")].status`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type EKSNodeGroup struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec describes the node group.
	// +required
	Spec EKSNodeGroupSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status HostedPoolStatus `json:"status,omitzero"`
}

// CommonStatus implements Manifest.
func (p *EKSNodeGroup) CommonStatus() *Status { return &p.Status.Status }

// Membership implements Pool.
func (p *EKSNodeGroup) Membership() PoolMembership { return PoolMembership(p.Spec.EKSMembership) }

// PoolName returns the name that identifies the node group, in EKS too until it is first replaced.
func (p *EKSNodeGroup) PoolName() string { return cmp.Or(p.Spec.PoolName, p.Name) }

// EKSNodeGroupList is a list of EKSNodeGroups.
// +kubebuilder:object:root=true
type EKSNodeGroupList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []EKSNodeGroup `json:"items"`
}
