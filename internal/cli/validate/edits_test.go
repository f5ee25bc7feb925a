package validate_test

import (
	"math/rand/v2"
	"reflect"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// edit returns a JSON value of a Go type, which is the given one with a random change in one place.
func edit(random *rand.Rand, goType reflect.Type, value any) any {
	object, _ := jsontree.Copy(value).(jsontree.Object)
	if object == nil {
		object = jsontree.Object{}
	}
	switch goType.Name() {
	case "JSON", "GenericMap":
		for range 1 + random.IntN(4) {
			object[pick(random, keys...)] = pick[any](random, pick(random, words...),
				pick[any](random, nil, nil, int64(1), true))
		}
		return object
	case "Duration", "IntOrString", "Quantity":
		return pick(random, "1h", "5%", "-1")
	}
	switch goType.Kind() {
	case reflect.Pointer:
		return edit(random, goType.Elem(), value)
	case reflect.Slice:
		return []any{edit(random, goType.Elem(), jsontree.Get[any](value, "/0"))}
	case reflect.Map:
		object[pick(random, keys...)] = edit(random, goType.Elem(), nil)
		return object
	case reflect.Struct:
		fields := fieldsOf(goType)
		if len(fields) == 0 {
			return object
		}
		// A small struct mostly requires all its fields.
		if value != nil || len(fields) > 3 {
			fields = []reflect.StructField{pick(random, fields...)}
		}
		for _, field := range fields {
			object[field.Name] = edit(random, field.Type, object[field.Name])
		}
		return object
	case reflect.String:
		return pick(random, words...)
	case reflect.Bool:
		return value != true
	default:
		return pick[int64](random, -1, 0, 5)
	}
}

// fieldsOf returns a struct's fields under their JSON names, with those of inlined structs.
func fieldsOf(goType reflect.Type) (fields []reflect.StructField) {
	for field := range goType.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" && field.Anonymous {
			fields = append(fields, fieldsOf(field.Type)...)
		} else if name != "" && name != "-" {
			field.Name = name
			fields = append(fields, field)
		}
	}
	return fields
}
