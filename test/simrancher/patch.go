package simrancher

import (
	"context"
	"fmt"
	"maps"
	"reflect"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// createOrPatch writes an object as wrangler does, with a merge patch, and leaves the server's answer in it.
// A server-side apply would need managedFields, which cost the API server much.
func (p *pass) createOrPatch(ctx context.Context, obj *unstructured.Unstructured) error {
	var content object
	convert(obj, &content)
	key := refOf(obj)
	last, sent := p.sent[key]
	create := func() error { return p.live.Create(ctx, obj) }
	patch := func() error { return p.live.Patch(ctx, obj, mergePatch(patchFrom(last, content))) }

	var err error
	if sent {
		if err = patch(); apierrors.IsNotFound(err) {
			err = create()
		}
	} else if err = create(); apierrors.IsAlreadyExists(err) {
		err = patch()
	}
	if err != nil {
		return fmt.Errorf("failed to apply %s %s/%s: %w", key.gvk.Kind, key.namespace, key.name, err)
	}
	p.sent[key] = content
	return nil
}

// patchFrom sets all that is wanted, and removes what only the last write had.
func patchFrom(last, wanted object) object {
	patch := maps.Clone(wanted)
	for name, old := range last {
		oldFields, wasObject := old.(object)
		fields, isObject := wanted[name].(object)
		switch {
		case wasObject && isObject:
			patch[name] = patchFrom(oldFields, fields)
		case wasObject && wanted[name] == nil && (name == "labels" || name == "annotations"):
			patch[name] = patchFrom(oldFields, object{}) // others have keys there too
		case wanted[name] == nil:
			patch[name] = nil
		case (name == "finalizers" || name == "ownerReferences") && reflect.DeepEqual(old, wanted[name]):
			delete(patch, name) // it would replace the entries of others
		}
	}
	return patch
}
