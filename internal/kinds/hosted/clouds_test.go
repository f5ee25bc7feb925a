package hosted_test

import (
	"slices"
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/kinds"
	"github.com/drover-dev/drover/internal/kinds/hosted"
	"github.com/drover-dev/drover/internal/kinds/hosted/gke"
	"github.com/drover-dev/drover/internal/rancher"
)

// The tests within package hosted cannot import a cloud themselves, as it imports hosted.
func init() { hosted.CloudUnderTest = gke.Cloud }

// pathsOf returns the path of each field of a type that needs a row in a table.
func pathsOf(shape *jsontree.Shape, at jsontree.Path, table hosted.Fields) (paths []jsontree.Path) {
	for _, key := range shape.Fields() {
		if path := at.Child(key); table.IsSection(path) {
			paths = append(paths, pathsOf(shape.Below(key), path, table)...)
		} else {
			paths = append(paths, path)
		}
	}
	return paths
}

func requireTreatments(t *testing.T, name string, table hosted.Fields, paths []jsontree.Path) {
	t.Helper()
	for _, path := range paths {
		if table.At(path).Treatment == 0 {
			t.Errorf("%s: %s has no treatment; find out what the operator does with a change, and add its row",
				name, path)
		}
	}
	for _, field := range table {
		if !slices.Contains(paths, field.Path) {
			t.Errorf("%s: the operator's type has no %s; correct its row", name, field.Path)
		}
	}
}

func TestEveryFieldOfAnOperatorHasATreatment(t *testing.T) {
	for _, cloud := range kinds.Clouds() {
		cluster, pool := cloud.Cluster, cloud.Pool
		isPools := func(path jsontree.Path) bool { return path == cluster.Pools }
		clusterPaths := slices.DeleteFunc(pathsOf(cluster.Shape, "", cluster.Fields), isPools)
		requireTreatments(t, cloud.ClusterKind.Name, cluster.Fields, clusterPaths)
		requireTreatments(t, cloud.PoolKind.Name, pool.Fields, pathsOf(pool.Shape, "", pool.Fields))
	}
}

func TestEveryFieldThatIdentifiesAClusterIsInItsIdentity(t *testing.T) {
	for _, cloud := range kinds.Clouds() {
		none := rancher.IdentityOf(cloud.SpecKey, nil)
		for _, field := range cloud.Cluster.Fields {
			counts := rancher.IdentityOf(cloud.SpecKey, jsontree.Object{field.Path.Base(): "a"}) != none
			if counts != (field.Treatment == hosted.Identifies) {
				t.Errorf("%s: its table and the identities in package rancher disagree on %s", cloud.Name, field.Path)
			}
		}
	}
}
