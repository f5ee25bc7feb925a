package cluster

import (
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// Patience limits a wait.
type Patience struct {
	// State stands for how far things have come. The limit starts afresh whenever it changes.
	State string
	Limit time.Duration
	// Then is the cluster's progress once the limit has passed.
	Then *problem.Problem
}

// limitWait applies a proposal's patience, and returns when that runs out, if it is yet to.
func (p *pass) limitWait(proposal *Proposal) time.Time {
	patience := proposal.Patience
	if patience == nil {
		p.moment.History, _ = p.moment.History.Awaiting("", p.moment.Now)
		return time.Time{}
	}
	var since time.Time
	p.moment.History, since = p.moment.History.Awaiting(patience.State+patience.Limit.String(), p.moment.Now)
	if end := since.Add(patience.Limit); p.moment.Now.Before(end) && !p.alreadyTold(patience.Then) {
		return end
	}
	proposal.Cluster.Progress = patience.Then
	return time.Time{}
}

// alreadyTold keeps a restart of the manager, which loses the history, from taking a stall back.
func (p *pass) alreadyTold(trouble *problem.Problem) bool {
	stalled := meta.FindStatusCondition(p.report.Seen.CommonStatus().Conditions, v1alpha1.ConditionStalled)
	isCurrent := stalled != nil && stalled.ObservedGeneration == p.report.Seen.GetGeneration()
	return isCurrent && strings.HasPrefix(stalled.Message, trouble.Message())
}
