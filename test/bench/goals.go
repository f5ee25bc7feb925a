package main

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

const (
	maxOverFloor = 1.5
	// maxGrowth is how much a cost may grow with the fleet, if it is not to grow at all.
	maxGrowth      = 1.1
	maxEditLatency = 100 * time.Millisecond
	maxCommandTime = time.Second
	maxPlanCPU     = 8 * time.Second
	maxPolicyBytes = 100_000
)

// maxMemory is set for 1,000 and for 5,000 clusters.
func maxMemory(clusters int) uint64 {
	if clusters <= 1000 {
		return 150 * mebibyte
	}
	return 500 * mebibyte
}

// goal is one row of the verdict.
type goal struct {
	measure, measured, limit string
	met                      bool
}

// goals judges the results, which are in order of size.
func goals(results []result) string {
	t := newTable("Measure", "Measured", "Goal", "Verdict")
	for _, g := range slices.Concat(managerGoals(results), commandGoals(results), growthGoals(results),
		rolloutGoals(results)) {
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

func managerGoals(results []result) (all []goal) {
	for _, r := range results {
		cold, floor := r.phase(phaseColdStart).wall, r.phase(phaseFloor).wall
		times := cold.Seconds() / floor.Seconds()
		peak, limit, p99 := r.peakMemory(), maxMemory(r.clusters), percentile(r.edits, 99)
		converged := r.phase(phaseConverged).requests.writes()
		restarted := r.phase(phaseRestart).requests.writes() + r.phase(phaseRestarted).requests.writes()
		all = append(all,
			goal{
				"Cold start until all are `Synced`" + at(r),
				fmt.Sprintf("%.2f x (%s against %s)", times, seconds(cold), seconds(floor)),
				fmt.Sprintf("at most %g x the floor", maxOverFloor), times <= maxOverFloor,
			},
			goal{"Peak memory" + at(r), memory(peak), "at most " + memory(limit), peak <= limit},
			goal{
				"An edit reaches Rancher" + at(r), "p99 " + millis(p99),
				"p99 at most " + millis(maxEditLatency), p99 <= maxEditLatency,
			},
			goal{
				"Converged, and after a restart" + at(r), fmt.Sprintf("%d and %d writes", converged, restarted),
				"no write at all", converged+restarted == 0,
			},
		)
	}
	return all
}

func commandGoals(results []result) (all []goal) {
	for _, r := range results {
		for _, c := range r.commands {
			all = append(all, goal{
				fmt.Sprintf("`drover %s` for one cluster%s", c.name, at(r)), seconds(c.wall),
				"under " + seconds(maxCommandTime), c.wall < maxCommandTime,
			})
		}
		if whole := r.wholePlan; whole != nil {
			all = append(all, goal{
				"`drover plan` for all" + at(r), seconds(whole.cpu) + " of CPU",
				"at most " + seconds(maxPlanCPU), whole.cpu <= maxPlanCPU,
			})
		}
	}
	return all
}

// growthGoals compares the largest fleet with the smallest.
func growthGoals(results []result) []goal {
	if len(results) < 2 {
		return nil
	}
	small, large := results[0], results[len(results)-1]
	constant := func(measure string, few, many float64) goal {
		return goal{
			measure, fmt.Sprintf("%.1f at %d clusters, %.1f at %d", few, small.clusters, many, large.clusters),
			"independent of fleet size", many <= maxGrowth*few,
		}
	}
	all := []goal{constant("Requests for an edit", small.requestsPerEdit(), large.requestsPerEdit())}
	for i, few := range small.commands {
		many := large.commands[i]
		all = append(all,
			constant("Requests of `drover "+few.name+"`", float64(few.requests), float64(many.requests)),
			constant("kB that `drover "+few.name+"` reads", float64(few.bytes)/1000, float64(many.bytes)/1000))
	}
	return all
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
