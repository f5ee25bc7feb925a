package store

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/tools/cache"
)

// watch keeps the views of one kind, with an informer for each namespace that it covers.
type watch struct {
	at        served
	informers []*informer
	stop      context.CancelFunc
}

type informer struct {
	cache.SharedIndexInformer
	namespace string
	failure   atomic.Pointer[error]
}

// startWatch calls changed with the old and new item of every change. The watch runs until it is stopped.
func startWatch(ctx context.Context, client dynamic.Interface, kind kind, at served, namespaces []string, changed func(...any)) (*watch, error) {
	w := &watch{at: at}
	selectLabels := func(options *metav1.ListOptions) { options.LabelSelector = kind.LabelSelector }
	for _, namespace := range namespaces {
		shared := dynamicinformer.NewFilteredDynamicInformer(client, at.resource, namespace, 0, maps.Clone(indexers), selectLabels).Informer()
		added := &informer{SharedIndexInformer: shared, namespace: namespace}
		if err := added.prepare(kind, changed); err != nil {
			return nil, err
		}
		w.informers = append(w.informers, added)
	}
	ctx, w.stop = context.WithCancel(context.WithoutCancel(ctx))
	for _, informer := range w.informers {
		go func() {
			informer.RunWithContext(ctx)
			informer.failure.Store(new(ctx.Err()))
		}()
	}
	return w, nil
}

func (i *informer) prepare(kind kind, changed func(...any)) error {
	_, err := i.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(object any) { changed(object) },
		DeleteFunc: func(object any) { changed(object) },
		UpdateFunc: func(before, after any) {
			if !sameView(before, after) {
				changed(before, after)
			}
		},
	})
	return errors.Join(err,
		i.SetTransform(func(object any) (any, error) {
			if raw, ok := object.(*unstructured.Unstructured); ok {
				return kind.read(raw), nil
			}
			return object, nil
		}),
		i.SetWatchErrorHandlerWithContext(func(ctx context.Context, reflector *cache.Reflector, err error) {
			i.failure.Store(&err)
			cache.DefaultWatchErrorHandler(ctx, reflector, err)
		}))
}

func sameView(before, after any) bool {
	a, _ := before.(*item)
	b, _ := after.(*item)
	return a != nil && b != nil && reflect.DeepEqual(a.view, b.view)
}

// awaitSync returns once every object has been read, or with the reason why that fails.
// A workspace that Drover has lost its rights in stops only the readers in that one.
func (w *watch) awaitSync(ctx context.Context, readerNamespace string) error {
	for _, informer := range w.informers {
		if err := informer.awaitSync(ctx); err != nil && (len(w.informers) == 1 || informer.namespace == readerNamespace) {
			return err
		}
	}
	return nil
}

func (i *informer) awaitSync(ctx context.Context) error {
	if i.HasSynced() {
		return nil
	}
	return wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, 2*time.Minute, true, func(context.Context) (bool, error) {
		if failure := i.failure.Load(); failure != nil && !i.HasSynced() {
			return false, *failure
		}
		return i.HasSynced(), nil
	})
}

// ByIndex implements index.
func (w *watch) ByIndex(name, value string) (objects []any, err error) {
	for _, informer := range w.informers {
		found, err := informer.GetIndexer().ByIndex(name, value)
		if err != nil {
			return nil, err
		}
		objects = append(objects, found...)
	}
	return objects, nil
}
