package preview

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// parts holds the outcome of each pool and, under plan.NoPool, of the cluster itself.
type parts map[string]*Outcome

func (p parts) of(pool string) *Outcome {
	if p[pool] == nil {
		p[pool] = &Outcome{Action: None}
	}
	return p[pool]
}

func poolOf(report *decision.Report) string {
	if pool, isPool := report.Seen.(interface{ PoolName() string }); isPool {
		return pool.PoolName()
	}
	return plan.NoPool
}

// addReports adds what is wrong with each manifest, and leaves out what Rancher has made of earlier changes.
func (p parts) addReports(decided decision.Decision) {
	// A cluster and its pools repeat each other's problems, under a subject.
	isOwn := func(trouble *problem.Problem) bool { return trouble != nil && trouble.Subject == "" }
	for _, report := range decided.Reports {
		part := p.of(poolOf(report))
		part.addFarewell(report, decided.Secrets)
		if report.Sync == nil || decision.Deleting(report.Seen) || decision.IsDeletion(report.Seen) {
			continue
		}
		unsynced := report.Sync.Problem
		shownByNoStep := unsynced.IsStalled() || len(decided.Plan.Steps) == 0
		if isOwn(unsynced) && shownByNoStep {
			part.note(unsynced, decided.Secrets)
		}
		// A mistake in spec.rollout keeps nothing from being synced.
		if isOwn(report.Problem) && report.Problem.Stalled && strings.HasPrefix(report.Problem.Field, "spec.rollout") {
			part.note(report.Problem, decided.Secrets)
		}
	}
}

// addFarewell tells of a destruction that will not happen after all.
func (o *Outcome) addFarewell(report *decision.Report, secrets redact.Secrets) {
	if len(report.Farewells) == 0 {
		return
	}
	switch {
	case report.Farewells[0].Reason == v1alpha1.EventDeletionCancelled:
		o.Action = Update
		o.Detail = "calls off its pending destruction"
	case len(o.Refusals) > 0:
		o.Action = Orphan
		o.Detail = staysInRancher
	default:
		o.Action = Orphan
		o.Detail = secrets.Scrub(report.Farewells[0].Message)
	}
}

// addOrphan tells of a pruned manifest, unless its pool goes with the cluster or another manifest declares it.
func (p parts) addOrphan(pool string, decided decision.Decision) {
	declared := slices.ContainsFunc(decided.Reports, func(report *decision.Report) bool {
		return poolOf(report) == pool
	})
	if p.of(plan.NoPool).Action != Destroy && !declared {
		p.of(pool).Action = Orphan
		p.of(pool).Detail = staysInRancher
	}
}

func (o *Outcome) addStep(step *plan.Step, holds []*problem.Problem, decided decision.Decision) {
	shown := Step{
		Impact: step.Impact, Machines: step.Machines, MayRestart: step.MayRestart(), Shrinks: step.Shrinks,
		Cause: step.Cause, Refused: step.Refused(), Differences: []Difference{},
		LostSnapshots: step.Loss.Snapshots, LostBackups: step.Loss.Backups, Charts: step.Charts, Leaving: step.Leaving,
	}
	action := Update
	for _, difference := range step.Differences {
		at := difference.Path
		shown.Differences = append(shown.Differences, Difference{string(at), difference.Old, difference.New})
		if at == "" && difference.Old == nil {
			action = Create
		} else if at == "" && difference.New == nil {
			action = Destroy
		}
	}
	for _, hold := range holds {
		if hold.Is(v1alpha1.ReasonRefreshing) {
			continue // It passes in moments, and the plan is no different for it.
		}
		switch {
		case hold.Stalled:
			o.note(hold, decided.Secrets)
		case !slices.ContainsFunc(shown.Waits, func(wait Notice) bool { return wait.Reason == hold.Reason }):
			shown.Waits = append(shown.Waits, Notice{hold.Reason, decided.Secrets.Scrub(hold.Message())})
			shown.cannotTakeSlot = shown.cannotTakeSlot || hold.Particular
		}
	}
	o.Steps = append(o.Steps, shown)
	saysMore := o.Action == None || action != Update
	if saysMore && !step.Refused() {
		o.Action = action
	}
}

// note adds a refusal or a wait, once.
func (o *Outcome) note(trouble *problem.Problem, secrets redact.Secrets) {
	if trouble == nil {
		return
	}
	list := &o.Waits
	if trouble.Stalled {
		list = &o.Refusals
	}
	if notice := (Notice{trouble.Reason, secrets.Scrub(trouble.Message())}); !slices.Contains(*list, notice) {
		*list = append(*list, notice)
	}
}
