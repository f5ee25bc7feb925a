package controllers

import (
	"context"
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/types"
	served "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// scrapeTimeout is how long a scrape waits for a manager that is still listing its manifests.
const scrapeTimeout = 5 * time.Second

// manifests returns those that the manager's shard acts on.
func (e *environment) manifests() (map[types.UID]v1alpha1.Manifest, error) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	r := e.cache.Reader(ctx)
	found := map[types.UID]v1alpha1.Manifest{}
	for _, f := range e.families {
		for _, keys := range keySourcesOf(f) {
			for _, manifest := range keys.All(r) {
				if key, ours := keys.keyOf(manifest); ours && shardOf(f.HeadOf(r, key)) == e.Shard {
					found[manifest.GetUID()] = manifest
				}
			}
		}
	}
	return found, r.Err()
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
