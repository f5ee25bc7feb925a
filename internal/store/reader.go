package store

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Reader serves one observation. After an error every read returns nothing, so that the caller
// checks Err once, before it trusts anything that it has read.
type Reader struct {
	ctx    context.Context
	source source
	// note, if set, is told of each read before it happens.
	note func(Selection, string)
	// wake, if set, has the observation made again.
	wake func()
	err  error
}

// source is where a Reader gets objects from.
type source interface {
	index(ctx context.Context, kind kind, at served) (index, error)
	// fetch returns one object, or all if name is empty.
	fetch(ctx context.Context, kind kind, at served, namespace, name string) ([]*item, error)
}

// index finds the items under a term, in order.
type index interface {
	find(term string) ([]*item, error)
}

// served is where a kind is served now. It is zero while the kind's CRD is absent.
type served struct {
	resource schema.GroupVersionResource
	// definitionUID changes when the CRD is deleted and created again.
	definitionUID string
}

// Err returns the first error.
func (r *Reader) Err() error { return r.err }

// InBackground starts work that is too slow for a pass to wait for. The work calls wake to have the
// observation made again. A reader that wakes nobody starts nothing.
func (r *Reader) InBackground(work func(ctx context.Context, wake func())) {
	if r.wake != nil {
		go work(r.ctx, r.wake)
	}
}

func (r *Reader) locate(kind kind) served {
	at := served{resource: kind.Resource}
	if at.resource.Version != "" {
		return at
	}
	definition := Definitions.Get(r, "", kind.Resource.GroupResource().String())
	if definition == nil {
		return served{}
	}
	at.resource.Version, at.definitionUID = definition.Version, definition.UID
	return at
}

func (r *Reader) find(kind kind, term string) []*item {
	if r.note != nil {
		r.note(kind.Selection, term)
	}
	at := r.locate(kind)
	if r.err != nil {
		return nil
	}
	index, err := r.source.index(r.ctx, kind, at)
	if r.fail(kind, err) || index == nil {
		return nil
	}
	items, err := index.find(term)
	r.fail(kind, err)
	return items
}

func (r *Reader) fetch(kind kind, namespace, name string) []*item {
	at := r.locate(kind)
	if r.err != nil || at == (served{}) {
		return nil
	}
	items, err := r.source.fetch(r.ctx, kind, at, namespace, name)
	r.fail(kind, err)
	return items
}

func (r *Reader) fail(kind kind, err error) bool {
	if err != nil {
		r.err = fmt.Errorf("reading %s: %w", kind.Resource.GroupResource(), err)
	}
	return err != nil
}
