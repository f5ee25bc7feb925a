package store

import (
	"context"
	"fmt"
	"reflect"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	apiwatch "k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
)

// mirror holds the items of one kind in one namespace, or in all. It is both the source and the store of a reflector.
type mirror struct {
	kind      Untyped
	namespace string
	client    dynamic.ResourceInterface
	// changed is told of each view that differs. Before or after may be nil.
	changed func(before, after *Item)

	mutex sync.RWMutex
	table *Table
	state state
	// moved is closed, and replaced, whenever the state changes.
	moved chan struct{}
}

// state says how far a mirror has got.
type state struct {
	listed bool
	// failure is why the last list failed.
	failure error
	// version is the resourceVersion up to which every change is in the table, and has been told.
	version string
}

func (m *mirror) run(ctx context.Context, description string) {
	source := &cache.ListWatch{
		ListWithContextFunc: m.list,
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (apiwatch.Interface, error) {
			options.LabelSelector = m.kind.LabelSelector
			return m.client.Watch(ctx, options)
		},
	}
	options := cache.ReflectorOptions{Name: description, TypeDescription: description}
	listWatch := cache.ToListWatcherWithWatchListSemantics(source, m)
	cache.NewReflectorWithOptions(listWatch, nil, m, options).RunWithContext(ctx)
	m.advance(func(s *state) { s.failure = ctx.Err() })
}

// IsWatchListSemanticsUnSupported keeps the reflector to list, which serves every Kubernetes version alike.
func (m *mirror) IsWatchListSemanticsUnSupported() bool { return true }

// list ignores the reflector's options. Those would accept a stale answer, older than what an earlier
// manager wrote, and would hold every whole object in memory at once.
func (m *mirror) list(ctx context.Context, _ metav1.ListOptions) (runtime.Object, error) {
	items, version, err := listItems(ctx, m.client, m.kind)
	list := &internalversion.List{ListMeta: metav1.ListMeta{ResourceVersion: version}}
	for _, item := range items {
		list.Items = append(list.Items, item)
	}
	m.advance(func(s *state) { s.failure = err })
	return list, err
}

// Replace implements cache.ReflectorStore.
func (m *mirror) Replace(listed []any, version string) error {
	fresh := NewTable()
	for _, entry := range listed {
		added, ok := entry.(*Item)
		if !ok {
			return fmt.Errorf("listed a %T", entry)
		}
		fresh.Put(added)
	}
	m.mutex.Lock()
	old := m.table
	m.table = fresh
	m.mutex.Unlock()

	for name, after := range fresh.byName {
		m.tell(old.Remove(name), after)
	}
	for _, before := range old.byName {
		m.tell(before, nil)
	}
	m.advance(func(s *state) {
		s.listed = true
		s.version = version
	})
	return nil
}

// Add implements cache.ReflectorStore.
func (m *mirror) Add(object any) error { return m.apply(object, false) }

// Update implements cache.ReflectorStore.
func (m *mirror) Update(object any) error { return m.apply(object, false) }

// Delete implements cache.ReflectorStore.
func (m *mirror) Delete(object any) error { return m.apply(object, true) }

// Resync implements cache.ReflectorStore.
func (m *mirror) Resync() error { return nil }

func (m *mirror) apply(watched any, deleted bool) error {
	object, ok := watched.(*unstructured.Unstructured)
	if !ok {
		return fmt.Errorf("watched a %T", watched)
	}
	name := NameTerm(object.GetNamespace(), object.GetName())
	version := object.GetResourceVersion()
	var before, after *Item
	if !deleted {
		after = m.kind.Read(object)
	}
	m.mutex.Lock()
	if deleted {
		before = m.table.Remove(name)
	} else {
		before = m.table.Put(after)
	}
	m.mutex.Unlock()

	m.tell(before, after)
	m.advance(func(s *state) { s.version = version })
	return nil
}

func (m *mirror) tell(before, after *Item) {
	if before == nil || after == nil || !reflect.DeepEqual(before.view, after.view) {
		m.changed(before, after)
	}
}

func (m *mirror) advance(change func(*state)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	change(&m.state)
	close(m.moved)
	m.moved = make(chan struct{})
}

// await returns the first state that is reached, or the present one once ctx ends.
func (m *mirror) await(ctx context.Context, reached func(state) bool) state {
	for {
		m.mutex.RLock()
		now := m.state
		moved := m.moved
		m.mutex.RUnlock()
		if reached(now) || ctx.Err() != nil {
			return now
		}
		select {
		case <-moved:
		case <-ctx.Done():
		}
	}
}

// includes reports whether the write that produced a resourceVersion has arrived.
// One that cannot be compared is not waited for.
func (s state) includes(version string) bool {
	order, err := resourceversion.CompareResourceVersion(s.version, version)
	return err != nil || order >= 0
}

func (m *mirror) find(term string) []*Item {
	m.mutex.RLock()
	defer m.mutex.RUnlock()
	found, _ := m.table.Find(term) // A table never fails.
	return found
}
