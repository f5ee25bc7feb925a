package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Manifest is an object of any Drover kind.
// +kubebuilder:object:generate=false
type Manifest interface {
	metav1.Object
	runtime.Object
	// CommonStatus returns the part of the status that every kind has.
	CommonStatus() *Status
}

// Status is the part of the status that every kind has.
type Status struct {
	// observedGeneration is the generation of the manifest that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// conditions are Ready, Reconciling and Stalled, and on clusters and pools also Synced.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=8
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// DeletionPolicy says what happens in Rancher when a manifest is deleted.
// +kubebuilder:validation:Enum=Orphan;Delete
type DeletionPolicy string

const (
	// DeletionPolicyOrphan leaves Rancher's objects as they are.
	DeletionPolicyOrphan DeletionPolicy = "Orphan"
	// DeletionPolicyDelete deletes Rancher's objects, and with them their machines.
	DeletionPolicyDelete DeletionPolicy = "Delete"
)

// LocalReference names an object in the manifest's own namespace.
type LocalReference struct {
	// name is the name of the object.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	Name string `json:"name"`
}

// SecretKeyReference names one key of a Secret in the manifest's own namespace.
// The Secret must have the label drover.dev/source: "true".
type SecretKeyReference struct {
	LocalReference `json:",inline"`

	// key is the key in the Secret's data.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Key string `json:"key"`
}

// ConfigMapKeyReference names one key of a ConfigMap in the manifest's own namespace.
// The ConfigMap must have the label drover.dev/source: "true".
type ConfigMapKeyReference struct {
	LocalReference `json:",inline"`

	// key is the key in the ConfigMap's data.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Key string `json:"key"`
}

// JSONPointer is a path such as /rkeConfig/chartValues/rke2-cilium (RFC 6901).
// Within a key, write "/" as "~1" and "~" as "~0".
// +kubebuilder:validation:MaxLength=1024
// +kubebuilder:validation:Pattern=`^(/([^/~]|~[01])+)+$`
type JSONPointer string

// ValueFrom fills one string from a Secret or a ConfigMap.
// +kubebuilder:validation:XValidation:rule="has(self.secretKeyRef) != has(self.configMapKeyRef)",message="set exactly one of secretKeyRef and configMapKeyRef"
type ValueFrom struct {
	// path is where the value goes. Missing maps are created; list entries must exist.
	// +required
	Path JSONPointer `json:"path"`

	// secretKeyRef takes the value from a Secret. It stays out of Git, statuses, events, logs
	// and plans, but can be read in the object that Drover writes to Rancher.
	// +optional
	SecretKeyRef SecretKeyReference `json:"secretKeyRef,omitzero"`

	// configMapKeyRef takes the value from a ConfigMap, such as one that Terraform writes. Plans show it.
	// +optional
	ConfigMapKeyRef ConfigMapKeyReference `json:"configMapKeyRef,omitzero"`
}
