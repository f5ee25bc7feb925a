package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Identity is a Rancher user, such as u-abc12, or a ServiceAccount, as system:serviceaccount:<namespace>:<name>.
// +kubebuilder:validation:MaxLength=253
// +kubebuilder:validation:Pattern=`^(system:serviceaccount:[a-z0-9]([-a-z0-9]*[a-z0-9])?:)?[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
type Identity string

// RoleTemplateName names one of Rancher's RoleTemplates, such as cluster-member or project-owner.
// +kubebuilder:validation:MaxLength=253
// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
type RoleTemplateName string

// Subject is someone who can be given a role. Exactly one field is set.
type Subject struct {
	// groupPrincipalName is a group of an authentication provider, such as okta_group://sre. Case matters.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:Pattern=`^([a-z0-9]+_(group|team|org)|local)://\S(.*\S)?$`
	GroupPrincipalName string `json:"groupPrincipalName,omitempty"`

	// userPrincipalName is a user of an authentication provider, such as okta_user://ada, who need not have logged in.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:Pattern=`^([a-z0-9]+_user|local)://\S(.*\S)?$`
	UserPrincipalName string `json:"userPrincipalName,omitempty"`

	// userName is the name of one of Rancher's Users, such as u-abc12. It is not the login name.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	UserName string `json:"userName,omitempty"`

	// serviceAccount is one in the managed cluster, as <namespace>:<name>. Only a project can have it.
	// +optional
	// +kubebuilder:validation:MaxLength=320
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?:[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	ServiceAccount string `json:"serviceAccount,omitempty"`
}

// String returns the field that is set. Of a user who has both, it returns the principal.
func (s Subject) String() string {
	switch {
	case s.GroupPrincipalName != "":
		return s.GroupPrincipalName
	case s.UserPrincipalName != "":
		return s.UserPrincipalName
	case s.ServiceAccount != "":
		return "serviceaccount " + s.ServiceAccount
	default:
		return s.UserName
	}
}

// Member is a subject with its roles.
// +kubebuilder:validation:XValidation:rule="[has(self.groupPrincipalName), has(self.userPrincipalName), has(self.userName), has(self.serviceAccount)].exists_one(isSet, isSet)",message="set exactly one of groupPrincipalName, userPrincipalName, userName and serviceAccount"
type Member struct {
	Subject `json:",inline"`

	// roleTemplateNames are the roles. One that is removed is revoked, once any new one is granted.
	// +required
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=32
	RoleTemplateNames []RoleTemplateName `json:"roleTemplateNames"`
}

// Access holds the fields that say who gets which roles in which clusters.
type Access struct {
	// clusterRef names one cluster of this workspace: by its manifest, its name in Rancher, or its ID.
	// +optional
	ClusterRef *LocalReference `json:"clusterRef,omitempty"`

	// clusterSelector selects clusters of this workspace by the labels that they have in Rancher, which a
	// cluster's manifest sets under clusterMetadata. {} selects all. A cluster that leaves it loses these members.
	// +optional
	ClusterSelector *metav1.LabelSelector `json:"clusterSelector,omitempty"`

	// actAs is the identity as which Drover makes every write, so that Rancher grants nothing that it could not.
	// The author must be that identity, or may impersonate it. A ServiceAccount must be of this namespace.
	// +required
	ActAs Identity `json:"actAs"`

	// members get their roles in each cluster. One that is removed loses them.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=256
	Members []Member `json:"members,omitempty"`

	// adopt lets this manifest take over an equal binding, or a project, that Drover did not create.
	// Without it such a binding counts as granted, but is never revoked.
	// +optional
	Adopt bool `json:"adopt,omitempty"`

	// keepMembers leaves the members their roles when this manifest is deleted. By default that revokes them.
	// +optional
	KeepMembers bool `json:"keepMembers,omitempty"`
}

// AccessManifest is a ClusterAccess or a Project.
// +kubebuilder:object:generate=false
type AccessManifest interface {
	Manifest
	Access() Access
	CommonAccessStatus() *AccessStatus
}

// Binding is one role of one subject in one cluster.
type Binding struct {
	// cluster is the cluster's name in Rancher.
	// +required
	Cluster string `json:"cluster"`

	// subject is a principal, a user's name or a ServiceAccount.
	// +required
	Subject string `json:"subject"`

	// role is the RoleTemplate.
	// +required
	Role string `json:"role"`

	// name is that of Rancher's binding, as <namespace>/<name>.
	// +required
	Name string `json:"name"`

	// declared is set if this manifest declares it too. Removing the member would not revoke it.
	// +optional
	Declared bool `json:"declared,omitempty"`
}

// AccessStatus is what a ClusterAccess and a Project report.
type AccessStatus struct {
	Status `json:",inline"`

	// clusters is how many are selected.
	// +optional
	Clusters int32 `json:"clusters,omitempty"`

	// plan holds the changes that need approval: locking out a cluster's last owner, deleting a project,
	// and changing one that is adopted or may have namespaces that get no quota.
	// +optional
	Plan *Plan `json:"plan,omitempty"`

	// lapsedApprovals are the last IDs that were annotated while no plan had them. No later plan gets one of these.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=8
	LapsedApprovals []string `json:"lapsedApprovals,omitempty"`

	// unmanaged are the first 100 bindings beside these members that Drover did not make. It never removes them.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	Unmanaged []Binding `json:"unmanaged,omitempty"`

	// omittedUnmanaged is the number beyond those.
	// +optional
	OmittedUnmanaged int32 `json:"omittedUnmanaged,omitempty"`

	// knownUsers are the members' user principals for which Rancher has had a User. If that User is deleted,
	// Drover does not bind the principal again, which would bring the User back.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=256
	KnownUsers []string `json:"knownUsers,omitempty"`
}
