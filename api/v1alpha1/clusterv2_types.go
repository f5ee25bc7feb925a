package v1alpha1

import (
	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ClusterV2Spec describes an RKE2 or K3s cluster. Its pools are MachinePools; with none it is a custom cluster.
// +kubebuilder:validation:XValidation:rule="!has(self.cloudCredentialRef) || !has(self.cloudCredentialSecretName) || size(self.cloudCredentialSecretName) == 0",message="set cloudCredentialRef or cloudCredentialSecretName, not both"
// +kubebuilder:validation:XValidation:rule="!has(self.s3CredentialRef) || !has(self.rkeConfig) || !has(self.rkeConfig.etcd) || !has(self.rkeConfig.etcd.s3) || !has(self.rkeConfig.etcd.s3.cloudCredentialName) || size(self.rkeConfig.etcd.s3.cloudCredentialName) == 0",message="set s3CredentialRef or rkeConfig.etcd.s3.cloudCredentialName, not both"
// +kubebuilder:validation:XValidation:rule="has(self.kubernetesVersion) || has(self.templateRef)",fieldPath=".kubernetesVersion",reason=FieldValueRequired,message="required, unless templateRef names a ClusterTemplate that has it"
type ClusterV2Spec struct {
	// templateRef names a ClusterTemplate. This spec is merged over the template's: maps by key, and lists whole.
	// While the template does not exist, nothing is written.
	// +optional
	TemplateRef *LocalReference `json:"templateRef,omitempty"`

	RancherClusterSpec `json:",inline"`

	// cloudCredentialRef names the CloudCredential for pools that name none of their own.
	// A change replaces no machine: only new machines use the new credential.
	// +optional
	CloudCredentialRef *LocalReference `json:"cloudCredentialRef,omitempty"`

	// s3CredentialRef names a CloudCredential of driver s3, and fills rkeConfig.etcd.s3.cloudCredentialName.
	// +optional
	S3CredentialRef *LocalReference `json:"s3CredentialRef,omitempty"`

	// clusterID pins Rancher's ID for the cluster, such as c-m-prod0001, so that projects and role bindings
	// in Git can name it. By default Rancher picks one.
	// It is refused if another cluster has it, or this one has another.
	// +optional
	// +kubebuilder:validation:Pattern=`^c-m-[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	// +kubebuilder:validation:MaxLength=63
	ClusterID string `json:"clusterID,omitempty"`

	// valuesFrom fills strings of this spec from Secrets, to keep passwords out of Git, or from ConfigMaps.
	// It cannot reach credentials, pools, the Kubernetes version, or snapshot, restore and rotation requests.
	// +optional
	// +listType=map
	// +listMapKey=path
	// +kubebuilder:validation:MaxItems=128
	ValuesFrom []ValueFrom `json:"valuesFrom,omitempty"`

	// rollout says when changes may start.
	// +optional
	Rollout ClusterV2Rollout `json:"rollout,omitzero"`

	ClusterManagement `json:",inline"`
}

// ClusterV2Rollout says when changes to an RKE2 or K3s cluster may start.
type ClusterV2Rollout struct {
	Rollout `json:",inline"`

	// snapshotBeforeUpgrade takes an etcd snapshot, and waits for it, before Kubernetes is upgraded.
	// The default is true. A cluster that has never been up is upgraded without one.
	// +optional
	SnapshotBeforeUpgrade *bool `json:"snapshotBeforeUpgrade,omitempty"`
}

// RancherClusterSpec holds the fields that go to the spec of Rancher's Cluster under the same names.
type RancherClusterSpec struct {
	// kubernetesVersion is an RKE2 or K3s release, such as v1.33.4+rke2r1 or v1.33.4+k3s1.
	// A change restarts every machine.
	// A downgrade, a skipped minor version, and a switch between RKE2 and K3s are refused.
	// It is required, unless the cluster's template has it. There it is a minimum.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:XValidation:rule=`self.matches('^v[0-9]{1,4}([.][0-9]{1,4}){2}(-[0-9A-Za-z.]+)?[+](rke2r|k3s)[0-9]{1,4}$')`,message="must be a whole release name, such as v1.33.4+rke2r1 or v1.33.4+k3s1"
	KubernetesVersion string `json:"kubernetesVersion,omitempty"`

	// cloudCredentialSecretName names an existing Rancher credential, as cattle-global-data:<name>,
	// in place of cloudCredentialRef. A bare name means a Secret in this namespace.
	// +optional
	// +kubebuilder:validation:MaxLength=317
	CloudCredentialSecretName string `json:"cloudCredentialSecretName,omitempty"`

	// rkeConfig configures the distribution. Most changes restart Kubernetes on every machine;
	// chartValues, additionalManifest, upgradeStrategy and machinePoolDefaults restart nothing.
	// +optional
	RKEConfig RKEConfig `json:"rkeConfig,omitzero"`

	// localClusterAuthEndpoint lets clients reach the cluster without going through Rancher.
	// A change restarts the control plane.
	// +optional
	LocalClusterAuthEndpoint rkev1.LocalClusterAuthEndpoint `json:"localClusterAuthEndpoint,omitzero"`

	// agentEnvVars are environment variables for Rancher's agents, such as proxy settings.
	// +optional
	// +listType=atomic
	AgentEnvVars []rkev1.EnvVar `json:"agentEnvVars,omitempty"`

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

	// defaultPodSecurityAdmissionConfigurationTemplateName names a Pod Security template of Rancher's,
	// such as rancher-restricted. A change restarts the control plane.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	DefaultPodSecurityAdmissionConfigurationTemplateName string `json:"defaultPodSecurityAdmissionConfigurationTemplateName,omitempty"`

	// defaultClusterRoleForProjectMembers names the role template that project members get on the cluster.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	DefaultClusterRoleForProjectMembers string `json:"defaultClusterRoleForProjectMembers,omitempty"`

	// enableNetworkPolicy isolates Rancher's projects from each other.
	// Omitted, Rancher leaves that as it is: write false to end it.
	// +optional
	EnableNetworkPolicy *bool `json:"enableNetworkPolicy,omitempty"`

	// redeploySystemAgentGeneration redeploys Rancher's system agent when raised. Drover never lowers it.
	// +optional
	// +kubebuilder:validation:Minimum=0
	RedeploySystemAgentGeneration int64 `json:"redeploySystemAgentGeneration,omitempty"`
}

// RKEConfig is Rancher's rkeConfig without pools and without snapshot, restore and rotation requests.
type RKEConfig struct {
	rkev1.ClusterConfiguration `json:",inline"`

	// machinePoolDefaults apply to pools that do not set the same field.
	// +optional
	MachinePoolDefaults provv1.RKEMachinePoolDefaults `json:"machinePoolDefaults,omitzero"`

	// infrastructureRef names the cluster object of an external Cluster API provider. It cannot be changed.
	// +optional
	InfrastructureRef *corev1.ObjectReference `json:"infrastructureRef,omitempty"`
}

// ClusterV2Status is what a ClusterV2 reports.
type ClusterV2Status struct {
	ClusterStatus `json:",inline"`

	// kubeconfigSecretName is the Secret, in this namespace, where Rancher keeps a kubeconfig for the cluster.
	// +optional
	KubeconfigSecretName string `json:"kubeconfigSecretName,omitempty"`

	// lastSnapshot is the newest successful etcd snapshot, whoever took it.
	// +optional
	LastSnapshot *Snapshot `json:"lastSnapshot,omitempty"`

	// templatePools report on the pools that come from the template, and have no MachinePool to do so.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=32
	TemplatePools []TemplatePoolStatus `json:"templatePools,omitempty"`
}

// ClusterV2 is an RKE2 or K3s cluster. Drover keeps the provisioning.cattle.io Cluster of the same
// name in step with it.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:path=clusterv2s,categories=drover,shortName=cv2
// +kubebuilder:printcolumn:name="Version",type=string,JSONPath=`.status.kubernetesVersion`
// +kubebuilder:printcolumn:name="ID",type=string,JSONPath=`.status.clusterID`
// +kubebuilder:printcolumn:name="Synced",type=string,JSONPath=`.status.conditions[?(@.type=="Synced")].status`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Plan",type=string,JSONPath=`.status.plan.id`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:validation:XValidation:rule=`self.metadata.name.matches('^[a-z0-9][-a-z0-9]{0,61}[a-z0-9]$')`,message="Rancher needs a name of 2 to 63 lower-case letters, digits and hyphens"
// +kubebuilder:validation:XValidation:rule=`self.metadata.name != 'local' && !self.metadata.name.matches('^c-[a-z0-9]{5}$')`,message="Rancher reserves the name local and names of the form c-xxxxx"
type ClusterV2 struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec describes the cluster.
	// +required
	Spec ClusterV2Spec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status ClusterV2Status `json:"status,omitzero"`

	Written WrittenSpec `json:"-"`
}

// CommonStatus implements Manifest.
func (c *ClusterV2) CommonStatus() *Status { return &c.Status.Status }

// Management implements Cluster.
func (c *ClusterV2) Management() ClusterManagement { return c.Spec.ClusterManagement }

// PinnedID implements Cluster.
func (c *ClusterV2) PinnedID() string { return c.Spec.ClusterID }

// TemplateName implements Cluster.
func (c *ClusterV2) TemplateName() string {
	if c.Spec.TemplateRef == nil {
		return ""
	}
	return c.Spec.TemplateRef.Name
}

// RolloutPolicy implements Cluster.
func (c *ClusterV2) RolloutPolicy() Rollout { return c.Spec.Rollout.Rollout }

// CommonClusterStatus implements Cluster.
func (c *ClusterV2) CommonClusterStatus() *ClusterStatus { return &c.Status.ClusterStatus }

// ClusterV2List is a list of ClusterV2s.
// +kubebuilder:object:root=true
type ClusterV2List struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []ClusterV2 `json:"items"`
}
