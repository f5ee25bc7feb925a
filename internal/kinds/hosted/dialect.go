package hosted

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
)

// dialect reads and compares configs, and the entries of their pools, in one cloud's terms.
// Its methods take nil for a config or an entry that does not exist.
type dialect struct{ cloud *Cloud }

func (d dialect) poolsOf(config jsontree.Object) (entries []jsontree.Object) {
	for _, value := range jsontree.Get[[]any](config, d.cloud.Cluster.Pools) {
		if entry, ok := value.(jsontree.Object); ok {
			entries = append(entries, entry)
		}
	}
	return entries
}

// poolNamed returns the entry that has a name in the cloud, or nil.
func (d dialect) poolNamed(config jsontree.Object, name string) jsontree.Object {
	entries := d.poolsOf(config)
	if i := slices.IndexFunc(entries, func(entry jsontree.Object) bool { return d.nameOf(entry) == name }); i >= 0 {
		return entries[i]
	}
	return nil
}

// poolsKey is the key of a config's list of pools.
func (d dialect) poolsKey() string { return d.cloud.Cluster.Pools.Base() }

func (d dialect) poolless(config jsontree.Object) bool {
	return jsontree.Get[bool](config, d.cloud.Cluster.Poolless)
}

func controlPlaneOf(config jsontree.Object) string {
	return jsontree.Get[string](config, ClusterVersion)
}

func (d dialect) nameOf(entry jsontree.Object) string {
	return jsontree.Get[string](entry, d.cloud.Pool.Name)
}

func (d dialect) versionOf(entry jsontree.Object) string {
	return jsontree.Get[string](entry, d.cloud.Pool.Version)
}

func (d dialect) perZone(entry jsontree.Object) int32 {
	return int32(jsontree.Get[int64](entry, d.cloud.Pool.Size))
}

func (d dialect) autoscaled(entry jsontree.Object) bool {
	return jsontree.Get[bool](entry, d.cloud.Pool.Autoscaled)
}

// bounds returns the least and the most nodes that the autoscaler may give a pool in each zone.
func (d dialect) bounds(entry jsontree.Object) (least, most int64) {
	return jsontree.Get[int64](entry, d.cloud.Pool.MinSize), jsontree.Get[int64](entry, d.cloud.Pool.MaxSize)
}

// ownLabel is where an entry has the label by which Drover names its pool.
func (d dialect) ownLabel() jsontree.Path { return d.cloud.Pool.Labels.Child(v1alpha1.NodePoolLabel) }

// valueOf returns a field of an entry, without Drover's own label.
func (d dialect) valueOf(entry jsontree.Object, path jsontree.Path) any {
	if path != d.cloud.Pool.Labels {
		return jsontree.Get[any](entry, path)
	}
	labels := maps.Clone(jsontree.Get[jsontree.Object](entry, path))
	delete(labels, v1alpha1.NodePoolLabel)
	return labels
}

// alike reports whether two values of a field mean the same to the cloud.
func (d dialect) alike(path jsontree.Path, a, b any) bool {
	return jsontree.Equal(d.cloud.Rules.Spell(path, a), d.cloud.Rules.Spell(path, b))
}

// holds reports whether the cloud's value of a field that is fixed at creation is what was declared.
// The cloud fills in the texts that were left empty.
func (d dialect) holds(path jsontree.Path, declared, found any) bool {
	declaredParts, isObject := declared.(jsontree.Object)
	if !isObject {
		return declared == "" || d.alike(path, declared, found)
	}
	foundParts, _ := found.(jsontree.Object)
	return !slices.ContainsFunc(jsontree.Keys(declaredParts, foundParts), func(key string) bool {
		_, isText := foundParts[key].(string)
		filledIn := isText && declaredParts[key] == nil
		return !filledIn && !d.alike("", declaredParts[key], foundParts[key])
	})
}

// withDefaults returns the config that a cluster is created with.
func (d dialect) withDefaults(declared jsontree.Object) jsontree.Object {
	config := d.cloud.Rules.ClusterDefaults(declared)
	maps.Copy(config, declared)
	return config
}
