package preview

import (
	"regexp"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

// A template's spec has parts, each like the spec of a cluster or of a pool.
const (
	templateCluster jsontree.Path = "/spec/cluster"
	templatePools   jsontree.Path = "/spec/pools"
)

// spreadTemplate keys a template's pools by name, so that an edit of one shows as a field, and gives
// its cluster the defaults of one.
func spreadTemplate(written jsontree.Object) {
	pools := jsontree.Object{}
	for _, pool := range jsontree.Get[[]any](written, templatePools) {
		pools[jsontree.Get[string](pool, "/poolName")] = pool
	}
	jsontree.Set(written, templatePools, pools)
	for path, value := range implied {
		inCluster := templateCluster + path[len(record.Spec):]
		if jsontree.IsEmpty(jsontree.Get[any](written, inCluster)) {
			jsontree.Set(written, inCluster, value)
		}
	}
}

// partsOfTemplate returns where a spread template has its parts, and nothing for another kind.
func partsOfTemplate(written jsontree.Object) (parts []jsontree.Path) {
	if _, isTemplate := jsontree.Lookup(written, templateCluster); isTemplate {
		parts = append(parts, templateCluster)
	}
	for name := range jsontree.Get[jsontree.Object](written, templatePools) {
		parts = append(parts, templatePools.Child(name))
	}
	return parts
}

var inTemplatePart = regexp.MustCompile(`^/spec/(cluster|pools/[^/]+)/`)

// outsideTemplate returns the path that a field of a template has in a cluster or a pool.
func outsideTemplate(path jsontree.Path) jsontree.Path {
	return jsontree.Path(inTemplatePart.ReplaceAllString(string(path), "/spec/"))
}
