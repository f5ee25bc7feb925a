// Package metrics tells Prometheus about manifests. Gauges are read from their statuses at each
// scrape, so they agree with kubectl, survive a restart, and go when the manifest goes.
package metrics

import (
	"cmp"
	"maps"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
)

// Collector holds one manager's metrics.
type Collector struct {
	manifests func() (map[types.UID]v1alpha1.Manifest, error)
	rollouts  *prometheus.HistogramVec

	mutex   sync.Mutex
	tallies map[types.UID]tally
}

// tally is what a cluster's status does not record.
type tally struct {
	driftCorrections int
	rolloutStart     time.Time
}

// NewCollector returns a collector that asks for the manifests at each scrape.
func NewCollector(families family.List, manifests func() (map[types.UID]v1alpha1.Manifest, error)) *Collector {
	rollouts := prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name:    "drover_rollout_duration_seconds",
		Help:    "Time from the first write of a change until the cluster is Ready.",
		Buckets: []float64{10, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200, 14400, 28800},
	}, []string{"kind"})
	// Without a zero to start from, increase() would miss the first rollout.
	for _, clusters := range families.Clusters() {
		rollouts.WithLabelValues(clusters.Head.Name)
	}
	return &Collector{manifests: manifests, rollouts: rollouts, tallies: map[types.UID]tally{}}
}

// Wrote notes that a decision's writes have succeeded.
func (c *Collector) Wrote(decided decision.Decision, now time.Time) {
	steps := decided.Plan.Admitted()
	if len(steps) == 0 || len(decided.Reports) == 0 {
		return
	}
	cluster, isCluster := decided.Reports[0].Seen.(v1alpha1.Cluster)
	if !isCluster || decision.Deleting(cluster) {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	counted := c.tallies[cluster.GetUID()]
	counted.rolloutStart = cmp.Or(counted.rolloutStart, now)
	for _, step := range steps {
		if step.Cause == plan.CauseDrift {
			counted.driftCorrections++
		}
	}
	c.tallies[cluster.GetUID()] = counted
}

// Reported ends the rollout of a cluster that is found ready.
func (c *Collector) Reported(report *decision.Report, now time.Time) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	counted := c.tallies[report.Seen.GetUID()]
	if report.Problem != nil || counted.rolloutStart.IsZero() {
		return
	}
	c.rollouts.WithLabelValues(record.OwnerOf(report.Seen).Kind).Observe(now.Sub(counted.rolloutStart).Seconds())
	counted.rolloutStart = time.Time{}
	c.tallies[report.Seen.GetUID()] = counted
}

// Describe implements prometheus.Collector.
func (c *Collector) Describe(out chan<- *prometheus.Desc) {
	c.rollouts.Describe(out)
	for _, desc := range []*prometheus.Desc{
		ready, reconciling, stalled, created, waiting, waitingSince, lastSnapshot, drift,
		waveClusters, disrupted, budget, failed,
	} {
		out <- desc
	}
}

// Collect implements prometheus.Collector.
func (c *Collector) Collect(out chan<- prometheus.Metric) {
	c.rollouts.Collect(out)
	manifests, err := c.manifests()
	if err != nil {
		return // The loops log it, and the other series are still worth a scrape.
	}
	c.mutex.Lock()
	maps.DeleteFunc(c.tallies, func(uid types.UID, _ tally) bool { return manifests[uid] == nil })
	tallies := maps.Clone(c.tallies)
	c.mutex.Unlock()
	for uid, manifest := range manifests {
		series{out, manifest}.sendAll(tallies[uid].driftCorrections)
	}
}
