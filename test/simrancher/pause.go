package simrancher

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// pauseClusterAPI starts or ends the pause in which Cluster API creates and deletes no machine. A restore
// that is abandoned leaves it in place. The stand-in has no Cluster of its own, and never pauses.
func (p *pass) pauseClusterAPI(ctx context.Context, paused bool) error {
	if p.opts.StandIn || paused == p.paused {
		return nil
	}
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"spec": {"paused": %t}}`, paused))
	if err := p.live.Patch(ctx, p.capiObject("Cluster", p.key.Namespace, p.key.Name), patch); err != nil {
		return err
	}
	p.paused = paused
	return nil
}

// awaitUnpause configures no node until someone has ended a pause.
func (p *pass) awaitUnpause(ctx context.Context) (string, error) {
	if !p.paused {
		return "", nil
	}
	cluster := p.capiObject("Cluster", p.key.Namespace, p.key.Name)
	if err := p.live.Get(ctx, p.key, cluster); err != nil {
		return "", err
	}
	if p.paused, _, _ = unstructured.NestedBool(cluster.Object, "spec", "paused"); !p.paused {
		return "", nil
	}
	p.retryLater()
	return "CAPI cluster or RKEControlPlane is paused", nil
}
