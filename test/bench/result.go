package main

import (
	"fmt"
	"maps"
	"math"
	"net/http"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
)

// result holds the figures of one fleet size.
type result struct {
	clusters int
	phases   []phase
	// edits holds the time that each took.
	edits []time.Duration
	// commands are those for one cluster. wholePlan is nil for a fleet above maxPlannedWhole.
	commands  []command
	wholePlan *command
	sizes     []size
	rollout   rollout
}

// rollout is what followed the edit of the template. The sets hold the names of clusters.
type rollout struct {
	canaries sets.Set[string]
	budget   int
	// written are those of whose objects in Rancher any was written, and writes counts the writes.
	written sets.Set[string]
	writes  int
	// running are those that the policy has given a slot at any time.
	running sets.Set[string]
	// policyBytes is the size of the largest of the policy's versions, as JSON.
	policyBytes, policyVersions int
}

type phase struct {
	name string
	wall time.Duration
	usage
}

type usage struct {
	apiServerCPU, etcdCPU, benchCPU time.Duration
	// managed is set if a manager runs. The rest is about it.
	managed    bool
	managerCPU time.Duration
	requests   requests
	// peakMemory is the greatest resident size since the process started, in bytes.
	peakMemory uint64
}

// size describes the objects of one resource.
type size struct {
	resource         string
	count, meanBytes int
}

func (r result) phase(name string) phase {
	return r.phases[slices.IndexFunc(r.phases, func(p phase) bool { return p.name == name })]
}

func (r result) peakMemory() (peak uint64) {
	for _, p := range r.phases {
		peak = max(peak, p.peakMemory)
	}
	return peak
}

func (r result) requestsPerEdit() float64 {
	return float64(r.phase(phaseEdits).requests.total()) / float64(len(r.edits))
}

func (u usage) since(earlier usage) usage {
	u.apiServerCPU -= earlier.apiServerCPU
	u.etcdCPU -= earlier.etcdCPU
	u.benchCPU -= earlier.benchCPU
	u.managerCPU -= earlier.managerCPU
	u.requests = maps.Clone(u.requests)
	for kind := range u.requests {
		u.requests[kind] -= earlier.requests[kind]
	}
	return u
}

// requests counts the manager's requests, whatever became of them.
type requests map[request]int

type request struct{ method, code string }

func (r requests) total() (total int) {
	for _, count := range r {
		total += count
	}
	return total
}

func (r requests) writes() (writes int) {
	for kind, count := range r {
		if kind.method != http.MethodGet {
			writes += count
		}
	}
	return writes
}

func (r requests) String() string {
	var parts []string
	for kind, count := range r {
		if count > 0 {
			parts = append(parts, fmt.Sprintf("%s %s: %d", kind.method, kind.code, count))
		}
	}
	if len(parts) == 0 {
		return "none"
	}
	slices.Sort(parts)
	return strings.Join(parts, ", ")
}

// percentile returns the smallest sample that at least that percentage of the samples do not exceed.
func percentile(samples []time.Duration, percent float64) time.Duration {
	return slices.Sorted(slices.Values(samples))[int(math.Ceil(percent*float64(len(samples))/100))-1]
}
