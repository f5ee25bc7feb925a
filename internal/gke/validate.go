package gke

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/credential"
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
)

func invalid(format string, args ...any) *plan.Problem {
	return plan.Stall(v1alpha1.ReasonInvalidSpec, format, args...)
}

// declareCluster returns what the cluster's manifest says, in canonical form.
func (p *planner) declareCluster() (jsontree.Object, *plan.Problem) {
	spec := p.Manifest.Spec
	secretName, problem := p.Credentials.Resolve(Credential(p.Manifest))
	if problem := plan.Worst(problem, p.Credentials.CheckDriver(secretName, credential.Google, "name a credential of driver google")); problem != nil {
		return nil, problem
	}
	if p.owned() && spec.ClusterID != "" && spec.ClusterID != p.Live.GetName() {
		return nil, plan.Stall(v1alpha1.ReasonImmutableField, "spec.clusterID: the cluster's ID is %s and cannot change; write that, or leave it out", p.Live.GetName())
	}
	values := jsontree.From(spec.GKEConfig)
	values[credentialField.Base()], values["clusterName"] = secretName, p.Manifest.NameInGKE()
	declared, problem := ClusterSchema.Resolve(desire.Declaration{Values: values, Extra: spec.Extra, Ignore: spec.Ignore}, p.view)
	if problem != nil {
		return nil, problem
	}
	if p.Live == nil && !spec.Imported && spec.KubernetesVersion == "" {
		return nil, invalid("Rancher has no such cluster to adopt, and creating it needs spec.kubernetesVersion; set that, or spec.imported: true")
	}
	return declared, CheckCluster(declared)
}

// CheckCluster refuses what gke-operator would drop, or GKE refuse.
func CheckCluster(config jsontree.Object) *plan.Problem {
	is := func(path jsontree.Path) bool { return jsontree.Get[bool](config, path) }
	has := func(path jsontree.Path) bool { return !jsontree.IsEmpty(jsontree.Get[any](config, path)) }
	switch {
	case (is("/privateClusterConfig/enablePrivateEndpoint") || has("/privateClusterConfig/masterIpv4CidrBlock")) && !is("/privateClusterConfig/enablePrivateNodes"):
		return invalid("spec.privateClusterConfig has no effect without enablePrivateNodes: true; set that")
	case has("/customerManagedEncryptionKey/keyName") != has("/customerManagedEncryptionKey/ringName"):
		return invalid("spec.customerManagedEncryptionKey needs both ringName and keyName")
	case has(authorized+"/cidrBlocks") && !is(authorized+"/enabled"):
		return invalid("spec.masterAuthorizedNetworks.cidrBlocks has no effect without enabled: true; set that, or empty the list")
	case is(networkPolicy) && config["clusterAddons"] != nil && !is(policyAddon):
		return invalid("spec.networkPolicyEnabled needs spec.clusterAddons.networkPolicyConfig: true")
	case has("/zone") && has(locations) && !slices.Contains(jsontree.Get[[]any](config, locations), config["zone"]):
		return invalid("spec.locations must include the cluster's own zone, %s", config["zone"])
	default:
		return nil
	}
}

var serviceAccount = regexp.MustCompile(`^(default|[\w.%+-]+@[A-Za-z0-9.-]+\.[A-Za-z]{2,})?$`)

func (p *planner) checkPool(declared, incumbent jsontree.Object) *plan.Problem {
	text := func(path jsontree.Path) string { return jsontree.Get[string](declared, path) }
	controlPlane := newer(jsontree.Get[string](p.declared, clusterVersion), jsontree.Get[string](p.view, clusterVersion))
	switch {
	case jsontree.Get[bool](p.effective(), autopilot):
		return invalid("cluster %s is an Autopilot cluster, whose nodes GKE manages; delete this pool", p.Name)
	case older(controlPlane, text(poolVersion)):
		return invalid("spec.version %s is newer than the control plane's %s; raise the GKECluster's kubernetesVersion too", text(poolVersion), controlPlane)
	case text(bootDiskKey) != "" && text(bootDiskKey) != jsontree.Get[string](poolNamed(p.upstream, nameOf(incumbent)), bootDiskKey):
		return invalid("spec.config.bootDiskKmsKey is ignored by Rancher; remove it, and create the cluster with customerManagedEncryptionKey")
	case declared[maxPods.Base()] != nil && !jsontree.Get[bool](p.effective(), useIPAliases):
		return invalid("spec.maxPodsConstraint is ignored by Rancher unless the cluster has ipAllocationPolicy.useIpAliases; remove it")
	case !serviceAccount.MatchString(text("/config/serviceAccount")):
		return invalid("spec.config.serviceAccount must be \"default\" or a service account's email address")
	case text(nodeLabels.Child(v1alpha1.NodePoolLabel)) != "":
		return invalid("spec.config.labels may not set %s, by which Drover knows the pool; remove it", v1alpha1.NodePoolLabel)
	}
	return nil
}

// effective returns the cluster's settings: those that it has, or else those that it will be created with.
func (p *planner) effective() jsontree.Object {
	if p.Live != nil {
		return p.view
	}
	config := clusterDefaults(p.declared)
	maps.Copy(config, p.declared)
	return config
}

func isLinux(imageType string) bool { return !strings.HasPrefix(strings.ToUpper(imageType), "WINDOWS") }

func runsLinux(pool *v1alpha1.GKENodePool) bool {
	return pool.Spec.Config == nil || isLinux(pool.Spec.Config.ImageType)
}
