package hosted

import (
	"regexp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// CheckCluster refuses what gke-operator would drop, or GKE refuse.
func CheckCluster(config jsontree.Object) *problem.Problem {
	is := func(path jsontree.Path) bool { return jsontree.Get[bool](config, path) }
	has := func(path jsontree.Path) bool { return !jsontree.IsEmpty(jsontree.Get[any](config, path)) }
	switch {
	case (is("/privateClusterConfig/enablePrivateEndpoint") || has("/privateClusterConfig/masterIpv4CidrBlock")) && !is("/privateClusterConfig/enablePrivateNodes"):
		return problem.That("spec.privateClusterConfig").Invalid("has no effect without enablePrivateNodes: true; set that")
	case has("/customerManagedEncryptionKey/keyName") != has("/customerManagedEncryptionKey/ringName"):
		return problem.That("spec.customerManagedEncryptionKey").Invalid("needs both ringName and keyName")
	case has(authorized+"/cidrBlocks") && !is(authorized+"/enabled"):
		return problem.That("spec.masterAuthorizedNetworks.cidrBlocks").Invalid("has no effect without enabled: true; set that, or empty the list")
	case is(networkPolicy) && config["clusterAddons"] != nil && !is(policyAddon):
		return problem.That("spec.networkPolicyEnabled").Invalid("needs spec.clusterAddons.networkPolicyConfig: true")
	case has("/zone") && has(locations) && !slices.Contains(jsontree.Get[[]any](config, locations), config["zone"]):
		return problem.That("spec.locations").Invalid("must include the cluster's own zone, %s", config["zone"])
	default:
		return nil
	}
}

var serviceAccount = regexp.MustCompile(`^(default|[\w.%+-]+@[A-Za-z0-9.-]+\.[A-Za-z]{2,})?$`)

func (p *planner) checkPool(declared, incumbent jsontree.Object) *problem.Problem {
	text := func(path jsontree.Path) string { return jsontree.Get[string](declared, path) }
	controlPlane := newer(jsontree.Get[string](p.declared, clusterVersion), jsontree.Get[string](p.view, clusterVersion))
	switch {
	case jsontree.Get[bool](p.effective(), autopilot):
		return problem.Invalid("cluster %s is an Autopilot cluster, whose nodes GKE manages; delete this pool", p.Name)
	case older(controlPlane, text(poolVersion)):
		return problem.That("spec.version").Invalid("%s is newer than the control plane's %s; raise the GKECluster's kubernetesVersion too", text(poolVersion), controlPlane)
	case text(bootDiskKey) != "" && text(bootDiskKey) != jsontree.Get[string](poolNamed(p.upstream, nameOf(incumbent)), bootDiskKey):
		return problem.That("spec.config.bootDiskKmsKey").Invalid("is ignored by Rancher; remove it, and create the cluster with customerManagedEncryptionKey")
	case declared[maxPods.Base()] != nil && !jsontree.Get[bool](p.effective(), useIPAliases):
		return problem.That("spec.maxPodsConstraint").Invalid("is ignored by Rancher unless the cluster has ipAllocationPolicy.useIpAliases; remove it")
	case !serviceAccount.MatchString(text("/config/serviceAccount")):
		return problem.That("spec.config.serviceAccount").Invalid("must be \"default\" or a service account's email address")
	case text(nodeLabels.Child(v1alpha1.NodePoolLabel)) != "":
		return problem.That("spec.config.labels").Invalid("may not set %s, by which Drover knows the pool; remove it", v1alpha1.NodePoolLabel)
	}
	return CheckPoolValues(incumbent, declared)
}

func isLinux(imageType string) bool { return !strings.HasPrefix(strings.ToUpper(imageType), "WINDOWS") }

func runsLinux(pool *v1alpha1.GKENodePool) bool {
	return pool.Spec.Config == nil || isLinux(pool.Spec.Config.ImageType)
}
