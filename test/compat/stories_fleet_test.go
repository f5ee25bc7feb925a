package compat

import (
	"fmt"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func nodesOfSize(size string) string {
	return fmt.Sprintf(`pools: [{poolName: nodes, %s, quantity: 1, machineConfig: {driver: acme, values: {size: %s}}}]`,
		harness.AllRoles, size)
}

// newFleet provisions a canary and one more cluster from a template.
func newFleet(s *harness.Scope) *harness.Fleet {
	fleet := &harness.Fleet{Policy: s.Policy("edge", harness.CanaryWave, `progressDeadline: 1000000h`)}
	fleet.Template = s.Template("edge", harness.Using(newCredential(s)), harness.Following(fleet.Policy))
	s.Create(fleet.Template)
	s.Patch(fleet.Template, nodesOfSize("small"))
	fleet.Clusters = []*v1alpha1.ClusterV2{
		s.Member("canary", fleet.Template, "canary"), s.Member("prod", fleet.Template, "prod"),
	}
	s.Apply(fleet.Policy, fleet.Clusters[0], fleet.Clusters[1])
	return fleet
}

// A revision has gone through both waves, and the canary has then upgraded by itself.
func settledFleet(s *harness.Scope) {
	fleet := newFleet(s)
	s.Apply(s.Override(fleet.Clusters[1], "nodes", `machineConfig: {values: {disk: 80}}`))
	s.Patch(fleet.Template, `cluster: {rkeConfig: {chartValues: {acme: {level: debug}}}}`)
	s.Until("the revision to reach the last wave", func() bool {
		s.Refresh(fleet.Clusters[1])
		return !fleet.Clusters[1].Status.Rollout.Revision.ChangedAt.IsZero()
	})
	s.Patch(fleet.Clusters[0], `kubernetesVersion: `+harness.NextVersion+`, rollout: {snapshotBeforeUpgrade: false}`)
	s.AwaitReady(fleet.Manifests()...)
}

// The canary has the only slot, and its new machine never comes up.
func halfRolledFleet(s *harness.Scope) {
	fleet := newFleet(s)
	canary := fleet.Clusters[0]
	s.Env.Rancher.Break(harness.Key(canary), simrancher.Fault{Field: "size", Value: "large"})
	s.Patch(fleet.Template, nodesOfSize("large"))
	s.AwaitCount(canary, simrancher.Created, 2)
	s.AwaitReconciling(fleet.Clusters[1], v1alpha1.ReasonAwaitingWave)
}
