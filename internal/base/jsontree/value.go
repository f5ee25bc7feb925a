package jsontree

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// From returns the JSON form of one of our own types, all of which encode to an object or to null.
func From(typed any) Object {
	var object Object
	data, err := json.Marshal(typed)
	if string(data) == "null" {
		return Object{}
	}
	if err == nil {
		object, err = Parse(data)
	}
	if err != nil {
		panic(fmt.Sprintf("%T has no JSON object form: %v", typed, err))
	}
	return object
}

// Into decodes the JSON form of value into target, matching keys by case as the API server does.
func Into(value, target any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return utiljson.Unmarshal(data, target)
}

// Copy returns a deep copy.
func Copy[T any](value T) T {
	copied, _ := runtime.DeepCopyJSONValue(value).(T)
	return copied
}

// Equal reports whether two values are the same JSON.
func Equal(a, b any) bool {
	// The cases only spare the cost of reflection.
	switch typed := a.(type) {
	case nil, string, bool, int64:
		return a == b
	case Object:
		other, ok := b.(Object)
		return ok && (typed == nil) == (other == nil) && maps.EqualFunc(typed, other, Equal)
	case []any:
		other, ok := b.([]any)
		return ok && (typed == nil) == (other == nil) && slices.EqualFunc(typed, other, Equal)
	}
	return reflect.DeepEqual(a, b)
}

// IsEmpty reports whether value is null, "", [] or {}.
func IsEmpty(value any) bool {
	switch typed := value.(type) {
	case []any:
		return len(typed) == 0
	case Object:
		return len(typed) == 0
	default:
		return value == nil || value == ""
	}
}

// IsZero reports whether value is empty, false or 0.
func IsZero(value any) bool { return IsEmpty(value) || value == false || value == int64(0) }

// Digest returns 12 hexadecimal digits that stand for the JSON form of values.
// Digests are stored on Rancher's objects and appear in names, so this must never change.
func Digest(values ...any) string {
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode(values); err != nil {
		panic(fmt.Sprintf("digest of a value with no JSON form: %v", err))
	}
	return hex.EncodeToString(hash.Sum(nil)[:6])
}

// Merge applies a merge patch (RFC 7386) to target.
func Merge(target, patch Object) {
	for key, value := range patch {
		switch nested := value.(type) {
		case nil:
			delete(target, key)
		case Object:
			below, _ := target[key].(Object)
			if below == nil {
				below = Object{}
			}
			Merge(below, nested)
			target[key] = below
		default:
			target[key] = Copy(value)
		}
	}
}

// Keys returns every key of the objects once, sorted.
func Keys(objects ...Object) []string {
	var keys []string
	for _, object := range objects {
		keys = slices.AppendSeq(keys, maps.Keys(object))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// Leaves returns the paths, below at, of every value that is not an object with keys.
func Leaves(at Path, object Object) []Path {
	var leaves []Path
	for _, key := range Keys(object) {
		if nested, _ := object[key].(Object); len(nested) > 0 {
			leaves = append(leaves, Leaves(at.Child(key), nested)...)
		} else {
			leaves = append(leaves, at.Child(key))
		}
	}
	return leaves
}

// Difference is one value that differs. Nil stands for absent, and for null.
type Difference struct {
	Path     Path
	Old, New any
}

// Diff lists the differences between two values found at the given path. A list counts as one value.
func Diff(at Path, before, after any) []Difference {
	if Equal(before, after) {
		return nil
	}
	oldObject, oldIsObject := before.(Object)
	newObject, newIsObject := after.(Object)
	oldHasKeys := oldIsObject || before == nil
	newHasKeys := newIsObject || after == nil
	var differences []Difference
	if oldHasKeys && newHasKeys {
		for _, key := range Keys(oldObject, newObject) {
			differences = append(differences, Diff(at.Child(key), oldObject[key], newObject[key])...)
		}
	}
	if len(differences) == 0 {
		return []Difference{{Path: at, Old: before, New: after}}
	}
	return differences
}

// Raw returns an object as a manifest holds an opaque one, or nil if it is empty.
func Raw(object Object) *apiextensionsv1.JSON {
	if len(object) == 0 {
		return nil
	}
	raw, _ := json.Marshal(object) // It was decoded from JSON.
	return &apiextensionsv1.JSON{Raw: raw}
}
