package v1alpha1

import (
	"bytes"
	"encoding/json"
)

// Amount is one such as 100, 2000m or 8Gi. A whole number needs no quotes.
// +kubebuilder:validation:Type=""
// +kubebuilder:validation:XIntOrString
// +kubebuilder:validation:MaxLength=24
// +kubebuilder:validation:Pattern=`^[0-9]+(\.[0-9]+)?(m|[kMGTPE]|[KMGTPE]i)?$`
type Amount string

// UnmarshalJSON takes a number of any size as its digits. An IntOrString could not hold 8Gi in bytes.
func (a *Amount) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, (*string)(a))
	}
	return json.Unmarshal(data, (*json.Number)(a))
}

// Quota is a limit on what namespaces may use.
type Quota struct {
	// limit holds the amounts. An empty one is no quota.
	// +optional
	Limit QuotaLimit `json:"limit,omitzero"`
}

// QuotaLimit holds amounts under Rancher's names for them.
type QuotaLimit struct {
	// pods is the number of Pods.
	// +optional
	Pods Amount `json:"pods,omitempty"`

	// services is the number of Services.
	// +optional
	Services Amount `json:"services,omitempty"`

	// replicationControllers is the number of ReplicationControllers.
	// +optional
	ReplicationControllers Amount `json:"replicationControllers,omitempty"`

	// secrets is the number of Secrets.
	// +optional
	Secrets Amount `json:"secrets,omitempty"`

	// configMaps is the number of ConfigMaps.
	// +optional
	ConfigMaps Amount `json:"configMaps,omitempty"`

	// persistentVolumeClaims is the number of PersistentVolumeClaims.
	// +optional
	PersistentVolumeClaims Amount `json:"persistentVolumeClaims,omitempty"`

	// servicesNodePorts is the number of node ports.
	// +optional
	ServicesNodePorts Amount `json:"servicesNodePorts,omitempty"`

	// servicesLoadBalancers is the number of load balancers.
	// +optional
	ServicesLoadBalancers Amount `json:"servicesLoadBalancers,omitempty"`

	// requestsCpu is the sum of CPU requests.
	// +optional
	RequestsCPU Amount `json:"requestsCpu,omitempty"`

	// requestsMemory is the sum of memory requests.
	// +optional
	RequestsMemory Amount `json:"requestsMemory,omitempty"`

	// limitsCpu is the sum of CPU limits.
	// +optional
	LimitsCPU Amount `json:"limitsCpu,omitempty"`

	// limitsMemory is the sum of memory limits.
	// +optional
	LimitsMemory Amount `json:"limitsMemory,omitempty"`

	// requestsStorage is the sum of storage requests.
	// +optional
	RequestsStorage Amount `json:"requestsStorage,omitempty"`

	// extended holds any other resource of a Kubernetes ResourceQuota, by its name there. It needs Rancher 2.14.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Extended map[string]Amount `json:"extended,omitempty"`
}

// ContainerLimit is what a container gets that asks for nothing itself.
type ContainerLimit struct {
	// requestsCpu is its CPU request.
	// +optional
	RequestsCPU Amount `json:"requestsCpu,omitempty"`

	// requestsMemory is its memory request.
	// +optional
	RequestsMemory Amount `json:"requestsMemory,omitempty"`

	// limitsCpu is its CPU limit.
	// +optional
	LimitsCPU Amount `json:"limitsCpu,omitempty"`

	// limitsMemory is its memory limit.
	// +optional
	LimitsMemory Amount `json:"limitsMemory,omitempty"`
}
