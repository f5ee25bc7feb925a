package compat

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/kinds/rke2"
)

// surface maps each thing that people may rely on to its traits, such as its type. Both may only be added to.
type surface map[string][]string

func (s surface) add(name string, traits ...string) {
	s[name] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(s[name], traits))))
}

func (s surface) write(t *testing.T, file string) {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintln(&text, strings.Join(append([]string{name}, s[name]...), "\t"))
	}
	require.NoError(t, os.WriteFile(file, []byte(text.String()), 0o600))
}

func readSurface(t *testing.T, file string) surface {
	content, err := os.ReadFile(file)
	require.NoError(t, err)
	frozen := surface{}
	for line := range strings.Lines(string(content)) {
		columns := strings.Split(strings.TrimSpace(line), "\t")
		frozen.add(columns[0], columns[1:]...)
	}
	return frozen
}

// breaks lists how the surface breaks what was written against a frozen one.
func (s surface) breaks(frozen surface) (broken []string) {
	for name, traits := range frozen {
		if _, kept := s[name]; !kept {
			broken = append(broken, name+" is gone")
			continue
		}
		for _, trait := range traits {
			if !slices.Contains(s[name], trait) {
				broken = append(broken, name+" is no longer "+trait)
			}
		}
	}
	for name, traits := range s {
		_, old := frozen[name]
		_, inOldObject := frozen[path.Dir(name)]
		defaulted := slices.ContainsFunc(traits, func(trait string) bool {
			return strings.HasPrefix(trait, defaultIs) && !slices.Contains(frozen[name], trait)
		})
		if inOldObject && strings.Contains(name, " /spec/") &&
			(defaulted || !old && !slices.Contains(traits, optional)) {
			broken = append(broken, name+" changes old manifests; make it optional, with no default")
		}
	}
	slices.Sort(broken)
	return broken
}

func TestOnlyAdditionsLeaveASurfaceUnbroken(t *testing.T) {
	frozen := surface{
		"crd A /spec": {"object"}, "crd A /spec/size": {"integer"}, "crd A /spec/mode": {"enum=a", "enum=b"},
		"flag --x": nil,
	}
	for want, edit := range map[string]func(surface){
		"": func(s surface) {
			s.add("crd A /spec/mode", "enum=c")
			s.add("crd A /spec/new", optional)
			s.add("crd A /spec/new/required")
			s.add("flag --y", defaultIs+"1")
		},
		"flag --x is gone":                       func(s surface) { delete(s, "flag --x") },
		"crd A /spec/size is no longer integer":  func(s surface) { s["crd A /spec/size"] = []string{"string"} },
		"crd A /spec/mode is no longer enum=b":   func(s surface) { s["crd A /spec/mode"] = []string{"enum=a"} },
		"crd A /spec/size changes old manifests": func(s surface) { s.add("crd A /spec/size", defaultIs+"1") },
		"crd A /spec/new changes old manifests":  func(s surface) { s.add("crd A /spec/new", "string") },
	} {
		edited := maps.Clone(frozen)
		edit(edited)
		got, _, _ := strings.Cut(strings.Join(edited.breaks(frozen), "\n"), "; ")
		assert.Equal(t, want, got)
	}
}

// A field that a release did not know may have been set in Rancher, so no later one may take it for removable.
func TestFieldsLearntSinceAReleaseAreLeftAsFound(t *testing.T) {
	for _, dir := range formats(t) {
		frozen := readSurface(t, filepath.Join(dir, surfaceFile))
		for kind, schema := range map[string]diff.Schema{
			"ClusterV2": rke2.ClusterSchema, "MachinePool": rke2.PoolSchema,
		} {
			for _, field := range removableFields("", schema.Removable, slices.Concat(schema.Shared, schema.Foreign)) {
				_, known := frozen["crd "+kind+" /spec"+string(field)]
				assert.True(t, known, "%s of a %s is newer than %s; take it out of the schema's Removable fields",
					field, kind, dir)
			}
		}
	}
}

func removableFields(at jsontree.Path, shape *jsontree.Shape, spared []jsontree.Path) (fields []jsontree.Path) {
	for _, key := range append(shape.Fields(), anyEntry) {
		if field := at.Child(key); shape.Below(key) != nil && !field.WithinAny(spared) {
			fields = slices.Concat(fields, []jsontree.Path{field}, removableFields(field, shape.Below(key), spared))
		}
	}
	return fields
}
