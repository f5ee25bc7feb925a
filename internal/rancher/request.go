package rancher

import (
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// The phases in which a request ends. A restore never reports Failed.
const (
	PhaseFinished = string(rkev1.ETCDSnapshotPhaseFinished)
	PhaseFailed   = string(rkev1.ETCDSnapshotPhaseFailed)
)

// Request is a Cluster's one slot for snapshots, or its one for restores. Any change to it starts the operation again.
type Request struct {
	Present    bool
	Generation int64
	// Snapshot and Mode belong to a restore.
	Snapshot, Mode string
}

func readRequest(raw jsontree.Object, path jsontree.Path) Request {
	slot := jsontree.Get[jsontree.Object](raw, path)
	return Request{
		Present: slot != nil, Generation: jsontree.Get[int64](slot, "/generation"),
		Snapshot: jsontree.Get[string](slot, "/name"), Mode: jsontree.Get[string](slot, "/restoreRKEConfig"),
	}
}

// Echo is the request that the control plane is working on, or last did.
type Echo struct {
	Request
	Phase string
}

func readEcho(raw jsontree.Object, path jsontree.Path) Echo {
	return Echo{Request: readRequest(raw, path), Phase: jsontree.Get[string](raw, path+"Phase")}
}

// Operation is a request together with Rancher's answer to it.
type Operation struct {
	Request
	// Phase is empty until Rancher has taken up this very request.
	Phase string
	// LastGeneration is the highest that either side has seen.
	LastGeneration int64
}

func operation(request Request, echo Echo) Operation {
	result := Operation{Request: request, LastGeneration: max(request.Generation, echo.Generation)}
	if echo.Request == request {
		result.Phase = echo.Phase
	}
	return result
}

// PausesMachines reports whether Rancher keeps Cluster API paused in a phase of a restore.
func PausesMachines(phase string) bool {
	return phase == string(rkev1.ETCDSnapshotPhaseRestore) ||
		phase == string(rkev1.ETCDSnapshotPhasePostRestorePodCleanup)
}

// Running reports whether the operation is asked for and has not ended. Rancher does nothing else meanwhile.
func (o Operation) Running() bool {
	return o.Present && o.Phase != PhaseFinished && o.Phase != PhaseFailed
}

// Operations returns the state of a cluster's two slots. The control plane may be nil.
func (c *Cluster) Operations(plane *ControlPlane) (snapshot, restore Operation) {
	if plane == nil {
		plane = &ControlPlane{}
	}
	restoreRequest := readRequest(c.Spec(), RestoreRequest)
	if restoreRequest.Snapshot == "" {
		restoreRequest = Request{} // Rancher ignores it.
	}
	return operation(readRequest(c.Spec(), SnapshotRequest), plane.Snapshot), operation(restoreRequest, plane.Restore)
}

// RewrittenBy lists the fields of a Cluster's spec that a restore of the given mode overwrites.
func RewrittenBy(mode string) []jsontree.Path {
	switch mode {
	case rkev1.RestoreRKEConfigKubernetesVersion:
		return []jsontree.Path{KubernetesVersion}
	case rkev1.RestoreRKEConfigAll:
		return []jsontree.Path{
			KubernetesVersion,
			"/defaultPodSecurityAdmissionConfigurationTemplateName",
			"/clusterAgentDeploymentCustomization",
			"/fleetAgentDeploymentCustomization",
			"/webhookDeploymentCustomization",
			"/rkeConfig/machineGlobalConfig",
			"/rkeConfig/machineSelectorConfig",
			"/rkeConfig/chartValues",
			"/rkeConfig/registries",
			"/rkeConfig/upgradeStrategy",
			"/rkeConfig/additionalManifest",
			"/rkeConfig/networking",
		}
	default:
		return nil
	}
}
