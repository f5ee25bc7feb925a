package v1alpha1

import (
	"cmp"

	gkev1 "github.com/rancher/gke-operator/pkg/apis/gke.cattle.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// GKENodePoolSpec describes a node pool of a GKECluster. A field that is omitted is left to GKE.
// +kubebuilder:validation:XValidation:rule="has(self.initialNodeCount) || self.?autoscaling.?enabled.orValue(false)",message="initialNodeCount is required unless the pool is autoscaled"
type GKENodePoolSpec struct {
	PoolMembership `json:",inline"`

	GKEPoolConfig `json:",inline"`
}

// GKEPoolConfig holds the fields that go to the pool's entry in gkeConfig.nodePools under the same names.
type GKEPoolConfig struct {
	// initialNodeCount is the number of nodes in each zone. For an autoscaled pool it is only the starting size.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=100000
	InitialNodeCount *int64 `json:"initialNodeCount,omitempty"`

	// version is the least Kubernetes version of the nodes, and is reached after the control plane's.
	// A new pool without one starts on the control plane's version.
	// +optional
	Version GKEVersion `json:"version,omitempty"`

	// autoscaling lets GKE size the pool, within bounds that count for each zone.
	// +optional
	// +kubebuilder:validation:XValidation:rule="!self.?enabled.orValue(false) || self.?minNodeCount.orValue(0) >= 0 && self.?maxNodeCount.orValue(0) >= 1 && self.?maxNodeCount.orValue(0) >= self.?minNodeCount.orValue(0) && self.maxNodeCount <= 100000",message="needs a maxNodeCount of at least 1, and not below minNodeCount"
	Autoscaling *gkev1.GKENodePoolAutoscaling `json:"autoscaling,omitempty"`

	// management turns GKE's automatic repairs and upgrades on. If it is set, one that it omits is off.
	// A new pool has both.
	// +optional
	Management *gkev1.GKENodePoolManagement `json:"management,omitempty"`

	// config says what each node is. labels and imageType change in place; a change to any other field replaces the
	// pool.
	// Removing labels, taints, tags, preemptible or localSsdCount from the manifest removes them from the nodes.
	// +optional
	Config *GKENodeConfig `json:"config,omitempty"`

	// maxPodsConstraint is the most pods on a node, in a VPC-native cluster. A new pool has 110.
	// A change replaces the pool.
	// +optional
	// +kubebuilder:validation:Minimum=8
	// +kubebuilder:validation:Maximum=512
	MaxPodsConstraint *int64 `json:"maxPodsConstraint,omitempty"`
}

// GKENodePoolStatus is what a GKENodePool reports.
type GKENodePoolStatus struct {
	Status `json:",inline"`

	MachineCounts `json:",inline"`

	// nodePoolName is the pool's name in GKE, which changes each time the pool is replaced.
	// +optional
	NodePoolName string `json:"nodePoolName,omitempty"`

	// version is the Kubernetes version of its nodes.
	// +optional
	Version string `json:"version,omitempty"`
}

// GKENodePool is one node pool of a GKECluster.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=dgkepool
// +kubebuilder:validation:XValidation:rule="(has(self.spec.poolName) ? self.spec.poolName : self.metadata.name) == (has(oldSelf.spec.poolName) ? oldSelf.spec.poolName : oldSelf.metadata.name)",message="poolName cannot change; add a pool with the new name and delete this one"
// +kubebuilder:validation:XValidation:rule=`has(self.spec.poolName) ? self.spec.poolName.matches('^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$') : self.metadata.name.matches('^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$')`,message="GKE needs a poolName of up to 40 lower-case letters, digits and hyphens"
// +kubebuilder:selectablefield:JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Machines",type=integer,JSONPath=`.status.machines`
// +kubebuilder:printcolumn:name="Healthy",type=integer,JSONPath=`.status.readyMachines`
// +kubebuilder:printcolumn:name="In GKE",type=string,priority=1,JSONPath=`.status.nodePoolName`
// +kubebuilder:printcolumn:name="Synced",type=string,JSONPath=`.status.conditions[?(@.type=="Synced")].status`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type GKENodePool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec describes the pool.
	// +required
	Spec GKENodePoolSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status GKENodePoolStatus `json:"status,omitzero"`
}

// CommonStatus implements Manifest.
func (p *GKENodePool) CommonStatus() *Status { return &p.Status.Status }

// Membership implements Pool.
func (p *GKENodePool) Membership() PoolMembership { return p.Spec.PoolMembership }

// GKENodePoolList is a list of GKENodePools.
// +kubebuilder:object:root=true
type GKENodePoolList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []GKENodePool `json:"items"`
}

// PoolName returns the name that identifies the pool, in GKE too until it is first replaced.
func (p *GKENodePool) PoolName() string { return cmp.Or(p.Spec.PoolName, p.Name) }
