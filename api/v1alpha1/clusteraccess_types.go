package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// ClusterAccessSpec says who has which roles in which clusters.
// +kubebuilder:validation:XValidation:rule="has(self.clusterRef) != has(self.clusterSelector)",message="set exactly one of clusterRef and clusterSelector; write clusterSelector: {} for every cluster"
// +kubebuilder:validation:XValidation:rule="!has(self.members) || self.members.all(member, !has(member.serviceAccount))",message="only a Project can have a serviceAccount as a member"
type ClusterAccessSpec struct {
	Access `json:",inline"`
}

// ClusterAccess gives users and groups roles in one cluster or many, of any kind, managed by Drover or not.
// Deleting it revokes them.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=daccess
// +kubebuilder:printcolumn:name="Clusters",type=integer,JSONPath=`.status.clusters`
// +kubebuilder:printcolumn:name="Acts As",type=string,JSONPath=`.spec.actAs`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type ClusterAccess struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says who gets which roles.
	// +required
	Spec ClusterAccessSpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status AccessStatus `json:"status,omitzero"`
}

// CommonStatus implements Manifest.
func (a *ClusterAccess) CommonStatus() *Status { return &a.Status.Status }

// Access implements AccessManifest.
func (a *ClusterAccess) Access() Access { return a.Spec.Access }

// CommonAccessStatus implements AccessManifest.
func (a *ClusterAccess) CommonAccessStatus() *AccessStatus { return &a.Status }

// ClusterAccessList is a list of ClusterAccesses.
// +kubebuilder:object:root=true
type ClusterAccessList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []ClusterAccess `json:"items"`
}
