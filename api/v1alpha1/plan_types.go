package v1alpha1

// Impact says what a change does to machines.
// +kubebuilder:validation:Enum=InPlace;Scale;Restart;Replace;Destroy
type Impact string

const (
	// ImpactInPlace disturbs no machine.
	ImpactInPlace Impact = "InPlace"
	// ImpactScale adds or removes machines, and leaves the others alone.
	ImpactScale Impact = "Scale"
	// ImpactRestart restarts Kubernetes on existing machines.
	ImpactRestart Impact = "Restart"
	// ImpactReplace swaps machines for new ones.
	ImpactReplace Impact = "Replace"
	// ImpactDestroy deletes a pool or a cluster with its machines.
	ImpactDestroy Impact = "Destroy"
)

// Plan is the difference between the manifests and Rancher's objects.
type Plan struct {
	// id is the value for the drover.dev/approve annotation.
	// +required
	ID string `json:"id"`

	// changes are the first 100 changes, the most disruptive first.
	// +required
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	Changes []Change `json:"changes"`

	// omittedChanges is the number of changes beyond those.
	// +optional
	OmittedChanges int32 `json:"omittedChanges,omitempty"`

	// unapprovedMachines is the number of machines that the changes which wait for approval touch. Each counts once.
	// +optional
	UnapprovedMachines int32 `json:"unapprovedMachines,omitempty"`

	// approval is the one that covers some or all of the changes.
	// +optional
	Approval *PlanApproval `json:"approval,omitempty"`
}

// PlanApproval is an approval that is neither spent nor withdrawn.
type PlanApproval struct {
	// id is that of the plan that was approved. It differs from the present plan's if that has other changes.
	// +required
	ID string `json:"id"`

	// expedited is set if it also skips the window, the canary, the snapshot and the grace period.
	// +optional
	Expedited bool `json:"expedited,omitempty"`

	// machines is the most that the approved changes may touch, added up.
	// +optional
	Machines int32 `json:"machines,omitempty"`
}

// Change is one value that differs.
type Change struct {
	// target is "cluster", or "pool/" and the pool's name. For a Project or ClusterAccess it is "cluster/" and a name.
	// +required
	Target string `json:"target"`

	// path is a JSON pointer to the field in the manifest's spec.
	// It is absent when the whole target is created or deleted. For an operation it is /ClusterOperation/<name>.
	// +optional
	Path string `json:"path,omitempty"`

	// old is the value that Rancher has, as text, shortened if long. A secret shows as "(redacted)".
	// +optional
	Old string `json:"old,omitempty"`

	// new is the value that Drover will write, in the same form. It is absent for a removal.
	// +optional
	New string `json:"new,omitempty"`

	// impact says what the change does to machines.
	// +required
	Impact Impact `json:"impact"`

	// machines is the number of machines that it adds, removes, restarts or replaces.
	// +optional
	Machines int32 `json:"machines,omitempty"`

	// leaving names the machines that it removes, if the pool's removeFirst has chosen them.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	Leaving []string `json:"leaving,omitempty"`

	// mayRestart is the most other machines that restart, with no drain, because they joined the cluster
	// through one that the change removes or replaces.
	// +optional
	MayRestart int32 `json:"mayRestart,omitempty"`

	// lostSnapshots is the most local etcd snapshots that go with the machines that it removes or replaces.
	// +optional
	LostSnapshots int32 `json:"lostSnapshots,omitempty"`

	// redeploys names the charts that the cluster installs again for it.
	// +optional
	Redeploys string `json:"redeploys,omitempty"`

	// heldBy is the condition reason for which the change waits or is refused.
	// +optional
	HeldBy string `json:"heldBy,omitempty"`
}
