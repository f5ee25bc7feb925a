package diff

import (
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// Schema describes one sort of object, such as a cluster's spec or a pool's entry.
type Schema struct {
	Shape *jsontree.Shape
	// Removable is the part of Shape in which a field that a manifest omits is removed. Any other field is
	// treated as a Shared one, so that learning it from Rancher strips it from no cluster. Compare needs it.
	Removable *jsontree.Shape
	// Sections are objects whose keys are written, held and remembered one by one, as top-level keys are.
	Sections []jsontree.Path
	// Foreign paths are never compared or written.
	Foreign []jsontree.Path
	// Pools is the foreign path that holds a cluster's pools.
	Pools jsontree.Path
	// Shared paths are left as found unless the manifest declares them, or last did.
	Shared []jsontree.Path
	// Protected paths, like foreign ones, are out of reach of extra and valuesFrom.
	Protected []jsontree.Path
	// Normalize, if set, gives one spelling to values that Shape cannot see into.
	Normalize func(jsontree.Object)
}

func (s Schema) canonical(object jsontree.Object) jsontree.Object {
	result := s.Shape.Canonical(object)
	for _, path := range s.Foreign {
		jsontree.Remove(result, path)
	}
	if s.Normalize != nil {
		s.Normalize(result)
	}
	return s.Shape.Canonical(result)
}

// units returns the paths that are each written as a whole.
func (s Schema) units(objects ...jsontree.Object) []jsontree.Path {
	var units []jsontree.Path
	for _, section := range append([]jsontree.Path{""}, s.Sections...) {
		parts := make([]jsontree.Object, len(objects))
		for i, object := range objects {
			parts[i] = jsontree.Get[jsontree.Object](object, section)
		}
		for _, key := range jsontree.Keys(parts...) {
			if unit := section.Child(key); !slices.Contains(s.Sections, unit) {
				units = append(units, unit)
			}
		}
	}
	return units
}
