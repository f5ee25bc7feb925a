package main

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
)

// sizeSample is enough, as the objects of one kind hardly differ.
const sizeSample = 180

// measureSizes counts the kinds that there are many of, and takes the mean size of their first objects.
func (b *bench) measureSizes(ctx context.Context) error {
	for _, kind := range append([]schema.GroupVersionResource{clusterV2s, machinePools}, rancherKinds...) {
		page, err := b.client.Resource(kind).List(ctx, metav1.ListOptions{Limit: sizeSample})
		if err != nil {
			return err
		}
		text, err := page.MarshalJSON()
		if err != nil {
			return err
		}
		b.result.sizes = append(b.result.sizes, size{
			resource:  kind.GroupResource().String(),
			count:     len(page.Items) + int(ptr.Deref(page.GetRemainingItemCount(), 0)),
			meanBytes: len(text) / max(1, len(page.Items)),
		})
	}
	return nil
}
