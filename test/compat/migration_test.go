package compat

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/test/harness"
)

const (
	clusterKind      = "Cluster.provisioning.cattle.io"
	controlPlaneKind = "RKEControlPlane.rke.cattle.io"
	configKind       = "AcmeConfig.rke-machine-config.cattle.io"
	templateKind     = "AcmeMachineTemplate.rke-machine.cattle.io"
)

// migrateFormat1 lets the manager make the only writes that opening format 1 may: new records, pools moved to configs
// with the same values, and GKE's lists of pools taken away. Afterwards the usual rules hold.
func (f *fixture) migrateFormat1(t *testing.T) {
	listed := f.listedClusters(t)
	before, configs := f.substance(t, listed), f.configsOfPools(t)
	f.withManager(t, listed.serveRefreshes)
	listed.assertOnlyListsWent(t, f)
	f.takeUpNewConfigs(t, configs)
	f.withManager(t, func(*harness.Scope) {})
	assert.Empty(t, jsontree.Diff("", before, f.substance(t, listed)),
		"the migration changed more than records and the names of configs")

	var moved []string
	for pool, name := range f.configsOfPools(t) {
		if name != configs[pool] {
			moved = append(moved, pool)
			f.expectConfig(pool, name)
		}
	}
	assert.ElementsMatch(t, []string{"rke2/workers.a", "fleet-default/control"}, moved,
		"one pool has a value from a Secret, and one a machineConfigRef")
	for _, cluster := range list(t, f.env, clusterKind) {
		if cluster.GetNamespace() == "rke2" {
			assert.Equal(t, record.LatestVersion, record.ReadObject(cluster.Object).Record.Version,
				"its record has digests of secrets")
		}
	}
}

// substance returns Rancher's objects without Drover's records, and with each pool's config in the place of its name.
// It leaves out the kinds that takeUpNewConfigs writes, which the manager has no right to.
func (f *fixture) substance(t *testing.T, leftOut listedClusters) jsontree.Object {
	configs := map[string]jsontree.Object{}
	for _, config := range list(t, f.env, configKind) {
		configs[config.GetNamespace()+"/"+config.GetName()] = rancher.ConfigValues(record.ReadObject(config.Object))
	}
	kinds := slices.DeleteFunc(slices.Clone(rancherKinds), func(kind string) bool {
		return kind == configKind || kind == controlPlaneKind || kind == templateKind
	})
	objects := jsontree.Object{}
	for _, obj := range list(t, f.env, kinds...) {
		for _, pool := range rancher.ReadCluster(obj.Object).Pools {
			jsontree.Set(pool.Entry, rancher.ConfigRef, configs[obj.GetNamespace()+"/"+pool.Config.Name])
		}
		jsontree.Remove(obj.Object, record.Annotations.Child(record.Annotation))
		obj.SetManagedFields(nil)
		obj.SetResourceVersion("")
		obj.SetGeneration(0)
		objects[describe(obj)] = obj.Object
	}
	for _, cluster := range leftOut {
		delete(objects, describe(cluster))
	}
	for _, manifest := range list(t, f.env, manifestKinds...) {
		objects[describe(manifest)] = manifest.Object["spec"]
	}
	return objects
}

// configsOfPools is keyed by namespace and pool. Each story has one cluster with pools.
func (f *fixture) configsOfPools(t *testing.T) map[string]string {
	configs := map[string]string{}
	for _, cluster := range list(t, f.env, clusterKind) {
		for _, pool := range rancher.ReadCluster(cluster.Object).Pools {
			configs[cluster.GetNamespace()+"/"+pool.Name] = pool.Config.Name
		}
	}
	return configs
}

// takeUpNewConfigs does what Rancher does for a pool whose new config has the same values: it notes the new name.
func (f *fixture) takeUpNewConfigs(t *testing.T, before map[string]string) {
	specs := map[string]any{}
	for _, cluster := range list(t, f.env, clusterKind) {
		for _, pool := range rancher.ReadCluster(cluster.Object).Pools {
			if pool.Config.Name == before[cluster.GetNamespace()+"/"+pool.Name] {
				continue
			}
			specs[cluster.GetNamespace()] = cluster.Object["spec"]
			for _, template := range list(t, f.env, templateKind) {
				hash := template.GetLabels()["rke.cattle.io/machine-template-hash"]
				named := template.GetName() == rancher.DeploymentName(cluster.GetName(), pool.Name)+"-"+hash
				if named && template.GetNamespace() == cluster.GetNamespace() {
					f.annotate(t, template, "rke.cattle.io/cloned-from-name", pool.Config.Name)
				}
			}
		}
	}
	for _, plane := range list(t, f.env, controlPlaneKind) {
		if spec := specs[plane.GetNamespace()]; spec != nil {
			f.annotate(t, plane, "rke.cattle.io/cluster-spec", pack(t, spec))
		}
	}
}

func (f *fixture) annotate(t *testing.T, obj object, key, value string) {
	require.NoError(t, f.env.Client.Patch(t.Context(), obj, harness.Annotation(key, value)))
}

func pack(t *testing.T, value any) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	require.NoError(t, json.NewEncoder(writer).Encode(value))
	require.NoError(t, writer.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// expectConfig changes the name of the config that a pool's status should have.
func (f *fixture) expectConfig(pool, name string) {
	for _, stored := range f.manifests {
		key := stored.GetNamespace() + "/" + jsontree.Get[string](stored.Object, "/spec/poolName")
		if stored.GetKind() == v1alpha1.KindMachinePool && key == pool {
			jsontree.Set(stored.Object, generatedNames[v1alpha1.KindMachinePool], name)
		}
	}
}

// hasSecretInConfig reports whether a manifest is a pool whose config format 1 named after a value from a Secret.
func hasSecretInConfig(manifest object) bool {
	return jsontree.Get[any](manifest.Object, "/spec/machineConfig/valuesFrom") != nil
}
