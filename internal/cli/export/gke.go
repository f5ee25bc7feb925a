package export

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/hosted"
)

const googleCredential jsontree.Path = "/googleCredentialSecret"

// pinnableGKEID is what a GKECluster's clusterID takes. Without one, a cluster is found by its place in GKE.
var pinnableGKEID = regexp.MustCompile(`^c-[a-z0-9]{5}$`)

func gkeCluster(in hosted.Input, taken names) *Cluster {
	c := &Cluster{ID: in.Live.GetName(), DisplayName: jsontree.Get[string](in.Live.Object, "/spec/displayName")}
	c.Owner = record.Owner{Kind: v1alpha1.KindGKECluster, Namespace: in.Namespace, Name: in.Name}
	if c.Name == "" {
		c.Name = taken.claim(v1alpha1.KindGKECluster, c.Namespace, cmp.Or(c.DisplayName, c.ID))
	}
	if c.Namespace == "" {
		c.Skipped = "it is in no Fleet workspace, so no namespace may adopt it; assign it to one"
	}
	if !c.begin(in.Live) {
		return c
	}
	told := hosted.ConfigShape.Canonical(jsontree.Get[jsontree.Object](in.Live.Object, hosted.ConfigPath))
	reported := hosted.ConfigShape.Canonical(jsontree.Get[jsontree.Object](in.Live.Object, hosted.UpstreamPath))
	config := gkeConfig(told, reported)
	if err := c.addGKECluster(in, jsontree.Copy(config)); err != nil {
		return c.skip(err)
	}
	if jsontree.Get[bool](config, "/autopilotConfig/enabled") {
		return c
	}
	pools := gkePools(told, reported)
	for _, name := range slices.Sorted(maps.Keys(pools)) {
		if err := c.addGKENodePool(in, name, declarablePool(pools[name], config), taken); err != nil {
			return c.skip(fmt.Errorf("pool %s: %w", name, err))
		}
	}
	return c
}

func (c *Cluster) addGKECluster(in hosted.Input, config jsontree.Object) (err error) {
	earlier := orZero(in.Manifest).Spec
	spec := v1alpha1.GKEClusterSpec{
		ClusterManagement: adopting(earlier.ClusterManagement, in.Live), Rollout: earlier.Rollout,
		CloudCredentialRef: keepRef(earlier.CloudCredentialRef, config, googleCredential),
	}
	if pinnableGKEID.MatchString(c.ID) {
		spec.ClusterID = c.ID
	}
	if config["clusterName"] == c.Name {
		delete(config, "clusterName")
	}
	if spec.Extra, err = fill(&spec.GKEConfig, hosted.ConfigShape, config); err != nil {
		return err
	}
	c.add(v1alpha1.KindGKECluster, c.Name, &v1alpha1.GKECluster{ObjectMeta: sameShard(orZero(in.Manifest).ObjectMeta), Spec: spec})
	return nil
}

func (c *Cluster) addGKENodePool(in hosted.Input, name string, values jsontree.Object, taken names) error {
	earlier := orZero(earlierPool(in.Pools, in.Live, name))
	spec := v1alpha1.GKENodePoolSpec{PoolMembership: c.membership(name, earlier.Spec.PoolMembership)}
	if err := jsontree.Into(values, &spec.GKEPoolConfig); err != nil {
		return err
	}
	// While Drover creates a pool, Rancher shows the default scopes. Declaring those would replace the pool.
	if earlier.Name != "" && spec.Config != nil {
		spec.Config.OauthScopes = orZero(earlier.Spec.Config).OauthScopes
	}
	c.add(v1alpha1.KindGKENodePool, taken.ofPool(v1alpha1.KindGKENodePool, c, name, earlier.Name), &v1alpha1.GKENodePool{Spec: spec})
	return nil
}

// gkeConfig lays what GKE reports over what Rancher was told, without pools and without what is switched off.
func gkeConfig(told, reported jsontree.Object) jsontree.Object {
	config := maps.Clone(told)
	maps.Copy(config, reported)
	for _, path := range hosted.LocatingFields {
		jsontree.Transfer(config, told, path)
	}
	delete(config, "nodePools")
	dropUnless(config, "/masterAuthorizedNetworks/enabled")
	dropUnless(config, "/privateClusterConfig/enablePrivateNodes")
	dropZeroes(config)
	return config
}

// gkePools returns one member of each pool: as GKE reports it or, until it does, as Rancher was told.
func gkePools(told, reported jsontree.Object) map[string]jsontree.Object {
	pools := map[string]jsontree.Object{}
	for _, config := range []jsontree.Object{told, reported} {
		// Of a pool that is being replaced, the first member is the one that serves.
		for _, entry := range slices.Backward(jsontree.Get[[]any](config, "/nodePools")) {
			pool := jsontree.Copy(jsontree.Get[jsontree.Object](entry, ""))
			name := hosted.PoolNameOf(pool)
			// GKE's scopes never reach Rancher.
			if scopes := jsontree.Get[[]any](pools[name], "/config/oauthScopes"); scopes != nil {
				jsontree.Set(pool, "/config/oauthScopes", scopes)
			}
			pools[name] = pool
		}
	}
	return pools
}

// declarablePool removes from an entry what Rancher ignores, and what Drover or the autoscaler decides.
func declarablePool(pool, cluster jsontree.Object) jsontree.Object {
	jsontree.Remove(pool, jsontree.Path("/config/labels").Child(v1alpha1.NodePoolLabel))
	jsontree.Remove(pool, "/config/bootDiskKmsKey")
	if !jsontree.Get[bool](cluster, "/ipAllocationPolicy/useIpAliases") {
		delete(pool, "maxPodsConstraint")
	}
	dropUnless(pool, "/autoscaling/enabled")
	dropZeroes(pool)
	dropZeroes(jsontree.Get[jsontree.Object](pool, "/config"))
	pool["initialNodeCount"] = jsontree.Get[int64](pool, "/initialNodeCount") // Required, even if it is 0.
	if pool["autoscaling"] != nil {
		delete(pool, "initialNodeCount")
	}
	return pool
}

// dropUnless removes the block that a switch belongs to, unless the switch is on.
func dropUnless(object jsontree.Object, enabled jsontree.Path) {
	if !jsontree.Get[bool](object, enabled) {
		jsontree.Remove(object, enabled.Parent())
	}
}

func dropZeroes(object jsontree.Object) {
	maps.DeleteFunc(object, func(_ string, value any) bool { return jsontree.IsZero(value) })
}
