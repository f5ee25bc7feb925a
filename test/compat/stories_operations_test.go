package compat

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

// Two rotations have run. The only machine has been replaced once, and its next successor hangs.
func halfReplacedMachine(s *harness.Scope) {
	cluster := newCluster(s, harness.WithS3)
	s.Apply(newPool(s, cluster, "nodes", harness.AllRoles), cluster)
	s.Apply(s.Operation(cluster, "certificates", `rotateCertificates: {services: [etcd]}`))
	s.Apply(s.Operation(cluster, "keys", harness.RotateKeys))
	s.Apply(s.Operation(cluster, "first", `replaceMachine: {pool: nodes}`))
	s.Env.Rancher.Break(harness.Key(cluster), simrancher.Fault{})
	second := s.Operation(cluster, "second", `replaceMachine: {pool: nodes}`)
	s.Create(second)
	s.AwaitReconciling(second, v1alpha1.ReasonOperating, "its successor, machine")
}
