package v1alpha1

import (
	"cmp"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ImportedClusterSpec describes the registration of a cluster that Rancher did not build.
// +kubebuilder:validation:XValidation:rule="!self.?adopt.orValue(false) || has(self.clusterID)",message="adopt needs clusterID, to name the cluster to take over"
// +kubebuilder:validation:XValidation:rule="!has(self.clusterID) || self.clusterID != 'local' || self.?deletionPolicy.orValue('Orphan') != 'Delete'",message="Rancher runs on the cluster local, so deletionPolicy cannot be Delete"
type ImportedClusterSpec struct {
	// kubernetesVersion is the least version of an RKE2 or K3s cluster, such as v1.33.4+rke2r1 or v1.33.4+k3s1.
	// Raising it has Rancher upgrade every Linux node that is older. A downgrade, a skipped minor version, and a switch
	// between RKE2 and K3s are refused. Omitting it switches Rancher's version management off.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:XValidation:rule=`self.matches('^v[0-9]{1,4}([.][0-9]{1,4}){2}(-[0-9A-Za-z.]+)?[+](rke2r|k3s)[0-9]{1,4}$')`,message="must be a whole release name, such as v1.33.4+rke2r1 or v1.33.4+k3s1"
	KubernetesVersion string `json:"kubernetesVersion,omitempty"`

	ImportedSettings `json:",inline"`

	// clusterID pins Rancher's ID for the cluster, such as c-abc12, or with adopt names the cluster to take over,
	// which may also be local or have an ID such as c-m-abcd1234.
	// By default it is derived from this manifest's namespace and name.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	ClusterID string `json:"clusterID,omitempty"`

	// rollout says when changes may start.
	// +optional
	Rollout Rollout `json:"rollout,omitzero"`

	ClusterManagement `json:",inline"`
}

// ImportedSettings holds the fields that go to the spec of Rancher's management Cluster. None restarts a node.
type ImportedSettings struct {
	// displayName is the cluster's name in Rancher's UI. The default is metadata.name.
	// It is refused if another cluster has it.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	DisplayName string `json:"displayName,omitempty"`

	// description describes the cluster in Rancher's UI.
	// +optional
	// +kubebuilder:validation:MaxLength=4096
	Description string `json:"description,omitempty"`

	// upgradeStrategy says how Rancher upgrades an RKE2 or K3s cluster. It becomes the strategy of rke2Config or
	// k3sConfig, once Rancher knows which the cluster is.
	// +optional
	UpgradeStrategy ImportedUpgradeStrategy `json:"upgradeStrategy,omitzero"`

	// importedConfig says where the cluster gets the images of Rancher's agents.
	// +optional
	ImportedConfig ImportedConfig `json:"importedConfig,omitzero"`

	// localClusterAuthEndpoint lets clients reach an RKE2 or K3s cluster without going through Rancher.
	// The cluster's API server has to be configured for that by other means.
	// +optional
	LocalClusterAuthEndpoint rkev1.LocalClusterAuthEndpoint `json:"localClusterAuthEndpoint,omitzero"`

	// agentEnvVars are environment variables for Rancher's cluster agent, such as proxy settings.
	// An entry's valueFrom refers to the namespace cattle-system of the imported cluster.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=128
	AgentEnvVars []corev1.EnvVar `json:"agentEnvVars,omitempty"`

	// clusterAgentDeploymentCustomization sets scheduling and resources of Rancher's cluster agent.
	// +optional
	ClusterAgentDeploymentCustomization *provv1.AgentDeploymentCustomization `json:"clusterAgentDeploymentCustomization,omitempty"`

	// fleetAgentDeploymentCustomization sets scheduling and resources of Fleet's agent.
	// +optional
	FleetAgentDeploymentCustomization *provv1.AgentDeploymentCustomization `json:"fleetAgentDeploymentCustomization,omitempty"`

	// webhookDeploymentCustomization sets replicas, scheduling and resources of Rancher's webhook
	// in the cluster. It needs Rancher 2.15.
	// +optional
	WebhookDeploymentCustomization *provv1.WebhookDeploymentCustomization `json:"webhookDeploymentCustomization,omitempty"`

	// defaultClusterRoleForProjectMembers names the role template that project members get on the cluster.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	DefaultClusterRoleForProjectMembers string `json:"defaultClusterRoleForProjectMembers,omitempty"`

	// enableNetworkPolicy isolates Rancher's projects from each other.
	// +optional
	EnableNetworkPolicy bool `json:"enableNetworkPolicy,omitempty"`
}

// ImportedUpgradeStrategy says how many nodes Rancher upgrades at a time. Servers go first, and each node is cordoned.
type ImportedUpgradeStrategy struct {
	// serverConcurrency is how many control-plane nodes are upgraded at a time. The default is 1.
	// +optional
	// +kubebuilder:validation:Minimum=1
	ServerConcurrency int32 `json:"serverConcurrency,omitempty"`

	// workerConcurrency is how many other nodes are upgraded at a time. The default is 1.
	// +optional
	// +kubebuilder:validation:Minimum=1
	WorkerConcurrency int32 `json:"workerConcurrency,omitempty"`

	// drainServerNodes drains each control-plane node first.
	// +optional
	DrainServerNodes bool `json:"drainServerNodes,omitempty"`

	// drainWorkerNodes drains each other node first.
	// +optional
	DrainWorkerNodes bool `json:"drainWorkerNodes,omitempty"`
}

// ImportedConfig is the part of Rancher's importedConfig that holds and names no secret.
type ImportedConfig struct {
	// privateRegistryURL takes the place of Rancher's default registry, for this cluster.
	// +optional
	// +kubebuilder:validation:MaxLength=2048
	PrivateRegistryURL string `json:"privateRegistryURL,omitempty"`
}

// ImportedClusterStatus is what an ImportedCluster reports.
type ImportedClusterStatus struct {
	ClusterStatus `json:",inline"`

	// kubeconfigSecretName is the Secret, in this namespace, where Rancher keeps a kubeconfig for the cluster.
	// +optional
	KubeconfigSecretName string `json:"kubeconfigSecretName,omitempty"`
}

// ImportedCluster is a cluster that Rancher did not build. Drover keeps a management.cattle.io Cluster in step with it.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=dimported
// +kubebuilder:printcolumn:name="Version",type=string,JSONPath=`.status.kubernetesVersion`
// +kubebuilder:printcolumn:name="ID",type=string,JSONPath=`.status.clusterID`
// +kubebuilder:printcolumn:name="Plan",type=string,JSONPath=`.status.plan.id`
// +kubebuilder:printcolumn:name="Synced",type=string,JSONPath=`.status.conditions[?(@.type=="Synced")].status`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type ImportedCluster struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec describes the registration.
	// +required
	Spec ImportedClusterSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status ImportedClusterStatus `json:"status,omitzero"`
}

// CommonStatus implements Manifest.
func (c *ImportedCluster) CommonStatus() *Status { return &c.Status.Status }

// Management implements Cluster.
func (c *ImportedCluster) Management() ClusterManagement { return c.Spec.ClusterManagement }

// PinnedID implements Cluster.
func (c *ImportedCluster) PinnedID() string { return c.Spec.ClusterID }

// TemplateName implements Cluster.
func (c *ImportedCluster) TemplateName() string { return "" }

// RolloutPolicy implements Cluster.
func (c *ImportedCluster) RolloutPolicy() Rollout { return c.Spec.Rollout }

// CommonClusterStatus implements Cluster.
func (c *ImportedCluster) CommonClusterStatus() *ClusterStatus { return &c.Status.ClusterStatus }

// NameInRancher returns the name that Rancher's UI shows.
func (c *ImportedCluster) NameInRancher() string { return cmp.Or(c.Spec.DisplayName, c.Name) }

// ImportedClusterList is a list of ImportedClusters.
// +kubebuilder:object:root=true
type ImportedClusterList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []ImportedCluster `json:"items"`
}
