package main

import (
	"fmt"
	"time"
)

const (
	maxOverFloor = 2
	// maxGrowth is how much faster than the fleet a cost may grow, if it is to grow in step or not at all.
	maxGrowth      = 1.1
	maxMemory      = 200 * mebibyte
	maxEditLatency = 250 * time.Millisecond
	maxOverListing = 2
)

// goals judges each cold start, the largest fleet, and its growth from the smallest. The results are in order of size.
func goals(results []result) string {
	small, large := results[0], results[len(results)-1]
	t := newTable("Measure", "Measured", "Goal", "Verdict")
	goal := func(measure, measured, limit string, met bool) {
		t.row(measure, measured, limit, map[bool]string{true: "met", false: "missed"}[met])
	}
	ratio := func(measure string, took, against time.Duration, limit float64, of string) {
		times := took.Seconds() / against.Seconds()
		goal(measure, fmt.Sprintf("%.2f x (%s against %s)", times, seconds(took), seconds(against)), fmt.Sprintf("at most %.3g x %s", limit, of), times <= limit)
	}
	at, cold := fmt.Sprintf(", at %d clusters", large.clusters), large.phase(phaseColdStart).wall

	for _, r := range results {
		ratio(fmt.Sprintf("Cold start until all are `Synced`, at %d clusters", r.clusters),
			r.phase(phaseColdStart).wall, r.phase(phaseFloor).wall, maxOverFloor, "the floor")
	}
	if len(results) > 1 {
		ratio(fmt.Sprintf("From %d to %d clusters", small.clusters, large.clusters), cold, small.phase(phaseColdStart).wall,
			maxGrowth*float64(large.clusters)/float64(small.clusters), "the time")
	}
	goal("Peak memory"+at, memory(large.peakMemory()), "at most "+memory(maxMemory), large.peakMemory() <= maxMemory)
	p99 := percentile(large.edits, 99)
	goal("A harmless edit, until it is in Rancher's object"+at, "p99 "+millis(p99), fmt.Sprintf("p99 under %d ms", maxEditLatency.Milliseconds()), p99 < maxEditLatency)
	if len(results) > 1 {
		goal("Requests for a harmless edit",
			fmt.Sprintf("%.2f at %d clusters, %.2f at %d", small.requestsPerEdit(), small.clusters, large.requestsPerEdit(), large.clusters),
			"independent of fleet size", large.requestsPerEdit() <= maxGrowth*small.requestsPerEdit())
	}
	var converged, restarted int
	for _, r := range results {
		converged += r.phase(phaseConverged).requests.writes()
		restarted += r.phase(phaseRestart).requests.writes() + r.phase(phaseRestarted).requests.writes()
	}
	goal("Converged, and after a restart", fmt.Sprintf("%d and %d writes", converged, restarted), "no write at all", converged+restarted == 0)
	ratio("`drover plan`"+at, large.phase(phasePlan).wall, large.phase(phaseList).wall, maxOverListing, "the time to list the same objects")
	ratio("The same, if the listing uses Drover's faster client", large.phase(phasePlan).wall, large.phase(phaseLeanList).wall, maxOverListing, "that time")
	return t.String()
}
