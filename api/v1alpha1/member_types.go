package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Turn says whether a cluster needs a share of its policy's budget.
// +kubebuilder:validation:Enum=Wanted;Running
type Turn string

const (
	// TurnWanted means that nothing else holds a disruptive step.
	TurnWanted Turn = "Wanted"
	// TurnRunning means that one has been written, and the cluster has not been healthy since.
	TurnRunning Turn = "Running"
)

// Health says whether Rancher has rolled out all that it has been given.
// +kubebuilder:validation:Enum=New;Healthy;Unhealthy;Stalled
type Health string

const (
	// HealthNew means that the cluster has never been up. It has nothing to lose, and is in no wave.
	HealthNew Health = "New"
	// HealthHealthy means that it has.
	HealthHealthy Health = "Healthy"
	// HealthUnhealthy means that it has not, or that Drover cannot tell.
	HealthUnhealthy Health = "Unhealthy"
	// HealthStalled means that it will not until someone acts.
	HealthStalled Health = "Stalled"
)

// MemberStatus is what a cluster tells its template and its policy.
type MemberStatus struct {
	// policy is the cluster's RolloutPolicy, whether it or its template names it. One that it has left stays here
	// while a change from its template waits.
	// +optional
	Policy string `json:"policy,omitempty"`

	// wave is the policy's wave that the cluster is in.
	// +optional
	Wave string `json:"wave,omitempty"`

	// revision is how far the cluster has come with its template.
	// +optional
	Revision Attainment `json:"revision,omitzero"`

	// version is how far it has come with the Kubernetes upgrades that it declares itself.
	// +optional
	Version Attainment `json:"version,omitzero"`

	// health is that of the cluster and all its pools.
	// +optional
	Health Health `json:"health,omitempty"`

	// unhealthySince is when it was last Healthy.
	// +optional
	UnhealthySince metav1.Time `json:"unhealthySince,omitzero"`

	// unhealthyAfter is the revision or version that it had taken, if it turned unhealthy before that had finished
	// its rollout. The next one may be the cure, and waits for no wave.
	// +optional
	UnhealthyAfter string `json:"unhealthyAfter,omitempty"`

	// stepStartedAt is set from when a step is written until the cluster is healthy again.
	// +optional
	StepStartedAt metav1.Time `json:"stepStartedAt,omitzero"`

	// stepRevision is the template's revision at that time.
	// +optional
	StepRevision string `json:"stepRevision,omitempty"`

	// turn is set while the cluster needs a share of the policy's budget.
	// +optional
	Turn Turn `json:"turn,omitempty"`

	// ticket changes each time that it asks for one.
	// +optional
	Ticket string `json:"ticket,omitempty"`
}

// Attainment says how far a cluster has come with a series of revisions or versions.
type Attainment struct {
	// reached is the last one that it has rolled out.
	// +optional
	Reached string `json:"reached,omitempty"`

	// changedAt is when it finished doing so. It is absent if that took no change.
	// +optional
	ChangedAt metav1.Time `json:"changedAt,omitzero"`

	// wanted is the one that it has yet to roll out, if any.
	// +optional
	Wanted string `json:"wanted,omitempty"`
}

// IsOn reports whether the cluster has rolled out all that there is of a revision. Once an override is removed,
// it wants a revision that it had reached.
func (a Attainment) IsOn(revision string) bool { return a.Reached == revision && a.Wanted == "" }
