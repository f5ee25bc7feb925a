package validate

import (
	"fmt"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/hosted"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
)

// checkMembership checks a pool's place in its cluster, and returns the cluster if it is in the files.
func (c *checker) checkMembership(o *object, clusterKind string, ref v1alpha1.LocalReference, pool string) *object {
	const field, remedy = "spec.poolName", "give one of the two another spec.poolName"
	first := c.claim(o, field, fmt.Sprintf("pool %s of %s %s", pool, clusterKind, o.qualify(ref.Name)), remedy)
	if first && clusterKind == v1alpha1.KindClusterV2 {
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
	cluster := c.checkMembership(o, v1alpha1.KindClusterV2, pool.Spec.ClusterRef, pool.PoolName())
	c.refuse(o, "spec.poolName", rke2.CheckPoolName(pool.Spec.ClusterRef.Name, pool.PoolName()))
	entry := c.checkReach(o, rke2.PoolSchema, diff.Declaration{Values: jsontree.From(pool.Spec.RancherPoolSpec), Extra: pool.Spec.Extra})
	c.refuseIfNew(o, rke2.CheckPoolLabels(nil, rancher.ReadPool(entry)))
	c.refuseUnlessAdopted(o, adopts(cluster), rke2.CheckPool(nil, entry))

	var values jsontree.Object
	if config := pool.Spec.MachineConfig; config != nil {
		c.checkDriverName(o, "spec.machineConfig.driver", config.Driver)
		values = c.checkMachineConfig(o, config, adopts(cluster))
	}
	if own := rke2.PoolCredential(pool); own.Ref != nil || own.SecretName != "" {
		c.checkDriver(o, own.RefField, c.credentialOf(o, own), rke2.DriverOf(pool))
	} else if cluster != nil {
		c.checkInheritedCredential(o, cluster, rke2.DriverOf(pool), values)
	}
}

// checkMachineConfig returns the config's values, with stand-ins for those from Secrets.
func (c *checker) checkMachineConfig(o *object, config *v1alpha1.MachineConfig, adopted bool) jsontree.Object {
	driver, values, standIns := string(config.Driver), jsontree.From(config.Values), jsontree.Object{}
	for path, value := range c.valuesFrom(o, "spec.machineConfig.valuesFrom", config.ValuesFrom) {
		values[path.Base()], standIns[path.Base()] = value.Text, value.Text
	}
	c.refuseUnlessAdopted(o, adopted, problem.Worst(
		rke2.CheckQuotes(driver, nil, nil, values), rke2.CheckMachineConfig(driver, standIns, values)))

	// Only the driver's schema, which is in the cluster, tells whether a field takes text.
	for _, key := range jsontree.Keys(values) {
		field := "spec.machineConfig.values." + key
		if value, isBool := values[key].(bool); isBool && !strings.EqualFold(o.Written(field), fmt.Sprint(value)) {
			c.warn(o, field, "unquoted %s is read as %t; write %[2]t, or put it in quotes if it is text", o.Written(field), value)
		}
	}
	return values
}

func (c *checker) checkGKENodePool(o *object, pool *v1alpha1.GKENodePool) {
	cluster := c.checkMembership(o, v1alpha1.KindGKECluster, pool.Spec.ClusterRef, pool.PoolName())
	c.refuseUnlessAdopted(o, adopts(cluster), hosted.CheckPoolValues(nil, jsontree.From(pool.Spec.GKEPoolConfig)))
}

// checkRoles warns of a role that none of a cluster's pools fills. A cluster with no pools is a custom one.
func (c *checker) checkRoles(cluster *object) {
	pools, missing := c.machinePools[cluster.identity], rancher.Etcd|rancher.ControlPlaneRole|rancher.Worker
	for _, o := range pools {
		if pool := rancher.ReadPool(jsontree.Get[jsontree.Object](o.Object, record.Spec)); pool.Quantity > 0 || pool.Autoscaled {
			missing &^= pool.Roles
		}
	}
	if len(pools) > 0 && missing != 0 {
		c.warn(cluster, "", "no pool in the files has machines for: %s; Rancher provisions nothing until every role has one, so add a pool unless Rancher has one", missing)
	}
}
