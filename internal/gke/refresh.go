package gke

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	// Rancher refreshes upstreamSpec at once when this annotation is missing, and sets it afterwards.
	lastRefreshAnnotation = "clusters.management.cattle.io/ke-last-refresh"
	// askedAnnotation holds Drover's request for the refresh before a write, and when Updated had last changed by then.
	askedAnnotation = "drover.dev/refresh-asked"
	// dueAnnotation is set from a write until Drover has asked for the refresh that shows its result.
	dueAnnotation = "drover.dev/refresh-due"

	// freshFor is how long after Drover asked for it a refresh is good to write from.
	freshFor        = time.Minute
	firstRetryDelay = 2 * time.Second
)

// refresh is the state of Drover's requests to Rancher's refresher.
type refresh struct {
	// until is when the last request stops counting. It is zero if that has passed.
	until time.Time
	// failures counts the requests in a row that may not have reached GKE.
	failures int
	// fresh is set once the request has been served; broken is set if Rancher may have failed to read GKE.
	fresh, broken, due bool
}

// request is the value of askedAnnotation. One that cannot be read is simply made again.
type request struct {
	At time.Time `json:"at"`
	// Updated is when that condition had last changed.
	Updated  string `json:"updated,omitempty"`
	Failures int    `json:"failures,omitempty"`
}

func readRefresh(cluster *rancher.Object, updated rancher.Condition, now time.Time) refresh {
	r := refresh{due: cluster.Annotation(dueAnnotation) != "", broken: updated.IsFalse() && strings.HasPrefix(updated.Message, "[Syncing error")}
	var asked request
	if json.Unmarshal([]byte(cluster.Annotation(askedAnnotation)), &asked) != nil {
		return r
	}
	served, until := cluster.Annotation(lastRefreshAnnotation) != "", asked.At.Add(freshFor)
	// A failed refresh counts as served too, and Rancher overwrites its error at once. Only the time stays,
	// which gke-operator's own work also moves, so the first retries come quickly.
	if r.broken = r.broken || asked.Updated != updatedChangedAt(cluster.Object); served && r.broken {
		r.failures, until = asked.Failures+1, asked.At.Add(min(firstRetryDelay<<min(max(asked.Failures, 0), 5), freshFor))
	}
	if now.Before(until) {
		r.until, r.fresh = until, served && !r.broken
	}
	return r
}

func updatedChangedAt(cluster jsontree.Object) string {
	for _, condition := range jsontree.Get[[]any](cluster, "/status/conditions") {
		if jsontree.Get[string](condition, "/type") == "Updated" {
			return jsontree.Get[string](condition, "/lastUpdateTime")
		}
	}
	return ""
}

// wakesOperator reports whether a step changes gkeConfig.
func wakesOperator(step *plan.Step) bool { return !step.Path.Within("/clusterMetadata") }

// awaitRefresh holds the steps that the gates admit until GKE's state is fresh. A new credential
// passes while the refresh fails, as it is the likely cure.
func (p *planner) awaitRefresh(admitted []*plan.Step) {
	if p.upstream == nil || p.refresh.fresh {
		return
	}
	for _, step := range admitted {
		if wakesOperator(step) && (step.Path != credentialField || !p.failing() && !p.refresh.broken) {
			p.wantsRefresh = true
			step.Hold = plan.Wait(v1alpha1.ReasonRefreshing, "%s is written once Rancher has read the cluster's present state from GKE", step.Describe())
		}
	}
}

// amend prepares the cluster for the admitted steps, and asks for the refreshes around them.
func (p *planner) amend(admitted []*plan.Step, cluster jsontree.Object) {
	annotation := rancher.Annotations.Child
	switch {
	case slices.ContainsFunc(admitted, wakesOperator):
		jsontree.Set(cluster, ConfigPath, p.writableBase())
		jsontree.Set(cluster, annotation(dueAnnotation), "true")
		jsontree.Remove(cluster, annotation(askedAnnotation))
	case p.wantsRefresh && p.refresh.until.IsZero():
		jsontree.Set(cluster, annotation(askedAnnotation), plan.Text(request{p.now.UTC().Truncate(time.Second), updatedChangedAt(cluster), p.refresh.failures}))
		jsontree.Remove(cluster, annotation(lastRefreshAnnotation))
	case p.wantsRefresh:
	case p.refresh.fresh && p.pending():
		// Only the rebased spec made the step needless. Forgetting the refresh would ask for another at once.
	case p.refresh.due && p.upstream != nil && !p.pending() && p.updated.IsTrue():
		jsontree.Remove(cluster, annotation(lastRefreshAnnotation))
		jsontree.Remove(cluster, annotation(dueAnnotation))
		fallthrough
	default:
		jsontree.Remove(cluster, annotation(askedAnnotation))
	}
}

// writableBase returns the base without the gaps that make gke-operator panic, or update for ever.
func (p *planner) writableBase() jsontree.Object {
	config := jsontree.Object{}
	for key, value := range p.base {
		config[key] = jsontree.Copy(value)
	}
	if p.upstream == nil {
		if p.Manifest.Spec.Imported && !jsontree.Get[bool](config, imported) {
			// Creation failed on a name that exists in GKE, and that cluster is now imported instead.
			return forImport(config)
		}
		return config
	}
	if !p.refresh.fresh || len(poolsOf(config)) == 0 {
		// Without a list gke-operator leaves the pools alone; with a stale or empty one it deletes them.
		delete(config, nodePools)
	}
	for _, pool := range poolsOf(config) {
		if pool["config"] == nil {
			pool["config"] = jsontree.Object{}
		}
	}
	if running := jsontree.Get[string](p.upstream, clusterVersion); older(jsontree.Get[string](config, clusterVersion), running) {
		jsontree.Set(config, clusterVersion, running)
	}
	if config["networkPolicyEnabled"] == nil {
		jsontree.Transfer(config, p.upstream, "/networkPolicyEnabled")
	}
	if config["locations"] == nil && len(jsontree.Get[[]any](p.upstream, locations)) > 1 {
		jsontree.Transfer(config, p.upstream, locations)
	}
	return config
}
