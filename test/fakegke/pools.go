package fakegke

import (
	"cmp"
	"slices"
	"strings"

	container "google.golang.org/api/container/v1"
)

func (cl *cluster) addPool(pool *container.NodePool) (err error) {
	if cl.pool(pool.Name) != nil {
		return alreadyExists("node pool", pool.Name)
	}
	if err := cmp.Or(checkName("node pool", pool.Name), checkAutoscaling(pool.Autoscaling)); err != nil {
		return err
	}
	if pool.Version, err = cl.poolVersion(pool.Version); err != nil {
		return err
	}
	config := cmp.Or(pool.Config, &container.NodeConfig{})
	config.MachineType = cmp.Or(config.MachineType, "e2-medium")
	config.ImageType = strings.ToUpper(cmp.Or(config.ImageType, "cos_containerd"))
	config.DiskSizeGb, config.DiskType = cmp.Or(config.DiskSizeGb, 100), cmp.Or(config.DiskType, "pd-balanced")
	config.ServiceAccount = cmp.Or(config.ServiceAccount, "default")
	pool.Config, pool.Status = config, Running
	pool.Management = cmp.Or(pool.Management, &container.NodeManagement{AutoRepair: true, AutoUpgrade: true})
	if pool.Autoscaling != nil && !pool.Autoscaling.Enabled {
		pool.Autoscaling = nil
	}
	if cl.IpAllocationPolicy.UseIpAliases &&
		(pool.MaxPodsConstraint == nil || pool.MaxPodsConstraint.MaxPodsPerNode == 0) {
		pool.MaxPodsConstraint = &container.MaxPodsConstraint{MaxPodsPerNode: 110}
	}
	// GKE promises no order. This one often differs from the order in which pools were asked for.
	cl.NodePools = append(cl.NodePools, pool)
	slices.SortFunc(cl.NodePools, func(a, b *container.NodePool) int { return strings.Compare(a.Name, b.Name) })
	return nil
}

func (cl *cluster) removePool(pool *container.NodePool) {
	cl.NodePools = slices.DeleteFunc(cl.NodePools, func(p *container.NodePool) bool { return p == pool })
}

func checkAutoscaling(a *container.NodePoolAutoscaling) error {
	if a != nil && a.Enabled && a.MaxNodeCount < max(a.MinNodeCount, 1) {
		return badRequest("Node_pool_autoscaling.max_node_count must be positive, and no less than min_node_count.")
	}
	return nil
}

func (r request) createPool(body *container.CreateNodePoolRequest) error {
	if r.cluster.autopilot() {
		return badRequest("Autopilot node pools cannot be accessed or modified.")
	}
	pool := cmp.Or(body.NodePool, &container.NodePool{})
	if err := r.cluster.addPool(pool); err != nil {
		return err
	}
	r.operate(r.cluster, &pool.Status, Provisioning, func() {})
	return nil
}

func (r request) deletePool() error {
	r.operate(r.cluster, &r.pool.Status, Stopping, func() { r.cluster.removePool(r.pool) })
	return nil
}

func (r request) changePool(change func(*container.NodePool)) error {
	r.operate(r.cluster, &r.pool.Status, Reconciling, func() { change(r.pool) })
	return nil
}

func (r request) updatePool(body *container.UpdateNodePoolRequest) (err error) {
	if body.NodeVersion != "" {
		if body.NodeVersion, err = r.cluster.poolVersion(body.NodeVersion); err != nil {
			return err
		}
	}
	return r.changePool(func(pool *container.NodePool) {
		pool.Version = cmp.Or(body.NodeVersion, pool.Version)
		pool.Config.ImageType = cmp.Or(strings.ToUpper(body.ImageType), pool.Config.ImageType)
		if body.Labels != nil {
			pool.Config.Labels = body.Labels.Labels
		}
	})
}

func (r request) setSize(body *container.SetNodePoolSizeRequest) error {
	if body.NodeCount < 0 {
		return badRequest("Node_count must not be negative.")
	}
	return r.changePool(func(pool *container.NodePool) { pool.InitialNodeCount = body.NodeCount })
}

// setAutoscaling and setManagement replace the whole setting, so an omitted member becomes zero.
func (r request) setAutoscaling(body *container.SetNodePoolAutoscalingRequest) error {
	if err := checkAutoscaling(body.Autoscaling); err != nil {
		return err
	}
	return r.changePool(func(pool *container.NodePool) { pool.Autoscaling = body.Autoscaling })
}

func (r request) setManagement(body *container.SetNodePoolManagementRequest) error {
	return r.changePool(func(pool *container.NodePool) {
		pool.Management = cmp.Or(body.Management, &container.NodeManagement{})
	})
}
