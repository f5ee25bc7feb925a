package rancher

import (
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"

	"github.com/drover-dev/drover/internal/jsontree"
)

// ControlPlane is the RKEControlPlane that Rancher generates for a Cluster.
type ControlPlane struct {
	// Received stands for the Cluster spec that Rancher last generated its objects from.
	Received SpecDigests
	// Applied is set once Rancher has rolled out the control plane's current spec.
	Applied bool
	// AppliedVersion is the Kubernetes version of the last spec that was rolled out.
	AppliedVersion    string
	Initialized       bool
	Ready, Reconciled Condition
	Snapshot, Restore Echo
}

// ReadControlPlane returns the view of an RKEControlPlane.
func ReadControlPlane(raw jsontree.Object) *ControlPlane {
	applied := jsontree.Get[jsontree.Object](raw, "/status/appliedSpec")
	plane := &ControlPlane{
		Applied:        observedItsGeneration(raw) && sameConfiguration(jsontree.Get[jsontree.Object](raw, Spec), applied),
		AppliedVersion: jsontree.Get[string](applied, KubernetesVersion),
		Initialized:    jsontree.Get[bool](raw, "/status/initialized") || jsontree.Get[bool](raw, "/status/initialization/controlPlaneInitialized"),
		Ready:          ReadCondition(raw, "Ready"),
		Reconciled:     ReadCondition(raw, "Reconciled"),
		Snapshot:       readEcho(raw, "/status/etcdSnapshotCreate"),
		Restore:        readEcho(raw, "/status/etcdSnapshotRestore"),
	}
	// An unreadable annotation matches no spec, so the cluster is simply not rolled out.
	if spec, err := Unpack(jsontree.Get[string](raw, Annotations.Child("rke.cattle.io/cluster-spec"))); err == nil {
		plane.Received = digestSpec(spec)
	}
	return plane
}

func sameConfiguration(spec, applied jsontree.Object) bool {
	return applied != nil && jsontree.Equal(controlPlaneShape.Canonical(spec), controlPlaneShape.Canonical(applied))
}

var controlPlaneShape = jsontree.ShapeOf[rkev1.RKEControlPlaneSpec]()
