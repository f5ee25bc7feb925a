package simrancher

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// object is the content of a kind that has no Go type, or one for each Cluster API version.
type object = map[string]any

var (
	managementVersion = schema.GroupVersion{Group: "management.cattle.io", Version: "v3"}
	configVersion     = schema.GroupVersion{Group: "rke-machine-config.cattle.io", Version: "v1"}
	machineVersion    = schema.GroupVersion{Group: "rke-machine.cattle.io", Version: "v1"}
	coreVersion       = schema.GroupVersion{Version: "v1"}
)

// ref identifies an object.
type ref struct {
	gvk             schema.GroupVersionKind
	namespace, name string
}

func refOf(obj *unstructured.Unstructured) ref {
	return ref{obj.GroupVersionKind(), obj.GetNamespace(), obj.GetName()}
}

// written remembers what was last sent for an object, so that it is never sent twice.
type written struct {
	content, status string
	generation      int64
	finalizers      bool
}

func newObject(gvk schema.GroupVersionKind, namespace, name string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(gvk)
	obj.SetNamespace(namespace)
	obj.SetName(name)
	return obj
}

// toObject converts a typed object that has its TypeMeta set, leaving out the status.
func toObject(typed any) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	convert(typed, obj)
	delete(obj.Object, "status")
	return obj
}

func convert(from, to any) {
	if err := json.Unmarshal(must(json.Marshal(from)), to); err != nil {
		panic(err)
	}
}

func digest(values ...any) string {
	sum := sha256.Sum256(must(json.Marshal(values)))
	return hex.EncodeToString(sum[:])
}

// must is for errors that only a mistake in this package can cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// put creates or updates an object, and leaves the server's answer in it.
func (r *Rancher) put(ctx context.Context, obj *unstructured.Unstructured) error {
	err := r.live.Apply(ctx, client.ApplyConfigurationFromUnstructured(obj), client.FieldOwner("rancher"),
		client.ForceOwnership)
	if err != nil {
		return fmt.Errorf("failed to apply %s %s: %w", obj.GetKind(), client.ObjectKeyFromObject(obj), err)
	}
	return nil
}

// apply writes an object that belongs to the cluster, if it changed, and returns its generation.
func (p *pass) apply(ctx context.Context, obj *unstructured.Unstructured) (int64, error) {
	key, content := refOf(obj), digest(obj.Object)
	last := p.written[key]
	if last.content != content {
		ownFinalizers := len(obj.GetFinalizers()) > 0 // the server's answer also has those of others
		if err := p.createOrPatch(ctx, obj); err != nil {
			return 0, err
		}
		last = written{content, last.status, obj.GetGeneration(), ownFinalizers}
		p.written[key] = last
	}
	return last.generation, nil
}

// setStatus replaces the status of an applied object, if it changed.
func (p *pass) setStatus(ctx context.Context, key ref, status any) error {
	last, content := p.written[key], digest(status)
	if last.status == content {
		return nil
	}
	if err := p.live.Status().Patch(ctx, newObject(key.gvk, key.namespace, key.name), statusPatch(status)); err != nil {
		if client.IgnoreNotFound(err) == nil {
			delete(p.written, key) // someone deleted it, so the next pass creates it again
		}
		return fmt.Errorf("failed to update the status of %s %s/%s: %w", key.gvk.Kind, key.namespace, key.name, err)
	}
	last.status = content
	p.written[key] = last
	return nil
}

// statusPatch replaces a whole status.
func statusPatch(status any) client.Patch {
	return client.RawPatch(types.JSONPatchType,
		must(json.Marshal([]object{{"op": "add", "path": "/status", "value": status}})))
}

// remove deletes an object for good, if it was applied.
func (p *pass) remove(ctx context.Context, key ref) error {
	last, ok := p.written[key]
	if !ok {
		return nil
	}
	obj := newObject(key.gvk, key.namespace, key.name)
	if last.finalizers {
		patch := client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`))
		if err := p.live.Patch(ctx, obj, patch); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	if err := p.live.Delete(ctx, obj); client.IgnoreNotFound(err) != nil {
		return err
	}
	delete(p.written, key)
	delete(p.sent, key)
	return nil
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
