package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	clocktesting "k8s.io/utils/clock/testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func image(ami string) string { return fmt.Sprintf(`machineConfig: {values: {ami: %s}}`, ami) }

// The cases take turns in one private environment: they restart its manager, move its clock or change its Rancher.
func TestRolloutOverTime(t *testing.T) {
	t.Parallel()
	monday := time.Date(2030, time.July, 1, 12, 0, 0, 0, time.UTC)
	clock := harness.RunningClock(t.Context(), monday)
	private := harness.Private(t, harness.Options{Clock: clock})

	t.Run("pools roll in turn, across a restart, up to one that fails", func(t *testing.T) {
		rollPoolsInTurn(private.Scope(t))
	})
	t.Run("disruption waits for a window unless expedited", func(t *testing.T) { awaitWindow(private.Scope(t), clock) })
	t.Run("a planner that fails silently is reported", func(t *testing.T) { outwaitPlanner(private.Scope(t), clock) })
	t.Run("without an autoscaler the manifest resizes a pool", func(t *testing.T) {
		resizeWithoutAutoscaler(private.Scope(t))
	})
}

func rollPoolsInTurn(s *harness.Scope) {
	prod := s.Standard()
	// By name, the pools sort in the opposite order to their roles.
	prod.Workers = s.Pool(prod.Cluster, "apps", harness.Worker)
	prod.Control = s.Pool(prod.Cluster, "control", `controlPlaneRole: true`)
	etcd := s.Pool(prod.Cluster, "etcd", harness.Etcd)
	s.Provision(prod, etcd)
	replaced := func() []string { return s.History(prod.Cluster, simrancher.Created)[3:] }
	commit := func(fields string) {
		require.NoError(s.T, s.Env.StopManager())
		for _, pool := range []*v1alpha1.MachinePool{prod.Workers, prod.Control, etcd} {
			s.Patch(pool, fields)
		}
		require.NoError(s.T, s.Env.StartManager())
	}

	s.Env.Rancher.Break(harness.Key(prod.Cluster), simrancher.Fault{Pool: "etcd"})
	commit(image("ami-new"))
	s.AwaitReconciling(prod.Control, v1alpha1.ReasonAwaitingTurn, "pool etcd")
	s.AwaitEvent(v1alpha1.ReasonAwaitingTurn, "pool etcd")
	s.AwaitReconciling(prod.Cluster, v1alpha1.ReasonRollingOut, "replacing etcd (0/1); control and apps follow")
	s.Until("a new etcd machine", func() bool { return len(replaced()) > 0 })
	s.WritesNothing(func() { require.NoError(s.T, s.Env.RestartManager()) })
	require.Equal(s.T, []string{"etcd"}, replaced())

	require.NoError(s.T, s.Env.StopManager())
	s.Env.Rancher.Recover(harness.Key(prod.Cluster))
	s.Env.Rancher.Break(harness.Key(prod.Cluster),
		simrancher.Fault{Pool: "control", Field: "ami", Value: "ami-new", Message: "no such image"})
	require.NoError(s.T, s.Env.StartManager())
	s.AwaitStalled(prod.Cluster, v1alpha1.ReasonMachineFailed, "machine prod-control-", "no such image")
	s.AwaitStalled(prod.Workers, v1alpha1.ReasonMachineFailed, "cluster prod: pool control")
	require.Equal(s.T, []string{"etcd", "control"}, slices.Compact(replaced()))

	s.T.Log("the revert passes although no window is open")
	s.Patch(prod.Cluster, `rollout: {windows: [{schedule: "0 0 1 1 *", duration: 1h}]}`)
	s.AwaitReconciling(prod.Workers, v1alpha1.ReasonAwaitingWindow)
	s.Patch(prod.Control, image("null"))
	s.AwaitReady(prod.Control)
	s.Patch(prod.Cluster, `rollout: {windows: null}`)
	s.AwaitReady(prod.Cluster, prod.Workers)
	require.Equal(s.T, []string{"etcd", "control", "apps"}, slices.Compact(replaced()))
}

func awaitWindow(s *harness.Scope, clock *clocktesting.FakeClock) {
	prod, nodes := s.SingleNode(`rollout: {windows: [{schedule: "0 2 * * 6", duration: 4h, timeZone: Europe/Berlin}]}`)
	const opening = "2030-07-06T02:00:00+02:00"
	saturday, err := time.Parse(time.RFC3339, opening)
	require.NoError(s.T, err)

	s.Patch(nodes, image("ami-new")+`, displayName: Nodes`)
	s.AwaitReconciling(nodes, v1alpha1.ReasonAwaitingWindow, opening, "approve --expedite prod")
	s.AwaitEvent(v1alpha1.ReasonAwaitingWindow, opening)
	require.Equal(s.T, "Nodes", s.Entry(nodes).DisplayName, "the harmless change has passed")
	s.WritesNothing(func() { clock.SetTime(saturday.Add(-10 * time.Minute)) })
	clock.SetTime(saturday)
	s.AwaitReady(nodes, prod)
	require.Equal(s.T, []string{"nodes"}, s.History(prod, simrancher.Deleting))

	clock.SetTime(saturday.Add(4 * time.Hour))
	s.Patch(prod, "kubernetesVersion: "+harness.NextVersion)
	s.AwaitReconciling(prod, v1alpha1.ReasonAwaitingWindow, "2030-07-13T02:00:00+02:00")
	s.Annotate(prod, v1alpha1.ExpediteAnnotation, s.AwaitPlan(prod, 1).ID)
	s.AwaitReady(prod)
	require.Equal(s.T, harness.NextVersion, s.Running(prod))
	require.Zero(s.T, s.Count(prod, simrancher.SnapshotRequested))

	s.T.Log("the annotation is spent")
	s.Patch(nodes, image("ami-newer"))
	s.AwaitReconciling(nodes, v1alpha1.ReasonAwaitingWindow)
	s.Patch(prod, `rollout: {windows: [{schedule: "0 2 * * 6", duration: 4h, timeZone: Europe/Berln}]}`)
	s.AwaitStalled(prod, v1alpha1.ReasonInvalidSpec, "windows[0].timeZone", "Berln")
	require.Len(s.T, s.History(prod, simrancher.Deleting), 1)
}

func TestOldControlPlaneGoesOnlyOnceTheNewOneIsReady(t *testing.T) {
	s := begin(t)
	prod := s.Standard()
	prod.Control.Spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete
	s.Provision(prod)
	s.AwaitFinalizer(prod.Control)

	env.Rancher.Break(harness.Key(prod.Cluster), simrancher.Fault{Pool: "successor"})
	successor := s.Pool(prod.Cluster, "successor", harness.ControlPlane)
	s.Create(successor)
	s.Delete(prod.Control)
	s.AwaitDeletion(prod.Control, v1alpha1.ReasonAwaitingMachines, "pool successor")
	s.AwaitQuiet()
	s.RequireNoMachineRemoved(prod.Cluster)

	env.Rancher.Recover(harness.Key(prod.Cluster))
	s.AwaitGone(prod.Control)
	s.AwaitReady(successor, prod.Cluster)
	s.AwaitCount(prod.Cluster, simrancher.Deleting, 1)
	require.Equal(t, []string{"successor", "control"},
		s.History(prod.Cluster, simrancher.Ready, simrancher.Deleting)[2:])
	require.ElementsMatch(t, []string{"successor", "workers"}, s.PoolNames(prod.Cluster))
}
