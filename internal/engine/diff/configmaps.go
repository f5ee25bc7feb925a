package diff

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// ConfigMaps holds, by name, the labelled ConfigMaps that a namespace's manifests refer to.
type ConfigMaps map[string]*Source

// PlainValue is a value that valuesFrom has read from a ConfigMap. It is shown and digested as if the manifest had it.
type PlainValue struct {
	Text string
	// Origin stands for the ConfigMap's name and key.
	Origin string
}

// PlainValues is keyed by the path that each value fills.
type PlainValues map[jsontree.Path]PlainValue

// Paths returns the paths in order.
func (v PlainValues) Paths() []jsontree.Path { return slices.Sorted(maps.Keys(v)) }

// Resolve is Sources.Resolve for the entries that name ConfigMaps.
func (c ConfigMaps) Resolve(
	field string, valuesFrom []v1alpha1.ValueFrom, live jsontree.Object,
) (PlainValues, *problem.Problem) {
	values := PlainValues{}
	for _, from := range valuesFrom {
		key := KeyOf(from)
		if key.IsSecret() {
			continue
		}
		path := jsontree.Path(from.Path)
		text, trouble := key.Read(field, c[key.Name], around(live, path))
		if trouble != nil {
			return nil, trouble
		}
		values[path] = PlainValue{Text: text, Origin: jsontree.Digest(key.Kind, key.Name, key.Key)}
	}
	return values, nil
}

// noteOrigins gives an Origin to each field that has one of the values. Concealed is what the fields stand for.
func (v PlainValues) noteOrigins(fields record.Fields, concealed jsontree.Object) {
	if len(v) == 0 {
		return
	}
	byOrigin := jsontree.Copy(concealed)
	var filled []jsontree.Path
	for path, value := range v {
		if jsontree.Get[any](concealed, path) != nil {
			jsontree.Set(byOrigin, path, value.Origin)
			filled = append(filled, path)
		}
	}
	for unit, field := range fields {
		if slices.ContainsFunc(filled, unit.Overlaps) {
			field.Origin = jsontree.Digest(jsontree.Get[any](byOrigin, unit))
			fields[unit] = field
		}
	}
}
