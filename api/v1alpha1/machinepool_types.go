package v1alpha1

import (
	"cmp"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MachinePoolSpec describes a pool of like machines in a ClusterV2. If the cluster's template has a pool of the same
// name, this is merged over that one, and need only hold what differs.
// +kubebuilder:validation:XValidation:rule="!has(self.machineConfig) || !has(self.machineConfigRef)",message="set exactly one of machineConfig and machineConfigRef"
// +kubebuilder:validation:XValidation:rule="!has(self.cloudCredentialRef) || !has(self.cloudCredentialSecretName) || size(self.cloudCredentialSecretName) == 0",message="set cloudCredentialRef or cloudCredentialSecretName, not both"
// +kubebuilder:validation:XValidation:rule="!has(self.machineConfigRef) && !self.?machineConfig.?driver.hasValue() || self.?etcdRole.orValue(false) || self.?controlPlaneRole.orValue(false) || self.?workerRole.orValue(false)",message="set at least one of etcdRole, controlPlaneRole and workerRole"
// +kubebuilder:validation:XValidation:rule="!has(self.machineConfigRef) && !self.?machineConfig.?driver.hasValue() || has(self.quantity) || has(self.autoscalingMinSize)",message="quantity is required unless the pool is autoscaled"
// +kubebuilder:validation:XValidation:rule="has(self.autoscalingMinSize) == has(self.autoscalingMaxSize)",message="set both autoscalingMinSize and autoscalingMaxSize, or neither"
// +kubebuilder:validation:XValidation:rule="!has(self.autoscalingMinSize) || !has(self.autoscalingMaxSize) || self.autoscalingMinSize <= self.autoscalingMaxSize",message="autoscalingMinSize must not exceed autoscalingMaxSize"
// +kubebuilder:validation:XValidation:rule="self.?autoscalingMinSize.orValue(1) > 0 || !(self.?etcdRole.orValue(false) || self.?controlPlaneRole.orValue(false))",message="autoscalingMinSize must be at least 1 for etcd and control-plane pools"
type MachinePoolSpec struct {
	PoolMembership `json:",inline"`

	RancherPoolSpec `json:",inline"`

	// cloudCredentialRef names the CloudCredential for this pool's machines, in place of the cluster's.
	// A change replaces no machine: only new machines use the new credential.
	// +optional
	CloudCredentialRef *LocalReference `json:"cloudCredentialRef,omitempty"`

	// machineConfig says what each machine is. A change to it replaces every machine of the pool.
	// +optional
	MachineConfig *MachineConfig `json:"machineConfig,omitempty"`

	// removeFirst names the machines that go when quantity is lowered, each by its own name or its node's.
	// Exactly those go: the pool does not shrink if a name fits no machine, or there are too few. Of too many,
	// the first count. By itself it removes nothing, and names that have served may stay in the list.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MinLength=1
	// +kubebuilder:validation:items:MaxLength=253
	RemoveFirst []string `json:"removeFirst,omitempty"`

	// extra is a merge patch over the pool's entry in Rancher's Cluster, for fields newer than Drover.
	// It cannot reach the pool's name, credential, machine config or pinned schema.
	// +optional
	// +kubebuilder:validation:Type=object
	Extra *apiextensionsv1.JSON `json:"extra,omitempty"`
}

// MachineConfig holds the settings of a node driver.
type MachineConfig struct {
	// driver is a node driver that is active in Rancher, such as amazonec2, vmwarevsphere or harvester.
	// A change is refused. It is required, unless the pool of the cluster's template has it.
	// +optional
	Driver Driver `json:"driver,omitempty"`

	// values are the driver's fields, such as instanceType; "kubectl explain <driver>configs" lists them.
	// Numbers may be written with or without quotes. A field left out starts with the driver's default.
	// +optional
	// +kubebuilder:validation:Type=object
	Values *apiextensionsv1.JSON `json:"values,omitempty"`

	// valuesFrom fills fields of values from Secrets or ConfigMaps; a path is "/" and the field's name.
	// When such a value changes, replacing the machines waits for approval.
	// +optional
	// +listType=map
	// +listMapKey=path
	// +kubebuilder:validation:MaxItems=64
	ValuesFrom []ValueFrom `json:"valuesFrom,omitempty"`
}

// RancherPoolSpec holds the fields that go to the pool's entry in Rancher's Cluster under the same names.
type RancherPoolSpec struct {
	rkev1.RKECommonNodeConfig `json:",inline"`

	// etcdRole makes the machines etcd members. A change of roles is refused: add a new pool instead.
	// +optional
	EtcdRole bool `json:"etcdRole,omitempty"`

	// controlPlaneRole makes the machines run the Kubernetes API. A change of roles is refused.
	// +optional
	ControlPlaneRole bool `json:"controlPlaneRole,omitempty"`

	// workerRole makes the machines run workloads. A change of roles is refused.
	// +optional
	WorkerRole bool `json:"workerRole,omitempty"`

	// quantity is the number of machines. For an autoscaled pool it is only the starting size,
	// unless Rancher runs no autoscaler, and defaults to autoscalingMinSize. Dead machines go first.
	// Etcd pools shrink one machine at a time.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=100000
	Quantity *int32 `json:"quantity,omitempty"`

	// autoscalingMinSize is the fewest machines that the autoscaler leaves. It needs Rancher 2.13.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=100000
	AutoscalingMinSize *int32 `json:"autoscalingMinSize,omitempty"`

	// autoscalingMaxSize is the most machines that the autoscaler asks for. It needs Rancher 2.13.
	// +optional
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=100000
	AutoscalingMaxSize *int32 `json:"autoscalingMaxSize,omitempty"`

	// machineConfigRef names a machine config that someone else manages or, with an apiVersion, a machine
	// template of an external provider such as Elemental. The pool runs on a copy of a machine config, and an edit
	// to the original waits for approval.
	// +optional
	// +kubebuilder:validation:XValidation:rule="has(self.kind) && size(self.kind) > 0 && has(self.name) && size(self.name) > 0",message="needs kind and name"
	MachineConfigRef *corev1.ObjectReference `json:"machineConfigRef,omitempty"`

	// userdata is cloud-init data for machines of an external provider. A change replaces them. It needs Rancher 2.14.
	// +optional
	Userdata *rkev1.UserdataSpec `json:"userdata,omitempty"`

	// machineOS is the machines' operating system. The default is linux. A change is refused.
	// +optional
	// +kubebuilder:validation:Enum="";linux;windows
	MachineOS string `json:"machineOS,omitempty"`

	// displayName is a name for people.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	DisplayName string `json:"displayName,omitempty"`

	// paused stops Cluster API from acting on the pool. To stop Drover, suspend the cluster.
	// +optional
	Paused bool `json:"paused,omitempty"`

	// drainBeforeDelete drains a node before its machine is deleted.
	// +optional
	DrainBeforeDelete bool `json:"drainBeforeDelete,omitempty"`

	// drainBeforeDeleteTimeout limits that drain. Omitted or 0s means no limit.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('0s')",message="must be a duration such as 90s or 10m"
	DrainBeforeDeleteTimeout *metav1.Duration `json:"drainBeforeDeleteTimeout,omitempty"`

	// rollingUpdate says how many machines are replaced at once. By default one is added before one is removed.
	// +optional
	RollingUpdate *provv1.RKEMachinePoolRollingUpdate `json:"rollingUpdate,omitempty"`

	// machineDeploymentLabels are put on the pool's MachineDeployment. For labels on nodes, use labels.
	// +optional
	MachineDeploymentLabels map[string]string `json:"machineDeploymentLabels,omitempty"`

	// machineDeploymentAnnotations are put on the pool's MachineDeployment.
	// +optional
	MachineDeploymentAnnotations map[string]string `json:"machineDeploymentAnnotations,omitempty"`

	// unhealthyNodeTimeout is how long a node may be unready before its machine is replaced.
	// Omitted or 0s turns health checks off.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('0s')",message="must be a duration such as 90s or 10m"
	UnhealthyNodeTimeout *metav1.Duration `json:"unhealthyNodeTimeout,omitempty"`

	// nodeStartupTimeout is how long, with health checks on, a new machine may take to become a node.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('0s')",message="must be a duration such as 90s or 10m"
	NodeStartupTimeout *metav1.Duration `json:"nodeStartupTimeout,omitempty"`

	// maxUnhealthy is the number or percentage of unhealthy machines above which none is replaced, such as "40%".
	// +optional
	// +kubebuilder:validation:MaxLength=16
	MaxUnhealthy *string `json:"maxUnhealthy,omitempty"`

	// unhealthyRange is the range of unhealthy machines within which they are replaced, such as "[1-3]".
	// It wins over maxUnhealthy.
	// +optional
	// +kubebuilder:validation:MaxLength=32
	UnhealthyRange *string `json:"unhealthyRange,omitempty"`

	// hostnameLengthLimit cuts the host names of new machines to this many characters.
	// +optional
	// +kubebuilder:validation:Minimum=10
	// +kubebuilder:validation:Maximum=63
	HostnameLengthLimit int `json:"hostnameLengthLimit,omitempty"`
}

// MachinePoolStatus is what a MachinePool reports.
type MachinePoolStatus struct {
	Status `json:",inline"`

	MachineCounts `json:",inline"`

	// cloudCredentialSecretName is the credential that new machines use, the pool's or else the cluster's,
	// in Rancher's form.
	// +optional
	CloudCredentialSecretName string `json:"cloudCredentialSecretName,omitempty"`

	// machineConfigName is the machine config or template that the pool uses in Rancher.
	// +optional
	MachineConfigName string `json:"machineConfigName,omitempty"`

	// lastFailure is why the pool gets no new machines. It stays until a later machine joins or the machine
	// config changes, although Rancher deletes each failed machine at once.
	// +optional
	LastFailure *MachineFailure `json:"lastFailure,omitempty"`
}

// MachineFailure tells of a machine that could not be provisioned.
type MachineFailure struct {
	// machine is its name.
	// +required
	Machine string `json:"machine"`

	// createdAt is when it was created.
	// +optional
	CreatedAt metav1.Time `json:"createdAt,omitzero"`

	// template is Rancher's machine template that it was made from.
	// +required
	Template string `json:"template"`

	// observedGeneration is that of the manifest at the time. A machine config from a later one counts as a repair.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// message is the driver's error.
	// +required
	Message string `json:"message"`
}

// MachinePool is one pool of a ClusterV2: an entry of its machinePools in Rancher, and that entry's machine config.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=dmp
// +kubebuilder:selectablefield:JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Machines",type=integer,JSONPath=`.status.machines`
// +kubebuilder:printcolumn:name="Healthy",type=integer,JSONPath=`.status.readyMachines`
// +kubebuilder:printcolumn:name="Synced",type=string,JSONPath=`.status.conditions[?(@.type=="Synced")].status`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Credential",type=string,priority=1,JSONPath=`.status.cloudCredentialSecretName`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:validation:XValidation:rule="(has(self.spec.poolName) ? self.spec.poolName : self.metadata.name) == (has(oldSelf.spec.poolName) ? oldSelf.spec.poolName : self.metadata.name)",message="poolName cannot change; add a pool with the new name and delete this one"
// +kubebuilder:validation:XValidation:rule="has(self.spec.poolName) || size(self.metadata.name) <= 63",message="a name of over 63 characters needs a shorter spec.poolName"
type MachinePool struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec describes the pool.
	// +required
	Spec MachinePoolSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status MachinePoolStatus `json:"status,omitzero"`

	Written WrittenSpec `json:"-"`
}

// CommonStatus implements Manifest.
func (p *MachinePool) CommonStatus() *Status { return &p.Status.Status }

// Membership implements Pool.
func (p *MachinePool) Membership() PoolMembership { return p.Spec.PoolMembership }

// PoolName returns the pool's name in Rancher.
func (p *MachinePool) PoolName() string { return cmp.Or(p.Spec.PoolName, p.Name) }

// MachinePoolList is a list of MachinePools.
// +kubebuilder:object:root=true
type MachinePoolList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []MachinePool `json:"items"`
}
