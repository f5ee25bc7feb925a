package simrancher

import (
	"context"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// release lets a deleted Cluster go once its last machine has.
func (p *pass) release(ctx context.Context) error {
	done, err := p.clusterAPI().dismantle(ctx)
	if err != nil || !done && len(p.machines) == 0 {
		return err
	}
	if len(p.machines) > 0 {
		message := fmt.Sprintf("waiting for machine [%s/%s] to delete", p.key.Namespace, p.machines[0].name)
		setConditions(&p.status.Conditions, waitingFor("Removed", message))
		return p.publishCluster(ctx)
	}
	if err := p.removeGenerated(ctx); err != nil {
		return err
	}
	cluster := p.cluster.DeepCopy()
	cluster.Finalizers = slices.DeleteFunc(cluster.Finalizers, func(f string) bool {
		return slices.Contains(clusterFinalizers, f)
	})
	if len(cluster.Finalizers) == len(p.cluster.Finalizers) {
		return nil
	}
	return client.IgnoreNotFound(p.updateCluster(ctx, cluster))
}

func (p *pass) removeGenerated(ctx context.Context) error {
	for key := range p.written {
		if err := p.remove(ctx, key); err != nil {
			return err
		}
	}
	return nil
}

// collectGarbage stands in for Kubernetes' garbage collector, which envtest lacks, once a Cluster has gone.
// Successor is the UID of any Cluster that has its name now.
func (p *pass) collectGarbage(ctx context.Context, successor types.UID) error {
	for key := range p.claimed {
		if err := p.disown(ctx, key, successor); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	if err := errors.Join(p.clusterAPI().abandon(ctx), p.removeGenerated(ctx), p.deleteNodes(ctx)); err != nil {
		return err
	}
	for _, m := range p.machines {
		p.record(Deleted, m)
	}
	if err := p.deleteRecords(ctx, p.files...); err != nil {
		return err
	}
	p.closeTunnel()
	p.incarnation = newIncarnation()
	return nil
}

// disown deletes an object that only the Cluster owns, and otherwise drops the Cluster from its owners.
func (p *pass) disown(ctx context.Context, key ref, successor types.UID) error {
	obj := newObject(key.gvk, key.namespace, key.name)
	if err := p.live.Get(ctx, client.ObjectKeyFromObject(obj), obj); err != nil {
		return err
	}
	others := slices.DeleteFunc(obj.GetOwnerReferences(), func(o metav1.OwnerReference) bool {
		return o.APIVersion == clusterKind.GroupVersion().String() && o.Name == p.key.Name && o.UID != successor
	})
	switch len(others) {
	case len(obj.GetOwnerReferences()):
		return nil
	case 0:
		return p.live.Delete(ctx, obj)
	}
	obj.SetOwnerReferences(others)
	return p.live.Update(ctx, obj)
}
