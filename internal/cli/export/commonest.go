package export

import (
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// shared returns what the objects can inherit from one map. A merge removes no key, so it has only those that all have.
func shared(objects []jsontree.Object) jsontree.Object {
	common := jsontree.Object{}
	for key := range objects[0] {
		var values []any
		for _, object := range objects {
			if value, found := object[key]; found {
				values = append(values, value)
			}
		}
		if len(values) < len(objects) {
			continue
		}
		if value, found := sharedValue(values); found {
			common[key] = value
		}
	}
	return common
}

func sharedValue(values []any) (any, bool) {
	if allEqual(values) {
		return jsontree.Copy(values[0]), true
	}
	var objects []jsontree.Object
	for _, value := range values {
		if object, isMap := value.(jsontree.Object); isMap {
			objects = append(objects, object)
		}
	}
	hasNull := slices.ContainsFunc(values, func(value any) bool { return value == nil })
	switch {
	case len(objects) == len(values):
		common := shared(objects)
		return common, len(common) > 0
	case len(objects) > 0:
		return nil, false
	case hasNull:
		// Client-side kubectl apply drops a null, and the cluster would then inherit another's value.
		return nil, false
	default:
		value, found := commonest(values)
		return jsontree.Copy(value), found
	}
}

// commonest returns the value that most have, or of several the first. One that sets a cluster apart does not count.
func commonest[T any](values []T) (best T, found bool) {
	digests := make([]string, len(values))
	counts := map[string]int{}
	for i, value := range values {
		digests[i] = jsontree.Digest(value)
		counts[digests[i]]++
	}
	most := 0
	for i, digest := range digests {
		if counts[digest] > most {
			best, most = values[i], counts[digest]
		}
	}
	return best, most >= min(2, len(values))
}

func allEqual[T any](values []T) bool {
	return !slices.ContainsFunc(values, func(value T) bool { return !jsontree.Equal(value, values[0]) })
}

// beyond returns what must be laid over inherited to give whole.
func beyond(inherited, whole jsontree.Object) jsontree.Object {
	own := jsontree.Object{}
	for key, value := range whole {
		below, isInherited := inherited[key]
		if isInherited && jsontree.Equal(below, value) {
			continue
		}
		own[key] = jsontree.Copy(value)
		nested, isMap := value.(jsontree.Object)
		if nestedBelow, wasMap := below.(jsontree.Object); isMap && wasMap {
			own[key] = beyond(nestedBelow, nested)
		}
	}
	return own
}
