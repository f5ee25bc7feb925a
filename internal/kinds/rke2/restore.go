package rke2

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// restoring returns a problem while Rancher is restoring etcd, whoever asked it to.
func (in Input) restoring() *problem.Problem {
	if in.Live == nil {
		return nil
	}
	if _, restore := in.Live.Operations(in.ControlPlane); restore.Running() {
		return problem.Wait(v1alpha1.ReasonRestoring, "Rancher is restoring etcd from %s (phase: %s)",
			restore.Snapshot, cmp.Or(restore.Phase, "none yet"))
	}
	return nil
}

// rollback returns the fields that the last restore rewrote and that Git has not agreed with since.
func (p *planner) rollback() record.Rollback {
	rollback := p.scope.Record.Rollback
	_, restore := p.Live.Operations(p.ControlPlane)
	if !restore.Present {
		return rollback
	}
	request := jsontree.Digest(restore.Generation, restore.Snapshot, restore.Mode)
	if request == rollback.Request && !restore.Running() {
		return rollback
	}
	held := slices.Concat(rollback.Held, rancher.RewrittenBy(restore.Mode))
	slices.Sort(held)
	return record.Rollback{Request: request, Held: slices.Compact(held)}
}

// guardRollback keeps the cluster's steps from undoing a restore, and updates what is remembered of it.
func (p *planner) guardRollback(steps []*plan.Step) {
	undoing := slices.DeleteFunc(slices.Clone(steps), func(step *plan.Step) bool {
		return !slices.Contains(p.rolledBack.Held, step.Path)
	})
	running := p.restoring()
	if running == nil {
		p.rolledBack.Held = nil
	}
	for _, step := range undoing {
		step.Cause = plan.CauseRestore
		if running != nil {
			// Rancher is still rewriting, so even a refusal may be about to lapse.
			step.Blocked = running
			continue
		}
		advice := keepAdvice(undoing)
		step.Blocked = step.Blocked.Adding(". To keep the etcd restore instead, " + advice)
		step.NeedsApproval = "it undoes an etcd restore. To keep the restore, " + advice
		step.Goal = jsontree.Digest(step.Goal, p.rolledBack.Request)
		p.rolledBack.Held = append(p.rolledBack.Held, step.Path)
	}
}

// keepAdvice says what to change in Git so that it agrees with Rancher.
func keepAdvice(steps []*plan.Step) string {
	const maxListed, maxValueLength = 8, 80
	var edits []string
	for _, step := range steps {
		for _, difference := range step.Differences {
			field := fieldName(difference.Path)
			switch restored := text.JSON(difference.Old); {
			case difference.Old == nil:
				edits = append(edits, "remove "+field)
			case strings.Contains(restored, redact.Placeholder):
				edits = append(edits, "give "+field+" the value that Rancher has, with valuesFrom for what is secret")
			default:
				edits = append(edits, fmt.Sprintf("set %s to %s", field, text.Shorten(restored, maxValueLength)))
			}
		}
	}
	if len(edits) > maxListed {
		edits = append(edits[:maxListed], "give the other fields in status.plan their old values")
	}
	return "in Git " + strings.Join(edits, ", ")
}

// holdForRestore keeps machines still during a restore, but for repairs: a restore may well be waiting for those.
func (p *planner) holdForRestore(steps []*plan.Step) {
	running := p.restoring()
	for _, step := range steps {
		repairsPool := step.Repair && step.Pool != plan.NoPool
		if running != nil && step.Blocked == nil && step.Disruptive() && !repairsPool {
			step.Blocked = running
		}
	}
}
