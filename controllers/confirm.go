package controllers

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/pager"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// confirmManifests lets nothing of Rancher's be changed on the word of an outdated manifest. A write's
// resourceVersion vouches only for Rancher's object, and the watch of manifests may be behind that one.
func (p *pass) confirmManifests(ctx context.Context) error {
	changesOrGrants := func(write plan.Write) bool { return write.Before != nil || write.As != "" }
	if !slices.ContainsFunc(p.Writes, changesOrGrants) {
		return nil
	}
	for _, report := range p.Reports {
		if !report.Writing {
			continue
		}
		if err := p.confirm(ctx, report.Updated); err != nil {
			return err
		}
		if stored, isDeletion := report.Seen.(*v1alpha1.Deletion); isDeletion {
			if err := p.confirmNotPutBack(ctx, stored); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *pass) confirm(ctx context.Context, manifest v1alpha1.Manifest) error {
	found, err := p.writer.resource(manifest).Get(ctx, manifest.GetName(), metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err), err == nil && found.GetResourceVersion() != manifest.GetResourceVersion():
		return errStale
	case err != nil:
		return fmt.Errorf("confirming %s: %w", record.OwnerOf(manifest), err)
	default:
		return nil
	}
}

// confirmNotPutBack looks through the namespace, because a manifest may have come back under another name.
func (p *pass) confirmNotPutBack(ctx context.Context, stored *v1alpha1.Deletion) error {
	resource, _ := meta.UnsafeGuessKindToResource(v1alpha1.GroupVersion.WithKind(stored.Spec.Manifest.Kind))
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return p.client.Resource(resource).Namespace(stored.Namespace).List(ctx, options)
	})
	return pages.EachListItem(ctx, metav1.ListOptions{}, func(item runtime.Object) error {
		if manifest, _ := item.(*unstructured.Unstructured); ownership.IsPutBack(stored, manifest) {
			return errStale
		}
		return nil
	})
}
