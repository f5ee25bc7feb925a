package provisioning

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

const everyRole = rancher.Etcd | rancher.ControlPlaneRole | rancher.Worker

// restartedRoles says whose machines a change to a cluster field restarts.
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

	"/defaultPodSecurityAdmissionConfigurationTemplateName": rancher.ControlPlaneRole,
	"/localClusterAuthEndpoint":                             rancher.ControlPlaneRole,
	"/rkeConfig/etcd":                                       rancher.Etcd,
}

func (p *planner) rateClusterSteps(steps []*plan.Step) {
	for _, step := range steps {
		roles, listed := restartedRoles[step.Path]
		if !listed {
			roles = everyRole
		}
		step.Impact = v1alpha1.ImpactInPlace
		if roles != 0 {
			step.Impact, step.ByPool = v1alpha1.ImpactRestart, p.machinesWith(roles)
		}
		for _, machines := range step.ByPool {
			step.Machines += machines
		}
	}
}

// machinesWith counts by pool the machines that have any of the roles.
func (in Input) machinesWith(roles rancher.Roles) map[string]int32 {
	counts := map[string]int32{}
	for _, pool := range in.Live.Pools {
		if pool.Roles.Has(roles) {
			counts[pool.Name] = pool.Quantity
		}
	}
	for _, machine := range in.machinesOf("") {
		if machine.Roles.Has(roles) {
			counts[""]++
		}
	}
	return counts
}

var immutablePoolFields = []jsontree.Path{"/etcdRole", "/controlPlaneRole", "/workerRole", "/machineOS"}

func ratePoolStep(step *plan.Step, live, target rancher.Pool) {
	switch known := rancher.PoolShape.Below(step.Path.Base()) != nil; {
	case step.Path == rancher.Quantity:
		step.Impact, step.Shrinks = v1alpha1.ImpactScale, target.Quantity < live.Quantity
		step.Machines = max(target.Quantity, live.Quantity) - min(target.Quantity, live.Quantity)
	case step.Path == "/userdata" && live.Config.Driver() == "":
		step.Impact, step.Machines = v1alpha1.ImpactReplace, live.Quantity
	case slices.Contains(immutablePoolFields, step.Path):
		step.Impact, step.Machines = v1alpha1.ImpactRestart, live.Quantity
		step.Hold = plan.Stall(v1alpha1.ReasonImmutableField,
			"spec.%s cannot change, because Rancher would convert running machines; put it back, or add a new pool and then delete this one", step.Path.Base())
	case step.Path == "/labels", step.Path == "/taints", !known:
		step.Impact, step.Machines = v1alpha1.ImpactRestart, live.Quantity
	default:
		step.Impact = v1alpha1.ImpactInPlace
	}
}
