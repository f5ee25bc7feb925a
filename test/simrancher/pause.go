package simrancher

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// pauseState is spec.paused of Cluster API's Cluster, which the planner shares with anyone who can patch it.
// Meanwhile Cluster API creates and deletes no machine, and updates no status.
type pauseState struct {
	paused          bool
	pauseGeneration int64 // of the Cluster that said so
}

// Paused reports whether Cluster API is paused for the cluster.
func (r *Rancher) Paused(cluster client.ObjectKey) bool {
	s := r.site(cluster)
	s.Lock()
	defer s.Unlock()
	return s.paused
}

func (p *pass) readPause(ctx context.Context) error {
	cluster := p.capiObject("Cluster", p.key.Namespace, p.key.Name)
	if err := p.client.Get(ctx, p.key, cluster); err != nil {
		return client.IgnoreNotFound(err)
	}
	if cluster.GetGeneration() > p.pauseGeneration { // The cache may trail the planner's own write.
		p.pauseGeneration = cluster.GetGeneration()
		p.paused, _, _ = unstructured.NestedBool(cluster.Object, "spec", "paused")
	}
	return nil
}

// pauseClusterAPI starts the pause, or ends it whoever started it. A request that is withdrawn leaves it in place.
func (p *pass) pauseClusterAPI(ctx context.Context, paused bool) error {
	if paused == p.paused {
		return nil
	}
	cluster := p.capiObject("Cluster", p.key.Namespace, p.key.Name)
	if err := p.live.Patch(ctx, cluster, mergePatch(object{"spec": object{"paused": paused}})); err != nil {
		return err
	}
	p.pauseGeneration, p.paused = cluster.GetGeneration(), paused
	p.wakeAt(time.Now())
	return nil
}

// unpauseForDeletion lets Cluster API take a deleted cluster apart.
func (p *pass) unpauseForDeletion(ctx context.Context) error {
	return client.IgnoreNotFound(p.pauseClusterAPI(ctx, false))
}

// awaitUnpause configures no node until someone has ended a pause.
func (p *pass) awaitUnpause(context.Context) (string, error) {
	if p.paused {
		return "CAPI cluster or RKEControlPlane is paused", nil
	}
	return "", nil
}
