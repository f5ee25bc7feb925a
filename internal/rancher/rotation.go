package rancher

import (
	"slices"
	"strings"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// Rotation is a Cluster's request to rotate certificates or keys, together with Rancher's answer to it.
type Rotation struct {
	// Path is that of the request in the Cluster's spec.
	Path       jsontree.Path
	Generation int64
	RotationEcho
	// Running is set while the planner does nothing else. It then keeps Cluster API paused.
	Running, Done bool
	// Unsupported is set if the release cannot rotate keys. No other failure ever shows.
	Unsupported bool
}

// RotationEcho is what a control plane says of one sort of rotation.
type RotationEcho struct {
	// Delivered is the generation that it is asked for, and Answered the one in its status.
	Delivered, Answered int64
	// Phase is empty for certificates, which have none.
	Phase string
}

func readCertificateEcho(raw jsontree.Object) RotationEcho {
	return RotationEcho{
		Delivered: jsontree.Get[int64](raw, "/spec/rotateCertificates/generation"),
		Answered:  jsontree.Get[int64](raw, "/status/certificateRotationGeneration"),
	}
}

func readKeyEcho(raw jsontree.Object) RotationEcho {
	return RotationEcho{
		Delivered: jsontree.Get[int64](raw, "/spec/rotateEncryptionKeys/generation"),
		Answered:  jsontree.Get[int64](raw, "/status/rotateEncryptionKeys/generation"),
		Phase:     jsontree.Get[string](raw, "/status/rotateEncryptionKeysPhase"),
	}
}

func (c *Cluster) rotation(path jsontree.Path, echo RotationEcho) (rotation Rotation, requested bool) {
	request := readRequest(c.Spec(), path)
	return Rotation{Path: path, Generation: request.Generation, RotationEcho: echo}, request.Present
}

// CertificateRotation returns the state of that request.
func (c *Cluster) CertificateRotation(plane *ControlPlane) Rotation {
	rotation, requested := c.rotation(CertificatesRequest, plane.Certificates)
	rotation.Done = requested && rotation.Answered == rotation.Generation
	rotation.Running = requested && !rotation.Done && plane.Initialized
	return rotation
}

// KeyRotation returns the state of that request. Rancher takes it up only once the control plane is ready, so until
// then it is not Running, and holds up nothing that would make it so.
func (c *Cluster) KeyRotation(plane *ControlPlane) Rotation {
	rotation, requested := c.rotation(KeysRequest, plane.Keys)
	done := rotation.Phase == string(rkev1.RotateEncryptionKeysPhaseDone)
	failed := rotation.Phase == string(rkev1.RotateEncryptionKeysPhaseFailed)
	answered := requested && rotation.Answered == rotation.Generation
	rotation.Done = answered && done
	rotation.Unsupported = answered && failed
	inAPhase := rotation.Phase != "" && !done && !failed
	aboutToStart := !answered && plane.Ready.IsTrue()
	rotation.Running = requested && (inAPhase || aboutToStart)
	return rotation
}

// RunningRotations returns those that Rancher is at, whoever asked for them. The control plane may be nil.
func (c *Cluster) RunningRotations(plane *ControlPlane) []Rotation {
	if plane == nil {
		return nil
	}
	both := []Rotation{c.CertificateRotation(plane), c.KeyRotation(plane)}
	return slices.DeleteFunc(both, func(rotation Rotation) bool { return !rotation.Running })
}

// CertificatesSeemExpired reports whether every node has its configuration, and the scheduler or the controller
// manager fails its probe on a server that is otherwise up. A restart can look the same for a moment.
func (c *ControlPlane) CertificatesSeemExpired() bool {
	_, probes, _ := strings.Cut(c.Ready.Message, "waiting for probes: ")
	fails := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(probes, name) })
	}
	return c.Applied && !c.Ready.IsTrue() &&
		fails("kube-controller-manager", "kube-scheduler") && !fails("etcd,", "kube-apiserver", "kubelet")
}

// RolesRotating returns the roles of the machines that a rotation of the services' certificates restarts.
func RolesRotating(services []v1alpha1.CertificateService) (roles Roles) {
	const all = Etcd | ControlPlaneRole | Worker
	if len(services) == 0 {
		return all
	}
	for _, service := range services {
		switch service {
		case "kubelet", "rke2-server", "k3s-server":
			roles |= all
		case "api-server", "auth-proxy", "kube-proxy":
			roles |= ControlPlaneRole | Worker
		case "etcd":
			roles |= Etcd
		default:
			roles |= ControlPlaneRole
		}
	}
	return roles
}

// EncryptsSecrets reports whether a Cluster has keys to rotate. RKE2 always has, and K3s only if it is told to.
func EncryptsSecrets(spec jsontree.Object) bool {
	const option = "secrets-encryption"
	isOn := func(value any) bool { return value == true || value == "true" }
	bySelector := slices.ContainsFunc(jsontree.Get[[]any](spec, RKEConfig+"/machineSelectorConfig"),
		func(entry any) bool { return isOn(jsontree.Get[any](entry, "/config/"+option)) })
	return Distribution(jsontree.Get[string](spec, KubernetesVersion)) == RKE2 ||
		isOn(jsontree.Get[any](spec, RKEConfig+"/machineGlobalConfig/"+option)) || bySelector
}

// Paused is the path at which a Cluster API Cluster stops all creation, deletion and configuration of machines.
const Paused = record.Spec + "/paused"

// ClusterAPIClusters have the names of their clusters. They are only ever fetched, and only to patch Paused.
var ClusterAPIClusters = store.Kind[record.Object]{
	Selection: inWorkspaces("cluster.x-k8s.io", "clusters"),
	Read:      func(raw jsontree.Object) *record.Object { return stubOf(raw, Paused) },
}
