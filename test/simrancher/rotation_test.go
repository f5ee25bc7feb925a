package simrancher_test

import (
	"fmt"
	"strings"
	"testing"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"

	"github.com/drover-dev/drover/test/simrancher"
)

func (f fixture) request(field, value string) {
	f.ok(f.set(clusterYAML, "/spec/rkeConfig/"+field, value))
}

func (f fixture) awaitStatus(path, value string) {
	f.Helper()
	f.await(path+" to be "+value, func() bool {
		return field(&f.list("rke.cattle.io/v1", "RKEControlPlane")[0], "status."+path) == value
	})
}

func (f fixture) awaitCertificates(generation int, services string) {
	f.Helper()
	f.request("rotateCertificates", fmt.Sprintf(`{"generation": %d, "services": [%s]}`, generation, services))
	f.awaitStatus("certificateRotationGeneration", fmt.Sprint(generation))
}

func setPaused(paused bool) func(fixture) {
	return func(f fixture) {
		cluster := fmt.Sprintf("{apiVersion: cluster.x-k8s.io/%s, kind: Cluster, metadata: {name: %s}}",
			f.env.Loaded.ClusterAPI, f.key.Name)
		f.ok(f.set(cluster, "/spec/paused", fmt.Sprint(paused)))
		f.await("the pause to be noticed", func() bool { return f.env.Rancher.Paused(f.key) == paused })
	}
}

func TestCertificateRotation(t *testing.T) {
	f := provisioned(t)
	f.awaitCertificates(1, "")
	f.awaitCertificates(2, `"typo"`)
	f.awaitCertificates(1, "")
	f.awaitCertificates(3, `"scheduler"`)
	f.equal("rotations", strings.ReplaceAll(fmt.Sprint(f.history(simrancher.CertificatesRotated)),
		"certificates rotated ", ""), "[cp w1 w1 cp]")

	t.Log("A snapshot and an edit reach a node in mid-rotation.")
	env.Rancher.SetRotationFaults(f.key, simrancher.RotationFaults{Hold: true})
	f.request("rotateCertificates", `{"generation": 4}`)
	f.awaitCondition("Ready", "Unknown", "waiting for ["+f.nameOf("cp#1")+"] certificate rotation")
	f.requestSnapshot(1)
	f.awaitCount(simrancher.Interrupted, 1)
	f.request("machineGlobalConfig", `{"etcd-expose-metrics": true}`)
	dead := env.Rancher.Kill(f.key, "w1", 1)[0]
	env.Rancher.SetRotationFaults(f.key, simrancher.RotationFaults{})
	f.awaitCount(simrancher.Reconfigured, 1)

	t.Log("A dead host stalls it, and withdrawing the request leaves the pause.")
	f.awaitCondition("Ready", "Unknown", "waiting for ["+dead+"] certificate rotation")
	f.request("rotateCertificates", "null")
	f.awaitCondition("Ready", "Unknown", "CAPI cluster or RKEControlPlane is paused")
	env.Rancher.Revive(f.key, "")
	setPaused(false)(f)
	f.awaitCondition("Ready", "True", "")
}

func TestKeyRotation(t *testing.T) {
	f := provisioned(t)
	const phase = "rotateEncryptionKeysPhase"
	leader := f.nameOf("cp#1")
	env.Rancher.SetRotationFaults(f.key, simrancher.RotationFaults{HoldKeysIn: rkev1.RotateEncryptionKeysPhaseRotate})
	f.request("rotateEncryptionKeys", `{"generation": 1}`)
	f.awaitCondition("Ready", "Unknown", "waiting for encryption key rotation [Rotate] for machine ["+leader+"]")
	f.awaitStatus("rotateEncryptionKeysLeader", leader)
	f.equal("paused", env.Rancher.Paused(f.key), true)

	t.Log("Certificates interrupt it, and end its pause.")
	f.awaitCertificates(1, `"etcd"`)
	f.equal("interruptions", f.history(simrancher.Interrupted), "[interrupted cp]")
	f.equal("paused", env.Rancher.Paused(f.key), false)
	env.Rancher.SetRotationFaults(f.key, simrancher.RotationFaults{})
	f.awaitStatus(phase, "Done")
	f.equal("restarts", env.Rancher.Tally(f.key, simrancher.RestartedForKeys), map[string]int{leader: 3})
	f.equal("rotations", env.Rancher.Tally(f.key, simrancher.KeysRotated), map[string]int{leader: 1})

	t.Log("A real failure only stops the phase.")
	env.Rancher.SetRotationFaults(f.key, simrancher.RotationFaults{FailKeysIn: rkev1.RotateEncryptionKeysPhaseRotate})
	f.request("rotateEncryptionKeys", `{"generation": 2}`)
	f.awaitCount(simrancher.RotationFailed, 1)
	f.awaitStatus(phase, "Rotate")
	f.equal("paused", env.Rancher.Paused(f.key), true)

	env.Rancher.MarkVersionUnableToRotateKeys(f.key, "v1.33.4+rke2r1")
	f.awaitStatus(phase, "Failed")
}

func TestK3sCannotRotateKeysWithoutEncryption(t *testing.T) {
	f := newFixture(t)
	f.ok(f.create(strings.NewReplacer("+rke2r1", "+k3s1", "quantity: 2", "quantity: 1").Replace(clusterYAML)))
	f.awaitCount(simrancher.Ready, 2)
	f.request("rotateEncryptionKeys", `{"generation": 1}`)
	f.awaitCount(simrancher.RotationFailed, 1)
	f.awaitStatus("rotateEncryptionKeysPhase", "Prepare")
}
