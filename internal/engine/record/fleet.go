package record

import "time"

// Fleet is a cluster's proof of what it has rolled out, by which a RolloutPolicy opens its waves.
type Fleet struct {
	// Revision is the last of its template that changed it, and Version the last that it upgraded to by itself.
	Revision Change `json:"revision,omitzero"`
	Version  Change `json:"version,omitzero"`
	// Step is set from when a step is written until the cluster is healthy again.
	Step StepUnderWay `json:"step,omitzero"`
}

// Change is a revision or a version for which Drover has written something.
type Change struct {
	Target string `json:"target"`
	// DoneAt is when the cluster was first healthy with all of it.
	DoneAt time.Time `json:"doneAt,omitzero"`
}

// StepUnderWay is a write whose outcome a policy waits for.
type StepUnderWay struct {
	StartedAt time.Time `json:"startedAt"`
	// Revision is that of the cluster's template at the time.
	Revision string `json:"revision,omitempty"`
	// Disruptive is set if it uses a share of the budget.
	Disruptive bool `json:"disruptive,omitempty"`
}
