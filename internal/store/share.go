package store

import (
	"k8s.io/utils/lru"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// maxSharedLength bounds, with their number, the memory of the strings that no object needs any more.
const maxSharedLength = 4 << 10

// recentStrings maps a string to its shared copy.
var recentStrings = lru.New(2048)

// shareStrings replaces keys and strings, in place, with equal ones that other objects already hold.
// The objects of a fleet have nearly all of them in common.
func shareStrings(value any) any {
	switch typed := value.(type) {
	case string:
		if len(typed) > maxSharedLength {
			return value
		}
		if shared, found := recentStrings.Get(value); found {
			return shared
		}
		recentStrings.Add(value, value)
	case []any:
		for i, entry := range typed {
			typed[i] = shareStrings(entry)
		}
	case jsontree.Object:
		for key, nested := range typed {
			sharedKey, _ := shareStrings(key).(string)
			typed[sharedKey] = shareStrings(nested) // An assignment replaces the key too.
		}
	}
	return value
}
