package jsontree

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Shape is what a Go type says about its JSON: which fields exist, and where zero differs from absent.
type Shape struct {
	goType reflect.Type
	fields map[string]*Shape // of a struct
	entry  *Shape            // of a list or map
	// custom is set for a type with its own encoding, such as a duration.
	custom bool
	// keepZero is set for a field that means something even when zero or empty.
	keepZero bool
}

// ShapeOf returns the shape of T. A pointer to a scalar keeps its zero value; a struct field counts
// as absent when empty, unless its JSON name is among meaningfulWhenEmpty.
func ShapeOf[T any](meaningfulWhenEmpty ...string) *Shape {
	return shapeOf(reflect.TypeFor[T](), meaningfulWhenEmpty)
}

func shapeOf(t reflect.Type, meaningful []string) *Shape {
	pointer := t.Kind() == reflect.Pointer
	if pointer {
		t = t.Elem()
	}
	shape := &Shape{goType: t}
	switch kind := t.Kind(); {
	case t.Implements(reflect.TypeFor[json.Marshaler]()):
		shape.custom = true
		shape.keepZero = pointer
	case kind == reflect.Struct:
		shape.fields = map[string]*Shape{}
		shape.addFields(t, meaningful)
	case kind == reflect.Map, kind == reflect.Slice && t.Elem().Kind() != reflect.Uint8:
		shape.entry = shapeOf(t.Elem(), meaningful)
	default:
		shape.keepZero = pointer
	}
	return shape
}

func (s *Shape) addFields(t reflect.Type, meaningful []string) {
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case name == "" && field.Anonymous:
			s.addFields(field.Type, meaningful)
		case name != "" && name != "-":
			s.fields[name] = shapeOf(field.Type, meaningful)
			s.fields[name].keepZero = s.fields[name].keepZero || slices.Contains(meaningful, name)
		}
	}
}

// Fields returns the JSON names of a struct's fields, sorted.
func (s *Shape) Fields() []string { return slices.Sorted(maps.Keys(s.fields)) }

// IsList reports whether the shape is that of a list.
func (s *Shape) IsList() bool { return s.entry != nil && s.goType.Kind() == reflect.Slice }

// Below returns the shape under key, or nil if the type does not say.
func (s *Shape) Below(key string) *Shape {
	if s.entry != nil {
		return s.entry
	}
	return s.fields[key]
}

// Check returns an error if the Go type cannot hold value.
func (s *Shape) Check(value any) error { return Into(value, reflect.New(s.goType).Interface()) }

// Canonical returns a copy of object in which equal meanings have equal spellings:
// zero fields are gone and "5m" is "5m0s". Unknown fields are kept.
func (s *Shape) Canonical(object Object) Object { return s.canonicalStruct(object, true) }

// Known is Canonical without the fields that the Go type lacks.
func (s *Shape) Known(object Object) Object { return s.canonicalStruct(object, false) }

func (s *Shape) canonicalStruct(object Object, keepUnknown bool) Object {
	result := make(Object, len(object))
	for key, value := range object {
		if value == nil {
			continue
		}
		if field, known := s.fields[key]; known {
			canonical := field.canonical(value, keepUnknown)
			if field.keepZero || !IsZero(canonical) {
				result[key] = canonical
			}
		} else if keepUnknown {
			result[key] = Copy(value)
		}
	}
	return result
}

func (s *Shape) canonical(value any, keepUnknown bool) any {
	switch typed := value.(type) {
	case Object:
		if s.fields != nil {
			return s.canonicalStruct(typed, keepUnknown)
		}
		if s.entry != nil {
			entries := make(Object, len(typed))
			for key, entry := range typed {
				entries[key] = s.entry.canonical(entry, keepUnknown)
			}
			return entries
		}
	case []any:
		if s.entry != nil {
			entries := make([]any, len(typed))
			for i, entry := range typed {
				entries[i] = s.entry.canonical(entry, keepUnknown)
			}
			return entries
		}
	default:
		if s.custom {
			return s.respell(value)
		}
	}
	return Copy(value)
}

// respell passes a scalar through its type's own encoding. One that does not decode is left for Check.
func (s *Shape) respell(value any) any {
	var respelled any
	typed := reflect.New(s.goType).Interface()
	if Into(value, typed) != nil || Into(typed, &respelled) != nil {
		return value
	}
	return respelled
}
