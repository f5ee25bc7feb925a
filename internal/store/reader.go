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
	source Source
	// note, if set, is told of each read before it happens.
	note func(Selection, string)
	// wake, if set, has the observation made again.
	wake func()
	err  error
}

// NewReader starts an observation that wakes nobody.
func NewReader(ctx context.Context, source Source) *Reader { return &Reader{ctx: ctx, source: source} }

// Context returns the one that the reads are made under.
func (r *Reader) Context() context.Context { return r.ctx }

// Err returns the first error.
func (r *Reader) Err() error { return r.err }

// InBackground starts work that is too slow for a pass to wait for. The work calls wake to have the
// observation made again. A reader that wakes nobody starts nothing.
func (r *Reader) InBackground(work func(ctx context.Context, wake func())) {
	if r.wake != nil {
		go work(r.ctx, r.wake)
	}
}

func (r *Reader) locate(kind Untyped) Served {
	at := Served{Resource: kind.Resource}
	if at.Resource.Version != "" {
		return at
	}
	definition := Definitions.Get(r, "", kind.Resource.GroupResource().String())
	if definition == nil {
		return Served{}
	}
	at.Resource.Version = definition.Version
	at.definitionUID = definition.UID
	return at
}

func (r *Reader) dependOn(selection Selection, term string) {
	if r.note != nil {
		r.note(selection, term)
	}
}

func (r *Reader) find(kind Untyped, term string) []*Item {
	r.dependOn(kind.Selection, term)
	return r.lookUp(kind, term)
}

func (r *Reader) lookUp(kind Untyped, term string) []*Item {
	at := r.locate(kind)
	if r.err != nil {
		return nil
	}
	index, err := r.source.Index(r.ctx, kind, at)
	if r.Fail(kind.Resource, err) || index == nil {
		return nil
	}
	items, err := index.Find(term)
	r.Fail(kind.Resource, err)
	return items
}

func (r *Reader) fetch(kind Untyped, namespace, name string) []*Item {
	at := r.locate(kind)
	if r.err != nil || at == (Served{}) {
		return nil
	}
	items, err := r.source.Fetch(r.ctx, kind, at, namespace, name)
	r.Fail(kind.Resource, err)
	return items
}

// Fail keeps the error of a read, if there is one, and reports whether there is.
func (r *Reader) Fail(resource schema.GroupVersionResource, err error) bool {
	if err != nil {
		r.err = fmt.Errorf("reading %s: %w", resource.GroupResource(), err)
	}
	return err != nil
}
