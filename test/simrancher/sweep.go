package simrancher

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// SweepConfigs plays the job that Rancher runs each night, on one kind of machine config in one workspace. It deletes
// those that have no owner, used or not. Rancher spares them in their first hour, which is taken to have passed.
func (r *Rancher) SweepConfigs(ctx context.Context, namespace, kind string) error {
	var configs unstructured.UnstructuredList
	configs.SetGroupVersionKind(configVersion.WithKind(kind + "List"))
	if err := r.live.List(ctx, &configs, client.InNamespace(namespace)); err != nil {
		return err
	}
	for _, config := range configs.Items {
		if len(config.GetOwnerReferences()) > 0 {
			continue
		}
		if err := r.live.Delete(ctx, &config); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	return nil
}
