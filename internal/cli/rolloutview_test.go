package cli

import (
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
)

func fromFields[T any](t *testing.T, fields string) (value T) {
	t.Helper()
	if err := yaml.UnmarshalStrict([]byte("{"+fields+"}"), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func conditionsFor(ready, reason, message string) string {
	return `conditions: [{type: Ready, status: "` + ready + `", reason: ` + reason + `, message: "` + message + `"}]`
}

func soakingPolicy(t *testing.T) *v1alpha1.RolloutPolicy {
	return fromFields[*v1alpha1.RolloutPolicy](t, `metadata: {name: edge},
		spec: {waves: [{name: canary, soak: 24h}, {name: early, soak: 4h}]},
		status: {`+conditionsFor("False", "Soaking", "it soaks")+`, clusters: 9, budget: 2,
			skipped: [{cluster: ClusterV2/off, message: it is suspended}],
			rollouts: [{template: edge, target: abc, openWaves: 1, waves: [
				{name: canary, total: 2, done: 1, skipped: 1, soakingUntil: "2026-01-01T13:00:00Z"},
				{name: early, total: 6}, {name: rest, total: 1}]}]}`)
}

func TestRolloutView(t *testing.T) {
	member := func(name, policy, wave, message string) v1alpha1.Cluster {
		return fromFields[*v1alpha1.ClusterV2](t, `metadata: {name: `+name+`},
			status: {`+conditionsFor("False", "AwaitingWave", message)+`,
				rollout: {policy: `+policy+`, wave: `+wave+`}}`)
	}
	clusters := []v1alpha1.Cluster{member("z", "edge", "rest", `\e[2Jwaits\nlong`), member("other", "core", "rest", "")}
	for name := range strings.FieldsSeq("a b c d e f") {
		clusters = append(clusters, member(name, "edge", "early", "waits"))
	}
	var got strings.Builder
	newRolloutView(soakingPolicy(t), nil, clusters, time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)).print(&got)
	const want = `RolloutPolicy edge: Soaking: it soaks
9 clusters; 0 of at most 2 being disrupted

ClusterTemplate edge, revision abc
  canary  ██████████░░░░░░░░░░  1/2  soaks until 2026-01-01T13:00:00Z
  early   ░░░░░░░░░░░░░░░░░░░░  0/6  waits for the waves before it
  rest    ░░░░░░░░░░░░░░░░░░░░  0/1  waits for the waves before it
  Earliest finish, by soaks alone: 2026-01-01 17:00 UTC

CLUSTERS            WAVE   STATE
ClusterV2/off       -      Skipped: it is suspended
z                   rest   AwaitingWave: \x1b[2Jwaits\nlong
a, b, c and 3 more  early  AwaitingWave: waits
`
	if got.String() != want {
		t.Errorf("got\n%s", &got)
	}
}

func TestWatchEndsOnlyWithTheNewestRevision(t *testing.T) {
	for name, test := range map[string]struct {
		conditions, revision string
		finished, want       bool
	}{
		"finished":         {conditionsFor("True", "Succeeded", ""), "abc", true, true},
		"a newer revision": {conditionsFor("True", "Succeeded", ""), "newer", true, false},
		"paused":           {conditionsFor("True", "Suspended", ""), "abc", false, false},
		"halted": {
			`conditions: [{type: Ready, status: "False"}, {type: Stalled, status: "True"}]`, "abc", false, true,
		},
	} {
		policy := soakingPolicy(t)
		policy.Status.Status = fromFields[v1alpha1.Status](t, test.conditions)
		policy.Status.Rollouts[0].Finished = test.finished
		template := fromFields[v1alpha1.ClusterTemplate](t,
			`metadata: {name: edge}, status: {revision: `+test.revision+`, `+conditionsFor("True", "Succeeded", "")+`}`)
		view := newRolloutView(policy, []v1alpha1.ClusterTemplate{template}, nil, time.Time{})
		if view.isOver() != test.want {
			t.Errorf("%s: over is %t", name, view.isOver())
		}
	}
}
