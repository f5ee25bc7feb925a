package main

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"
)

func TestPercentile(t *testing.T) {
	var descending []time.Duration
	for i := 300; i > 0; i-- {
		descending = append(descending, time.Duration(i))
	}
	for _, tc := range []struct {
		samples []time.Duration
		percent float64
		want    time.Duration
	}{
		{[]time.Duration{7}, 99, 7},
		{[]time.Duration{3, 1, 2}, 50, 2},
		{descending, 50, 150},
		{descending, 99, 297},
		{descending, 100, 300},
	} {
		require.Equal(t, tc.want, percentile(tc.samples, tc.percent), "p%v of %d", tc.percent, len(tc.samples))
	}
}

func TestMetricsAreRead(t *testing.T) {
	got, err := parseMetrics([]byte(`# TYPE rest_client_requests_total counter
rest_client_requests_total{code="200",host="a",method="GET"} 5
rest_client_requests_total{code="200",host="a",method="PATCH"} 3
rest_client_requests_total{code="409",host="a",method="PATCH"} 1
# TYPE workqueue_depth gauge
workqueue_depth{controller="etcd"} 2
# TYPE controller_runtime_active_workers gauge
controller_runtime_active_workers{controller="clusterv2"} 1
# TYPE controller_runtime_reconcile_total counter
controller_runtime_reconcile_total{controller="clusterv2",result="success"} 10
controller_runtime_reconcile_total{controller="clusterv2",result="requeue_after"} 4
controller_runtime_reconcile_total{controller="etcd",result="success"} 99
# TYPE controller_runtime_max_concurrent_reconciles gauge
controller_runtime_max_concurrent_reconciles{controller="clusterv2"} 16
`))
	require.NoError(t, err)
	require.Equal(t, scraped{
		requests: requests{{"GET", "200"}: 5, {"PATCH", "200"}: 3, {"PATCH", "409"}: 1},
		passes:   14, workers: 16, busy: 3,
	}, got)
	require.Equal(t, 4, got.requests.writes(), "a refused write counts")

	since := usage{requests: got.requests}.since(usage{requests: requests{{"GET", "200"}: 5, {"PATCH", "200"}: 1}})
	require.Equal(t, "PATCH 200: 2, PATCH 409: 1", since.requests.String())
}

// atTheLimits meets every goal with nothing to spare.
func atTheLimits() []result {
	sized := func(clusters int) result {
		const cold = 3 * time.Second
		return result{
			clusters: clusters,
			phases: []phase{
				{name: phaseColdStart, wall: cold}, {name: phaseFloor, wall: cold / 3 * 2},
				{name: phaseEdits, usage: usage{requests: requests{{"PATCH", "200"}: 3}}},
				{name: phaseConverged, usage: usage{requests: requests{}}},
				{name: phaseRestart, usage: usage{requests: requests{{"GET", "200"}: 50}}},
				{name: phaseRestarted, usage: usage{requests: requests{}}},
				{name: phaseTemplateEdit, usage: usage{peakMemory: maxMemory(clusters)}},
			},
			commands:  []command{{name: "plan", wall: maxCommandTime - 1, requests: 5, bytes: 1000}},
			wholePlan: &command{cpu: maxPlanCPU},
			rollout: rollout{
				canaries: sets.New("a", "b", "c"), budget: 2, running: sets.New("a", "b"), written: sets.New("a", "b"),
				policyBytes: maxPolicyBytes - 1,
			},
			edits: []time.Duration{maxEditLatency},
		}
	}
	return []result{sized(1000), sized(5000)}
}

func TestEachGoalCanBeMissed(t *testing.T) {
	require.NotContains(t, goals(atTheLimits()), "missed")
	const quiet = "Converged, and after a restart, at "
	for _, tc := range []struct {
		goal  string
		spoil func(small, large result)
	}{
		{"Cold start until all are `Synced`, at 1000", func(small, _ result) { small.phases[1].wall -= time.Second }},
		{"Cold start until all are `Synced`, at 5000", func(_, large result) { large.phases[1].wall -= time.Second }},
		{"Peak memory, at 1000", func(small, _ result) { small.phases[0].peakMemory = 150*mebibyte + 1 }},
		{"Peak memory, at 5000", func(_, large result) { large.phases[6].peakMemory++ }},
		{"An edit reaches Rancher, at 5000", func(_, large result) { large.edits[0]++ }},
		{"Requests for", func(_, large result) { large.phase(phaseEdits).requests[request{"GET", "200"}]++ }},
		{quiet + "1000", func(small, _ result) { small.phase(phaseConverged).requests[request{"POST", "201"}]++ }},
		{quiet + "5000", func(_, large result) { large.phase(phaseRestart).requests[request{"PATCH", "409"}]++ }},
		{quiet + "5000", func(_, large result) { large.phase(phaseRestarted).requests[request{"PATCH", "200"}]++ }},
		{"`drover plan` for one cluster, at 1000", func(small, _ result) { small.commands[0].wall++ }},
		{"`drover plan` for all, at 1000", func(small, _ result) { small.wholePlan.cpu++ }},
		{"Requests of `drover plan`", func(_, large result) { large.commands[0].requests++ }},
		{"kB that `drover plan` reads", func(_, large result) { large.commands[0].bytes *= 2 }},
	} {
		results := atTheLimits()
		tc.spoil(results[0], results[1])
		for row := range strings.Lines(goals(results)) {
			require.Equal(t, strings.HasPrefix(row, "| "+tc.goal), strings.HasSuffix(row, "| missed |\n"),
				"spoiling %s: %s", tc.goal, row)
		}
		require.NoError(t, failure(results), "only the rollout's goals fail the benchmark")
	}
}

func TestEachGoalOfTheRolloutFailsTheBenchmark(t *testing.T) {
	require.NoError(t, failure(atTheLimits()))
	const writes, slots = "Clusters for which a template's edit writes", "Clusters with a slot"
	turnOf := func(clusters ...string) func(*rollout) {
		return func(r *rollout) { r.running, r.written = sets.New(clusters...), sets.New(clusters...) }
	}
	for name, tc := range map[string]struct {
		goal  string
		spoil func(*rollout)
	}{
		"a write without a slot": {writes, func(r *rollout) { r.written.Insert("c") }},
		"a slot without a write": {writes, func(r *rollout) { r.written.Delete("a") }},
		"over the budget":        {slots, turnOf("a", "b", "c")},
		"nothing starts":         {slots, turnOf()},
		"a later wave":           {slots, turnOf("a", "z")},
		"a large policy":         {"The policy's largest size", func(r *rollout) { r.policyBytes++ }},
	} {
		for size := range atTheLimits() {
			results := atTheLimits()
			tc.spoil(&results[size].rollout)
			require.ErrorContains(t, failure(results), tc.goal, name)
			require.Equal(t, 1, strings.Count(goals(results), "| missed |"), name)
		}
	}
}

func TestWritesAreFiledByCluster(t *testing.T) {
	r := recorder{rollout: &rollout{written: sets.New[string]()}}
	for _, name := range []string{"site-00007", "site-00007-workers-a-0252a1fc", "site-00008-workers-a", "cc-aws"} {
		require.NoError(t, r.noteWrite(&metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Name: name}}))
	}
	require.Equal(t, []string{"cc-aws", "site-00007", "site-00008"}, sets.List(r.written))
}

func TestEnvironmentIsResolved(t *testing.T) {
	for env, want := range map[string]string{
		`{name: A, value: b}`:                                                               "A=b",
		`{name: A, value: b}, {name: C, value: "$(A)0"}`:                                    "A=b C=b0",
		`{name: A, valueFrom: {resourceFieldRef: {resource: limits.memory}}}`:               "A=1073741824",
		`{name: A, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}`: "A=1024",
		`{name: A, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}`:                  "",
		`{name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}`:                      "",
	} {
		var container corev1.Container
		written := "{resources: {limits: {memory: 1Gi}}, env: [" + env + "]}"
		require.NoError(t, yaml.UnmarshalStrict([]byte(written), &container))
		got, err := environment(container)
		require.Equal(t, want == "", err != nil, "%s: %v", env, err)
		require.Equal(t, want, strings.Join(got, " "), env)
	}
}
