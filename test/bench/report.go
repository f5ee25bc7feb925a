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
	phases := newTable("Phase", "Time", "API server CPU", "etcd CPU", "Benchmark CPU", "Manager CPU", "Manager's peak memory", "Manager's requests")
	for _, p := range r.phases {
		manager := []string{"", "", ""}
		if p.managed {
			manager = []string{seconds(p.managerCPU), memory(p.peakMemory), p.requests.String()}
		}
		phases.row(append([]string{p.name, seconds(p.wall), seconds(p.apiServerCPU), seconds(p.etcdCPU), seconds(p.benchCPU)}, manager...)...)
	}
	timings := newTable("Timed", "Times", "Median", "p99", "Longest")
	timing := func(name string, samples []time.Duration) {
		timings.row(name, fmt.Sprint(len(samples)), millis(percentile(samples, 50)), millis(percentile(samples, 99)), millis(percentile(samples, 100)))
	}
	timing("A harmless edit", r.edits)
	timing("`drover plan`", r.plans)
	timing("Listing the same objects", r.listings)

	sizes := newTable("Resource", "Objects", "Mean size as JSON, with managedFields")
	for _, s := range r.sizes {
		if s.count > 0 {
			sizes.row(s.resource, fmt.Sprint(s.count), fmt.Sprintf("%.1f kB", float64(s.bytes)/float64(s.count)/1000))
		}
	}
	return fmt.Sprintf("## %d clusters\n\n%s\n%s\n%s", r.clusters, phases, timings, sizes)
}
