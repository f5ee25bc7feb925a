package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// LastWave is the name of the wave of the clusters that no other wave selects.
const LastWave = "rest"

// RolloutPolicySpec says in which order, and how fast, clusters change.
type RolloutPolicySpec struct {
	// waves order each change of a template, and each Kubernetes upgrade. A cluster is in the first wave that selects
	// the labels of its manifest. Those that none selects form a last wave, named rest.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=15
	Waves []Wave `json:"waves,omitempty"`

	// maxConcurrent is the most clusters whose machines are restarted, replaced or removed at one time: a count,
	// or a percentage of all the policy's clusters, which rounds down to at least 1.
	// The default is 1, and the limit 500.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=4
	// +kubebuilder:validation:XValidation:rule="type(self) == int ? self >= 1 : self.matches('^(100|[1-9]?[0-9])%$')",message="must be a count of at least 1, or a percentage such as 10%"
	MaxConcurrent *intstr.IntOrString `json:"maxConcurrent,omitempty"`

	// maxFailed is how many clusters may have failed before nothing new starts. The default is 0.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=4
	// +kubebuilder:validation:XValidation:rule="type(self) == int ? self >= 0 : self.matches('^(100|[1-9]?[0-9])%$')",message="must be a count of at least 0, or a percentage such as 10%"
	MaxFailed *intstr.IntOrString `json:"maxFailed,omitempty"`

	// maxSkipped is how many clusters of each wave may be passed over because they are suspended, or were down
	// before their turn: a count, or a percentage of the wave, which rounds down. The default is 0.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=4
	// +kubebuilder:validation:XValidation:rule="type(self) == int ? self >= 0 : self.matches('^(100|[1-9]?[0-9])%$')",message="must be a count of at least 0, or a percentage such as 10%"
	MaxSkipped *intstr.IntOrString `json:"maxSkipped,omitempty"`

	// progressDeadline is how long a cluster may take over one step before it counts as failed. The default is 2h.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s')",message="must be a duration such as 30m or 24h"
	ProgressDeadline *metav1.Duration `json:"progressDeadline,omitempty"`

	// suspend lets nothing new start. Steps under way finish, and repairs pass.
	// +optional
	Suspend bool `json:"suspend,omitempty"`
}

// Wave is a group of clusters that change before those of the next.
type Wave struct {
	// name is used in statuses and approvals.
	// +required
	// +kubebuilder:validation:MaxLength=40
	// +kubebuilder:validation:Pattern=`^[a-z][-a-z0-9]*$`
	// +kubebuilder:validation:XValidation:rule="self != 'rest'",message="rest is the name of the last wave, which holds all other clusters; choose another"
	Name string `json:"name"`

	// selector picks clusters by the labels of their manifests.
	// +required
	Selector metav1.LabelSelector `json:"selector"`

	// soak is how long the next wave waits once this one has finished.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('0s')",message="must be a duration such as 30m or 24h"
	Soak *metav1.Duration `json:"soak,omitempty"`

	// approval makes the wave wait until someone releases it, with "drover rollout approve".
	// +optional
	Approval bool `json:"approval,omitempty"`
}

// RolloutPolicyStatus is what a RolloutPolicy reports.
type RolloutPolicyStatus struct {
	Status `json:",inline"`

	// clusters is the number of clusters that follow the policy.
	// +optional
	Clusters int32 `json:"clusters"`

	// budget is maxConcurrent as a count.
	// +optional
	Budget int32 `json:"budget,omitempty"`

	// rollouts has an entry for each template of those clusters, and for each version to which one is upgrading.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	Rollouts []FleetRollout `json:"rollouts,omitempty"`

	// running lists the clusters that may be disrupted now. No other starts a disruptive step.
	// +optional
	// +listType=atomic
	Running []Slot `json:"running,omitempty"`

	// halted is set while more clusters have failed than maxFailed allows.
	// +optional
	Halted bool `json:"halted,omitempty"`

	// failedClusters is the number of clusters that have failed, and failed names the first of them.
	// +optional
	FailedClusters int32 `json:"failedClusters,omitempty"`

	// failed says why each of the first 20 has.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=20
	Failed []MemberNote `json:"failed,omitempty"`

	// skipped names the first 20 clusters that a wave has passed over.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=20
	Skipped []MemberNote `json:"skipped,omitempty"`
}

// FleetRollout is one change on its way through the waves.
type FleetRollout struct {
	// template names the ClusterTemplate. It is absent for an upgrade that clusters declare themselves.
	// +optional
	Template string `json:"template,omitempty"`

	// target is the template's revision, or the Kubernetes version.
	// +required
	Target string `json:"target"`

	// openWaves is the number of waves, from the first, whose clusters may take the change.
	// +required
	OpenWaves int32 `json:"openWaves"`

	// finished is set once no cluster is left to take it, but for those that were skipped.
	// +optional
	Finished bool `json:"finished,omitempty"`

	// waves has an entry for each wave of the spec, and one for the rest.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	Waves []WaveStatus `json:"waves,omitempty"`
}

// WaveStatus says how far one change has come in one wave.
type WaveStatus struct {
	// name is the wave's.
	// +required
	Name string `json:"name"`

	// total is the number of its clusters.
	// +optional
	Total int32 `json:"total,omitempty"`

	// done is how many of them have rolled the change out and are healthy.
	// +optional
	Done int32 `json:"done,omitempty"`

	// changed is how many of those it really changed. If none, the next wave needs approval.
	// +optional
	Changed int32 `json:"changed,omitempty"`

	// skipped is how many are passed over.
	// +optional
	Skipped int32 `json:"skipped,omitempty"`

	// soakingUntil is set while the wave has finished, and the next has to wait.
	// +optional
	SoakingUntil metav1.Time `json:"soakingUntil,omitzero"`

	// awaitsApproval is set while nothing else keeps the wave closed.
	// +optional
	AwaitsApproval bool `json:"awaitsApproval,omitempty"`
}

// Slot is one cluster's leave to be disrupted.
type Slot struct {
	// cluster is KIND/NAME.
	// +required
	Cluster string `json:"cluster"`

	// ticket is the one in the cluster's status with which it asked. The slot serves no other request.
	// +optional
	Ticket string `json:"ticket,omitempty"`
}

// MemberNote says something about one cluster of a policy.
type MemberNote struct {
	// cluster is KIND/NAME.
	// +required
	Cluster string `json:"cluster"`

	// message says why it is listed.
	// +required
	Message string `json:"message"`
}

// RolloutPolicy orders the changes of the clusters that name it in spec.rollout.policyRef, of whatever kind.
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=drover,shortName=dpolicy
// +kubebuilder:printcolumn:name="Clusters",type=integer,JSONPath=`.status.clusters`
// +kubebuilder:printcolumn:name="Budget",type=integer,JSONPath=`.status.budget`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type RolloutPolicy struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says in which order, and how fast, clusters change.
	// +required
	Spec RolloutPolicySpec `json:"spec"`

	// status is written by Drover.
	// +optional
	// +kubebuilder:default={observedGeneration:-1}
	Status RolloutPolicyStatus `json:"status,omitzero"`
}

// CommonStatus implements Manifest.
func (p *RolloutPolicy) CommonStatus() *Status { return &p.Status.Status }

// RolloutPolicyList is a list of RolloutPolicies.
// +kubebuilder:object:root=true
type RolloutPolicyList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []RolloutPolicy `json:"items"`
}
