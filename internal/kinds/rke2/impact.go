package rke2

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	servers   = rancher.Etcd | rancher.ControlPlaneRole
	everyRole = servers | rancher.Worker
)

// restartedRoles says whose machines a change to a cluster field restarts, whatever its value.
// A field that is not listed, as one newer than Drover, is taken to restart them all.
var restartedRoles = map[jsontree.Path]rancher.Roles{
	"/cloudCredentialSecretName":           0,
	"/clusterAgentDeploymentCustomization": 0,
	"/fleetAgentDeploymentCustomization":   0,
	"/webhookDeploymentCustomization":      0,
	"/defaultClusterRoleForProjectMembers": 0,
	"/enableNetworkPolicy":                 0,
	"/redeploySystemAgentGeneration":       0,
	"/rkeConfig/additionalManifest":        0,
	"/rkeConfig/chartValues":               0,
	"/rkeConfig/machinePoolDefaults":       0,
	"/rkeConfig/upgradeStrategy":           0,
	"/rkeConfig/etcd":                      rancher.Etcd,
}

// serverOptions are keys of machineGlobalConfig that Rancher leaves out of a worker's configuration.
var serverOptions = []string{
	"kube-apiserver-arg", "kube-controller-manager-arg", "kube-scheduler-arg", "etcd-arg", "tls-san", "disable",
}

func (p *planner) rateClusterSteps(steps []*plan.Step, live, target jsontree.Object) {
	for _, step := range steps {
		step.Impact = v1alpha1.ImpactInPlace
		if roles := rolesRestarted(step.Path, live, target); roles != 0 {
			p.rateRestart(step, roles)
		}
		if step.Path == chartValues {
			p.rateCharts(step, live, target)
		}
		if step.Path == selectorConfig || step.Path == selectorFiles {
			for _, pool := range p.Live.Pools {
				machine := p.machineLabels(pool)
				if jsontree.Equal(selected(live, step.Path, machine), selected(target, step.Path, machine)) {
					step.Machines -= step.ByPool[pool.Name]
					delete(step.ByPool, pool.Name)
				}
			}
		}
	}
}

// rateRestart rates a step that restarts every machine with one of the roles.
func (in Input) rateRestart(step *plan.Step, roles rancher.Roles) {
	step.Impact = v1alpha1.ImpactRestart
	step.ByPool = in.machinesWhere(roles.Has)
	for _, machines := range step.ByPool {
		step.Machines += machines
	}
	step.Spares = func(pool string) bool {
		if in.Live.Pool(pool) != nil {
			_, restarted := step.ByPool[pool]
			return !restarted
		}
		return !slices.ContainsFunc(in.Pools, func(manifest *v1alpha1.MachinePool) bool {
			return manifest.PoolName() == pool &&
				roles.Has(rancher.ReadPool(jsontree.From(manifest.Spec.RancherPoolSpec)).Roles)
		})
	}
}

// rateMetadataSteps finds the one annotation that reaches nodes: it adds an option to every RKE2 server.
func (in Input) rateMetadataSteps(steps []*plan.Step) {
	prime := jsontree.Path("/clusterMetadata/annotations").Child(rancher.PrimeAnnotation)
	for _, step := range steps {
		if step.Path == prime && isRKE2(in.liveVersion()) {
			in.rateRestart(step, servers)
		}
	}
}

// rolesRestarted follows Rancher's planner, which restarts a node when one of its configuration files changes.
func rolesRestarted(path jsontree.Path, live, target jsontree.Object) rancher.Roles {
	const authEndpoint = "/localClusterAuthEndpoint/enabled"
	hadEndpoint := jsontree.Get[bool](live, authEndpoint)
	hasEndpoint := jsontree.Get[bool](target, authEndpoint)
	switch path {
	case "/localClusterAuthEndpoint":
		return serversIf(hadEndpoint != hasEndpoint)
	case "/rkeConfig/networking":
		// The loopback address is in the endpoint's file, and otherwise only in probes.
		return serversIf(hadEndpoint || hasEndpoint)
	case podSecurityName:
		// The template's file goes to the control plane, and the argument that names it to every server.
		addedOrRemoved := jsontree.Get[string](live, path) == "" || jsontree.Get[string](target, path) == ""
		return rancher.ControlPlaneRole | serversIf(addedOrRemoved)
	case globalConfig:
		if jsontree.Equal(workerOptions(live), workerOptions(target)) {
			return servers
		}
	}
	if roles, listed := restartedRoles[path]; listed {
		return roles
	}
	return everyRole
}

func serversIf(restarted bool) rancher.Roles {
	if restarted {
		return servers
	}
	return 0
}

func workerOptions(spec jsontree.Object) jsontree.Object {
	options := jsontree.Object{}
	for key, value := range jsontree.Get[jsontree.Object](spec, globalConfig) {
		if !slices.Contains(serverOptions, key) {
			options[key] = value
		}
	}
	return options
}

var immutablePoolFields = []jsontree.Path{"/etcdRole", "/controlPlaneRole", "/workerRole", machineOS}

func ratePoolStep(step *plan.Step, live, target rancher.Pool) {
	switch known := rancher.PoolShape.Below(step.Path.Base()) != nil; {
	case step.Path == rancher.Quantity:
		step.Resize(live.Quantity, target.Quantity)
	case step.Path == "/userdata" && live.Config.Driver() == "":
		step.Impact = v1alpha1.ImpactReplace
		step.Machines = live.Quantity
	case slices.Contains(immutablePoolFields, step.Path):
		step.Impact = v1alpha1.ImpactRestart
		step.Machines = live.Quantity
		step.Blocked = problem.That("spec."+step.Path.Base()).Stall(v1alpha1.ReasonImmutableField,
			"cannot change, because Rancher would convert running machines; "+
				"put it back, or add a new pool and then delete this one")
	case step.Path == "/labels", step.Path == "/taints", !known:
		step.Impact = v1alpha1.ImpactRestart
		step.Machines = live.Quantity
	default:
		step.Impact = v1alpha1.ImpactInPlace
	}
}
