package e2e

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/export/exporttest"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func testExportWithATemplateChangesNothing(t *testing.T) {
	m := beginMigration(t)
	shops := m.placeShops()
	var before []map[string]any
	for _, shop := range shops {
		before = append(before, m.shape(shop))
	}

	dir := t.TempDir()
	export := m.trusting("export --all --template edge --create-secrets --output-dir " + dir)
	_, said, err := m.run(export)
	require.NoError(t, err)
	require.Equal(t, "Exported 3 clusters.\nClusterTemplate edge is for 3 clusters, and has 1 pool.\n", said)
	m.succeeds("validate -f "+dir, "Manifests: 6. Errors: 0.")
	m.requireEmptyPlan(dir)

	manifests := m.apply(readObjects(t, dir)...)
	m.AwaitReady(manifests...)
	m.AwaitQuiet()
	for i, shop := range shops {
		require.Equal(t, before[i], m.shape(shop))
		require.Contains(t, shop.GetAnnotations(), recordAnnotation)
		require.Equal(t, len(poolsIn(shop)), m.Count(shop, simrancher.Created))
		require.Zero(t, m.Count(shop, simrancher.Deleting)+m.Count(shop, simrancher.Restarted))
	}
	m.requireEmptyPlan(dir)

	// The same template may be exported again, and no other under its name.
	exported := readObjects(t, dir)
	m.succeeds(export + " --overwrite")
	require.Equal(t, exported, readObjects(t, dir))
	other := filepath.Join(t.TempDir(), "other")
	m.fails(m.trusting("export shop-c --template edge --output-dir "+other), "already a different ClusterTemplate")
	require.NoDirExists(t, other)

	m.succeeds("render shop-c", "instanceType: t3.large # manifest, overrides the template")
	m.fails("render shop-aa", `did you mean "shop-a"?`)

	// What only the template knows reaches both a rendering and a plain export.
	shopA, template := manifests[0], manifests[len(manifests)-1]
	m.Patch(template, `cluster: {rollout: {approval: All}}`)
	m.AwaitQuiet()
	m.Patch(shopA, `clusterMetadata: {annotations: {api-token: by-its-key, note: is `+harness.Confidential+`shop-a}}`)
	m.succeeds("render shop-a", "approval: All # template", "instanceType: t3.medium # template",
		"name: template:main", "api-token: (redacted) # manifest", "note: is (redacted) # manifest")
	m.succeeds(m.trusting("export shop-a"), "approval: All", "name: shop-a-main", "takes it off ClusterTemplate edge")
}

// placeShops makes three clusters by hand. The first has a password, and the last larger machines and one more pool.
func (m migration) placeShops() (shops []*unstructured.Unstructured) {
	m.T.Helper()
	credential := m.credential()
	place := func(name, size string, raw jsontree.Object) {
		m.place(exporttest.Parse(`apiVersion: %s, kind: Amazonec2Config, metadata: {name: %s}, instanceType: %s`,
			harness.MachineConfigAPI, name, size))
		jsontree.Set(raw, "/metadata/name", name)
		for _, pool := range jsontree.Get[[]any](raw, "/spec/rkeConfig/machinePools") {
			jsontree.Get[jsontree.Object](pool, "/machineConfigRef")["name"] = name
		}
		shops = append(shops, m.place(raw))
	}
	first := handMade(credential, "main")
	jsontree.Set(first, "/spec/rkeConfig/chartValues/cpi/password", harness.Confidential+"shop-a")
	place("shop-a", "t3.medium", first)
	place("shop-b", "t3.medium", handMade(credential, "main"))
	place("shop-c", "t3.large", handMade(credential, "main", "batch"))
	for _, shop := range shops {
		m.AwaitCount(shop, simrancher.Ready, len(poolsIn(shop)))
	}
	m.AwaitQuiet()
	return shops
}

func poolsIn(cluster *unstructured.Unstructured) []any {
	return jsontree.Get[[]any](cluster.Object, "/spec/rkeConfig/machinePools")
}

func (m migration) requireEmptyPlan(dir string) {
	m.T.Helper()
	var result preview.Result
	require.NoError(m.T, json.Unmarshal([]byte(m.succeeds(m.trusting("plan -o json -f "+dir))), &result))
	require.Len(m.T, result.Clusters, 3)
	for _, cluster := range result.Clusters {
		require.Contains(m.T, []preview.Action{preview.Adopt, preview.None}, cluster.Action)
		require.Empty(m.T, cluster.Steps)
		require.Empty(m.T, cluster.Pools)
		require.Empty(m.T, cluster.Waits)
	}
}
