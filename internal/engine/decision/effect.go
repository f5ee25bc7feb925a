package decision

import (
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// Effect is one thing that happens in one of the clusters that a manifest spans.
type Effect struct {
	Action  Action
	Cluster string
	// Subject and Role are set if it happens to a binding.
	Subject, Role string
	// Description says what happens, but not where, as in "okta_group://sre gains cluster-owner".
	Description string
	Differences []jsontree.Difference
	// Hold is why it does not happen now.
	Hold *problem.Problem
}
