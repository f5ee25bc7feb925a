package store

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Source is where a Reader gets objects from: the manager's Cache, or the CLI's listing.
type Source interface {
	// Index returns nil for a kind that is not served.
	Index(ctx context.Context, kind Untyped, at Served) (Index, error)
	// Fetch returns one object, or all if name is empty.
	Fetch(ctx context.Context, kind Untyped, at Served, namespace, name string) ([]*Item, error)
}

// Index finds the items under a term, in order.
type Index interface {
	Find(term string) ([]*Item, error)
}

// Served is where a kind is served now. It is zero while the kind's CRD is absent.
type Served struct {
	Resource schema.GroupVersionResource
	// definitionUID changes when the CRD is deleted and created again.
	definitionUID string
}
