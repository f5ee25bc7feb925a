package store

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/client-go/dynamic"
)

// watch keeps the views of one kind, with a mirror for each namespace that it covers.
type watch struct {
	at      Served
	mirrors []*mirror
	stop    context.CancelFunc
}

// startWatch calls changed with the old and new item of every change. The watch runs until it is stopped.
func startWatch(
	ctx context.Context, client dynamic.Interface, kind Untyped, at Served, namespaces []string,
	changed func(before, after *Item),
) *watch {
	w := &watch{at: at}
	ctx, w.stop = context.WithCancel(context.WithoutCancel(ctx))
	for _, namespace := range namespaces {
		added := &mirror{
			kind:      kind,
			namespace: namespace,
			client:    client.Resource(at.Resource).Namespace(namespace),
			changed:   changed,
			table:     NewTable(),
			moved:     make(chan struct{}),
		}
		w.mirrors = append(w.mirrors, added)
		go added.run(ctx, at.Resource.GroupResource().String())
	}
	return w
}

// awaitList returns once every object has been read, or with the reason why that fails.
// A workspace that Drover has lost its rights in stops only the readers in that one.
func (w *watch) awaitList(ctx context.Context, readerNamespace string) error {
	for _, mirror := range w.mirrors {
		now := mirror.await(ctx, func(s state) bool { return s.listed || s.failure != nil })
		stopsReader := len(w.mirrors) == 1 || mirror.namespace == readerNamespace || now.failure == nil
		if !now.listed && stopsReader {
			return cmp.Or(now.failure, ctx.Err())
		}
	}
	return nil
}

// Find implements Index.
func (w *watch) Find(term string) (found []*Item, _ error) {
	for _, mirror := range w.mirrors { // They are in the order of their namespaces.
		found = slices.Concat(found, mirror.find(term))
	}
	return found, nil
}
