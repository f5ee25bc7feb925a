package simrancher

import (
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// What the log records of rotations. A command that a node skips, having run it for that generation, is not logged.
const (
	// CertificatesRotated is logged for each server that gets new certificates, and each worker that restarts for them.
	CertificatesRotated Action = "certificates rotated"
	// KeyCommandRun is logged when the leader has run secrets-encrypt prepare, rotate or reencrypt.
	KeyCommandRun Action = "key command run"
	// RestartedForKeys is logged for each of a server's three restarts.
	RestartedForKeys Action = "restarted for keys"
	// KeysRotated is logged with the last of them.
	KeysRotated Action = "keys rotated"
	// RotationFailed is logged when a node gives up on its part. No status shows that.
	RotationFailed Action = "rotation failed"
	// Interrupted is logged when a node is given another plan before it has done its part of a rotation.
	Interrupted Action = "interrupted"
	// Reconfigured is logged when an edited configuration reaches a node inside a rotation's plan, undrained.
	Reconfigured Action = "reconfigured"
)

// RotationFaults are what goes wrong with a cluster's rotations. The zero value is a healthy cluster.
type RotationFaults struct {
	// Hold keeps every node from doing its part of either rotation, until it is unset.
	Hold bool
	// HoldMachine does that for one machine, by its name.
	HoldMachine string
	// HoldKeysIn holds a key rotation in that phase.
	HoldKeysIn rkev1.RotateEncryptionKeysPhase
	// FailKeysIn makes the first node of that phase fail. Unsetting it does not make the node try again.
	FailKeysIn rkev1.RotateEncryptionKeysPhase
}

// SetRotationFaults replaces the cluster's rotation faults. The zero value lifts them, and what they held resumes.
func (r *Rancher) SetRotationFaults(cluster client.ObjectKey, faults RotationFaults) {
	r.change(cluster, func(s *site) { s.rotationFaults = faults })
}

// MarkVersionUnableToRotateKeys makes a Kubernetes version one whose release metadata lacks that feature.
// The list of releases then says so to every cluster, so a test needs a version of its own.
func (r *Rancher) MarkVersionUnableToRotateKeys(cluster client.ObjectKey, version string) {
	r.change(cluster, func(s *site) { s.unableToRotateKeys = append(s.unableToRotateKeys, version) })
}

// Tally counts how often an action has happened to each machine, by its name.
func (r *Rancher) Tally(cluster client.ObjectKey, action Action) map[string]int {
	tally := map[string]int{}
	for _, event := range r.Log(cluster, action) {
		tally[event.Machine]++
	}
	return tally
}
