package v1alpha1

import gkev1 "github.com/rancher/gke-operator/pkg/apis/gke.cattle.io/v1"

// These types have the JSON of gke-operator's. Its own carry validation markers that would refuse
// values which GKE needs, such as a taint's effect NO_SCHEDULE.

// GKENodeConfig says what each node of a pool is.
type GKENodeConfig struct {
	// machineType is a Compute Engine machine type, such as e2-standard-4.
	// +optional
	MachineType string `json:"machineType,omitempty"`

	// diskSizeGb is the size of the boot disk.
	// +optional
	// +kubebuilder:validation:Minimum=0
	DiskSizeGb int64 `json:"diskSizeGb,omitempty"`

	// diskType is the type of the boot disk, such as pd-ssd.
	// +optional
	DiskType string `json:"diskType,omitempty"`

	// imageType is the node image, such as COS_CONTAINERD. GKE re-creates the nodes of the same pool for a change.
	// +optional
	ImageType string `json:"imageType,omitempty"`

	// labels are all the Kubernetes labels of the nodes, but for GKE's and Drover's own. They change in place.
	// +optional
	Labels map[string]string `json:"labels,omitzero"`

	// taints are the Kubernetes taints of the nodes.
	// +optional
	// +listType=atomic
	Taints []GKETaint `json:"taints,omitzero"`

	// tags are the network tags of the nodes.
	// +optional
	// +listType=atomic
	Tags []string `json:"tags,omitzero"`

	// preemptible makes cheaper nodes that Google may stop at any time.
	// +optional
	Preemptible *bool `json:"preemptible,omitempty"`

	// localSsdCount is the number of local SSDs on each node.
	// +optional
	// +kubebuilder:validation:Minimum=0
	LocalSsdCount *int64 `json:"localSsdCount,omitempty"`

	// serviceAccount is "default", or the email address of the nodes' Google service account.
	// +optional
	ServiceAccount string `json:"serviceAccount,omitempty"`

	// oauthScopes are the nodes' access scopes. Rancher never reads them back, so a pool that Drover
	// creates, as a successor too, has GKE's usual ones unless they are declared.
	// +optional
	// +listType=atomic
	OauthScopes []string `json:"oauthScopes,omitempty"`

	// bootDiskKmsKey is refused, because Rancher ignores it. Use the cluster's customerManagedEncryptionKey.
	// +optional
	BootDiskKmsKey string `json:"bootDiskKmsKey,omitempty"`
}

// GKETaint is a taint on the nodes of a pool.
type GKETaint struct {
	// key is the taint's key.
	// +required
	// +kubebuilder:validation:MinLength=1
	Key string `json:"key"`

	// value is the taint's value.
	// +optional
	Value string `json:"value,omitempty"`

	// effect may be spelt as in GKE or as in Kubernetes.
	// +required
	// +kubebuilder:validation:Enum=NO_SCHEDULE;PREFER_NO_SCHEDULE;NO_EXECUTE;NoSchedule;PreferNoSchedule;NoExecute
	Effect string `json:"effect"`
}

// GKEAuthorizedNetworks limits who can reach a cluster's control plane.
type GKEAuthorizedNetworks struct {
	// enabled turns the limit on.
	// +optional
	Enabled bool `json:"enabled,omitempty"`

	// cidrBlocks are the networks that are let in.
	// +optional
	// +listType=atomic
	CidrBlocks []*gkev1.GKECidrBlock `json:"cidrBlocks,omitempty"`
}

// GKEPrivateCluster keeps a cluster off the internet.
type GKEPrivateCluster struct {
	// enablePrivateNodes gives the nodes internal addresses only.
	// +optional
	EnablePrivateNodes bool `json:"enablePrivateNodes,omitempty"`

	// enablePrivateEndpoint does the same for the control plane. It needs enablePrivateNodes.
	// +optional
	EnablePrivateEndpoint bool `json:"enablePrivateEndpoint,omitempty"`

	// masterIpv4CidrBlock is the control plane's address range, a /28.
	// +optional
	MasterIpv4CidrBlock string `json:"masterIpv4CidrBlock,omitempty"`
}
