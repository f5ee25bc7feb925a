package doctor

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/internal/engine/plan"
)

// reasonsQuotingRancher come with a message of Rancher's or of a driver's, which no mask can be trusted with.
var reasonsQuotingRancher = []string{v1alpha1.ReasonRancherError, v1alpha1.ReasonMachineFailed}

// compare sets Rancher's opinion of a cluster beside the plan of its export.
func compare(ranchers opinion, planned preview.Cluster) []Disagreement {
	if ranchers.record != nil {
		planned.Steps = slices.DeleteFunc(slices.Clone(planned.Steps), rendersEditedTemplate)
	}
	found := adoptionDisagreements(plan.NoPool, planned.Outcome)
	for _, pool := range planned.Pools {
		found = append(found, adoptionDisagreements(pool.Name, pool.Outcome)...)
	}
	// Drover may have stopped before it judged what it refuses.
	judged := !slices.ContainsFunc(found, func(d Disagreement) bool { return d.Sort == AdoptionRefused })
	if ranchers.record != nil && !ranchers.finished() {
		found = nil // These may be Drover's own changes, on their way.
	}
	switch {
	case ranchers.finished():
		found = append(unfinishedForDrover(planned.Unfinished), found...)
	case judged && len(planned.Unfinished) == 0:
		found = append([]Disagreement{{Sort: OnlyDroverFinished, Paths: ranchers.unfinished}}, found...)
	}
	return slices.DeleteFunc(found, func(d Disagreement) bool {
		return families.IsHosted(planned.Kind) && ranchers.replacing(d.Pool)
	})
}

// rendersEditedTemplate reports whether a step only follows an edit to a Pod Security template. On a cluster that
// Drover manages, that is a change which waits for the next plan.
func rendersEditedTemplate(step preview.Step) bool {
	return slices.ContainsFunc(step.Differences, func(difference preview.Difference) bool {
		return jsontree.Path(difference.Path).Within("/podSecurityTemplate")
	})
}

// replacing reports whether Drover is replacing a pool. In a cloud that takes two writes,
// and Rancher is idle between them.
func (o opinion) replacing(pool string) bool { return o.record != nil && o.record.Pools[pool].Rolling }

func unfinishedForDrover(parts []preview.Unfinished) (found []Disagreement) {
	for _, part := range parts {
		found = append(found, Disagreement{
			Sort: OnlyRancherFinished, Pool: part.Pool, Paths: part.Paths,
			Reason: part.Reason, Message: ownWords(part.Notice),
		})
	}
	return found
}

func adoptionDisagreements(pool string, outcome preview.Outcome) (found []Disagreement) {
	for _, step := range outcome.Steps {
		changed := Disagreement{Sort: AdoptionChanges, Pool: pool, Impact: step.Impact}
		for _, difference := range step.Differences {
			if difference.Path != "" {
				changed.Paths = append(changed.Paths, jsontree.Path(difference.Path))
			}
		}
		found = append(found, changed)
	}
	for _, refusal := range outcome.Refusals {
		found = append(found, Disagreement{
			Sort: AdoptionRefused, Pool: pool, Reason: refusal.Reason, Message: ownWords(refusal),
		})
	}
	return found
}

func ownWords(notice preview.Notice) string {
	if slices.Contains(reasonsQuotingRancher, notice.Reason) {
		return "see the message in Rancher"
	}
	return notice.Message
}
