package rancher

import (
	"strings"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// ControlPlane is the RKEControlPlane that Rancher generates for a Cluster.
type ControlPlane struct {
	// Received stands for the Cluster spec that Rancher last generated its objects from.
	Received SpecDigests
	// Prime is its copy of PrimeAnnotation. It is nil in a Rancher that makes none.
	Prime *string
	// Applied is set once Rancher has rolled out the control plane's current spec.
	Applied bool
	// Unapplied lists where that spec differs from the last one that was rolled out, if there is one.
	Unapplied []jsontree.Path
	// AppliedVersion is the Kubernetes version of the last spec that was rolled out.
	AppliedVersion string
	Initialized    bool
	// Disconnected is set while Rancher has no connection to the cluster.
	Disconnected       bool
	Ready, Reconciled  Condition
	Snapshot, Restore  Echo
	S3                 S3Use
	Certificates, Keys RotationEcho
}

// ReadControlPlane returns the view of an RKEControlPlane.
func ReadControlPlane(raw jsontree.Object) *ControlPlane {
	applied := jsontree.Get[jsontree.Object](raw, "/status/appliedSpec")
	initialized := jsontree.Get[bool](raw, "/status/initialized") ||
		jsontree.Get[bool](raw, "/status/initialization/controlPlaneInitialized")
	plane := &ControlPlane{
		AppliedVersion: jsontree.Get[string](applied, KubernetesVersion),
		Initialized:    initialized,
		Disconnected:   !jsontree.Get[bool](raw, "/status/agentConnected"),
		Ready:          ReadCondition(raw, "Ready"),
		Reconciled:     ReadCondition(raw, "Reconciled"),
		Snapshot:       readEcho(raw, "/status/etcdSnapshotCreate"),
		Restore:        readEcho(raw, "/status/etcdSnapshotRestore"),
		S3:             readS3Use(raw),
		Certificates:   readCertificateEcho(raw),
		Keys:           readKeyEcho(raw),
	}
	if prime, copied := jsontree.Get[any](raw, record.Annotations.Child(PrimeAnnotation)).(string); copied {
		plane.Prime = &prime
	}
	if applied != nil {
		wanted := jsontree.Get[jsontree.Object](raw, record.Spec)
		for _, difference := range jsontree.Diff("", comparableSpec(applied), comparableSpec(wanted)) {
			plane.Unapplied = append(plane.Unapplied, difference.Path)
		}
		plane.Applied = observedItsGeneration(raw) && len(plane.Unapplied) == 0
	}
	// An unreadable annotation matches no spec, so the cluster is simply not rolled out.
	packed := jsontree.Get[string](raw, record.Annotations.Child("rke.cattle.io/cluster-spec"))
	if spec, err := Unpack(packed); err == nil {
		plane.Received = digestSpec(spec)
	}
	return plane
}

// Paused reports whether the planner has nothing to wait for but the end of a pause. Restores and rotations
// pause Cluster API while they run, and do not undo that if they are abandoned.
func (c *ControlPlane) Paused() bool {
	return !c.Ready.IsTrue() && strings.Contains(c.Ready.Message, "RKEControlPlane is paused")
}

// comparableSpec leaves out the cluster's ID, which the planner puts into each chart's values in
// appliedSpec but not in spec.
func comparableSpec(spec jsontree.Object) jsontree.Object {
	canonical := controlPlaneShape.Canonical(spec)
	for _, chart := range jsontree.Get[jsontree.Object](canonical, "/chartValues") {
		if values, isMap := chart.(jsontree.Object); isMap && jsontree.CheckSet(values, chartClusterID) == nil {
			// Adding it first treats both sides alike where the user has written an empty parent.
			jsontree.Set(values, chartClusterID, "")
			jsontree.Prune(values, chartClusterID)
		}
	}
	return canonical
}

const chartClusterID jsontree.Path = "/global/cattle/clusterId"

var controlPlaneShape = jsontree.ShapeOf[rkev1.RKEControlPlaneSpec]()

// ControlPlanes have the names of their clusters, and are also found by AnyRevisionOf their S3 credentials.
var ControlPlanes = store.Kind[ControlPlane]{
	Selection: inWorkspaces("rke.cattle.io", "rkecontrolplanes"),
	Read:      ReadControlPlane,
	Terms:     func(_ string, plane *ControlPlane) []string { return usingForS3(plane.S3.Credentials...) },
}
