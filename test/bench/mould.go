package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	etcd "go.etcd.io/etcd/client/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// mould is an object as the API server has stored it, from which copies are made.
type mould struct {
	kind                         schema.GroupVersionResource
	namespace, name, uid, stored string
}

// createMoulds creates objects, and returns them as they were stored.
func (s *server) createMoulds(
	ctx context.Context, fieldManager string, objects ...*unstructured.Unstructured,
) (moulds []mould, _ error) {
	for _, object := range objects {
		kind, err := s.resourceOf(object)
		if err != nil {
			return nil, err
		}
		hasStatus := object.Object["status"] != nil
		if err := s.env.Client.Create(ctx, object, client.FieldOwner(fieldManager)); err != nil {
			return nil, fmt.Errorf("creating %s %s: %w", object.GetKind(), object.GetName(), err)
		}
		if hasStatus && object.Object["status"] == nil {
			return nil, fmt.Errorf("the API server dropped the status of %s %s", object.GetKind(), object.GetName())
		}
		m := mould{kind: kind, namespace: object.GetNamespace(), name: object.GetName(), uid: string(object.GetUID())}
		stored, err := s.stored(ctx, storageKey(kind, m.namespace, m.name))
		if err != nil {
			return nil, err
		}
		m.stored = string(stored)
		moulds = append(moulds, m)
	}
	return moulds, nil
}

// putsAtOnce keeps a transaction below etcd's limits.
const putsAtOnce = 100

// cast stores a copy of the moulds for each list of replacements, which has old and new text in turn.
// It returns once the API server's cache has them all.
func (s *server) cast(ctx context.Context, moulds []mould, copies [][]string) error {
	var puts []etcd.Op
	// last holds the latest copy of each kind.
	last := map[schema.GroupVersionResource]mould{}
	for i, replacements := range copies {
		for j, m := range moulds {
			name := replaceAll(m.name, replacements)
			stored := replaceAll(m.stored, slices.Concat(replacements, []string{m.uid, uid(m.kind, name)}))
			puts = append(puts, etcd.OpPut(storageKey(m.kind, m.namespace, name), stored))
			last[m.kind] = mould{kind: m.kind, namespace: m.namespace, name: name}
			if isLast := i == len(copies)-1 && j == len(moulds)-1; len(puts) < putsAtOnce && !isLast {
				continue
			}
			if _, err := s.storage.Txn(ctx).Then(puts...).Commit(); err != nil {
				return err
			}
			puts = nil
		}
	}
	for _, m := range last {
		if err := s.awaitCached(ctx, m); err != nil {
			return err
		}
	}
	return nil
}

func replaceAll(text string, replacements []string) string {
	for pair := range slices.Chunk(replacements, 2) {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

func (s *server) awaitCached(ctx context.Context, m mould) error {
	objects := s.client.Resource(m.kind).Namespace(m.namespace)
	stored, err := objects.Get(ctx, m.name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	return wait.PollUntilContextCancel(ctx, 100*time.Millisecond, true, func(ctx context.Context) (bool, error) {
		cached, err := objects.Get(ctx, m.name, metav1.GetOptions{ResourceVersion: "0"})
		if err != nil {
			return false, client.IgnoreNotFound(err)
		}
		order, err := resourceversion.CompareResourceVersion(cached.GetResourceVersion(), stored.GetResourceVersion())
		return order >= 0, err
	})
}
