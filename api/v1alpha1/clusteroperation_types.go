package v1alpha1

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// LongestOperationNotice bounds notAfter, and leaves room for a window that opens once a quarter.
const LongestOperationNotice = 90 * 24 * time.Hour

// OperationAction is the one thing that a ClusterOperation does. Each is the name of a field of its spec.
type OperationAction string

// The actions.
const (
	ActionRotateCertificates   OperationAction = "rotateCertificates"
	ActionRotateEncryptionKeys OperationAction = "rotateEncryptionKeys"
	ActionReplaceMachine       OperationAction = "replaceMachine"
)

// CertificateService is a part of RKE2 or K3s that has certificates.
// +kubebuilder:validation:MaxLength=32
// +kubebuilder:validation:Enum=admin;api-server;auth-proxy;cloud-controller;controller-manager;etcd;k3s-controller;k3s-server;kube-proxy;kubelet;rke2-controller;rke2-server;scheduler
type CertificateService string

// RotateCertificates says which certificates to rotate.
type RotateCertificates struct {
	// services limits the rotation to their certificates, and to the machines that run them. Omitted means all.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=16
	Services []CertificateService `json:"services,omitempty"`
}

// RotateEncryptionKeys has no settings. Write it as {}.
type RotateEncryptionKeys struct{}

// ReplaceMachine says which machines to replace.
// +kubebuilder:validation:XValidation:rule="has(self.name) != has(self.pool)",message="set exactly one of name and pool"
type ReplaceMachine struct {
	// name is that of a Machine, as "drover status" shows it.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name,omitempty"`

	// pool is a pool's name in Rancher. Each machine that it has when the operation starts is replaced in turn.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Pool string `json:"pool,omitempty"`
}

// ClusterOperationSpec asks for one action. It cannot be changed.
// +kubebuilder:validation:XValidation:rule="self.clusterRef == oldSelf.clusterRef && self.notAfter == oldSelf.notAfter && duration(self.timeout) == duration(oldSelf.timeout) && (has(oldSelf.replaceMachine) ? has(self.replaceMachine) && self.replaceMachine == oldSelf.replaceMachine : has(oldSelf.rotateCertificates) ? has(self.rotateCertificates) && self.rotateCertificates == oldSelf.rotateCertificates : has(self.rotateEncryptionKeys))",message="an operation runs once and cannot be changed; create another with a new name"
// +kubebuilder:validation:XValidation:rule="[has(self.rotateCertificates), has(self.rotateEncryptionKeys), has(self.replaceMachine)].exists_one(isSet, isSet)",message="set exactly one of rotateCertificates, rotateEncryptionKeys and replaceMachine; write {} for a rotation with no settings"
type ClusterOperationSpec struct {
	// clusterRef names an RKE2 or K3s cluster that Rancher provisioned in this namespace, managed by Drover or not.
	// +required
	ClusterRef LocalReference `json:"clusterRef"`

	// rotateCertificates renews certificates, and restarts one machine at a time with no drain. The CAs stay.
	// +optional
	RotateCertificates *RotateCertificates `json:"rotateCertificates,omitempty"`

	// rotateEncryptionKeys takes an etcd snapshot, and then encrypts every Secret with a new key.
	// It restarts each etcd and control-plane machine three times.
	// +optional
	RotateEncryptionKeys *RotateEncryptionKeys `json:"rotateEncryptionKeys,omitempty"`

	// replaceMachine swaps a machine, or each of a pool's, for a new one with the pool's present config.
	// +optional
	ReplaceMachine *ReplaceMachine `json:"replaceMachine,omitempty"`

	// notAfter is the last moment at which the operation may start, such as "2027-01-01T12:00:00Z",
	// so that a manifest forgotten in Git cannot fire later. It may be at most 90 days after the manifest's creation.
	// +required
	// +kubebuilder:validation:XValidation:rule="self >= timestamp('2000-01-01T00:00:00Z') && self <= timestamp('9999-12-31T23:59:59Z')",message="must be a time such as 2027-01-01T12:00:00Z"
	NotAfter metav1.Time `json:"notAfter"`

	// timeout is how long the operation may stay at one machine or phase before Drover calls it off.
	// +optional
	// +kubebuilder:default="2h"
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s')",message="must be a duration of at least a second, such as 2h"
	Timeout *metav1.Duration `json:"timeout,omitempty"`
}

// Action returns the one that is set.
func (s ClusterOperationSpec) Action() OperationAction {
	switch {
	case s.RotateCertificates != nil:
		return ActionRotateCertificates
	case s.RotateEncryptionKeys != nil:
		return ActionRotateEncryptionKeys
	default:
		return ActionReplaceMachine
	}
}

// ClusterOperationStatus is what a ClusterOperation reports.
type ClusterOperationStatus struct {
	RunStatus `json:",inline"`

	// action names the field of the spec that is set.
	// +optional
	Action OperationAction `json:"action,omitempty"`

	// machine is the one at which the operation is now.
	// +optional
	Machine string `json:"machine,omitempty"`

	// replaced counts the machines that have been replaced.
	// +optional
	Replaced int32 `json:"replaced,omitempty"`

	// backup names the EtcdBackup from before a rotation of keys.
	// +optional
	Backup string `json:"backup,omitempty"`
}

// ClusterOperation rotates a cluster's certificates or encryption keys, or replaces machines.
// It runs once for each name. Deleting it calls it off, unless keys are being rotated.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=dop
// +kubebuilder:selectablefield:JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.spec.clusterRef.name`
// +kubebuilder:printcolumn:name="Action",type=string,JSONPath=`.status.action`
// +kubebuilder:printcolumn:name="Machine",type=string,priority=1,JSONPath=`.status.machine`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type ClusterOperation struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says what to do.
	// +required
	Spec ClusterOperationSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status ClusterOperationStatus `json:"status,omitzero"`
}

// CommonStatus implements Manifest.
func (o *ClusterOperation) CommonStatus() *Status { return &o.Status.Status }

// ClusterOperationList is a list of ClusterOperations.
// +kubebuilder:object:root=true
type ClusterOperationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []ClusterOperation `json:"items"`
}
