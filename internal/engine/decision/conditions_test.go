package decision

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
)

func TestConditionsThroughALife(t *testing.T) {
	manifest := &v1alpha1.ClusterV2{}
	for _, test := range []struct {
		problem *problem.Problem
		want    string
		event   bool
	}{
		{problem.Wait(v1alpha1.ReasonRollingOut, "soon"), "Ready=False Reconciling=True Synced=True", false},
		{problem.Stall(v1alpha1.ReasonRejected, "bad hunter2"), "Ready=False Stalled=True Synced=True", true},
		{problem.Stall(v1alpha1.ReasonRejected, "bad hunter2"), "Ready=False Stalled=True Synced=True", false},
		{nil, "Ready=True Synced=True", true},
	} {
		manifest.Generation++
		report, updated := NewReport(manifest)
		report.Problem, report.Sync = test.problem, &Sync{}
		report.SetConditions(redact.Secrets{Values: []string{"hunter2"}}, time.Unix(1e9, 0))
		var got []string
		for _, condition := range updated.Status.Conditions {
			got = append(got, fmt.Sprint(condition.Type, "=", condition.Status))
		}
		slices.Sort(got)
		_, event := report.Transition()
		if strings.Join(got, " ") != test.want || event != test.event ||
			updated.Status.ObservedGeneration != manifest.Generation ||
			strings.Contains(text.JSON(updated), "hunter2") {
			t.Errorf("%+v: got %+v, event %t", test, updated.Status, event)
		}
		manifest = updated
	}
}

func TestTimeOfAWaitIsThatOfItsReason(t *testing.T) {
	manifest := &v1alpha1.ClusterV2{}
	for now, test := range []struct {
		problem *problem.Problem
		since   int64
	}{
		{problem.Wait(v1alpha1.ReasonAwaitingApproval, "a"), 1},
		{problem.RollingOut("1/3"), 2},
		{problem.RollingOut("2/3"), 2},
	} {
		var report *Report
		report, manifest = NewReport(manifest)
		report.Problem = test.problem
		report.SetConditions(redact.Secrets{}, time.Unix(int64(now+1), 0))
		if got := manifest.Status.Conditions[1].LastTransitionTime.Unix(); got != test.since {
			t.Errorf("%s: since %d, want %d", test.problem.Message(), got, test.since)
		}
	}
}
