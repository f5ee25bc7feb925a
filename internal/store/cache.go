package store

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/tools/cache"
)

// Cache serves reads from watches. Each kind's watch starts when the kind is first read, and follows
// its CRD as that comes and goes, which node drivers' do.
type Cache struct {
	client       dynamic.Interface
	dependencies dependencies

	mutex   sync.Mutex
	watches map[Selection]*watch
	stopped bool
}

type watch struct {
	at       served
	informer cache.SharedIndexInformer
	stop     context.CancelFunc
	failure  atomic.Pointer[error]
}

// NewCache returns a cache that watches nothing yet.
func NewCache(client dynamic.Interface) *Cache {
	return &Cache{client: client, watches: map[Selection]*watch{}}
}

// Start keeps the watches running until ctx ends.
func (c *Cache) Start(ctx context.Context) error {
	<-ctx.Done()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.stopped = true
	for _, running := range c.watches {
		running.stop()
	}
	return nil
}

// Observe runs read for a dependent, which from then on is woken by a change to anything it read.
func (c *Cache) Observe(ctx context.Context, dependent Dependent, read func(*Reader)) error {
	current := map[dependency]bool{}
	reader := &Reader{ctx: ctx, source: c, note: func(on dependency) {
		if !current[on] {
			current[on] = true
			c.dependencies.add(dependent, on)
		}
	}}
	read(reader)
	c.dependencies.keepOnly(dependent, current)
	return reader.Err()
}

// Forget stops waking a dependent.
func (c *Cache) Forget(dependent Dependent) { c.dependencies.keepOnly(dependent, nil) }

// Follow calls found with every object of a kind that exists or appears. The kind must have a version.
func Follow[T any](ctx context.Context, c *Cache, k Kind[T], found func(*T)) error {
	running, err := c.watch(ctx, k.untyped(), served{resource: k.Resource})
	if err != nil {
		return err
	}
	tell := func(object any) {
		if stored, ok := object.(*item); ok {
			for _, view := range views[T]([]*item{stored}) {
				found(view)
			}
		}
	}
	_, err = running.informer.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: tell, UpdateFunc: func(_, object any) { tell(object) }})
	return err
}

func (c *Cache) index(ctx context.Context, kind kind, at served) (cache.Indexer, error) {
	running, err := c.watch(ctx, kind, at)
	if running == nil {
		return nil, err
	}
	if running.informer.HasSynced() {
		return running.informer.GetIndexer(), nil
	}
	err = wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, 2*time.Minute, false, func(context.Context) (bool, error) {
		if failure := running.failure.Load(); failure != nil && !running.informer.HasSynced() {
			return false, *failure
		}
		return running.informer.HasSynced(), nil
	})
	return running.informer.GetIndexer(), err
}

func (c *Cache) fetch(ctx context.Context, kind kind, at served, namespace, name string) ([]*item, error) {
	return fetchItems(ctx, c.client.Resource(at.resource).Namespace(namespace), kind, name)
}

// watch returns the running watch for a kind, or nil while the kind is not served.
func (c *Cache) watch(ctx context.Context, kind kind, at served) (*watch, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.stopped {
		return nil, context.Canceled
	}
	if running := c.watches[kind.Selection]; running != nil {
		if running.at == at {
			return running, nil
		}
		running.stop()
		delete(c.watches, kind.Selection)
	}
	if at == (served{}) {
		return nil, nil
	}
	running, err := c.newWatch(kind, at)
	if err != nil {
		return nil, err
	}
	// The watch outlives the read that starts it; Start ends it.
	ctx, running.stop = context.WithCancel(context.WithoutCancel(ctx))
	c.watches[kind.Selection] = running
	go func() {
		running.informer.RunWithContext(ctx)
		running.failure.Store(new(ctx.Err()))
	}()
	return running, nil
}

func (c *Cache) newWatch(kind kind, at served) (*watch, error) {
	selectLabels := func(options *metav1.ListOptions) { options.LabelSelector = kind.LabelSelector }
	running := &watch{
		at:       at,
		informer: dynamicinformer.NewFilteredDynamicInformer(c.client, at.resource, kind.Namespace, 0, maps.Clone(indexers), selectLabels).Informer(),
	}
	wake := func(objects ...any) { c.wake(kind.Selection, objects...) }
	_, err := running.informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(object any) { wake(object) },
		DeleteFunc: func(object any) { wake(object) },
		UpdateFunc: func(before, after any) {
			if !sameView(before, after) {
				wake(before, after)
			}
		},
	})
	return running, errors.Join(err,
		running.informer.SetTransform(func(object any) (any, error) {
			if raw, ok := object.(*unstructured.Unstructured); ok {
				return kind.read(raw), nil
			}
			return object, nil
		}),
		running.informer.SetWatchErrorHandlerWithContext(func(ctx context.Context, reflector *cache.Reflector, err error) {
			running.failure.Store(&err)
			cache.DefaultWatchErrorHandler(ctx, reflector, err)
		}))
}

func sameView(before, after any) bool {
	a, _ := before.(*item)
	b, _ := after.(*item)
	return a != nil && b != nil && reflect.DeepEqual(a.view, b.view)
}

func (c *Cache) wake(selection Selection, objects ...any) {
	for _, object := range objects {
		if tombstone, ok := object.(cache.DeletedFinalStateUnknown); ok {
			object = tombstone.Obj
		}
		if stored, ok := object.(*item); ok {
			for _, term := range stored.terms {
				c.dependencies.wake(dependency{selection, term})
			}
		}
	}
}
