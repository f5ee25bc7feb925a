package main

import (
	"fmt"
	"strings"
	"time"
)

const mebibyte = 1 << 20

func seconds(d time.Duration) string { return fmt.Sprintf("%.2f s", d.Seconds()) }
func millis(d time.Duration) string  { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }
func memory(bytes uint64) string     { return fmt.Sprintf("%.0f MiB", float64(bytes)/mebibyte) }
func kilobytes(bytes int) string     { return fmt.Sprintf("%.1f kB", float64(bytes)/1000) }

// table is a Markdown table.
type table struct{ strings.Builder }

func newTable(headings ...string) *table {
	t := &table{}
	t.row(headings...)
	t.WriteString("|" + strings.Repeat("---|", len(headings)) + "\n")
	return t
}

func (t *table) row(cells ...string) { t.WriteString("| " + strings.Join(cells, " | ") + " |\n") }

// details shows everything that was measured with one fleet size.
func details(r result) string {
	phases := newTable("Phase", "Time", "API server CPU", "etcd CPU", "Benchmark CPU",
		"Manager CPU", "Manager's peak memory", "Manager's requests")
	for _, p := range r.phases {
		manager := []string{"", "", ""}
		if p.managed {
			manager = []string{seconds(p.managerCPU), memory(p.peakMemory), p.requests.String()}
		}
		others := []string{p.name, seconds(p.wall), seconds(p.apiServerCPU), seconds(p.etcdCPU), seconds(p.benchCPU)}
		phases.row(append(others, manager...)...)
	}
	notes := fmt.Sprintf(
		"Of %d harmless edits, the median took %s, p99 %s and the longest %s, with %.2f requests each.\n",
		len(r.edits), millis(percentile(r.edits, 50)), millis(percentile(r.edits, 99)),
		millis(percentile(r.edits, 100)), r.requestsPerEdit())
	if whole := r.wholePlan; whole != nil {
		notes += fmt.Sprintf("A plan for all took %s, and %s of CPU.\n", seconds(whole.wall), seconds(whole.cpu))
	}
	notes += fmt.Sprintf("The template's edit led to %d writes of Rancher's objects, and %d of the policy.\n",
		r.rollout.writes, r.rollout.policyVersions-1)

	commands := newTable("Command, for one cluster", "Time", "CPU", "Requests", "Answers")
	for _, c := range r.commands {
		commands.row(c.name, seconds(c.wall), seconds(c.cpu), fmt.Sprint(c.requests), kilobytes(int(c.bytes)))
	}
	sizes := newTable("Resource", "Objects", "Mean size as JSON, with managedFields")
	for _, s := range r.sizes {
		sizes.row(s.resource, fmt.Sprint(s.count), kilobytes(s.meanBytes))
	}
	return fmt.Sprintf("## %d clusters\n\n%s\n%s\n%s\n%s", r.clusters, phases, notes, commands, sizes)
}
