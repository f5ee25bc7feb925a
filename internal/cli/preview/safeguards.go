package preview

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/record"
)

// safeguard says when a change to a field lets through something that was held back, and what.
type safeguard struct {
	weakened func(before, after any) bool
	effect   string
}

var safeguards = map[jsontree.Path]safeguard{
	"/spec/rollout/approval":              {asksLess, "fewer changes wait for approval"},
	"/spec/rollout/windows":               {opensWindow, "machines may be disrupted at other times"},
	"/spec/rollout/upgradeAfter":          {losesEntry, "an upgrade no longer waits for a canary"},
	"/spec/rollout/snapshotBeforeUpgrade": {becomes(false), "no snapshot is taken before an upgrade"},
	"/spec/rollout/policyRef/name":        {wasSet, "that policy's waves and budget no longer hold its changes"},
	"/spec/deletionPolicy":                {becomes("Delete"), "deleting this manifest destroys what it describes"},
	"/spec/suspend":                       {becomes(false), "what the suspension holds goes ahead"},
	"/spec/ignore":                        {gainsEntry, "outside edits there are no longer corrected"},
	"/spec/adopt":                         {becomes(true), "it may take over what Drover did not create"},

	"/spec/rkeConfig/etcd/disableSnapshots": {becomes(true), "no snapshot is taken on a schedule"},
	"/spec/rkeConfig/etcd/s3/bucket":        {becomes(nil), "snapshots may no longer reach S3"},
	"/spec/drainBeforeDelete":               {switchedOff, "machines are deleted without a drain"},

	"/spec/keepMembers": {becomes(true), "deleting this manifest no longer revokes its members"},

	"/spec/waves":         {losesEntry, "a wave is removed or changed"},
	"/spec/maxConcurrent": {allowsMore(1), "more clusters may be disrupted at once"},
	"/spec/maxFailed":     {allowsMore(0), "the rollout goes on past more failed clusters"},
	"/spec/maxSkipped":    {allowsMore(0), "a wave passes over more clusters"},

	record.Annotations.Child(v1alpha1.ApproveAnnotation): {isSet, "that plan goes ahead with no further approval"},
	record.Annotations.Child(v1alpha1.ExpediteAnnotation): {
		isSet, "that plan skips approval, window, canary, snapshot and grace period",
	},
}

// weakening returns what a change to a manifest gives up, or "".
func weakening(change jsontree.Difference) string {
	if guard, found := safeguards[outsideTemplate(change.Path)]; found && guard.weakened(change.Old, change.New) {
		return guard.effect
	}
	for _, k := range keepers {
		if k.path == change.Path && k.setBy(change.Old) && !k.setBy(change.New) {
			return k.tool + " deletes this manifest when it leaves Git"
		}
	}
	return ""
}

func becomes(value any) func(before, after any) bool {
	return func(_, after any) bool { return jsontree.Equal(after, value) }
}

func isSet(_, after any) bool { return !jsontree.IsEmpty(after) }

func wasSet(before, _ any) bool { return !jsontree.IsEmpty(before) }

func switchedOff(before, _ any) bool { return before == true }

func asksLess(before, after any) bool {
	strictness := func(policy any) int {
		order := []v1alpha1.ApprovalPolicy{v1alpha1.ApprovalNone, v1alpha1.ApprovalDisruptive, v1alpha1.ApprovalAll}
		return slices.Index(order, v1alpha1.ApprovalPolicy(jsontree.Get[string](policy, "")))
	}
	return strictness(after) < strictness(before)
}

// opensWindow knows that no window at all means any time.
func opensWindow(before, after any) bool {
	if jsontree.IsEmpty(before) {
		return false
	}
	return jsontree.IsEmpty(after) || gainsEntry(before, after)
}

// allowsMore compares two counts or percentages, for a fleet of any likely size.
func allowsMore(least int) func(before, after any) bool {
	return func(before, after any) bool {
		var was, is *intstr.IntOrString
		// Both have been admitted.
		_ = jsontree.Into(before, &was)
		_ = jsontree.Into(after, &is)
		return slices.ContainsFunc([]int{1, 100, 10000}, func(clusters int) bool {
			return max(gate.Share(is, clusters), least) > max(gate.Share(was, clusters), least)
		})
	}
}

func losesEntry(before, after any) bool { return gainsEntry(after, before) }

func gainsEntry(before, after any) bool {
	had := jsontree.Get[[]any](before, "")
	return slices.ContainsFunc(jsontree.Get[[]any](after, ""), func(entry any) bool {
		return !slices.ContainsFunc(had, func(old any) bool { return jsontree.Equal(old, entry) })
	})
}
