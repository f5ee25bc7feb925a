package store

import (
	"context"
	"slices"
	"sync"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
)

// Cache serves reads from watches. Each kind's watch starts when the kind is first read, and follows
// its CRD as that comes and goes, which node drivers' do.
type Cache struct {
	client       dynamic.Interface
	namespaces   []string
	dependencies dependencies

	mutex   sync.Mutex
	watches map[Selection]*watch
	stopped bool
}

// NewCache returns a cache that watches nothing yet. If any namespaces are given, it reads
// the kinds that live in workspaces only there.
func NewCache(client dynamic.Interface, namespaces ...string) *Cache {
	return &Cache{client: client, namespaces: slices.Compact(slices.Sorted(slices.Values(namespaces))), watches: map[Selection]*watch{}}
}

// scope returns the namespaces to ask for a kind, where "" is all of them.
func (c *Cache) scope(kind kind, namespace string) []string {
	if namespace != "" || !kind.InWorkspaces || len(c.namespaces) == 0 {
		return []string{namespace}
	}
	return c.namespaces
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
	reader := &Reader{ctx: ctx, source: observation{c, dependent.Key.Namespace}, note: func(on dependency) {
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
	for _, informer := range running.informers {
		if _, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: tell, UpdateFunc: func(_, object any) { tell(object) }}); err != nil {
			return err
		}
	}
	return nil
}

// observation is the cache as a source for the readers in one namespace.
type observation struct {
	*Cache
	namespace string
}

func (o observation) index(ctx context.Context, kind kind, at served) (index, error) {
	running, err := o.watch(ctx, kind, at)
	if running == nil {
		return nil, err
	}
	return running, running.awaitSync(ctx, o.namespace)
}

func (c *Cache) fetch(ctx context.Context, kind kind, at served, namespace, name string) (items []*item, err error) {
	for _, namespace := range c.scope(kind, namespace) {
		found, err := fetchItems(ctx, c.client.Resource(at.resource).Namespace(namespace), kind, name)
		if err != nil {
			return nil, err
		}
		items = append(items, found...)
	}
	return items, nil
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
	running, err := startWatch(ctx, c.client, kind, at, c.scope(kind, kind.Namespace), func(objects ...any) { c.wake(kind.Selection, objects...) })
	if err == nil {
		c.watches[kind.Selection] = running
	}
	return running, err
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
