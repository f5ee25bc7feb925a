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
	"time"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	etcd "go.etcd.io/etcd/client/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
)

// script holds the fewest writes that make a cluster Synced: its machine configs, Rancher's Cluster, and
// the status of each manifest. With the name replaced, it does the same for any other cluster.
type script []write

type write struct {
	method, path, contentType string
	body                      []byte
}

// rehearse lets the manager make the first two clusters, takes the scripts from what it wrote, and undoes that.
func (b *bench) rehearse(ctx context.Context, startManager action) error {
	first := b.fleet[:2]
	return inTurn(
		b.applyPatterns,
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
		b.recordSpec,
		b.removeWritten,
	)(ctx)
}

func (b *bench) applyPatterns(ctx context.Context) error {
	b.patterns = map[bool]*pattern{}
	for _, c := range b.fleet[:2] {
		manifests, err := b.mouldsOf(ctx, kubectlFieldManager, "cluster.yaml", c)
		if err != nil {
			return err
		}
		b.patterns[c.Templated] = &pattern{cluster: c, manifests: manifests}
	}
	shared := map[string]any{"Name": sharedName, "BudgetPercent": budgetPercent}
	return errors.Join(b.apply(ctx, "credential.yaml", nil), b.apply(ctx, "fleet.yaml", shared))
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
			for _, m := range b.patterns {
				if strings.HasPrefix(object.GetName(), m.Name) {
					m.script = append(m.script, again)
				}
			}
		}
	}
	for _, m := range b.patterns {
		if want := 2 * (len(pools) + 1); len(m.script) != want {
			return fmt.Errorf("cluster %s has %d objects, where %d were expected", m.Name, len(m.script), want)
		}
	}
	return nil
}

func (b *bench) recordSpec(ctx context.Context) error {
	var live provv1.Cluster
	if err := b.load(ctx, clusters, b.fleet[0].Name, &live); err != nil {
		return err
	}
	b.spec = live.Spec
	pinSchemas(&b.spec)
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
	return forEach(ctx, b.workers, b.fleet, func(ctx context.Context, c cluster) error {
		m := b.patterns[c.Templated]
		for _, w := range m.script {
			err := client.Verb(w.method).AbsPath(strings.ReplaceAll(w.path, m.Name, c.Name)).SetHeader("Content-Type",
				w.contentType).
				Body(bytes.ReplaceAll(w.body, []byte(m.Name), []byte(c.Name))).Do(ctx).Error()
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// undo leaves the manifests as if they had just been applied.
func (b *bench) undo(ctx context.Context) error { return inTurn(b.removeWritten, b.seedManifests)(ctx) }

// removeWritten deletes Rancher's Clusters and machine configs.
func (b *bench) removeWritten(ctx context.Context) error {
	for _, kind := range []schema.GroupVersionResource{clusters, configs} {
		if _, err := b.storage.Delete(ctx, storageKey(kind, workspace, namePrefix), etcd.WithPrefix()); err != nil {
			return err
		}
		err := wait.PollUntilContextCancel(ctx, time.Second, true, func(ctx context.Context) (bool, error) {
			cached, err := b.client.Resource(kind).Namespace(workspace).List(ctx,
				metav1.ListOptions{ResourceVersion: "0"})
			return err == nil && len(cached.Items) == 0, err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
