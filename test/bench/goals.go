package main

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

const (
	maxOverFloor = 2
	// maxGrowth is how much faster than the fleet a cost may grow, if it is to grow in step or not at all.
	maxGrowth      = 1.1
	maxMemory      = 200 * mebibyte
	maxEditLatency = 250 * time.Millisecond
	maxOverListing = 2
	maxPolicyBytes = 100_000
)

// goal is one row of the verdict.
type goal struct {
	measure, measured, limit string
	met                      bool
}

// goals judges the results, which are in order of size.
func goals(results []result) string {
	t := newTable("Measure", "Measured", "Goal", "Verdict")
	for _, g := range slices.Concat(startGoals(results), runningGoals(results), rolloutGoals(results)) {
		t.row(g.measure, g.measured, g.limit, map[bool]string{true: "met", false: "missed"}[g.met])
	}
	return t.String()
}

// failure names the missed goals of the rollout. Those fail the benchmark, as no busy machine excuses them.
func failure(results []result) error {
	var errs []error
	for _, g := range rolloutGoals(results) {
		if !g.met {
			errs = append(errs, fmt.Errorf("%s: %s; the goal is %s", g.measure, g.measured, g.limit))
		}
	}
	return errors.Join(errs...)
}

func at(r result) string { return fmt.Sprintf(", at %d clusters", r.clusters) }

func ratio(measure string, took, against time.Duration, limit float64, of string) goal {
	times := took.Seconds() / against.Seconds()
	return goal{
		measure, fmt.Sprintf("%.2f x (%s against %s)", times, seconds(took), seconds(against)),
		fmt.Sprintf("at most %.3g x %s", limit, of), times <= limit,
	}
}

// startGoals judges each cold start, and its growth from the smallest fleet to the largest.
func startGoals(results []result) (all []goal) {
	for _, r := range results {
		all = append(all, ratio("Cold start until all are `Synced`"+at(r),
			r.phase(phaseColdStart).wall, r.phase(phaseFloor).wall, maxOverFloor, "the floor"))
	}
	if small, large := results[0], results[len(results)-1]; len(results) > 1 {
		all = append(all, ratio(fmt.Sprintf("From %d to %d clusters", small.clusters, large.clusters),
			large.phase(phaseColdStart).wall, small.phase(phaseColdStart).wall,
			maxGrowth*float64(large.clusters)/float64(small.clusters), "the time"))
	}
	return all
}

// runningGoals judges the largest fleet once it has started.
func runningGoals(results []result) []goal {
	small, large := results[0], results[len(results)-1]
	peak, p99 := large.peakMemory(), percentile(large.edits, 99)
	all := []goal{
		{"Peak memory" + at(large), memory(peak), "at most " + memory(maxMemory), peak <= maxMemory},
		{
			"A harmless edit, until it is in Rancher's object" + at(large), "p99 " + millis(p99),
			fmt.Sprintf("p99 under %d ms", maxEditLatency.Milliseconds()), p99 < maxEditLatency,
		},
	}
	if few, many := small.requestsPerEdit(), large.requestsPerEdit(); len(results) > 1 {
		all = append(all, goal{
			"Requests for a harmless edit",
			fmt.Sprintf("%.2f at %d clusters, %.2f at %d", few, small.clusters, many, large.clusters),
			"independent of fleet size", many <= maxGrowth*few,
		})
	}
	var converged, restarted int
	for _, r := range results {
		converged += r.phase(phaseConverged).requests.writes()
		restarted += r.phase(phaseRestart).requests.writes() + r.phase(phaseRestarted).requests.writes()
	}
	plan := large.phase(phasePlan).wall
	return append(all,
		goal{
			"Converged, and after a restart", fmt.Sprintf("%d and %d writes", converged, restarted),
			"no write at all", converged+restarted == 0,
		},
		ratio("`drover plan`"+at(large), plan, large.phase(phaseList).wall,
			maxOverListing, "the time to list the same objects"),
		ratio("The same, if the listing uses Drover's faster client", plan, large.phase(phaseLeanList).wall,
			maxOverListing, "that time"),
	)
}

// rolloutGoals judges the template's edit at each size.
func rolloutGoals(results []result) (all []goal) {
	for _, r := range results {
		o := r.rollout
		stray, unused := o.written.Difference(o.running).Len(), o.running.Difference(o.written).Len()
		early := o.running.Difference(o.canaries).Len()
		all = append(all,
			goal{
				"Clusters for which a template's edit writes to Rancher" + at(r),
				fmt.Sprintf("%d, of which %d have no slot; %d slots are unused", o.written.Len(), stray, unused),
				"exactly those with a slot", stray+unused == 0,
			},
			goal{
				"Clusters with a slot" + at(r),
				fmt.Sprintf("%d, of which %d are no canaries", o.running.Len(), early),
				fmt.Sprintf("the budget of %d, all canaries", o.budget), o.running.Len() == o.budget && early == 0,
			},
			goal{
				"The policy's largest size" + at(r), kilobytes(o.policyBytes),
				fmt.Sprintf("under %d kB", maxPolicyBytes/1000), o.policyBytes < maxPolicyBytes,
			},
		)
	}
	return all
}
