package controllers

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/store"
)

const fieldManager = "drover"

var (
	createOptions = metav1.CreateOptions{FieldManager: fieldManager}
	patchOptions  = metav1.PatchOptions{FieldManager: fieldManager}
)

// writer makes every request that changes something. Each is conditional on the resourceVersion
// that the decision saw.
type writer struct {
	client  dynamic.Interface
	written []store.Written
}

// errStale stands for any failure that only means that the cache is behind.
var errStale = errors.New("the object has changed")

func isStale(err error) bool { return errors.Is(err, errStale) }

// isRejection reports whether the server understood a write and refused it. Rancher's webhook denies with 401 too.
func isRejection(err error) bool {
	return apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) || apierrors.IsForbidden(err) ||
		apierrors.IsUnauthorized(err) || apierrors.IsRequestEntityTooLargeError(err)
}

func staleIfChanged(err error) error {
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return errStale
	}
	return err
}

func resourceOf(object client.Object) schema.GroupVersionResource {
	// Right for every kind that Drover writes.
	resource, _ := meta.UnsafeGuessKindToResource(object.GetObjectKind().GroupVersionKind())
	return resource
}

func (w *writer) resource(object client.Object) dynamic.ResourceInterface {
	return w.client.Resource(resourceOf(object)).Namespace(object.GetNamespace())
}

// note takes the outcome of a request, and returns its error.
func (w *writer) note(result *unstructured.Unstructured, err error) error {
	if err == nil {
		w.written = append(w.written, store.Written{
			Resource: resourceOf(result).GroupResource(), Namespace: result.GetNamespace(),
			ResourceVersion: result.GetResourceVersion(),
		})
	}
	return err
}

func (w *writer) writeAll(ctx context.Context, writes []plan.Write) error {
	for _, write := range writes {
		if err := w.write(ctx, write); err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) write(ctx context.Context, write plan.Write) error {
	ctx = asUser(ctx, write.As)
	before := &unstructured.Unstructured{Object: write.Before}
	after := &unstructured.Unstructured{Object: write.After}
	switch {
	case write.Before == nil:
		return w.create(ctx, after, write.MayExist)
	case write.After == nil:
		return w.delete(ctx, before)
	default:
		return w.patch(ctx, before, after)
	}
}

func (w *writer) create(ctx context.Context, object *unstructured.Unstructured, mayExist bool) error {
	err := w.note(w.resource(object).Create(ctx, object, createOptions))
	if !apierrors.IsAlreadyExists(err) {
		return err
	}
	if !mayExist {
		return errStale
	}
	found, err := w.resource(object).Get(ctx, object.GetName(), metav1.GetOptions{})
	if err != nil {
		return staleIfChanged(err)
	}
	for key, value := range object.Object {
		bothEmpty := jsontree.IsEmpty(value) && jsontree.IsEmpty(found.Object[key])
		if key != "metadata" && !bothEmpty && !jsontree.Equal(value, found.Object[key]) {
			return fmt.Errorf(
				"%s %s exists with another %s; delete it if nothing uses it", object.GetKind(), object.GetName(), key)
		}
	}
	return nil
}

func (w *writer) delete(ctx context.Context, object *unstructured.Unstructured) error {
	unchanged := &metav1.Preconditions{UID: new(object.GetUID()), ResourceVersion: new(object.GetResourceVersion())}
	err := w.resource(object).Delete(ctx, object.GetName(), metav1.DeleteOptions{Preconditions: unchanged})
	return staleIfChanged(err)
}

func (w *writer) patch(ctx context.Context, before, after *unstructured.Unstructured) error {
	patch, err := client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}).Data(after)
	if err != nil {
		return err
	}
	if addsNull(before.Object, after.Object) {
		// A merge patch cannot write null, by which Helm values remove a chart's default.
		err = w.note(w.resource(after).Update(ctx, after, metav1.UpdateOptions{FieldManager: fieldManager}))
	} else {
		err = w.note(w.resource(after).Patch(ctx, after.GetName(), types.MergePatchType, patch, patchOptions))
	}
	return staleIfChanged(err)
}

func addsNull(before, after jsontree.Object) bool {
	for key, value := range after {
		old, existed := before[key]
		wasNull := existed && old == nil
		if value == nil && !wasNull {
			return true
		}
		oldObject, _ := old.(jsontree.Object)
		if nested, isObject := value.(jsontree.Object); isObject && addsNull(oldObject, nested) {
			return true
		}
	}
	return false
}

func (w *writer) saveFinalizers(ctx context.Context, manifest v1alpha1.Manifest) error {
	return w.replace(ctx, manifest, "/metadata/finalizers", append([]string{}, manifest.GetFinalizers()...))
}

func (w *writer) setStatus(ctx context.Context, manifest v1alpha1.Manifest) error {
	return w.replace(ctx, manifest, "/status", statusOf(manifest), "status")
}

// replace sets one field of a manifest, and nothing else: a user's spec is never sent.
func (w *writer) replace(
	ctx context.Context, manifest v1alpha1.Manifest, path string, value any, subresource ...string,
) error {
	patch, err := json.Marshal([]jsontree.Object{
		{"op": "replace", "path": "/metadata/resourceVersion", "value": manifest.GetResourceVersion()},
		{"op": "add", "path": path, "value": value},
	})
	if err != nil {
		return err
	}
	result, err := w.resource(manifest).Patch(ctx,
		manifest.GetName(), types.JSONPatchType, patch, patchOptions, subresource...)
	if w.note(result, err) != nil {
		return staleIfChanged(err)
	}
	manifest.SetResourceVersion(result.GetResourceVersion())
	return nil
}

func statusOf(manifest v1alpha1.Manifest) any {
	return reflect.ValueOf(manifest).Elem().FieldByName("Status").Interface()
}
