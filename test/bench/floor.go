package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"path"
	"reflect"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
)

// script holds the fewest writes that make the first cluster Synced: its machine configs, Rancher's Cluster, and
// the status of each manifest. With the name replaced, it does the same for any other cluster.
type script []write

type write struct {
	method, path, contentType string
	body                      []byte
}

// rehearse lets the manager make the first cluster, takes the script from what it wrote, and undoes that.
func (b *bench) rehearse(ctx context.Context, startManager action) error {
	first := b.fleet[:1]
	return inTurn(
		func(ctx context.Context) error {
			return errors.Join(b.apply(ctx, "driver.yaml", nil), b.apply(ctx, "credential.yaml", nil),
				b.apply(ctx, "cluster.yaml", first[0]))
		},
		startManager,
		func(ctx context.Context) error { return b.observer.await(ctx, isSynced, first) },
		func(ctx context.Context) error {
			scraped, err := scrape(ctx, b.manager.metricsAddress)
			if b.workers = scraped.workers; err == nil && b.workers == 0 {
				err = errors.New("the manager's metrics do not say how many clusters it handles at a time")
			}
			return errors.Join(err, b.stopManager())
		},
		b.recordScript,
		func(ctx context.Context) error { return b.undoFor(ctx, first) },
	)(ctx)
}

func (b *bench) recordScript(ctx context.Context) error {
	for _, kind := range []schema.GroupVersionResource{configs, clusters, machinePools, clusterV2s} {
		list, err := b.client.Resource(kind).Namespace(workspace).List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		for _, object := range list.Items {
			again, err := rewrite(kind, &object)
			if err != nil {
				return err
			}
			b.script = append(b.script, again)
		}
	}
	if want := 2 * (len(pools) + 1); len(b.script) != want {
		return fmt.Errorf("one cluster has %d objects, where %d were expected", len(b.script), want)
	}
	return nil
}

// rewrite returns the smallest request that writes what the manager wrote of an object.
func rewrite(kind schema.GroupVersionResource, object *unstructured.Unstructured) (write, error) {
	collection := path.Join("/apis", kind.Group, kind.Version, "namespaces", workspace, kind.Resource)
	if kind.Group == clusterV2s.Group {
		body, err := json.Marshal([]map[string]any{{"op": "add", "path": "/status", "value": object.Object["status"]}})
		return write{
			http.MethodPatch, path.Join(collection, object.GetName(), "status"), string(types.JSONPatchType), body,
		}, err
	}
	for _, field := range []string{"managedFields", "uid", "resourceVersion", "creationTimestamp", "generation"} {
		unstructured.RemoveNestedField(object.Object, "metadata", field)
	}
	maps.DeleteFunc(object.Object, func(field string, value any) bool {
		return field == "status" || kind == configs && reflect.DeepEqual(value, driverDefaults[field])
	})
	body, err := object.MarshalJSON()
	return write{http.MethodPost, collection, "application/json", body}, err
}

// writeFloor plays the script for every cluster, with the manager's rights and as many clusters at a time.
// It reads nothing, and decodes no reply.
func (b *bench) writeFloor(ctx context.Context) error {
	client, err := rest.UnversionedRESTClientFor(dynamic.ConfigFor(b.asManager))
	if err != nil {
		return err
	}
	first := b.fleet[0].Name
	return forEach(ctx, b.workers, b.fleet, func(ctx context.Context, c cluster) error {
		for _, w := range b.script {
			err := client.Verb(w.method).AbsPath(strings.ReplaceAll(w.path, first, c.Name)).SetHeader("Content-Type",
				w.contentType).
				Body(bytes.ReplaceAll(w.body, []byte(first), []byte(c.Name))).Do(ctx).Error()
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (b *bench) undo(ctx context.Context) error { return b.undoFor(ctx, b.fleet) }

// undoFor leaves the manifests as if they had just been applied.
func (b *bench) undoFor(ctx context.Context, fleet []cluster) error {
	err := forEach(ctx, setUpWorkers, []schema.GroupVersionResource{clusters, configs},
		func(ctx context.Context, kind schema.GroupVersionResource) error {
			return b.client.Resource(kind).Namespace(workspace).DeleteCollection(ctx, metav1.DeleteOptions{},
				metav1.ListOptions{})
		})
	if err != nil {
		return err
	}
	err = forEach(ctx, setUpWorkers, manifestsOf(fleet), func(ctx context.Context, m manifest) error {
		_, err := b.client.Resource(m.kind).Namespace(workspace).Patch(ctx, m.name, types.MergePatchType,
			[]byte(`{"status": null}`), metav1.PatchOptions{}, "status")
		return err
	})
	if err != nil {
		return err
	}
	return b.observer.await(ctx, func(s state) bool { return !isSynced(s) }, fleet)
}
