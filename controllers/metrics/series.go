package metrics

import (
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
)

// The names and labels are public: people's alerts depend on them.
var (
	ready       = describe("drover_manifest_ready", "1 if the manifest is Ready at its present generation, else 0.")
	reconciling = describe("drover_manifest_reconciling", "1 while something is under way or awaited.", "reason")
	stalled     = describe("drover_manifest_stalled", "1 while nothing will improve until someone acts.", "reason")
	created     = describe("drover_manifest_created_timestamp_seconds", "When the manifest was created.")
	waiting     = describe("drover_plan_waiting_changes",
		"Changes in a cluster's status.plan that are held.", "reason")
	waitingSince = describe("drover_plan_waiting_since_timestamp_seconds",
		"When a cluster with held changes stopped matching its manifests.", "reason")
	lastSnapshot = describe("drover_cluster_last_snapshot_timestamp_seconds",
		"When the cluster's newest good etcd snapshot was taken.")
	waveClusters = describe("drover_wave_clusters",
		"Clusters of a RolloutPolicy's wave, by how far each has come with a change.", "change", "wave", "state")
	disrupted = describe("drover_policy_disrupted_clusters", "Clusters that have a slot of a RolloutPolicy.")
	budget    = describe("drover_policy_budget_clusters", "The most that may have one.")
	failed    = describe("drover_policy_failed_clusters", "Clusters of a RolloutPolicy that count as failed.")
	drift     = describe("drover_drift_corrections_total", "Steps written to undo edits made outside Drover.")
)

// describe avoids the label "namespace", which Prometheus sets to that of the manager's pod.
func describe(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc(name, help, slices.Concat([]string{"kind", "manifest_namespace", "name"}, labels), nil)
}

// series sends the samples of one manifest.
type series struct {
	out      chan<- prometheus.Metric
	manifest v1alpha1.Manifest
}

func (s series) send(desc *prometheus.Desc, valueType prometheus.ValueType, value float64, labels ...string) {
	owner := record.OwnerOf(s.manifest)
	labels = slices.Concat([]string{owner.Kind, owner.Namespace, owner.Name}, labels)
	s.out <- prometheus.MustNewConstMetric(desc, valueType, value, labels...)
}

func (s series) gauge(desc *prometheus.Desc, value float64, labels ...string) {
	s.send(desc, prometheus.GaugeValue, value, labels...)
}

func (s series) timestamp(desc *prometheus.Desc, at time.Time, labels ...string) {
	if !at.IsZero() {
		s.gauge(desc, float64(at.Unix()), labels...)
	}
}

func (s series) sendAll(driftCorrections int) {
	s.sendConditions()
	s.timestamp(created, s.manifest.GetCreationTimestamp().Time)
	if cluster, is := s.manifest.(v1alpha1.Cluster); is {
		s.sendPlan(cluster.CommonClusterStatus().Plan, v1alpha1.ConditionSynced)
		s.send(drift, prometheus.CounterValue, float64(driftCorrections))
	}
	if access, is := s.manifest.(v1alpha1.AccessManifest); is {
		s.sendPlan(access.CommonAccessStatus().Plan, v1alpha1.ConditionReady)
	}
	if cluster, ok := s.manifest.(*v1alpha1.ClusterV2); ok && cluster.Status.LastSnapshot != nil {
		s.timestamp(lastSnapshot, cluster.Status.LastSnapshot.CreatedAt.Time)
	}
	if policy, is := s.manifest.(*v1alpha1.RolloutPolicy); is {
		s.sendPolicy(policy.Status)
	}
}

// sendPolicy names a change by its template, as a label for each revision would grow without bound.
func (s series) sendPolicy(status v1alpha1.RolloutPolicyStatus) {
	s.gauge(disrupted, float64(len(status.Running)))
	s.gauge(budget, float64(status.Budget))
	s.gauge(failed, float64(status.FailedClusters))
	for _, rollout := range status.Rollouts {
		change := "version/" + rollout.Target
		if rollout.Template != "" {
			change = "template/" + rollout.Template
		}
		for _, wave := range rollout.Waves {
			s.gauge(waveClusters, float64(wave.Done), change, wave.Name, "done")
			s.gauge(waveClusters, float64(wave.Skipped), change, wave.Name, "skipped")
			s.gauge(waveClusters, float64(wave.Total-wave.Done-wave.Skipped), change, wave.Name, "pending")
		}
	}
}

func (s series) sendConditions() {
	status := s.manifest.CommonStatus()
	if decision.IsReady(s.manifest) {
		s.gauge(ready, 1)
	} else {
		s.gauge(ready, 0)
	}
	for _, condition := range status.Conditions {
		switch condition.Type {
		case v1alpha1.ConditionReconciling:
			s.gauge(reconciling, 1, condition.Reason)
		case v1alpha1.ConditionStalled:
			s.gauge(stalled, 1, condition.Reason)
		}
	}
}

// sendPlan takes the time from a condition, so that a restart does not make an old plan young.
func (s series) sendPlan(plan *v1alpha1.Plan, falseWhileHeld string) {
	condition := meta.FindStatusCondition(s.manifest.CommonStatus().Conditions, falseWhileHeld)
	if plan == nil || condition == nil {
		return
	}
	held := map[string]int{}
	for _, change := range plan.Changes {
		if change.HeldBy != "" {
			held[change.HeldBy]++
		}
	}
	for reason, changes := range held {
		s.gauge(waiting, float64(changes), reason)
		s.timestamp(waitingSince, condition.LastTransitionTime.Time, reason)
	}
}
