package v1alpha1

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// BuiltinProject is one that Rancher makes in every cluster.
// +kubebuilder:validation:Enum=Default;System
type BuiltinProject string

// The built-in projects.
const (
	DefaultProject BuiltinProject = "Default"
	SystemProject  BuiltinProject = "System"
)

// ProjectSettings are the fields of Rancher's project.
type ProjectSettings struct {
	// displayName is shown in Rancher's UI. It defaults to the project's name.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	DisplayName string `json:"displayName,omitempty"`

	// description is shown beside it.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Description string `json:"description,omitempty"`

	// resourceQuota limits the sum of the quotas of the project's namespaces in each cluster. A new limit on a
	// project that exists waits for approval, as a namespace that does not fit gets a quota of zero.
	// +optional
	ResourceQuota *Quota `json:"resourceQuota,omitempty"`

	// namespaceDefaultResourceQuota is the quota that a namespace gets first. It needs the keys of resourceQuota.
	// A changed amount reaches only new namespaces.
	// +optional
	NamespaceDefaultResourceQuota *Quota `json:"namespaceDefaultResourceQuota,omitempty"`

	// containerDefaultResourceLimit is for containers that set none. A changed amount reaches only new namespaces.
	// +optional
	ContainerDefaultResourceLimit *ContainerLimit `json:"containerDefaultResourceLimit,omitempty"`
}

// ProjectSpec describes a project, and the clusters that have it.
// +kubebuilder:validation:XValidation:rule="has(self.clusterRef) != has(self.clusterSelector)",message="set exactly one of clusterRef and clusterSelector; write clusterSelector: {} for every cluster"
// +kubebuilder:validation:XValidation:rule="!has(self.builtin) || !(has(self.projectName) || has(self.displayName) || has(self.description) || has(self.resourceQuota) || has(self.namespaceDefaultResourceQuota) || has(self.containerDefaultResourceLimit) || self.deletionPolicy == 'Delete')",message="a built-in project only takes members, and is never deleted"
// +kubebuilder:validation:XValidation:rule="has(self.builtin) == has(oldSelf.builtin) && has(self.projectName) == has(oldSelf.projectName)",message="projectName and builtin cannot change; create another Project"
type ProjectSpec struct {
	Access `json:",inline"`

	// projectName is the project's name in every cluster, by which a Namespace joins it. It defaults to the
	// manifest's name.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$`
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="projectName and builtin cannot change; create another Project"
	ProjectName string `json:"projectName,omitempty"`

	// builtin gives members to each cluster's Default or System project, in place of creating one.
	// +optional
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="projectName and builtin cannot change; create another Project"
	Builtin BuiltinProject `json:"builtin,omitempty"`

	ProjectSettings `json:",inline"`

	// deletionPolicy says what happens to the project when this manifest is deleted, or a cluster is no longer
	// selected. Orphan, the default, leaves it. Delete waits for approval, as Rancher may delete its namespaces too.
	// +optional
	// +kubebuilder:default=Orphan
	DeletionPolicy DeletionPolicy `json:"deletionPolicy,omitempty"`
}

// ProjectInCluster is the project in one cluster.
type ProjectInCluster struct {
	// cluster is the cluster's name in Rancher.
	// +required
	Cluster string `json:"cluster"`

	// projectID is the value for a Namespace's annotation field.cattle.io/projectId.
	// +required
	ProjectID string `json:"projectID"`
}

// ProjectStatus is what a Project reports.
type ProjectStatus struct {
	AccessStatus `json:",inline"`

	// projects are those of the first 500 clusters.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=500
	Projects []ProjectInCluster `json:"projects,omitempty"`
}

// Project is one of Rancher's projects, with its quotas and members, under the same name in one cluster or many.
// Deleting it revokes the members, and by default leaves the project.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=dproject
// +kubebuilder:printcolumn:name="Clusters",type=integer,JSONPath=`.status.clusters`
// +kubebuilder:printcolumn:name="Acts As",type=string,JSONPath=`.spec.actAs`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type Project struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec describes the project.
	// +required
	Spec ProjectSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status ProjectStatus `json:"status,omitzero"`
}

// ProjectName returns the project's name in Rancher, unless it is a built-in one.
func (p *Project) ProjectName() string { return cmp.Or(p.Spec.ProjectName, p.Name) }

// CommonStatus implements Manifest.
func (p *Project) CommonStatus() *Status { return &p.Status.Status }

// Access implements AccessManifest.
func (p *Project) Access() Access { return p.Spec.Access }

// CommonAccessStatus implements AccessManifest.
func (p *Project) CommonAccessStatus() *AccessStatus { return &p.Status.AccessStatus }

// ProjectList is a list of Projects.
// +kubebuilder:object:root=true
type ProjectList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []Project `json:"items"`
}
