package faults

import (
	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

var (
	rotate          = story{name: "rotate", tell: tellRotate}
	abandonRotation = story{name: "abandon-rotation", tell: tellAbandonRotation}
	replaceMachines = story{name: "replace-machines", tell: tellReplaceMachines}
)

func tellRotate(r *run) {
	c := r.provision("main")
	r.begin()
	r.step(effects{certificatesRotated: 1}, func() {
		r.Create(r.Operation(c.cluster, "certificates", harness.RotateCertificates))
	})
	r.step(effects{snapshotRequested: 1, keysRotated: 1}, func() {
		r.Create(r.Operation(c.cluster, "keys", harness.RotateKeys))
	})
}

// tellAbandonRotation deletes the manifest of a rotation that hangs. The cluster is Ready only once it is unpaused.
func tellAbandonRotation(r *run) {
	c := r.provision("main")
	env.Rancher.SetRotationFaults(r.key(), simrancher.RotationFaults{Hold: true})
	rotation := r.Operation(c.cluster, "certificates", harness.RotateCertificates)
	r.begin()
	r.Create(rotation)
	r.Until("the pause", func() bool { return env.Rancher.Paused(r.key()) })
	r.step(nil, func() {
		r.Delete(rotation)
		r.Until("the end of the pause", func() bool { return !env.Rancher.Paused(r.key()) })
	})
}

// tellReplaceMachines replaces a worker, which is simply deleted, and then the only etcd machine, whose successor
// comes first.
func tellReplaceMachines(r *run) {
	c := r.provision("main", "workers")
	var old []string
	for _, pool := range []string{"workers", "main"} {
		for _, event := range env.Rancher.Log(r.key(), simrancher.Created) {
			if event.Pool == pool {
				old = append(old, event.Machine)
			}
		}
	}
	r.begin()
	r.step(replacing("workers"), func() {
		r.Create(r.Operation(c.cluster, "worker", `replaceMachine: {pool: workers}`))
	})
	r.step(replacing("main"), func() { r.Create(r.Operation(c.cluster, "server", harness.Replacing(old[1]))) })
	var removed []string
	for _, event := range env.Rancher.Log(r.key(), simrancher.Deleting) {
		removed = append(removed, event.Machine)
	}
	require.Equal(r.T, old, removed)
}
