package faults

import (
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

var (
	editConfig = story{
		name: "edit-config", tell: tellEditConfig, preparesApproved: point{"create-amazonec2configs", 2},
	}
	changeSecret = story{
		name: "change-secret", tell: tellChangeSecret, preparesApproved: point{"create-amazonec2configs", 1},
	}
)

// approveReplacing waits until a pool waits for approval, before which no machine may go, and then gives it.
func (r *run) approveReplacing(c rke2, pool client.Object, name string) {
	r.AwaitReconciling(pool, v1alpha1.ReasonAwaitingApproval)
	r.AwaitReconciling(c.cluster, v1alpha1.ReasonAwaitingApproval)
	r.await("the manager to rest", r.quiet)
	r.step(replacing(name), func() { r.Approve(c.cluster) })
}

// tellEditConfig gives a pool a machineConfigRef, lets Rancher's nightly job run, and edits that config.
func tellEditConfig(r *run) {
	c := r.provision("main")
	theirs := r.Object(harness.MachineConfigAPI, configKind.Kind, "theirs", `instanceType: m6i.large`)
	pool := r.Pool(c.cluster, "borrowed", harness.Worker,
		`machineConfig: null, machineConfigRef: {kind: Amazonec2Config, name: theirs}`)
	r.begin()
	r.step(effects{machineCreated("borrowed"): 1}, func() { r.Create(theirs, pool) })
	r.Until("the config to have an owner", func() bool {
		return r.Exists(theirs) && len(theirs.GetOwnerReferences()) > 0
	})
	require.NoError(r.T, env.Rancher.SweepConfigs(r.T.Context(), r.Namespace, configKind.Kind))
	r.Edit(theirs, func() { theirs.Object["instanceType"] = "m7i.large" })
	r.approveReplacing(c, pool, "borrowed")
}

// tellChangeSecret changes a Secret that a pool's config takes a value from, and then tries to put it in an option.
func tellChangeSecret(r *run) {
	c := r.provision("main")
	boot := r.Secret("boot", map[string]string{"script": harness.Confidential + "first"})
	pool := r.Pool(c.cluster, "workers", harness.Worker,
		`machineConfig: {valuesFrom: [{path: /userdata, secretKeyRef: {name: boot, key: script}}]}`)
	r.step(effects{machineCreated("workers"): 1}, func() { r.Create(boot, pool) })
	r.begin()
	r.Edit(boot, func() { boot.Data["script"] = []byte(harness.Confidential + "second") })
	r.approveReplacing(c, pool, "workers")

	// Writing this would restart every machine, which the monitor would notice.
	r.Patch(c.cluster,
		`valuesFrom: [{path: /rkeConfig/machineGlobalConfig/vpn-auth, secretKeyRef: {name: boot, key: script}}]`)
	r.AwaitStalled(c.cluster, v1alpha1.ReasonInvalidSpec, "config.yaml.d")
	r.step(nil, func() { r.Patch(c.cluster, `valuesFrom: null`) })
}
