package fakegke

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	container "google.golang.org/api/container/v1"
)

var validName = regexp.MustCompile(`^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$`)

func checkName(kind, name string) error {
	if !validName.MatchString(name) {
		return badRequest("The %s name %q must match %s.", kind, name, validName)
	}
	return nil
}

func (c *Cloud) addCluster(project, location string, spec *container.Cluster) (_ *cluster, err error) {
	if err := checkName("cluster", spec.Name); err != nil {
		return nil, err
	}
	if c.at(project, location, spec.Name) != nil {
		return nil, alreadyExists("cluster", spec.Name)
	}
	if spec.CurrentMasterVersion, err = resolveVersion(cmp.Or(spec.InitialClusterVersion,
		spec.CurrentMasterVersion)); err != nil {
		return nil, err
	}
	cl := &cluster{Cluster: spec, project: project}
	cl.Location, cl.Status = location, Running
	cl.fillDefaults()
	cl.fillNetwork()
	pools := cl.NodePools
	if cl.NodePools = nil; len(pools) == 0 {
		pools = []*container.NodePool{{Name: "default-pool", InitialNodeCount: 1}}
	}
	for _, pool := range pools {
		if err := cl.addPool(pool); err != nil {
			return nil, err
		}
	}
	c.clusters = append(c.clusters, cl)
	return cl, nil
}

func (cl *cluster) autopilot() bool { return cl.Autopilot != nil && cl.Autopilot.Enabled }

func (cl *cluster) fillDefaults() {
	cl.Endpoint = cl.Name + ".gke.invalid"
	cl.MasterAuth = &container.MasterAuth{
		ClusterCaCertificate: base64.StdEncoding.EncodeToString([]byte("no certificate")),
	}
	cl.LoggingService = cmp.Or(cl.LoggingService, "logging.googleapis.com/kubernetes")
	cl.MonitoringService = cmp.Or(cl.MonitoringService, "monitoring.googleapis.com/kubernetes")
	cl.AddonsConfig = cmp.Or(cl.AddonsConfig, &container.AddonsConfig{})
	cl.AddonsConfig.NetworkPolicyConfig = cmp.Or(cl.AddonsConfig.NetworkPolicyConfig,
		&container.NetworkPolicyConfig{Disabled: true})
	if len(cl.Locations) == 0 {
		cl.Locations = []string{cl.Location}
		if isRegion := strings.Count(cl.Location, "-") < 2; isRegion {
			cl.Locations = []string{cl.Location + "-b", cl.Location + "-c", cl.Location + "-a"}
		}
	}
	cl.label(cl.ResourceLabels)
}

func (cl *cluster) fillNetwork() {
	cl.Network, cl.Subnetwork = cmp.Or(cl.Network, "default"), cmp.Or(cl.Subnetwork, "default")
	policy := cmp.Or(cl.IpAllocationPolicy, &container.IPAllocationPolicy{UseIpAliases: true})
	cl.IpAllocationPolicy = policy
	cl.ClusterIpv4Cidr = cmp.Or(cl.ClusterIpv4Cidr, policy.ClusterIpv4CidrBlock, "10.4.0.0/14")
	if policy.UseIpAliases = policy.UseIpAliases || cl.autopilot(); policy.UseIpAliases {
		policy.ClusterIpv4CidrBlock = cl.ClusterIpv4Cidr
		policy.ServicesIpv4CidrBlock = cmp.Or(policy.ServicesIpv4CidrBlock, "10.8.0.0/20")
		policy.ClusterSecondaryRangeName = cmp.Or(policy.ClusterSecondaryRangeName, "gke-"+cl.Name+"-pods")
		policy.ServicesSecondaryRangeName = cmp.Or(policy.ServicesSecondaryRangeName, "gke-"+cl.Name+"-services")
	}
}

func (cl *cluster) label(labels map[string]string) {
	cl.ResourceLabels, cl.LabelFingerprint = labels, fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, labels)))
}

func (r request) createCluster(body *container.CreateClusterRequest) error {
	spec := cmp.Or(body.Cluster, &container.Cluster{})
	if len(spec.NodePools) == 0 && (spec.Autopilot == nil || !spec.Autopilot.Enabled) {
		return badRequest("Cluster.initial_node_count must be greater than zero.")
	}
	cl, err := r.addCluster(r.project, r.location, spec)
	if err == nil {
		r.operate(cl, &cl.Status, Provisioning, func() {})
	}
	return err
}

func (r request) deleteCluster() error {
	r.operate(r.cluster, &r.cluster.Status, Stopping, func() {
		r.clusters = slices.DeleteFunc(r.clusters, func(cl *cluster) bool { return cl == r.cluster })
	})
	return nil
}

func (r request) changeCluster(change func(*cluster)) error {
	r.operate(r.cluster, &r.cluster.Status, Reconciling, func() { change(r.cluster) })
	return nil
}

func (r request) updateCluster(body *container.UpdateClusterRequest) (err error) {
	update := cmp.Or(body.Update, &container.ClusterUpdate{})
	if string(must(update.MarshalJSON())) == "{}" {
		return badRequest("Must specify a field to update.")
	}
	if update.DesiredMasterVersion != "" {
		if update.DesiredMasterVersion, err = r.cluster.nextMasterVersion(update.DesiredMasterVersion); err != nil {
			return err
		}
	}
	return r.changeCluster(func(cl *cluster) {
		cl.CurrentMasterVersion = cmp.Or(update.DesiredMasterVersion, cl.CurrentMasterVersion)
		cl.LoggingService = cmp.Or(update.DesiredLoggingService, cl.LoggingService)
		cl.MonitoringService = cmp.Or(update.DesiredMonitoringService, cl.MonitoringService)
		cl.MasterAuthorizedNetworksConfig = cmp.Or(update.DesiredMasterAuthorizedNetworksConfig,
			cl.MasterAuthorizedNetworksConfig)
		if len(update.DesiredLocations) > 0 {
			cl.Locations = update.DesiredLocations
		}
		if desired, addons := update.DesiredAddonsConfig, cl.AddonsConfig; desired != nil {
			addons.HttpLoadBalancing = cmp.Or(desired.HttpLoadBalancing, addons.HttpLoadBalancing)
			addons.HorizontalPodAutoscaling = cmp.Or(desired.HorizontalPodAutoscaling, addons.HorizontalPodAutoscaling)
			addons.NetworkPolicyConfig = cmp.Or(desired.NetworkPolicyConfig, addons.NetworkPolicyConfig)
		}
	})
}

func (r request) setNetworkPolicy(body *container.SetNetworkPolicyRequest) error {
	if body.NetworkPolicy != nil && body.NetworkPolicy.Enabled && r.cluster.AddonsConfig.NetworkPolicyConfig.Disabled {
		return badRequest("The network policy addon must be enabled before updating the nodes.")
	}
	return r.changeCluster(func(cl *cluster) { cl.NetworkPolicy = body.NetworkPolicy })
}

func (r request) setMaintenancePolicy(body *container.SetMaintenancePolicyRequest) error {
	return r.changeCluster(func(cl *cluster) { cl.MaintenancePolicy = body.MaintenancePolicy })
}

func (r request) setLabels(body *container.SetLabelsRequest) error {
	if body.LabelFingerprint != r.cluster.LabelFingerprint {
		return badRequest("Labels could not be set due to fingerprint mismatch.")
	}
	return r.changeCluster(func(cl *cluster) { cl.label(body.ResourceLabels) })
}
