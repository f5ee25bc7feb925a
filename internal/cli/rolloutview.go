package cli

import (
	"fmt"
	"io"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
)

// rolloutView is what "drover rollout status" shows of a policy.
type rolloutView struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	state
	Clusters int32 `json:"clusters"`
	Budget   int32 `json:"budget"`
	// Running names the clusters that have a slot.
	Running  []string              `json:"running"`
	Rollouts []changeView          `json:"rollouts"`
	Failed   []v1alpha1.MemberNote `json:"failed,omitempty"`
	Skipped  []v1alpha1.MemberNote `json:"skipped,omitempty"`
	// Waiting holds each of its clusters that is not Ready.
	Waiting []memberView `json:"waiting"`
}

// changeView is one change on its way through the waves.
type changeView struct {
	v1alpha1.FleetRollout
	// EarliestFinish counts only the soaks that are still to come. It is absent if there is none.
	EarliestFinish metav1.Time `json:"earliestFinish,omitzero"`
}

type memberView struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	Wave string `json:"wave"`
	state
}

func newRolloutView(
	policy *v1alpha1.RolloutPolicy, templates []v1alpha1.ClusterTemplate, clusters []v1alpha1.Cluster, now time.Time,
) *rolloutView {
	status := policy.Status
	view := &rolloutView{
		Namespace: policy.Namespace, Name: policy.Name, state: stateOf(policy),
		Clusters: status.Clusters, Budget: status.Budget, Failed: status.Failed, Skipped: status.Skipped,
		Running: []string{}, Rollouts: []changeView{}, Waiting: []memberView{}, // JSON's [], not null
	}
	for _, slot := range status.Running {
		view.Running = append(view.Running, slot.Cluster)
	}
	for _, change := range status.Rollouts {
		view.Rollouts = append(view.Rollouts, changeView{change, earliestFinish(policy, change, now)})
		if slices.ContainsFunc(templates, func(t v1alpha1.ClusterTemplate) bool { return supersedes(&t, change) }) {
			view.state = state{
				Phase: phasePending, Message: "Drover has yet to see the newest ClusterTemplate " + change.Template,
			}
		}
	}
	for _, cluster := range clusters {
		member := cluster.CommonClusterStatus().Rollout
		if member != nil && member.Policy == policy.Name && !stateOf(cluster).ready() {
			owner := record.OwnerOf(cluster)
			view.Waiting = append(view.Waiting, memberView{owner.Kind, owner.Name, member.Wave, stateOf(cluster)})
		}
	}
	return view
}

func supersedes(template *v1alpha1.ClusterTemplate, change v1alpha1.FleetRollout) bool {
	isNewer := stateOf(template).pending() || template.Status.Revision != change.Target
	return template.Name == change.Template && isNewer
}

// earliestFinish adds up the soaks between now and the last wave that has yet to take a change.
func earliestFinish(policy *v1alpha1.RolloutPolicy, change v1alpha1.FleetRollout, now time.Time) metav1.Time {
	isUnfinished := func(wave v1alpha1.WaveStatus) bool { return wave.Done+wave.Skipped < wave.Total }
	finish := now
	for i, wave := range change.Waves {
		if i >= len(policy.Spec.Waves) || !slices.ContainsFunc(change.Waves[i+1:], isUnfinished) {
			break
		}
		if soak := policy.Spec.Waves[i].Soak; soak != nil && isUnfinished(wave) {
			finish = finish.Add(soak.Duration)
		} else if wave.SoakingUntil.After(finish) {
			finish = wave.SoakingUntil.Time
		}
	}
	if change.Finished || !finish.After(now) {
		return metav1.Time{}
	}
	return metav1.NewTime(finish.Truncate(time.Second))
}

// isOver reports whether a watch has nothing more to wait for. A pause is not the end.
func (v *rolloutView) isOver() bool {
	unfinished := slices.ContainsFunc(v.Rollouts, func(change changeView) bool { return !change.Finished })
	return v.stalled() || (v.ready() && !unfinished)
}

func (v *rolloutView) print(w io.Writer) {
	say(w, "RolloutPolicy %s: %s", v.Name, v.state)
	say(w, "%s; %d of at most %d being disrupted", text.Count(v.Clusters, "cluster"), len(v.Running), v.Budget)
	for _, change := range v.Rollouts {
		fmt.Fprintln(w)
		change.print(w)
	}
	rows := [][]string{{"CLUSTERS", "WAVE", "STATE"}}
	for _, note := range v.Failed {
		rows = append(rows, []string{note.Cluster, "", "Failed: " + note.Message})
	}
	for _, note := range v.Skipped {
		rows = append(rows, []string{note.Cluster, "", "Skipped: " + note.Message})
	}
	rows = append(rows, waitingRows(v.Waiting)...)
	if len(rows) > 1 {
		fmt.Fprintln(w)
		printRows(w, rows)
	}
}

// waitingRows has one row for the clusters of a wave that wait for the same reason, with the first one's message.
func waitingRows(waiting []memberView) (rows [][]string) {
	const maxNamed, maxMessage = 3, 140
	for len(waiting) > 0 {
		first := waiting[0]
		var names []string
		var others []memberView
		for _, member := range waiting {
			if member.Wave == first.Wave && member.label() == first.label() {
				names = append(names, member.Name)
			} else {
				others = append(others, member)
			}
		}
		rows = append(rows,
			[]string{text.FirstOf(names, maxNamed), first.Wave, text.Shorten(first.String(), maxMessage)})
		waiting = others
	}
	return rows
}

func (c changeView) print(w io.Writer) {
	if c.Template == "" {
		say(w, "Upgrade to %s", c.Target)
	} else {
		say(w, "ClusterTemplate %s, revision %s", c.Template, c.Target)
	}
	var rows [][]string
	for i, wave := range c.Waves {
		count := fmt.Sprintf("%d/%d", wave.Done, wave.Total)
		rows = append(rows, []string{"  " + wave.Name, bar(int(wave.Done), int(wave.Total)), count, c.describe(i)})
	}
	printRows(w, rows)
	if !c.EarliestFinish.IsZero() {
		// To the minute, so that a watch does not print each second.
		say(w, "  Earliest finish, by soaks alone: %s", c.EarliestFinish.UTC().Format("2006-01-02 15:04 MST"))
	}
}

func (c changeView) describe(index int) string {
	switch wave := c.Waves[index]; {
	case wave.Total == 0:
		return "empty"
	case !wave.SoakingUntil.IsZero():
		return "soaks until " + timestamp(wave.SoakingUntil)
	case wave.AwaitsApproval:
		return "waits for approval of " + c.Target + "/" + wave.Name
	case wave.Done == wave.Total:
		return "done"
	case wave.Done+wave.Skipped == wave.Total:
		return fmt.Sprintf("done, with %d skipped", wave.Skipped)
	case index < int(c.OpenWaves):
		return "open"
	default:
		return "waits for the waves before it"
	}
}
