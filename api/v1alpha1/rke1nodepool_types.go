package v1alpha1

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// RKE1NodePoolSpec describes a pool of like nodes in an RKE1Cluster. Its poolName is the name of Rancher's NodePool,
// such as np-abc12 for one that was made in the UI.
// +kubebuilder:validation:XValidation:rule="has(self.nodeTemplate) != has(self.nodeTemplateName)",message="set exactly one of nodeTemplate and nodeTemplateName"
// +kubebuilder:validation:XValidation:rule="self.?etcd.orValue(false) || self.?controlPlane.orValue(false) || self.?worker.orValue(false)",message="set at least one of etcd, controlPlane and worker"
// +kubebuilder:validation:XValidation:rule="!has(self.cloudCredentialRef) || !has(self.cloudCredentialSecretName)",message="set cloudCredentialRef or cloudCredentialSecretName, not both"
// +kubebuilder:validation:XValidation:rule="!has(self.nodeTemplateName) || !has(self.cloudCredentialRef) && !has(self.cloudCredentialSecretName)",message="the template in nodeTemplateName has its own credential; remove the pool's"
// +kubebuilder:validation:XValidation:rule="!has(self.poolName) || self.poolName.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?$')",message="Rancher needs a poolName of lower-case letters, digits and hyphens"
type RKE1NodePoolSpec struct {
	PoolMembership `json:",inline"`

	RKE1PoolSettings `json:",inline"`

	RKE1Credential `json:",inline"`

	// nodeTemplate says what each new node is. Drover creates Rancher's NodeTemplate from it.
	// A change reaches no running node.
	// +optional
	NodeTemplate *RKE1NodeTemplate `json:"nodeTemplate,omitempty"`

	// nodeTemplateName names an existing NodeTemplate, as cattle-global-nt:<name>, in place of nodeTemplate.
	// Drover never edits or deletes it. A change reaches no running node.
	// +optional
	// +kubebuilder:validation:MaxLength=270
	// +kubebuilder:validation:Pattern=`^cattle-global-nt:[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	NodeTemplateName string `json:"nodeTemplateName,omitempty"`
}

// RKE1PoolSettings holds the fields that go to the spec of Rancher's NodePool under the same names.
type RKE1PoolSettings struct {
	// hostnamePrefix, with a number, names each new node. Use one that no other pool in the same cloud has.
	// +required
	// +kubebuilder:validation:MaxLength=60
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9][-A-Za-z0-9.]*$`
	HostnamePrefix string `json:"hostnamePrefix"`

	// quantity is the number of nodes. Dead nodes go first. Etcd and control-plane pools shrink one node at a time.
	// +required
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=5000
	Quantity int32 `json:"quantity"`

	// etcd makes the nodes etcd members. A change of roles is refused: add a new pool instead.
	// +optional
	Etcd bool `json:"etcd,omitempty"`

	// controlPlane makes the nodes run the Kubernetes API. A change of roles is refused.
	// +optional
	ControlPlane bool `json:"controlPlane,omitempty"`

	// worker makes the nodes run workloads. A change of roles is refused.
	// +optional
	Worker bool `json:"worker,omitempty"`

	// nodeTaints are put on new nodes.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	NodeTaints []corev1.Taint `json:"nodeTaints,omitempty"`

	// drainBeforeDelete drains a node for up to three minutes before it is deleted. Rancher drains no etcd node.
	// +optional
	DrainBeforeDelete bool `json:"drainBeforeDelete,omitempty"`

	// deleteNotReadyAfterSecs is how many seconds a node may be unreachable before Rancher replaces it.
	// Omitted or 0 turns that off.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=31540000
	DeleteNotReadyAfterSecs int32 `json:"deleteNotReadyAfterSecs,omitempty"`
}

// RKE1NodeTemplate holds the settings of a node driver, and of Docker on its nodes.
type RKE1NodeTemplate struct {
	// driver is a node driver that is active in Rancher, such as amazonec2 or vmwarevsphere. A change is refused.
	// +required
	Driver Driver `json:"driver"`

	// values are the driver's fields, such as instanceType, as in a MachinePool's machineConfig.
	// Numbers may be written with or without quotes. A field left out starts with the driver's default.
	// +optional
	// +kubebuilder:validation:Type=object
	Values *apiextensionsv1.JSON `json:"values,omitempty"`

	// labels are put on new nodes.
	// +optional
	// +kubebuilder:validation:MaxProperties=128
	Labels map[string]string `json:"labels,omitempty"`

	RKE1Engine `json:",inline"`
}

// RKE1Engine holds the fields that go to the spec of Rancher's NodeTemplate under the same names.
type RKE1Engine struct {
	// engineInstallURL is the script that installs Docker, or "none". The default is Rancher's engine-install-url.
	// +optional
	// +kubebuilder:validation:MaxLength=2048
	EngineInstallURL string `json:"engineInstallURL,omitempty"`

	// engineStorageDriver is Docker's storage driver.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	EngineStorageDriver string `json:"engineStorageDriver,omitempty"`

	// engineOpt holds options of the Docker daemon.
	// +optional
	// +kubebuilder:validation:MaxProperties=128
	EngineOpt map[string]string `json:"engineOpt,omitempty"`

	// engineEnv holds environment variables of the Docker daemon, such as proxy settings.
	// +optional
	// +kubebuilder:validation:MaxProperties=128
	EngineEnv map[string]string `json:"engineEnv,omitempty"`

	// engineLabel holds labels of the Docker daemon.
	// +optional
	// +kubebuilder:validation:MaxProperties=128
	EngineLabel map[string]string `json:"engineLabel,omitempty"`

	// engineInsecureRegistry lists registries that Docker may use without TLS.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=2048
	EngineInsecureRegistry []string `json:"engineInsecureRegistry,omitempty"`

	// engineRegistryMirror lists mirrors of Docker Hub.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=2048
	EngineRegistryMirror []string `json:"engineRegistryMirror,omitempty"`

	// useInternalIpAddress has the nodes reach each other by their private addresses. The default is true.
	// +optional
	UseInternalIPAddress *bool `json:"useInternalIpAddress,omitempty"`
}

// RKE1NodePoolStatus is what an RKE1NodePool reports.
type RKE1NodePoolStatus struct {
	Status `json:",inline"`

	MachineCounts `json:",inline"`

	// outdatedMachines is the number of nodes that were made from another template than the pool has now.
	// +optional
	OutdatedMachines int32 `json:"outdatedMachines,omitempty"`

	// nodeTemplateName is the template of new nodes, in Rancher's form.
	// +optional
	NodeTemplateName string `json:"nodeTemplateName,omitempty"`

	// cloudCredentialSecretName is that template's credential, in Rancher's form.
	// +optional
	CloudCredentialSecretName string `json:"cloudCredentialSecretName,omitempty"`

	// lastFailure is why the pool gets no new nodes. It stays until a later node joins or the template
	// changes, although Rancher deletes each failed node after two minutes.
	// +optional
	LastFailure *MachineFailure `json:"lastFailure,omitempty"`
}

// RKE1NodePool is one pool of an RKE1Cluster: a management.cattle.io NodePool, and its NodeTemplate.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=drke1pool
// +kubebuilder:validation:XValidation:rule="(has(self.spec.poolName) ? self.spec.poolName : self.metadata.name) == (has(oldSelf.spec.poolName) ? oldSelf.spec.poolName : oldSelf.metadata.name)",message="poolName cannot change; add a pool with the new name and delete this one"
// +kubebuilder:validation:XValidation:rule="has(self.spec.poolName) || size(self.metadata.name) <= 63",message="a name of over 63 characters needs a shorter spec.poolName"
// +kubebuilder:selectablefield:JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Machines",type=integer,JSONPath=`.status.machines`
// +kubebuilder:printcolumn:name="Healthy",type=integer,JSONPath=`.status.readyMachines`
// +kubebuilder:printcolumn:name="Synced",type=string,JSONPath=`.status.conditions[?(@.type=="Synced")].status`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Template",type=string,priority=1,JSONPath=`.status.nodeTemplateName`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type RKE1NodePool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec describes the pool.
	// +required
	Spec RKE1NodePoolSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status RKE1NodePoolStatus `json:"status,omitzero"`
}

// CommonStatus implements Manifest.
func (p *RKE1NodePool) CommonStatus() *Status { return &p.Status.Status }

// Membership implements Pool.
func (p *RKE1NodePool) Membership() PoolMembership { return p.Spec.PoolMembership }

// PoolName returns the name of Rancher's NodePool.
func (p *RKE1NodePool) PoolName() string { return cmp.Or(p.Spec.PoolName, p.Name) }

// RKE1NodePoolList is a list of RKE1NodePools.
// +kubebuilder:object:root=true
type RKE1NodePoolList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []RKE1NodePool `json:"items"`
}
