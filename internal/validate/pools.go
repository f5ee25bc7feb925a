package validate

import (
	"fmt"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/credential"
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/provisioning"
	"github.com/drover-dev/drover/internal/rancher"
)

// checkMembership checks a pool's place in its cluster, and returns the cluster if it is in the files.
func (c *checker) checkMembership(o *object, clusterKind string, ref v1alpha1.LocalReference, pool string) *object {
	const field, remedy = "spec.poolName", "give one of the two another spec.poolName"
	first := c.claim(o, field, fmt.Sprintf("pool %s of %s %s", pool, clusterKind, o.qualify(ref.Name)), remedy)
	if first && clusterKind == kindClusterV2 {
		c.claim(o, field, "the name of Rancher's MachineDeployment "+o.qualify(rancher.DeploymentName(ref.Name, pool)), remedy)
	}
	return c.follow(o, "spec.clusterRef.name", clusterKind, ref.Name)
}

func (o *object) qualify(name string) string {
	if o.namespace == "" {
		return name
	}
	return o.namespace + "/" + name
}

func (c *checker) checkMachinePool(o *object, pool *v1alpha1.MachinePool) {
	cluster := c.checkMembership(o, kindClusterV2, pool.Spec.ClusterRef, pool.PoolName())
	c.checkReach(o, provisioning.PoolSchema, desire.Declaration{Values: jsontree.From(pool.Spec.RancherPoolSpec), Extra: pool.Spec.Extra})

	var values jsontree.Object
	if config := pool.Spec.MachineConfig; config != nil {
		values = jsontree.From(config.Values)
		for path, value := range c.valuesFrom(o, "spec.machineConfig.valuesFrom", config.ValuesFrom) {
			values[path.Base()] = value
		}
	}
	if own := provisioning.PoolCredential(pool); own.Ref != nil || own.SecretName != "" {
		c.checkDriver(o, own.RefField, c.credentialOf(o, own), provisioning.DriverOf(pool))
	} else if cluster != nil {
		c.checkInheritedCredential(o, cluster, provisioning.DriverOf(pool), values)
	}
}

// checkInheritedCredential checks a pool that names no credential. Values is nil if its machine config is another's.
func (c *checker) checkInheritedCredential(o, cluster *object, driver string, values jsontree.Object) {
	const field = "spec.cloudCredentialRef"
	manifest, _ := cluster.typed.(*v1alpha1.ClusterV2)
	switch inherited := provisioning.ClusterCredential(manifest); {
	case inherited.Ref != nil:
		c.checkDriver(o, field, c.objects[identity{kindCredential, o.namespace, inherited.Ref.Name}], driver)
	case inherited.SecretName == "" && credential.Needed(driver, rancher.NodeDriver{}, values):
		report := c.fail
		// What is in Rancher may have a credential, or run on an instance profile.
		if manifest.Spec.Adopt || values == nil || ignoresCredential(manifest) {
			report = c.warn
		}
		report(o, field, "driver %s needs a cloud credential; set it, or spec.cloudCredentialSecretName, on this MachinePool or on ClusterV2 %s", driver, cluster.name)
	}
}

func ignoresCredential(cluster *v1alpha1.ClusterV2) bool {
	return slices.Contains(cluster.Spec.Ignore, v1alpha1.JSONPointer(rancher.CloudCredential))
}

// checkRoles warns of a role that none of a cluster's pools fills. A cluster with no pools is a custom one.
func (c *checker) checkRoles(cluster *object) {
	hasPools, missing := false, rancher.Etcd|rancher.ControlPlaneRole|rancher.Worker
	for _, o := range c.manifests {
		if o.kind == kindMachinePool && o.namespace == cluster.namespace && clusterNameOf(o) == cluster.name {
			hasPools = true
			if pool := rancher.ReadPool(jsontree.Get[jsontree.Object](o.Object, rancher.Spec)); pool.Quantity > 0 || pool.Autoscaled {
				missing &^= pool.Roles
			}
		}
	}
	if hasPools && missing != 0 {
		c.warn(cluster, "", "no pool in the files has machines for: %s; Rancher provisions nothing until every role has one, so add a pool unless Rancher has one", missing)
	}
}
