package controllers

import (
	"context"
	"errors"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	served "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/metrics"
	"github.com/drover-dev/drover/internal/observe"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/store"
)

// namesakes are the manifests, of any kinds, that have one name.
type namesakes struct {
	key       types.NamespacedName
	manifests []v1alpha1.Manifest
}

// measured is a kind whose manifests have series.
type measured struct {
	origin origin
	find   func(*store.Reader, *namesakes)
}

func measure[T any, M interface {
	*T
	v1alpha1.Manifest
}](kind store.Kind[T]) measured {
	return measured{
		origin: follow(kind, func(manifest M) string { return manifest.GetName() }),
		find: func(r *store.Reader, found *namesakes) {
			if manifest := kind.Get(r, found.key.Namespace, found.key.Name); manifest != nil {
				found.manifests = append(found.manifests, M(manifest))
			}
		},
	}
}

// addMetrics adds a loop that writes nothing, and keeps the collector's manifests current.
// Like every loop it runs only on the leader.
func addMetrics(shared *environment) error {
	shared.metrics = metrics.NewCollector()
	kinds := []measured{
		measure(observe.CloudCredentials), measure(observe.ClusterV2s), measure(observe.MachinePools), measure(observe.GKEClusters),
		measure(observe.GKENodePools), measure(observe.EtcdBackups), measure(observe.EtcdRestores),
	}
	var origins []origin
	for _, kind := range kinds {
		origins = append(origins, kind.origin)
	}
	find := func(r *store.Reader, namespace, name string) namesakes {
		found := namesakes{key: types.NamespacedName{Namespace: namespace, Name: name}}
		for _, kind := range kinds {
			kind.find(r, &found)
		}
		return found
	}
	track := func(found namesakes, _ plan.Moment) decision.Decision {
		shared.metrics.Track(found.key, found.manifests)
		return decision.Decision{Watching: len(found.manifests) > 0}
	}
	return errors.Join(addLoop(shared, "Metrics", find, track, origins...), shared.manager.Add(manager.RunnableFunc(shared.serveMetrics)))
}

// serveMetrics offers the metrics for as long as the manager leads. A process has one registry,
// so of several managers in it the first to lead is the one that is served.
func (e *environment) serveMetrics(ctx context.Context) error {
	err := served.Registry.Register(e.metrics)
	if _, taken := errors.AsType[prometheus.AlreadyRegisteredError](err); taken {
		e.manager.GetLogger().Info("Another manager in this process serves its metrics, so this one does not")
		return nil
	} else if err != nil {
		return err
	}
	defer served.Registry.Unregister(e.metrics)
	<-ctx.Done()
	return nil
}
