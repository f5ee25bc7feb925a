package main

import (
	"context"
	"encoding/json"
	"fmt"
	"path"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Whatever is not measured goes straight into etcd, at a tenth of the cost of asking the API server.

func storageKey(kind schema.GroupVersionResource, namespace, name string) string {
	return path.Join("/registry", kind.Group, kind.Resource, namespace, name)
}

func (s *server) stored(ctx context.Context, key string) ([]byte, error) {
	found, err := s.storage.Get(ctx, key)
	if err != nil {
		return nil, err
	}
	if len(found.Kvs) == 0 {
		return nil, fmt.Errorf("etcd has no %s", key)
	}
	return found.Kvs[0].Value, nil
}

// load reads a custom resource of the workspace.
func (s *server) load(ctx context.Context, kind schema.GroupVersionResource, name string, into client.Object) error {
	text, err := s.stored(ctx, storageKey(kind, workspace, name))
	if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}

// put stores custom resources. Each has a revision of its own, or a watch that starts meanwhile could miss some.
func (s *server) put(ctx context.Context, objects []client.Object) error {
	for _, object := range objects {
		kind, err := s.resourceOf(object)
		if err != nil {
			return err
		}
		text, err := json.Marshal(object)
		if err != nil {
			return err
		}
		key := storageKey(kind, object.GetNamespace(), object.GetName())
		if _, err := s.storage.Put(ctx, key, string(text)); err != nil {
			return err
		}
	}
	return nil
}

// asIfCreated adds what the API server would. The managedFields are those that it gave the first of the kind.
func (s *server) asIfCreated(ctx context.Context, object *unstructured.Unstructured) error {
	fields, known := s.managedFields.Load(object.GroupVersionKind())
	if !known {
		created := object.DeepCopy()
		err := s.env.Client.Create(ctx, created, client.DryRunAll, client.FieldOwner(rancherFieldManager))
		if err != nil {
			return fmt.Errorf("trying %s %s: %w", object.GetKind(), object.GetName(), err)
		}
		fields, _, _ = unstructured.NestedFieldNoCopy(created.Object, "metadata", "managedFields")
		s.managedFields.Store(object.GroupVersionKind(), fields)
	}
	object.SetUID(types.UID(uid(object.GetKind(), object.GetName())))
	object.SetGeneration(1)
	object.SetCreationTimestamp(metav1.Now())
	return unstructured.SetNestedField(object.Object, fields, "metadata", "managedFields")
}

func (s *server) resourceOf(object client.Object) (schema.GroupVersionResource, error) {
	mapping, err := s.env.Client.RESTMapper().RESTMapping(object.GetObjectKind().GroupVersionKind().GroupKind())
	if err != nil {
		return schema.GroupVersionResource{}, err
	}
	return mapping.Resource, nil
}
