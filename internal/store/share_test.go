package store

import (
	"encoding/json"
	"testing"
	"unsafe"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

func TestObjectsShareTheirStrings(t *testing.T) {
	const content = `{"pools": [{"region": "eu-west-1"}], "size": 2, "paused": null}`
	var first, second, untouched jsontree.Object
	for _, object := range []*jsontree.Object{&first, &second, &untouched} {
		if err := json.Unmarshal([]byte(content), object); err != nil {
			t.Fatal(err)
		}
	}
	shareStrings(first)
	shareStrings(second)

	if !jsontree.Equal(second, untouched) {
		t.Errorf("the object became %v", second)
	}
	addresses := func(object jsontree.Object) (found [2]*byte) {
		pool, _ := jsontree.Get[[]any](object, "/pools")[0].(jsontree.Object)
		for key, value := range pool {
			region, _ := value.(string)
			found = [2]*byte{unsafe.StringData(key), unsafe.StringData(region)} //nolint:gosec // Only compared.
		}
		return found
	}
	if a, b := addresses(first), addresses(second); a != b {
		t.Errorf("the key and the value are at %v in one object, and at %v in the other", a, b)
	}
}
