package store

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
)

// Cache serves reads from watches. Each kind's watch starts when the kind is first read, and follows
// its CRD as that comes and goes, which node drivers' do.
type Cache struct {
	client       dynamic.Interface
	namespaces   []string
	dependencies *dependencies

	mutex     sync.Mutex
	watches   map[Selection]*watch
	followers map[Selection][]func(*Item)
	stopped   bool
}

// NewCache returns a cache that watches nothing yet. If any namespaces are given, it reads
// the kinds that live in workspaces only there.
func NewCache(client dynamic.Interface, namespaces ...string) *Cache {
	return &Cache{
		client: client, namespaces: slices.Compact(slices.Sorted(slices.Values(namespaces))),
		dependencies: newDependencies(), watches: map[Selection]*watch{}, followers: map[Selection][]func(*Item){},
	}
}

// scope returns the namespaces to ask for a kind, where "" is all of them.
func (c *Cache) scope(kind Untyped, namespace string) []string {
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
	reader := &Reader{
		ctx:    ctx,
		source: observation{c, dependent.Key.Namespace},
		note:   func(selection Selection, term string) { c.dependencies.add(dependent, selection, term) },
		wake:   func() { dependent.Waker.Wake(dependent.Key) },
	}
	read(reader)
	c.dependencies.sweep(dependent)
	return reader.Err()
}

// Forget stops waking a dependent, as an observation that read nothing would.
func (c *Cache) Forget(dependent Dependent) { c.dependencies.sweep(dependent) }

// Reader starts an observation that wakes nobody.
func (c *Cache) Reader(ctx context.Context) *Reader {
	return NewReader(ctx, observation{Cache: c})
}

// Written names the outcome of a write.
type Written struct {
	Resource                   schema.GroupResource
	Namespace, ResourceVersion string
}

// CatchUp returns once the cache shows the write, and has woken its dependents, or once ctx ends.
func (c *Cache) CatchUp(ctx context.Context, written Written) {
	var mirrors []*mirror
	c.mutex.Lock()
	for selection, running := range c.watches {
		// A watch that selects by label may never hear of it.
		if selection.Resource.GroupResource() == written.Resource && selection.LabelSelector == "" {
			mirrors = append(mirrors, running.mirrors...)
		}
	}
	c.mutex.Unlock()
	for _, mirror := range mirrors {
		if mirror.namespace == "" || mirror.namespace == written.Namespace {
			mirror.await(ctx, func(s state) bool { return s.includes(written.ResourceVersion) })
		}
	}
}

// Follow calls found with every object of a kind that exists, appears or changes.
// If the kind's CRD comes only later, that begins when the kind is first read.
func Follow[T any](ctx context.Context, c *Cache, k Kind[T], found func(*T)) error {
	var at Served
	if err := wait.PollUntilContextCancel(ctx, time.Second, true, func(context.Context) (bool, error) {
		r := c.Reader(ctx)
		at = r.locate(k.untyped())
		return r.Err() == nil, nil
	}); err != nil {
		return err
	}
	tell := func(stored ...*Item) {
		for _, view := range views[T](stored) {
			found(view)
		}
	}
	c.mutex.Lock()
	c.followers[k.Selection] = append(c.followers[k.Selection], func(stored *Item) { tell(stored) })
	c.mutex.Unlock()
	running, err := c.watch(ctx, k.untyped(), at)
	if running == nil {
		return err
	}
	existing, err := running.Find(Everything)
	tell(existing...)
	return err
}

// observation is the cache as a source for the readers in one namespace.
type observation struct {
	*Cache
	namespace string
}

// Index implements Source.
func (o observation) Index(ctx context.Context, kind Untyped, at Served) (Index, error) {
	running, err := o.watch(ctx, kind, at)
	if running == nil {
		return nil, err
	}
	return running, running.awaitList(ctx, o.namespace)
}

// Fetch implements Source.
func (c *Cache) Fetch(ctx context.Context, kind Untyped, at Served, namespace, name string) (items []*Item, err error) {
	for _, namespace := range c.scope(kind, namespace) {
		found, err := fetchItems(ctx, c.client.Resource(at.Resource).Namespace(namespace), kind, name)
		if err != nil {
			return nil, err
		}
		items = append(items, found...)
	}
	return items, nil
}

// watch returns the running watch for a kind, or nil while the kind is not served.
func (c *Cache) watch(ctx context.Context, kind Untyped, at Served) (*watch, error) {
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
	if at == (Served{}) {
		return nil, nil
	}
	changed := func(before, after *Item) { c.changed(kind.Selection, before, after) }
	c.watches[kind.Selection] = startWatch(ctx, c.client, kind, at, c.scope(kind, kind.Namespace), changed)
	return c.watches[kind.Selection], nil
}

func (c *Cache) changed(selection Selection, before, after *Item) {
	c.dependencies.wake(selection, changedTerms(before, after))
	if after == nil {
		return
	}
	c.mutex.Lock()
	followers := c.followers[selection]
	c.mutex.Unlock()
	for _, follower := range followers {
		follower(after)
	}
}
