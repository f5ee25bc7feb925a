package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
)

const fieldManager = "drover-cli"

// edit applies a merge patch to a manifest, which messages call by that name.
func (s *session) edit(ctx context.Context, manifest v1alpha1.Manifest, name string, changes jsontree.Object) error {
	patch, err := json.Marshal(changes)
	if err == nil {
		err = s.client.Patch(ctx, manifest, client.RawPatch(types.MergePatchType, patch))
	}
	if err != nil {
		return fmt.Errorf("changing %s: %w", name, err)
	}
	if err := s.disown(ctx, manifest); err != nil {
		return fmt.Errorf("%s was changed, but a server-side apply may now conflict with %s; run the command again: %w",
			name, fieldManager, err)
	}
	return nil
}

// disown leaves the fields that the CLI has set to nobody, so that Git can set them without a conflict.
// It takes a request of its own, as the API server makes whoever changes a field its owner.
func (s *session) disown(ctx context.Context, manifest v1alpha1.Manifest) error {
	return client.IgnoreNotFound(retry.RetryOnConflict(retry.DefaultRetry, func() error {
		if err := s.client.Get(ctx, client.ObjectKeyFromObject(manifest), manifest); err != nil {
			return err
		}
		isOwn := func(entry metav1.ManagedFieldsEntry) bool { return entry.Manager == fieldManager }
		if !slices.ContainsFunc(manifest.GetManagedFields(), isOwn) {
			return nil
		}
		before, _ := manifest.DeepCopyObject().(client.Object)
		manifest.SetManagedFields(slices.DeleteFunc(manifest.GetManagedFields(), isOwn))
		return s.client.Patch(ctx, manifest, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
	}))
}
